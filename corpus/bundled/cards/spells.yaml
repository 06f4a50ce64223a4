# Instants and sorceries: targets, modes, amounts, conditions and durations.

- name: Undertow Denial
  mana_cost: "{1}{U}"
  type_line: Instant
  oracle_text: Counter target spell unless its controller pays {2}.

- name: Spring Tide
  mana_cost: "{2}{W}{W}"
  type_line: Sorcery
  oracle_text: Destroy all creatures. You gain 1 life for each creature destroyed this way.

- name: Lighthouse Flare
  mana_cost: "{X}{R}"
  type_line: Sorcery
  oracle_text: Lighthouse Flare deals X damage to any target. If a creature dealt damage this way would die this turn, exile it instead.

- name: Scattershot Volley
  mana_cost: "{2}{R}"
  type_line: Instant
  oracle_text: Scattershot Volley deals 3 damage divided as you choose among one, two, or three targets.

- name: Pilot's Choice
  mana_cost: "{1}{W}"
  type_line: Instant
  oracle_text: |-
    Choose one —
    • Target creature gets +2/+2 until end of turn.
    • Destroy target artifact.
    • You gain 4 life.

- name: Wreckers' Bargain
  mana_cost: "{1}{B}"
  type_line: Sorcery
  oracle_text: |-
    As an additional cost to cast this spell, sacrifice a creature.
    You draw cards equal to the sacrificed creature's power.

- name: Press-Gang
  mana_cost: "{2}{R}"
  type_line: Sorcery
  oracle_text: Gain control of target creature until end of turn. Untap that creature. It gains haste until end of turn.

- name: Territorial Clash
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: Target creature you control fights target creature you don't control.

- name: Sea Fret
  mana_cost: "{G}"
  type_line: Instant
  oracle_text: Prevent all combat damage that would be dealt this turn.

- name: Breakwater Blessing
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: Prevent the next 3 damage that would be dealt to any target this turn.

- name: Customs Search
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.

- name: Dredge the Channel
  mana_cost: "{1}{G}"
  type_line: Sorcery
  oracle_text: Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard.

- name: Raise the Drowned
  mana_cost: "{3}{B}"
  type_line: Sorcery
  oracle_text: Return target creature card from your graveyard to the battlefield tapped.

- name: Press into the Ghost Crew
  mana_cost: "{2}{B}"
  type_line: Sorcery
  oracle_text: Return target creature card from your graveyard to the battlefield. It's an artifact in addition to its other types.

- name: Salvage Clerk
  mana_cost: "{W}"
  type_line: Creature — Human Advisor
  oracle_text: Whenever an artifact you control enters, you gain 1 life.
  power: "1"
  toughness: "1"

- name: Reckless Salvage
  mana_cost: "{1}{R}"
  type_line: Sorcery
  oracle_text: Exile the top two cards of your library. Until the end of your next turn, you may play those cards.

- name: Slip Beneath
  mana_cost: "{1}{W}"
  type_line: Instant
  oracle_text: Exile target creature. Return that card to the battlefield under its owner's control at the beginning of the next end step.

- name: Echo off the Cliffs
  mana_cost: "{U}{R}"
  type_line: Instant
  oracle_text: Copy target instant or sorcery spell. You may choose new targets for the copy.

- name: Mirror of Still Water
  mana_cost: "{3}{U}"
  type_line: Sorcery
  oracle_text: Create a token that's a copy of target creature, except it's a 1/1 blue Spirit.

- name: Toll of the Deep
  mana_cost: "{1}{B}{B}"
  type_line: Sorcery
  oracle_text: Each opponent sacrifices a creature of their choice and loses 2 life.

- name: Gale Warning
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Gale Warning deals 1 damage to target creature.
    Morbid — Gale Warning deals 4 damage instead if a creature died this turn.

- name: Swell of Courage and Salt
  mana_cost: "{1}{G}"
  type_line: Instant
  oracle_text: Creatures you control get +X/+X until end of turn, where X is the number of Forests you control.

- name: Turn to Kelp
  mana_cost: "{1}{U}"
  type_line: Instant
  oracle_text: Until end of turn, target creature loses all abilities and becomes a green Plant with base power and toughness 0/1.

- name: Hoarfrost Rigging
  mana_cost: "{1}{U}"
  type_line: Instant
  oracle_text: Tap target creature. It doesn't untap during its controller's next untap step.

- name: Borrowed Tide
  mana_cost: "{4}{U}{U}"
  type_line: Sorcery
  oracle_text: Take an extra turn after this one. Exile Borrowed Tide.

- name: Second Broadside
  mana_cost: "{3}{R}"
  type_line: Sorcery
  oracle_text: Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase.

- name: Dyer's Ward
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: Target creature you control gains protection from the color of your choice until end of turn.

- name: Gambler's Crossing
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: Flip a coin. If you win the flip, you gain 2 life. If you lose the flip, each opponent loses 2 life.

- name: Knucklebone Augury
  mana_cost: "{1}{U}"
  type_line: Sorcery
  oracle_text: |-
    Roll a d20.
    1—9 | Draw a card.
    10—20 | Draw a card and you gain 2 life.

- name: Sound the Depths
  mana_cost: "{2}{G}"
  type_line: Sorcery
  oracle_text: Reveal cards from the top of your library until you reveal a creature card. Put that card into your hand and the rest into your graveyard.

- name: Crown of the Estuary
  mana_cost: "{2}{W}"
  type_line: Sorcery
  oracle_text: You become the monarch.

- name: Provision the Fleet
  mana_cost: "{2}{G}"
  type_line: Sorcery
  oracle_text: Create a Food token, a Treasure token, and a Blood token.

- name: Sweep the Tideline
  mana_cost: "{3}"
  type_line: Sorcery
  oracle_text: Create a Map token, a Junk token, and a Powerstone token.

- name: Beach the Longboat
  mana_cost: "{1}"
  type_line: Sorcery
  oracle_text: Create a Lander token, a Mutagen token, a Gold token, and a Shard token.

- name: Ship's Mascot
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: Create a Monster Role token attached to target creature you control.

- name: Choice of Cloaks
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: Target creature gains protection from artifacts or from the color of your choice until end of turn.

- name: Trade Berths
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: Two target players exchange life totals.

- name: Stow Below
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: The owner of target creature puts it into their library second from the top or on the bottom.

- name: Sure Harpoon
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: Sure Harpoon deals 2 damage to any target and the damage can't be prevented.

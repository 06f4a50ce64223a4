- name: What goes with exiling instead waits for the whole event
  strict: false
  cards:
    - name: Pyre Warden
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a creature an opponent controls would die, instead exile it and put a hit counter on it."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life for each card in exile with a hit counter on it.
  players:
    A: {battlefield: [Pyre Warden], hand: [Trick, Second Trick]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Each source is prevented by itself
  strict: false
  cards:
    - name: Tally Ward
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a source would deal damage to you, prevent that damage and put a charge counter on this enchantment."
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox]}
    B: {battlefield: [Tally Ward]}
  script:
    - attack: [Reedbank Otter, Saltflat Ox]
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{card: Tally Ward, counters: {charge: 2}}]

- name: Damage is redirected to the creature that was chosen
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Choose a creature you control. Until your next turn, all damage that would be dealt to creatures you control is dealt to that creature instead."
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Second Trick deals 3 damage to target creature.}
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {by: A, choose: [Saltflat Ox]}
    - {by: A, cast: Trick}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 1}]

- name: A chosen source has to fit as it deals its damage
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time a green source of your choice would deal damage to you this turn, prevent that damage."
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature becomes blue until end of turn.}
    - {name: Third Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature deals 2 damage to you.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick, Second Trick, Third Trick]}
    B: {}
  script:
    - {by: A, choose: [Reedbank Otter]}
    - {by: A, cast: Trick}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, cast: Third Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{player: A, life: 18}]

- name: The shielded player chooses which source to prevent
  strict: false
  cards:
    - {name: Thirsty Bat, mana_cost: "{0}", type_line: "Creature — Bat", power: "2", toughness: "2", oracle_text: Lifelink}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to you this turn.}
  players:
    A: {battlefield: [Reedbank Otter, Thirsty Bat]}
    B: {hand: [Trick]}
  script:
    - {by: B, cast: Trick}
    - resolve: all
    - {by: B, choose: [{number: 0}, {number: 2}]}
    - {by: A, attack: [Reedbank Otter, Thirsty Bat]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 18}, {player: A, life: 20}]

- name: A loop of gains is one gain
  strict: false
  cards:
    - name: Glad Acolyte
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "Whenever you gain life, put a +1/+1 counter on this creature."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "For each creature you control, each opponent loses 1 life and you gain 1 life."
  players:
    A: {battlefield: [Glad Acolyte, Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 22}, {card: Glad Acolyte, power: 2, toughness: 2}]

- name: Damage for each player is dealt at once
  strict: false
  cards:
    - name: Spark Tally
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a spell you control deals damage, you gain 1 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "For each player, Trick deals damage to that player equal to the number of creatures they control."
  players:
    A: {battlefield: [Spark Tally, Reedbank Otter], hand: [Trick]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 19}]

- name: Of several creatures, the next time is for one
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time a creature would deal damage to you this turn, prevent that damage."
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox]}
    B: {hand: [Trick]}
  script:
    - {by: B, cast: Trick}
    - resolve: all
    - {by: A, attack: [Reedbank Otter, Saltflat Ox]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 16}]

- name: One shield covers you and your permanents together
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Prevent the next 1 damage that would be dealt to you and/or permanents you control this turn.
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Second Trick deals 1 damage to each creature and each player.
  players:
    A: {battlefield: [Reedbank Otter, Bog Shambler], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 19}]

- name: Deathtouch that did nothing is forgotten
  strict: false
  cards:
    - {name: Marble Nymph, mana_cost: "{0}", type_line: "Enchantment Creature — Nymph", power: "1", toughness: "4"}
    - {name: Small Asp, mana_cost: "{0}", type_line: "Creature — Snake", power: "1", toughness: "1", oracle_text: Deathtouch}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains indestructible until end of turn.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target Snake deals 1 damage to target Nymph.}
  players:
    A: {battlefield: [Marble Nymph, Small Asp], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Marble Nymph]}
    - resolve: all
    - {cast: Second Trick, targets: [Small Asp, Marble Nymph]}
    - resolve: all
    - at: {turn: 2, step: main1}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Marble Nymph, count: 1}]

- name: Damage that is dealt all the same is still combat damage
  strict: false
  cards:
    - name: Sly Otter
      mana_cost: "{0}"
      type_line: "Creature — Otter"
      power: "2"
      toughness: "2"
      oracle_text: "Whenever this creature deals combat damage to a player, you gain 5 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time a source of your choice would deal damage to you this turn, instead that source deals that much damage to you and Trick deals that much damage to that source's controller."
  players:
    A: {battlefield: [Sly Otter]}
    B: {hand: [Trick]}
  script:
    - {by: B, choose: [Sly Otter]}
    - {by: B, cast: Trick}
    - resolve: all
    - {by: A, attack: [Sly Otter]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 18}, {player: A, life: 23}]

- name: What is done instead of damage waits for the rest of it
  strict: false
  cards:
    - name: Brittle Lich
      mana_cost: "{0}"
      type_line: "Creature — Zombie"
      power: "0"
      toughness: "9"
      oracle_text: "If damage would be dealt to this creature, you lose that much life and sacrifice this creature instead."
  players:
    A: {battlefield: [Brittle Lich]}
    B: {battlefield: [Reedbank Otter, Saltflat Ox]}
  script:
    - attack: [Brittle Lich]
    - resolve: all
    - {by: B, block: [{card: Reedbank Otter, attacker: Brittle Lich}, {card: Saltflat Ox, attacker: Brittle Lich}]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: A, life: 14}]

- name: What a replacement does about combat damage is an effect
  strict: false
  cards:
    - name: Thorn Bloom
      mana_cost: "{0}"
      type_line: "Creature — Plant"
      power: "1"
      toughness: "1"
      oracle_text: "If damage would be dealt to this creature, put that many +1/+1 counters on it instead."
    - name: Rich Season
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead."
  players:
    A: {battlefield: [Thorn Bloom, Rich Season]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - attack: [Thorn Bloom]
    - resolve: all
    - {by: B, block: [{card: Reedbank Otter, attacker: Thorn Bloom}]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{card: Thorn Bloom, counters: {"+1/+1": 4}}]

- name: Of two redirections by one creature, its controller picks
  strict: false
  cards:
    - name: Kor Shade
      mana_cost: "{0}"
      type_line: "Creature — Spirit"
      power: "2"
      toughness: "2"
      oracle_text: "{0}: The next 1 damage that would be dealt to this creature this turn is dealt to target creature you control instead."
    - {name: Frail Mite, mana_cost: "{0}", type_line: "Creature — Insect", power: "1", toughness: "1"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Trick deals 1 damage to target creature.}
  players:
    A: {battlefield: [Kor Shade, Saltflat Ox, Frail Mite], hand: [Trick]}
    B: {}
  script:
    - {activate: Kor Shade, targets: [Saltflat Ox]}
    - resolve: all
    - {activate: Kor Shade, targets: [Frail Mite]}
    - resolve: all
    - {by: A, choose: [{order: [{mode: 2}]}]}
    - {by: A, cast: Trick, targets: [Kor Shade]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Frail Mite, count: 1}]

- name: A shield that prevents nothing isn't used up
  strict: false
  cards:
    - name: Hot Coal
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{0}: This artifact deals 1 damage to target player. The damage can't be prevented."
    - {name: Hot Poker, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: This artifact deals 2 damage to target player."}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time damage would be dealt to you this turn, prevent that damage."
  players:
    A: {battlefield: [Hot Coal, Hot Poker], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - {activate: Hot Coal, targets: [A]}
    - resolve: all
    - {activate: Hot Poker, targets: [A]}
    - resolve: all
    - expect: [{player: A, life: 19}]

- name: What fights itself deals its damage at once
  strict: false
  cards:
    - name: Soft Wall
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a source would deal damage to a creature you control, it deals that much damage minus 1 to that creature instead."
    - {name: Lone Boar, mana_cost: "{0}", type_line: "Creature — Boar", power: "2", toughness: "9"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature fights target creature.}
  players:
    A: {battlefield: [Soft Wall, Lone Boar], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Lone Boar, Lone Boar]}
    - resolve: all
    - expect: [{card: Lone Boar, damage: 3}]

- name: Damage that a prevention effect deals is new damage
  strict: false
  cards:
    - name: Hot Forge
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead."
    - name: Back Hand
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If damage would be dealt to you, prevent that damage and this enchantment deals that much damage to each opponent."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: This spell deals 1 damage to you.}
  players:
    A: {battlefield: [Hot Forge, Back Hand], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [Hot Forge]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: B, life: 16}]

- name: Excess damage is the greatest for any of its types
  strict: false
  cards:
    - name: Iron Sage
      mana_cost: "{0}"
      type_line: Legendary Planeswalker
      loyalty: "2"
      oracle_text: "During your turn, Iron Sage is a 5/5 creature that's still a planeswalker."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: This spell deals 4 damage to target creature. You gain life equal to the excess damage dealt this way.
  players:
    A: {battlefield: [Iron Sage], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Iron Sage]}
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: Damage that is redirected to where it was going uses the effect up
  strict: false
  cards:
    - name: Wall Monk
      mana_cost: "{0}"
      type_line: "Creature — Monk"
      power: "0"
      toughness: "9"
      oracle_text: "{0}: The next time a source of your choice would deal damage this turn, that damage is dealt to this creature instead."
    - {name: Hot Poker, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: This artifact deals 2 damage to any target."}
  players:
    A: {battlefield: [Wall Monk, Hot Poker]}
    B: {}
  script:
    - {by: A, choose: [Hot Poker]}
    - {by: A, activate: Wall Monk}
    - resolve: all
    - {by: A, activate: Hot Poker, targets: [Wall Monk]}
    - resolve: all
    - {by: A, activate: Hot Poker, targets: [A]}
    - resolve: all
    - expect: [{player: A, life: 18}]

- name: Those who don't pay are dealt damage at once
  strict: false
  cards:
    - name: Tithe Bell
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{0}: For each player, this artifact deals 1 damage to that player unless they pay {3}.\nWhenever this artifact deals damage, draw a card."
  players:
    A: {battlefield: [Tithe Bell]}
    B: {}
  script:
    - activate: Tithe Bell
    - resolve: all
    - expect: [{player: A, life: 19}, {player: B, life: 19}, {zone: hand, player: A, count: 1}]

- name: A share of a shield that isn't needed goes to the other damage
  strict: false
  cards:
    - name: Red Crab
      mana_cost: "{R}"
      type_line: Creature — Crab
      power: "3"
      toughness: "3"
    - name: Grey Crab
      mana_cost: "{0}"
      type_line: Creature — Crab
      power: "2"
      toughness: "2"
    - name: Brine Guard
      mana_cost: "{0}"
      type_line: Creature — Ox
      power: "0"
      toughness: "9"
      oracle_text: Prevent all damage that would be dealt to this creature by red creatures.
    - name: Bandage
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Prevent the next 3 damage that would be dealt to target creature this turn.
  players:
    A: {battlefield: [Brine Guard], hand: [Bandage]}
    B: {battlefield: [Red Crab, Grey Crab]}
  script:
    - {cast: Bandage, targets: [Brine Guard]}
    - resolve: all
    - {attack: [Brine Guard]}
    - {block: [{card: Red Crab, attacker: Brine Guard}, {card: Grey Crab, attacker: Brine Guard}], by: B}
    - {choose: [{card: Brine Guard, ability: Prevent}]}
    - {at: {step: main2}}
    - expect: [{card: Brine Guard, damage: 0}]

- name: Damage that a replacement adds is dealt with the rest
  strict: false
  cards:
    - name: Backwash
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If a source would deal damage to you, instead that source deals that much damage to you and Backwash deals that much damage to that source's controller.
    - name: Tally Stick
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever one or more players are dealt damage, you gain 1 life.
  players:
    A: {battlefield: [Mountain, Tally Stick], hand: [Ember Dart]}
    B: {battlefield: [Backwash]}
  script:
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: [{player: A, life: 19}, {player: B, life: 18}]

- name: Damage that a replacement adds can't be prevented either
  strict: false
  cards:
    - name: Backwash
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If a source would deal damage to you, instead that source deals that much damage to you and Backwash deals that much damage to that source's controller.
    - name: Sea Wall
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Prevent all damage that would be dealt to you.\nDamage can't be prevented."
  players:
    A: {battlefield: [Mountain, Sea Wall], hand: [Ember Dart]}
    B: {battlefield: [Backwash]}
  script:
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: [{player: A, life: 18}]

- name: A card that couldn't enter deals no damage
  strict: false
  cards:
    - name: Sealed Crypt
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Creature cards in graveyards can't enter the battlefield.
    - name: Angry Waking
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Put target creature card from a graveyard onto the battlefield under your control. That creature deals 3 damage to each opponent.
  players:
    A: {battlefield: [Sealed Crypt], graveyard: [Saltflat Ox], hand: [Angry Waking]}
    B: {}
  script:
    - {cast: Angry Waking}
    - resolve: all
    - expect: [{player: B, life: 20}]

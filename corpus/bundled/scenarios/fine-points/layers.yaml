- name: Borrowed abilities include those that a later effect gives
  strict: false
  cards:
    - name: Patchwork Adept
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: Patchwork Adept has all activated abilities of each other creature you control.
    - {name: Well Charter, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Otters you control have \"{0}: You gain 1 life.\""}
  players:
    A: {battlefield: [Patchwork Adept, Reedbank Otter], hand: [Well Charter]}
    B: {}
  script:
    - cast: Well Charter
    - resolve: all
    - activate: Patchwork Adept
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Each exalted counter is an instance
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put two exalted counters on target creature.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - attack: [Reedbank Otter]
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 4, toughness: 4}]

- name: Counters come as a permanent is turned face up
  strict: false
  cards:
    - name: Coiled Hydra
      mana_cost: "{0}"
      type_line: "Creature — Hydra"
      power: "0"
      toughness: "0"
      oracle_text: "Morph {0}\nAs this creature is turned face up, put three +1/+1 counters on it."
  players:
    A: {battlefield: [3 Forest], hand: [Coiled Hydra]}
    B: {}
  script:
    - {cast: Coiled Hydra, with: morph}
    - resolve: all
    - activate: Coiled Hydra
    - resolve: all
    - expect: [{card: Coiled Hydra, power: 3, toughness: 3}]

- name: Two clauses that put counters on one creature are one event
  strict: false
  cards:
    - name: Thick Scales
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Put a +1/+1 counter on target creature and a +1/+1 counter on target Otter.
  players:
    A: {battlefield: [Thick Scales, Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter, Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 5, toughness: 5}]

- name: A pair is broken at once, and so can form again
  strict: false
  cards:
    - name: Bond Stag
      mana_cost: "{0}"
      type_line: "Creature — Elk"
      power: "2"
      toughness: "2"
      oracle_text: "Soulbond\nAs long as this creature is paired with another creature, each of those creatures gets +2/+2."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Exile target creature you control, then return it to the battlefield under your control."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Bond Stag, Trick]}
    B: {}
  script:
    - cast: Bond Stag
    - resolve: all
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 4, toughness: 4}]

- name: Phasing out breaks a pair
  strict: false
  cards:
    - name: Bond Stag
      mana_cost: "{0}"
      type_line: "Creature — Elk"
      power: "2"
      toughness: "2"
      oracle_text: "Soulbond\nAs long as this creature is paired with another creature, each of those creatures gets +2/+2."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Bond Stag, Trick]}
    B: {}
  script:
    - cast: Bond Stag
    - resolve: all
    - {cast: Trick, targets: [Bond Stag]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 2, toughness: 2}, {card: Bond Stag, power: 2, toughness: 2}]

- name: A keyword counter outlasts phasing
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a flying counter on target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - expect: [{card: Reedbank Otter, has: [flying]}]

- name: A second keyword counter is newer than the loss of its keyword
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a flying counter on target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses flying until end of turn.}
    - {name: Third Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a flying counter on target creature.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick, Second Trick, Third Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Third Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, has: [flying]}]

- name: Counters that come from several permanents arrive at once
  strict: false
  cards:
    - name: Scale Charm
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."
    - name: Greedy Grub
      mana_cost: "{0}"
      type_line: "Creature — Worm"
      power: "1"
      toughness: "1"
      oracle_text: "When this creature enters, move all +1/+1 counters from all creatures onto it."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a +1/+1 counter on each creature.}
  players:
    A: {battlefield: [Scale Charm], hand: [Greedy Grub, Trick]}
    B: {battlefield: [Reedbank Otter, Saltflat Ox]}
  script:
    - cast: Trick
    - resolve: all
    - cast: Greedy Grub
    - resolve: all
    - expect: [{card: Greedy Grub, counters: {"+1/+1": 3}}]

- name: A leveler's card lacks the abilities of its levels
  strict: false
  cards:
    - name: Apt Pupil
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "Level up {1}\nLEVEL 1+\n2/2\n{0}: You gain 1 life."
    - name: Grave Mime
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: This creature has all activated abilities of all creature cards in all graveyards.
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a level counter on target creature.}
  players:
    A: {battlefield: [Grave Mime], graveyard: [Apt Pupil], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Grave Mime]}
    - resolve: all
    - expect: [{player: A, cannot_activate: Grave Mime, ability: "{0}"}]

- name: Two worlds that enter at once both go
  strict: false
  cards:
    - {name: Odd Sky, mana_cost: "{0}", type_line: World Enchantment}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return all enchantment cards from your graveyard to the battlefield.
  players:
    A: {graveyard: [Odd Sky, Odd Sky], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 0}]

- name: The world that has been one the shortest stays
  strict: false
  cards:
    - {name: Odd Sky, mana_cost: "{0}", type_line: World Enchantment}
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target artifact becomes a copy of target enchantment.}
  players:
    A: {battlefield: [Plain Urn, Odd Sky], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Plain Urn, Odd Sky]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Odd Sky, count: 1}]

- name: What phased out under a player who has left phases in
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
    - {name: Third Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target player loses 20 life.}
  players:
    A: {battlefield: [Reedbank Otter], library: [9 Forest], hand: [Second Trick, Third Trick]}
    B: {library: [9 Forest], hand: [Trick]}
    C: {battlefield: [Saltflat Ox]}
  script:
    - {by: B, cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, cast: Third Trick, targets: [B]}
    - resolve: all
    - at: {turn: 2, step: main1}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 1}]

- name: Support puts its counters on at once
  strict: false
  cards:
    - name: Tally Imp
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever one or more +1/+1 counters are put on one or more creatures you control, you gain 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Support 2.}
  players:
    A: {battlefield: [Tally Imp, Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter, Saltflat Ox]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A creature type waits for the effect that makes a creature
  strict: false
  cards:
    - name: Old Cart
      mana_cost: "{0}"
      type_line: "Artifact — Vehicle"
      power: "3"
      toughness: "3"
      oracle_text: "{0}: This Vehicle becomes an artifact creature until end of turn."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a Coward in addition to its other types.
  players:
    A: {battlefield: [Old Cart], hand: [Trick]}
    B: {}
  script:
    - activate: Old Cart
    - resolve: all
    - {cast: Trick, targets: [Old Cart]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - {by: A, activate: Old Cart}
    - resolve: all
    - expect: [{card: Old Cart, has: [Coward]}]

- name: Suspend's haste outlasts phasing
  strict: false
  cards:
    - {name: Slow Ogre, mana_cost: "{9}", type_line: "Creature — Ogre", power: "3", toughness: "3", oracle_text: "Suspend 1—{0}"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
  players:
    A: {hand: [Slow Ogre, Trick], library: [9 Forest]}
    B: {library: [9 Forest]}
  script:
    - activate: Slow Ogre
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - {by: A, cast: Trick, targets: [Slow Ogre]}
    - resolve: all
    - at: {turn: 5, step: main1}
    - resolve: all
    - expect: [{card: Slow Ogre, has: [haste]}]

- name: A Ring-bearer stays one while no other is chosen
  strict: false
  cards:
    - name: Old Cart
      mana_cost: "{0}"
      type_line: "Artifact — Vehicle"
      power: "3"
      toughness: "3"
      oracle_text: "{0}: This Vehicle becomes an artifact creature until end of turn."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: The Ring tempts you.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: The Ring tempts you.}
  players:
    A: {battlefield: [Old Cart], hand: [Trick, Second Trick]}
    B: {}
  script:
    - activate: Old Cart
    - resolve: all
    - cast: Trick
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - {by: A, cast: Second Trick}
    - resolve: all
    - expect: [{card: Old Cart, has: [legendary]}]

- name: A world permanent need not be an enchantment
  strict: false
  cards:
    - {name: Old Sky, mana_cost: "{0}", type_line: World Enchantment}
    - {name: New Sky, mana_cost: "{0}", type_line: World Enchantment}
    - name: Root Song
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant permanent\nEnchanted permanent is a Forest land."
  players:
    A: {battlefield: [Old Sky], hand: [New Sky, Root Song]}
    B: {}
  script:
    - {cast: Root Song, targets: [Old Sky]}
    - resolve: all
    - cast: New Sky
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Old Sky, count: 1}]

- name: An effect never changes what was phased out as it began
  strict: false
  cards:
    - {name: Stone Field, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: This artifact becomes a 3/3 artifact creature."}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target artifact phases out.}
  players:
    A: {battlefield: [Stone Field], library: [5 Forest], hand: [Trick]}
    B: {library: [5 Forest]}
  script:
    - activate: Stone Field
    - {cast: Trick, targets: [Stone Field]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - expect: [{card: Stone Field, lacks: [creature]}]

- name: A keyword that a granted ability gives can be lost
  strict: false
  cards:
    - name: Wing Rune
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nEnchanted creature has \"Creatures you control have flying.\""
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses all abilities until end of turn.}
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox], hand: [Wing Rune, Trick]}
    B: {}
  script:
    - {cast: Wing Rune, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{card: Saltflat Ox, lacks: [flying]}, {card: Reedbank Otter, has: [flying]}]

- name: Two grants of one static ability both count
  strict: false
  cards:
    - name: Might Rune
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant permanent\nEnchanted permanent has \"Equipped creature gets +1/+1 and has trample.\""
    - {name: Bare Hilt, mana_cost: "{0}", type_line: "Artifact — Equipment", oracle_text: "Equip {0}"}
    - {name: Small Cub, mana_cost: "{0}", type_line: "Creature — Bear", power: "1", toughness: "1"}
  players:
    A: {battlefield: [Bare Hilt, Small Cub], hand: [Might Rune, Might Rune]}
    B: {}
  script:
    - {cast: Might Rune, targets: [Bare Hilt]}
    - resolve: all
    - {cast: Might Rune, targets: [Bare Hilt]}
    - resolve: all
    - {activate: Bare Hilt, targets: [Small Cub]}
    - resolve: all
    - expect: [{card: Small Cub, power: 3, toughness: 3}]

- name: A granted hand size has the timestamp of the grant
  strict: false
  cards:
    - {name: Narrow Shelf, mana_cost: "{0}", type_line: Artifact, oracle_text: Each opponent's maximum hand size is one.}
    - {name: Wide Charter, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Otters you control have \"You have no maximum hand size.\""}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Wide Charter, 3 Forest]}
    B: {battlefield: [Narrow Shelf]}
  script:
    - cast: Wide Charter
    - resolve: all
    - at: {step: upkeep, turn: 2}
    - expect: [{zone: hand, player: A, count: 3}]

- name: A borrowed ability still names what granted it
  strict: false
  cards:
    - name: Patchwork Adept
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: Patchwork Adept has all activated abilities of each other creature you control.
    - name: Well Charter
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Otters you control have \"{0}: Put a charge counter on Well Charter.\""
  players:
    A: {battlefield: [Patchwork Adept, Reedbank Otter, Well Charter]}
    B: {}
  script:
    - activate: Patchwork Adept
    - resolve: all
    - expect: [{card: Well Charter, counters: {charge: 1}}]

- name: What is exerted stays tapped in that player's untap step, whoever controls it
  strict: false
  cards:
    - name: Keen Runner
      mana_cost: "{0}"
      type_line: "Creature — Scout"
      power: "1"
      toughness: "1"
      oracle_text: "{T}, Exert this creature: You gain 1 life."
    - {name: Dawn Bell, mana_cost: "{0}", type_line: Artifact, oracle_text: "Untap all permanents you control during each other player's untap step."}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}
  players:
    A: {battlefield: [Keen Runner]}
    B: {battlefield: [Dawn Bell], hand: [Trick]}
  script:
    - activate: Keen Runner
    - at: {step: main1, turn: 2}
    - {cast: Trick, targets: [Keen Runner], by: B}
    - resolve: all
    - at: {step: upkeep, turn: 3}
    - expect: [{card: Keen Runner, player: B, tapped: true}]

- name: A Room that has lost its abilities can be unlocked
  strict: false
  cards:
    - name: Porch // Attic
      layout: split
      card_faces:
        - {name: Porch, mana_cost: "{1}", type_line: "Enchantment — Room", oracle_text: "When you unlock this door, you gain 1 life."}
        - {name: Attic, mana_cost: "{1}", type_line: "Enchantment — Room", oracle_text: "Creatures you control get +2/+0."}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target permanent loses all abilities until end of turn.}
  players:
    A: {battlefield: [2 Forest, Reedbank Otter], hand: [Porch // Attic, Trick]}
    B: {}
  script:
    - cast: Porch
    - resolve: all
    - {cast: Trick, targets: [Porch]}
    - resolve: all
    - {activate: Porch, ability: Unlock Attic}
    - at: {step: upkeep, turn: 2}
    - expect: [{card: Reedbank Otter, power: 4}]

- name: Borrowed abilities are linked only to those of the same lender
  strict: false
  cards:
    - name: Patchwork Adept
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: Patchwork Adept has all activated abilities of each other creature you control.
    - name: Grave Clerk
      mana_cost: "{0}"
      type_line: "Creature — Rat"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: Exile target card from a graveyard.\nPay 1 life: Put all cards exiled with this creature into their owners' hands."
    - name: Deck Clerk
      mana_cost: "{0}"
      type_line: "Creature — Rat"
      power: "1"
      toughness: "1"
      oracle_text: "{9}: Exile the top card of your library.\nPay 2 life: Put all cards exiled with this creature into their owners' hands."
  players:
    A: {battlefield: [Patchwork Adept, Grave Clerk, Deck Clerk], graveyard: [Saltflat Ox]}
    B: {}
  script:
    - {activate: Patchwork Adept, ability: "{0}"}
    - resolve: all
    - {activate: Patchwork Adept, ability: Pay 2}
    - resolve: all
    - expect: [{zone: exile, player: A, count: 1}]
    - {activate: Patchwork Adept, ability: Pay 1}
    - resolve: all
    - expect: [{zone: hand, player: A, card: Saltflat Ox, count: 1}]

- name: Nothing untaps it in the untap step that is named
  strict: false
  cards:
    - name: Tired Mule
      mana_cost: "{0}"
      type_line: Creature — Horse
      power: "1"
      toughness: "1"
      oracle_text: "{T}: This creature doesn't untap during your next untap step."
    - name: Night Shift
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Untap all permanents you control during each other player's untap step.
    - name: Press Gang
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Gain control of target creature.
  players:
    A: {battlefield: [Tired Mule]}
    B: {battlefield: [Night Shift], hand: [Press Gang]}
  script:
    - {at: {turn: 2, step: main1}}
    - {activate: Tired Mule}
    - resolve: all
    - {cast: Press Gang, by: B, targets: [Tired Mule]}
    - resolve: all
    - {at: {turn: 3, step: upkeep}}
    - expect: [{card: Tired Mule, tapped: true}]

- name: An effect that makes a creature goes on to give its ability
  strict: false
  cards:
    - name: Great Calm
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: All creatures lose all abilities.
    - name: Waking Buoy
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: As long as you control an Island, this artifact is a 2/2 creature in addition to its other types and it has flying.
  players:
    A: {battlefield: [Island, Great Calm, Waking Buoy]}
    B: {}
  script:
    - expect: [{card: Waking Buoy, has: [flying]}]

- name: With daybound and nightbound at once, it becomes day
  strict: false
  cards:
    - name: Great Calm
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: All creatures lose all abilities.
    - name: Turn About
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Transform target creature.
    - name: Unmake
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Destroy target enchantment.
  players:
    A: {battlefield: [Great Calm, 2 Moonlit Netmender], hand: [Turn About, Unmake]}
    B: {}
  script:
    - {cast: Turn About, targets: [Moonlit Netmender]}
    - resolve: all
    - expect: [{zone: battlefield, card: Nettorn Howler, count: 1}]
    - {cast: Unmake}
    - resolve: all
    - expect: [{zone: battlefield, card: Moonlit Netmender, count: 2}]

- name: What regains daybound at night transforms at once
  strict: false
  cards:
    - name: Great Calm
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: All creatures lose all abilities.
    - name: Dusk
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: It becomes night.
    - name: Rouse
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Destroy target enchantment. You gain life equal to the greatest power among creatures you control.
  players:
    A: {battlefield: [Great Calm, Moonlit Netmender], hand: [Dusk, Rouse]}
    B: {}
  script:
    - {cast: Dusk}
    - resolve: all
    - {cast: Rouse}
    - resolve: all
    - expect: [{player: A, life: 24}]

- name: A later effect replaces all the creature types of an animated land
  strict: false
  cards:
    - name: Shifting Sandbar
      type_line: Land
      oracle_text: "{0}: This land becomes a 2/2 creature with all creature types until end of turn. It's still a land."
    - name: Frog Song
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Until end of turn, target creature becomes a Frog creature.
  players:
    A: {battlefield: [Shifting Sandbar], hand: [Frog Song]}
    B: {}
  script:
    - {activate: Shifting Sandbar}
    - resolve: all
    - {cast: Frog Song}
    - resolve: all
    - expect: [{card: Shifting Sandbar, has: [Frog], lacks: [Goblin]}]

- name: An effect ends as its source untaps, though another counts the cards in a hand
  strict: false
  cards:
    - {name: Bellows, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: Target creature gets +1/+1 for as long as this artifact remains tapped."}
    - {name: Hoarder, mana_cost: "{0}", type_line: Creature — Spirit, power: "*", toughness: "1", oracle_text: "Hoarder's power is equal to the number of cards in your hand."}
  players:
    A: {battlefield: [Bellows, Hoarder, Reedbank Otter], hand: [Saltflat Ox]}
  script:
    - {activate: Bellows, targets: [Reedbank Otter]}
    - resolve: all
    - at: {turn: 2, step: end}
    - expect: [{card: Reedbank Otter, power: 3}, {player: A, cannot_cast: Saltflat Ox}]
    - at: {turn: 3, step: upkeep}
    - expect: [{card: Bellows, tapped: false}, {card: Reedbank Otter, power: 2}]

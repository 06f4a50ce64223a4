- name: Undertow Denial counters what is not paid for
  players:
    A: {battlefield: [2 Island], hand: [Undertow Denial]}
    B: {battlefield: [3 Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, by: B, targets: [A]}
    - {cast: Undertow Denial, targets: [Ember Dart]}
    - {choose: [false], by: B}
    - resolve: all
    - expect: {player: A, life: 20}

- name: Undertow Denial lets a paid spell through
  players:
    A: {battlefield: [2 Island], hand: [Undertow Denial]}
    B: {battlefield: [3 Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, by: B, targets: [A]}
    - {cast: Undertow Denial, targets: [Ember Dart]}
    - {choose: [true], by: B}
    - resolve: all
    - expect: {player: A, life: 18}

- name: Spring Tide counts what it destroyed
  players:
    A: {battlefield: [4 Plains, Reedbank Otter], hand: [Spring Tide]}
    B: {battlefield: [Saltflat Ox, Barnacled Idol]}
  script:
    - cast: Spring Tide
    - resolve: all
    - expect:
        - {player: A, life: 22}
        - {zone: battlefield, card: Barnacled Idol, count: 1}

- name: Lighthouse Flare exiles what it kills
  players:
    A: {battlefield: [3 Mountain], hand: [Lighthouse Flare]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Lighthouse Flare, x: 2, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {zone: exile, card: Reedbank Otter, count: 1}

- name: Scattershot Volley is divided as it is cast
  players:
    A: {battlefield: [3 Mountain], hand: [Scattershot Volley]}
    B: {battlefield: [Reedbank Otter, Harbor Gull]}
  script:
    - choose: [{number: 2}, {number: 1}]
    - {cast: Scattershot Volley, targets: [Reedbank Otter, Harbor Gull]}
    - resolve: all
    - expect: {zone: graveyard, player: B, count: 2}

- name: Pilot's Choice does only the chosen mode
  players:
    A: {battlefield: [2 Plains], hand: [Pilot's Choice]}
    B: {battlefield: [Tin Lantern]}
  script:
    - {cast: Pilot's Choice, modes: [2], targets: [Tin Lantern]}
    - resolve: all
    - expect:
        - {zone: graveyard, card: Tin Lantern, count: 1}
        - {player: A, life: 20}

- name: Wreckers' Bargain remembers what it cost
  players:
    A: {battlefield: [2 Swamp, Saltflat Ox], hand: [Wreckers' Bargain]}
  script:
    - cast: Wreckers' Bargain
    - resolve: all
    - expect: {zone: hand, player: A, count: 4}

- name: Press-Gang borrows a creature for a turn
  players:
    A: {battlefield: [3 Mountain], hand: [Press-Gang]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Press-Gang, targets: [Saltflat Ox]}
    - resolve: all
    - attack: [Saltflat Ox]
    - at: {turn: 2, step: upkeep}
    - expect:
        - {player: B, life: 16}
        - {card: Saltflat Ox, player: B}

- name: Territorial Clash makes two creatures fight
  players:
    A: {battlefield: [Forest, Saltflat Ox], hand: [Territorial Clash]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Territorial Clash, targets: [Saltflat Ox, Reedbank Otter]}
    - resolve: all
    - expect:
        - {zone: graveyard, card: Reedbank Otter, count: 1}
        - {card: Saltflat Ox, damage: 2}

- name: Sea Fret stops combat damage only
  players:
    A: {battlefield: [Saltflat Ox, Mountain], hand: [Ember Dart]}
    B: {battlefield: [Forest], hand: [Sea Fret]}
  script:
    - attack: [Saltflat Ox]
    - {cast: Sea Fret, by: B}
    - resolve: all
    - {cast: Ember Dart, targets: [B]}
    - at: {step: main2}
    - expect: {player: B, life: 18}

- name: The shield of Breakwater Blessing is used up
  players:
    A: {battlefield: [Plains], hand: [Breakwater Blessing]}
    B: {battlefield: [2 Mountain], hand: [2 Ember Dart]}
  script:
    - {cast: Breakwater Blessing, targets: [A]}
    - resolve: all
    - {cast: Ember Dart, by: B, targets: [A]}
    - {cast: Ember Dart, by: B, targets: [A]}
    - resolve: all
    - expect: {player: A, life: 19}

- name: Customs Search takes the card that its caster picks
  players:
    A: {battlefield: [Swamp], hand: [Customs Search]}
    B: {hand: [Reedbank Otter, Saltflat Ox, Forest]}
  script:
    - choose: [Saltflat Ox]
    - {cast: Customs Search, targets: [B]}
    - resolve: all
    - expect:
        - {zone: graveyard, card: Saltflat Ox, count: 1}
        - {zone: hand, player: B, count: 2}

- name: Dredge the Channel splits three cards
  players:
    A: {battlefield: [2 Forest], hand: [Dredge the Channel], library: [Reedbank Otter, Saltflat Ox, Harbor Gull, 5 Forest]}
  script:
    - choose: [Saltflat Ox]
    - cast: Dredge the Channel
    - resolve: all
    - expect:
        - {zone: hand, card: Saltflat Ox, count: 1}
        - {zone: graveyard, player: A, count: 3}

- name: Raise the Drowned returns a creature tapped
  players:
    A: {battlefield: [4 Swamp], hand: [Raise the Drowned], graveyard: [Saltflat Ox]}
  script:
    - {cast: Raise the Drowned, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {card: Saltflat Ox, tapped: true}

- name: What Press into the Ghost Crew returns is an artifact as it enters
  players:
    A: {battlefield: [3 Swamp, Salvage Clerk], hand: [Press into the Ghost Crew], graveyard: [Saltflat Ox]}
  script:
    - {cast: Press into the Ghost Crew, targets: [Saltflat Ox]}
    - resolve: all
    - expect:
        - {player: A, life: 21}
        - {card: Saltflat Ox, has: [artifact, creature]}

- name: The permission of Reckless Salvage runs out
  players:
    A: {battlefield: [3 Mountain], hand: [Reckless Salvage], library: [Ember Dart, Forest, 9 Mountain]}
  script:
    - cast: Reckless Salvage
    - resolve: all
    - play: Forest
    - at: {turn: 3, step: end}
    - expect: {player: A, can_cast: Ember Dart}
    - at: {turn: 4, step: upkeep}
    - expect: {player: A, cannot_cast: Ember Dart}

- name: Slip Beneath brings it back at the end step
  players:
    A: {battlefield: [2 Plains], hand: [Slip Beneath]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Slip Beneath, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {zone: exile, card: Saltflat Ox, count: 1}
    - at: {step: end}
    - resolve: all
    - expect: {card: Saltflat Ox, player: B}

- name: Echo off the Cliffs copies a spell
  players:
    A: {battlefield: [Island, 2 Mountain], hand: [Echo off the Cliffs, Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [B]}
    - {cast: Echo off the Cliffs, targets: [Ember Dart]}
    - choose: [false]
    - resolve: all
    - expect: {player: B, life: 16}

- name: The copy of Mirror of Still Water keeps the abilities
  players:
    A: {battlefield: [4 Island], hand: [Mirror of Still Water]}
    B: {battlefield: [Seawall Sentry]}
  script:
    - {cast: Mirror of Still Water, targets: [Seawall Sentry]}
    - resolve: all
    - expect: {card: Seawall Sentry, player: A, power: 1, has: [defender, blue, Spirit], lacks: [Wall]}

- name: Toll of the Deep reaches each opponent
  players:
    A: {battlefield: [3 Swamp, Reedbank Otter], hand: [Toll of the Deep]}
    B: {battlefield: [Saltflat Ox]}
    C: {battlefield: [Harbor Gull]}
  script:
    - cast: Toll of the Deep
    - resolve: all
    - expect:
        - {zone: battlefield, card: Reedbank Otter, count: 1}
        - {zone: graveyard, player: B, count: 1}
        - {player: C, life: 18}
        - {player: A, life: 20}

- name: Gale Warning grows after a death
  players:
    A: {battlefield: [2 Mountain], hand: [2 Gale Warning]}
    B: {battlefield: [Harbor Gull, Saltflat Ox]}
  script:
    - {cast: Gale Warning, targets: [Harbor Gull]}
    - resolve: all
    - {cast: Gale Warning, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {zone: graveyard, player: B, count: 2}

- name: Swell of Courage and Salt fixes its amount as it resolves
  players:
    A: {battlefield: [2 Forest, Reedbank Otter], hand: [Swell of Courage and Salt, Forest]}
  script:
    - cast: Swell of Courage and Salt
    - resolve: all
    - play: Forest
    - expect: {card: Reedbank Otter, power: 4, toughness: 4}

- name: Turn to Kelp works in several layers
  players:
    A: {battlefield: [2 Island], hand: [Turn to Kelp]}
    B: {battlefield: [Harbor Gull]}
  script:
    - {cast: Turn to Kelp, targets: [Harbor Gull]}
    - resolve: all
    - expect: {card: Harbor Gull, power: 0, has: [green, Plant], lacks: [flying, Bird]}

- name: Hoarfrost Rigging skips one untap
  players:
    A: {battlefield: [2 Island], hand: [Hoarfrost Rigging]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Hoarfrost Rigging, targets: [Saltflat Ox]}
    - resolve: all
    - at: {turn: 2, step: main1}
    - expect: {card: Saltflat Ox, tapped: true}
    - at: {turn: 4, step: main1}
    - expect: {card: Saltflat Ox, tapped: false}

- name: Borrowed Tide gives an extra turn
  players:
    A: {battlefield: [6 Island, Reedbank Otter], hand: [Borrowed Tide]}
  script:
    - cast: Borrowed Tide
    - resolve: all
    - at: {turn: 2, step: main1}
    - attack: [Reedbank Otter]
    - at: {step: main2}
    - expect:
        - {player: B, life: 18}
        - {zone: exile, card: Borrowed Tide, count: 1}

- name: Second Broadside adds a combat
  players:
    A: {battlefield: [4 Mountain, Reedbank Otter], hand: [Second Broadside]}
  script:
    - attack: [Reedbank Otter]
    - at: {step: main2}
    - cast: Second Broadside
    - resolve: all
    - attack: [Reedbank Otter]
    - at: {step: end}
    - expect: {player: B, life: 16}

- name: Dyer's Ward protects from one colour
  players:
    A: {battlefield: [Plains, Reedbank Otter], hand: [Dyer's Ward]}
    B: {battlefield: [Mountain, Island], hand: [Ember Dart, Ebb Away]}
  script:
    - choose: [red]
    - {cast: Dyer's Ward, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Ember Dart, by: B, targets: [Reedbank Otter], illegal: true}
    - {cast: Ebb Away, by: B, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {zone: hand, card: Reedbank Otter, count: 1}

- name: Knucklebone Augury draws whatever is rolled
  players:
    A: {battlefield: [2 Island], hand: [Knucklebone Augury]}
  script:
    - cast: Knucklebone Augury
    - resolve: all
    - expect: {zone: hand, player: A, count: 1}

- name: Sound the Depths stops at the first creature
  players:
    A: {battlefield: [3 Forest], hand: [Sound the Depths], library: [Forest, Ember Dart, Saltflat Ox, Reedbank Otter]}
  script:
    - cast: Sound the Depths
    - resolve: all
    - expect:
        - {zone: hand, card: Saltflat Ox, count: 1}
        - {zone: library, player: A, count: 1}

- name: The monarch draws at their end step
  players:
    A: {battlefield: [3 Plains], hand: [Crown of the Estuary]}
  script:
    - cast: Crown of the Estuary
    - resolve: all
    - at: {step: end}
    - resolve: all
    - expect: {zone: hand, player: A, count: 1}

- name: Provision the Fleet makes three tokens that work
  players:
    A: {battlefield: [4 Forest], hand: [Provision the Fleet]}
  script:
    - cast: Provision the Fleet
    - resolve: all
    - expect: {zone: battlefield, card: Blood Token, count: 1}
    - activate: Food Token
    - resolve: all
    - expect:
        - {player: A, life: 23}
        - {zone: battlefield, card: Treasure Token, count: 0}

- name: The Map of Sweep the Tideline explores
  players:
    A: {battlefield: [4 Forest, Reedbank Otter], hand: [Sweep the Tideline]}
  script:
    - cast: Sweep the Tideline
    - resolve: all
    - {activate: Map Token, targets: [Reedbank Otter]}
    - resolve: all
    - expect:
        - {zone: hand, card: Mountain, count: 1}
        - {zone: battlefield, card: Junk Token, count: 1}

- name: The Gold of Beach the Longboat pays for its Mutagen
  players:
    A: {battlefield: [Forest, Reedbank Otter], hand: [Beach the Longboat]}
  script:
    - cast: Beach the Longboat
    - resolve: all
    - {activate: Mutagen Token, targets: [Reedbank Otter]}
    - resolve: all
    - expect:
        - {card: Reedbank Otter, power: 3, toughness: 3}
        - {zone: battlefield, card: Gold Token, count: 0}
        - {zone: battlefield, card: Lander Token, count: 1}

- name: A second Role replaces the first
  players:
    A: {battlefield: [2 Plains, Reedbank Otter], hand: [2 Ship's Mascot]}
  script:
    - {cast: Ship's Mascot, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Ship's Mascot, targets: [Reedbank Otter]}
    - resolve: all
    - expect:
        - {card: Reedbank Otter, power: 3, toughness: 3}
        - {card: Reedbank Otter, has: [trample]}

- name: Protection from a kind, or from a colour
  players:
    A: {battlefield: [Plains, Mountain, Saltflat Ox], hand: [Choice of Cloaks, Ember Dart]}
    B: {}
  script:
    - {cast: Choice of Cloaks, targets: [Saltflat Ox]}
    - choose: [{mode: 2}, red]
    - resolve: all
    - {cast: Ember Dart, targets: [Saltflat Ox], illegal: true}

- name: Two players exchange life totals
  players:
    A: {life: 5, battlefield: [Swamp], hand: [Trade Berths]}
    B: {}
  script:
    - {cast: Trade Berths, targets: [A, B]}
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 5}]

- name: The owner picks second from the top
  players:
    A: {battlefield: [Island], hand: [Stow Below]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Stow Below, targets: [Saltflat Ox]}
    - {choose: [top], by: B}
    - resolve: all
    - {at: {turn: 2, step: main1}}
    - expect: [{zone: hand, card: Saltflat Ox, count: 0}]
    - {at: {turn: 4, step: main1}}
    - expect: [{zone: hand, card: Saltflat Ox, count: 1}]

- name: Damage that can't be prevented isn't
  cards:
    - name: Sea Wall
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Prevent all damage that would be dealt to you.
  players:
    A: {battlefield: [Mountain], hand: [Sure Harpoon]}
    B: {battlefield: [Sea Wall]}
  script:
    - {cast: Sure Harpoon, targets: [B]}
    - resolve: all
    - expect: [{player: B, life: 18}]

- name: Twice that much is twice the damage that is replaced
  strict: false
  cards:
    - name: Flare
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Flare deals 2 damage to target creature. If that creature has defender, Flare deals twice that much damage instead.
  players:
    A: {battlefield: [Seawall Sentry], hand: [Flare]}
    B: {}
  script:
    - {cast: Flare, targets: [Seawall Sentry]}
    - resolve: all
    - expect: [{card: Seawall Sentry, damage: 4}]

- name: Each player gives up half of their own
  strict: false
  cards:
    - name: Tithe
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Each player sacrifices half the creatures they control of their choice, rounded up. Each player discards half the cards in their hand, rounded down.
  players:
    A: {battlefield: [3 Saltflat Ox], hand: [Tithe, Island]}
    B: {battlefield: [Harbor Gull], hand: [5 Island]}
  script:
    - {cast: Tithe}
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 1}, {zone: battlefield, player: B, count: 0}, {zone: hand, player: A, count: 1}, {zone: hand, player: B, count: 3}]

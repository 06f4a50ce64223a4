- name: Brood Pike counts its kin in hand
  players:
    A: {battlefield: [3 Forest], hand: [Brood Pike, Galvanic Eel, Reedbank Otter]}
  script:
    - choose: [Galvanic Eel]
    - cast: Brood Pike
    - resolve: all
    - expect: {card: Brood Pike, power: 3, toughness: 3}

- name: Lifeboat Captain lends its abilities
  players:
    A: {battlefield: [3 Plains, Reedbank Otter], hand: [Lifeboat Captain]}
  script:
    - choose: [Reedbank Otter]
    - cast: Lifeboat Captain
    - resolve: all
    - expect: {card: Reedbank Otter, power: 3, has: [lifelink]}

- name: Chum Shark smells blood
  players:
    A: {battlefield: [3 Mountain], hand: [Chum Shark, Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - cast: Chum Shark
    - resolve: all
    - expect: {card: Chum Shark, power: 4, toughness: 4}

- name: Otter Paragon stands in for an Otter
  players:
    A: {battlefield: [3 Forest, Island, Reedbank Otter], hand: [Otter Paragon, Ebb Away]}
  script:
    - choose: [true]
    - cast: Otter Paragon
    - resolve: all
    - expect: {zone: exile, card: Reedbank Otter, count: 1}
    - {cast: Ebb Away, targets: [Otter Paragon]}
    - resolve: all
    - expect: {zone: battlefield, card: Reedbank Otter, count: 1}

- name: Gulper Eel devours two creatures
  players:
    A: {battlefield: [3 Swamp, Reedbank Otter, Harbor Gull], hand: [Gulper Eel]}
  script:
    - choose: [true, Reedbank Otter, Harbor Gull]
    - cast: Gulper Eel
    - resolve: all
    - expect: {card: Gulper Eel, power: 5, toughness: 5}

- name: Lungfish Pioneer evolves only for something larger
  players:
    A: {battlefield: [Lungfish Pioneer, 2 Forest, Island], hand: [Reedbank Otter, Harbor Gull]}
  script:
    - cast: Harbor Gull
    - resolve: all
    - cast: Reedbank Otter
    - resolve: all
    - expect: {card: Lungfish Pioneer, power: 2, toughness: 2}

- name: Resurrection Man exploits even itself
  players:
    A: {battlefield: [3 Swamp], hand: [Resurrection Man]}
  script:
    - choose: [true]
    - cast: Resurrection Man
    - resolve: all
    - expect:
        - {zone: hand, player: A, count: 2}
        - {zone: graveyard, card: Resurrection Man, count: 1}

- name: Chandlery Tinker makes Servos if it takes no counters
  players:
    A: {battlefield: [3 Plains], hand: [Chandlery Tinker]}
  script:
    - choose: [false]
    - cast: Chandlery Tinker
    - resolve: all
    - expect: {zone: battlefield, card: Servo Token, count: 2}

- name: Coral Nurse hands on a counter
  players:
    A: {battlefield: [Coral Nurse, Island], hand: [Harbor Gull]}
  script:
    - choose: [true]
    - cast: Harbor Gull
    - resolve: all
    - expect:
        - {card: Harbor Gull, power: 2, toughness: 2}
        - {card: Coral Nurse, power: 1, toughness: 1}

- name: Smuggler's Cache hides a card and plays it
  players:
    A: {battlefield: [2 Forest], hand: [Smuggler's Cache], library: [Saltflat Ox, Forest, 5 Island]}
  script:
    - choose: [Saltflat Ox, true]
    - cast: Smuggler's Cache
    - resolve: all
    - activate: Smuggler's Cache
    - resolve: all
    - expect: {zone: battlefield, card: Saltflat Ox, count: 1}

- name: Cogwork Crab leaves its counters behind
  players:
    A: {battlefield: [Cogwork Crab, Barnacled Idol, Mountain], hand: [Ember Dart]}
  script:
    - choose: [true]
    - {cast: Ember Dart, targets: [Cogwork Crab]}
    - resolve: all
    - expect: {card: Barnacled Idol, power: 3, toughness: 5}

- name: Trench Spawn draws at five
  players:
    A: {battlefield: [6 Forest], hand: [Trench Spawn]}
  script:
    - {cast: Trench Spawn, x: 5}
    - resolve: all
    - expect:
        - {card: Trench Spawn, power: 6, toughness: 6}
        - {zone: hand, player: A, count: 1}

- name: Quayside Rioter takes haste instead of a counter
  players:
    A: {battlefield: [2 Mountain], hand: [Quayside Rioter]}
  script:
    - choose: [false]
    - cast: Quayside Rioter
    - resolve: all
    - expect: {card: Quayside Rioter, power: 2, has: [haste]}

- name: Pilot Fish pairs up
  players:
    A: {battlefield: [2 Island, Reedbank Otter], hand: [Pilot Fish]}
  script:
    - choose: [true]
    - cast: Pilot Fish
    - resolve: all
    - expect: {card: Reedbank Otter, has: [flying]}

- name: Prismatic Buoy counts colours
  players:
    A: {battlefield: [2 Forest, Island], hand: [Prismatic Buoy]}
  script:
    - cast: Prismatic Buoy
    - resolve: all
    - expect: {card: Prismatic Buoy, power: 2, toughness: 2}

- name: Toll-Taking Serpent takes its tribute, or cards
  players:
    A: {battlefield: [4 Island], hand: [2 Toll-Taking Serpent]}
  script:
    - {choose: [true, false], by: B}
    - cast: Toll-Taking Serpent
    - resolve: all
    - expect:
        - {card: Toll-Taking Serpent, power: 4, toughness: 4}
        - {zone: hand, player: A, count: 1}
    - cast: Toll-Taking Serpent
    - resolve: all
    - expect: {zone: hand, player: A, count: 2}

- name: Tamsin the Oarswoman fetches her partner
  players:
    A: {battlefield: [Plains], hand: [Tamsin the Oarswoman], library: [Forest, Bram the Bailer]}
  script:
    - choose: [A, true, Bram the Bailer]
    - cast: Tamsin the Oarswoman
    - resolve: all
    - expect: {zone: hand, card: Bram the Bailer, count: 1}

- name: Dockyard Cur can't block with its counter
  players:
    A: {battlefield: [Reedbank Otter]}
    B: {battlefield: [Dockyard Cur]}
  script:
    - {choose: [true], by: B}
    - expect: {card: Dockyard Cur, power: 2, toughness: 2}
    - attack: [Reedbank Otter]
    - {block: [{card: Dockyard Cur, attacker: Reedbank Otter}], by: B, illegal: true}

- name: Mourner at the Mole leaves two Spirits
  players:
    A: {battlefield: [Mourner at the Mole, Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [Mourner at the Mole]}
    - resolve: all
    - expect: {zone: battlefield, card: Spirit Token, count: 2}

- name: Limpet Ouphe returns once
  players:
    A: {battlefield: [Limpet Ouphe, 2 Mountain], hand: [2 Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [Limpet Ouphe]}
    - resolve: all
    - expect: {card: Limpet Ouphe, power: 1, toughness: 1}
    - {cast: Ember Dart, targets: [Limpet Ouphe]}
    - resolve: all
    - expect: {zone: graveyard, card: Limpet Ouphe, count: 1}

- name: Twice-Drowned Sailor returns larger
  players:
    A: {battlefield: [Twice-Drowned Sailor, Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [Twice-Drowned Sailor]}
    - resolve: all
    - expect: {card: Twice-Drowned Sailor, power: 2, toughness: 2}

- name: Foghorn Kami returns a small Spirit
  players:
    A: {battlefield: [Foghorn Kami, Mountain], hand: [Ember Dart], graveyard: [Gloaming Wader]}
  script:
    - choose: [true]
    - {cast: Ember Dart, targets: [Foghorn Kami]}
    - resolve: all
    - expect: {zone: hand, card: Gloaming Wader, count: 1}

- name: Sandcastle Titan costs more each turn
  players:
    A: {battlefield: [Sandcastle Titan, Forest]}
  script:
    - choose: [true]
    - at: {turn: 1, step: main1}
    - expect: {card: Sandcastle Titan, counters: {age: 1}}
    - at: {turn: 3, step: main1}
    - expect: {zone: graveyard, card: Sandcastle Titan, count: 1}

- name: Hired Harpooner is paid for once more
  players:
    A: {battlefield: [2 Mountain], hand: [Hired Harpooner]}
  script:
    - cast: Hired Harpooner
    - resolve: all
    - choose: [true]
    - at: {turn: 5, step: main1}
    - expect:
        - {zone: battlefield, card: Hired Harpooner, count: 1}
        - {card: Mountain, tapped: false}

- name: Spindrift Elemental goes when it has no counter to lose
  players:
    A: {battlefield: [Spindrift Elemental]}
  script:
    - expect: {card: Spindrift Elemental, counters: {fade: 0}}
    - at: {turn: 3, step: main1}
    - expect: {zone: graveyard, card: Spindrift Elemental, count: 1}

- name: Melting Floe goes with its last counter
  players:
    A: {battlefield: [Melting Floe]}
  script:
    - expect: {card: Melting Floe, counters: {time: 1}}
    - at: {turn: 3, step: main1}
    - expect: {zone: graveyard, card: Melting Floe, count: 1}

- name: Mirage Schooner comes and goes
  players:
    A: {battlefield: [Mirage Schooner]}
  script:
    - expect: {zone: battlefield, card: Mirage Schooner, count: 0}
    - at: {turn: 3, step: upkeep}
    - expect: {zone: battlefield, card: Mirage Schooner, count: 1}

- name: Tithe Collector of the Quay drains for each spell
  players:
    A: {battlefield: [Tithe Collector of the Quay, Island, Plains], hand: [Harbor Gull]}
  script:
    - choose: [true]
    - cast: Harbor Gull
    - resolve: all
    - expect:
        - {player: A, life: 21}
        - {player: B, life: 19}

- name: Spray-Step Monk answers noncreature spells
  players:
    A: {battlefield: [Spray-Step Monk, Mountain, Island], hand: [Ember Dart, Harbor Gull]}
  script:
    - cast: Harbor Gull
    - resolve: all
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: {card: Spray-Step Monk, power: 2, toughness: 3}

- name: Tide-Table Student grows with dearer spells
  players:
    A: {battlefield: [Tide-Table Student, 3 Island], hand: [Harbor Gull, Study the Tide Tables]}
  script:
    - cast: Harbor Gull
    - resolve: all
    - cast: Study the Tide Tables
    - resolve: all
    - expect: {card: Tide-Table Student, power: 2, toughness: 2}

- name: Salt-Cured Priest comes back as a Zombie
  players:
    A: {battlefield: [Plains], graveyard: [Salt-Cured Priest]}
  script:
    - activate: Salt-Cured Priest
    - resolve: all
    - expect: {card: Salt-Cured Priest, has: [Zombie, white], token: true}

- name: Amber-Sealed Diver comes back as a 4/4
  players:
    A: {battlefield: [2 Island], graveyard: [Amber-Sealed Diver]}
  script:
    - activate: Amber-Sealed Diver
    - resolve: all
    - expect: {card: Amber-Sealed Diver, power: 4, has: [black]}

- name: Shanty Singer attacks once more
  players:
    A: {battlefield: [Mountain], graveyard: [Shanty Singer]}
  script:
    - activate: Shanty Singer
    - resolve: all
    - at: {turn: 2, step: upkeep}
    - expect:
        - {player: B, life: 18}
        - {zone: battlefield, card: Shanty Singer, count: 0}

- name: Barrow-Barge Ghoul is unearthed for a turn
  players:
    A: {battlefield: [Swamp], graveyard: [Barrow-Barge Ghoul]}
  script:
    - activate: Barrow-Barge Ghoul
    - resolve: all
    - attack: [Barrow-Barge Ghoul]
    - at: {turn: 2, step: upkeep}
    - expect:
        - {player: B, life: 17}
        - {zone: exile, card: Barrow-Barge Ghoul, count: 1}

- name: Wrackline Beetle feeds another
  players:
    A: {battlefield: [Forest, Reedbank Otter], graveyard: [Wrackline Beetle]}
  script:
    - {activate: Wrackline Beetle, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {card: Reedbank Otter, power: 5, toughness: 5}

- name: Dike Builder outlasts
  players:
    A: {battlefield: [Dike Builder, Plains]}
  script:
    - activate: Dike Builder
    - resolve: all
    - expect: {card: Dike Builder, power: 2, tapped: true}

- name: Reserve Oarsman reinforces from the hand
  players:
    A: {battlefield: [Plains, Reedbank Otter], hand: [Reserve Oarsman]}
  script:
    - {activate: Reserve Oarsman, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {card: Reedbank Otter, power: 4, toughness: 4}

- name: Fen Alchemist becomes a creature of its mana value
  players:
    A: {battlefield: [Fen Alchemist, Swamp], library: [Saltflat Ox, Reedbank Otter]}
  script:
    - choose: [Reedbank Otter]
    - activate: Fen Alchemist
    - resolve: all
    - expect: {zone: battlefield, card: Reedbank Otter, count: 1}

- name: Silt Sifter is dredged in place of a draw
  players:
    A: {graveyard: [Silt Sifter]}
  script:
    - choose: [true]
    - at: {turn: 3, step: main1}
    - expect:
        - {zone: hand, card: Silt Sifter, count: 1}
        - {zone: hand, player: A, count: 1}
        - {zone: graveyard, card: Mountain, count: 2}

- name: Driftwood Totem brings its own bearer, and fits an Otter
  players:
    A: {battlefield: [2 Forest, Reedbank Otter, Saltflat Ox], hand: [Driftwood Totem]}
  script:
    - cast: Driftwood Totem
    - resolve: all
    - expect: {card: Phyrexian Germ Token, power: 2, toughness: 2}
    - {activate: Driftwood Totem, targets: [Saltflat Ox], illegal: true}
    - {activate: Driftwood Totem, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {card: Reedbank Otter, power: 4, toughness: 4}

- name: Rebel's Boathook arms a Rebel
  players:
    A: {battlefield: [2 Forest], hand: [Rebel's Boathook]}
  script:
    - cast: Rebel's Boathook
    - resolve: all
    - expect: {card: Rebel Token, power: 3, toughness: 2}

- name: Pilot's Sextant finds a Hero
  players:
    A: {battlefield: [2 Forest], hand: [Pilot's Sextant]}
  script:
    - cast: Pilot's Sextant
    - resolve: all
    - expect: {card: Hero Token, power: 1, toughness: 3}

- name: Clinging Automaton is no creature while attached
  players:
    A: {battlefield: [Clinging Automaton, Forest, Reedbank Otter]}
  script:
    - {activate: Clinging Automaton, targets: [Reedbank Otter]}
    - resolve: all
    - expect:
        - {card: Reedbank Otter, power: 3, toughness: 3}
        - {card: Clinging Automaton, lacks: [creature]}

- name: Stilt Foundations fortifies a land
  players:
    A: {battlefield: [Stilt Foundations, Forest]}
  script:
    - {activate: Stilt Foundations, targets: [Forest]}
    - resolve: all
    - expect: {card: Forest, has: [indestructible]}

- name: Everyfish is a colourless Otter
  players:
    A: {battlefield: [Everyfish, Otter Matriarch]}
  script:
    - expect: {card: Everyfish, power: 2, has: [Wall], lacks: [green]}

- name: Freeport Alderman ascends at ten permanents
  players:
    A: {battlefield: [Freeport Alderman, 8 Plains], hand: [Plains]}
  script:
    - expect: {card: Freeport Alderman, power: 1, toughness: 1}
    - play: Plains
    - expect: {card: Freeport Alderman, power: 3, toughness: 3}

- name: What was devoured is counted
  players:
    A: {battlefield: [Forest, 2 Saltflat Ox, Harbor Gull], hand: [Gorged Grouper]}
    B: {}
  script:
    - {cast: Gorged Grouper}
    - choose: [true, [Saltflat Ox, Harbor Gull]]
    - resolve: all
    - expect: [{player: A, life: 22}, {card: Gorged Grouper, power: 3}]

- name: Base power leaves out counters and boosts, but not a new size
  strict: false
  cards:
    - name: Gauge
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Destroy each creature with power greater than its base power.
    - name: Stretch
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You may have the base power and toughness of target creature become 6/6 until end of turn.
  players:
    A: {battlefield: [{card: Saltflat Ox, counters: {+1/+1: 1}}, Harbor Gull], hand: [Gauge, Stretch]}
    B: {}
  script:
    - {cast: Stretch, targets: [Harbor Gull]}
    - resolve: all
    - {cast: Gauge}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 0}, {card: Harbor Gull, power: 6}]

- name: Descriptions by size
  strict: false
  cards:
    - name: Cull
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Destroy each 1/1 creature. Tap each creature with total power and toughness 5 or less.
    - name: Lean
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You gain life equal to the difference between target creature's power and its toughness.
  players:
    A: {battlefield: [Saltflat Ox, Harbor Gull, Seawall Sentry], hand: [Cull, Lean]}
    B: {}
  script:
    - {cast: Cull}
    - resolve: all
    - {cast: Lean, targets: [Seawall Sentry]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Harbor Gull, count: 0}, {card: Seawall Sentry, tapped: true}, {card: Saltflat Ox, tapped: false}, {player: A, life: 25}]

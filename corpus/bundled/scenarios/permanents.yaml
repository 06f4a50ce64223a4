- name: Dockside Herbalist sees the others enter
  players:
    A: {battlefield: [2 Plains, 2 Forest], hand: [Dockside Herbalist, Reedbank Otter]}
  script:
    - cast: Dockside Herbalist
    - resolve: all
    - cast: Reedbank Otter
    - resolve: all
    - expect: {player: A, life: 21}

- name: Marsh Undertaker triggers once a turn
  players:
    A: {battlefield: [Marsh Undertaker, 2 Mountain], hand: [2 Ember Dart]}
    B: {battlefield: [2 Reedbank Otter]}
  script:
    - {cast: Ember Dart, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Ember Dart, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {card: Marsh Undertaker, counters: {"+1/+1": 1}}

- name: Harbormaster Ysolde makes artifacts cheap, and counts them
  players:
    A: {battlefield: [Harbormaster Ysolde, 2 Tin Lantern], hand: [Tin Lantern]}
  script:
    - cast: Tin Lantern
    - resolve: all
    - expect: {zone: hand, player: A, count: 0}
    - at: {turn: 3, step: upkeep}
    - resolve: all
    - expect: {zone: hand, player: A, count: 1}

- name: The reflexive trigger of Powder Monkey has its own target
  players:
    A: {battlefield: [2 Mountain, Tin Lantern], hand: [Powder Monkey]}
  script:
    - choose: [true, B]
    - cast: Powder Monkey
    - resolve: all
    - expect: {player: B, life: 17}

- name: Brig Warden holds a creature while it stays
  players:
    A: {battlefield: [3 Plains], hand: [Brig Warden]}
    B: {battlefield: [Saltflat Ox, Mountain], hand: [Ember Dart]}
  script:
    - cast: Brig Warden
    - resolve: all
    - expect: {zone: exile, card: Saltflat Ox, count: 1}
    - {cast: Ember Dart, by: B, targets: [Brig Warden]}
    - resolve: all
    - expect: {zone: battlefield, card: Saltflat Ox, count: 1}

- name: Mudlark Scavenger works from the graveyard only
  players:
    A: {battlefield: [2 Swamp, Mudlark Scavenger], graveyard: [Mudlark Scavenger]}
  script:
    - activate: Mudlark Scavenger
    - resolve: all
    - expect:
        - {zone: hand, card: Mudlark Scavenger, count: 1}
        - {zone: battlefield, card: Mudlark Scavenger, count: 1}

- name: Tidepool Leviathan resolves and counts Islands
  players:
    A: {battlefield: [6 Island], hand: [Tidepool Leviathan]}
    B: {battlefield: [2 Island], hand: [Undertow Denial]}
  script:
    - cast: Tidepool Leviathan
    - {cast: Undertow Denial, by: B, targets: [Tidepool Leviathan]}
    - resolve: all
    - expect: {card: Tidepool Leviathan, power: 6, toughness: 6}

- name: Otter Matriarch helps the other Otters on its side
  players:
    A: {battlefield: [Otter Matriarch, Reedbank Otter]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - expect:
        - {card: Otter Matriarch, power: 2, toughness: 2}
        - {card: Reedbank Otter, player: A, power: 3, has: [vigilance]}
        - {card: Reedbank Otter, player: B, power: 2}

- name: Night Watch Captain needs an artifact
  players:
    A: {battlefield: [Night Watch Captain, Plains], hand: [Tin Lantern]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - expect: {card: Night Watch Captain, lacks: [lifelink]}
    - cast: Tin Lantern
    - resolve: all
    - attack: [Night Watch Captain]
    - {block: [{card: Reedbank Otter, attacker: Night Watch Captain}], by: B}
    - at: {step: main2}
    - expect:
        - {player: A, life: 22}
        - {zone: battlefield, card: Night Watch Captain, count: 1}

- name: Curfew Bell stops the second spell
  players:
    A: {battlefield: [Curfew Bell, 2 Mountain], hand: [2 Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [B]}
    - {cast: Ember Dart, illegal: Curfew Bell, targets: [B]}

- name: Harbor Chain charges for each attacker
  players:
    A: {battlefield: [2 Forest, Reedbank Otter, Saltflat Ox]}
    B: {battlefield: [Harbor Chain]}
  script:
    - {attack: [Reedbank Otter, Saltflat Ox], illegal: true}
    - attack: [Saltflat Ox]
    - at: {step: main2}
    - expect:
        - {player: B, life: 16}
        - {card: Forest, tapped: true}

- name: Spawning Shoals doubles tokens
  players:
    A: {battlefield: [Spawning Shoals, 3 Forest], hand: [Provision the Fleet]}
  script:
    - cast: Provision the Fleet
    - resolve: all
    - expect: {zone: battlefield, card: Food Token, count: 2}

- name: Burial at Sea exiles only the opponent's dead
  players:
    A: {battlefield: [Burial at Sea, Harbor Gull, 2 Mountain], hand: [2 Ember Dart]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Ember Dart, targets: [Reedbank Otter]}
    - {cast: Ember Dart, targets: [Harbor Gull]}
    - resolve: all
    - expect:
        - {zone: exile, card: Reedbank Otter, count: 1}
        - {zone: graveyard, card: Harbor Gull, count: 1}

- name: Guildhall Pennant remembers its type
  players:
    A: {battlefield: [3 Forest, Reedbank Otter, Saltflat Ox], hand: [Guildhall Pennant]}
  script:
    - choose: [Otter]
    - cast: Guildhall Pennant
    - resolve: all
    - expect:
        - {card: Reedbank Otter, power: 3, toughness: 3}
        - {card: Saltflat Ox, power: 4, toughness: 4}

- name: Shoal Mimic enters as a copy
  players:
    A: {battlefield: [4 Island], hand: [Shoal Mimic]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - choose: [true]
    - cast: Shoal Mimic
    - resolve: all
    - expect: {zone: battlefield, card: Saltflat Ox, count: 2}

- name: Polder Surveyor adds a land play and a place to play from
  players:
    A: {battlefield: [Polder Surveyor], hand: [Forest], graveyard: [Island, Swamp]}
  script:
    - play: Forest
    - play: Island
    - {play: Swamp, illegal: true}

- name: Rabid Deckhand attacks unbidden
  players:
    A: {battlefield: [Mountain], hand: [Rabid Deckhand]}
  script:
    - cast: Rabid Deckhand
    - resolve: all
    - at: {step: main2}
    - expect: {player: B, life: 18}

- name: Keeper of the Last Light shields its controller from opponents
  players:
    A: {battlefield: [Mountain], hand: [Ember Dart]}
    B: {battlefield: [3 Plains], hand: [Keeper of the Last Light]}
  script:
    - {cast: Ember Dart, targets: [B]}
    - {cast: Keeper of the Last Light, by: B}
    - resolve: all
    - expect: {player: B, life: 20}

- name: Eel-Skin Cutlass grants a trigger
  players:
    A: {battlefield: [Eel-Skin Cutlass, Reedbank Otter, Forest]}
  script:
    - {activate: Eel-Skin Cutlass, targets: [Reedbank Otter]}
    - resolve: all
    - attack: [Reedbank Otter]
    - at: {step: main2}
    - expect:
        - {player: B, life: 17}
        - {zone: hand, player: A, count: 1}

- name: Clapped in Irons stops a block
  players:
    A: {battlefield: [2 Plains, Reedbank Otter], hand: [Clapped in Irons]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Clapped in Irons, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {card: Clapped in Irons, attached_to: Saltflat Ox}
    - attack: [Reedbank Otter]
    - {block: [{card: Saltflat Ox, attacker: Reedbank Otter}], by: B, illegal: Clapped in Irons}

- name: Siren's Claim steals a creature
  players:
    A: {battlefield: [5 Island], hand: [Siren's Claim]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Siren's Claim, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {card: Saltflat Ox, player: A}

- name: Fen Troll regenerates
  players:
    A: {battlefield: [Fen Troll, Forest]}
    B: {battlefield: [Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, by: B, targets: [Fen Troll]}
    - activate: Fen Troll
    - resolve: all
    - expect: {card: Fen Troll, tapped: true, damage: 0}

- name: Galvanic Eel spends energy
  players:
    A: {battlefield: [2 Island], hand: [Galvanic Eel]}
  script:
    - cast: Galvanic Eel
    - resolve: all
    - activate: Galvanic Eel
    - resolve: all
    - expect: {card: Galvanic Eel, power: 2, toughness: 3}
    - {activate: Galvanic Eel, illegal: true}

- name: Overgrown Mooring makes one land pay for two
  players:
    A: {battlefield: [Forest, Island], hand: [Overgrown Mooring, Reedbank Otter]}
  script:
    - {cast: Overgrown Mooring, targets: [Island]}
    - resolve: all
    - cast: Reedbank Otter
    - resolve: all
    - expect: {zone: battlefield, card: Reedbank Otter, count: 1}

- name: Stranded Whale watches a state
  players:
    A: {battlefield: [Stranded Whale, Forest]}
  script:
    - resolve: all
    - expect: {zone: graveyard, card: Stranded Whale, count: 1}

- name: The two abilities of Reliquary Crab are linked
  players:
    A: {battlefield: [5 Swamp], hand: [Reliquary Crab, Drown in Silt], graveyard: [Reedbank Otter], exile: [Saltflat Ox]}
  script:
    - cast: Reliquary Crab
    - resolve: all
    - {cast: Drown in Silt, targets: [Reliquary Crab]}
    - resolve: all
    - expect:
        - {zone: hand, card: Reedbank Otter, count: 1}
        - {zone: exile, card: Saltflat Ox, count: 1}

- name: Maren of the Shifting Bar uses one ability a turn
  players:
    A: {battlefield: [Maren of the Shifting Bar]}
  script:
    - {activate: Maren of the Shifting Bar, ability: "+1"}
    - resolve: all
    - expect:
        - {zone: battlefield, card: Fish Token, count: 1}
        - {card: Maren of the Shifting Bar, counters: {loyalty: 5}}
    - {activate: Maren of the Shifting Bar, ability: "-2", illegal: true}

- name: The emblem outlives Maren of the Shifting Bar
  players:
    A: {battlefield: [Maren of the Shifting Bar, Reedbank Otter]}
  script:
    - {activate: Maren of the Shifting Bar, ability: "-4"}
    - resolve: all
    - expect:
        - {zone: graveyard, card: Maren of the Shifting Bar, count: 1}
        - {card: Reedbank Otter, power: 4, toughness: 4}

- name: Maren the Barnacled is weaker for being paid in life
  players:
    A: {battlefield: [2 Forest], hand: [Maren the Barnacled]}
  script:
    - choose: [true]
    - cast: Maren the Barnacled
    - resolve: all
    - expect:
        - {card: Maren the Barnacled, counters: {loyalty: 2}}
        - {player: A, life: 18}

- name: Boasting Harpooner boasts once, after attacking
  players:
    A: {battlefield: [Boasting Harpooner, 2 Mountain]}
  script:
    - {activate: Boasting Harpooner, targets: [B], illegal: true}
    - attack: [Boasting Harpooner]
    - {activate: Boasting Harpooner, targets: [B]}
    - resolve: all
    - expect: {player: B, life: 19}
    - {activate: Boasting Harpooner, targets: [B], illegal: true}

- name: Regatta Champion is exhausted for good
  players:
    A: {battlefield: [Regatta Champion, 2 Forest]}
  script:
    - activate: Regatta Champion
    - resolve: all
    - expect: {card: Regatta Champion, power: 4, toughness: 4}
    - at: {turn: 3, step: main1}
    - {activate: Regatta Champion, illegal: true}

- name: One creature untaps, and all the lands
  strict: false
  players:
    A: {battlefield: [Doldrums Idol]}
    B: {battlefield: [{card: Saltflat Ox, tapped: true}, {card: Harbor Gull, tapped: true}, {card: Island, tapped: true}]}
  script:
    - {at: {step: end}}
    - {choose: [Harbor Gull], by: B}
    - {at: {turn: 2, step: upkeep}}
    - expect: [{zone: battlefield, player: B, tapped: true, count: 1}, {card: Saltflat Ox, tapped: true}]

- name: An Aura takes all other card types and abilities
  strict: false
  cards:
    - name: Pickle Jar
      mana_cost: "{0}"
      type_line: Enchantment — Aura
      oracle_text: "Enchant permanent\nEnchanted permanent is an artifact with \"{0}: You gain 1 life\" and loses all other card types and abilities."
  players:
    A: {battlefield: [Harbor Gull], hand: [Pickle Jar]}
    B: {}
  script:
    - {cast: Pickle Jar, targets: [Harbor Gull]}
    - resolve: all
    - {activate: Harbor Gull}
    - resolve: all
    - expect: [{player: A, life: 21}, {card: Harbor Gull, has: [artifact], lacks: [creature, flying]}]

- name: Both halves of a split card can be fused
  players:
    A: {battlefield: [Island, Forest], hand: [Ebb Tide]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Ebb Tide // Flood Tide, targets: [Saltflat Ox]}
    - resolve: all
    - expect:
        - {card: Saltflat Ox, tapped: true}
        - {player: A, life: 23}

- name: The second half of Flotsam Watch is cast from the graveyard only
  players:
    A: {battlefield: [Plains, Swamp], hand: [Flotsam Watch]}
  script:
    - {cast: Jetsam Claim, illegal: true}
    - cast: Flotsam Watch
    - resolve: all
    - cast: Jetsam Claim
    - resolve: all
    - expect:
        - {player: B, life: 18}
        - {zone: exile, player: A, count: 1}

- name: Wandering Ferryman comes back from its adventure
  players:
    A: {battlefield: [3 Plains], hand: [Wandering Ferryman]}
  script:
    - cast: Pay the Fare
    - resolve: all
    - expect: {zone: exile, card: Wandering Ferryman, count: 1}
    - cast: Wandering Ferryman
    - resolve: all
    - expect:
        - {zone: battlefield, card: Wandering Ferryman, count: 1}
        - {player: A, life: 23}

- name: The back of Sandbar Spirit is played as a land
  players:
    A: {hand: [Sandbar Spirit]}
  script:
    - play: Haunted Sandbar
    - expect: {card: Haunted Sandbar, has: [land]}

- name: Moonlit Netmender turns after a turn with no spells
  players:
    A: {battlefield: [Moonlit Netmender]}
  script:
    - at: {turn: 2, step: upkeep}
    - expect: {card: Nettorn Howler, power: 4, toughness: 4}

- name: Lamplighter's Widow is disturbed, and then exiled
  players:
    A: {battlefield: [Plains, Mountain], graveyard: [Lamplighter's Widow], hand: [Ember Dart]}
  script:
    - cast: Widow's Glimmer
    - resolve: all
    - {cast: Ember Dart, targets: [Widow's Glimmer]}
    - resolve: all
    - expect: {zone: exile, card: Lamplighter's Widow, count: 1}

- name: Unfinished Figurehead is crafted from a graveyard
  players:
    A: {battlefield: [Unfinished Figurehead, Forest], graveyard: [Reedbank Otter]}
  script:
    - activate: Unfinished Figurehead
    - resolve: all
    - expect:
        - {zone: battlefield, card: Living Figurehead, count: 1}
        - {zone: exile, card: Reedbank Otter, count: 1}

- name: Driftwood Giant counts what was used to craft it, and still does as it dies
  players:
    A: {battlefield: [Driftwood Heap, 2 Mountain, Reedbank Otter], graveyard: [Reedbank Otter], exile: [Saltflat Ox], hand: [Ember Dart]}
  script:
    - activate: Driftwood Heap
    - resolve: all
    - expect: [{card: Driftwood Giant, power: 4}]
    - {cast: Ember Dart, targets: [Driftwood Giant]}
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: Siege of the Salt Gate is cast transformed once it is defeated
  players:
    A: {battlefield: [3 Mountain], hand: [Siege of the Salt Gate, Ember Dart]}
  script:
    - cast: Siege of the Salt Gate
    - resolve: all
    - choose: [true]
    - {cast: Ember Dart, targets: [Siege of the Salt Gate]}
    - resolve: all
    - expect:
        - {zone: battlefield, card: Salt Gate Victor, count: 1}
        - {player: B, life: 19}

- name: Ferry Titan is cast converted
  players:
    A: {battlefield: [Forest], hand: [Ferry Titan]}
  script:
    - cast: Titan Ferry
    - resolve: all
    - expect: {card: Titan Ferry, power: 2, toughness: 2}

- name: Apprentice Pilot flips
  players:
    A: {battlefield: [Apprentice Pilot]}
  script:
    - attack: [Apprentice Pilot]
    - at: {step: main2}
    - expect: {card: Oriel the Wayfinder, power: 3, toughness: 3}

- name: The second door of a Room is unlocked later
  players:
    A: {battlefield: [Island, 2 Mountain, Reedbank Otter], hand: [Chart Room]}
  script:
    - cast: Chart Room
    - resolve: all
    - expect:
        - {zone: hand, player: A, count: 1}
        - {card: Reedbank Otter, power: 2, toughness: 2}
    - activate: Chart Room
    - resolve: all
    - expect: {card: Reedbank Otter, power: 3, toughness: 2}

- name: The Drowning of Old Varrow runs through its chapters
  players:
    A: {battlefield: [3 Island], hand: [The Drowning of Old Varrow]}
  script:
    - cast: The Drowning of Old Varrow
    - resolve: all
    - at: {turn: 5, step: main1}
    - resolve: all
    - expect:
        - {zone: battlefield, card: Fish Token, count: 2}
        - {zone: graveyard, card: The Drowning of Old Varrow, count: 1}
        - {zone: hand, player: A, count: 4}

- name: Annals of the Breakwater starts at a later chapter
  players:
    A: {battlefield: [2 Plains], hand: [Annals of the Breakwater]}
  script:
    - choose: [{number: 2}]
    - cast: Annals of the Breakwater
    - resolve: all
    - expect: {player: A, life: 25}

- name: Navigator Class gains its levels in order
  players:
    A: {battlefield: [Navigator Class, 3 Island, Reedbank Otter]}
  script:
    - expect: {card: Reedbank Otter, lacks: [flying]}
    - activate: Navigator Class
    - resolve: all
    - expect: {card: Reedbank Otter, has: [flying]}
    - activate: Navigator Class
    - resolve: all
    - expect: {zone: hand, player: A, count: 2}

- name: Case of the Empty Skiff is solved at the end step
  players:
    A: {battlefield: [Case of the Empty Skiff, Reedbank Otter, Harbor Gull]}
  script:
    - expect: {card: Reedbank Otter, lacks: [deathtouch]}
    - at: {step: end}
    - resolve: all
    - expect: {card: Reedbank Otter, has: [deathtouch]}

- name: Cabin Hand grows by levels
  players:
    A: {battlefield: [Cabin Hand, 3 Plains]}
  script:
    - activate: Cabin Hand
    - resolve: all
    - expect: {card: Cabin Hand, power: 2, toughness: 2}
    - activate: Cabin Hand
    - resolve: all
    - activate: Cabin Hand
    - resolve: all
    - attack: [Cabin Hand]
    - at: {step: main2}
    - expect: {player: B, life: 12}

- name: Orbital Lighthouse is stationed into a creature
  players:
    A: {battlefield: [Orbital Lighthouse, Saltflat Ox]}
  script:
    - expect: {card: Orbital Lighthouse, lacks: [creature]}
    - activate: Orbital Lighthouse
    - resolve: all
    - expect: {card: Orbital Lighthouse, has: [creature, flying]}

- name: Dredger Colossus is cast small
  players:
    A: {battlefield: [2 Forest], hand: [Dredger Colossus]}
  script:
    - {cast: Dredger Colossus, with: prototype}
    - resolve: all
    - expect: {card: Dredger Colossus, power: 2, has: [green]}

- name: Causeway Racer reaches max speed in three turns
  players:
    A: {battlefield: [Causeway Racer]}
  script:
    - attack: [Causeway Racer]
    - at: {turn: 3, step: main1}
    - attack: [Causeway Racer]
    - at: {turn: 5, step: main1}
    - expect: {card: Causeway Racer, power: 1, toughness: 1}
    - attack: [Causeway Racer]
    - at: {step: main2}
    - expect: {card: Causeway Racer, power: 3, toughness: 3}

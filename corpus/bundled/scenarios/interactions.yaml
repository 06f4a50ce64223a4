- name: A creature that mutates underneath gives its abilities alone
  players:
    A: {battlefield: [Saltflat Ox, 2 Island], hand: [Gullwing Otter]}
  script:
    - choose: [bottom]
    - {cast: Gullwing Otter, with: mutate}
    - resolve: all
    - expect:
        - {card: Saltflat Ox, power: 4, has: [flying], lacks: [Otter]}
        - {zone: hand, player: A, count: 1}

- name: A second mutation triggers both, and all the cards leave together
  players:
    A: {battlefield: [Saltflat Ox, 4 Island], hand: [2 Gullwing Otter]}
    B: {battlefield: [2 Swamp], hand: [Drown in Silt]}
  script:
    - choose: [top, bottom]
    - {cast: Gullwing Otter, with: mutate}
    - resolve: all
    - {cast: Gullwing Otter, with: mutate}
    - resolve: all
    - expect: {zone: hand, player: A, count: 3}
    - {cast: Drown in Silt, by: B}
    - resolve: all
    - expect: {zone: graveyard, player: A, count: 3}

- name: A mutating spell whose target has gone enters by itself
  players:
    A: {battlefield: [Saltflat Ox, 2 Island], hand: [Gullwing Otter]}
    B: {battlefield: [Island], hand: [Ebb Away]}
  script:
    - {cast: Gullwing Otter, with: mutate}
    - {cast: Ebb Away, by: B}
    - resolve: all
    - expect:
        - {card: Gullwing Otter, power: 3}
        - {zone: hand, player: A, count: 1}

- name: A component underneath transforms
  players:
    A: {battlefield: [Mudflat Nymph, 2 Island], hand: [Gullwing Otter]}
  script:
    - choose: [top]
    - {cast: Gullwing Otter, with: mutate}
    - resolve: all
    - activate: Gullwing Otter
    - resolve: all
    - expect:
        - {card: Gullwing Otter, power: 3, has: [flying, vigilance]}
        - {player: A, cannot_activate: Gullwing Otter}

- name: The topmost component transforms, and keeps what is under it
  players:
    A: {battlefield: [Mudflat Nymph, 2 Island], hand: [Gullwing Otter]}
  script:
    - choose: [bottom]
    - {cast: Gullwing Otter, with: mutate}
    - resolve: all
    - activate: Mudflat Nymph
    - resolve: all
    - expect: {card: Mudflat Darter, power: 5, has: [flying, vigilance]}

- name: A component flips
  players:
    A: {battlefield: [Rockpool Hermit, 2 Island], hand: [Gullwing Otter]}
  script:
    - choose: [top]
    - {cast: Gullwing Otter, with: mutate}
    - attack: [Gullwing Otter]
    - at: {step: main2}
    - expect: {card: Gullwing Otter, toughness: 3, has: [flying, reach]}

- name: Blocking one creature of a band blocks them all
  players:
    A: {battlefield: [Convoy Escort, Harbor Gull]}
    B: {battlefield: [Bog Shambler]}
  script:
    - choose: [Harbor Gull, {number: 0}, {number: 2}]
    - attack: [Convoy Escort, Harbor Gull]
    - {block: [{card: Bog Shambler, attacker: Convoy Escort}], by: B}
    - at: {step: main2}
    - expect:
        - {player: B, life: 20}
        - {zone: battlefield, card: Convoy Escort, count: 1}
        - {zone: graveyard, card: Harbor Gull, count: 1}

- name: A band has at most one creature without banding
  players:
    A: {battlefield: [Convoy Escort, Reedbank Otter, Saltflat Ox]}
    B: {battlefield: [Seawall Sentry]}
  strict: false
  script:
    - choose: [Reedbank Otter, Saltflat Ox]
    - attack: [Convoy Escort, Reedbank Otter, Saltflat Ox]
    - {block: [{card: Seawall Sentry, attacker: Convoy Escort}], by: B}
    - at: {step: main2}
    - expect:
        - {player: B, life: 16}
        - {card: Seawall Sentry, damage: 3}

- name: Conspire that is granted twice copies once for one payment
  players:
    A: {battlefield: [2 Mutineers' Den, Mountain, 2 Sleepy Stoker], hand: [Ember Dart]}
  script:
    - choose: [true, false]
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: {player: B, life: 16}

- name: Conspire that is granted twice copies twice for two payments
  players:
    A: {battlefield: [2 Mutineers' Den, Mountain, 4 Sleepy Stoker], hand: [Ember Dart]}
  script:
    - choose: [true, true, false, false]
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: {player: B, life: 14}

- name: Faithful Barnacle returns as an Aura
  players:
    A: {battlefield: [Faithful Barnacle, Reedbank Otter, Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [Faithful Barnacle]}
    - resolve: all
    - expect:
        - {card: Faithful Barnacle, attached_to: Reedbank Otter, lacks: [creature]}
        - {card: Reedbank Otter, toughness: 5}

- name: Faithful Barnacle stays in the graveyard with nothing to enchant
  players:
    A: {battlefield: [Faithful Barnacle, Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [Faithful Barnacle]}
    - resolve: all
    - expect: {zone: graveyard, card: Faithful Barnacle, count: 1}

- name: Turn to Flotsam leaves the ability that it gives
  players:
    A: {battlefield: [Harbor Gull, Island], hand: [Turn to Flotsam]}
  script:
    - cast: Turn to Flotsam
    - resolve: all
    - expect: {card: Harbor Gull, has: [defender], lacks: [flying]}

- name: Each creature that is becalmed misses one untap step, whoever has it by then
  players:
    A: {battlefield: [Reedbank Otter, Island], hand: [Becalm the Fleet]}
    B: {battlefield: [Saltflat Ox, Island], hand: [Press Into Service]}
  script:
    - {cast: Becalm the Fleet, targets: [Reedbank Otter, Saltflat Ox]}
    - at: {turn: 2, step: main1}
    - {cast: Press Into Service, by: B, targets: [Reedbank Otter]}
    - at: {turn: 4, step: upkeep}
    - expect:
        - {card: Saltflat Ox, tapped: false}
        - {card: Reedbank Otter, tapped: true}
    - at: {turn: 6, step: upkeep}
    - expect: {card: Reedbank Otter, tapped: false}

- name: A copy of a Room has both halves, and both are locked
  players:
    A: {battlefield: [3 Island, 4 Mountain, Reedbank Otter], hand: [Powder Magazine, Mirage Hull]}
  script:
    - cast: Powder Magazine
    - resolve: all
    - choose: [true, Powder Magazine]
    - cast: Mirage Hull
    - resolve: all
    - expect: {card: Reedbank Otter, power: 3}
    - {activate: Mirage Hull, ability: Unlock Powder Magazine}
    - expect: {card: Reedbank Otter, power: 4}

- name: What a creature enters attacking is chosen after what it copies
  players:
    A: {battlefield: [Boarding Bosun, Tin Lantern], graveyard: [Mirage Hull]}
    B: {}
    C: {}
  script:
    - choose: [true, Tin Lantern]
    - attack: [Boarding Bosun]
    - resolve: all
    - expect: {card: Tin Lantern, tapped: true, attacking: false}

- name: The exiled card is a creature card if one of several is
  players:
    A: {battlefield: [Sealed Locker], library: [Forest, Harbor Gull, Forest]}
  script:
    - {activate: Sealed Locker, ability: "{0}"}
    - {activate: Sealed Locker, ability: "{0}"}
    - resolve: all
    - {activate: Sealed Locker, ability: "{T}"}
    - resolve: all
    - expect: {player: A, life: 23}

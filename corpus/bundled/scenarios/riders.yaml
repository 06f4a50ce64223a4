# Games for the cards in cards/riders.yaml.

- name: A spell that the mana pays for can't be countered
  strict: false
  cards:
    - name: Veto
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Counter target spell.
  players:
    A: {battlefield: [Sheltered Slipway, 3 Island], hand: [Saltflat Ox]}
    B: {hand: [Veto]}
  script:
    - {cast: Saltflat Ox}
    - {cast: Veto, by: B, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{zone: battlefield, card: Saltflat Ox, count: 1}]

- name: Each mana carries its rider to a spell of its own
  strict: false
  cards:
    - name: Deck Pup
      mana_cost: "{1}"
      type_line: Creature — Dog
      power: "1"
      toughness: "1"
    - name: Free Pup
      mana_cost: "{0}"
      type_line: Creature — Dog
      power: "1"
      toughness: "1"
  players:
    A: {battlefield: [Rum Store], hand: [2 Deck Pup, Free Pup]}
    B: {}
  script:
    - {cast: Deck Pup}
    - resolve: all
    - {cast: Free Pup}
    - resolve: all
    - {cast: Deck Pup}
    - resolve: all
    - expect: [{card: Free Pup, lacks: [haste]}]
    - {attack: [Deck Pup, Deck Pup]}
    - {at: {turn: 2, step: upkeep}}
    - expect: [{player: B, life: 18}, {card: Deck Pup, lacks: [haste]}]

- name: Two mana with a rider bring two counters
  strict: false
  cards:
    - name: Deck Hound
      mana_cost: "{2}"
      type_line: Creature — Dog
      power: "1"
      toughness: "1"
  players:
    A: {battlefield: [Oyster Bed], hand: [Deck Hound]}
    B: {}
  script:
    - {cast: Deck Hound}
    - resolve: all
    - expect: [{card: Deck Hound, power: 3}]

- name: Mana triggers as it is spent, and only on such a spell
  strict: false
  cards:
    - name: Deck Pup
      mana_cost: "{1}"
      type_line: Creature — Dog
      power: "1"
      toughness: "1"
  players:
    A: {battlefield: [2 Wishing Pier], hand: [Deck Pup, Ember Dart]}
    B: {}
  script:
    - {cast: Deck Pup}
    - resolve: all
    - expect: [{player: A, life: 20}]
    - {cast: Ember Dart, targets: [B]}
    - expect: [{zone: stack, count: 2}]
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: The player says whether the mana with a rider is spent
  strict: false
  players:
    A: {battlefield: [Wishing Pier, Mountain], hand: [2 Ember Dart]}
    B: {}
  script:
    - {activate: Wishing Pier}
    - {activate: Mountain}
    - choose: [false]
    - {cast: Ember Dart, targets: [B]}
    - expect: [{zone: stack, count: 1}]
    - {cast: Ember Dart, targets: [B]}
    - expect: [{zone: stack, count: 3}]

- name: Only the next creature spell has convoke
  strict: false
  cards:
    - name: Deck Pup
      mana_cost: "{1}"
      type_line: Creature — Dog
      power: "1"
      toughness: "1"
  players:
    A: {battlefield: [2 Saltflat Ox], hand: [Lend a Shoulder, 2 Deck Pup]}
    B: {}
  script:
    - {cast: Lend a Shoulder}
    - resolve: all
    - {cast: Deck Pup}
    - resolve: all
    - expect: [{zone: battlefield, card: Deck Pup, count: 1}, {player: A, cannot_cast: Deck Pup}]

- name: Only the next instant can't be countered
  strict: false
  cards:
    - name: Veto
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Counter target spell.
  players:
    A: {battlefield: [2 Mountain], hand: [Sealed Orders, 2 Ember Dart]}
    B: {hand: [2 Veto]}
  script:
    - {cast: Sealed Orders}
    - resolve: all
    - {cast: Ember Dart, targets: [B]}
    - {cast: Veto, by: B, targets: [Ember Dart]}
    - resolve: all
    - {cast: Ember Dart, targets: [B]}
    - {cast: Veto, by: B, targets: [Ember Dart]}
    - resolve: all
    - expect: [{player: B, life: 18}]

- name: Only the next sorcery is cast as though it had flash
  strict: false
  players:
    A: {battlefield: [2 Plains], hand: [Slip the Moorings, 2 Three Bells]}
    B: {}
  script:
    - {at: {step: end}}
    - {cast: Slip the Moorings}
    - resolve: all
    - {cast: Three Bells}
    - resolve: all
    - expect: [{player: A, life: 23}, {player: A, cannot_cast: Three Bells}]

- name: Only the next instant is copied
  strict: false
  players:
    A: {battlefield: [2 Mountain], hand: [Cliff Echo, 2 Ember Dart]}
    B: {}
  script:
    - {cast: Cliff Echo}
    - resolve: all
    - {cast: Ember Dart, targets: [B]}
    - choose: [false]
    - resolve: all
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: [{player: B, life: 14}]

- name: A trigger on a cast changes how the creature enters
  players:
    A: {battlefield: [4 Plains, Proper Send-Off], hand: [Saltflat Ox]}
    B: {}
  script:
    - {cast: Saltflat Ox}
    - resolve: all
    - expect: [{card: Saltflat Ox, power: 5}]

- name: A payment prefers mana whose rider applies
  players:
    A: {battlefield: [Mountain, Wishing Pier], hand: [Ember Dart]}
    B: {}
  script:
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: The permanent keeps what the next spell was given
  strict: false
  cards:
    - name: Stir Up
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: The next creature spell you cast this turn has riot.
  players:
    A: {battlefield: [4 Plains], hand: [Stir Up, Saltflat Ox]}
    B: {}
  script:
    - {cast: Stir Up}
    - resolve: all
    - {cast: Saltflat Ox}
    - resolve: all
    - expect: [{card: Saltflat Ox, power: 5}]
    - {at: {turn: 2, step: main1}}
    - expect: [{card: Saltflat Ox, has: [riot]}]

- name: New targets for a copy are one question
  players:
    A: {battlefield: [Mountain], hand: [Cliff Echo, Ember Dart]}
    B: {}
  script:
    - {cast: Cliff Echo}
    - resolve: all
    - {cast: Ember Dart, targets: [B]}
    - choose: [true, A]
    - resolve: all
    - expect: [{player: A, life: 18}, {player: B, life: 18}]

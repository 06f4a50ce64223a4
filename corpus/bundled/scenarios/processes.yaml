# Games for the cards in cards/processes.yaml.

- name: A process repeats for as long as its test holds
  players:
    A: {battlefield: [Forest], hand: [Sound the Shallows], library: [2 Island, Saltflat Ox, 5 Island]}
    B: {}
  script:
    - {cast: Sound the Shallows}
    - resolve: all
    - expect: [{player: A, life: 22}, {zone: library, player: A, count: 5}]

- name: A process repeats as often as its player likes
  players:
    A: {battlefield: [3 Swamp], hand: [One More Cast]}
    B: {}
  script:
    - {cast: One More Cast}
    - choose: [true, true, false]
    - resolve: all
    - expect: [{player: A, life: 17}, {zone: hand, player: A, count: 3}]

- name: A process that never ends is a draw
  strict: false
  cards:
    - name: Idle Wheel
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You gain 1 life. If you control a land, repeat this process.
  players:
    A: {battlefield: [Swamp], hand: [Idle Wheel]}
    B: {}
  script:
    - {cast: Idle Wheel}
    - resolve: all
    - expect: [{winner: draw}]

- name: A process repeats a number of times
  players:
    A: {battlefield: [Plains], hand: [Three Bells]}
    B: {}
  script:
    - {cast: Three Bells}
    - resolve: all
    - expect: [{player: A, life: 23}, {zone: graveyard, player: B, count: 3}]

- name: The players join forces
  players:
    A: {battlefield: [3 Plains], hand: [Pass the Hat]}
    B: {battlefield: [4 Island]}
  script:
    - {cast: Pass the Hat}
    - choose: [{number: 2}]
    - {choose: [{number: 3}], by: B}
    - resolve: all
    - expect: [{player: A, life: 25}, {zone: battlefield, player: B, tapped: true, count: 3}]

- name: Any amount of energy is paid
  players:
    A: {battlefield: [Swamp], hand: [Galvanic Eel Bite], counters: {energy: 2}}
    B: {}
  script:
    - {cast: Galvanic Eel Bite}
    - choose: [{number: 3}]
    - resolve: all
    - expect: [{player: B, life: 17}, {player: A, counters: {energy: 1}}]

- name: Chroma counts hybrid symbols
  players:
    A: {battlefield: [2 Island, Saltflat Ox], hand: [Reef Painter]}
    B: {}
  script:
    - {cast: Reef Painter}
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: Pack tactics counts the attackers as they were declared
  strict: false
  cards:
    - name: Sink
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature gets -4/-4 until end of turn.
  players:
    A: {battlefield: [Dockside Packmate, Saltflat Ox], hand: [Sink]}
    B: {}
  script:
    - {attack: [Dockside Packmate, Saltflat Ox]}
    - {cast: Sink, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{player: A, life: 23}]
    - {at: {turn: 3, step: main1}}
    - {attack: [Dockside Packmate]}
    - resolve: all
    - expect: [{player: A, life: 23}]

- name: An extra vote counts
  players:
    A: {battlefield: [Plains], hand: [Loud Alderman]}
    B: {}
  script:
    - {cast: Loud Alderman}
    - choose: [nets, rope]
    - {choose: [nets], by: B}
    - resolve: all
    - expect: [{player: A, life: 22}, {player: B, life: 19}]

- name: Those who search put their cards in at once, and shuffle once
  strict: false
  cards:
    - name: Greeter
      mana_cost: "{0}"
      type_line: Creature — Elf
      power: "1"
      toughness: "1"
      oracle_text: Whenever another creature enters, you gain 1 life.
    - name: Deck Watcher
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever a player shuffles their library, that player loses 1 life.
  players:
    A: {battlefield: [Forest, Deck Watcher], hand: [Open the Sea Chests], library: [Greeter, 5 Forest]}
    B: {library: [Greeter, 5 Forest]}
    C: {}
  script:
    - {cast: Open the Sea Chests}
    - {choose: [false], by: C}
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 20}, {player: C, life: 20}, {zone: battlefield, card: Greeter, count: 2}]

- name: A process that its player could end is no draw
  strict: false
  cards:
    - name: Idle Wheel
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You gain 1 life. You may repeat this process any number of times.
  players:
    A: {hand: [Idle Wheel]}
    B: {}
  script:
    - {cast: Idle Wheel}
    - resolve: all
    - expect: [{winner: none}]

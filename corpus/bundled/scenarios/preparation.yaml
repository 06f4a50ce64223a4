# Games for the cards in cards/preparation.yaml.

- name: A creature enters prepared, and a copy of its spell is cast once
  strict: false
  players:
    A: {battlefield: [4 Island], hand: [Tidewatch Scholar]}
    B: {}
  script:
    - {cast: Chart the Shoals, illegal: true}
    - {cast: Tidewatch Scholar}
    - resolve: all
    - {cast: Chart the Shoals}
    - resolve: all
    - {cast: Chart the Shoals, illegal: true}
    - expect: [{zone: hand, player: A, count: 1}, {zone: battlefield, player: A, card: Tidewatch Scholar, count: 1}, {zone: graveyard, player: A, count: 0}, {zone: exile, player: A, count: 0}]

- name: It becomes prepared again
  strict: false
  cards:
    - name: Balm
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life.
  players:
    A: {battlefield: [4 Island], hand: [Tidewatch Scholar, Balm]}
    B: {}
  script:
    - {cast: Tidewatch Scholar}
    - resolve: all
    - {cast: Chart the Shoals}
    - resolve: all
    - {cast: Balm}
    - resolve: all
    - {cast: Chart the Shoals}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 2}]

- name: An effect unprepares it
  strict: false
  cards:
    - name: Distract
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes unprepared.
  players:
    A: {battlefield: [4 Island], hand: [Tidewatch Scholar, Distract]}
    B: {}
  script:
    - {cast: Tidewatch Scholar}
    - resolve: all
    - {cast: Distract, targets: [Tidewatch Scholar]}
    - resolve: all
    - {cast: Chart the Shoals, illegal: true}

- name: A copy has the prepare spell too
  strict: false
  cards:
    - name: Mimic
      mana_cost: "{0}"
      type_line: Creature — Shapeshifter
      power: "1"
      toughness: "1"
      oracle_text: You may have this creature enter as a copy of any creature on the battlefield.
  players:
    A: {battlefield: [Island], hand: [Mimic]}
    B: {battlefield: [Tidewatch Scholar]}
  script:
    - {cast: Mimic}
    - resolve: all
    - {cast: Chart the Shoals}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 1}]

- name: A token that is a copy has it too
  strict: false
  cards:
    - name: Twin
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Create a token that's a copy of target creature.
  players:
    A: {battlefield: [Island], hand: [Twin]}
    B: {battlefield: [Tidewatch Scholar]}
  script:
    - {cast: Twin, targets: [Tidewatch Scholar]}
    - resolve: all
    - {cast: Chart the Shoals}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 1}]

- name: A creature without a prepare spell doesn't become prepared
  strict: false
  cards:
    - name: Drill
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Target creature becomes prepared. If it's prepared, you gain 1 life.
  players:
    A: {battlefield: [Saltflat Ox], hand: [Drill]}
    B: {}
  script:
    - {cast: Drill, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: It keeps the spell that it was prepared with, and the spell is known as such
  strict: false
  cards:
    - name: Mask
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a copy of another target creature.
    - name: Proctor
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever you cast a prepared spell, you gain 1 life.
  players:
    A: {battlefield: [Proctor, Saltflat Ox, 3 Island], hand: [Tidewatch Scholar, Mask]}
    B: {}
  script:
    - {cast: Tidewatch Scholar}
    - resolve: all
    - {cast: Mask, targets: [Tidewatch Scholar, Saltflat Ox]}
    - resolve: all
    - {cast: Chart the Shoals}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 1}, {player: A, life: 21}]

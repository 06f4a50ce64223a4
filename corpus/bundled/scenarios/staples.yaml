- name: Only a flier blocks Harbor Gull
  players:
    A: {battlefield: [Harbor Gull]}
    B: {battlefield: [Reedbank Otter, Harbor Gull]}
  script:
    - attack: [Harbor Gull]
    - {block: [{card: Reedbank Otter, attacker: Harbor Gull}], by: B, illegal: true}
    - {block: [{card: Harbor Gull, attacker: Harbor Gull}], by: B}
    - at: {step: main2}
    - expect: {zone: graveyard, card: Harbor Gull, count: 2}

- name: Seawall Sentry can't attack, and blocks a flier
  players:
    A: {battlefield: [Seawall Sentry, Harbor Gull]}
    B: {battlefield: [Seawall Sentry]}
  script:
    - {attack: [Seawall Sentry], illegal: true}
    - attack: [Harbor Gull]
    - {block: [{card: Seawall Sentry, attacker: Harbor Gull}], by: B}
    - at: {step: main2}
    - expect: {player: B, life: 20}

- name: Tin Lantern pays for generic mana
  players:
    A: {battlefield: [Tin Lantern, Forest], hand: [Reedbank Otter]}
  script:
    - cast: Reedbank Otter
    - resolve: all
    - expect:
        - {zone: battlefield, card: Reedbank Otter, count: 1}
        - {card: Tin Lantern, tapped: true}

- name: Ember Dart hits a creature or a player
  players:
    A: {battlefield: [2 Mountain], hand: [2 Ember Dart]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Ember Dart, targets: [Reedbank Otter]}
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect:
        - {zone: graveyard, card: Reedbank Otter, count: 1}
        - {player: B, life: 18}

- name: Drown in Silt needs a target
  players:
    A: {battlefield: [2 Swamp], hand: [Drown in Silt]}
  script:
    - {cast: Drown in Silt, illegal: true}

- name: Ebb Away returns a creature
  players:
    A: {battlefield: [Island], hand: [Ebb Away]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Ebb Away, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {zone: hand, player: B, count: 1}

- name: Study the Tide Tables is cast only at sorcery speed
  players:
    A: {battlefield: [2 Island], hand: [Study the Tide Tables]}
  script:
    - at: {turn: 1, step: upkeep}
    - {cast: Study the Tide Tables, illegal: true}
    - at: {step: main1}
    - cast: Study the Tide Tables
    - resolve: all
    - expect: {zone: hand, player: A, count: 2}

- name: Tidewater Crossing enters tapped
  players:
    A: {hand: [Tidewater Crossing, Harbor Gull]}
  script:
    - play: Tidewater Crossing
    - expect: {card: Tidewater Crossing, tapped: true}
    - {cast: Harbor Gull, illegal: true}
    - at: {turn: 3, step: main1}
    - cast: Harbor Gull
    - resolve: all
    - expect: {zone: battlefield, card: Harbor Gull, count: 1}

- name: Smugglers' Inlet fetches a basic land
  players:
    A: {battlefield: [Smugglers' Inlet], library: [Reedbank Otter, Forest, Island]}
  script:
    - choose: [Island]
    - activate: Smugglers' Inlet
    - resolve: all
    - expect:
        - {zone: battlefield, card: Island, count: 1}
        - {player: A, life: 19}
        - {zone: graveyard, card: Smugglers' Inlet, count: 1}

- name: Fogbound Quay counts the other lands
  players:
    A: {battlefield: [2 Swamp], hand: [Fogbound Quay]}
  script:
    - play: Fogbound Quay
    - expect: {card: Fogbound Quay, tapped: false}

- name: The mana of Shipwright's Yard pays only for artifacts
  players:
    A: {battlefield: [Shipwright's Yard, Forest], hand: [Reedbank Otter, Tin Lantern]}
  script:
    - {cast: Reedbank Otter, illegal: true}
    - cast: Tin Lantern
    - resolve: all
    - expect: {zone: battlefield, card: Tin Lantern, count: 1}

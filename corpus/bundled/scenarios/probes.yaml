- name: One prohibition covers a cost and an edict
  players:
    A: {battlefield: [Debug Mooring, Reedbank Otter, 2 Swamp], hand: [Wreckers' Bargain]}
    B: {battlefield: [3 Swamp], hand: [Toll of the Deep]}
  script:
    - {cast: Wreckers' Bargain, illegal: true}
    - at: {turn: 2, step: main1}
    - {cast: Toll of the Deep, by: B}
    - resolve: all
    - expect:
        - {zone: battlefield, card: Reedbank Otter, count: 1}
        - {player: A, life: 18}

- name: Debug Growth adds ten counters
  players:
    A: {battlefield: [Reedbank Otter], hand: [Debug Growth]}
  script:
    - {cast: Debug Growth, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {card: Reedbank Otter, power: 12, toughness: 12}

- name: Debug Victory ends the game
  players:
    A: {hand: [Debug Victory]}
  script:
    - expect: {winner: none}
    - cast: Debug Victory
    - resolve: all
    - expect: {winner: A}

- name: Two cards are two draws
  players:
    A: {battlefield: [Debug Draw Counter, 2 Island], hand: [Study the Tide Tables]}
  script:
    - cast: Study the Tide Tables
    - resolve: all
    - expect: {player: A, life: 22}

- name: An ability is targeted by its source's name
  players:
    A: {battlefield: [Molting Lobster, Forest]}
    B: {hand: [Debug Stifle]}
  script:
    - activate: Molting Lobster
    - {cast: Debug Stifle, by: B, targets: [{card: Molting Lobster, ability: "{G}"}]}
    - resolve: all
    - expect: {card: Molting Lobster, power: 1, toughness: 1}

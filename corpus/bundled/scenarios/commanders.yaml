- name: A commander costs {2} more each time that it is cast from the command zone
  players:
    A: {commanders: [Ysolde of the Tall Mast], battlefield: [8 Forest]}
    B: {battlefield: [4 Swamp], hand: [2 Drown in Silt]}
  script:
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - choose: [true, true]
    - {cast: Drown in Silt, by: B}
    - resolve: all
    - expect: {zone: command, card: Ysolde of the Tall Mast, count: 1}
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - expect: {zone: battlefield, card: Forest, tapped: true, count: 4}
    - {cast: Drown in Silt, by: B}
    - resolve: all
    - {cast: Ysolde of the Tall Mast, illegal: mana}

- name: Only its owner casts a commander, and only when a creature can be cast
  players:
    A: {commanders: [Ysolde of the Tall Mast], battlefield: [Forest]}
    B: {battlefield: [Forest]}
  script:
    - at: {turn: 2, step: main1}
    - expect:
        - {player: A, cannot_cast: Ysolde of the Tall Mast}
        - {player: B, cannot_cast: Ysolde of the Tall Mast}

- name: A commander that is left in the graveyard is not asked about again
  players:
    A: {commanders: [Ysolde of the Tall Mast], battlefield: [Forest, 2 Swamp], hand: [Drown in Silt]}
  script:
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - choose: [false]
    - cast: Drown in Silt
    - at: {turn: 2, step: end}
    - expect: {zone: graveyard, card: Ysolde of the Tall Mast, count: 1}

- name: A commander that is cast from a hand pays no tax, and is still a commander
  players:
    A: {commanders: [Ysolde of the Tall Mast], battlefield: [2 Forest, Admiral's Pennant, Reedbank Otter]}
    B: {battlefield: [Island], hand: [Ebb Away]}
  script:
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - choose: [false]
    - {cast: Ebb Away, by: B, targets: [Ysolde of the Tall Mast]}
    - resolve: all
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - expect:
        - {card: Ysolde of the Tall Mast, power: 8}
        - {card: Reedbank Otter, power: 2}

- name: A commander may go to the command zone instead of a library
  players:
    A: {commanders: [Ysolde of the Tall Mast], battlefield: [Forest]}
    B: {battlefield: [Island], hand: [Lost at Sea]}
  script:
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - choose: [true]
    - {cast: Lost at Sea, by: B}
    - resolve: all
    - expect:
        - {zone: command, card: Ysolde of the Tall Mast, count: 1}
        - {zone: library, player: A, count: 60}

- name: 21 combat damage from one commander loses the game, across its deaths
  players:
    A: {commanders: [Ysolde of the Tall Mast], battlefield: [3 Forest]}
    B: {life: 40, battlefield: [2 Swamp], hand: [Drown in Silt]}
  script:
    - cast: Ysolde of the Tall Mast
    - attack: [Ysolde of the Tall Mast]
    - at: {turn: 3, step: main1}
    - attack: [Ysolde of the Tall Mast]
    - at: {turn: 5, step: upkeep}
    - choose: [true]
    - {cast: Drown in Silt, by: B}
    - at: {step: main1}
    - cast: Ysolde of the Tall Mast
    - expect: {winner: none}
    - attack: [Ysolde of the Tall Mast]
    - at: {step: main2}
    - expect:
        - {player: B, life: 19}
        - {winner: A}

- name: Two commanders have a tax and damage of their own
  players:
    A:
      commanders: ["Brannock, Harbor Reeve", Ysolde of the Tall Mast]
      battlefield: [Forest, Mountain, Admiral's Pennant]
      hand: [Debug Growth]
    B: {life: 40}
  script:
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - {cast: Debug Growth, targets: [Ysolde of the Tall Mast]}
    - resolve: all
    - cast: Brannock, Harbor Reeve
    - attack: [Ysolde of the Tall Mast]
    - at: {turn: 3, step: main1}
    - attack: ["Brannock, Harbor Reeve"]
    - at: {turn: 5, step: main1}
    - attack: ["Brannock, Harbor Reeve"]
    - at: {step: main2}
    - expect:
        - {player: B, life: 18}
        - {winner: none}

- name: A colour identity counts the symbols of rules text, and not of reminder text
  players:
    A: {commanders: [Ysolde of the Tall Mast], battlefield: [Flagship Berth], hand: [Harbor Gull, Ember Dart]}
    B: {commanders: ["Brannock, Harbor Reeve"], battlefield: [Flagship Berth], hand: [Returning Tide, Ember Dart]}
    C: {battlefield: [Flagship Berth], hand: [Ember Dart]}
  script:
    - expect:
        - {player: A, can_cast: Harbor Gull}
        - {player: A, cannot_cast: Ember Dart}
        - {player: B, can_cast: Ember Dart}
        - {player: B, cannot_cast: Returning Tide}
        - {player: C, cannot_cast: Ember Dart}

- name: Of a merged commander, only its own card goes to the command zone
  players:
    A:
      commanders: [Ysolde of the Tall Mast]
      battlefield: [Forest, 3 Island, Admiral's Pennant]
      hand: [Gullwing Otter, Ebb Away]
  script:
    - cast: Ysolde of the Tall Mast
    - resolve: all
    - choose: [top, true]
    - {cast: Gullwing Otter, with: mutate}
    - resolve: all
    - expect: {card: Gullwing Otter, power: 4}
    - cast: Ebb Away
    - resolve: all
    - expect:
        - {zone: hand, card: Gullwing Otter, count: 1}
        - {zone: command, count: 1}
        - {zone: command, card: Ysolde of the Tall Mast, count: 1}

- name: A commander is taken into the hand
  strict: false
  cards:
    - name: Old Admiral
      mana_cost: "{0}"
      type_line: Legendary Creature — Human
      power: "1"
      toughness: "1"
  players:
    A: {commanders: [Old Admiral], battlefield: [Island], hand: [Signal the Flagship]}
    B: {}
  script:
    - {cast: Signal the Flagship}
    - choose: [false]
    - resolve: all
    - expect: [{zone: hand, card: Old Admiral, count: 1}]

- name: A commander in a hand shares no type
  strict: false
  cards:
    - name: Old Admiral
      mana_cost: "{0}"
      type_line: Legendary Creature — Human
      power: "1"
      toughness: "1"
    - name: Midshipman
      mana_cost: "{0}"
      type_line: Creature — Human
      power: "1"
      toughness: "1"
    - name: Family Flag
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever you cast a creature spell that shares a creature type with your commander, you gain 1 life.
  players:
    A: {commanders: [Old Admiral], battlefield: [Island, Family Flag], hand: [Signal the Flagship, 2 Midshipman]}
    B: {}
  script:
    - {cast: Midshipman}
    - resolve: all
    - {cast: Signal the Flagship}
    - choose: [false]
    - resolve: all
    - {cast: Midshipman}
    - resolve: all
    - expect: [{player: A, life: 21}]

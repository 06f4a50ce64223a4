- name: An opened Attraction is visited as its controller's first main phase begins, if the roll is lit
  players:
    A:
      attractions: [{card: Teacup Whirl, lights: [1, 2, 3, 4, 5, 6]}, {card: Hall of Echoes Ride, lights: []}]
      hand: [Grand Opening Day]
      battlefield: [Mountain]
  script:
    - cast: Grand Opening Day
    - resolve: all
    - at: {turn: 3, step: upkeep}
    - expect: [{player: A, life: 20}, {zone: battlefield, card: Hall of Echoes Ride, count: 1}]
    - at: {turn: 3, step: end}
    - expect: [{player: A, life: 23}, {player: B, life: 20}]

- name: Opening takes the top Attraction, and a card can roll to visit
  players:
    A:
      attractions: [{card: Hall of Echoes Ride, lights: [1, 2, 3, 4, 5, 6]}, Teacup Whirl]
      hand: [Gate Barker, Safety Inspection]
      battlefield: [3 Mountain]
  script:
    - cast: Gate Barker
    - resolve: all
    - activate: Gate Barker
    - resolve: all
    - expect: [{player: B, life: 18}, {card: Gate Barker, power: 2}, {zone: command, card: Teacup Whirl, count: 1}]
    - {cast: Safety Inspection, targets: [Hall of Echoes Ride]}
    - resolve: all
    - expect: {zone: hand, player: A, card: Mountain, count: 1}

- name: A destroyed Attraction goes to the junkyard, from where none is opened
  players:
    A:
      hand: [Safety Inspection, Gate Barker]
      battlefield: [2 Mountain, {card: Teacup Whirl, lights: []}]
  script:
    - {cast: Safety Inspection, targets: [Teacup Whirl]}
    - resolve: all
    - cast: Gate Barker
    - resolve: all
    - expect:
        - {zone: command, card: Teacup Whirl, count: 1}
        - {zone: hand, player: A, count: 0}
        - {card: Gate Barker, power: 1}

- name: A companion is fetched for {3}, when a sorcery could be cast
  players:
    A: {companion: "Pell, Who Travels Light", battlefield: [5 Forest]}
  script:
    - expect: {player: A, cannot_cast: "Pell, Who Travels Light"}
    - at: {turn: 2, step: main1}
    - {activate: "Pell, Who Travels Light", by: A, illegal: not the time}
    - at: {turn: 3, step: main1}
    - activate: Pell, Who Travels Light
    - cast: Pell, Who Travels Light
    - resolve: all
    - expect:
        - {zone: battlefield, card: "Pell, Who Travels Light", count: 1}
        - {zone: battlefield, card: Forest, tapped: true, count: 5}

- name: A commander with companion is not fetched
  players:
    A: {commanders: ["Pell, Who Travels Light"], battlefield: [5 Forest]}
  script:
    - expect: {player: A, cannot_activate: "Pell, Who Travels Light"}

- name: Consult the Almanac sends a card to the bottom
  players:
    A: {battlefield: [Island], hand: [Consult the Almanac], library: [Reedbank Otter, Saltflat Ox, 3 Forest]}
  script:
    - choose: [Reedbank Otter, none]
    - cast: Consult the Almanac
    - resolve: all
    - expect: {zone: hand, card: Saltflat Ox, count: 1}

- name: Spyglass Vigil bins a card and leaves a Clue
  players:
    A: {battlefield: [3 Island], hand: [Spyglass Vigil], library: [Reedbank Otter, Saltflat Ox]}
  script:
    - choose: [Reedbank Otter]
    - cast: Spyglass Vigil
    - resolve: all
    - activate: Clue Token
    - resolve: all
    - expect:
        - {zone: graveyard, card: Reedbank Otter, count: 1}
        - {zone: hand, card: Saltflat Ox, count: 1}

- name: False Beacon buries an opponent's card
  players:
    A: {battlefield: [Island], hand: [False Beacon]}
    B: {library: [Reedbank Otter, Saltflat Ox]}
  script:
    - choose: [Reedbank Otter]
    - cast: False Beacon
    - resolve: all
    - at: {turn: 2, step: main1}
    - expect: {zone: hand, card: Saltflat Ox, count: 1}

- name: Molting Lobster adapts once
  players:
    A: {battlefield: [Molting Lobster, 2 Forest]}
  script:
    - activate: Molting Lobster
    - activate: Molting Lobster
    - resolve: all
    - expect: {card: Molting Lobster, power: 3, toughness: 3}

- name: Kraken Hatchling of Varrow becomes monstrous once
  players:
    A: {battlefield: [Kraken Hatchling of Varrow, 2 Island]}
  script:
    - activate: Kraken Hatchling of Varrow
    - activate: Kraken Hatchling of Varrow
    - resolve: all
    - expect:
        - {card: Kraken Hatchling of Varrow, power: 5, toughness: 5}
        - {zone: hand, player: A, count: 1}

- name: Muster the Drowned makes one Army and feeds it
  players:
    A: {battlefield: [2 Swamp], hand: [2 Muster the Drowned]}
  script:
    - cast: Muster the Drowned
    - resolve: all
    - cast: Muster the Drowned
    - resolve: all
    - expect: {card: Zombie Army Token, power: 4, toughness: 4}

- name: Shore Up the Weakest finds the least toughness
  players:
    A: {battlefield: [Plains, Reedbank Otter, Saltflat Ox], hand: [Shore Up the Weakest]}
  script:
    - cast: Shore Up the Weakest
    - resolve: all
    - expect: {card: Reedbank Otter, power: 4, toughness: 4}

- name: All Hands supports two creatures
  players:
    A: {battlefield: [2 Plains, Reedbank Otter, Harbor Gull], hand: [All Hands]}
  script:
    - {cast: All Hands, targets: [Reedbank Otter, Harbor Gull]}
    - resolve: all
    - expect:
        - {card: Reedbank Otter, power: 3, toughness: 3}
        - {card: Harbor Gull, power: 2, toughness: 2}

- name: Dockside Fence grows for a nonland card
  players:
    A: {battlefield: [2 Island], hand: [Dockside Fence, Reedbank Otter]}
  script:
    - choose: [Reedbank Otter]
    - cast: Dockside Fence
    - resolve: all
    - expect: {card: Dockside Fence, power: 2, toughness: 2}

- name: Estuary Scout grows when it finds no land
  players:
    A: {battlefield: [2 Forest], hand: [Estuary Scout], library: [Saltflat Ox, Forest]}
  script:
    - choose: [true]
    - cast: Estuary Scout
    - resolve: all
    - expect:
        - {card: Estuary Scout, power: 2, toughness: 2}
        - {zone: graveyard, card: Saltflat Ox, count: 1}

- name: Keeper of the Drowned Bell endures as a Spirit
  players:
    A: {battlefield: [2 Plains], hand: [Keeper of the Drowned Bell]}
  script:
    - choose: [false]
    - cast: Keeper of the Drowned Bell
    - resolve: all
    - expect: {card: Spirit Token, power: 2, toughness: 2}

- name: Quarantine Flag holds until its caster's next turn
  players:
    A: {battlefield: [Plains], hand: [Quarantine Flag]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Quarantine Flag, targets: [Saltflat Ox]}
    - resolve: all
    - at: {turn: 2, step: main1}
    - {attack: [Saltflat Ox], by: B, illegal: true}
    - at: {turn: 4, step: main1}
    - {attack: [Saltflat Ox], by: B}
    - at: {step: main2}
    - expect: {player: A, life: 16}

- name: Insult the Figurehead forces an attack on someone else
  players:
    A: {battlefield: [Mountain], hand: [Insult the Figurehead]}
    B: {battlefield: [Saltflat Ox]}
    C: {battlefield: [Forest]}
  script:
    - {cast: Insult the Figurehead, targets: [Saltflat Ox]}
    - resolve: all
    - at: {turn: 2, step: main2}
    - expect:
        - {player: C, life: 16}
        - {player: A, life: 20}

- name: A suspect has menace and can't block
  players:
    A: {battlefield: [Swamp, Reedbank Otter], hand: [Point the Finger]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Point the Finger, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {card: Saltflat Ox, has: [menace]}
    - attack: [Reedbank Otter]
    - {block: [{card: Saltflat Ox, attacker: Reedbank Otter}], by: B, illegal: true}

- name: Chart the Sunken City puts the card into a hand if it isn't cast
  players:
    A: {battlefield: [3 Mountain], hand: [Chart the Sunken City], library: [Saltflat Ox, Reedbank Otter, 3 Forest]}
  script:
    - choose: [false]
    - cast: Chart the Sunken City
    - resolve: all
    - expect: {zone: hand, card: Reedbank Otter, count: 1}

- name: The land of Heave the Seabed comes back
  players:
    A: {battlefield: [Forest, Mountain], hand: [Heave the Seabed, Ember Dart]}
  script:
    - {cast: Heave the Seabed, targets: [Forest]}
    - resolve: all
    - expect: {card: Forest, power: 2, toughness: 2}
    - {cast: Ember Dart, targets: [Forest]}
    - resolve: all
    - expect: {card: Forest, tapped: true, lacks: [creature]}

- name: What Lift on the Gale exiles is cast for two
  players:
    A: {battlefield: [Plains, 2 Forest, Saltflat Ox], hand: [Lift on the Gale]}
  script:
    - {cast: Lift on the Gale, targets: [Saltflat Ox]}
    - resolve: all
    - cast: Saltflat Ox
    - resolve: all
    - expect: {zone: battlefield, card: Saltflat Ox, count: 1}

- name: Tireless Rower stays tapped for a turn
  players:
    A: {battlefield: [Tireless Rower]}
  script:
    - activate: Tireless Rower
    - resolve: all
    - at: {turn: 3, step: main1}
    - expect: {card: Tireless Rower, tapped: true}
    - at: {turn: 5, step: main1}
    - expect: {card: Tireless Rower, tapped: false}

- name: Sprinting Lookout is exerted as it attacks
  players:
    A: {battlefield: [Sprinting Lookout]}
  script:
    - choose: [true]
    - attack: [Sprinting Lookout]
    - at: {turn: 3, step: main1}
    - expect:
        - {player: B, life: 16}
        - {card: Sprinting Lookout, tapped: true}

- name: Tideline Forager forages in the graveyard
  players:
    A: {battlefield: [Tideline Forager], graveyard: [3 Forest]}
  script:
    - activate: Tideline Forager
    - resolve: all
    - expect:
        - {zone: exile, player: A, count: 3}
        - {zone: hand, player: A, count: 1}

- name: Coroner of the Quay needs enough evidence
  players:
    A: {battlefield: [Coroner of the Quay], graveyard: [Saltflat Ox, Reedbank Otter]}
  script:
    - choose: [Saltflat Ox, none]
    - activate: Coroner of the Quay
    - resolve: all
    - {activate: Coroner of the Quay, illegal: true}

- name: Rot-Pact Hag pays with a counter
  players:
    A: {battlefield: [Rot-Pact Hag]}
  script:
    - activate: Rot-Pact Hag
    - resolve: all
    - expect:
        - {card: Rot-Pact Hag, power: 2, toughness: 2}
        - {player: A, life: 22}

- name: Tribute to the Otter King beholds a card in hand
  players:
    A: {battlefield: [Forest], hand: [Tribute to the Otter King, Reedbank Otter]}
  script:
    - cast: Tribute to the Otter King
    - resolve: all
    - expect:
        - {player: A, life: 24}
        - {zone: hand, card: Reedbank Otter, count: 1}

- name: The Incubator of Clutch of Black Pearls hatches
  players:
    A: {battlefield: [4 Swamp], hand: [Clutch of Black Pearls]}
  script:
    - cast: Clutch of Black Pearls
    - resolve: all
    - activate: Incubator Token
    - resolve: all
    - expect: {card: Phyrexian Token, power: 3, toughness: 3}

- name: Night School on the Pier trades a card
  players:
    A: {battlefield: [Island], hand: [Night School on the Pier, Reedbank Otter]}
  script:
    - choose: [true]
    - cast: Night School on the Pier
    - resolve: all
    - expect:
        - {zone: graveyard, card: Reedbank Otter, count: 1}
        - {zone: hand, card: Mountain, count: 1}

- name: What Shape in the Fog manifests turns up for its mana cost
  players:
    A: {battlefield: [2 Plains, 2 Forest], hand: [Shape in the Fog], library: [Reedbank Otter, 3 Forest]}
  script:
    - cast: Shape in the Fog
    - resolve: all
    - expect: {zone: battlefield, card: Reedbank Otter, count: 0}
    - activate: Reedbank Otter
    - expect: {zone: battlefield, card: Reedbank Otter, count: 1}

- name: Dread in the Hold keeps one card of two
  players:
    A: {battlefield: [2 Forest], hand: [Dread in the Hold], library: [Reedbank Otter, Saltflat Ox, Forest]}
  script:
    - choose: [Saltflat Ox]
    - cast: Dread in the Hold
    - resolve: all
    - expect:
        - {zone: graveyard, card: Reedbank Otter, count: 1}
        - {zone: battlefield, player: A, count: 3}

- name: Oilskin Disguise makes a face-down creature
  players:
    A: {battlefield: [2 Island], hand: [Oilskin Disguise]}
  script:
    - cast: Oilskin Disguise
    - resolve: all
    - expect: {zone: battlefield, player: A, count: 3}

- name: Teeming Shallows populates
  players:
    A: {battlefield: [2 Forest], hand: [Teeming Shallows]}
  script:
    - cast: Teeming Shallows
    - resolve: all
    - expect: {zone: battlefield, card: Fish Token, count: 2}

- name: Spreading Bloom adds to what is there
  players:
    A: {battlefield: [Forest, {card: Reedbank Otter, counters: {"+1/+1": 1}}], hand: [Spreading Bloom]}
  script:
    - choose: [Reedbank Otter]
    - cast: Spreading Bloom
    - resolve: all
    - expect: {card: Reedbank Otter, power: 4, toughness: 4}

- name: Turn Back the Tide Clock adds a time counter
  players:
    A: {battlefield: [Island, Melting Floe], hand: [Turn Back the Tide Clock]}
  script:
    - choose: [Melting Floe, {mode: 1}]
    - cast: Turn Back the Tide Clock
    - resolve: all
    - expect: {card: Melting Floe, counters: {time: 2}}

- name: The higher card wins a clash
  players:
    A: {battlefield: [Mountain], hand: [Race for the Mooring], library: [Saltflat Ox, Forest]}
    B: {library: [Reedbank Otter, Forest]}
  script:
    - choose: [true]
    - {choose: [false], by: B}
    - cast: Race for the Mooring
    - resolve: all
    - expect: {player: A, life: 23}
    - at: {turn: 3, step: main1}
    - expect: {zone: hand, card: Forest, count: 1}

- name: The Tide Stone works once it is harnessed
  players:
    A: {battlefield: [The Tide Stone]}
  script:
    - activate: The Tide Stone
    - resolve: all
    - expect: {player: A, life: 20}
    - at: {turn: 3, step: main1}
    - expect: {player: A, life: 22}

- name: The Ring-bearer gains from each temptation
  players:
    A: {battlefield: [2 Swamp, Reedbank Otter], hand: [2 Glint in the Shallows]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - cast: Glint in the Shallows
    - resolve: all
    - expect: {card: Reedbank Otter, has: [legendary]}
    - cast: Glint in the Shallows
    - resolve: all
    - attack: [Reedbank Otter]
    - resolve: all
    - expect: {zone: graveyard, card: Mountain, count: 1}
    - {block: [{card: Saltflat Ox, attacker: Reedbank Otter}], by: B, illegal: true}

- name: Lantern Delver walks a dungeon to its end, and starts another
  players:
    A: {battlefield: [Lantern Delver]}
  script:
    - choose: [Lost Mine of Phandelver, none, Mine Tunnels, Dark Pool]
    - activate: Lantern Delver
    - resolve: all
    - activate: Lantern Delver
    - resolve: all
    - activate: Lantern Delver
    - resolve: all
    - expect:
        - {zone: battlefield, card: Treasure Token, count: 1}
        - {player: B, life: 19}
    - activate: Lantern Delver
    - resolve: top
    - expect: {card: Lantern Delver, power: 1}
    - resolve: all
    - expect:
        - {zone: hand, player: A, count: 1}
        - {player: A, life: 26}
        - {card: Lantern Delver, power: 3}
    - choose: [Tomb of Annihilation]
    - activate: Lantern Delver
    - resolve: all
    - expect: {player: B, life: 18}

- name: The initiative leads on each upkeep, and goes to whoever deals combat damage
  players:
    A: {battlefield: [Plains], hand: [Seize the Lantern], library: [10 Forest]}
    B: {battlefield: [Drillyard Ox], library: [10 Island]}
  script:
    - choose: [Forest]
    - cast: Seize the Lantern
    - resolve: all
    - expect: {zone: hand, player: A, card: Forest, count: 1}
    - at: {turn: 2, step: main1}
    - {choose: [Island], by: B}
    - {attack: [Drillyard Ox], by: B}
    - at: {step: main2}
    - expect: {zone: hand, player: B, card: Island, count: 2}
    - {choose: [Forge], by: B}
    - at: {turn: 4, step: main1}
    - expect:
        - {card: Drillyard Ox, counters: {"+1/+1": 2}}
        - {zone: hand, player: A, count: 2}

- name: A tied vote goes to the word that wins ties
  players:
    A: {battlefield: [Plains], hand: [Parish Meeting]}
  script:
    - choose: [feast]
    - {choose: [levy], by: B}
    - cast: Parish Meeting
    - resolve: all
    - expect:
        - {player: A, life: 20}
        - {zone: battlefield, card: Treasure Token, count: 1}
        - {zone: hand, player: A, count: 1}

- name: Only what got the most votes is destroyed
  players:
    A: {battlefield: [Plains, Lantern Delver], hand: [Show of Hands]}
    B: {battlefield: [Drillyard Ox]}
    C: {}
  script:
    - choose: [Drillyard Ox]
    - {choose: [Lantern Delver], by: B}
    - {choose: [Drillyard Ox], by: C}
    - cast: Show of Hands
    - resolve: all
    - expect:
        - {zone: graveyard, card: Drillyard Ox, count: 1}
        - {zone: battlefield, card: Lantern Delver, count: 1}

- name: A creature haunts the one that it targets, and no other
  players:
    A: {battlefield: [Grudging Sexton, Drillyard Ox, 2 Plains], hand: [2 Show of Hands]}
    B: {battlefield: [Lantern Delver]}
  script:
    - choose: [Lantern Delver]
    - activate: Grudging Sexton
    - resolve: all
    - expect: {zone: exile, card: Grudging Sexton, count: 1}
    - choose: [Drillyard Ox]
    - {choose: [Drillyard Ox], by: B}
    - cast: Show of Hands
    - resolve: all
    - expect: {player: A, life: 20}
    - cast: Show of Hands
    - resolve: all
    - expect: {player: A, life: 23}

- name: A spell haunts as it resolves
  players:
    A: {battlefield: [Swamp, Plains], hand: [Lingering Knell, Show of Hands]}
    B: {battlefield: [Drillyard Ox]}
  script:
    - cast: Lingering Knell
    - resolve: all
    - cast: Show of Hands
    - resolve: all
    - expect: {player: B, life: 15}

- name: A paradigm comes back once each turn, however many were cast
  players:
    A: {battlefield: [2 Island], hand: [2 Standing Lecture]}
  script:
    - cast: Standing Lecture
    - resolve: all
    - cast: Standing Lecture
    - resolve: all
    - expect: {zone: exile, card: Standing Lecture, count: 2}
    - choose: [true, true]
    - at: {turn: 5, step: main2}
    - expect:
        - {player: A, life: 28}
        - {zone: exile, card: Standing Lecture, count: 2}

- name: Tally Beetle sees each counter, doubles them and sheds them
  players:
    A: {battlefield: [Tally Beetle, Forest]}
  script:
    - {activate: Tally Beetle, ability: "{0}"}
    - resolve: all
    - expect: {player: A, life: 22}
    - {activate: Tally Beetle, ability: "{G}"}
    - resolve: all
    - expect: [{player: A, life: 24}, {card: Tally Beetle, power: 5}]
    - at: {step: end}
    - resolve: all
    - expect: [{card: Tally Beetle, power: 1}, {zone: hand, player: A, count: 1}]

- name: Fickle Spring makes either of its colours
  players:
    A: {battlefield: [Fickle Spring], hand: [Level the Scales, Tally Beetle, Drillyard Ox]}
  script:
    - choose: [blue]
    - expect:
        - {player: A, can_cast: Tally Beetle}
        - {player: A, cannot_cast: Drillyard Ox}
    - cast: Level the Scales
    - resolve: all
    - expect: {zone: hand, player: A, count: 3}

- name: Two targets fight each other, and a dead one is gleaned
  players:
    A: {battlefield: [Mountain, Swamp, Lantern Delver], hand: [Pit Rivals, Late Gleaner], graveyard: [Tally Beetle]}
    B: {battlefield: [Drillyard Ox]}
  script:
    - cast: Pit Rivals
    - resolve: all
    - expect: {card: Drillyard Ox, damage: 1}
    - cast: Late Gleaner
    - resolve: all
    - expect:
        - {zone: hand, card: Lantern Delver, count: 1}
        - {zone: graveyard, card: Tally Beetle, count: 1}

- name: The same is true for each keyword apart
  players:
    A: {battlefield: [Mimic Sergeant, Drillyard Ox]}
  script:
    - activate: Mimic Sergeant
    - resolve: all
    - expect: {card: Mimic Sergeant, has: [vigilance], lacks: [flying, trample]}

- name: Far Reader makes only spells from elsewhere cheaper
  players:
    A: {battlefield: [Far Reader, Plains], hand: [Lantern Delver], graveyard: [Lantern Delver]}
  script:
    - cast: Lantern Delver
    - resolve: all
    - expect:
        - {zone: hand, card: Lantern Delver, count: 1}
        - {card: Lantern Delver, counters: {finality: 1}}

- name: An ability that asks whether its card is suspended works in exile, and a sweeper spares its own tokens
  players:
    A: {hand: [Slow Avalanche, Clear the Square], battlefield: [Mountain, Plains, Reedbank Otter]}
  script:
    - activate: Slow Avalanche
    - cast: Clear the Square
    - resolve: all
    - expect:
        - {zone: battlefield, card: Citizen Token, count: 2}
        - {zone: graveyard, card: Reedbank Otter, count: 1}
    - at: {turn: 7, step: upkeep}
    - choose: [true]
    - resolve: all
    - expect: {zone: battlefield, card: Slow Avalanche, count: 1}

- name: A duration that was interrupted while its ability was on the stack never begins
  players:
    A: {battlefield: [Mooring Post, Ysolde of the Tall Mast]}
  script:
    - {activate: Mooring Post, ability: "{T}", targets: [Ysolde of the Tall Mast]}
    - {activate: Mooring Post, ability: "{0}"}
    - resolve: top
    - {activate: Mooring Post, ability: "{T}", targets: [Ysolde of the Tall Mast]}
    - resolve: all
    - expect: {card: Ysolde of the Tall Mast, toughness: 10}

- name: An Aura that returns attached to a creature of your choice has only its legal hosts to choose from
  players:
    A: {battlefield: [Plains, Reedbank Otter, Ysolde of the Tall Mast], hand: [Rehang the Banner], graveyard: [Elder's Sash]}
  script:
    - {cast: Rehang the Banner, targets: [Elder's Sash]}
    - resolve: all
    - expect: {card: Ysolde of the Tall Mast, toughness: 8}

- name: A dashed creature goes home even if it entered with no abilities
  players:
    A: {battlefield: [Mountain, Plain Truth], hand: [Skiff Raider]}
  script:
    - {cast: Skiff Raider, with: dash}
    - resolve: all
    - at: {turn: 2, step: upkeep}
    - expect: {zone: hand, card: Skiff Raider, count: 1}

- name: An effect on spells and permanents reaches a spell as it is cast
  players:
    A: {battlefield: [Wash of Dawn], hand: [Ballast Golem]}
  script:
    - cast: Ballast Golem
    - resolve: all
    - expect: {zone: battlefield, card: Ballast Golem, count: 1}

- name: What is a creature by the counters that it enters with can enter attacking
  players:
    A: {battlefield: [Swamp, Ballast Golem], hand: ["Sable, Knife in the Fog"]}
  script:
    - attack: [Ballast Golem]
    - at: {step: blockers}
    - activate: Sable, Knife in the Fog
    - resolve: all
    - at: {step: main2}
    - expect: {player: B, life: 15}

- name: A source that was sacrificed for its ability can still be chosen
  players:
    A: {battlefield: [Fuse Beetle]}
    B: {battlefield: [Plains], hand: [Read the Wind]}
  script:
    - activate: Fuse Beetle
    - {cast: Read the Wind, by: B}
    - resolve: all
    - expect: {player: B, life: 20}

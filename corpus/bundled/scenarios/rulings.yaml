- name: A doubler of death triggers doubles those of its own death
  players:
    A: {battlefield: [Bellringer of the Drowned, 2 Swamp], hand: [Drown in Silt]}
  script:
    - {cast: Drown in Silt, targets: [Bellringer of the Drowned]}
    - resolve: all
    - expect: {player: A, life: 26}

- name: A stopper of death triggers stops those of its own death
  players:
    A: {battlefield: [Muffled Sexton, 2 Swamp], hand: [Drown in Silt]}
  script:
    - {cast: Drown in Silt, targets: [Muffled Sexton]}
    - resolve: all
    - expect: [{zone: graveyard, card: Muffled Sexton}, {player: A, life: 20}]

- name: X is chosen anew when the cycling cost had none
  players:
    A: {battlefield: [4 Plains], hand: [Spare Rations]}
  script:
    - choose: [true, {x: 3}]
    - {activate: Spare Rations}
    - resolve: all
    - expect: {player: A, life: 23}

- name: A creature that can't crew leaves that to another
  players:
    A: {battlefield: [Coastal Cutter, Saltflat Ox, Plains, 2 Forest], hand: [Shore Leave Denied, Reedbank Otter]}
  script:
    - {cast: Shore Leave Denied, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {player: A, cannot_activate: Coastal Cutter}
    - {cast: Reedbank Otter}
    - resolve: all
    - {activate: Coastal Cutter}
    - resolve: all
    - expect: [{card: Reedbank Otter, tapped: true}, {card: Saltflat Ox, tapped: false}]

- name: A player who can't cycle can't typecycle either
  players:
    A: {battlefield: [Plains], hand: [Spare Rations, Homing Tern]}
    B: {battlefield: [Rusted Capstan, Plains], hand: [Homing Tern]}
  script:
    - {activate: Spare Rations, illegal: Rusted Capstan}
    - expect: [{player: A, cannot_activate: Homing Tern}, {player: B, can_activate: Homing Tern}]

- name: A permission reads the counters on the card
  players:
    A: {battlefield: [Bonded Warehouse, 2 Forest, 2 Swamp], graveyard: [Reedbank Otter], exile: [Bog Shambler]}
  script:
    - {activate: Bonded Warehouse, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {player: A, cannot_cast: Bog Shambler}
    - {cast: Reedbank Otter}
    - resolve: all
    - expect: {zone: battlefield, card: Reedbank Otter, count: 1}

- name: A creature spell has flash only while its condition holds
  players:
    A: {battlefield: [Forest, Swamp], hand: [Mudbank Lurker]}
    B: {battlefield: [Forest], hand: [Mudbank Lurker]}
  script:
    - at: {step: end}
    - expect: {player: B, cannot_cast: Mudbank Lurker}
    - {cast: Mudbank Lurker}
    - resolve: all
    - expect: {zone: battlefield, player: A, card: Mudbank Lurker, count: 1}

- name: The Auras that were attached to a creature are counted after they have gone
  players:
    A: {battlefield: [Keeper of Keepsakes, 2 Plains, 2 Swamp], hand: [2 Shore Leave Denied, Drown in Silt]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Shore Leave Denied, targets: [Saltflat Ox]}
    - resolve: all
    - {cast: Shore Leave Denied, targets: [Saltflat Ox]}
    - resolve: all
    - {cast: Drown in Silt, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {player: A, life: 24}

- name: The Auras that were attached to a creature are found in the graveyard
  players:
    A:
      battlefield: [Heir to the Charms, Plains, 2 Swamp]
      hand: [Shore Leave Denied, Drown in Silt]
      graveyard: [Siren's Claim]
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Shore Leave Denied, targets: [Saltflat Ox]}
    - resolve: all
    - {cast: Drown in Silt, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{zone: hand, player: A, card: Shore Leave Denied}, {zone: graveyard, card: Siren's Claim}]

- name: Two permanents return each to its own owner
  players:
    A: {battlefield: [Tin Lantern, Plains], hand: [Customs Inspection]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Customs Inspection, targets: [Tin Lantern, Saltflat Ox]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Tin Lantern}, {zone: battlefield, player: B, card: Saltflat Ox}]

- name: A player with nothing to give up is not asked
  players:
    A: {battlefield: [Swamp], hand: [Harbor Dues]}
    B: {}
    C: {hand: [Saltflat Ox]}
  script:
    - {by: C, choose: [true]}
    - {cast: Harbor Dues}
    - resolve: all
    - expect: [{player: B, life: 16}, {player: C, life: 20}, {zone: graveyard, player: C, card: Saltflat Ox}]

- name: A mill that is made larger is still that mill
  players:
    A: {battlefield: [Scouring Current, Island], hand: [Pan the Shallows]}
  script:
    - {cast: Pan the Shallows}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Mountain, count: 3}, {player: A, life: 23}]

- name: An ability is of a card in a graveyard though its cost exiles the card
  players:
    A: {battlefield: [Wreck Registrar, Fuse Imp, Plains], graveyard: [Salt-Cured Priest]}
  script:
    - {activate: Salt-Cured Priest}
    - resolve: all
    - expect: {player: A, life: 22}
    - {activate: Fuse Imp, ability: Sacrifice}
    - resolve: all
    - expect: {player: A, life: 22}

- name: A permanent that is put into exile is judged as it was
  players:
    A: {battlefield: [Marooned Captain, Tin Lantern, Pawnbroker's Chest, Plains], hand: [Customs Inspection], graveyard: [Marooned Captain]}
  script:
    - {activate: Pawnbroker's Chest, targets: [Marooned Captain]}
    - resolve: all
    - expect: {player: A, life: 20}
    - {cast: Customs Inspection, targets: [Tin Lantern, Marooned Captain]}
    - resolve: all
    - expect: {player: A, life: 24}

- name: Creatures and creature cards are put into exile from where they were
  players:
    A:
      battlefield: [Roll of the Missing, Saltflat Ox, Bonded Warehouse, Plains]
      hand: [Customs Inspection]
      graveyard: [Reedbank Otter]
  script:
    - {activate: Bonded Warehouse, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {player: A, life: 21}
    - {cast: Customs Inspection, targets: [Bonded Warehouse, Saltflat Ox]}
    - resolve: all
    - expect: {player: A, life: 22}

- name: Casting a card that was exiled with a permanent is playing it
  players:
    A: {battlefield: [Pawnbroker's Chest, 4 Forest], graveyard: [Reedbank Otter], hand: [Mudbank Lurker]}
  script:
    - {activate: Pawnbroker's Chest, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Mudbank Lurker}
    - resolve: all
    - expect: {player: A, life: 20}
    - {cast: Reedbank Otter}
    - resolve: all
    - expect: {player: A, life: 22}

- name: So is playing it as a land
  players:
    A: {battlefield: [Pawnbroker's Chest], graveyard: [Forest]}
  script:
    - {activate: Pawnbroker's Chest, targets: [Forest]}
    - resolve: all
    - {play: Forest}
    - resolve: all
    - expect: {player: A, life: 22}

- name: A countered spell is copied as it last was
  players:
    A: {battlefield: [Island], hand: [Cliffside Echo]}
    B: {battlefield: [Mountain], hand: [Ember Dart]}
  script:
    - {by: B, cast: Ember Dart, targets: [A]}
    - choose: [true, true, B]
    - {cast: Cliffside Echo, targets: [Ember Dart]}
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 18}]

- name: A spell that shuffles a card in causes that shuffle
  players:
    A: {battlefield: [Purser's Tally, Island], hand: [Lost Overboard]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Lost Overboard, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {player: A, life: 21}

- name: A creature that is sacrificed for its ability is no longer equipped
  players:
    A: {battlefield: [Bosun's Whistle, Fuse Imp]}
  script:
    - {activate: Bosun's Whistle, targets: [Fuse Imp]}
    - resolve: all
    - {activate: Fuse Imp, ability: "{T}"}
    - resolve: all
    - expect: {player: A, life: 22}
    - {activate: Fuse Imp, ability: Sacrifice}
    - resolve: all
    - expect: [{player: A, life: 22}, {player: B, life: 17}]

- name: An effect that lets a card be cast sees it cast
  players:
    A: {battlefield: [Bilge Medium, Mountain], graveyard: [Fuse Imp]}
  script:
    - {activate: Bilge Medium, targets: [Fuse Imp]}
    - resolve: all
    - {cast: Fuse Imp}
    - resolve: all
    - {activate: Bilge Medium, ability: Sacrifice}
    - resolve: all
    - expect: {player: B, life: 18}

- name: The damage of one sentence is one gain of life
  players:
    A: {battlefield: [Leech-Gunner, Ship's Log]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {activate: Leech-Gunner, targets: [Saltflat Ox, B]}
    - resolve: all
    - expect:
        - {player: A, life: 24}
        - {player: B, life: 18}
        - {card: Saltflat Ox, damage: 2}
        - {card: Ship's Log, counters: {charge: 1}}

- name: The tokens of one sentence enter at once, and those of two do not
  players:
    A: {battlefield: [Ship's Log, 4 Forest], hand: [Provision the Fleet, Two Deliveries]}
  script:
    - {cast: Provision the Fleet}
    - resolve: all
    - expect: {card: Ship's Log, counters: {page: 1}}
    - {cast: Two Deliveries}
    - resolve: all
    - expect: {card: Ship's Log, counters: {page: 3}}

- name: Conspire that one object grants twice copies once for one payment
  players:
    A: {battlefield: [Whispering Gallery, Mountain, 2 Sleepy Stoker], hand: [Ember Dart]}
  script:
    - choose: [true, false]
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: {player: B, life: 16}

- name: A permanent that becomes a copy of a Room has doors of its own
  players:
    A: {battlefield: [Stage Flat, 2 Island, 2 Mountain, Reedbank Otter], hand: [Chart Room]}
  script:
    - cast: Chart Room
    - resolve: all
    - {activate: Stage Flat, targets: [Chart Room]}
    - resolve: all
    - expect: {zone: hand, player: A, count: 1}
    - {activate: Stage Flat, ability: Unlock Chart Room}
    - resolve: all
    - expect: {zone: hand, player: A, count: 2}
    - at: {turn: 2, step: main1}
    - expect: {card: Stage Flat, has: [artifact], lacks: [enchantment]}

- name: A token is there before the one that is attached to it
  players:
    A: {battlefield: [Forest], hand: [Press-Ganged Brute]}
  script:
    - {cast: Press-Ganged Brute}
    - resolve: all
    - expect: {card: Soldier Token, power: 2, has: [trample]}

- name: Several tokens for each player enter at once
  players:
    A: {battlefield: [Ship's Log, Forest], hand: [Rations for All]}
    B: {}
    C: {}
  script:
    - {cast: Rations for All}
    - resolve: all
    - expect: [{zone: battlefield, token: true, count: 4}, {card: Ship's Log, counters: {page: 1}}]

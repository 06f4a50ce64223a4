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
    - choose: [true, B]
    - {cast: Cliffside Echo, targets: [Ember Dart]}
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 18}]

- name: A spell that shuffles a card in causes that shuffle
  players:
    A: {battlefield: [Purser's Tally, Island, Saltflat Ox], hand: [Lost Overboard]}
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

- name: A later part of a cost takes the card that an earlier part chose
  players:
    A: {battlefield: [Plains], hand: [Reedbank Paragon, Reedbank Lookout, Double Pox, Double Pox]}
    B: {battlefield: [Reedbank Lookout]}
  script:
    - {cast: Reedbank Paragon}
    - resolve: all
    - expect: [{zone: exile, player: A, card: Reedbank Lookout, count: 1}, {zone: battlefield, player: B, count: 1}]
    - {cast: Double Pox, targets: [Reedbank Paragon]}
    - {cast: Double Pox, targets: [Reedbank Paragon]}
    - resolve: all
    - expect: {zone: hand, player: A, card: Reedbank Lookout, count: 1}

- name: A Ring-bearer that changes controller is one no longer
  players:
    A: {battlefield: [Reedbank Lookout], hand: [Gilded Whisper]}
    B: {hand: [Borrowed Oath]}
  script:
    - {cast: Gilded Whisper}
    - resolve: all
    - expect: {card: Reedbank Lookout, has: [legendary]}
    - {cast: Borrowed Oath, by: B, targets: [Reedbank Lookout]}
    - at: {turn: 2, step: main1}
    - expect: {card: Reedbank Lookout, player: A, lacks: [legendary]}

- name: An attacked planeswalker that changes controller leaves combat, and its attackers can still be blocked
  players:
    A: {battlefield: [Reedbank Lookout, Thornhide Elder], hand: [Borrowed Oath]}
    B: {battlefield: [Ferrywarden Ilsa, Reedbank Paragon]}
  script:
    - attack: [{card: Reedbank Lookout, defender: Ferrywarden Ilsa}, {card: Thornhide Elder, defender: Ferrywarden Ilsa}]
    - {cast: Borrowed Oath, targets: [Ferrywarden Ilsa]}
    - resolve: all
    - {block: [{card: Reedbank Paragon, attacker: Reedbank Lookout}], by: B}
    - at: {step: main2}
    - expect: [{card: Ferrywarden Ilsa, counters: {loyalty: 5}}, {player: B, life: 20}, {card: Reedbank Paragon, damage: 2}]

- name: A kicked spell that would be exiled instead of going to a graveyard can go to a hand
  players:
    A: {battlefield: [Mountain], hand: [Second Reading], graveyard: [Stoked Tonic]}
    B: {hand: [Sent Back Unread]}
  script:
    - choose: [true, true]
    - {cast: Second Reading, targets: [Stoked Tonic]}
    - resolve: top
    - {cast: Sent Back Unread, by: B, targets: [Stoked Tonic]}
    - resolve: all
    - expect: [{zone: hand, player: A, card: Stoked Tonic, count: 1}, {card: Mountain, tapped: true}]

- name: All the cards that an effect returns enter as what it says they are
  players:
    A: {battlefield: [Gatehouse Tally], hand: [Scrapyard Muster], graveyard: [Stage Flat]}
  script:
    - {cast: Scrapyard Muster}
    - resolve: all
    - expect: [{player: A, life: 21}, {card: Stage Flat, power: 3}]

- name: Several targets enter as what the effect says they are
  strict: false
  players:
    A: {battlefield: [Gatehouse Tally], hand: [Odd Pair of Relics], graveyard: [Stage Flat, Forest]}
  script:
    - {cast: Odd Pair of Relics, targets: [Stage Flat, Forest]}
    - resolve: all
    - expect: [{player: A, life: 22}, {card: Forest, power: 2}]

- name: Counters of several kinds are put on at once
  players:
    A: {battlefield: [Gatehouse Tally, Reedbank Lookout], hand: [Twofold Blessing]}
  script:
    - {cast: Twofold Blessing, targets: [Reedbank Lookout]}
    - resolve: all
    - expect: [{player: A, life: 22}, {card: Reedbank Lookout, has: [flying, lifelink]}]

- name: An option that begins by untapping is open for an untapped creature
  players:
    A: {hand: [Press the Watch]}
    B: {battlefield: [Reedbank Lookout]}
  script:
    - choose: [true]
    - {cast: Press the Watch, targets: [Reedbank Lookout]}
    - resolve: all
    - expect: {zone: battlefield, player: A, card: Reedbank Lookout, count: 1}

- name: An option to tap two creatures is open if one is tapped
  players:
    A: {hand: [Drowsy Bell]}
    B: {battlefield: [{card: Reedbank Lookout, tapped: true}, Reedbank Paragon]}
  script:
    - choose: [true]
    - {cast: Drowsy Bell, targets: [Reedbank Lookout, Reedbank Paragon]}
    - resolve: all
    - expect: {card: Reedbank Paragon, tapped: true}

- name: A ward cost that is a keyword action is paid with the payer's own things
  players:
    A: {battlefield: [Reedbank Lookout], hand: [Double Pox]}
    B: {battlefield: [Thornhide Elder]}
  script:
    - choose: [true]
    - {cast: Double Pox, targets: [Thornhide Elder]}
    - resolve: all
    - expect: [{card: Reedbank Lookout, power: 1}, {card: Thornhide Elder, power: 1}]

- name: A returned card costs its own mana value in life, whatever it copies
  strict: false
  players:
    A: {hand: [Costly Recall], graveyard: [Pond Mimic]}
    B: {battlefield: [Reedbank Lookout]}
  script:
    - {cast: Costly Recall, targets: [Pond Mimic]}
    - resolve: all
    - expect: [{player: A, life: 15}, {zone: battlefield, card: Reedbank Lookout, count: 2}]

- name: Creatures are airbent at once, and each may be cast by its owner alone
  strict: false
  players:
    A: {battlefield: [Parting Usher, Thornhide Elder, 2 Plains], hand: [Clearing Gust]}
    B: {battlefield: [Reedbank Lookout]}
  script:
    - {cast: Clearing Gust}
    - resolve: all
    - expect: [{player: A, life: 22}, {player: A, can_cast: Thornhide Elder}, {player: A, cannot_cast: Reedbank Lookout}]

- name: Whether you control that creature is read from its last known information
  strict: false
  players:
    A: {battlefield: [Wither Ledger, Reedbank Lookout], hand: [Double Pox]}
  script:
    - {cast: Double Pox, targets: [{card: Reedbank Lookout, player: A}]}
    - resolve: all
    - expect: [{player: A, life: 22}, {zone: graveyard, player: A, card: Reedbank Lookout, count: 1}]

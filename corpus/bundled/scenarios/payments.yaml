- name: Marshlight Wisp doesn't pay for itself
  players:
    A: {battlefield: [Forest], hand: [Reedbank Otter, Marshlight Wisp]}
  script:
    - expect: {player: A, cannot_cast: Marshlight Wisp}
    - cast: Reedbank Otter
    - expect: {zone: exile, card: Marshlight Wisp, count: 1}

- name: Dawn Bellows can't be activated while a spell is cast
  players:
    A: {battlefield: [Dawn Bellows], hand: [Tin Lantern]}
  script:
    - expect: {player: A, cannot_cast: Tin Lantern}
    - activate: Dawn Bellows
    - expect: {player: A, can_cast: Tin Lantern}

- name: The land that Peat Cutter takes makes no mana
  players:
    A: {battlefield: [Peat Cutter, 2 Plains], hand: [Saltflat Ox, Haul Together]}
  script:
    - expect: {player: A, cannot_cast: Saltflat Ox}
    - cast: Haul Together
    - expect:
        - {zone: graveyard, card: Plains, count: 1}
        - {zone: battlefield, card: Plains, tapped: true, count: 1}

- name: Bilge Altar can't take the only creature that Leech Jar could use
  players:
    A: {battlefield: [Bilge Altar, Leech Jar, Saltflat Ox]}
  script:
    - expect: {player: A, cannot_activate: Leech Jar}

- name: Bilge Altar takes the creature that Leech Jar doesn't use
  players:
    A: {battlefield: [Bilge Altar, Leech Jar, Saltflat Ox, Harbor Gull]}
  script:
    - choose: [Saltflat Ox]
    - activate: Leech Jar
    - expect:
        - {card: Saltflat Ox, power: 3}
        - {zone: graveyard, card: Harbor Gull, count: 1}

- name: Driftwood Gleaner makes no mana if it can't forage
  players:
    A: {battlefield: [Driftwood Gleaner], hand: [Reedbank Otter], graveyard: [2 Forest]}
  script:
    - expect: {player: A, cannot_cast: Reedbank Otter}

- name: Driftwood Gleaner forages for a spell
  players:
    A: {battlefield: [Driftwood Gleaner], hand: [Reedbank Otter], graveyard: [3 Forest]}
  script:
    - cast: Reedbank Otter
    - expect: {zone: exile, card: Forest, count: 3}

- name: Razor Reef leaves too little life for Blood Ledger
  players:
    A: {life: 4, battlefield: [Razor Reef, Blood Ledger]}
    B: {life: 5, battlefield: [Razor Reef, Blood Ledger]}
  script:
    - expect:
        - {player: A, cannot_activate: Blood Ledger}
        - {player: B, can_activate: Blood Ledger}

- name: A payment that would fail gives way to one that is dearer
  players:
    A: {life: 4, battlefield: [Razor Reef, Blood Ledger, Bilge Altar, Harbor Gull]}
  script:
    - activate: Blood Ledger
    - expect:
        - {player: A, life: 1}
        - {zone: graveyard, card: Harbor Gull, count: 1}

- name: Sleepy Stoker adds mana only while it is tapped
  players:
    A: {battlefield: [Sleepy Stoker, Forest], hand: [Reedbank Otter]}
  script:
    - expect: {player: A, cannot_cast: Reedbank Otter}
    - attack: [Sleepy Stoker]
    - at: {step: main2}
    - expect: {player: A, can_cast: Reedbank Otter}

- name: Pilot's Prism is paid with the mana that the spell doesn't need
  players:
    A: {battlefield: [Forest, Island, Pilot's Prism], hand: [Three Flags Parley]}
    B: {battlefield: [Island, Forest, Pilot's Prism], hand: [Three Flags Parley]}
  script:
    - cast: Three Flags Parley
    - {cast: Three Flags Parley, by: B}
    - expect: {zone: stack, count: 2}

- name: Rain Cistern gives up as many counters as the spell needs
  players:
    A: {battlefield: [{card: Rain Cistern, counters: {storage: 5}}], hand: [Study the Tide Tables]}
  script:
    - cast: Study the Tide Tables
    - expect: {card: Rain Cistern, tapped: true, counters: {storage: 3}}

- name: Salt Silo is activated with the X that the spell needs
  players:
    A: {battlefield: [{card: Salt Silo, counters: {storage: 3}}, Island], hand: [Saltflat Ox, Reedbank Otter]}
  script:
    - expect: {player: A, cannot_cast: Saltflat Ox}
    - cast: Reedbank Otter
    - expect: {card: Salt Silo, counters: {storage: 1}}

- name: Winding Capstan counts the counter that it is about to get
  players:
    A: {battlefield: [{card: Winding Capstan, counters: {charge: 1}}], hand: [Seawall Sentry, Saltflat Ox]}
  script:
    - expect: {player: A, cannot_cast: Saltflat Ox}
    - cast: Seawall Sentry
    - expect: {card: Winding Capstan, counters: {charge: 2}}

- name: Tallow Vat yields by the creature that it takes
  players:
    A: {battlefield: [Tallow Vat, Harbor Gull, Reedbank Otter], hand: [Seawall Sentry, Saltflat Ox]}
  script:
    - expect: {player: A, cannot_cast: Saltflat Ox}
    - choose: [Reedbank Otter]
    - cast: Seawall Sentry
    - expect: {zone: graveyard, card: Reedbank Otter, count: 1}

- name: A spell can't be cast if its only target makes it too dear
  players:
    A: {battlefield: [Island], hand: [Ebb Away]}
    B: {battlefield: [Toll Warden]}
  script:
    - expect: {player: A, cannot_cast: Ebb Away}

- name: A spell can be cast if one of its targets leaves it cheap
  players:
    A: {battlefield: [Island], hand: [Ebb Away]}
    B: {battlefield: [Toll Warden, Saltflat Ox]}
  script:
    - expect: {player: A, can_cast: Ebb Away}
    - {cast: Ebb Away, targets: [Toll Warden], illegal: mana}

- name: Assist pays for generic mana only
  players:
    A: {battlefield: [3 Island], hand: [Haul Together]}
    B: {battlefield: [3 Forest]}
  script:
    - expect: {player: A, cannot_cast: Haul Together}

- name: A player who is asked to assist may pay a part
  players:
    A: {battlefield: [2 Forest], hand: [Haul Together]}
    B: {battlefield: [2 Island]}
  script:
    - choose: [B]
    - {choose: [{number: 1}], by: B}
    - cast: Haul Together
    - expect:
        - {zone: battlefield, card: Forest, tapped: true, count: 2}
        - {zone: battlefield, card: Island, tapped: true, count: 1}

- name: A spell that needs assistance is illegal if that is refused
  players:
    A: {battlefield: [Forest], hand: [Haul Together]}
    B: {battlefield: [2 Island]}
  strict: false
  script:
    - expect: {player: A, can_cast: Haul Together}
    - {choose: [{number: 0}], by: B}
    - {cast: Haul Together, illegal: mana}

- name: Counters are removed from among several creatures
  strict: false
  cards:
    - name: Shears
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "Remove three +1/+1 counters from among creatures you control: You gain 1 life."
  players:
    A: {battlefield: [Shears, {card: Saltflat Ox, counters: {+1/+1: 2}}, {card: Harbor Gull, counters: {+1/+1: 3}}]}
    B: {}
  script:
    - choose: [Harbor Gull, Saltflat Ox, Harbor Gull]
    - {activate: Shears}
    - resolve: all
    - expect: [{card: Saltflat Ox, power: 5}, {card: Harbor Gull, power: 2}, {player: A, life: 21}]
    - {activate: Shears, illegal: true}

- name: A creature counts as stronger only when it crews
  strict: false
  cards:
    - name: Ace
      mana_cost: "{0}"
      type_line: Creature — Pilot
      power: "1"
      toughness: "1"
      oracle_text: This creature crews Vehicles as though its power were 2 greater.
    - name: Barge
      mana_cost: "{0}"
      type_line: Artifact — Vehicle
      power: "3"
      toughness: "3"
      oracle_text: "Crew 3\nWhenever this Vehicle attacks, you gain 1 life for each creature that crewed it this turn."
    - name: Pony
      mana_cost: "{0}"
      type_line: Creature — Horse Mount
      power: "1"
      toughness: "1"
      oracle_text: Saddle 3
  players:
    A: {battlefield: [Ace, Barge, {card: Pony, tapped: true}]}
    B: {}
  script:
    - {activate: Pony, illegal: true}
    - {activate: Barge}
    - resolve: all
    - {attack: [Barge]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: To pay a waterbend cost is to waterbend
  strict: false
  cards:
    - name: Adept
      mana_cost: "{0}"
      type_line: Creature — Monk
      power: "1"
      toughness: "1"
      oracle_text: "Waterbend {1}: Scry 1.\nWhenever you waterbend, earthbend, firebend, or airbend, you gain 1 life."
  players:
    A: {battlefield: [Adept, Island]}
    B: {}
  script:
    - {activate: Adept}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Reductions for equipping, and for where and when a spell is cast
  strict: false
  cards:
    - name: Smith
      mana_cost: "{0}"
      type_line: Creature — Dwarf
      power: "1"
      toughness: "1"
      oracle_text: "Equip costs you pay cost {1} less.\nSpells you cast from your graveyard or from exile cost {1} less to cast.\nSpells your opponents cast during your turn cost {1} more to cast."
    - name: Club
      mana_cost: "{0}"
      type_line: Artifact — Equipment
      oracle_text: "Equipped creature gets +1/+0.\nEquip {1}"
    - name: Echo
      mana_cost: "{1}"
      type_line: Instant
      oracle_text: "You gain 1 life.\nFlashback {1}"
  players:
    A: {battlefield: [Smith, Club], graveyard: [Echo]}
    B: {battlefield: [Mountain], hand: [Ember Dart]}
  script:
    - {activate: Club, targets: [Smith]}
    - resolve: all
    - {cast: Echo}
    - resolve: all
    - {by: B, cast: Ember Dart, targets: [A], illegal: true}
    - expect: [{card: Smith, power: 2}, {player: A, life: 21}]

# Every layout, and the frames whose abilities come in stages.

- name: Ebb Tide // Flood Tide
  layout: split
  card_faces:
    - name: Ebb Tide
      mana_cost: "{U}"
      type_line: Instant
      oracle_text: |-
        Tap target creature.
        Fuse
    - name: Flood Tide
      mana_cost: "{G}"
      type_line: Instant
      oracle_text: |-
        You gain 3 life.
        Fuse

- name: Flotsam Watch // Jetsam Claim
  layout: split
  card_faces:
    - name: Flotsam Watch
      mana_cost: "{W}"
      type_line: Instant
      oracle_text: You gain 2 life.
    - name: Jetsam Claim
      mana_cost: "{B}"
      type_line: Sorcery
      oracle_text: |-
        Aftermath
        Each opponent loses 2 life.

- name: Wandering Ferryman // Pay the Fare
  layout: adventure
  card_faces:
    - name: Wandering Ferryman
      mana_cost: "{1}{W}"
      type_line: Creature — Human Peasant
      power: "2"
      toughness: "2"
    - name: Pay the Fare
      mana_cost: "{W}"
      type_line: Instant — Adventure
      oracle_text: You gain 3 life.

- name: Sandbar Spirit // Haunted Sandbar
  layout: modal_dfc
  card_faces:
    - name: Sandbar Spirit
      mana_cost: "{1}{U}"
      type_line: Creature — Spirit
      power: "2"
      toughness: "1"
    - name: Haunted Sandbar
      type_line: Land
      oracle_text: "{T}: Add {U}."

- name: Moonlit Netmender // Nettorn Howler
  layout: transform
  card_faces:
    - name: Moonlit Netmender
      mana_cost: "{1}{G}"
      type_line: Creature — Human Werewolf
      oracle_text: Daybound
      power: "2"
      toughness: "2"
    - name: Nettorn Howler
      color_indicator: [G]
      type_line: Creature — Werewolf
      oracle_text: Nightbound
      power: "4"
      toughness: "4"

- name: Lamplighter's Widow // Widow's Glimmer
  layout: transform
  card_faces:
    - name: Lamplighter's Widow
      mana_cost: "{1}{W}"
      type_line: Creature — Human
      oracle_text: Disturb {W}
      power: "2"
      toughness: "1"
    - name: Widow's Glimmer
      color_indicator: [W]
      type_line: Creature — Spirit
      oracle_text: |-
        Flying
        If Widow's Glimmer would be put into a graveyard from anywhere, exile it instead.
      power: "1"
      toughness: "1"

- name: Unfinished Figurehead // Living Figurehead
  layout: transform
  card_faces:
    - name: Unfinished Figurehead
      mana_cost: "{1}"
      type_line: Artifact
      oracle_text: Craft with creature {1}
    - name: Living Figurehead
      type_line: Artifact Creature — Construct
      power: "4"
      toughness: "4"

- name: Driftwood Heap // Driftwood Giant
  layout: transform
  card_faces:
    - name: Driftwood Heap
      mana_cost: "{2}"
      type_line: Artifact
      oracle_text: Craft with two or more creatures {1}
    - name: Driftwood Giant
      type_line: Artifact Creature — Golem
      oracle_text: |-
        Driftwood Giant's power is equal to the total power of the exiled cards used to craft it.
        When this creature dies, you gain 1 life for each exiled card used to craft it.
      power: "*"
      toughness: "2"

- name: Siege of the Salt Gate // Salt Gate Victor
  layout: transform
  card_faces:
    - name: Siege of the Salt Gate
      mana_cost: "{1}{R}"
      type_line: Battle — Siege
      oracle_text: When this Siege enters, it deals 1 damage to each opponent.
      defense: "2"
    - name: Salt Gate Victor
      color_indicator: [R]
      type_line: Creature — Human Warrior
      power: "3"
      toughness: "3"

- name: Ferry Titan // Titan Ferry
  layout: transform
  card_faces:
    - name: Ferry Titan
      mana_cost: "{4}"
      type_line: Artifact Creature — Robot
      oracle_text: More Than Meets the Eye {1}
      power: "4"
      toughness: "4"
    - name: Titan Ferry
      type_line: Artifact — Vehicle
      oracle_text: Living metal
      power: "2"
      toughness: "2"

- name: Apprentice Pilot // Oriel the Wayfinder
  layout: flip
  card_faces:
    - name: Apprentice Pilot
      mana_cost: "{W}"
      type_line: Creature — Human Pilot
      oracle_text: When this creature deals combat damage to a player, flip it.
      power: "1"
      toughness: "1"
    - name: Oriel the Wayfinder
      type_line: Legendary Creature — Human Pilot
      oracle_text: Vigilance
      power: "3"
      toughness: "3"

- name: Chart Room // Powder Magazine
  layout: split
  card_faces:
    - name: Chart Room
      mana_cost: "{U}"
      type_line: Enchantment — Room
      oracle_text: When you unlock this door, draw a card.
    - name: Powder Magazine
      mana_cost: "{1}{R}"
      type_line: Enchantment — Room
      oracle_text: Creatures you control get +1/+0.

- name: The Drowning of Old Varrow
  mana_cost: "{2}{U}"
  type_line: Enchantment — Saga
  oracle_text: |-
    I, II — Create a 1/1 blue Fish creature token.
    III — Draw two cards.

- name: Annals of the Breakwater
  mana_cost: "{1}{W}"
  type_line: Enchantment — Saga
  oracle_text: |-
    Read ahead
    I — You gain 1 life.
    II — You gain 5 life.

- name: Navigator Class
  mana_cost: "{U}"
  type_line: Enchantment — Class
  oracle_text: |-
    When this Class enters, you gain 1 life.
    {U}: Level 2
    Creatures you control have flying.
    {1}{U}: Level 3
    When this Class becomes level 3, draw two cards.

- name: Case of the Empty Skiff
  mana_cost: "{1}{B}"
  type_line: Enchantment — Case
  oracle_text: |-
    To solve — You control two or more creatures.
    Solved — Creatures you control have deathtouch.

- name: Cabin Hand
  mana_cost: "{W}"
  type_line: Creature — Human
  oracle_text: |-
    Level up {1}
    LEVEL 1-2
    2/2
    LEVEL 3+
    4/4
    Double strike
  power: "1"
  toughness: "1"

- name: Orbital Lighthouse
  mana_cost: "{2}"
  type_line: Artifact — Spacecraft
  oracle_text: |-
    Station
    4+ | Flying
  power: "3"
  toughness: "3"

- name: Dredger Colossus
  mana_cost: "{6}"
  type_line: Artifact Creature — Construct
  oracle_text: |-
    Prototype {1}{G} — 2/2
    Trample
  power: "6"
  toughness: "6"

- name: Causeway Racer
  mana_cost: "{R}"
  type_line: Creature — Goblin Pilot
  oracle_text: |-
    Start your engines!
    Max speed — This creature gets +2/+2.
  power: "1"
  toughness: "1"

# Attractions and companions: cards that start outside the library.

- name: Teacup Whirl
  type_line: Artifact — Attraction
  oracle_text: Visit — You gain 3 life.

- name: Hall of Echoes Ride
  type_line: Artifact — Attraction
  oracle_text: Visit — Each opponent loses 2 life.

- name: Gate Barker
  mana_cost: "{R}"
  type_line: Creature — Human
  oracle_text: |-
    When this creature enters, open an Attraction.
    Whenever you open an Attraction, put a +1/+1 counter on this creature.
    {R}: Roll to visit your Attractions.
  power: "1"
  toughness: "1"

- name: Grand Opening Day
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: Open two Attractions.

- name: Safety Inspection
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: Destroy target Attraction. If you've visited an Attraction this turn, draw a card.

- name: Pell, Who Travels Light
  mana_cost: "{1}{G}"
  type_line: Legendary Creature — Fox
  oracle_text: Companion — Each creature card in your starting deck has power 2 or less.
  power: "2"
  toughness: "2"

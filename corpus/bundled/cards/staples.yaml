# The plain cards of the set, which the other files' scenarios lean on.

- name: Reedbank Otter
  mana_cost: "{1}{G}"
  type_line: Creature — Otter
  power: "2"
  toughness: "2"

- name: Saltflat Ox
  mana_cost: "{3}{W}"
  type_line: Creature — Ox
  power: "4"
  toughness: "4"

- name: Bog Shambler
  mana_cost: "{1}{B}"
  type_line: Creature — Zombie
  power: "2"
  toughness: "1"

- name: Harbor Gull
  mana_cost: "{U}"
  type_line: Creature — Bird
  oracle_text: Flying
  power: "1"
  toughness: "1"

- name: Seawall Sentry
  mana_cost: "{1}{W}"
  type_line: Creature — Wall
  oracle_text: Defender, reach
  power: "0"
  toughness: "5"

- name: Tin Lantern
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: "{T}: Add {C}."

- name: Ember Dart
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: Ember Dart deals 2 damage to any target.

- name: Drown in Silt
  mana_cost: "{1}{B}"
  type_line: Instant
  oracle_text: Destroy target creature.

- name: Ebb Away
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Return target creature to its owner's hand.

- name: Study the Tide Tables
  mana_cost: "{1}{U}"
  type_line: Sorcery
  oracle_text: Draw two cards.

- name: Tidewater Crossing
  type_line: Land
  oracle_text: |-
    This land enters tapped.
    {T}: Add {W} or {U}.

- name: Smugglers' Inlet
  type_line: Land
  oracle_text: "{T}, Pay 1 life, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield, then shuffle."

- name: Fogbound Quay
  type_line: Land
  oracle_text: |-
    This land enters tapped unless you control two or more other lands.
    {T}: Add {B}.

- name: Shipwright's Yard
  type_line: Land
  oracle_text: "{T}: Add {C}{C}. Spend this mana only to cast artifact spells."

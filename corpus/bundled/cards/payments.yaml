# Sources of mana that get in the way of the cost that they pay, or of each other.

- name: Marshlight Wisp
  mana_cost: "{1}{G}"
  type_line: Creature — Spirit
  oracle_text: "Exile this card from your hand: Add {G}."
  power: "1"
  toughness: "1"

- name: Dawn Bellows
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: "{T}: Add {R}{R}. Activate only as a sorcery."

- name: Peat Cutter
  mana_cost: "{G}"
  type_line: Creature — Dwarf
  oracle_text: "{T}, Sacrifice an untapped land: Add {G}{G}."
  power: "1"
  toughness: "1"

- name: Bilge Altar
  type_line: Land
  oracle_text: "{T}, Sacrifice a creature: Add {B}."

- name: Leech Jar
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: "{B}, Put a -1/-1 counter on a creature you control: You gain 2 life."

- name: Driftwood Gleaner
  mana_cost: "{G}"
  type_line: Creature — Squirrel
  oracle_text: "{T}, Forage: Add {G}{G}."
  power: "1"
  toughness: "1"

- name: Razor Reef
  type_line: Land
  oracle_text: "{T}: Add {B}. This land deals 2 damage to you."

- name: Blood Ledger
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: "{B}, Pay 3 life: Draw a card."

- name: Sleepy Stoker
  mana_cost: "{R}"
  type_line: Creature — Goblin
  oracle_text: Whenever a player taps a land for mana, if this creature is tapped, that player adds {R}.
  power: "1"
  toughness: "1"

- name: Pilot's Prism
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: "{1}, {T}: Add {W}{B}."

- name: Three Flags Parley
  mana_cost: "{W}{B}{G}"
  type_line: Instant
  oracle_text: You gain 3 life.

- name: Rain Cistern
  type_line: Land
  oracle_text: "{T}, Remove any number of storage counters from this land: Add {U} for each counter removed this way."

- name: Salt Silo
  type_line: Land
  oracle_text: "{1}, Remove X storage counters from this land: Add X mana in any combination of {W} and/or {G}."

- name: Winding Capstan
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: "{T}: Put a charge counter on this artifact. Add {W} for each charge counter on it."

- name: Tallow Vat
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: "{T}, Sacrifice a creature: Add an amount of {W} equal to the sacrificed creature's mana value."

- name: Toll Warden
  mana_cost: "{1}{U}"
  type_line: Creature — Merfolk
  oracle_text: Spells your opponents cast that target this creature cost {2} more to cast.
  power: "1"
  toughness: "1"

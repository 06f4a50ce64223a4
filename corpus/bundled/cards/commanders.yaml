# Commanders, and cards that ask about them.

- name: Ysolde of the Tall Mast
  mana_cost: "{G}"
  type_line: Legendary Creature — Giant
  oracle_text: |-
    Haste
    {U/B}: Ysolde of the Tall Mast gains vigilance until end of turn.
  power: "7"
  toughness: "7"

- name: Brannock, Harbor Reeve
  mana_cost: "{R}"
  type_line: Legendary Creature — Dwarf
  oracle_text: Extort (Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that much life.)
  power: "1"
  toughness: "1"

- name: Flagship Berth
  type_line: Land
  oracle_text: "{T}: Add one mana of any color in your commander's color identity."

- name: Admiral's Pennant
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: Commanders you control get +1/+1.

- name: Lost at Sea
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Put target creature on top of its owner's library.

- name: Signal the Flagship
  mana_cost: "{1}"
  type_line: Sorcery
  oracle_text: Put your commander into your hand from the command zone.

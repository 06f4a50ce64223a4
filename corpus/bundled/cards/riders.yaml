# Effects on a spell that is yet to be cast: by the mana that pays for it, or as the next one.

- name: Sheltered Slipway
  type_line: Land
  oracle_text: "{T}: Add {W}. Spend this mana only to cast a creature spell, and that spell can't be countered."

- name: Rum Store
  type_line: Land
  oracle_text: "{T}: Add {R}{R}. If that mana is spent on a creature spell, it gains haste until end of turn."

- name: Oyster Bed
  type_line: Land
  oracle_text: "{T}: Add {G}{G}. If that mana is spent to cast a creature spell, that creature enters with an additional +1/+1 counter on it."

- name: Wishing Pier
  type_line: Land
  oracle_text: "{T}: Add {R}. When you spend this mana to cast an instant spell, you gain 2 life."

- name: Lend a Shoulder
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: The next creature spell you cast this turn has convoke.

- name: Sealed Orders
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: The next instant spell you cast this turn can't be countered.

- name: Slip the Moorings
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: The next sorcery spell you cast this turn can be cast as though it had flash.

- name: Cliff Echo
  mana_cost: "{0}"
  type_line: Sorcery
  oracle_text: Copy the next instant spell you cast this turn when you cast it. You may choose new targets for the copy.

- name: Proper Send-Off
  mana_cost: "{G}"
  type_line: Enchantment
  oracle_text: Whenever you cast a creature spell, that creature enters with an additional +1/+1 counter on it.

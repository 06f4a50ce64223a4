# Predefined tokens (rule 111.10).

- token: Blood
  type_line: Artifact — Blood
  oracle_text: "{1}, {T}, Discard a card, Sacrifice this token: Draw a card."
- token: Clue
  type_line: Artifact — Clue
  oracle_text: "{2}, Sacrifice this token: Draw a card."
- token: Food
  type_line: Artifact — Food
  oracle_text: "{2}, {T}, Sacrifice this token: You gain 3 life."
- token: Gold
  type_line: Artifact — Gold
  oracle_text: "Sacrifice this token: Add one mana of any color."
- token: Junk
  type_line: Artifact — Junk
  oracle_text: "{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn. Activate only as a sorcery."
- token: Lander
  type_line: Artifact — Lander
  oracle_text: "{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."
- token: Map
  type_line: Artifact — Map
  oracle_text: "{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as a sorcery."
- token: Mutagen
  type_line: Artifact — Mutagen
  oracle_text: "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery."
- token: Powerstone
  type_line: Artifact — Powerstone
  oracle_text: "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
- token: Shard
  type_line: Enchantment — Shard
  oracle_text: "{2}, Sacrifice this token: Scry 1, then draw a card."
- token: Treasure
  type_line: Artifact — Treasure
  oracle_text: "{T}, Sacrifice this token: Add one mana of any color."
- token: Walker
  type_line: Creature — Zombie
  colors: [B]
  power: "2"
  toughness: "2"

- token: Cursed Role
  type_line: Enchantment — Aura Role
  oracle_text: |-
    Enchant creature
    Enchanted creature has base power and toughness 1/1.
- token: Monster Role
  type_line: Enchantment — Aura Role
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +1/+1 and has trample.
- token: Royal Role
  type_line: Enchantment — Aura Role
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +1/+1 and has ward {1}.
- token: Sorcerer Role
  type_line: Enchantment — Aura Role
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."
- token: Virtuous Role
  type_line: Enchantment — Aura Role
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +1/+1 for each enchantment you control.
- token: Wicked Role
  type_line: Enchantment — Aura Role
  oracle_text: |-
    Enchant creature
    Enchanted creature gets +1/+1.
    When this token is put into a graveyard from the battlefield, each opponent loses 1 life.
- token: Young Hero Role
  type_line: Enchantment — Aura Role
  oracle_text: |-
    Enchant creature
    Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."

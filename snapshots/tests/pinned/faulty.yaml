# One card for each thing that can be said about a card.
- {name: Misspelt Word, mana_cost: "{B}", type_line: Instant, oracle_text: Destroy target creture.}
- {name: Unknown Word, mana_cost: "{B}", type_line: Instant, oracle_text: Destroy target creature with a blorf.}
- {name: Unknown Phrase, mana_cost: "{U}", type_line: Instant, oracle_text: Draw target creature.}
- name: Two Bad Sentences
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: Juggle target creature. Draw a card. Polish your library.
- name: One Bad Ability
  mana_cost: "{1}{W}"
  type_line: Creature — Bird
  oracle_text: |-
    Flying
    Whenever this creature hums, you gain 1 life.
  power: 1
  toughness: 1
- name: Unknown Keyword
  mana_cost: "{G}"
  type_line: Creature — Plant
  oracle_text: Ripen 2 (When this creature dies, you gain 2 life.)
  power: 0
  toughness: 2
- {name: Unbound Pronoun, mana_cost: "{R}", type_line: Instant, oracle_text: That player loses 2 life.}
- {name: Unbound X, mana_cost: "{U}", type_line: Sorcery, oracle_text: Draw X cards.}
- {name: Open Quote, mana_cost: "{G}", type_line: Enchantment, oracle_text: 'Lands you control have "{T}: Add {G}.'}
- {name: Bad Cost, mana_cost: "{1}{J}", type_line: Sorcery, oracle_text: Draw a card.}
- {name: Bad Type, mana_cost: "{W}", type_line: Enchment, oracle_text: Creatures you control get +0/+1.}
- {name: Bad Size, mana_cost: "{W}", type_line: Creature — Ox, power: big, toughness: 2}
- {name: Flavor Label, mana_cost: "{U}", type_line: Sorcery, oracle_text: Deep Thought — Draw a card.}
- {name: New Subtype, mana_cost: "{G}", type_line: Creature — Tardigrade, power: 0, toughness: 4}
- {name: Not Lowered, mana_cost: "{W}", type_line: Creature — Knight, oracle_text: Space sculptor, power: 1, toughness: 1}

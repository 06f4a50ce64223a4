# Preparation cards (722).

- name: Tidewatch Scholar // Chart the Shoals
  layout: prepare
  card_faces:
    - name: Tidewatch Scholar
      mana_cost: "{1}{U}"
      type_line: Creature — Merfolk Wizard
      power: "1"
      toughness: "3"
      oracle_text: |-
        This creature enters prepared.
        Whenever you gain life, this creature becomes prepared.
    - name: Chart the Shoals
      mana_cost: "{U}"
      type_line: Sorcery
      oracle_text: Draw a card.

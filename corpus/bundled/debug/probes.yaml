# Cards that no designer would print, for setting up a state or watching an event.

- name: Debug Mooring
  mana_cost: "{0}"
  type_line: Enchantment
  oracle_text: Permanents you control can't be sacrificed.

- name: Debug Growth
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: Put ten +1/+1 counters on target creature.

- name: Debug Victory
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: You win the game.

- name: Debug Draw Counter
  mana_cost: "{0}"
  type_line: Enchantment
  oracle_text: Whenever a player draws a card, you gain 1 life.

- name: Debug Stifle
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: Counter target activated or triggered ability.

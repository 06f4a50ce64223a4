# Processes that repeat, payments of any size, and counts of symbols, attackers and votes.

- name: Sound the Shallows
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: Mill a card. If a land card was milled this way, you gain 1 life and repeat this process.

- name: One More Cast
  mana_cost: "{2}{B}"
  type_line: Sorcery
  oracle_text: You lose 1 life and draw a card. You may repeat this process any number of times.

- name: Three Bells
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: You gain 1 life. Each opponent mills a card. Repeat this process two more times.

- name: Pass the Hat
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: Join forces — Starting with you, each player may pay any amount of mana. You gain X life, where X is the amount of mana paid this way.

- name: Galvanic Eel Bite
  mana_cost: "{B}"
  type_line: Instant
  oracle_text: You get {E}{E}, then you may pay any amount of {E}. Each opponent loses that much life.

- name: Reef Painter
  mana_cost: "{U}{G/U}"
  type_line: Creature — Merfolk
  power: "1"
  toughness: "1"
  oracle_text: Chroma — When this creature enters, you gain 1 life for each blue mana symbol in the mana costs of permanents you control.

- name: Dockside Packmate
  mana_cost: "{1}{R}"
  type_line: Creature — Dog
  power: "2"
  toughness: "2"
  oracle_text: Pack tactics — Whenever this creature attacks, if you attacked with creatures with total power 6 or greater this combat, you gain 3 life.

- name: Loud Alderman
  mana_cost: "{W}"
  type_line: Creature — Human Advisor
  power: "1"
  toughness: "1"
  oracle_text: "While voting, you get an additional vote.\nWhen this creature enters, starting with you, each player votes for nets or rope. You gain 1 life for each nets vote. Each opponent loses 1 life for each rope vote."

- name: Open the Sea Chests
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: Each player may search their library for a creature card and put it onto the battlefield. Then each player who searched their library this way shuffles.

# Dungeons, the initiative, votes, and keywords that outlast their card.

- name: Lantern Delver
  mana_cost: "{1}{W}"
  type_line: Creature — Dwarf Scout
  oracle_text: |-
    {0}: Venture into the dungeon.
    Whenever you complete a dungeon, you gain 5 life.
    This creature gets +2/+2 as long as you've completed a dungeon.
  power: "1"
  toughness: "1"

- name: Seize the Lantern
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: You take the initiative.

- name: Parish Meeting
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: >-
    Starting with you, each player votes for feast or levy. If feast gets more votes, you gain 4 life. If levy gets
    more votes or the vote is tied, create a Treasure token. Draw a card for each feast vote.

- name: Show of Hands
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: >-
    Starting with you, each player votes for a creature. Destroy each creature with the most votes or tied for most
    votes.

- name: Grudging Sexton
  mana_cost: "{B}"
  type_line: Creature — Spirit Cleric
  oracle_text: |-
    {0}: Sacrifice this creature.
    Haunt
    When this creature enters or the creature it haunts dies, you gain 3 life.
  power: "1"
  toughness: "1"

- name: Lingering Knell
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: |-
    Each opponent loses 1 life.
    Haunt
    When the creature this card haunts dies, each opponent loses 4 life.

- name: Standing Lecture
  mana_cost: "{U}"
  type_line: Sorcery — Lesson
  oracle_text: |-
    You gain 2 life.
    Paradigm

- name: Tally Beetle
  mana_cost: "{G}"
  type_line: Creature — Insect
  oracle_text: |-
    {0}: Put two +1/+1 counters on this creature.
    Whenever a +1/+1 counter is put on this creature, you gain 1 life.
    {G}: Double the number of each kind of counter on this creature.
    At the beginning of your end step, if this creature has four or more +1/+1 counters on it, remove those counters and draw a card.
  power: "1"
  toughness: "1"

- name: Fickle Spring
  type_line: Land
  oracle_text: |-
    As this land enters, choose a color other than green.
    {T}: Add {G} or one mana of the chosen color.

- name: Level the Scales
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: If you have fewer than three cards in hand, draw cards equal to the difference.

- name: Pit Rivals
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: Choose target creature you control and target creature you don't control. Those creatures fight each other.

- name: Mimic Sergeant
  mana_cost: "{W}"
  type_line: Creature — Human Soldier
  oracle_text: >-
    {0}: This creature gains flying until end of turn if a creature you control has flying. The same is true for
    vigilance and trample.
  power: "1"
  toughness: "1"

- name: Drillyard Ox
  mana_cost: "{W}"
  type_line: Creature — Ox
  oracle_text: Vigilance
  power: "2"
  toughness: "2"

- name: Far Reader
  mana_cost: "{U}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    You may cast creature spells from your graveyard. If you cast a spell this way, that creature enters with a finality counter on it.
    Spells you cast from anywhere other than your hand cost {1} less to cast.
  power: "1"
  toughness: "1"

- name: Late Gleaner
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: Return to your hand all creature cards that were put into your graveyard from the battlefield this turn.

- name: Slow Avalanche
  mana_cost: "{9}{R}"
  type_line: Creature — Elemental
  oracle_text: |-
    Suspend 4—{R}
    Whenever you gain life, if this card is suspended, remove a time counter from it.
  power: "8"
  toughness: "8"

- name: Clear the Square
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: Create two 1/1 white Citizen creature tokens. Destroy all other creatures. You gain 1 life.

- name: Mooring Post
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    {T}: Target creature gets +0/+3 for as long as this artifact remains tapped.
    {0}: Untap this artifact.

- name: Rehang the Banner
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: Return target Aura card from your graveyard to the battlefield attached to a creature you control.

- name: Elder's Sash
  mana_cost: "{W}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant Giant
    Enchanted creature gets +1/+1.

- name: Plain Truth
  mana_cost: "{W}"
  type_line: Enchantment
  oracle_text: All creatures lose all abilities.

- name: Skiff Raider
  mana_cost: "{3}{R}"
  type_line: Creature — Human
  oracle_text: Dash {R}
  power: "2"
  toughness: "2"

- name: Wash of Dawn
  mana_cost: "{R}"
  type_line: Enchantment
  oracle_text: |-
    All spells and all permanents are red.
    Red spells cost {3} less to cast.

- name: Sable, Knife in the Fog
  mana_cost: "{3}{B}"
  type_line: Legendary Planeswalker — Sable
  oracle_text: |-
    Ninjutsu {B}
    As long as Sable has one or more loyalty counters on her, she's a 5/5 Ninja creature.
  loyalty: "2"

- name: Ballast Golem
  mana_cost: "{3}"
  type_line: Artifact Creature — Golem
  power: "1"
  toughness: "3"

- name: Fuse Beetle
  mana_cost: "{R}"
  type_line: Creature — Insect
  oracle_text: "Sacrifice this creature: It deals 3 damage to each opponent."
  power: "0"
  toughness: "1"

- name: Read the Wind
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: The next time a red source of your choice would deal damage to you this turn, prevent that damage.

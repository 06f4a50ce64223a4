# Cards that matter for what they do together with others.

- name: Mudflat Nymph // Mudflat Darter
  layout: transform
  card_faces:
    - name: Mudflat Nymph
      mana_cost: "{G}"
      type_line: Creature — Insect
      oracle_text: "{0}: Transform this creature."
      power: "1"
      toughness: "1"
    - name: Mudflat Darter
      color_indicator: [G]
      type_line: Creature — Insect
      oracle_text: Vigilance
      power: "5"
      toughness: "5"

- name: Rockpool Hermit // Grandfather Whelk
  layout: flip
  card_faces:
    - name: Rockpool Hermit
      mana_cost: "{U}"
      type_line: Creature — Crab
      oracle_text: When this creature deals combat damage to a player, flip it.
      power: "1"
      toughness: "1"
    - name: Grandfather Whelk
      type_line: Legendary Creature — Crab
      oracle_text: Reach
      power: "2"
      toughness: "6"

- name: Mutineers' Den
  mana_cost: "{2}"
  type_line: Enchantment
  oracle_text: Each red instant spell you cast has conspire.

- name: Faithful Barnacle
  mana_cost: "{W}"
  type_line: Creature — Crab
  oracle_text: When this creature dies, return it to the battlefield. It's an Aura enchantment with enchant creature you control and "Enchanted creature gets +0/+3," and it loses all other abilities.
  power: "0"
  toughness: "1"

- name: Turn to Flotsam
  mana_cost: "{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature has defender, and it loses all other abilities.

- name: Becalm the Fleet
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Tap up to two target creatures. Each of those creatures doesn't untap during its controller's next untap step.

- name: Press Into Service
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Gain control of target creature.

- name: Mirage Hull
  mana_cost: "{U}"
  type_line: Creature — Illusion
  oracle_text: You may have this creature enter as a copy of any permanent on the battlefield.
  power: "1"
  toughness: "1"

- name: Boarding Bosun
  mana_cost: "{R}"
  type_line: Creature — Pirate
  oracle_text: Whenever this creature attacks, return target creature card from your graveyard to the battlefield tapped and attacking.
  power: "1"
  toughness: "1"

- name: Sealed Locker
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: |-
    {0}: Exile the top card of your library.
    {T}: If the exiled card is a creature card, you gain 3 life.

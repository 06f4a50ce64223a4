# Keyword actions.

- name: Consult the Almanac
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Scry 2, then draw a card.

- name: Spyglass Vigil
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Surveil 1, then investigate.

- name: False Beacon
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: Fateseal 1.

- name: Molting Lobster
  mana_cost: "{1}{G}"
  type_line: Creature — Crab
  oracle_text: "{G}: Adapt 2."
  power: "1"
  toughness: "1"

- name: Kraken Hatchling of Varrow
  mana_cost: "{2}{U}"
  type_line: Creature — Kraken
  oracle_text: |-
    {U}: Monstrosity 3.
    When this creature becomes monstrous, draw a card.
  power: "2"
  toughness: "2"

- name: Muster the Drowned
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: Amass Zombies 2.

- name: Shore Up the Weakest
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: Bolster 2.

- name: All Hands
  mana_cost: "{1}{W}"
  type_line: Sorcery
  oracle_text: Support 2.

- name: Dockside Fence
  mana_cost: "{1}{U}"
  type_line: Creature — Human Rogue
  oracle_text: When this creature enters, it connives.
  power: "1"
  toughness: "1"

- name: Estuary Scout
  mana_cost: "{1}{G}"
  type_line: Creature — Merfolk Scout
  oracle_text: When this creature enters, it explores.
  power: "1"
  toughness: "1"

- name: Keeper of the Drowned Bell
  mana_cost: "{1}{W}"
  type_line: Creature — Human Monk
  oracle_text: When this creature enters, it endures 2.
  power: "1"
  toughness: "1"

- name: Quarantine Flag
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: Detain target creature an opponent controls.

- name: Insult the Figurehead
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: Goad target creature.

- name: Point the Finger
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: Suspect target creature.

- name: Chart the Sunken City
  mana_cost: "{2}{R}"
  type_line: Sorcery
  oracle_text: Discover 2.

- name: Heave the Seabed
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: Earthbend 2.

- name: Lift on the Gale
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: Airbend target creature.

- name: Tireless Rower
  mana_cost: "{1}{R}"
  type_line: Creature — Human
  oracle_text: "{T}, Exert this creature: You gain 2 life."
  power: "2"
  toughness: "2"

- name: Sprinting Lookout
  mana_cost: "{1}{R}"
  type_line: Creature — Human Scout
  oracle_text: You may exert this creature as it attacks. When you do, it gets +2/+0 until end of turn.
  power: "2"
  toughness: "2"

- name: Tideline Forager
  mana_cost: "{G}"
  type_line: Creature — Squirrel
  oracle_text: "{T}, Forage: Draw a card."
  power: "1"
  toughness: "1"

- name: Coroner of the Quay
  mana_cost: "{1}{B}"
  type_line: Creature — Human Detective
  oracle_text: "Collect evidence 4: Draw a card."
  power: "1"
  toughness: "1"

- name: Rot-Pact Hag
  mana_cost: "{1}{B}"
  type_line: Creature — Hag
  oracle_text: "Blight 1: You gain 2 life."
  power: "3"
  toughness: "3"

- name: Tribute to the Otter King
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: |-
    As an additional cost to cast this spell, behold an Otter.
    You gain 4 life.

- name: Clutch of Black Pearls
  mana_cost: "{1}{B}"
  type_line: Sorcery
  oracle_text: Incubate 3.

- name: Night School on the Pier
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: Learn.

- name: Shape in the Fog
  mana_cost: "{1}{W}"
  type_line: Sorcery
  oracle_text: Manifest the top card of your library.

- name: Dread in the Hold
  mana_cost: "{1}{G}"
  type_line: Sorcery
  oracle_text: Manifest dread.

- name: Oilskin Disguise
  mana_cost: "{1}{U}"
  type_line: Sorcery
  oracle_text: Cloak the top card of your library.

- name: Teeming Shallows
  mana_cost: "{1}{G}"
  type_line: Sorcery
  oracle_text: Create a 1/1 blue Fish creature token, then populate.

- name: Spreading Bloom
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: Proliferate.

- name: Turn Back the Tide Clock
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: Time travel.

- name: Race for the Mooring
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: Clash with an opponent. If you win, you gain 3 life.

- name: The Tide Stone
  mana_cost: "{2}"
  type_line: Legendary Artifact
  oracle_text: |-
    {T}: Harness The Tide Stone.
    ∞ — At the beginning of your upkeep, you gain 2 life.

- name: Glint in the Shallows
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: The Ring tempts you.

# Dungeons (rule 309). Each lists its rooms from the top, and the bottommost leads nowhere.

- dungeon: Lost Mine of Phandelver
  rooms:
    - {room: Cave Entrance, means: Scry 1., leads_to: [Goblin Lair, Mine Tunnels]}
    - {room: Goblin Lair, means: Create a 1/1 red Goblin creature token., leads_to: [Storeroom, Dark Pool]}
    - {room: Mine Tunnels, means: Create a Treasure token., leads_to: [Dark Pool, Fungi Cavern]}
    - {room: Storeroom, means: Put a +1/+1 counter on target creature., leads_to: [Temple of Dumathoin]}
    - {room: Dark Pool, means: Each opponent loses 1 life. You gain 1 life., leads_to: [Temple of Dumathoin]}
    - {room: Fungi Cavern, means: "Until your next turn, target creature gets -4/-0.", leads_to: [Temple of Dumathoin]}
    - {room: Temple of Dumathoin, means: Draw a card.}

- dungeon: Tomb of Annihilation
  rooms:
    - {room: Trapped Entry, means: Each player loses 1 life., leads_to: [Veils of Fear, Oubliette]}
    - {room: Veils of Fear, means: Each player loses 2 life unless they discard a card., leads_to: [Sandfall Cell]}
    - room: Sandfall Cell
      means: Each player loses 2 life unless they sacrifice an artifact, creature, or land.
      leads_to: [Cradle of the Death God]
    - room: Oubliette
      means: Discard a card. Sacrifice an artifact, a creature, and a land.
      leads_to: [Cradle of the Death God]
    - room: Cradle of the Death God
      means: Create a legendary 4/4 black God Horror creature token named The Atropal with deathtouch.

- dungeon: Dungeon of the Mad Mage
  rooms:
    - {room: Yawning Portal, means: You gain 1 life., leads_to: [Dungeon Level]}
    - {room: Dungeon Level, means: Scry 1., leads_to: [Goblin Bazaar, Twisted Caverns]}
    - {room: Goblin Bazaar, means: Create a Treasure token., leads_to: [Lost Level]}
    - {room: Twisted Caverns, means: "Until your next turn, target creature can't attack.", leads_to: [Lost Level]}
    - {room: Lost Level, means: Scry 2., leads_to: [Runestone Caverns, Muiral's Graveyard]}
    - room: Runestone Caverns
      means: Exile the top two cards of your library. You may play those cards for as long as they remain exiled.
      leads_to: [Deep Mines]
    - {room: Muiral's Graveyard, means: Create two 1/1 black Skeleton creature tokens., leads_to: [Deep Mines]}
    - {room: Deep Mines, means: Scry 3., leads_to: [Mad Wizard's Lair]}
    - room: Mad Wizard's Lair
      means: Draw three cards. Reveal them. You may cast one of those cards without paying its mana cost.

- dungeon: Undercity
  of_initiative: true
  rooms:
    - room: Secret Entrance
      means: Search your library for a basic land card. Reveal it, put it into your hand, then shuffle.
      leads_to: [Forge, Lost Well]
    - {room: Forge, means: Put two +1/+1 counters on target creature., leads_to: [Trap!, Arena]}
    - {room: Lost Well, means: Scry 2., leads_to: [Arena, Stash]}
    - {room: Trap!, means: Target player loses 5 life., leads_to: [Archives]}
    - {room: Arena, means: Goad target creature., leads_to: [Archives, Catacombs]}
    - {room: Stash, means: Create a Treasure token., leads_to: [Catacombs]}
    - {room: Archives, means: Draw a card., leads_to: [Throne of the Dead Three]}
    - room: Catacombs
      means: Create a 4/1 black Skeleton creature token with menace.
      leads_to: [Throne of the Dead Three]
    - room: Throne of the Dead Three
      means: >-
        Reveal the top ten cards of your library. Put a creature card from among them onto the battlefield with three
        +1/+1 counters on it. Until your next turn, it has hexproof. Then shuffle.

- name: A land that is paid for enters as it was going to
  strict: false
  cards:
    - name: Toll Field
      type_line: Land
      oracle_text: "If this land would enter, sacrifice a creature instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Search your library for a land card, put it onto the battlefield tapped, then shuffle."
  players:
    A: {battlefield: [Reedbank Otter], library: [Toll Field], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{card: Toll Field, tapped: true}, {zone: graveyard, player: A, card: Reedbank Otter, count: 1}]

- name: Two effects that add a token add one each, and those are tapped too
  strict: false
  cards:
    - name: Mint Charter
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If you would create one or more Treasure tokens, instead create those tokens plus an additional Treasure token."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a tapped Treasure token.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life for each tapped artifact you control.}
  players:
    A: {battlefield: [2 Mint Charter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Treasure Token, count: 3}]
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 23}]

- name: An effect on graveyards doesn't change how a card enters from one
  strict: false
  cards:
    - {name: Dull Keeper, mana_cost: "{0}", type_line: Enchantment, oracle_text: Cards in graveyards lose all abilities.}
    - name: Coiled Spring
      mana_cost: "{0}"
      type_line: "Artifact Creature — Construct"
      power: "1"
      toughness: "1"
      oracle_text: This creature enters with two +1/+1 counters on it.
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield.
  players:
    A: {battlefield: [Dull Keeper], graveyard: [Coiled Spring], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Coiled Spring]}
    - resolve: all
    - expect: [{card: Coiled Spring, power: 3, toughness: 3}]

- name: What a card was to enter as is forgotten if it doesn't enter
  strict: false
  cards:
    - name: Grave Seal
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Creature cards in graveyards can't enter the battlefield.
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield. It's a Zombie in addition to its other types.
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target enchantment.}
    - name: Third Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield.
  players:
    A: {battlefield: [Grave Seal], graveyard: [Reedbank Otter], hand: [Trick, Second Trick, Third Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Grave Seal]}
    - resolve: all
    - {cast: Third Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, lacks: [Zombie]}]

- name: A card that can't enter from a graveyard is judged as it is there
  strict: false
  cards:
    - name: Grave Seal
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Creature cards in graveyards can't enter the battlefield.\nEach noncreature artifact is a 1/1 artifact creature."
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target artifact card from your graveyard to the battlefield.
  players:
    A: {battlefield: [Grave Seal], graveyard: [Plain Urn], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Plain Urn]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Plain Urn, count: 1}]

- name: Encore's tokens enter together
  strict: false
  cards:
    - {name: Second Act, mana_cost: "{0}", type_line: "Creature — Human", power: "1", toughness: "1", oracle_text: "Encore {0}"}
    - name: Tally Imp
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever one or more tokens you control enter, you gain 1 life."
  players:
    A: {battlefield: [Tally Imp], graveyard: [Second Act]}
    B: {}
    C: {battlefield: [Saltflat Ox]}
  script:
    - activate: Second Act
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Second Act, count: 2}, {player: A, life: 21}]

- name: One permanent's replacement effects apply in the order that is given
  strict: false
  cards:
    - name: Bone Guard
      mana_cost: "{0}"
      type_line: "Creature — Skeleton"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: Regenerate this creature."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a shield counter on target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Bone Guard], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Bone Guard]}
    - resolve: all
    - activate: Bone Guard
    - resolve: all
    - {by: A, choose: [{order: [{card: Bone Guard, ability: "{0}"}]}]}
    - {by: A, cast: Second Trick, targets: [Bone Guard]}
    - resolve: all
    - expect: [{card: Bone Guard, counters: {shield: 1}}]

- name: A sacrifice for a replacement effect is that effect's doing
  strict: false
  cards:
    - name: Safe Keeper
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Spells and abilities your opponents control can't cause you to sacrifice permanents.
    - {name: Big Maw, mana_cost: "{0}", type_line: "Creature — Beast", power: "1", toughness: "1", oracle_text: Devour 1}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Each player puts a creature card from their graveyard onto the battlefield.
  players:
    A: {battlefield: [Safe Keeper, Reedbank Otter], graveyard: [Big Maw]}
    B: {hand: [Trick]}
  script:
    - {by: A, choose: [true, Reedbank Otter]}
    - {by: B, cast: Trick}
    - resolve: all
    - expect: [{card: Big Maw, power: 2, toughness: 2}]

- name: The opponent who pays tribute puts the counters on
  strict: false
  cards:
    - {name: Toll Beast, mana_cost: "{0}", type_line: "Creature — Beast", power: "1", toughness: "1", oracle_text: Tribute 1}
    - name: Kind Patron
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever you put one or more counters on a creature you don't control, you gain 1 life."
  players:
    A: {hand: [Toll Beast]}
    B: {battlefield: [Kind Patron]}
  script:
    - cast: Toll Beast
    - resolve: all
    - expect: [{player: B, life: 21}]

- name: A permanent is judged with the counters that it is to enter with
  strict: false
  cards:
    - name: Far Titan
      mana_cost: "{9}"
      type_line: "Enchantment Creature — Avatar"
      power: "5"
      toughness: "5"
      oracle_text: "Impending 2—{0}"
    - {name: Slow Gate, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures your opponents control enter tapped.}
  players:
    A: {hand: [Far Titan]}
    B: {battlefield: [Slow Gate]}
  script:
    - {cast: Far Titan, with: impending}
    - resolve: all
    - expect: [{card: Far Titan, tapped: false}]

- name: Becoming a copy as it enters comes before other replacement effects
  strict: false
  cards:
    - name: Hex Mirror
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "As this artifact enters, you may have it become a copy of any creature on the battlefield until end of turn."
    - {name: Root Snare, mana_cost: "{0}", type_line: Enchantment, oracle_text: Artifacts enter tapped.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy each tapped creature.}
  players:
    A: {battlefield: [Root Snare], hand: [Hex Mirror, Trick]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - cast: Hex Mirror
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}]
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}]

- name: A land may reveal a card that enters with it
  strict: false
  cards:
    - name: Shy Port
      type_line: Land
      oracle_text: "As this land enters, you may reveal a Plains card from your hand. If you don't, this land enters tapped."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put all land cards from your hand onto the battlefield.}
  players:
    A: {hand: [Shy Port, Plains, Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{card: Shy Port, tapped: false}]

- name: Permanents that enter together get their timestamps as their controller chooses
  strict: false
  cards:
    - {name: Small Idol, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures have base power and toughness 1/1.}
    - {name: Great Idol, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures have base power and toughness 3/3.}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return all enchantment cards from your graveyard to the battlefield.
  players:
    A: {battlefield: [Reedbank Otter], graveyard: [Small Idol, Great Idol], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [{order: [Great Idol, Small Idol]}]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 1, toughness: 1}]

- name: What enters is judged with dependency
  strict: false
  cards:
    - {name: Salt Wind, mana_cost: "{0}", type_line: Enchantment, oracle_text: All Mountains are Plains.}
    - name: Wide Map
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Lands you control are every basic land type in addition to their other types.
    - {name: Slow Ford, type_line: Land, oracle_text: This land enters tapped.}
  players:
    A: {battlefield: [Salt Wind, Wide Map], hand: [Slow Ford]}
    B: {}
  script:
    - play: Slow Ford
    - resolve: all
    - expect: [{card: Slow Ford, tapped: false}]

- name: Without daybound it enters front face up at night
  strict: false
  cards:
    - {name: Dull Fog, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures lose all abilities.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: It becomes night.}
  players:
    A: {battlefield: [Dull Fog, 2 Forest], hand: [Moonlit Netmender, Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Moonlit Netmender
    - resolve: all
    - expect: [{card: Moonlit Netmender, power: 2, toughness: 2}]

- name: What a permanent enters with is later than its own abilities
  strict: false
  cards:
    - name: Shy God
      mana_cost: "{0}"
      type_line: "Enchantment Creature — God"
      power: "5"
      toughness: "5"
      oracle_text: "As long as your devotion to green is less than five, Shy God isn't a creature."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target enchantment card from your graveyard to the battlefield. It's a 1/1 Spirit creature in addition to its other types.
  players:
    A: {graveyard: [Shy God], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Shy God]}
    - resolve: all
    - expect: [{card: Shy God, has: [creature]}]

- name: Whoever pays tribute puts on only the tribute's counters
  strict: false
  cards:
    - {name: Toll Drake, mana_cost: "{0}", type_line: "Creature — Drake", power: "1", toughness: "1", oracle_text: Tribute 2}
    - name: Nursery Bell
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "Each creature you control enters with an additional +1/+1 counter on it.\nWhenever you put one or more +1/+1 counters on a creature you control, you gain that much life."
  players:
    A: {battlefield: [Nursery Bell], hand: [Toll Drake]}
    B: {}
  script:
    - {choose: [true], by: B}
    - cast: Toll Drake
    - resolve: all
    - expect: [{card: Toll Drake, power: 4}, {player: A, life: 21}]

- name: Devouring may come before the effect of what is devoured
  strict: false
  cards:
    - {name: Slow Porter, mana_cost: "{0}", type_line: "Creature — Ox", power: "1", toughness: "1", oracle_text: Creatures enter tapped.}
    - {name: Maw Cub, mana_cost: "{0}", type_line: "Creature — Beast", power: "1", toughness: "1", oracle_text: Devour 1}
  players:
    A: {battlefield: [Slow Porter], hand: [Maw Cub]}
    B: {}
  script:
    - choose: [{order: [Maw Cub]}]
    - cast: Maw Cub
    - resolve: all
    - expect: [{card: Maw Cub, tapped: false, power: 2}]

- name: A static ability counts its own permanent's entry before triggers are matched
  strict: false
  cards:
    - name: Brass Squire
      mana_cost: "{0}"
      type_line: "Artifact Creature — Knight"
      power: "1"
      toughness: "1"
      oracle_text: This creature gets +3/+3 as long as an artifact entered the battlefield under your control this turn.
    - {name: Tall Gate, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature with power 3 or greater enters, you gain 1 life."}
  players:
    A: {battlefield: [Tall Gate], hand: [Brass Squire]}
    B: {}
  script:
    - cast: Brass Squire
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Counters may be doubled before compleated takes some away
  strict: false
  cards:
    - {name: Oiled Sage, mana_cost: "{G/P}", type_line: Legendary Planeswalker, loyalty: "5", oracle_text: Compleated}
    - name: Twice Tide
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If you would put one or more counters on a permanent or player, put twice that many of each of those kinds of counters on that permanent or player instead.
  players:
    A: {battlefield: [Twice Tide], hand: [Oiled Sage]}
    B: {}
  script:
    - cast: Oiled Sage
    - choose: [{order: [Twice Tide]}]
    - resolve: all
    - expect: [{card: Oiled Sage, counters: {loyalty: 8}}]

- name: What two creatures devour at once dies at once
  strict: false
  cards:
    - name: Glutton
      mana_cost: "{0}"
      type_line: Creature — Beast
      power: "1"
      toughness: "1"
      oracle_text: Devour 1
    - name: Raise All
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Return all creature cards from your graveyard to the battlefield.
    - name: Mourner
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever one or more creatures die, you gain 1 life.
  players:
    A: {battlefield: [Mourner, Saltflat Ox, Harbor Gull], graveyard: [2 Glutton], hand: [Raise All]}
    B: {}
  script:
    - {cast: Raise All}
    - choose: [true, [Saltflat Ox], true, [Harbor Gull]]
    - resolve: all
    - expect: [{player: A, life: 21}, {zone: graveyard, player: A, count: 3}, {card: Glutton, power: 2}]

- name: An effect that outlives its ability applies to what enters
  strict: false
  cards:
    - name: Flood Warden
      mana_cost: "{0}"
      type_line: Creature — Wizard
      power: "1"
      toughness: "1"
      oracle_text: Nonbasic lands are Islands.
    - name: Great Calm
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: All creatures lose all abilities.
    - name: Slow Quay
      type_line: Land
      oracle_text: This land enters tapped.
  players:
    A: {battlefield: [Flood Warden, Great Calm], hand: [Slow Quay]}
    B: {}
  script:
    - {play: Slow Quay}
    - expect: [{card: Slow Quay, tapped: false, has: [Island]}]

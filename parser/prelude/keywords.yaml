# Keyword abilities (rule 702). One with no `means` is lowered by name in codegen, or refused there.

# --- Combat and damage
- keyword: deathtouch
- keyword: defender
- keyword: double strike
- keyword: first strike
- keyword: flash
- keyword: flying
- keyword: haste
- keyword: infect
- keyword: lifelink
- keyword: reach
- keyword: toxic [N]
- keyword: trample
- keyword: vigilance
- keyword: wither
- keyword: banding

# --- Evasion and protection
- keyword: fear
  means: This creature can't be blocked except by artifact creatures and/or black creatures.
- keyword: horsemanship
  means: This creature can't be blocked by creatures without horsemanship.
- keyword: intimidate
- keyword: landwalk [quality]
- keyword: menace
  means: This creature can't be blocked except by two or more creatures.
- keyword: shadow
  means: |-
    This creature can't be blocked by creatures without shadow.
    This creature can't block creatures without shadow.
- keyword: skulk
- keyword: hexproof
- keyword: hexproof from [quality]
- keyword: indestructible
  means: This permanent can't be destroyed.
- keyword: protection from [quality]
- keyword: shroud
- keyword: ward [cost]
- keyword: absorb [N]
  means: If a source would deal damage to this creature, prevent [N] of that damage.
- keyword: umbra armor

# --- Attaching
- keyword: enchant [quality]
- keyword: equip [cost]
- keyword: equip [quality] [cost]
- keyword: fortify [cost]
  means: "[cost]: Attach this permanent to target land you control. Activate only as a sorcery."
- keyword: reconfigure [cost]
- keyword: living weapon
  means: When this Equipment enters, create a 0/0 black Phyrexian Germ creature token, then attach this Equipment to it.
- keyword: for mirrodin!
  means: When this Equipment enters, create a 2/2 red Rebel creature token, then attach this Equipment to it.
- keyword: job select
  means: When this Equipment enters, create a 1/1 colorless Hero creature token, then attach this Equipment to it.
- keyword: aura swap [cost]

# --- Attack and block triggers
- keyword: afflict [N]
  means: Whenever this creature becomes blocked, defending player loses [N] life.
- keyword: annihilator [N]
  means: Whenever this creature attacks, defending player sacrifices [N] permanents.
- keyword: battle cry
  means: Whenever this creature attacks, each other attacking creature gets +1/+0 until end of turn.
- keyword: bushido [N]
  means: Whenever this creature blocks or becomes blocked, it gets +[N]/+[N] until end of turn.
- keyword: decayed
  means: |-
    This creature can't block.
    When this creature attacks, sacrifice it at end of combat.
- keyword: dethrone
- keyword: enlist
- keyword: exalted
  means: Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.
- keyword: firebending [N]
- keyword: flanking
  means: Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.
- keyword: frenzy [N]
  means: Whenever this creature attacks and isn't blocked, it gets +[N]/+0 until end of turn.
- keyword: ingest
  means: Whenever this creature deals combat damage to a player, that player exiles the top card of their library.
- keyword: melee
- keyword: mentor
- keyword: mobilize [N]
  means: Whenever this creature attacks, create [N] 1/1 red Warrior creature tokens that are tapped and attacking. Sacrifice them at the beginning of the next end step.
- keyword: myriad
- keyword: poisonous [N]
  means: Whenever this creature deals combat damage to a player, that player gets [N] poison counters.
- keyword: provoke
- keyword: rampage [N]
- keyword: renown [N]
- keyword: training

# --- Entering
- keyword: amplify [N]
- keyword: backup [N]
- keyword: bloodthirst [N]
- keyword: champion [quality]
- keyword: devour [N]
- keyword: devour [quality] [N]
- keyword: evolve
- keyword: exploit
- keyword: fabricate [N]
- keyword: graft [N]
- keyword: hideaway [N]
- keyword: modular [N]
- keyword: ravenous
  means: |-
    This creature enters with X +1/+1 counters on it.
    When this creature enters, if X is 5 or more, draw a card.
- keyword: riot
- keyword: soulbond
- keyword: sunburst
- keyword: tribute [N]
- keyword: unleash

# --- Dying
- keyword: afterlife [N]
  means: When this permanent dies, create [N] 1/1 white and black Spirit creature tokens with flying.
- keyword: haunt
- keyword: persist
  means: When this permanent dies, if it had no -1/-1 counters on it, return it to the battlefield under its owner's control with a -1/-1 counter on it.
- keyword: recover [cost]
- keyword: soulshift [N]
  means: When this permanent dies, you may return target Spirit card with mana value [N] or less from your graveyard to your hand.
- keyword: undying
  means: When this permanent dies, if it had no +1/+1 counters on it, return it to the battlefield under its owner's control with a +1/+1 counter on it.

# --- Upkeep
- keyword: cumulative upkeep [cost]
- keyword: echo [cost]
- keyword: fading [N]
- keyword: phasing
- keyword: vanishing
- keyword: vanishing [N]

# --- Watching spells
- keyword: extort
  means: Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life equal to the life lost this way.
- keyword: increment
- keyword: prowess
  means: Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.

# --- Activated abilities
- keyword: craft with [quality] [cost]
- keyword: crew [N]
- keyword: cycling [cost]
- keyword: typecycling [quality] [cost]
- keyword: embalm [cost]
- keyword: encore [cost]
- keyword: eternalize [cost]
- keyword: level up [cost]
  means: "[cost]: Put a level counter on this permanent. Activate only as a sorcery."
- keyword: ninjutsu [cost]
- keyword: outlast [cost]
  means: "[cost], {T}: Put a +1/+1 counter on this creature. Activate only as a sorcery."
- keyword: reinforce [N] [cost]
  means: "[cost], Discard this card: Put [N] +1/+1 counters on target creature."
- keyword: saddle [N]
- keyword: scavenge [cost]
  means: "[cost], Exile this card from your graveyard: Put a number of +1/+1 counters equal to this card's power on target creature. Activate only as a sorcery."
- keyword: station
- keyword: transfigure [cost]
- keyword: transmute [cost]
- keyword: unearth [cost]

# --- Additional costs
- keyword: bargain
  means: As an additional cost to cast this spell, you may sacrifice an artifact, enchantment, or token.
- keyword: buyback [cost]
- keyword: casualty [N]
- keyword: conspire
- keyword: entwine [cost]
- keyword: escalate [cost]
- keyword: gift a card
- keyword: gift a Food
- keyword: gift a Treasure
- keyword: gift a tapped Fish
- keyword: gift an extra turn
- keyword: gift an Octopus
- keyword: kicker [cost]
- keyword: multikicker [cost]
- keyword: offering [quality]
- keyword: offspring [cost]
- keyword: replicate [cost]
- keyword: splice onto [quality] [cost]
- keyword: spree
- keyword: squad [cost]
- keyword: tiered

# --- Help with paying
- keyword: affinity for [quality]
- keyword: assist
- keyword: compleated
- keyword: convoke
- keyword: delve
- keyword: improvise
- keyword: undaunted

# --- Other ways to cast a spell
- keyword: aftermath
- keyword: awaken [N] [cost]
- keyword: bestow [cost]
- keyword: blitz [cost]
- keyword: cleave [cost]
- keyword: dash [cost]
- keyword: disguise [cost]
- keyword: disturb [cost]
- keyword: emerge [cost]
- keyword: escape [cost]
- keyword: evoke [cost]
- keyword: flashback [cost]
- keyword: foretell [cost]
- keyword: freerunning [cost]
- keyword: fuse
- keyword: harmonize [cost]
- keyword: impending [N] [cost]
- keyword: jump-start
- keyword: madness [cost]
- keyword: mayhem
- keyword: mayhem [cost]
- keyword: megamorph [cost]
- keyword: miracle [cost]
- keyword: more than meets the eye [cost]
- keyword: morph [cost]
- keyword: mutate [cost]
- keyword: overload [cost]
- keyword: plot [cost]
- keyword: prototype [cost]
- keyword: prowl [cost]
- keyword: retrace
- keyword: sneak [cost]
- keyword: spectacle [cost]
- keyword: surge [cost]
- keyword: suspend [N] [cost]
- keyword: warp [cost]
- keyword: web-slinging [cost]

# --- On the stack
- keyword: cascade
- keyword: cipher
- keyword: demonstrate
- keyword: epic
- keyword: gravestorm
- keyword: paradigm
- keyword: rebound
- keyword: ripple [N]
- keyword: split second
- keyword: storm

# --- Characteristics and the state of the game
- keyword: ascend
- keyword: changeling
- keyword: daybound
- keyword: devoid
- keyword: dredge [N]
- keyword: living metal
- keyword: nightbound
- keyword: read ahead
- keyword: space sculptor
- keyword: start your engines!

# --- Deck construction
- keyword: choose a background
- keyword: doctor's companion
- keyword: friends forever
- keyword: hidden agenda
- keyword: partner
- keyword: partner with [quality]

//! Objects and players: which ones, and how many.

use crate::{
    Amount, CardType, Color, Comparison, Condition, Name, Reference, Stat, Subtype, Supertype, Var, Zone, node,
};

/// Some objects or players. An instruction finds them; a pattern tests those of an event against it.
#[node(noun)]
pub enum Noun {
    /// The object that has the ability.
    This,
    /// The ability's controller.
    You,
    /// What this Aura, Equipment or Fortification is attached to: "enchanted creature".
    Host,
    /// In a granted ability, the object that granted it (201.5a).
    Granter,
    /// The creature that this one is paired with (702.95b).
    Partner,
    /// Inside [`Trait::Such`], the object or player that is being tested.
    Candidate,
    ActivePlayer,
    /// The one of the attack that is tested or triggered on, or else the one that this object attacks, or else any (508.5).
    DefendingPlayer,
    Controller(Box<Noun>),
    Owner(Box<Noun>),
    /// The top cards of each of these players' libraries.
    Top {
        of: Box<Noun>,
        count: Box<Amount>,
    },
    /// All that the parts name.
    And(Vec<Noun>),
    /// Gone after binding.
    Unbound(Box<Reference>),
    #[serde(untagged)]
    Var(Var),
    #[serde(untagged)]
    Select(Box<Selection>),
}

/// "Two artifacts you control", "each opponent".
///
/// In an instruction, the player who acts chooses among those for which the instruction is possible, or the
/// controller if no player acts. As a test of one object or player, only the filter counts.
#[node(selection)]
pub struct Selection {
    pub quantity: Quantity,
    pub filter: Filter,
    /// What must hold of the chosen ones as a group.
    pub together: Vec<Together>,
    /// Binds the ones that were selected or matched.
    #[serde(rename = "as")]
    pub var: Option<Var>,
}

#[node]
pub enum Quantity {
    All,
    /// "A", "an".
    One,
    /// As many as possible, if there are too few (609.3); a cost needs them all.
    Exactly(Amount),
    UpTo(Amount),
    /// "Any number of" is at least 0, and "one or more" at least 1.
    AtLeast(Amount),
    Between(u8, u8),
}

#[node]
pub enum Together {
    /// "with total power 6 or less"
    Total(Stat, Comparison),
    /// "with different names"
    Differ(Aspect),
    /// "that share a creature type", "from a single graveyard"
    Share(Aspect),
}

/// A description: all of its traits hold. The traits are sorted.
///
/// [`Trait::Player`], [`Trait::Opponent`], [`Trait::Spell`], [`Trait::Ability`], [`Trait::In`] and [`Trait::Is`] say where
/// to look, and [`Trait::Card`] and [`Trait::Source`] without them mean anywhere. With none of these, a
/// selection means permanents (109.2). Each alternative of a [`Trait::Or`] may say it for itself.
#[node(filter)]
#[derive(Default)]
#[serde(transparent)]
pub struct Filter(pub Vec<Trait>);

#[node(quality)]
pub enum Trait {
    Player,
    /// An opponent of the ability's controller.
    Opponent,
    /// On the battlefield.
    Permanent,
    /// Of a permanent type, wherever it is: "permanent card", "permanent spell" (110.4).
    PermanentType,
    /// Neither a token nor a copy.
    Card,
    Token,
    Spell,
    /// On the stack or, as the object of [`Verb::Activate`](crate::Verb), the one that is activated.
    Ability(AbilityKind),
    /// Any object, in any zone (609.7).
    Source,
    Colorless,
    Monocolored,
    Multicolored,
    Named(Name),
    /// Has the keyword; of an ability, is that keyword's: "equip abilities".
    Keyword(Name),
    /// Has the colour, type or name, or the mana value, that the variable holds.
    Chosen(Var),
    In(Zone),
    /// Is one of these. "Another" is its negation.
    Is(Noun),
    Controller(Noun),
    Owner(Noun),
    /// Of an ability: its source is one of these.
    Of(Noun),
    Designated(Designation),
    Has(Stat, Comparison),
    Shares(Aspect, Noun),
    AttachedTo(Noun),
    /// Has one of these attached.
    Carrying(Noun),
    Attacking(Noun),
    Blocking(Noun),
    BlockedBy(Noun),
    /// One of its targets is one of these.
    Targeting(Noun),
    /// It has just one object or player as its targets, which is one of these.
    TargetingOnly(Noun),
    /// The spell, or the spell that the permanent was, was cast.
    Cast,
    /// A hand is its caster's own.
    CastFrom(Zone),
    /// This player cast it, whoever controls it now.
    CastBy(Noun),
    /// Mana from one of these sources was spent to cast it.
    PaidWithManaFrom(Noun),
    /// It was exiled to craft one of these (702.167c).
    MaterialOf(Noun),
    /// It was cast with this keyword's optional or alternative cost: kicker, bargain, evoke, escape.
    CastWith(Name),
    /// Whatever else is said of [`Noun::Candidate`]: "that was dealt damage this turn".
    Such(Box<Condition>),
    Not(Filter),
    Or(Vec<Filter>),
    /// Gone after binding, or after a definition's holes are filled.
    Unbound(Box<Reference>),
    #[serde(untagged)]
    Supertype(Supertype),
    #[serde(untagged)]
    Color(Color),
    #[serde(untagged)]
    Type(CardType),
    #[serde(untagged)]
    Subtype(Subtype),
    #[serde(untagged)]
    State(State),
}

#[node]
#[derive(Copy)]
pub enum AbilityKind {
    Any,
    Activated,
    Triggered,
    Mana,
    Loyalty,
}

/// What is true of an object for now. An opposite, such as "untapped", is a [`Trait::Not`].
#[node]
#[derive(Copy)]
pub enum State {
    Tapped,
    FaceDown,
    /// A double-faced permanent with its back face up (701.27g).
    Transformed,
    DoubleFaced,
    Attacker,
    Blocker,
    Blocked,
    Unblocked,
    /// It came under its controller's control since the beginning of their last upkeep (702.30a).
    NewSinceLastUpkeep,
    /// A creature without haste that its controller hasn't controlled since their turn began (302.6).
    SummoningSick,
    /// Rule 700.9.
    Modified,
    /// It is a creature if effects that change types are ignored (702.44a).
    CreatureByItself,
    /// Has {X} in its mana cost.
    CostsX,
    /// Has no abilities.
    Vanilla,
    /// Is an adventurer card, or has been one as a spell (715.2a).
    Adventurer,
    /// A card of its owner's starting deck. Only a companion's condition asks (702.139b).
    StartingDeck,
}

/// A marker that an object or player has, and that is neither a counter nor an ability.
#[node]
#[derive(Copy)]
pub enum Designation {
    CitysBlessing,
    Commander,
    /// It was revealed as a companion, and is still outside the game (702.139a).
    Companion,
    /// It doesn't untap in the next untap step of the player who exerted it (701.43a).
    Exerted,
    Foretold,
    /// Until the next turn of the effect's controller, or as [`Manner::Until`](crate::Manner) says (701.15a).
    Goaded,
    Harnessed,
    Initiative,
    Monarch,
    Monstrous,
    Paired,
    Plotted,
    Prepared,
    Renowned,
    RingBearer,
    /// Until end of turn (702.171b).
    Saddled,
    Solved,
    Suspected,
}

/// Something that objects can share, differ in, or be counted by.
#[node]
#[derive(Copy)]
pub enum Aspect {
    Color,
    CardType,
    CreatureType,
    BasicLandType,
    Name,
    ManaValue,
    Power,
    Controller,
    Owner,
    CounterKind,
    PermanentType,
}

impl Filter {
    /// The traits in their canonical order.
    pub fn new(traits: impl Into<Vec<Trait>>) -> Self {
        let mut filter = Self(traits.into());
        filter.sort();
        filter
    }

    /// Puts the words that name a kind of thing first, as English does, and drops repeats.
    pub fn sort(&mut self) {
        let is_kind = |quality: &Trait| {
            matches!(quality, Trait::Supertype(_) | Trait::Color(_) | Trait::Type(_) | Trait::Subtype(_))
        };
        self.0.sort_by(|left, right| is_kind(right).cmp(&is_kind(left)).then_with(|| left.cmp(right)));
        self.0.dedup();
    }

    pub fn contains(&self, quality: &Trait) -> bool {
        self.0.contains(quality)
    }
}

impl Trait {
    pub fn negated(self) -> Self {
        Self::Not(Filter(vec![self]))
    }
}

impl Noun {
    pub fn select(quantity: Quantity, traits: impl Into<Vec<Trait>>) -> Self {
        Self::Select(Box::new(Selection { quantity, filter: Filter::new(traits), together: Vec::new(), var: None }))
    }

    pub fn all(traits: impl Into<Vec<Trait>>) -> Self {
        Self::select(Quantity::All, traits)
    }

    pub fn one(traits: impl Into<Vec<Trait>>) -> Self {
        Self::select(Quantity::One, traits)
    }

    pub fn controller(self) -> Self {
        Self::Controller(Box::new(self))
    }

    pub fn owner(self) -> Self {
        Self::Owner(Box::new(self))
    }
}

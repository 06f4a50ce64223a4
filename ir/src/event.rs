//! Events. Each is defined once, and serves as instruction, cost, trigger, replacement, prohibition and history.

use crate::{Amount, Condition, Cost, Designation, Duration, Filter, Mana, Name, Noun, Period, Var, Zone, node};

/// A verb, and who and what fill its roles. [`Verb`] says which roles each verb has.
///
/// **As an instruction** it is one batch. The roles are found in the order `by`, `what`, `to`, `amount`. A later role is
/// found anew for each member of an earlier one, with the earlier one's variable narrowed to that member: "each
/// player sacrifices a creature they control". A missing `amount` is 1.
///
/// **As a pattern** a missing role matches anything. A batch triggers once for each different filling of the roles
/// that are given, so "deals damage" triggers once and "deals damage to a creature" once for each creature. A role
/// whose quantity is `AtLeast` or `Exactly` takes the batch's members together: "one or more creatures". A given
/// `amount` is a minimum.
#[node(event)]
pub struct Event {
    pub verb: Verb,
    pub by: Option<Noun>,
    pub what: Option<Noun>,
    pub to: Option<Noun>,
    pub amount: Option<Amount>,
    /// Sorted.
    pub how: Vec<Manner>,
    /// Binds the outcome: whether it was done, its total amount, and the objects (`what`) that it really affected
    /// or made: "destroyed this way".
    #[serde(rename = "as")]
    pub var: Option<Var>,
}

/// `by` is a player, unless a variant says otherwise.
#[node]
pub enum Verb {
    /// `what` changes zones, as [`Manner::From`] and [`Manner::To`] say: it enters, dies, leaves, is exiled, returned or
    /// put. An instruction's `by` chooses, and controls what enters (110.2a). A pattern's `to` owns the new zone.
    Move,
    Destroy,
    Sacrifice,
    Discard,
    /// `by` draws `amount` cards, which become `what`.
    Draw,
    /// `by` mills `amount` cards, which become `what`.
    Mill,
    /// `by` looks for `what`, whose filter names the zones and their owner. A library search may fail (701.23b).
    /// The outcome holds the word "library" if one was searched: of several zones, unless all was found elsewhere.
    Search,
    Reveal,
    Look,
    /// `by` reveals cards from the top of their library, up to the last that `what` asks for. The selection's variable
    /// binds those that match, and the event's all that were revealed.
    RevealUntil,
    /// The same, exiling each.
    ExileUntil,
    /// `by` shuffles their library, or that of `to`.
    Shuffle,
    Tap,
    Untap,
    /// The object `by` deals `amount` to `to`.
    Damage,
    /// The creatures `by` and `what` fight; a pattern matches them either way round.
    Fight,
    GainLife,
    LoseLife,
    PayLife,
    /// The life total of `by` becomes `amount`.
    SetLife,
    /// The two players in `what` exchange life totals.
    ExchangeLife,
    /// `by` puts `amount` counters on the object or player `what`. Without a kind: any, in a pattern.
    PutCounters(Option<Name>),
    /// Without a kind, `by` chooses the kinds.
    RemoveCounters(Option<Name>),
    /// `by` puts on `what` as many counters of each kind as `to` has, or had.
    MatchCounters,
    /// `by` moves `amount` counters from `what` onto `to`.
    MoveCounters(Option<Name>),
    /// `by` creates `amount` tokens, which become `what`. The instruction is an [`Effect::Make`](crate::Effect).
    Create,
    /// `by` copies the spell, ability or card `what`, `amount` times. The outcome holds the copies.
    /// With [`Manner::To`], each is a copy of the card, in that zone.
    Copy,
    /// `by` may choose new targets for `what` (115.7d).
    Retarget,
    /// `by` must change the target of `what`, if another is legal (115.7a).
    ChangeTarget,
    AddMana(Box<Mana>),
    /// `by` pays. A cost with X lets them choose it, and that is the outcome's amount and the ability's X.
    /// Of "any amount", the outcome's amount is how much.
    Pay(Cost),
    Cast,
    PlayLand,
    /// `by` plays `what` as a land, or casts it.
    Play,
    /// `by` activates the ability `what`.
    Activate,
    /// The triggered ability `what` triggers, `amount` times.
    Trigger,
    /// The spell or ability `by` targets `what`.
    Target,
    /// The spell or ability `what` is countered.
    Counter,
    /// The creature `by` attacks `to`.
    Attack,
    /// The creature `by` attacks, and no creature blocks it (509.3g).
    GoUnblocked,
    /// The creature `by` blocks `what`.
    Block,
    RemoveFromCombat,
    /// `what` is attached to `to`.
    Attach,
    Unattach,
    /// The resolving spell `what` merges with the permanent `to` (730.2), which then does the action "mutate".
    Merge,
    /// `by` gains control of `what`. The instruction is a [`Change::Control`](crate::Change).
    GainControl,
    /// The two permanents in `what` exchange controllers.
    ExchangeControl,
    /// As an instruction, makes a shield (701.19a); a prohibition stops the shield from applying.
    Regenerate,
    /// All the damage that is marked on `what` is removed.
    RemoveDamage,
    Transform,
    TurnFaceUp,
    TurnFaceDown,
    /// Rule 710.
    Flip,
    PhaseOut,
    /// The object or player `what` gets the designation.
    Become(Designation),
    Cease(Designation),
    /// The Class `what` gets the level `amount`. A pattern matches that level alone.
    GainLevel,
    /// `by` unlocks a door of `what`. With `This` as `what`, it is the door that has the ability.
    Unlock,
    FullyUnlock,
    /// The speed of `by` rises by `amount`, to 4 at most (702.179).
    GainSpeed,
    BecomeDay,
    BecomeNight,
    /// The outcome's amount is the number of flips won.
    FlipCoin,
    /// `by` rolls `amount` dice with this many sides, or any in a pattern. The outcome's amount is their total.
    Roll(Option<u8>),
    /// This part of a turn of `by` begins. Replacing it with nothing skips it.
    Begin(Period),
    /// `by` takes `amount` extra turns after this one.
    ExtraTurn,
    /// These phases or steps are added after this phase.
    ExtraPhases(Vec<Period>),
    EndTurn,
    Win,
    Lose,
    /// Rule 700.13.
    CommitCrime,
    /// `by` spends their `amount`th mana on spells this turn (700.14).
    Expend,
    /// A keyword action, by its definition's name: `by` does it, or has the permanent `what` do or undergo it.
    /// Using a keyword ability, such as cycling or crew, is matched the same way.
    Action(Name),
}

/// What an instruction adds to its verb, and a pattern asks of it.
#[node]
pub enum Manner {
    From(Zone),
    To(Zone),
    NotFrom(Zone),
    At(Position),
    /// The objects are selected at random.
    AtRandom,
    /// Cards go into a library in the order that `by` picks; without this or the next, their owner does (401.4).
    AnyOrder,
    RandomOrder,
    Tapped,
    Attacking,
    /// Attacking this player or permanent or, given a creature, what that is or was attacking.
    AttackingAs(Noun),
    Transformed,
    /// The permanent remembers these as the cards used to craft it (702.167c).
    CraftedFrom(Noun),
    FaceDown,
    /// Face down, and able to be turned face up for its mana cost if it is a creature card (701.40).
    Manifested,
    ControlledBy(Noun),
    AttachedTo(Noun),
    WithCounters(Name, Amount),
    /// The move is undone when the duration ends (610.3).
    Until(Duration),
    NoRegeneration,
    /// The amount is divided among the recipients as `by`'s controller chooses: with the targets, if they are (601.2d).
    Divided,
    /// It happens in one event with the instruction before it: "2 damage to any target and 1 damage to you".
    Together,
    Combat,
    Noncombat,
    /// Some of the damage is excess damage (120.4a).
    Excess,
    /// The damage can't be prevented.
    Unpreventable,
    /// It is the only attacker, or the only blocker.
    Alone,
    /// A permanent is tapped for mana; the outcome knows the mana.
    ForMana,
    /// By the turn-based action of a step: the untap of the untap step, or the first draw of the draw step.
    TurnBased,
    NotTurnBased,
    /// It is the nth time this turn that the rest of the pattern matches, for this player if `by` is one.
    Nth(u8),
    /// It triggers once for each unit of its amount: "whenever a counter is put".
    Singly,
    /// The move is the last part of a spell's resolution (608.2n).
    Resolving,
    /// It is a cost of casting a spell or activating an ability.
    AsCost,
    /// In a history: before the event that triggered this ability.
    Earlier,
    /// It is an effect of this spell or ability; for [`Verb::Trigger`], see [`Manner::Upon`].
    CausedBy(Noun),
    /// What made the ability trigger.
    Upon(Box<Event>),
    /// The condition holds as it happens: "during your turn", "while saddled".
    While(Condition),
    /// The flip was won, or lost.
    Won,
    Lost,
    /// The mana can be spent only on casting or activating that matches one of these.
    SpendOn(Vec<Event>),
    /// The mana can't be spent on casting or activating that matches one of these.
    NotSpentOn(Vec<Event>),
    /// The mana stays in its pool that long.
    Lasting(Duration),
    /// Cast for this cost rather than its mana cost. An empty one is "without paying its mana cost".
    Paying(Cost),
    AlsoPaying(Cost),
    /// The cast, or the copy, is known by this keyword, as [`Trait::CastWith`](crate::Trait) asks.
    Way(Name),
    AsThough(Waiver),
    /// A spell cast this way is exiled instead of going to a graveyard.
    ExiledAfter,
    /// A keyword action's quality: "amass Orcs".
    Quality(Filter),
    /// The players act in turn order from you, and not from the active player.
    StartingWithYou,
    /// It enters untapped, whatever has been said so far.
    Untapped,
    /// It enters prepared (722.3a).
    Prepared,
    /// The copy of a spell isn't legendary (707.9b).
    NotLegendary,
    NotTo(Zone),
    /// The rest of the pattern has matched before this turn, for this player if `by` is one.
    NotFirst,
}

/// A place in a library.
#[node]
pub enum Position {
    Top,
    Bottom,
    /// Counted from the top, from 1.
    Nth(u8),
    /// As `by` chooses.
    TopOrBottom,
    /// The library is then shuffled, once, even if nothing moved (701.24).
    Shuffled,
    /// As `by` chooses.
    NthOrBottom(u8),
}

/// What an "as though" lets an action ignore (609.4).
#[node]
#[derive(Copy)]
pub enum Waiver {
    Flash,
    Haste,
    Reach,
    NoDefender,
    NoHexproof,
    AnyColor,
    AnyType,
}

impl Event {
    pub fn new(verb: Verb) -> Self {
        Self { verb, by: None, what: None, to: None, amount: None, how: Vec::new(), var: None }
    }

    pub fn by(self, by: Noun) -> Self {
        Self { by: Some(by), ..self }
    }

    pub fn what(self, what: Noun) -> Self {
        Self { what: Some(what), ..self }
    }

    pub fn to(self, to: Noun) -> Self {
        Self { to: Some(to), ..self }
    }

    pub fn amount(self, amount: impl Into<Amount>) -> Self {
        Self { amount: Some(amount.into()), ..self }
    }

    pub fn how(self, manner: Manner) -> Self {
        self.how_all([manner])
    }

    pub fn how_all(mut self, manners: impl IntoIterator<Item = Manner>) -> Self {
        self.how.extend(manners);
        self.how.sort();
        self
    }

    /// The zone that a move goes to.
    pub fn destination(&self) -> Option<Zone> {
        self.how.iter().find_map(|manner| if let Manner::To(zone) = manner { Some(*zone) } else { None })
    }

    /// The zone that a move, or a cast, comes from.
    pub fn origin(&self) -> Option<Zone> {
        self.how.iter().find_map(|manner| if let Manner::From(zone) = manner { Some(*zone) } else { None })
    }
}

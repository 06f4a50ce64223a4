//! Rules: what codegen makes of abilities, and all that the runtime sees of a card.

use std::sync::Arc;

use crate::{
    Adjustment, Amendment, Amount, Blueprint, Change, Choice, Comparison, Condition, Cost, Dungeon, Duration, Event,
    Filter, Frame, Layout, ManaSymbol, Modes, Name, Noun, Parameter, Proviso, Target, Trigger, Var, Vote, Waiver, Zone,
    node,
};

#[node]
pub struct CardRules {
    pub layout: Layout,
    pub faces: Vec<FaceRules>,
}

#[node]
pub struct FaceRules {
    #[serde(flatten)]
    pub frame: Frame,
    pub abilities: Vec<Shared>,
}

/// Compiled abilities are shared between objects and games, never copied.
pub type Shared = Arc<AbilityRules>;

/// One ability. Gaining, losing and copying act on these as wholes.
#[node]
pub struct AbilityRules {
    #[serde(skip)]
    pub provenance: Provenance,
    /// The keyword that it is, for the cards that ask.
    pub keyword: Option<Name>,
    pub rules: Vec<Rule>,
}

/// For traces and scenarios. The runtime hands it on and never reads it; all provenances compare equal.
#[derive(Debug, Clone, Default)]
pub struct Provenance {
    pub card: Name,
    pub text: Arc<str>,
}

crate::source_map::no_part_of_meaning!(Provenance);

#[node(rule)]
pub struct Rule {
    /// Where its object must be (113.6). Empty in an installed rule, which needs no object.
    #[serde(rename = "in")]
    pub zones: Vec<Zone>,
    #[serde(rename = "while")]
    pub condition: Option<Condition>,
    #[serde(flatten)]
    pub agenda: Agenda,
}

/// Which whiteboard a rule edits, and how. The variants that mirror a [`Static`](crate::Static) mean what it does.
#[node]
pub enum Agenda {
    /// What the spell does. An Aura's has its target and no ops.
    Resolve(Arc<Program>),
    Activate(Arc<Activation>),
    Trigger(Arc<Reaction>),

    Forbid(Box<Event>),
    Rewrite {
        on: Box<Event>,
        stage: Stage,
        ops: Vec<Op>,
    },

    /// `way` is the keyword by which the cast is then known: flashback.
    Permit {
        event: Box<Event>,
        way: Option<Name>,
        once_each_turn: bool,
    },
    Waive {
        event: Box<Event>,
        waiver: Waiver,
    },
    AlternativeCost {
        event: Box<Event>,
        cost: Cost,
        way: Option<Name>,
    },
    AdditionalCost {
        cost: Cost,
        payments: Payments,
        way: Option<Name>,
    },
    AdjustCost {
        event: Box<Event>,
        by: Adjustment,
    },
    /// Each of these objects can pay for one mana of this spell's total cost. Those that are tapped are its
    /// [`Link::Paid`](crate::Link), and those that are exiled its [`Link::Exiled`](crate::Link).
    Assist {
        with: Filter,
        by: Assistance,
    },
    /// Cast in this way, the spell and the permanent that it becomes are so changed. A mana cost replaces its own, and
    /// its colours, and makes this a way to cast it (718.3). Being an Aura ends when it is unattached (702.103f).
    CastAs {
        way: Name,
        mana_cost: Vec<ManaSymbol>,
        changes: Vec<Change<Shared>>,
    },
    /// From a hand, this card adds what it does to such a spell, for this cost (702.47).
    Splice {
        onto: Filter,
        cost: Cost,
    },

    /// These run as this creature is declared as an attacker: its optional costs to attack (508.1g).
    AsAttacks(Vec<Op>),
    Require(Box<Event>),
    Limit {
        event: Box<Event>,
        count: Comparison,
    },
    Toll {
        event: Box<Event>,
        cost: Cost,
    },

    Set {
        of: Noun,
        parameter: Parameter,
    },
    /// What an Aura may be attached to (702.5).
    Enchant(Filter),
    Innate(Innate),

    /// One effect, whose parts all apply to the objects that the first of them found (613.6).
    Modify {
        what: Noun,
        parts: Vec<LayerPart>,
    },
}

#[node]
#[derive(Default)]
pub struct Program {
    pub targets: Vec<Target>,
    pub ops: Vec<Op>,
    pub modes: Option<Modes<Program>>,
}

#[node]
pub struct Activation {
    pub kind: ActivationKind,
    pub cost: Cost,
    pub provisos: Vec<Proviso>,
    #[serde(flatten)]
    pub program: Arc<Program>,
}

#[node]
#[derive(Copy)]
pub enum ActivationKind {
    Ordinary,
    /// Rule 605.1a.
    Mana,
    /// Rule 606.
    Loyalty,
    /// No ability at all: it uses no stack, and can't be responded to (116).
    SpecialAction,
}

#[node]
pub struct Reaction {
    pub on: Vec<Trigger>,
    pub only_if: Option<Condition>,
    pub provisos: Vec<Proviso>,
    /// It resolves at once, without the stack, as a triggered mana ability does (605.1b).
    pub is_mana: bool,
    #[serde(flatten)]
    pub program: Arc<Program>,
}

/// The order in which rewrites of one event apply (616.1).
#[node]
#[derive(Copy)]
pub enum Stage {
    Control,
    Copy,
    Other,
    /// Ranks with `Other`, but unpreventable damage ignores it (615.12).
    Prevention,
}

/// What is done to an object that pays for mana.
#[node]
#[derive(Copy)]
pub enum Assistance {
    /// It pays for generic mana (702.126).
    Tap,
    /// It pays for generic mana, or mana of one of its colours (702.51).
    TapForColor,
    /// It pays for generic mana (702.66).
    Exile,
}

/// How often an additional cost is paid.
#[node]
#[derive(Copy)]
pub enum Payments {
    Required,
    Optional,
    AnyNumber,
}

/// The keywords that the base rules consult.
#[node]
#[derive(Copy)]
pub enum Innate {
    Ascend,
    Assist,
    Banding,
    Compleated,
    Daybound,
    Deathtouch,
    Defender,
    DoubleStrike,
    FirstStrike,
    Flash,
    Flying,
    Fuse,
    Haste,
    Infect,
    Lifelink,
    Nightbound,
    Phasing,
    Reach,
    ReadAhead,
    StartEngines,
    Toxic(u8),
    Trample,
    Vigilance,
    Wither,
}

#[node]
pub struct LayerPart {
    pub layer: Layer,
    /// From a characteristic-defining ability, and so first in its layer (613.3).
    pub defining: bool,
    pub change: Change<Shared>,
}

/// Rules 613.1 and 613.4.
#[node]
#[derive(Copy)]
pub enum Layer {
    Copy,
    Control,
    Text,
    Type,
    Color,
    Ability,
    SetSize,
    Boost,
    SwitchSize,
}

/// One step of a program. The variants that mirror an [`Effect`](crate::Effect) mean what it does.
#[node(op)]
pub enum Op {
    Make {
        event: Box<Event>,
        blueprint: Box<Blueprint<Shared>>,
    },
    /// A keyword action: the event goes on the whiteboard, and if it is left there, the ops are what happens. They run
    /// once for each `by` and `what`, with that player as "you", the event's variable holding that `what` and the amount.
    Perform {
        event: Box<Event>,
        ops: Vec<Op>,
    },
    Choose(Box<Choice>),
    Vote(Box<Vote>),
    /// You go on to the next room of your dungeon, or else enter one of these (701.49).
    Venture(Vec<Arc<Dungeon<Shared>>>),
    /// Rule 701.51.
    OpenAttraction,
    /// Rule 701.52.
    RollToVisit,
    May {
        who: Noun,
        #[serde(rename = "as")]
        var: Option<Var>,
        ops: Vec<Op>,
    },
    Either {
        who: Noun,
        is_villainous: bool,
        branches: Vec<Vec<Op>>,
    },
    If {
        condition: Condition,
        then: Vec<Op>,
        otherwise: Vec<Op>,
    },
    ForEach {
        of: Noun,
        ops: Vec<Op>,
    },
    Repeat {
        times: Amount,
        ops: Vec<Op>,
    },
    Loop(Vec<Op>),
    Again,
    /// The mana that the ops add carries a trigger, which is active as a spell that it paid for becomes cast (106.6).
    Earmark {
        rider: Arc<Rule>,
        ops: Vec<Op>,
    },
    /// Fixes a number (608.2h).
    Let(Var, Amount),
    /// Fixes a set of objects or players (611.2c).
    Capture(Var, Noun),
    /// Makes rules active, with a copy of the variables as their closure. A delayed trigger with `once` ends when it
    /// triggers (603.7b).
    Install {
        until: Duration,
        once: bool,
        rules: Vec<Arc<Rule>>,
    },
    /// Gives you rules for the rest of the game, which have no source (726.2).
    Endow(Vec<Arc<Rule>>),
    /// You move any of these cards from the top of a library to its bottom, or to another zone, and order the rest.
    Sift {
        cards: Noun,
        away: Zone,
    },
    /// Adds to what these face-down permanents are, for as long as they are face down (708.2).
    Mask {
        what: Noun,
        changes: Vec<Change<Shared>>,
    },
    /// Rule 701.34a.
    Proliferate,
    Reflexive(Arc<Program>),
    Amend(Amendment<Shared>),
    #[serde(untagged)]
    Do(Box<Event>),
}

impl Op {
    /// The ops that this one runs in the same resolution.
    pub fn branches(&self) -> impl Iterator<Item = &Vec<Self>> {
        let (first, rest): (_, &[Vec<Self>]) = match self {
            Self::Perform { ops, .. }
            | Self::May { ops, .. }
            | Self::ForEach { ops, .. }
            | Self::Loop(ops)
            | Self::Earmark { ops, .. }
            | Self::Repeat { ops, .. } => (Some(ops), &[]),
            Self::If { then, otherwise, .. } => (Some(then), std::slice::from_ref(otherwise)),
            Self::Either { branches, .. } => (None, branches),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest)
    }

    /// Whether the test holds of it, or of any op within it.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.branches().flatten().any(|op| op.any(test))
    }
}

//! Why something could not be done.

use std::fmt;

use cardc_ir::rules::Provenance;

/// Why a call did not do all that it was asked to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// An illegal action leaves the game as it was. An illegal answer is replaced by the default.
    Illegal(Illegal),
    /// A player answered [`Answer::Stop`](crate::Answer).
    Stopped,
    /// The game outgrew what the runtime holds, and is over.
    Limit(&'static str),
}

/// Why an action or an answer is against the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Illegal {
    pub reason: Reason,
    /// The ability that makes it so, unless the base rules do.
    pub rule: Option<Provenance>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    GameOver,
    NoSuchAction,
    NotPermitted,
    Timing,
    Forbidden,
    NoLandPlay,
    UsedUp,
    Condition,
    Modes,
    Targets,
    ValueOfX,
    Mana,
    Cost,
    Tapped,
    SummoningSick,
    Restriction,
    Requirement,
    BadAnswer,
}

impl Reason {
    pub(crate) fn by(self, rule: &Provenance) -> Illegal {
        Illegal { reason: self, rule: Some(rule.clone()) }
    }

    pub(crate) fn unless(self, is_legal: bool) -> Legality {
        if is_legal { Ok(()) } else { Err(self.into()) }
    }
}

pub(crate) type Legality = Result<(), Illegal>;

impl From<Reason> for Illegal {
    fn from(reason: Reason) -> Self {
        Self { reason, rule: None }
    }
}

impl From<Illegal> for Fault {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::GameOver => "the game is over",
            Self::NoSuchAction => "there is no such action",
            Self::NotPermitted => "nothing lets that player do it from there",
            Self::Timing => "it is not the time for it",
            Self::Forbidden => "it is forbidden",
            Self::NoLandPlay => "no land play is left this turn",
            Self::UsedUp => "it has been done as often as it may be",
            Self::Condition => "its condition does not hold",
            Self::Modes => "there are too few modes that can be chosen",
            Self::Targets => "it lacks legal targets",
            Self::ValueOfX => "X can't have that value",
            Self::Mana => "the mana can't be paid",
            Self::Cost => "the cost can't be paid",
            Self::Tapped => "its {T} or {Q} can't be paid",
            Self::SummoningSick => "its controller has not controlled it since their turn began",
            Self::Restriction => "it breaks a restriction",
            Self::Requirement => "it obeys fewer requirements than it could",
            Self::BadAnswer => "the answer is not one that the decision allows",
        })
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.rule {
            Some(rule) => write!(formatter, "{} ({}: \"{}\")", self.reason, rule.card, rule.text),
            None => self.reason.fmt(formatter),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(illegal) => illegal.fmt(formatter),
            Self::Stopped => formatter.write_str("a player stopped the game"),
            Self::Limit(what) => write!(formatter, "the game passed a limit: {what}"),
        }
    }
}

impl std::error::Error for Illegal {}

impl std::error::Error for Fault {}

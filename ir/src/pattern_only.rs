//! The verbs and manners that a pattern can ask for, and that no instruction can carry out.
//!
//! Each list is a pattern for a `match`. Codegen refuses an instruction that fits it, and it is the one arm in which the
//! runtime's exhaustive match does nothing. So a new variant doesn't build until it is carried out, or refused here.

/// The [`Verb`](crate::Verb)s that can only be watched for, or whose instruction is an op of its own.
#[macro_export]
macro_rules! pattern_only_verb {
    () => {
        $crate::Verb::Create
            | $crate::Verb::Activate
            | $crate::Verb::Trigger
            | $crate::Verb::Target
            | $crate::Verb::Attack
            | $crate::Verb::GoUnblocked
            | $crate::Verb::Block
            | $crate::Verb::GainControl
            | $crate::Verb::FullyUnlock
            | $crate::Verb::Begin(_)
            | $crate::Verb::CommitCrime
            | $crate::Verb::Expend
            | $crate::Verb::PutCounters(None)
            | $crate::Verb::Roll(None)
    };
}

/// The [`Manner`](crate::Manner)s that only ask something of an event.
#[macro_export]
macro_rules! pattern_only_manner {
    () => {
        $crate::Manner::Noncombat
            | $crate::Manner::AsCost
            | $crate::Manner::Excess
            | $crate::Manner::Alone
            | $crate::Manner::ForMana
            | $crate::Manner::TurnBased
            | $crate::Manner::NotTurnBased
            | $crate::Manner::Nth(_)
            | $crate::Manner::Singly
            | $crate::Manner::Resolving
            | $crate::Manner::Earlier
            | $crate::Manner::CausedBy(_)
            | $crate::Manner::Upon(_)
            | $crate::Manner::While(_)
            | $crate::Manner::Won
            | $crate::Manner::Lost
            | $crate::Manner::NotTo(_)
            | $crate::Manner::NotFirst
    };
}

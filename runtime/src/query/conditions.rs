//! Statements about the game.

use cardc_ir::{Amount, Condition, Filter, Link, Noun, Period, Quantity, Selection, Trait, Var};

use super::{Scope, Use, Word};
use crate::{Game, ObjectId, Step, state::Daytime};

impl Game {
    pub(crate) fn holds(&self, condition: &Condition, scope: Scope<'_>) -> bool {
        match condition {
            Condition::Exists(Noun::Select(selection)) => self.exists(selection, scope),
            Condition::Exists(noun) => !self.find(noun, Use::Act, scope).is_empty(),
            Condition::Is(noun, filter) => {
                let ids = self.find(noun, if asks_for_presence(noun, filter) { Use::Act } else { Use::Read }, scope);
                // "If it's a permanent card" asks about the card, and not the permanent that it was.
                let meant = |id| if filter.contains(&Trait::Card) { self.as_card(id, scope) } else { id };
                let fits = |&id: &ObjectId| self.fits_anywhere(meant(id), filter, scope);
                match noun {
                    // "The exiled card" may be several, which give an answer each (607.3).
                    Noun::Var(Var::Linked(Link::Exiled)) => ids.iter().any(fits),
                    _ => !ids.is_empty() && ids.iter().all(fits),
                }
            }
            // Nothing is true of the number of a card that there wasn't.
            Condition::Compare(Amount::Of(_, noun @ Noun::Var(_)), _)
                if self.find(noun, Use::Read, scope).is_empty() =>
            {
                false
            }
            Condition::Compare(amount, comparison) => self.compare(self.signed(amount, scope), comparison, scope),
            Condition::Did(var) => self.value(*var, scope).is_some_and(|value| value.is_done),
            Condition::Happened(history) => self.has_happened(history, scope),
            Condition::During { period, of } => {
                self.is_during(*period) && of.as_ref().is_none_or(|of| self.is_among(self.turn.active.id(), of, scope))
            }
            Condition::Chose(var, word) => match self.word(*var, scope) {
                Some(Word::Color(color)) => *word == ["white", "blue", "black", "red", "green"][color as usize],
                chosen => chosen == Some(Word::Anchor(*word)),
            },
            Condition::Day => self.daytime == Some(Daytime::Day),
            Condition::Night => self.daytime == Some(Daytime::Night),
            // Nothing is true of the turn before the first.
            Condition::Not(inner)
                if self.turn.number <= 1
                    && matches!(&**inner, Condition::Happened(history) if history.within == cardc_ir::Window::LastTurn) =>
            {
                false
            }
            Condition::Not(condition) => !self.holds(condition, scope),
            Condition::And(parts) => parts.iter().all(|part| self.holds(part, scope)),
            Condition::Or(parts) => parts.iter().any(|part| self.holds(part, scope)),
            // Codegen refuses it.
            Condition::Unbound(_) => false,
        }
    }

    /// Whether it speaks of "the chosen color", or the like, and none was chosen (607.5a).
    pub(crate) fn lacks_a_choice(&self, condition: &Condition, scope: Scope<'_>) -> bool {
        match condition {
            Condition::Not(inner) => self.lacks_a_choice(inner, scope),
            Condition::Exists(Noun::Select(some)) => some
                .filter
                .0
                .iter()
                .any(|quality| matches!(quality, Trait::Chosen(var) if self.value(*var, scope).is_none())),
            _ => false,
        }
    }

    pub(crate) fn holds_if_any(&self, condition: Option<&Condition>, scope: Scope<'_>) -> bool {
        condition.is_none_or(|condition| self.holds(condition, scope))
    }

    fn exists(&self, selection: &Selection, scope: Scope<'_>) -> bool {
        let ids = self.select(&selection.filter, selection.var, Use::Read, scope);
        let (min, max) = match &selection.quantity {
            Quantity::All | Quantity::One => (1, usize::MAX),
            quantity => self.bounds(quantity, scope),
        };
        if selection.together.is_empty() {
            return (min..=max).contains(&ids.len());
        }
        crate::interpret::find_group(&ids, (min, max), &|group| self.go_together(group, &selection.together, scope))
            .is_some()
    }

    /// The least and the most that a quantity asks for.
    pub(crate) fn bounds(&self, quantity: &Quantity, scope: Scope<'_>) -> (usize, usize) {
        match quantity {
            Quantity::All => (0, usize::MAX),
            Quantity::One => (1, 1),
            Quantity::Exactly(amount) => (self.size(amount, scope), self.size(amount, scope)),
            Quantity::UpTo(amount) => (0, self.size(amount, scope)),
            Quantity::AtLeast(amount) => (self.size(amount, scope), usize::MAX),
            Quantity::Between(min, max) => ((*min).into(), (*max).into()),
        }
    }

    pub(crate) fn is_during(&self, period: Period) -> bool {
        match period {
            Period::BeforeAttackers => self.turn.furthest < Step::Attackers,
            Period::BeforeBlockers => self.turn.furthest < Step::Blockers,
            _ => self.turn.step.is_part_of(period),
        }
    }
}

/// Whether only an object that is still there can fit.
fn asks_for_presence(noun: &Noun, filter: &Filter) -> bool {
    // "If you control that creature" asks whose it is, or last was (608.2h).
    let asks_whose =
        matches!((noun, &filter.0[..]), (Noun::Var(Var::Local(_)), [Trait::Permanent, Trait::Controller(_)]));
    !asks_whose && names_a_zone(filter)
}

pub(super) fn names_a_zone(filter: &Filter) -> bool {
    filter.0.iter().any(|quality| match quality {
        Trait::Or(alternatives) => alternatives.iter().all(names_a_zone),
        _ => matches!(quality, Trait::Permanent | Trait::In(_) | Trait::Designated(cardc_ir::Designation::RingBearer)),
    })
}

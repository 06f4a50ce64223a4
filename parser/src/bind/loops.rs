//! Binding what is done for each of several things.

use cardc_ir::Selection;
use cardc_ir::{Ability, Amount, Aspect, Effect, Event, Noun, Quantity, Together, Trait, Verb, Visitor, Walk};

use super::{Binder, discourse::Count, effects::mentions};

impl Binder<'_> {
    pub(super) fn for_each(&mut self, of: &Noun, effects: &mut Vec<Effect>) {
        let each = self
            .discourse
            .find(of)
            .map(|each| (each, std::mem::replace(&mut self.discourse.entities[each].count, Count::One)));
        self.rounds(effects);
        if let Some((each, count)) = each {
            self.discourse.entities[each].count = count;
        }
    }

    /// "For each opponent, destroy up to one target creature that player controls" has any number of targets, no two of
    /// which have the same controller.
    pub(super) fn one_target_each(&mut self, players: &Noun, effects: &mut Vec<Effect>, first: usize) {
        let merged = (|| {
            let (Noun::Select(players), [target]) = (players, &mut self.targets[first..]) else { return None };
            let (each, selection) = (players.var?, &mut target.selection);
            let is_each = |quality: &&mut Trait| matches!(quality, Trait::Controller(Noun::Var(var)) | Trait::Owner(Noun::Var(var)) if *var == each);
            let relation = selection.filter.0.iter_mut().find(is_each)?;
            let anyone = Noun::one(players.filter.0.clone());
            let aspect;
            (*relation, aspect) = if matches!(relation, Trait::Owner(_)) {
                (Trait::Owner(anyone), Aspect::Owner)
            } else {
                (Trait::Controller(anyone), Aspect::Controller)
            };
            selection.together.push(Together::Differ(aspect));
            let is_optional = std::mem::replace(&mut selection.quantity, Quantity::AtLeast(Amount::ZERO))
                == Quantity::UpTo(Amount::ONE);
            let is_about_target = |effect: &mut Effect| {
                matches!(effect, Effect::Do(_) | Effect::Apply { .. })
                    && selection.var.is_some_and(|var| mentions(effect, var))
            };
            (is_optional
                && effects.iter_mut().all(is_about_target)
                && !mentions(effects, each)
                && !mentions(selection, each))
            .then_some(())
        })();
        if merged.is_none() {
            self.fail(None, "a target for each of several things can't be put in a table of targets");
        }
    }

    /// What each round of a loop makes one of, there are several of afterwards.
    pub(super) fn rounds(&mut self, effects: &mut Vec<Effect>) {
        let first = self.discourse.entities.len();
        self.block(effects);
        // "If you do" would be about each round.
        self.did = self.did.map(|(var, _)| (var, true));
        self.searchers.fill(None);
        self.discourse.entities[first..].iter_mut().for_each(|entity| entity.count = Count::Several);
        self.discourse.clause += 1;
    }
}

/// "For each Elf, create a token" is one event, which makes that many.
pub(super) fn all_at_once(effects: &mut [Effect], times: Amount) -> bool {
    let is_life = |effect: &Effect| matches!(effect, Effect::Do(event) if matches!(event.verb, Verb::GainLife | Verb::LoseLife | Verb::AddMana(_)));
    let mut scaled = effects.to_vec();
    let can = (effects.len() == 1 || effects.iter().all(is_life))
        && scaled.iter_mut().all(|effect| multiply(effect, times.clone()));
    if can {
        effects.clone_from_slice(&scaled);
    }
    can
}

fn multiply(effect: &mut Effect, times: Amount) -> bool {
    let (Effect::Do(event) | Effect::Make { event, .. }) = effect else { return false };
    if let (Verb::Sacrifice | Verb::Discard, Some(Noun::Select(some))) = (&event.verb, &mut event.what)
        && some.quantity == Quantity::One
    {
        some.quantity = Quantity::Exactly(times);
        return true;
    }
    if matches!(&event.verb, Verb::AddMana(mana) if matches!(**mana, cardc_ir::Mana::Fixed(_))) {
        event.amount = Some(event.amount.take().unwrap_or(Amount::ONE).times(times));
        return true;
    }
    let is_additive = matches!(
        event.verb,
        Verb::Create | Verb::PutCounters(_) | Verb::Draw | Verb::GainLife | Verb::LoseLife | Verb::Damage | Verb::Mill
    );
    let has_choice = [&event.what, &event.to]
        .into_iter()
        .flatten()
        .any(|role| matches!(role, Noun::Select(some) if some.quantity != Quantity::All));
    let Some(amount) = event.amount.take_if(|_| is_additive && !has_choice) else { return false };
    event.amount = Some(amount.times(times));
    true
}

/// Whether a loop over permanents takes each off the battlefield, which the rules do to all at once (608.2f).
pub(super) fn moves_each(of: &Noun, effects: &[Effect]) -> bool {
    let Noun::Select(each) = of else { return false };
    effects.iter().any(|effect| match effect {
        Effect::Do(event) => {
            matches!(event.verb, Verb::Move | Verb::Sacrifice | Verb::Destroy)
                && !each.filter.contains(&Trait::Card)
                && event.what == each.var.map(Noun::Var)
        }
        Effect::If { then, otherwise, .. } => moves_each(of, then) || moves_each(of, otherwise),
        Effect::May { effects, .. } => moves_each(of, effects),
        Effect::Either { branches, .. } => branches.iter().any(|branch| moves_each(of, branch)),
        _ => false,
    })
}

/// Whether a round may sacrifice something, which the rules have all the rounds do at once (608.2f).
pub(super) fn sacrifices_in_turn(round: &mut impl Walk) -> bool {
    struct Search(bool);
    impl Visitor for Search {
        fn ability(&mut self, _: &mut Ability) {}
        fn effect(&mut self, effect: &mut Effect) {
            if !matches!(effect, Effect::Later { .. }) {
                effect.walk_children(self);
            }
        }
        fn event(&mut self, event: &mut Event) {
            self.0 |= event.verb == Verb::Sacrifice;
            event.walk_children(self);
        }
    }
    let mut search = Search(false);
    round.walk(&mut search);
    search.0
}

/// "For each opponent who does, put a counter on …" puts them on one at a time, as they did.
pub(super) fn counts_takers(each: &Selection, effects: &[Effect]) -> bool {
    each.filter.contains(&Trait::Opponent)
        && each.filter.0.iter().any(|quality| matches!(quality, Trait::Is(_)))
        && matches!(effects, [Effect::Do(event)] if matches!(event.verb, Verb::PutCounters(_)))
}

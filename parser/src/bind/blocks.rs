//! Binding effects that follow each other, and which branch of an earlier one a later one belongs in.

use cardc_ir::{Condition, Duration, Effect, Event, Manner, Noun, Static, Var, Verb, Zone};

use super::{Binder, Variables, branches::as_one_payment};

impl Binder<'_> {
    /// Binds effects that follow each other. One that speaks of what only the "if" or "may" before it brings about
    /// belongs inside that: "If you do, reveal the top card. If it's a land, …".
    pub(super) fn block(&mut self, effects: &mut Vec<Effect>) {
        let (mut all_leaned_on, outer_preludes) = (self.leaned_on, std::mem::take(&mut self.preludes));
        // The variables that each of the open branches binds, the outermost first.
        let mut inside: Vec<Variables> = Vec::new();
        for effect in std::mem::take(effects) {
            self.leaned_on = Variables::default();
            let first = self.variables;
            let (bound, own) = self.bind_effect(effect);
            let bound = std::mem::take(&mut self.preludes).into_iter().chain(bound);
            all_leaned_on.0 |= self.leaned_on.0;
            let bound: Vec<_> = bound.collect();
            // "If it's a land, you may put it onto the battlefield. If you don't, …" is also for a card that is no land.
            let is_fallback = matches!((effects.last(), &bound[..]),
                (Some(Effect::If { condition: Condition::Is(Noun::Var(_), _), .. }), [Effect::If { condition: Condition::Not(refused), .. }]) if matches!(**refused, Condition::Did(_)));
            match (effects.last_mut(), &bound[..]) {
                (Some(earlier), [Effect::If { condition: Condition::Did(var), .. }]) => as_one_payment(earlier, *var),
                (Some(earlier), [Effect::If { condition: Condition::Not(test), .. }])
                    if let Condition::Did(var) = **test =>
                {
                    as_one_payment(earlier, var)
                }
                (Some(earlier), [Effect::Apply { until: Duration::Forever, .. }]) if turns_face_down(earlier) => {
                    self.fail(None, "what a face-down permanent is lasts only until it is turned face up");
                }
                _ => {}
            }
            let depth = inside
                .iter()
                .rposition(|branch| self.leaned_on.0 & branch.0 != 0)
                .map_or(0, |depth| depth + usize::from(!is_fallback));
            let depth = match (effects.last(), &bound[..]) {
                // What is said of an option that wasn't taken can't be inside it.
                (Some(Effect::May { var, .. }), [Effect::If { condition: Condition::Did(asked), otherwise, .. }])
                    if *var == Some(*asked) && !otherwise.is_empty() =>
                {
                    0
                }
                (_, [later]) => depth.max(branch_depth(effects, later).unwrap_or(0)),
                _ => depth,
            };
            inside.resize(depth, Variables::default());
            if let Some(innermost) = inside.last_mut() {
                innermost.0 |= self.since(first).0 & !own.0;
            }
            inside.push(own);
            append(effects, depth, bound);
        }
        // A definition of X lasts to the end of its block, and stays only if something read it.
        self.drop_unread(effects);
        (self.leaned_on, self.preludes) = (all_leaned_on, outer_preludes);
    }

    fn drop_unread(&self, effects: &mut Vec<Effect>) {
        effects.retain(|effect| !matches!(effect, Effect::Let(var, _) if !self.used.contains(*var)));
        for effect in effects {
            if let Effect::If { then: branch, .. } | Effect::May { effects: branch, .. } = effect {
                self.drop_unread(branch);
            }
        }
    }

    /// The variables that were bound since then. A target is there anyway, unless it was a card that is now a permanent.
    pub(super) fn since(&self, first: u8) -> Variables {
        let is_there_anyway = |var| {
            let entity = self.discourse.find(&Noun::Var(var)).map(|entity| &self.discourse.entities[entity]);
            entity.is_some_and(|entity| {
                entity.is_target() && !(entity.was_card && entity.zone == Some(Zone::Battlefield))
            })
        };
        let mut variables = Variables::default();
        (first + 1..=self.variables)
            .map(Var::Local)
            .filter(|&var| !is_there_anyway(var))
            .for_each(|var| variables.insert(var));
        variables
    }
}

fn turns_face_down(effect: &Effect) -> bool {
    match effect {
        Effect::Do(event) => {
            event.verb == Verb::TurnFaceDown
                || event.how.contains(&Manner::FaceDown) && event.destination() == Some(Zone::Battlefield)
        }
        Effect::May { effects, .. } => effects.last().is_some_and(turns_face_down),
        _ => false,
    }
}

/// How many branches deep the instruction is that a later effect only completes: the arrival in "It's a Zombie" and "Sacrifice it at …", the exile in
/// "You may cast that card", the search in "Then shuffle".
fn branch_depth(effects: &[Effect], later: &Effect) -> Option<usize> {
    let later = match later {
        Effect::If { condition: Condition::Is(..), then, otherwise }
            if let ([only @ Effect::Apply { .. }], []) = (&then[..], &otherwise[..]) =>
        {
            only
        }
        _ => later,
    };
    let is_completed = |event: &Event| match later {
        Effect::Apply { effects: said, .. } => match said.first() {
            Some(Static::Change { what, .. }) => {
                event.destination() == Some(Zone::Battlefield) && event.what.as_ref() == Some(what)
            }
            Some(Static::Permit { event: play, .. }) => {
                event.destination() == Some(Zone::Exile) && event.what == play.what
            }
            _ => false,
        },
        Effect::Later { body, .. } if let [Effect::Do(undoing)] = &body.effects[..] => {
            event.destination() == Some(Zone::Battlefield)
                && matches!(event.what, Some(Noun::Var(_)))
                && event.what == undoing.what
        }
        _ => false,
    };
    let searches = |effect: &Effect| matches!(effect, Effect::Do(event) if event.verb == Verb::Search);
    match effects.last()? {
        _ if matches!(later, Effect::Do(event) if event.verb == Verb::Shuffle && !matches!(event.by, Some(Noun::Select(_))))
            && effects.iter().any(searches) =>
        {
            Some(0)
        }
        Effect::Do(event) => is_completed(event).then_some(0),
        Effect::If { then: branch, otherwise, .. } if otherwise.is_empty() => Some(branch_depth(branch, later)? + 1),
        Effect::May { effects: branch, .. } => Some(branch_depth(branch, later)? + 1),
        _ => None,
    }
}

/// Adds effects at the end of the last branch, so many branches deep.
fn append(effects: &mut Vec<Effect>, depth: usize, more: Vec<Effect>) {
    match effects.last_mut() {
        Some(Effect::If { then: branch, .. } | Effect::May { effects: branch, .. }) if depth > 0 => {
            append(branch, depth - 1, more)
        }
        _ => effects.extend(more),
    }
}

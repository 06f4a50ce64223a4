//! Binding the events that an ability waits for.

use cardc_ir::{Event, Filter, Noun, Quantity, Selection, Trait, Trigger, Var, Verb, Walk, Zone};

use super::{Binder, Deed, Mood, discourse::Count};
use crate::deferred::{Sort, Way};

impl Binder<'_> {
    /// An event that is waited for. All the events of one ability share a variable.
    pub(super) fn pattern(&mut self, event: &mut Event, var: Var) {
        self.roles(event, Mood::Pattern);
        event.var = Some(var);
        match (&event.verb, &event.by, &event.what) {
            (Verb::Begin(_), None, _) => self.mention(&Noun::ActivePlayer, Sort::PLAYER),
            // Each player's step is an event of its own.
            (Verb::Begin(_), Some(player @ Noun::Select(_)), _) => {
                self.discourse.entity(player).into_iter().for_each(|player| player.count = Count::One)
            }
            // "That player" is the one whose step it is, whoever controls the permanent by then.
            (Verb::Begin(_), Some(player @ Noun::Controller(_)), _) => self.rename(player, Noun::ActivePlayer),

            // An Aura has no host once its host has gone, but the event knows what it was.
            (Verb::Move, _, Some(Noun::Host)) => {
                let moved = Noun::Var(var);
                let host = self
                    .discourse
                    .mentions
                    .iter()
                    .rposition(|mention| self.discourse.entities[mention.entity].noun == Some(Noun::Host));
                match (host, self.discourse.find(&moved)) {
                    (Some(host), Some(earlier)) => self.discourse.mentions[host].entity = earlier,
                    _ => {
                        self.discourse.entity(&Noun::Host).into_iter().for_each(|host| host.noun = Some(moved.clone()))
                    }
                }
            }
            _ => {}
        }
    }

    fn rename(&mut self, old: &Noun, new: Noun) {
        if let Some(entity) = self.discourse.entity(old) {
            entity.noun = Some(new);
        }
    }

    pub(super) fn expect(&mut self, event: &Event, var: Var) {
        let has_amount = match event.verb {
            Verb::Damage
            | Verb::GainLife
            | Verb::LoseLife
            | Verb::PutCounters(_)
            | Verb::RemoveCounters(_)
            | Verb::Create
            | Verb::Roll(_)
            | Verb::Mill
            | Verb::Draw => true,
            _ => {
                event.verb != Verb::Block
                    && matches!(&event.what, Some(Noun::Select(selection)) if matches!(selection.quantity, Quantity::AtLeast(_)))
            }
        };
        let way = matches!(event.verb, Verb::Roll(_) | Verb::Discard | Verb::Sacrifice).then(|| Way::of(event));
        self.deeds.push(Deed { way, var, has_amount, share: None });
        if let (Verb::Attack, Some(Noun::Select(attackers))) = (&event.verb, &event.by)
            && let (Quantity::AtLeast(_), Some(var)) = (&attackers.quantity, attackers.var)
        {
            self.counted = Some(var);
        }
        let is_another =
            |role: &Option<Noun>| matches!(role, Some(Noun::Select(some)) if Sort::of_filter(&some.filter).object);
        self.watches_another |= is_another(&event.by) || is_another(&event.what);
        self.the_event = Some(var);
        self.the_recipient = event.to.as_ref().and_then(|to| self.discourse.find(to));
        self.discourse.focus = self.discourse.subject().map(|subject| (subject, self.discourse.mentions.len()));
        self.discourse.clause += 1;
    }

    /// After "whenever equipped creature attacks", "it" is that creature for good, and "equipped creature" is whichever is
    /// equipped by then.
    fn remember_host(&mut self, triggers: &mut [Trigger]) {
        fn host_in(trigger: &mut Trigger) -> Option<&mut Noun> {
            let Trigger::Event(event) = trigger else { return None };
            let Event { verb, by, what, to, .. } = &mut **event;
            [by, what, to].into_iter().flatten().find(|role| **role == Noun::Host).filter(|_| *verb != Verb::Move)
        }
        let Some(roles) = triggers.iter_mut().map(host_in).collect::<Option<Vec<_>>>() else { return };
        let Some(host) = self.discourse.find(&Noun::Host) else { return };
        let var = self.fresh();
        self.discourse.entities[host].noun = Some(Noun::Var(var));
        for role in roles {
            let filter = Filter(vec![Trait::Is(Noun::Host)]);
            *role = Noun::Select(Box::new(Selection {
                quantity: Quantity::One,
                filter,
                together: Vec::new(),
                var: Some(var),
            }));
        }
    }

    /// After "whenever a land an opponent controls enters", "that player" is who controlled it then.
    fn remember_controllers(&mut self, triggers: &mut [Trigger]) {
        let [Trigger::Event(event)] = triggers else { return };
        for role in [&mut event.by, &mut event.what, &mut event.to].into_iter().flatten() {
            let Noun::Select(selection) = role else { continue };
            for quality in &mut selection.filter.0 {
                if let (Some(object), Trait::Controller(Noun::Select(player))) = (selection.var, quality) {
                    let var = *player.var.insert(self.fresh());
                    self.rename(&Noun::Var(object).controller(), Noun::Var(var));
                }
            }
        }
    }

    pub(super) fn triggers(&mut self, triggers: &mut [Trigger]) {
        let (var, first, first_mention) = (self.fresh(), self.discourse.entities.len(), self.discourse.mentions.len());
        let mut clauses = Vec::new();
        for trigger in triggers.iter_mut() {
            match trigger {
                Trigger::Event(event) => {
                    // Alternatives don't speak of each other's selections: "another" in the second is other than the source.
                    let earlier = self.discourse.mentions.split_off(first_mention);
                    let visible: Vec<_> = earlier
                        .iter()
                        .filter(|mention| self.discourse.entities[mention.entity].is_this())
                        .copied()
                        .collect();
                    self.discourse.mentions.extend(&visible);
                    self.pattern(event, var);
                    self.discourse.mentions.splice(first_mention..first_mention + visible.len(), earlier);
                    clauses.push(self.discourse.clause);
                }
                Trigger::State(condition) => condition.walk(self),
                Trigger::Chapter(_) => {}
            }
        }
        // What only some of the alternatives bind can't be spoken of.
        for index in first..self.discourse.entities.len() {
            let is_in = |clause: &u16| {
                self.discourse.mentions.iter().any(|mention| mention.entity == index && mention.clause == *clause)
            };
            if !clauses.iter().all(is_in)
                && !matches!(self.discourse.entities[index].noun, Some(Noun::This | Noun::Host))
            {
                self.discourse.entities[index].noun = None;
            }
        }
        self.remember_host(triggers);
        self.remember_controllers(triggers);
        if let [.., Trigger::Event(last)] = triggers {
            if clauses.len() == 1 || last.origin() == Some(Zone::Battlefield) || last.destination() == Some(Zone::Exile)
            {
                self.follow(last, Mood::Pattern);
            }
            self.expect(last, var);
        }
    }
}

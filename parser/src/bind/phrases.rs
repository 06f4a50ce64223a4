//! Binding the traits, amounts and conditions that refer back: "other", "this way", "that much", "if you do".

use cardc_ir::{
    Amount, CardType, Comparison, Condition, Filter, Name, Noun, Quantity, Stat, Trait, Var, Verb, Walk, Zone,
};

use super::{
    Binder, Deed, Mood, X,
    discourse::{Count, Entity, Kind, Share, Want},
};
use crate::deferred::{Deferred, Sort, Way};

impl Binder<'_> {
    /// Where the filter says "other".
    pub(super) fn other_in(&self, filter: &Filter) -> Option<usize> {
        filter.0.iter().position(|quality| matches!(quality, Trait::Unbound(phrase) if matches!(self.phrase(phrase), Some((_, Deferred::Other, _)))))
    }

    pub(super) fn bind_filter(&mut self, filter: &mut Filter) {
        let other = self.other_in(filter).map(|at| filter.0.remove(at));
        self.nested(filter);
        if let Some(Trait::Unbound(phrase)) = other {
            match self.other_than(filter) {
                Some(noun) => filter.0.push(Trait::Is(self.use_noun(noun)).negated()),
                None => {
                    self.fail(self.phrase(&phrase).map(|(_, _, bytes)| bytes), "it isn't clear what this is other than")
                }
            }
        }
        let mut certain = Vec::new();
        filter.0.retain_mut(|quality| {
            let Trait::Or(alternatives) = quality else { return true };
            alternatives.sort();
            let [only] = &mut alternatives[..] else { return true };
            certain.append(&mut only.0);
            false
        });
        filter.0.append(&mut certain);
        filter.sort();
    }

    /// What "other" sets a description apart from: something in the same clause, or else the source. If an earlier clause
    /// offers a second reading, there is none.
    fn other_than(&self, filter: &Filter) -> Option<Noun> {
        let discourse = &self.discourse;
        let name = |entity: usize| discourse.entities[entity].noun.clone();
        if Sort::of_filter(filter) == Sort::PLAYER {
            return discourse.latest(|entity| entity.sort == Sort::PLAYER).map_or(Some(Noun::You), name);
        }
        let kind = Kind::of(&filter.0);
        let is_among = filter.0.iter().any(|quality| matches!(quality, Trait::Is(_)));
        let own_subtypes = &self.face.frame.types.subtypes;
        let lacks_subtype = filter
            .0
            .iter()
            .any(|quality| matches!(quality, Trait::Subtype(subtype) if !own_subtypes.contains(subtype)))
            && !self.face.frame.types.types.is_empty();
        let this_fits = !is_among
            && !lacks_subtype
            && self.this_kind().may_overlap(&kind)
            && (!self.face.is_spell || kind.usual_zone() != Some(Zone::Battlefield));
        // "Enchanted creature gets +1/+1 for each other enchantment"
        let is_like_the_aura = this_fits && !kind.may_overlap(&Kind::of_types(&[CardType::Creature]));
        let is_rival = |entity: &Entity| {
            if is_like_the_aura && entity.noun == Some(Noun::Host) {
                return false;
            }
            let is_alike = entity.kind.may_overlap(&kind)
                && (is_among || kind.usual_zone().is_none() || entity.zone == kind.usual_zone());
            let is_particular = entity.count != Count::Several
                || entity.is_chosen
                || entity.is_target()
                || entity.picked_from.is_some();
            let is_to_come = entity.is_product && !discourse.hidden.is_empty();
            entity.sort.object && is_alike && is_particular && !entity.is_spent && !entity.is_this() && !is_to_come
        };
        let is_near = |entity: &usize| {
            discourse.mentions.iter().any(|mention| mention.entity == *entity && mention.clause == discourse.clause)
        };
        let latest = discourse.latest(is_rival);
        // On a Lizard, "another Lizard" is other than itself, unless the text has named one.
        let is_own_kind = |quality: &Trait| matches!(quality, Trait::Subtype(subtype) if own_subtypes.contains(subtype) && discourse.entities.iter().all(|entity| !entity.kind.has_subtype(subtype.name)));
        if filter.0.iter().any(is_own_kind) {
            return Some(Noun::This);
        }
        // "Sacrifice a creature: Return another creature card from your graveyard …"
        let buried = |entity: &Entity| entity.zone == Some(Zone::Graveyard) && (entity.is_spent || entity.is_this());
        if let Some(entity) = discourse
            .latest(buried)
            .filter(|_| filter.contains(&Trait::In(Zone::Graveyard)) && latest.filter(is_near).is_none())
        {
            // What several players each sacrificed is more than the one thing that is meant.
            return name(entity).filter(|_| discourse.entities[entity].share.is_none() || self.actors.is_some());
        }
        let subject = discourse.subject().filter(|&subject| {
            let subject = &discourse.entities[subject];
            if subject.is_this() {
                this_fits
            } else if subject.noun == Some(Noun::Host) {
                !is_like_the_aura
            } else {
                subject.zone != Some(Zone::Stack) || kind.usual_zone() != Some(Zone::Battlefield)
            }
        });
        match (latest.filter(is_near).or(subject), latest) {
            (Some(entity), _) => name(entity),
            (None, Some(entity)) if !this_fits || discourse.entities[entity].is_chosen => name(entity),
            (None, Some(_)) => None,
            // "Destroy target land. Its controller sacrifices another land": a spell is never what a permanent differs from.
            (None, None)
                if self.face.is_spell && !this_fits && !is_among && kind.usual_zone() == Some(Zone::Battlefield) =>
            {
                discourse
                    .latest(|entity| entity.sort.object && !entity.is_this() && entity.kind.may_overlap(&kind))
                    .and_then(name)
            }
            // Nor is an Aura what a creature differs from, and the text hasn't spoken of what it enchants.
            (None, None)
                if !self.face.is_spell && !self.this_kind().may_overlap(&kind) && !self.may_be_a_creature() =>
            {
                None
            }
            (None, None) => (!is_among).then_some(Noun::This),
        }
    }

    fn may_be_a_creature(&self) -> bool {
        let types = &self.face.frame.types;
        types.types.iter().any(|kind| matches!(kind, CardType::Creature | CardType::Planeswalker))
            || types.subtypes.iter().any(|subtype| matches!(subtype.name.as_str(), "Vehicle" | "Spacecraft"))
            || self.discourse.entities.iter().any(Entity::is_this)
    }

    pub(super) fn bind_trait(&mut self, quality: &mut Trait) {
        let Trait::Unbound(reference) = quality else {
            if let Trait::Carrying(other)
            | Trait::AttachedTo(other)
            | Trait::MaterialOf(other)
            | Trait::Attacking(other)
            | Trait::Blocking(other)
            | Trait::BlockedBy(other)
            | Trait::Targeting(other)
            | Trait::Shares(_, other) = quality
                && matches!(other, Noun::Select(others) if !matches!(others.quantity, Quantity::All | Quantity::One | Quantity::AtLeast(Amount::ONE)))
            {
                self.fail(None, "a description can ask for one such thing, but can't count them");
            }
            // A test of each candidate leaves no one difference behind.
            let outer = self.last_test.take();
            self.nested(quality);
            return self.last_test = outer;
        };
        let Some((_, phrase, bytes)) = self.phrase(reference) else { return };
        let bound = match phrase {
            Deferred::ThisWay(way) if way.verb == Verb::Damage => self.damaged(way),
            Deferred::ThisWay(way) => self.done(way).and_then(|var| {
                // Those who each did it go on with their own part.
                let share = self.share_in(var).filter(|&(actors, _)| Some(actors) == self.actors);
                let done = Trait::Is(self.own_part(Noun::Var(var), share.map(|(_, share)| share))?);
                // What was milled or destroyed may have gone elsewhere.
                let is_buried = *way == Way::moved(Zone::Graveyard);
                Some(if is_buried { Trait::Or(vec![Filter::new([done, buried()])]) } else { done })
            }),
            Deferred::OwnWay { way, is_you: true }
                if let Some(var) = self.done(way)
                    && let Some((_, share)) = self.share_in(var) =>
            {
                let yours = match share {
                    Share::Owned => Some(Trait::Owner(Noun::You)),
                    Share::Controlled => Some(Trait::Controller(Noun::You)),
                    Share::Unknown => None,
                };
                yours.map(|yours| Trait::Or(vec![Filter::new([Trait::Is(Noun::Var(var)), yours])]))
            }
            Deferred::OwnWay { way, .. } => {
                let var = self
                    .done(way)
                    .filter(|&var| self.share_in(var).is_none_or(|(actors, _)| Some(actors) == self.actors));
                var.and_then(|var| self.own_part(Noun::Var(var), self.share_in(var).map(|(_, share)| share)))
                    .map(Trait::Is)
            }
            Deferred::ChoiceOf(options) => {
                let var = self.choose_first(options.clone());
                self.used.insert(var);
                Some(Trait::Chosen(var))
            }
            Deferred::MadeHere => {
                self.speaks_of_made = true;
                self.needs.push(cardc_ir::Link::Object);
                Some(Trait::Is(Noun::Var(Var::Linked(cardc_ir::Link::Object))))
            }
            Deferred::WhoDid => self.who_did(),
            Deferred::Devoured => (!self.watches_another).then(|| {
                self.needs.push(cardc_ir::Link::Devoured);
                Trait::Is(Noun::Var(Var::Linked(cardc_ir::Link::Devoured)))
            }),
            Deferred::WhoSearched if let [Some(takers)] = self.searchers[..] => {
                Some(Trait::Is(self.use_noun(Noun::Var(takers))))
            }
            _ => None,
        };
        match bound {
            Some(bound) => *quality = bound,
            None => self.fail(Some(bytes), "nothing before it was done that way"),
        }
    }

    /// "Dealt damage this way", after "2 damage to target creature and 3 damage to another", is about both.
    fn damaged(&mut self, way: &Way) -> Option<Trait> {
        let latest = self.done(way)?;
        let run = self
            .deeds
            .iter()
            .rev()
            .skip_while(|deed| deed.var != latest)
            .take_while(|deed| deed.way.as_ref() == Some(way) && Some(deed.var) != self.the_event);
        let mut all: Vec<_> = run.map(|deed| Noun::Var(deed.var)).collect();
        all.reverse();
        Some(Trait::Is(if all.len() > 1 { self.use_noun(Noun::And(all)) } else { Noun::Var(latest) }))
    }

    /// Whether the trait names what was dealt damage or milled, which may be more than the text expects.
    fn is_open_outcome(&self, quality: &Trait) -> bool {
        let is_open = |deed: &&Deed| matches!(deed.way, Some(Way { verb: Verb::Damage | Verb::Mill, .. }));
        self.deeds.iter().filter(is_open).any(|deed| *quality == Trait::Is(Noun::Var(deed.var)))
    }

    /// "Each opponent who does": those who took the option, or who had something to sacrifice or discard.
    fn who_did(&mut self) -> Option<Trait> {
        let (var, _) = self.did?;
        self.used.insert(var);
        self.leaned_on.insert(var);
        let theirs = match self
            .deeds
            .iter()
            .find(|deed| deed.var == var)
            .and_then(|deed| deed.way.as_ref())
            .map(|way| &way.verb)
        {
            None => return Some(Trait::Is(Noun::Var(var))),
            Some(Verb::Sacrifice) => Trait::Controller(Noun::Candidate),
            Some(Verb::Discard) => Trait::Owner(Noun::Candidate),
            Some(_) => return None,
        };
        Some(Trait::Such(Box::new(Condition::Exists(Noun::one([Trait::Is(Noun::Var(var)), theirs])))))
    }

    pub(super) fn bind_amount(&mut self, amount: &mut Amount) {
        let (var, bytes) = match amount {
            Amount::X => match self.x {
                X::Itself => return,
                X::Defined(var) => (Some(var), None),
                X::OfSpell(spell) => return *amount = Amount::Of(Stat::ChosenX, self.use_noun(Noun::Var(spell))),
                X::Nothing => return self.fail(None, "nothing says what X is"),
            },
            Amount::Unbound(reference) => match self.phrase(reference) {
                Some((_, Deferred::Excess, bytes)) => match self.done(&Verb::Damage.into()).or_else(|| {
                    self.the_event.filter(|&event| self.deeds.iter().any(|deed| deed.var == event && deed.has_amount))
                }) {
                    Some(damage) => {
                        self.used.insert(damage);
                        return *amount = Amount::Excess(damage);
                    }
                    None => (None, Some(bytes)),
                },
                Some((_, Deferred::TimesKicked, _)) if !self.watches_another => {
                    return *amount = Amount::TimesPaid("kicker".into());
                }
                Some((_, Deferred::Difference, _))
                    if let Some(
                        Condition::Compare(more, Comparison::Above(less))
                        | Condition::Compare(less, Comparison::Below(more)),
                    ) = self.last_test.clone() =>
                {
                    return *amount = more.plus(less.negated());
                }
                Some((_, Deferred::TimesKicked | Deferred::Difference, bytes)) => (None, Some(bytes)),
                Some((_, Deferred::ThisWay(way), bytes)) => {
                    // "If damage is prevented this way, … that much": it is now the amount that is spoken of.
                    let var = self.done(way).filter(|&var| self.actors.is_none() || self.share_in(var).is_none());
                    let is_damage = way.verb == Verb::Damage;
                    self.ordered.retain(|&deed| Some(deed) != var);
                    self.deeds
                        .iter_mut()
                        .filter(|deed| Some(deed.var) == var)
                        .for_each(|deed| deed.has_amount |= is_damage);
                    (var, Some(bytes))
                }
                Some((_, _, bytes)) => match (self.that_much(), self.counted) {
                    (None, Some(attackers)) => return *amount = Amount::Count(self.use_noun(Noun::Var(attackers))),
                    (None, None) if let Some(usual) = self.replaced_amount.clone() => return *amount = usual,
                    (Some(var), _) if self.actors.is_some() => match self.own_amount(var) {
                        Some(own) => return *amount = own,
                        None => (None, Some(bytes)),
                    },
                    (Some(var), _) if self.ordered.contains(&var) => {
                        self.used.insert(var);
                        self.leaned_on.insert(var);
                        return *amount = Amount::Ordered(var);
                    }
                    (var, _) => (var, Some(bytes)),
                },
                None => return,
            },
            _ => return self.nested(amount),
        };
        match var {
            Some(var) => {
                self.used.insert(var);
                self.leaned_on.insert(var);
                *amount = Amount::Var(var);
            }
            None => self.fail(bytes, "no amount came before it"),
        }
    }

    /// "Each player discards their hand, then draws that many cards": as many as they did.
    fn own_amount(&mut self, var: Var) -> Option<Amount> {
        self.used.insert(var);
        self.leaned_on.insert(var);
        match self.share_in(var) {
            None => Some(Amount::Var(var)),
            Some((_, share)) => self.own_part(Noun::Var(var), Some(share)).map(Amount::Count),
        }
    }

    fn share_in(&self, deed: Var) -> Option<(Var, Share)> {
        self.deeds.iter().rfind(|own| own.var == deed)?.share
    }

    /// The latest amount. After a die was rolled, an earlier one is as likely meant.
    fn that_much(&self) -> Option<Var> {
        let mut amounts = self.deeds.iter().rev().filter(|deed| deed.has_amount);
        let latest = amounts.next()?;
        let is_roll = latest.way.as_ref().is_some_and(|way| matches!(way.verb, Verb::Roll(_)));
        (!is_roll || amounts.next().is_none()).then_some(latest.var)
    }

    pub(super) fn bind_condition(&mut self, condition: &mut Condition) {
        let Condition::Unbound(reference) = condition else {
            // "If this creature's power is 5 or greater, it …"
            if let Condition::Compare(Amount::Of(_, owner @ (Noun::This | Noun::Host)), _) = condition {
                self.with(Mood::Pattern, Want::Anything, |binder| binder.bind_noun(owner));
            }
            match condition {
                // "… for as long as this Equipment remains attached to it"
                Condition::Is(noun, Filter(traits)) if matches!(traits[..], [Trait::AttachedTo(Noun::Unbound(_))]) => {
                    self.with(Mood::Nested, Want::Anything, |binder| binder.bind_noun(noun));
                    self.discourse.arguments.extend(self.discourse.find(noun));
                    self.with(Mood::Pattern, Want::Anything, |binder| {
                        traits.iter_mut().for_each(|quality| quality.walk_children(binder))
                    });
                    self.discourse.arguments.clear();
                }
                Condition::Is(noun @ Noun::Unbound(_), filter) if filter.contains(&Trait::Card) => {
                    self.with(Mood::Nested, Want::Card, |binder| binder.bind_noun(noun));
                    self.nested(filter);
                }
                _ => self.nested(condition),
            }
            // A card that leaves exile drops out of the link, so only the move can tell that it did.
            if let Condition::Is(Noun::Var(Var::Linked(cardc_ir::Link::Exiled)), filter) = condition
                && matches!(filter.0[..], [Trait::Is(_)])
            {
                *condition = Condition::Exists(Noun::one(filter.0.clone()));
            }
            return self.learn(condition);
        };
        match (self.phrase(reference), self.did) {
            (Some((_, Deferred::Trailing(inner), _)), _) => {
                *condition = inner.clone();
                self.bind_condition(condition);
            }
            (Some((_, phrase @ Deferred::Did, _)), Some((var, false)))
            | (Some((_, phrase @ Deferred::AnyoneDid, _)), Some((var, _))) => {
                // "That player" is then whoever took the option.
                if matches!(phrase, Deferred::AnyoneDid) {
                    let noun = self.deeds.iter().all(|deed| deed.var != var).then_some(Noun::Var(var));
                    self.discourse.introduce(Entity { noun, ..Entity::nameless(Sort::PLAYER) }, 0);
                }
                self.used.insert(var);
                self.leaned_on.insert(var);
                *condition = Condition::Did(var);
            }
            (Some((_, Deferred::WonClash, bytes)), _) => match self.done(&Verb::Action("clash".into()).into()) {
                Some(clash) => {
                    self.leaned_on.insert(clash);
                    self.did = Some((clash, false));
                    *condition = Condition::Did(clash);
                }
                None => self.fail(Some(bytes), "nobody clashed"),
            },
            (Some((_, Deferred::SearchedLibrary, bytes)), _) => match self.done(&Verb::Search.into()) {
                Some(search) => {
                    self.leaned_on.insert(search);
                    *condition = Condition::Chose(search, "library".into());
                }
                None => self.fail(Some(bytes), "nothing was searched"),
            },
            (phrase, _) => {
                self.fail(phrase.map(|(_, _, bytes)| bytes), "it isn't clear what was to be done, or by whom")
            }
        }
    }

    /// What a condition lets later words assume: after "if it's a creature card", "that creature" may follow; after "if an
    /// opponent has …", "that player" can't mean an earlier one.
    fn learn(&mut self, condition: &Condition) {
        if matches!(condition, Condition::Compare(..)) || counters_in(condition).is_some() {
            self.last_test = Some(condition.clone());
        }
        match condition {
            Condition::Is(noun, filter) => {
                // "If it's paired with a creature, that creature …"
                if filter.contains(&Trait::Designated(cardc_ir::Designation::Paired)) {
                    let partner = Entity {
                        noun: (*noun == Noun::This).then_some(Noun::Partner),
                        kind: Kind::of_types(&[cardc_ir::CardType::Creature]),
                        ..Entity::nameless(Sort::OBJECT)
                    };
                    self.discourse.introduce(partner, 0).is_weak = true;
                }
                // "If it's attached to a creature, destroy that creature"
                if let (Noun::Host, [Trait::AttachedTo(Noun::Select(host))]) = (noun, &filter.0[..]) {
                    let carrier = Noun::all([host.filter.0.clone(), vec![Trait::Carrying(noun.clone())]].concat());
                    self.discourse.introduce(Entity::new(carrier, Sort::OBJECT, Kind::of(&host.filter.0)), 0).is_weak =
                        true;
                }
                let is_circular = filter.0.iter().any(|quality| matches!(quality, Trait::AttachedTo(other) | Trait::Blocking(other) | Trait::BlockedBy(other) if other == noun));
                let is_off_the_stack = self.discourse.entity(noun).is_some_and(|entity| {
                    entity.kind.add(&filter.0);
                    entity.zone != Some(Zone::Stack)
                });
                if self.actors.is_none()
                    && self
                        .discourse
                        .entity(noun)
                        .is_some_and(|entity| entity.share.is_some() && entity.count == Count::Either)
                {
                    self.fail(None, "the condition would have to be asked for each player");
                }
                if is_circular || (is_off_the_stack && filter.contains(&Trait::Spell)) {
                    self.fail(None, "the condition could never hold of what it seems to be about");
                }
            }
            Condition::Exists(Noun::Select(selection)) if Sort::of_filter(&selection.filter) == Sort::PLAYER => {
                self.discourse.introduce(Entity::nameless(Sort::PLAYER), 0);
            }
            // "If a creature is dealt damage this way, it …"
            Condition::Exists(Noun::Select(some))
                if some.filter.0.iter().any(|quality| self.is_open_outcome(quality)) =>
            {
                let entity = Entity::new(Noun::all(some.filter.0.clone()), Sort::OBJECT, Kind::of(&some.filter.0));
                self.discourse.introduce(entity, 0);
            }
            _ => {}
        }
    }
}

/// It went to a graveyard, whether or not it is still there.
fn buried() -> Trait {
    let burial = cardc_ir::Event::new(Verb::Move).what(Noun::Candidate).how(cardc_ir::Manner::To(Zone::Graveyard));
    Trait::Such(Box::new(Condition::this_turn(burial)))
}

/// The kind of counters that a condition counts, and what they are on.
pub(super) fn counters_in(condition: &Condition) -> Option<(Name, &Noun)> {
    match condition {
        Condition::Compare(Amount::Of(Stat::Counters(kind), holder), _) => Some((*kind, holder)),
        Condition::Is(holder, Filter(traits)) if let [Trait::Has(Stat::Counters(kind), _)] = traits[..] => {
            Some((kind, holder))
        }
        _ => None,
    }
}

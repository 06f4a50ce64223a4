//! Binding the roles of an event, and instructions.

use cardc_ir::{Amount, Event, Filter, Link, Manner, Noun, Quantity, Selection, Target, Trait, Var, Verb, Walk, Zone};

use super::{
    Binder, Deed, Mood, X,
    discourse::{Count, Entity, Kind, Share, Want},
    effects::mentions,
    has_x,
    phrases::counters_in,
};
use crate::deferred::{Deferred, Sort, Way};

/// Keyword actions whose outcome is the one permanent that they made or picked.
const PRODUCTIVE_ACTIONS: [&str; 6] = ["amass", "bolster", "earthbend", "incubate", "manifest dread", "populate"];
/// Keyword actions about nothing that a pronoun could mean. After any other, "it" may be something that has no name.
const PLAIN_ACTIONS: [&str; 12] = [
    "forage",
    "learn",
    "adapt",
    "monstrosity",
    "scry",
    "surveil",
    "proliferate",
    "investigate",
    "clash",
    "collect evidence",
    "the ring tempts you",
    "venture into the dungeon",
];

/// What a pronoun must mean to be the `by`, and the `what`, of a verb.
fn wants(verb: &Verb) -> (Want, Want) {
    match verb {
        Verb::Attach | Verb::Unattach => (Want::Anything, Want::Attachment),
        Verb::Damage => (Want::Source, Want::Anything),
        Verb::Fight | Verb::Attack | Verb::Block => (Want::Permanent, Want::Permanent),
        Verb::Counter | Verb::Retarget | Verb::ChangeTarget => (Want::Anything, Want::OnStack),
        Verb::PutCounters(Some(kind)) if kind.as_str().contains('/') => (Want::Anything, Want::Permanent),
        Verb::Destroy | Verb::Sacrifice | Verb::Tap | Verb::Untap | Verb::Regenerate | Verb::Transform => {
            (Want::Anything, Want::Permanent)
        }
        _ => (Want::Anything, Want::Anything),
    }
}

impl Binder<'_> {
    pub(super) fn several_players(&self, noun: &Noun) -> Option<Var> {
        let entity = &self.discourse.entities[self.discourse.find(noun)?];
        match entity.noun {
            Some(Noun::Var(var)) if entity.sort == Sort::PLAYER && entity.count == Count::Several => Some(var),
            _ => None,
        }
    }

    /// What tells each player's part of what they all acted on.
    pub(super) fn share_of(&self, what: Option<&Noun>, actors: Var, verb: Option<&Verb>) -> Share {
        let (each, actors) = (actors, Noun::Var(actors));
        let of_trait = |quality: &Trait| match quality {
            Trait::Owner(who) if *who == actors => Some(Share::Owned),
            Trait::Controller(who) if *who == actors => Some(Share::Controlled),
            Trait::Is(group @ Noun::Select(_)) => Some(self.share_of(Some(group), each, None)),
            _ => None,
        };
        match (verb, what) {
            (Some(Verb::Discard | Verb::Draw | Verb::Mill | Verb::RevealUntil | Verb::ExileUntil), _) => Share::Owned,
            (Some(Verb::Sacrifice | Verb::Create), _) => Share::Controlled,
            (_, Some(Noun::Top { of, .. })) if **of == actors => Share::Owned,
            (_, Some(Noun::Select(selection))) => {
                selection.filter.0.iter().find_map(of_trait).unwrap_or(Share::Unknown)
            }
            _ => Share::Unknown,
        }
    }

    fn role(&mut self, role: &mut Option<Noun>, mood: Mood, want: Want) {
        self.with(mood, want, |binder| role.walk(binder));
        let entity = role.as_ref().and_then(|noun| self.discourse.find(noun));
        self.discourse.arguments.extend(entity.filter(|&entity| self.discourse.entities[entity].sort.object));
    }

    pub(super) fn roles(&mut self, event: &mut Event, mood: Mood) {
        self.discourse.clause += 1;
        let (by, what) = wants(&event.verb);
        self.discourse.arguments.clear();
        self.role(&mut event.by, mood, by);
        self.check_doer(event);
        if let Some(Noun::Unbound(phrase)) = &event.what
            && let Some((_, Deferred::CounterHolder, _)) = self.phrase(phrase)
            && let Some((kind, holder)) = self.last_test.as_ref().and_then(counters_in)
        {
            (event.verb, event.what) = (Verb::RemoveCounters(Some(kind)), Some(holder.clone()));
        }
        // "Two creatures each deal damage equal to their power" needs a name for each of them in turn.
        if let (Verb::Damage, Mood::Instruction, Some(both @ Noun::And(_))) = (&event.verb, mood, &mut event.by) {
            let (var, entity) = (self.fresh(), self.discourse.find(both));
            *both = Noun::Select(Box::new(Selection {
                quantity: Quantity::All,
                filter: Filter(vec![Trait::Is(both.clone())]),
                together: Vec::new(),
                var: Some(var),
            }));
            entity.into_iter().for_each(|entity| self.discourse.entities[entity].noun = Some(Noun::Var(var)));
        }
        self.actors = event.by.as_ref().filter(|_| mood == Mood::Instruction).and_then(|by| self.several_players(by));
        if let Verb::Pay(cost) = &mut event.verb
            && has_x(cost)
            && self.x == X::Nothing
        {
            self.x = X::Itself;
        }
        if matches!(event.verb, Verb::RevealUntil | Verb::ExileUntil) {
            let var = *event.var.insert(self.fresh());
            self.produced(var, &[Trait::Card], Count::Several);
        }
        self.role(&mut event.what, mood, what);
        let to = if event.verb == Verb::MatchCounters { Mood::Nested } else { mood };
        self.role(&mut event.to, to, Want::Victim);
        let moved =
            event.what.as_ref().and_then(|what| self.discourse.entity(what)).and_then(|moved| moved.noun.clone());
        for manner in &mut event.how {
            // "Under its owner's control" is always about what is moved.
            if let (Manner::ControlledBy(Noun::Owner(of)), Some(moved)) = (&mut *manner, &moved)
                && matches!(&**of, Noun::Unbound(phrase) if matches!(self.phrase(phrase), Some((_, Deferred::Its(_) | Deferred::They, _))))
            {
                **of = self.use_noun(moved.clone());
            }
            if let Manner::AttachedTo(host) = manner {
                self.with(mood, Want::Victim, |binder| binder.bind_noun(host));
            }
        }
        self.discourse.arguments.clear();
        self.with(Mood::Nested, Want::Anything, |binder| {
            event.verb.walk(binder);
            event.amount.walk(binder);
            event
                .how
                .iter_mut()
                .filter(|manner| !matches!(manner, Manner::AttachedTo(_)))
                .for_each(|manner| manner.walk(binder));
        });
        event.how.sort();
        self.actors = None;
        if std::mem::take(&mut self.compares_with_this)
            && event.what != Some(Noun::This)
            && event.by != Some(Noun::This)
        {
            self.fail(None, "it isn't clear what this is compared with");
        }
    }

    /// A player shuffles their own library, discards their own hand, and makes their own choices.
    fn check_doer(&mut self, event: &mut Event) {
        let Some(Noun::Unbound(phrase)) = &event.to else { return };
        let Some((_, &Deferred::Doer { is_you }, bytes)) = self.phrase(phrase) else { return };
        event.to = None;
        if event.by.as_ref().is_some_and(|by| (*by == Noun::You) != is_you) {
            self.fail(Some(bytes), "this belongs to another player than the one who acts");
        }
    }

    /// Refuses an instruction whose roles are bound, but can't mean what the text does.
    fn check_instruction(&mut self, event: &mut Event) {
        if let Some(Noun::Controller(of) | Noun::Owner(of)) = &event.by
            && let Noun::Var(each) = **of
            && self.discourse.entity(of).is_some_and(|of| of.count == Count::Several)
            && (mentions(&mut event.amount, each) || event.destination() == Some(Zone::Battlefield))
        {
            self.fail(None, "several players would each act on their own part");
        }
        if event.verb == Verb::Cast && event.what == Some(Noun::This) && self.face.is_spell && self.the_event.is_none()
        {
            self.fail(None, "a spell can't be cast as it resolves");
        }
        let has_host = |target: &Target| {
            event.what == target.selection.var.map(Noun::Var)
                && target.selection.filter.0.iter().any(|quality| matches!(quality, Trait::AttachedTo(_)))
        };
        if let (Verb::Attach, Some(Noun::Select(host))) = (&event.verb, &event.to)
            && host.filter.contains(&Trait::Is(Noun::This).negated())
            && self.targets.iter().any(has_host)
        {
            self.fail(None, "it isn't clear what this is other than");
        }
        if event.verb == Verb::Attach
            && matches!(event.to, Some(Noun::Select(_)))
            && event
                .what
                .as_ref()
                .and_then(|what| self.discourse.entity(what))
                .is_some_and(|what| what.count == Count::Several)
        {
            self.fail(None, "each would choose a host of its own");
        }
        let is_copy = |deed: &Deed| deed.way == Some(Verb::Copy.into()) && event.what == Some(Noun::Var(deed.var));
        if matches!(event.verb, Verb::Copy | Verb::Move) && self.deeds.iter().any(is_copy) {
            self.fail(None, "either the copy or its original could be meant");
        }
    }

    /// What is searched for goes somewhere, and so do the cards that are dug through, unless a shuffle takes them.
    fn note_loose_ends(&mut self, event: &Event, var: Var) {
        match (&event.verb, &event.what) {
            (Verb::Search, Some(Noun::Select(found))) => {
                self.loose_ends.push(found.var.into_iter().chain([var]).collect())
            }
            (Verb::RevealUntil, _) => self.loose_ends.push(vec![var]),
            (Verb::Shuffle, _) => self.loose_ends.retain(|vars| vars.len() > 1),
            _ => {}
        }
    }

    /// Makes the objects that an event produced something that can be spoken of.
    pub(super) fn produced(&mut self, var: Var, traits: &[Trait], count: Count) {
        self.discourse.introduce(
            Entity { count, is_product: true, ..Entity::new(Noun::Var(var), Sort::OBJECT, Kind::of(traits)) },
            0,
        );
    }

    /// Follows the event's object to where the event leaves it.
    pub(super) fn follow(&mut self, event: &Event, mood: Mood) {
        let zone = match event.verb {
            Verb::Move => event.destination(),
            Verb::Destroy | Verb::Sacrifice | Verb::Discard | Verb::Counter => Some(Zone::Graveyard),
            Verb::Cast => Some(Zone::Stack),
            _ => return,
        };
        let Some(what) = &event.what else { return };
        let Some(index) = self.discourse.find(what).or_else(|| self.discourse.find(&Noun::Var(event.var?))) else {
            return;
        };
        let entity = &mut self.discourse.entities[index];
        entity.zone = zone;
        entity.is_placed |= mood == Mood::Instruction && event.verb == Verb::Move;
        entity.was_card |= zone != Some(Zone::Battlefield);
        entity.is_spent |= mood == Mood::Instruction && matches!(event.verb, Verb::Sacrifice | Verb::Discard);
        if let (Some(Zone::Hand | Zone::Library), Some(noun)) = (zone, entity.noun.clone()) {
            self.discourse.introduce(Entity::new(noun.owner(), Sort::PLAYER, Kind::default()), 0).is_weak = true;
        }
    }

    /// "Put one of them into your hand and one on the bottom": no card is put twice.
    fn leave_out_earlier_picks(&mut self, event: &mut Event) {
        let (Verb::Move, Some(pick)) = (&event.verb, event.what.as_ref().and_then(|what| self.discourse.find(what)))
        else {
            return;
        };
        let (Some(Noun::Select(selection)), Some(group)) = (&mut event.what, self.discourse.entities[pick].picked_from)
        else {
            return;
        };
        let earlier =
            self.discourse.entities.iter().filter(|entity| entity.is_placed && entity.picked_from == Some(group));
        for placed in earlier.filter_map(|entity| entity.noun.clone()).collect::<Vec<_>>() {
            selection.filter.0.push(Trait::Is(self.use_noun(placed)).negated());
        }
        selection.filter.sort();
        selection.filter.0.dedup();
    }

    pub(super) fn instruction(&mut self, event: &mut Event) -> Var {
        let first = self.discourse.entities.len();
        self.roles(event, Mood::Instruction);
        self.leave_out_earlier_picks(event);
        let var = event.var.unwrap_or_else(|| self.fresh());
        event.var = Some(var);
        self.check_instruction(event);
        self.note_loose_ends(event, var);
        let by_many = event.by.as_ref().and_then(|by| self.discourse.entity(by)).is_some_and(|by| by.is_plural());
        let count = |is_many: bool| if by_many && !is_many { Count::Either } else { Count::several_if(is_many) };
        let is_many = event.amount.as_ref().is_some_and(|amount| *amount != Amount::ONE);
        let what = event.what.as_ref().and_then(|what| self.discourse.find(what));
        match (&event.verb, &event.what) {
            (Verb::Action(_), Some(Noun::Top { count: cards, .. })) => {
                self.produced(var, &[], count(**cards != Amount::ONE))
            }
            (_, Some(Noun::Top { count: cards, of })) => {
                let is_of_many = matches!(**of, Noun::Select(_))
                    || !by_many && self.discourse.entity(of).is_some_and(|of| of.is_plural());
                let count = if is_of_many && **cards == Amount::ONE && !matches!(**of, Noun::Select(_)) {
                    Count::Either
                } else {
                    count(**cards != Amount::ONE || is_of_many)
                };
                self.produced(var, &[Trait::Card], count)
            }
            (Verb::Draw, _) if is_many => self.produced(var, &[Trait::Card], Count::Several),
            (Verb::Reveal, _)
                if what.is_some_and(|what| {
                    let revealed = &self.discourse.entities[what];
                    let is_particular =
                        revealed.is_target() || matches!(event.what, Some(Noun::Var(Var::Local(_)) | Noun::Host));
                    is_particular && revealed.zone == Some(Zone::Battlefield)
                }) =>
            {
                self.fail(None, "what a revealed permanent is as a card can't be asked");
            }
            (Verb::Mill, _) => self.produced(var, &[Trait::Card], count(is_many)),
            (Verb::Copy, _) => {
                let is_card = what.is_some_and(|what| self.discourse.entities[what].zone != Some(Zone::Stack));
                self.produced(var, if is_card { &[Trait::Card] } else { &[Trait::Spell] }, count(is_many));
            }
            (Verb::RevealUntil | Verb::ExileUntil, _) => {
                let group = self.discourse.find(&Noun::Var(var));
                what.into_iter().for_each(|what| self.discourse.entities[what].picked_from = group);
            }
            (Verb::Action(name), None) if PRODUCTIVE_ACTIONS.contains(&name.as_str()) => {
                self.produced(var, &[], Count::One)
            }
            (Verb::Action(name), None) if !PLAIN_ACTIONS.contains(&name.as_str()) => {
                self.discourse.introduce(Entity::nameless(Sort::OBJECT), 0);
            }
            (Verb::Damage, _) => {
                let source = event.by.as_ref().and_then(|by| self.discourse.find(by));
                self.discourse.last_damage =
                    source.map(|source| (source, event.to.as_ref().and_then(|to| self.discourse.find(to))));
                self.last_recipient.clone_from(&event.to);
            }
            _ => {}
        }
        let selected =
            what.filter(|_| matches!(event.what, Some(Noun::Select(_)))).map(|what| &mut self.discourse.entities[what]);
        let is_counted = selected.is_some_and(|selected| {
            selected.count = count(selected.count == Count::Several);
            selected.is_plural()
        });
        self.objects_of.extend(what.map(|what| (var, what)));
        let actors = event.by.as_ref().and_then(|by| self.several_players(by));
        let share = actors.map(|actors| self.share_of(event.what.as_ref(), actors, Some(&event.verb)));
        let is_new = |entity: &usize| {
            *entity >= first || Some(*entity) == what && self.discourse.entities[*entity].share.is_some()
        };
        let own: Vec<_> = what.into_iter().chain(self.discourse.find(&Noun::Var(var))).filter(is_new).collect();
        own.into_iter().for_each(|entity| self.discourse.entities[entity].share = share);
        self.follow(event, Mood::Instruction);
        if let (Verb::Move, Some(Noun::Host), Some(host)) = (&event.verb, &event.what, what) {
            self.discourse.entities[host].noun = Some(Noun::Var(var));
        }
        if event.destination() == Some(Zone::Battlefield) || event.verb == Verb::Create {
            self.made.push(var);
        }
        if Way::of(event) == Way::moved(Zone::Exile) {
            self.offers.push((Link::Exiled, var));
        }
        // "That much" is about an amount that the text doesn't give, unless there is no other.
        let is_unknown =
            event.amount.as_ref().is_some_and(|amount| !matches!(amount, Amount::Number(_) | Amount::Var(_)));
        self.ordered.extend(
            (event.verb == Verb::Draw || event.verb == Verb::Damage && !event.how.contains(&Manner::Divided))
                .then_some(var),
        );
        let is_first =
            matches!(event.verb, Verb::LoseLife | Verb::Damage) && !self.deeds.iter().any(|deed| deed.has_amount);
        let is_echo = matches!(&event.what, Some(Noun::Select(some)) if matches!(some.quantity, Quantity::Exactly(Amount::Var(_) | Amount::Ordered(_) | Amount::Count(Noun::Var(_)))))
            && self.counted.is_some();
        let is_open = matches!(&event.verb, Verb::Pay(cost) if cost.open_unit().is_some());
        let has_amount =
            is_counted && !is_echo || is_open || is_unknown || is_first || matches!(event.verb, Verb::Roll(_));
        self.deeds.push(Deed { way: Some(Way::of(event)), var, has_amount, share: actors.zip(share) });
        // Paying none is the same as not paying, so "if you do" has no answer.
        self.did = Some((var, by_many)).filter(|_| !is_open);
        var
    }
}

//! Binding nouns: selections, targets and pronouns.

use std::ops::Range;

use cardc_ir::{
    Amount, Choice, Effect, Filter, Link, Noun, Options, Quantity, Reference, Selection, Target, Trait, Var, Walk, Zone,
};

use super::{
    Binder, Mood,
    discourse::{Count, Entity, Kind, Origin, Share, Site, Want},
    effects::mentions,
};
use crate::deferred::{Deferred, Possession, Sort, is_single};

impl<'a> Binder<'a> {
    pub(super) fn phrase(&self, reference: &Reference) -> Option<(u32, &'a Deferred, Range<usize>)> {
        let &Reference::Phrase(index) = reference else { return None };
        self.face.phrases.get(index as usize).map(|(phrase, bytes)| (index, phrase, bytes.clone()))
    }

    pub(super) fn this_kind(&self) -> Kind {
        Kind::of_types(&self.face.frame.types.types)
    }

    pub(super) fn mention_this(&mut self) {
        let zone = Some(if self.face.is_spell { Zone::Stack } else { Zone::Battlefield });
        self.discourse.introduce(Entity { zone, ..Entity::new(Noun::This, Sort::OBJECT, self.this_kind()) }, self.at);
    }

    pub(super) fn mention(&mut self, noun: &Noun, sort: Sort) {
        self.discourse.introduce(Entity::new(noun.clone(), sort, Kind::default()), self.at);
    }

    /// "Creatures with power less than this creature's power can't block it": what a pronoun means if nothing else fits.
    fn mention_in_passing(&mut self, mut noun: Noun) {
        self.with(Mood::Pattern, self.want, |binder| binder.bind_noun(&mut noun));
        self.discourse.mentions.iter_mut().next_back().into_iter().for_each(|mention| mention.is_weak = true);
    }

    pub(super) fn bind_noun(&mut self, noun: &mut Noun) {
        let is_nested = self.mood == Mood::Nested;
        match noun {
            Noun::You | Noun::Candidate => {}
            Noun::Host if self.face.enchants_player => self.mention(noun, Sort::PLAYER),
            Noun::This | Noun::Host | Noun::Granter | Noun::Partner if is_nested => {
                self.mention_in_passing(noun.clone())
            }
            Noun::This => self.mention_this(),
            Noun::Host | Noun::Granter | Noun::Partner => self.mention(noun, Sort::OBJECT),
            Noun::ActivePlayer | Noun::DefendingPlayer => self.mention(noun, Sort::PLAYER),
            Noun::Controller(of) | Noun::Owner(of) => {
                // "Enchanted creature's controller sacrifices it": the creature has been spoken of too.
                let mood = if matches!(**of, Noun::Select(_)) { Mood::Nested } else { Mood::Pattern };
                self.with(mood, Want::Possessed, |binder| binder.bind_noun(of));
                self.mention(noun, Sort::PLAYER);
            }
            Noun::Var(var) => {
                let sort = if *var == Var::Linked(Link::Player) { Sort::PLAYER } else { Sort::OBJECT };
                var.walk(self);
                if *var == Var::Linked(Link::Exiled) {
                    self.mention_in_passing(Noun::This);
                }
                if sort.player || !is_nested {
                    self.mention(noun, sort);
                }
            }
            Noun::Top { count, .. } => {
                // "As long as the top card of your library is …, … that card"
                let is_subject = self.mood == Mood::Pattern && **count == Amount::ONE;
                self.nested(noun);
                if is_subject {
                    self.discourse
                        .introduce(Entity::new(noun.clone(), Sort::OBJECT, Kind::of(&[Trait::Card])), self.at);
                }
            }
            Noun::And(parts) => self.conjunction(parts),
            Noun::Select(selection) => {
                self.nested(&mut **selection);
                if !is_nested {
                    self.introduce(selection, Origin::Other);
                }
            }
            Noun::Unbound(reference) => match self.phrase(reference) {
                Some((index, phrase, bytes)) => *noun = self.deferred_noun(index, phrase, bytes),
                None => self.mention(noun, Sort::OBJECT),
            },
        }
    }

    /// "Target creature and target land": each can be spoken of again, and so can both.
    fn conjunction(&mut self, parts: &mut [Noun]) {
        // "Its controller and that player" are two.
        let others = self.discourse.arguments.len();
        // Nor does an "it" in one part mean each of what an earlier part selects.
        let mut muted = Vec::new();
        for part in parts.iter_mut() {
            self.bind_noun(part);
            self.discourse.arguments.extend(self.discourse.find(part));
            if matches!(part, Noun::Select(each) if each.quantity == Quantity::All && each.var.is_some() && Sort::of_filter(&each.filter).object)
            {
                muted.extend(self.discourse.mentions.len().checked_sub(1));
                self.discourse.mentions.last_mut().into_iter().for_each(|mention| mention.is_weak = true);
            }
        }
        muted.into_iter().for_each(|mention| self.discourse.mentions[mention].is_weak = false);
        self.discourse.arguments.truncate(others);
        let entities: Option<Vec<_>> = parts.iter().map(|part| self.discourse.find(part)).collect();
        let Some(entities) = entities.filter(|_| self.mood != Mood::Nested) else { return };
        let entities: Vec<_> = entities.into_iter().map(|entity| &self.discourse.entities[entity]).collect();
        if let Some(&first) = entities.first().filter(|first| entities.iter().all(|entity| entity.sort == first.sort)) {
            let both = Noun::And(entities.iter().filter_map(|entity| entity.noun.clone()).collect());
            let entity = Entity {
                noun: Some(both),
                count: Count::Several,
                kind: entities.iter().fold(Kind::default(), |all, entity| all.with_types_of(&entity.kind)),
                origin: Origin::Other,
                ..first.clone()
            };
            self.discourse.introduce(entity, self.at);
        }
    }

    /// Gives a bound selection its variable, and makes it something that can be spoken of.
    pub(super) fn introduce(&mut self, selection: &mut Selection, origin: Origin) -> Var {
        let var = *selection.var.insert(self.fresh());
        let traits = &selection.filter.0;
        // "A creature an opponent controls" lets "that player" follow.
        for quality in traits {
            match quality {
                Trait::Controller(Noun::Select(_)) => self.mention(&Noun::Var(var).controller(), Sort::PLAYER),
                // With no card chosen, nothing says whose graveyard was meant.
                Trait::Owner(Noun::Select(_))
                    if matches!(selection.quantity, Quantity::UpTo(_)) && !selection.together.is_empty() =>
                {
                    self.discourse.introduce(Entity::nameless(Sort::PLAYER), self.at);
                }
                Trait::Owner(Noun::Select(_)) => self.mention(&Noun::Var(var).owner(), Sort::PLAYER),
                _ => {}
            }
        }
        let mut entity = Entity::new(Noun::Var(var), Sort::of_filter(&selection.filter), Kind::of(traits));
        entity.picked_from =
            traits.iter().find_map(|quality| if let Trait::Is(group) = quality { self.whole(group) } else { None });
        // "It, if it's an instant spell" is still the same one thing.
        if let Some(same) = entity.picked_from.filter(|&same| {
            self.mood == Mood::Instruction
                && matches!(origin, Origin::Other)
                && self.discourse.entities[same].count == Count::One
                && selection.filter.contains(&Trait::Spell)
        }) {
            self.discourse.mention(same, self.at);
            return var;
        }
        if let Some(group) = entity.picked_from.map(|group| &self.discourse.entities[group]) {
            (entity.zone, entity.was_card, entity.sort) = (group.zone, group.was_card, group.sort);
        }
        entity.zone = traits
            .iter()
            .find_map(|quality| if let Trait::In(zone) = quality { Some(*zone) } else { None })
            .or(entity.zone);
        let is_one_at_a_time = self.mood == Mood::Pattern && selection.quantity == Quantity::All;
        entity.count =
            if is_one_at_a_time { Count::Either } else { Count::several_if(!is_single(&selection.quantity)) };
        entity.origin = if matches!(origin, Origin::Target) || self.mood == Mood::Pattern {
            origin
        } else {
            Origin::Selected(Box::new(selection.clone()))
        };
        self.discourse.introduce(entity, self.at);
        var
    }

    fn deferred_noun(&mut self, index: u32, phrase: &Deferred, bytes: Range<usize>) -> Noun {
        let outer = std::mem::replace(&mut self.at, bytes.start);
        let earlier = self.resolved.iter().find(|(own, _)| *own == index).map(|(_, noun)| noun.clone());
        let noun = earlier.map(|noun| self.again(noun)).unwrap_or_else(|| {
            let noun = self.resolve(phrase, &bytes).unwrap_or_else(|| {
                self.fail(Some(bytes), "nothing that came before is clearly meant");
                Noun::This
            });
            self.resolved.push((index, noun.clone()));
            noun
        });
        if let (Deferred::Subject(_), Some(entity)) = (phrase, self.discourse.find(&noun))
            && let Some(mention) = self.discourse.mentions.iter_mut().rev().find(|mention| mention.entity == entity)
        {
            mention.is_subject = true;
        }
        self.at = outer;
        noun
    }

    /// A phrase that a second verb shares. An instruction means the same things again; a pattern, the same test.
    fn again(&mut self, noun: Noun) -> Noun {
        let entity = self.discourse.find(&noun);
        if let Some(entity) = entity {
            self.discourse.mention(entity, self.at);
        }
        match noun {
            Noun::Select(selection) => match selection.var {
                Some(var)
                    if entity.is_some_and(|entity| !self.replaced.contains(&entity))
                        && (self.mood == Mood::Instruction
                            || selection.quantity != Quantity::All && self.was_selected(entity)) =>
                {
                    self.use_noun(Noun::Var(var))
                }
                _ => Noun::Select(selection),
            },
            Noun::And(parts) => Noun::And(parts.into_iter().map(|part| self.again(part)).collect()),
            noun => noun,
        }
    }

    fn was_selected(&self, entity: Option<usize>) -> bool {
        entity.is_some_and(|entity| matches!(self.discourse.entities[entity].origin, Origin::Selected(_)))
    }

    pub(super) fn use_noun(&mut self, noun: Noun) -> Noun {
        match &noun {
            Noun::Var(var) => self.used.insert(*var),
            Noun::Controller(of) | Noun::Owner(of) => drop(self.use_noun((**of).clone())),
            Noun::And(parts) => parts.iter().for_each(|part| drop(self.use_noun(part.clone()))),
            _ => {}
        }
        noun
    }

    /// The name of an entity that a pronoun means.
    pub(super) fn refer(&mut self, index: usize) -> Option<Noun> {
        let entity = &self.discourse.entities[index];
        // What a replaced sentence selected, its replacement must select for itself.
        let noun = match &entity.origin {
            Origin::Selected(selection) if self.replaced.contains(&index) && self.mood != Mood::Nested => {
                Noun::Select(selection.clone())
            }
            _ => entity.noun.clone()?,
        };
        if let Noun::Var(var) = &noun {
            self.leaned_on.insert(*var);
        }
        let share = entity.share;
        if self.mood != Mood::Nested || entity.sort.player {
            self.discourse.mention(index, self.at);
        }
        self.own_part(noun, share)
    }

    /// "Each player searches for a card and puts it onto the battlefield": for each of them, "it" is their own.
    pub(super) fn own_part(&mut self, noun: Noun, share: Option<Share>) -> Option<Noun> {
        let noun = self.use_noun(noun);
        let Some((actors, share)) = self.actors.zip(share) else { return Some(noun) };
        let actors = self.use_noun(Noun::Var(actors));
        match share {
            Share::Owned => Some(Noun::all([Trait::Is(noun), Trait::Owner(actors)])),
            Share::Controlled => Some(Noun::all([Trait::Is(noun), Trait::Controller(actors)])),
            Share::Unknown => None,
        }
    }

    /// The entity of a group, or of which it is one player's part.
    fn whole(&self, group: &Noun) -> Option<usize> {
        match group {
            Noun::Select(part) if part.var.is_none() => part
                .filter
                .0
                .iter()
                .find_map(|quality| if let Trait::Is(whole) = quality { self.discourse.find(whole) } else { None }),
            group => self.discourse.find(group),
        }
    }

    fn resolve(&mut self, phrase: &Deferred, bytes: &Range<usize>) -> Option<Noun> {
        let site = Site {
            at: bytes.start,
            want: self.want,
            is_role: self.mood != Mood::Nested && self.want != Want::Possessed,
        };
        let possessive = |want| Site { want, is_role: false, ..site };
        let entity = match phrase {
            Deferred::Target(selection) => return Some(self.target(selection.clone())),
            Deferred::Subject(noun) | Deferred::Shared(noun) => {
                let mut noun = noun.clone();
                let mood = if self.mood == Mood::Nested && !matches!(noun, Noun::Select(_)) {
                    Mood::Pattern
                } else {
                    self.mood
                };
                self.with(mood, self.want, |binder| binder.bind_noun(&mut noun));
                return Some(noun);
            }
            Deferred::Pair(noun) => {
                let mut noun = noun.clone();
                self.bind_noun(&mut noun);
                let size = |target: &Target| match target.selection.quantity {
                    Quantity::One | Quantity::UpTo(Amount::Number(1)) => 1,
                    Quantity::Exactly(Amount::Number(2)) => 2,
                    _ => 3,
                };
                let named = self
                    .targets
                    .iter()
                    .filter(|target| target.selection.var.is_some_and(|var| mentions(&mut noun, var)));
                return (named.map(size).sum::<u32>() == 2).then_some(noun);
            }
            Deferred::OfYourChoice(selection) => {
                let var = self.choose_first(Options::Among(Noun::Select(Box::new(selection.clone()))));
                let chosen = self.use_noun(Noun::Var(var));
                // A chosen source has to fit still as it deals its damage (609.7b).
                let is_described = selection.filter.0.len() > 1 && self.mood == Mood::Pattern;
                let is_plain = !selection.filter.0.iter().any(|quality| matches!(quality, Trait::Unbound(_)));
                if !is_described || !is_plain {
                    return Some(chosen);
                }
                let mut fitting = Noun::one([selection.filter.0.clone(), vec![Trait::Is(chosen)]].concat());
                self.nested(&mut fitting);
                return Some(fitting);
            }
            Deferred::AfterChoosing(options, noun) => {
                let mut noun = noun.clone();
                self.bind_noun(&mut noun);
                self.choose_first(options.clone());
                return Some(noun);
            }
            Deferred::CandidatePlayer => return Some(Noun::Candidate),
            Deferred::SameRecipient => return self.last_recipient.clone(),
            Deferred::Rest => return self.rest(),
            Deferred::Outcome { way, is_plural } => return Some(self.outcome(way, *is_plural)),
            Deferred::AllChosen if self.chosen().count() > 1 => {
                let parts: Option<Vec<_>> =
                    self.chosen().map(|entity| entity.noun.clone().filter(|_| entity.share.is_none())).collect();
                let all = self.use_noun(Noun::And(parts?));
                let entity =
                    Entity { count: Count::Several, ..Entity::new(all.clone(), Sort::OBJECT, Kind::default()) };
                self.discourse.introduce(entity, self.at);
                return Some(all);
            }
            Deferred::ChosenObjects | Deferred::AllChosen => {
                match self.discourse.latest(|entity| entity.is_chosen && entity.sort.object) {
                    Some(entity) => entity,
                    None => return Some(self.link(Link::Object)),
                }
            }
            Deferred::TheTarget(filter) => {
                let mut fitting = self
                    .targets
                    .iter()
                    .filter(|target| filter.0.iter().all(|quality| target.selection.filter.contains(quality)));
                let only = fitting.next().filter(|_| fitting.next().is_none())?;
                self.discourse.find(&Noun::Var(only.selection.var?))?
            }
            Deferred::PaidSpell
                if let Some(spell) = self
                    .discourse
                    .latest(|entity| entity.zone == Some(Zone::Stack) && !entity.is_this() && !entity.is_product) =>
            {
                spell
            }
            Deferred::It | Deferred::PaidSpell => self.discourse.it(site)?,
            Deferred::Its(Possession::Player) => self.discourse.it(possessive(Want::Possessed))?,
            Deferred::Its(Possession::Size) => self.discourse.it(possessive(Want::Sized))?,
            Deferred::Its(Possession::Other) => self.discourse.it(possessive(Want::Anything))?,
            Deferred::Its(Possession::Former) => self.discourse.it(possessive(Want::Departed))?,
            Deferred::Its(Possession::Given) => match self.discourse.it(possessive(Want::Given)) {
                Some(entity) => entity,
                // "This creature can't be blocked by creatures with greater power"
                None => {
                    self.compares_with_this = true;
                    return Some(Noun::This)
                        .filter(|_| self.replaced.end == usize::MAX && self.face.frame.power.is_some());
                }
            },
            Deferred::Itself => self.discourse.subject()?,
            Deferred::They => match self.discourse.they(site) {
                Some(entity) => entity,
                None => return self.all_targets(),
            },
            Deferred::That { kind, plural } => match self.discourse.that(site, kind, *plural) {
                // After "any target", "that creature" is nothing unless the target is a creature.
                Some(entity) if self.discourse.entities[entity].sort.player && !Sort::of_filter(kind).player => {
                    return Some(Noun::all([kind.0.clone(), vec![Trait::Is(self.refer(entity)?)]].concat()));
                }
                Some(entity) => entity,
                None => return self.all_targets().filter(|_| *plural),
            },
            Deferred::ThatPlayer => self.discourse.that_player(site, false)?,
            Deferred::ThatOnePlayer => self.discourse.that_player(site, true)?,
            Deferred::ThatOpponent => self.discourse.that_opponent(site)?,
            Deferred::ThisOne => return (!self.watches_another).then_some(Noun::This),
            Deferred::Group => self
                .discourse
                .group()
                .filter(|&group| !matches!(self.discourse.entities[group].origin, Origin::Emptied))?,
            _ => return None,
        };
        // What has died can't get a counter or be tapped, so something else is meant.
        let meant = &self.discourse.entities[entity];
        if self.want == Want::Permanent
            && self.mood == Mood::Instruction
            && meant.zone == Some(Zone::Graveyard)
            && !meant.is_this()
            && !meant.is_target()
        {
            return None;
        }
        self.refer(entity)
    }

    fn chosen(&self) -> impl Iterator<Item = &Entity> {
        self.discourse
            .entities
            .iter()
            .filter(|entity| entity.is_chosen && entity.sort.object && !matches!(entity.noun, Some(Noun::And(_))))
    }

    /// "Those creatures", after two clauses with a target each.
    fn all_targets(&mut self) -> Option<Noun> {
        let objects = self.targets.iter().filter(|target| Sort::of_filter(&target.selection.filter) == Sort::OBJECT);
        let parts: Vec<_> = objects.filter_map(|target| target.selection.var).map(Noun::Var).collect();
        (parts.len() > 1).then_some(Noun::And(parts))
    }

    fn target(&mut self, mut selection: Selection) -> Noun {
        if !is_placed(&selection.filter) && selection.filter.contains(&Trait::Card) {
            self.fail(None, "nothing says where the target card is");
        }
        // "Another target creature" differs from the earlier targets, where there are any (115.3).
        if let Some(other) = self.other_in(&selection.filter) {
            let (sort, kind) = (Sort::of_filter(&selection.filter), Kind::of(&selection.filter.0));
            let rivals = self.targets.iter().map(|target| &target.selection).filter(|earlier| {
                let earlier_sort = Sort::of_filter(&earlier.filter);
                (earlier_sort.player && sort.player)
                    || (earlier_sort.object && sort.object && Kind::of(&earlier.filter.0).may_overlap(&kind))
            });
            let rivals: Vec<_> =
                rivals.filter_map(|earlier| earlier.var).map(|var| Trait::Is(Noun::Var(var)).negated()).collect();
            if !rivals.is_empty() {
                selection.filter.0.splice(other..=other, rivals);
            }
        }
        // A target inside the description comes later in the text, but must be known first.
        self.nested(&mut selection);
        let var = self.with(Mood::Instruction, self.want, |binder| binder.introduce(&mut selection, Origin::Target));
        self.used.insert(var);
        self.targets.push(Target { selection, only_if: None });
        Noun::Var(var)
    }

    /// Has "you" make a choice before the effect that is being bound.
    pub(super) fn choose_first(&mut self, what: Options) -> Var {
        let mut choice = Choice { who: Noun::You, what, at_random: false, var: None };
        let clause = self.discourse.clause;
        let var = self.choice(&mut choice);
        self.discourse.clause = clause;
        self.preludes.push(Effect::Choose(Box::new(choice)));
        var
    }
}

fn is_placed(filter: &Filter) -> bool {
    filter.0.iter().any(|quality| match quality {
        Trait::Or(alternatives) => alternatives.iter().all(is_placed),
        _ => matches!(quality, Trait::In(_) | Trait::Is(_) | Trait::Unbound(_)),
    })
}

//! Binding the nouns for what was done: "the rest", "the sacrificed creature".

use cardc_ir::{Link, Noun, Trait, Var, Verb, Zone};

use super::{
    Binder, Mood,
    discourse::{Count, Entity, Kind, Origin},
};
use crate::deferred::{Sort, Way};

impl Binder<'_> {
    pub(super) fn link(&mut self, link: Link) -> Noun {
        self.needs.push(link);
        self.outcome_in(Var::Linked(link), Trait::Card)
    }

    fn outcome_in(&mut self, var: Var, head: Trait) -> Noun {
        let entity = Entity { count: Count::Either, ..Entity::new(Noun::Var(var), Sort::OBJECT, Kind::of(&[head])) };
        self.discourse.introduce(entity, self.at).is_weak = self.mood == Mood::Nested;
        Noun::Var(var)
    }

    /// "The rest": the group without what was picked from it, or else all that was not chosen.
    pub(super) fn rest(&mut self) -> Option<Noun> {
        let entities = &self.discourse.entities;
        let group =
            self.discourse.group().filter(|&group| entities.iter().any(|entity| entity.picked_from == Some(group)));
        let (mut traits, taken) = match group {
            Some(group) => {
                let picks = (0..entities.len()).filter(|&pick| {
                    entities[pick].picked_from == Some(group) && !matches!(entities[pick].noun, Some(Noun::And(_)))
                });
                let taken = picks.map(|pick| moved_part(entities, pick).noun.clone()).collect::<Option<Vec<_>>>()?;
                // After a pick from among what was picked and moved, it could be the rest of either.
                let is_moved_pick = |pick: usize| entities[pick].picked_from == Some(group) && entities[pick].is_placed;
                if entities.iter().any(|entity| entity.picked_from.is_some_and(is_moved_pick) && entity.is_placed) {
                    return None;
                }
                let (whole, share) = (entities[group].noun.clone()?, entities[group].share);
                if let Noun::Var(var) = whole {
                    self.leaned_on.insert(var);
                }
                self.discourse.entities[group].origin = Origin::Emptied;
                let group = self.own_part(whole, share)?;
                (vec![Trait::Is(group)], taken)
            }
            None => {
                let mut choices = entities.iter().filter(|entity| entity.is_chosen && entity.sort.object);
                let chosen =
                    choices.next().filter(|chosen| chosen.picked_from.is_none() && choices.next().is_none())?;
                let Origin::Selected(selection) = &chosen.origin else { return None };
                (selection.filter.0.clone(), vec![chosen.noun.clone()?])
            }
        };
        traits.extend(taken.into_iter().map(|pick| Trait::Is(self.use_noun(pick)).negated()));
        Some(Noun::all(traits))
    }

    /// "The sacrificed creature": what this ability did, or else what another of the card's did (607).
    pub(super) fn outcome(&mut self, way: &Way, is_plural: bool) -> Noun {
        let Some(var) = self.done(way) else {
            let is_cost = matches!(way.verb, Verb::Sacrifice | Verb::Discard | Verb::Reveal | Verb::Tap);
            let is_exile = *way == Way::moved(Zone::Exile);
            if !is_cost && !is_exile {
                self.fail(None, "nothing before it was done that way");
            }
            return self.link(if is_exile && !self.face.is_spell { Link::Exiled } else { Link::Paid });
        };
        self.leaned_on.insert(var);
        // "The revealed cards", after some were picked out and revealed, are those same cards. After "reveal cards
        // until …" they are all of them, and "the revealed card" is the last.
        let all = self.discourse.find(&Noun::Var(var)).filter(|_| is_plural);
        if let Some(&(_, picked)) = self.objects_of.iter().find(|&&(event, picked)| {
            event == var
                && way.verb != Verb::Copy
                && self
                    .discourse
                    .entities
                    .get(picked)
                    .is_some_and(|entity| entity.picked_from.is_some() && entity.picked_from != all)
        }) && let Some(noun) = self.refer(picked)
        {
            return noun;
        }
        self.outcome_in(var, if way.verb == Verb::Copy { Trait::Spell } else { Trait::Card })
    }

    pub(super) fn done(&mut self, way: &Way) -> Option<Var> {
        let var = self.deeds.iter().rev().find(|deed| deed.way.as_ref().is_some_and(|own| way.describes(own)))?.var;
        self.used.insert(var);
        Some(var)
    }
}

/// Of cards that were only found, "the rest" leaves out just the part that was then put somewhere.
fn moved_part(entities: &[Entity], pick: usize) -> &Entity {
    let mut parts = entities.iter().filter(|part| part.picked_from == Some(pick) && part.is_placed);
    match (parts.next(), parts.next()) {
        (Some(part), None) if !entities[pick].is_chosen && !entities[pick].is_placed => part,
        _ => &entities[pick],
    }
}

//! Which objects and players a noun names.

use super::Frame;
use std::sync::Arc;

use cardc_ir::{
    Amount, Comparison, Condition, Filter, Link, Noun, Trait, Var, Zone,
    rules::{Agenda, Rule},
};

use super::{Scope, locates};
use crate::{
    Game, ObjectId, PlayerId,
    state::{Ids, Presence, Status},
};

/// What the objects are wanted for, which decides what becomes of those that have moved (400.7, 608.2h).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Use {
    /// The object as it is now. One that has moved on unseen is left out.
    Act,
    /// Its last known information, if it has left the battlefield or the stack.
    Read,
}

/// The variable that is narrowed to each member of the noun in turn.
pub(crate) fn variable_of(noun: &Noun) -> Option<Var> {
    match noun {
        Noun::Var(var @ Var::Local(_)) => Some(*var),
        Noun::Select(selection) => selection.var,
        _ => None,
    }
}

impl Game {
    /// All that the noun could name. A selection's quantity is for whoever chooses.
    pub(crate) fn find(&self, noun: &Noun, purpose: Use, scope: Scope<'_>) -> Ids {
        let mut ids = Ids::new();
        self.gather(noun, purpose, scope, &mut ids);
        ids
    }

    pub(crate) fn first(&self, noun: &Noun, purpose: Use, scope: Scope<'_>) -> Option<ObjectId> {
        self.find(noun, purpose, scope).first().copied()
    }

    pub(crate) fn find_players(&self, noun: &Noun, scope: Scope<'_>) -> impl Iterator<Item = PlayerId> + use<> {
        let ids = self.find(noun, Use::Act, scope);
        self.turn_order().filter(move |player| ids.contains(&player.id()))
    }

    fn gather(&self, noun: &Noun, purpose: Use, scope: Scope<'_>, ids: &mut Ids) {
        let mut push = |id: ObjectId| {
            // What follows a merged permanent finds all of its cards (730.3c).
            let others: &[ObjectId] =
                if purpose == Use::Act && scope.follows(id) { &self[id].memory().scattered } else { &[] };
            for &id in std::iter::once(&id).chain(others) {
                ids.extend(self.track(id, purpose, scope).filter(|id| !ids.contains(id)));
            }
        };
        match noun {
            Noun::This => push(scope.this),
            Noun::You => push(scope.you.id()),
            Noun::Host if let Some(frame) = scope.frame.filter(|frame| frame.is_host_fixed) => {
                frame.host.into_iter().for_each(push)
            }
            Noun::Host => {
                let lost = scope.frame.and_then(|frame| frame.host).filter(|&host| !self[host].is_here());
                // What has left is at once no longer enchanted or equipped (701.3d), except to an ability that is under way.
                let is_held = |&host: &ObjectId| scope.frame.is_some() || self[host].presence != Presence::Gone;
                self[self.known(scope.this, scope)].attached_to.filter(is_held).or(lost).into_iter().for_each(push);
            }
            Noun::Partner => self[self.known(scope.this, scope)].memory().partner.into_iter().for_each(push),
            // A static ability uses no last known information (611.3a).
            Noun::Granter => {
                scope.granter.into_iter().filter(|&id| scope.frame.is_some() || self[id].is_here()).for_each(push)
            }
            Noun::Candidate => scope.candidate.into_iter().for_each(push),
            Noun::ActivePlayer => push(self.turn.active.id()),
            Noun::DefendingPlayer => match scope.defending.or_else(|| self.defending_player(scope)) {
                Some(player) => push(player.id()),
                None => self.opponents(self.turn.active).for_each(|player| push(player.id())),
            },
            Noun::Controller(of) => {
                self.find(of, Use::Read, scope).into_iter().for_each(|id| push(self[id].controller.id()));
            }
            Noun::Owner(of) => self.find(of, Use::Read, scope).into_iter().for_each(|id| push(self[id].owner.id())),
            Noun::Top { of, count } => {
                let count = self.amount(count, scope);
                self.find_players(of, scope).for_each(|player| ids.extend(self.top_cards(player, count)));
            }
            Noun::And(parts) => parts.iter().flat_map(|part| self.find(part, purpose, scope)).for_each(push),
            Noun::Var(var) => match (scope.narrowed_to(*var), self.value(*var, scope)) {
                (Some(id), _) => push(id),
                (None, Some(value)) if *var == Var::Linked(Link::Exiled) => {
                    let is_linked = |&id: &ObjectId| self[id].is_in(Zone::Exile) || scope.follows(id);
                    value.ids.iter().copied().filter(is_linked).for_each(push);
                }
                (None, Some(value)) => value.ids.iter().copied().for_each(push),
                (None, None) => {}
            },
            Noun::Select(selection) => ids.extend(self.select(&selection.filter, selection.var, purpose, scope)),
            // Codegen refuses it.
            Noun::Unbound(_) => {}
        }
    }

    /// All that fit a filter, from the places that it names.
    pub(crate) fn select(&self, filter: &Filter, var: Option<Var>, purpose: Use, scope: Scope<'_>) -> Ids {
        let mut ids = Ids::new();
        self.gather_places(filter, None, scope, &mut ids);
        if scope.frame.is_some() {
            self.gather_former_attachments(filter, scope, &mut ids);
        }
        ids.retain(|id| {
            let fits = self.fits(*id, filter, scope.narrow(var, *id).scope());
            fits && self.track(*id, purpose, scope).map(|tracked| *id = tracked).is_some()
        });
        ids
    }

    /// "Each Aura that was attached to it" counts those that have left the battlefield since (608.2h).
    fn gather_former_attachments(&self, filter: &Filter, scope: Scope<'_>, ids: &mut Ids) {
        let host = filter.0.iter().find_map(|quality| match quality {
            Trait::AttachedTo(host) if !matches!(host, Noun::Select(_)) => Some(host),
            _ => None,
        });
        let Some(host) = host.filter(|_| !filter.0.iter().any(locates)) else { return };
        for host in self.find(host, Use::Read, scope) {
            let former = self[host].memory().last_attachments.iter();
            ids.extend(former.copied().filter(|&id| self[id].presence == Presence::Gone));
        }
    }

    /// Those that might fit. `outer` is a trait of the whole filter that this is an alternative of.
    fn gather_places(&self, filter: &Filter, outer: Option<&Trait>, scope: Scope<'_>, ids: &mut Ids) {
        let traits = || filter.0.iter();
        if let Some(Trait::Is(noun)) = traits().find(|quality| matches!(quality, Trait::Is(_))) {
            // "A creature card from among them" asks about the cards, and not the permanents that they were.
            let means_cards = filter.contains(&Trait::Card);
            let named = self.find(noun, Use::Read, scope).into_iter();
            for id in named {
                ids.push(if means_cards { self.as_card(id, scope) } else { id });
                ids.extend(self[id].memory().scattered.iter().copied().filter(|_| means_cards && scope.follows(id)));
            }
            return;
        }
        for quality in traits() {
            match quality {
                Trait::Player | Trait::Opponent => {
                    ids.extend(self.turn_order().map(PlayerId::id));
                    // History knows those who have left the game since.
                    let asks_history = traits().any(|quality| matches!(quality, Trait::Such(test) if matches!(**test, Condition::Happened(_) | Condition::Compare(Amount::Total(_) | Amount::Times(_), Comparison::AtLeast(Amount::Number(1..))))));
                    let gone = (0..crate::state::MAX_PLAYERS)
                        .map(PlayerId)
                        .filter(|&seat| asks_history && !self.is_playing(seat));
                    return ids.extend(gone.map(PlayerId::id));
                }
                Trait::Permanent => return self.gather_zone(Zone::Battlefield, ids),
                Trait::Spell | Trait::Ability(_) => return self.gather_zone(Zone::Stack, ids),
                Trait::In(zone) => return self.gather_zone(*zone, ids),
                _ => {}
            }
        }
        let anywhere = traits().find(|quality| matches!(quality, Trait::Card | Trait::Source)).or(outer);
        if let Some(Trait::Or(alternatives)) =
            traits().find(|quality| matches!(quality, Trait::Or(_)) && locates(quality))
        {
            alternatives.iter().for_each(|alternative| self.gather_places(alternative, anywhere, scope, ids));
            let mut seen = rustc_hash::FxHashSet::default();
            return ids.retain(|id| seen.insert(*id));
        }
        let zones: &[Zone] = match anywhere {
            Some(Trait::Card) => &[
                Zone::Battlefield,
                Zone::Stack,
                Zone::Hand,
                Zone::Graveyard,
                Zone::Exile,
                Zone::Library,
                Zone::Command,
            ],
            Some(_) => &[Zone::Battlefield, Zone::Stack, Zone::Command],
            None => &[Zone::Battlefield],
        };
        zones.iter().for_each(|&zone| self.gather_zone(zone, ids));
        if anywhere == Some(&Trait::Source) {
            // An ability is no source, but the object that it came from is, wherever that went (609.7a).
            let source_of =
                |&id: &ObjectId| Some(self.known(self[id].source()?, self[id].memory().item.as_ref()?.frame.scope()));
            let mut sources: Ids = self.stack.iter().filter_map(source_of).collect();
            sources.sort_unstable();
            sources.dedup();
            ids.retain(|id| !self[*id].is_ability() && !sources.contains(id));
            ids.extend(sources);
            // So is what a spell or an ability on the stack refers to, or an effect that is waiting.
            let frames = self.stack.iter().filter_map(|&id| self[id].memory().item.as_ref()).map(|item| &item.frame);
            let waits = |rule: &Arc<Rule>| matches!(rule.agenda, Agenda::Trigger(_) | Agenda::Rewrite { .. });
            let waiting = || {
                self.installed
                    .iter()
                    .filter(|installed| installed.rules.iter().any(waits))
                    .map(|installed| &installed.frame)
            };
            let named = frames
                .chain(waiting())
                .flat_map(|frame| frame.locals())
                .flat_map(|(_, value)| value.ids.iter().copied());
            for id in named.chain(waiting().map(|frame| self.known(frame.this, frame.scope()))) {
                ids.extend(Some(id).filter(|id| !id.is_player() && !self[*id].is_ability() && !ids.contains(id)));
            }
        }
    }

    /// Whether the noun names this one. If `is_located`, a filter that names no place doesn't mean permanents.
    pub(crate) fn names(&self, noun: &Noun, id: ObjectId, is_located: bool, scope: Scope<'_>) -> bool {
        match noun {
            Noun::This => self.is_same(scope.this, id, scope),
            Noun::You => id == scope.you.id(),
            Noun::Select(selection) => {
                self.fits_as(self.look(id), &selection.filter, is_located, scope.narrow(selection.var, id).scope())
            }
            Noun::And(parts) => parts.iter().any(|part| self.names(part, id, is_located, scope)),
            _ => self.find(noun, Use::Read, scope).iter().any(|&named| self.is_same(named, id, scope)),
        }
    }

    pub(crate) fn is_among(&self, id: ObjectId, noun: &Noun, scope: Scope<'_>) -> bool {
        self.names(noun, id, false, scope)
    }

    pub(super) fn proposed_spell(&self) -> Option<ObjectId> {
        let ids = (0..self.next_id().0).rev().map(ObjectId);
        ids.take_while(|&id| self[id].presence == Presence::Pending)
            .find(|&id| self[id].zone == Zone::Stack && self[id].previous == self.proposed)
    }

    /// A spell that is only proposed is still its card.
    pub(crate) fn card_of(&self, id: ObjectId) -> ObjectId {
        match &self[id] {
            spell if spell.presence == Presence::Pending && spell.zone == Zone::Stack => spell.previous.unwrap_or(id),
            _ => id,
        }
    }

    /// Whether these are one object, as far as this ability can tell.
    fn is_same(&self, named: ObjectId, id: ObjectId, scope: Scope<'_>) -> bool {
        // "Another spell", said of a permanent, leaves out the spell that it was.
        let was_it = (self[id].zone == Zone::Stack || self.is_entering(named))
            && self[named].zone == Zone::Battlefield
            && self[named].previous == Some(id);
        // What follows a merged permanent knows all of its cards (730.3c).
        let is_part = scope.follows(named) && self[named].memory().scattered.contains(&self.card_of(id));
        named == id
            || was_it
            || is_part
            || self.latest(self.card_of(named), scope) == self.latest(self.card_of(id), scope)
    }

    /// What the object has become, through the moves that this ability can follow.
    pub(crate) fn latest(&self, mut id: ObjectId, scope: Scope<'_>) -> ObjectId {
        while scope.follows(id)
            && let Some(next) = self[id].next
        {
            id = next;
        }
        id
    }

    pub(crate) fn is_unarrived(&self, id: ObjectId, frame: &Frame) -> bool {
        frame.unarrived.iter().any(|&card| self.latest(card, frame.scope()) == id || card == id)
    }

    /// The card that a permanent or a spell has become.
    pub(super) fn as_card(&self, id: ObjectId, scope: Scope<'_>) -> ObjectId {
        if matches!(self[id].zone, Zone::Battlefield | Zone::Stack) { self.latest(id, scope) } else { id }
    }

    /// The object to read characteristics from.
    pub(crate) fn known(&self, id: ObjectId, scope: Scope<'_>) -> ObjectId {
        let is_in_play = |id: ObjectId| matches!(self[id].zone, Zone::Battlefield | Zone::Stack);
        let (mut current, mut known) = (id, id);
        while scope.follows(current)
            && let Some(next) = self[current].next
        {
            current = next;
            let is_lost = match (self[known].zone, self[next].zone) {
                (_, Zone::Library | Zone::Hand) => true,
                // An ability that triggers afterwards expects it in exile (608.2h).
                (Zone::Graveyard, Zone::Exile) => scope.frame.is_none_or(|frame| self[next].timestamp > frame.moment),
                _ => false,
            };
            known = if is_in_play(next) || !is_in_play(known) && !is_lost { next } else { known };
        }
        known
    }

    fn track(&self, id: ObjectId, purpose: Use, scope: Scope<'_>) -> Option<ObjectId> {
        match purpose {
            Use::Read if !scope.is_present_tense => Some(self.known(id, scope)),
            Use::Read | Use::Act => Some(self.latest(id, scope))
                .filter(|&id| matches!(self[id].presence, Presence::Here | Presence::Pending)),
        }
    }

    /// Rule 508.5.
    fn defending_player(&self, scope: Scope<'_>) -> Option<PlayerId> {
        let this = &self[self.known(scope.this, scope)];
        let attacker = [Some(this), this.attached_to.map(|host| &self[host])].into_iter().flatten();
        let attacked = attacker.filter(|object| object.is(Status::ATTACKING)).find_map(|object| object.defender);
        scope.frame.and_then(|frame| frame.defending).or(attacked.map(|defender| self.defender_of(defender)))
    }

    /// The player who defends this player or permanent.
    pub(crate) fn defender_of(&self, attacked: ObjectId) -> PlayerId {
        self[attacked].memory().protector.unwrap_or(self[attacked].controller)
    }
}

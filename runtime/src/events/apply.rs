//! What each event does to the state, once nothing can stop it.

use cardc_ir::{
    CardType, Designation, Filter, Verb, Zone,
    rules::{Agenda, Innate},
};

use super::Happening;
use crate::{
    Card, Game, ObjectId, Outcome, PlayerId,
    query::{Scope, Use},
    state::{Daytime, Ids, NAMES, Presence, Status},
};

const MAX_SPEED: i32 = 4;

impl Game {
    pub(super) fn apply(&mut self, event: &mut Happening) {
        match (&event.verb, event.player(), event.what) {
            (Verb::Move, ..) => self.apply_move(event),
            (Verb::Damage, ..) => self.mark_damage(event),
            (Verb::BecomeDay, ..) => self.set_daytime(Daytime::Day),
            (Verb::BecomeNight, ..) => self.set_daytime(Daytime::Night),
            (_, player, what) => {
                player.into_iter().for_each(|player| self.apply_to_player(event, player));
                what.into_iter().for_each(|id| self.apply_to_object(event, id));
            }
        }
    }

    fn apply_to_player(&mut self, event: &Happening, player: PlayerId) {
        let seat = self.seat_mut(player);
        match &event.verb {
            Verb::GainLife => seat.life = seat.life.saturating_add(event.amount),
            Verb::LoseLife => seat.life = seat.life.saturating_sub(event.amount),
            Verb::GainSpeed => seat.speed = seat.speed.saturating_add(event.amount).min(MAX_SPEED),
            Verb::Shuffle => self.shuffle(event.to.and_then(ObjectId::player).unwrap_or(player)),
            Verb::ExtraTurn => self.turn.add_turns(player, event.amount),
            Verb::Win => self.outcome = Some(Outcome::Won(player)),
            Verb::Lose => self.leave(player),
            // The other verbs act on an object, hold the events that act, or tell of what is done already.
            _ => {}
        }
    }

    fn apply_to_object(&mut self, event: &mut Happening, id: ObjectId) {
        match event.verb {
            Verb::Tap => return self[id].status.insert(Status::TAPPED),
            Verb::Untap => return self[id].status.remove(Status::TAPPED),
            Verb::PutCounters(Some(kind)) => self.change_counters(id, kind, event.amount),
            Verb::RemoveCounters(Some(kind)) => {
                event.amount = event.amount.min(self[id].counters(kind));
                self.change_counters(id, kind, -event.amount);
            }
            Verb::RemoveDamage => {
                self[id].damage = 0;
                self[id].status.remove(Status::DEATHTOUCHED);
            }
            Verb::RemoveFromCombat => self.remove_from_combat(id),
            Verb::Attach => (self[id].attached_to, self[id].timestamp) = (event.to, self.tick()),
            Verb::Unattach if self[id].is_here() && self[id].attached_to == event.to => self[id].attached_to = None,
            Verb::Transform => self.transform(id),
            Verb::Flip => self[id].flip(),
            Verb::TurnFaceUp | Verb::TurnFaceDown => {
                self[id].status.set(Status::FACE_DOWN, event.verb == Verb::TurnFaceDown);
                self[id].status.remove(Status::MANIFESTED);
                self[id].memory_mut().mask = None;
                self[id].unmask_components();
                self[id].reset();
                self[id].timestamp = self.tick();
            }
            Verb::PhaseOut => self.phase_out(id),
            Verb::Become(Designation::Prepared) => self[id].prepare(),
            Verb::Become(designation) => self.designate(id, designation),
            Verb::Cease(designation) => {
                self[id].designations.remove(designation);
                self.uninstall(|_, installed| installed.keeps_up(id, designation));
            }
            Verb::GainLevel => self[id].memory_mut().levels_gained = event.amount - 1,
            Verb::Unlock => self.unlock_door(id, event.amount),
            _ => return,
        }
        self.invalidate();
    }

    fn designate(&mut self, id: ObjectId, designation: Designation) {
        let rivals: Ids = match designation {
            Designation::Monarch | Designation::Initiative => self.players().map(PlayerId::id).collect(),
            Designation::RingBearer => self
                .battlefield
                .iter()
                .chain(&self.phased_out)
                .copied()
                .filter(|&other| self[other].controller == self[id].controller)
                .collect(),
            _ => Ids::new(),
        };
        rivals.into_iter().for_each(|rival| self[rival].designations.remove(designation));
        self[id].designations.insert(designation);
    }

    /// Rules 701.27c, 701.27d and 712.15a.
    pub(crate) fn can_transform(&self, id: ObjectId) -> bool {
        let object = &self[id];
        object.is_permanent() && !object.is_face_down() && object.cards().any(|(card, face)| card.transforms_from(face))
    }

    pub(crate) fn can_flip(&self, id: ObjectId) -> bool {
        let object = &self[id];
        object.is_permanent()
            && !object.is(Status::FLIPPED)
            && (object.copiable().text.flipped.is_some() || object.cards().any(|(card, face)| card.flips_from(face)))
    }

    fn transform(&mut self, id: ObjectId) {
        let now = self.tick();
        let object = &mut self[id];
        object.turn_over(Card::transforms_from);
        (object.timestamp, object.memory_mut().transformed_at) = (now, now);
    }

    fn set_daytime(&mut self, daytime: Daytime) {
        self.daytime = Some(daytime);
    }

    /// The permanents that show the wrong face for the time of day (702.145c, 702.145f).
    pub(crate) fn out_of_time(&self) -> impl Iterator<Item = ObjectId> {
        let wrong = self
            .daytime
            .map(|daytime| if daytime == Daytime::Day { (Innate::Nightbound, 1) } else { (Innate::Daybound, 0) });
        self.battlefield.iter().copied().filter(move |&id| {
            wrong.is_some_and(|(innate, face)| {
                let is_wrong = |(card, up): (&Card, u8)| up == face && card.is_double_faced();
                self[id].now.has(innate) && self[id].cards().any(is_wrong) && self.can_transform(id)
            })
        })
    }

    /// Rule 702.26g.
    fn phase_out(&mut self, id: ObjectId) {
        if !self[id].is_permanent() {
            return;
        }
        self.unpair(id);
        self.remove_from_combat(id);
        self.battlefield.retain(|&other| other != id);
        let is_free =
            |&attachment: &ObjectId| self.prohibition(&Happening::new(Verb::PhaseOut).what(attachment)).is_none();
        for attachment in self.attachments(id).filter(is_free).collect::<Ids>() {
            self[attachment].status.insert(Status::PHASED_INDIRECTLY);
            self.phase_out(attachment);
        }
        self.phased_out.push(id);
        self[id].presence = Presence::PhasedOut;
    }

    pub(crate) fn phase_in(&mut self, id: ObjectId) {
        if self[id].presence != Presence::PhasedOut {
            return;
        }
        self.phased_out.retain(|&other| other != id);
        self.battlefield.insert(self.battlefield.partition_point(|&other| other < id), id);
        self[id].presence = Presence::Here;
        self[id].status.remove(Status::PHASED_INDIRECTLY);
        let came_along =
            |&other: &ObjectId| self[other].attached_to == Some(id) && self[other].is(Status::PHASED_INDIRECTLY);
        for attachment in self.phased_out.iter().copied().filter(came_along).collect::<Ids>() {
            self.phase_in(attachment);
        }
        self.invalidate();
    }

    fn enchantable(&self, aura: ObjectId) -> impl Iterator<Item = &Filter> {
        self[aura]
            .now
            .text
            .rules()
            .filter_map(|rule| if let Agenda::Enchant(filter) = &rule.agenda { Some(filter) } else { None })
    }

    /// Rules 301.5, 301.6 and 303.4.
    pub(crate) fn can_attach(&self, attachment: ObjectId, host: ObjectId) -> bool {
        let (now, scope) = (&self[attachment].now, Scope::new(attachment, self[attachment].controller));
        let [is_aura, is_equipment, is_fortification] =
            [NAMES.aura, NAMES.equipment, NAMES.fortification].map(|kind| now.lists_subtype(kind));
        let suits = (is_aura || is_equipment || is_fortification)
            && (!is_aura || self.enchantable(attachment).all(|filter| self.fits(host, filter, scope)))
            && (!is_equipment || self[host].is_creature())
            && (!is_fortification || self[host].is_permanent() && self[host].now.is(CardType::Land));
        let is_reconfigured = || now.has_keyword("reconfigure".into());
        suits
            && self[host].is_here()
            && host != attachment
            && !now.is(CardType::Battle)
            && (!now.is(CardType::Creature) || is_reconfigured())
            && self.prohibition(&Happening::new(Verb::Attach).what(attachment).to(host)).is_none()
    }

    pub(crate) fn possible_hosts(&self, aura: ObjectId) -> Ids {
        let scope = Scope::new(aura, self[aura].controller);
        let mut hosts =
            self.enchantable(aura).next().map(|filter| self.select(filter, None, Use::Act, scope)).unwrap_or_default();
        hosts.retain(|host| self.can_attach(aura, *host));
        hosts
    }

    /// A player leaves the game, with all that they own (800.4a).
    fn leave(&mut self, player: PlayerId) {
        self[player.id()].presence = Presence::Gone;
        self.invalidate();
        if self.players().count() < 2 {
            // Those who lose at the same time are seen to by the check that follows.
            self.outcome = Some(self.players().next().map_or(Outcome::Draw, Outcome::Won));
            return;
        }
        let zones =
            [Zone::Library, Zone::Hand, Zone::Battlefield, Zone::Graveyard, Zone::Stack, Zone::Exile, Zone::Command];
        let objects: Vec<_> =
            zones.into_iter().flat_map(|zone| self.zone(zone)).chain(self.phased_out.iter().copied()).collect();
        for id in objects {
            if self[id].owner == player {
                self.depart(id, None);
            } else if self[id].first_controller == player && self[id].controller == player {
                self.undoing.push(crate::continuous::Undo::Exile(id));
            }
        }
        self.triggered.retain(|triggered| triggered.frame.you != player);
        self.uninstall(|game, installed| {
            matches!(installed.until, cardc_ir::Duration::Until(_))
                && game.has_lapsed(&installed.until, &installed.frame)
        });
        // Rules 725.4 and 726.4.
        for designation in [Designation::Monarch, Designation::Initiative] {
            if self[player.id()].designations.has(designation) {
                let heir = self.turn_order().next().unwrap_or(player);
                self.designate(heir.id(), designation);
                self.install_designation(heir.id(), designation, heir, None);
                self.successions.push(Happening::new(Verb::Become(designation)).what(heir.id()));
            }
        }
        self.invalidate();
    }
}

//! Combat damage (510).

use cardc_ir::CardType;
use cardc_ir::{Parameter, Verb, rules::Innate};

use super::Step;
use crate::{
    Game, Kind, ObjectId,
    engine::Engine,
    events::{Facts, Happening},
    state::{Ids, Status},
};

impl Game {
    pub(super) fn strikes_first(&self, id: ObjectId) -> bool {
        self[id].now.has(Innate::FirstStrike) || self[id].now.has(Innate::DoubleStrike)
    }

    /// The creatures that it blocks or is blocked by, and that are still there.
    fn foes(&self, id: ObjectId) -> Ids {
        let foe = |&(blocker, attacker): &(ObjectId, ObjectId)| {
            (id == attacker).then_some(blocker).or((id == blocker).then_some(attacker))
        };
        self.combat.blocks.iter().filter_map(foe).filter(|&foe| self[foe].is_creature()).collect()
    }
}

impl Engine<'_> {
    pub(super) fn deal_combat_damage(&mut self) {
        let game = &*self.game;
        let is_first = game.turn.step == Step::FirstStrikeDamage;
        let strikes = |&id: &ObjectId| match is_first {
            true => game.strikes_first(id),
            false => !game[id].is(Status::STRUCK_FIRST) || game[id].now.has(Innate::DoubleStrike),
        };
        let mut strikers: Ids = game.combatants().filter(strikes).collect();
        // A trampler counts what the others assign towards lethal damage (702.19b).
        strikers.sort_by_key(|&id| (!game[id].is(Status::ATTACKING), game[id].now.has(Innate::Trample)));
        let mut assigned = Vec::new();
        for striker in strikers {
            self.game[striker].status.set(Status::STRUCK_FIRST, is_first);
            self.assign(striker, &mut assigned);
        }
        self.perform(assigned);
    }

    /// Rule 510.1.
    fn assign(&mut self, striker: ObjectId, assigned: &mut Vec<Happening>) {
        let object = &self.game[striker];
        let (player, status, has_trample) = (object.controller, object.status, object.now.has(Innate::Trample));
        let total = if self.game.has_parameter(striker, &Parameter::AssignsByToughness) {
            object.now.toughness
        } else {
            object.now.power
        };
        let defender =
            self.game.attacked_by(striker).filter(|&id| object.is(Status::ATTACKING) && self.game.can_be_damaged(id));
        if total <= 0 || self.game.has_parameter(striker, &Parameter::AssignsNoDamage) {
            return;
        }
        // Rules 702.22j and 702.22k.
        let banding = self.game.foes(striker).into_iter().find(|&foe| self.game[foe].now.has(Innate::Banding));
        let player = banding.map_or(player, |foe| self.game[foe].controller);
        let is_unblocked = match status.contains(Status::BLOCKED) {
            true => {
                self.game.has_parameter(striker, &Parameter::MayAssignAsUnblocked)
                    && self.confirm(Kind::May.of(player, striker), true)
            }
            false => status.contains(Status::ATTACKING),
        };
        let mut among = if is_unblocked { Ids::new() } else { self.game.foes(striker) };
        let lethal: Vec<_> =
            among.iter().map(|&foe| self.game.lethal(striker, (foe, CardType::Creature), assigned)).collect();

        among.extend(defender.filter(|_| is_unblocked || has_trample));

        let mut left = total;
        let share = |place: usize| {
            let share = lethal.get(place).filter(|_| place + 1 < among.len()).map_or(left, |&lethal| lethal.min(left));
            left -= share;
            share
        };
        let default = (0..among.len()).map(share).collect();
        let is_valid = |shares: &[i32]| {
            shares.get(lethal.len()).is_none_or(|&excess| excess == 0)
                || shares.iter().zip(&lethal).all(|(share, lethal)| share >= lethal)
        };
        let shares = self.divide(Kind::CombatDamage.of(player, striker), &among, default, &is_valid);
        let damage =
            |(victim, share)| Happening::new(Verb::Damage).by(striker).to(victim).amount(share).with(Facts::COMBAT);
        assigned.extend(among.into_iter().zip(shares).map(damage));
    }
}

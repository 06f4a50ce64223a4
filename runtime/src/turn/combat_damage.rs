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

    fn combat_damage_of(&self, id: ObjectId) -> i32 {
        if self.has_parameter(id, &Parameter::AssignsNoDamage) {
            return 0;
        }
        if self.has_parameter(id, &Parameter::AssignsByToughness) { self[id].now.toughness } else { self[id].now.power }
    }

    /// What a trampler must assign to a blocker in order to get past, if those that assign later make up the rest (702.19b).
    fn least_for(&self, trampler: ObjectId, (blocker, lethal): (ObjectId, i32), later: &[ObjectId]) -> i32 {
        let can_help = |&&other: &&ObjectId| {
            self.foes(other)[..] == [blocker] && !self.has_parameter(other, &Parameter::MayAssignAsUnblocked)
        };
        let help = later.iter().filter(can_help).map(|&other| self.combat_damage_of(other).max(0));
        let help = help.fold(0, i32::saturating_add);
        if self[trampler].now.has(Innate::Deathtouch) { lethal } else { lethal.saturating_sub(help).max(0) }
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
        for (place, &striker) in strikers.iter().enumerate() {
            self.game[striker].status.set(Status::STRUCK_FIRST, is_first);
            self.assign(striker, &strikers[place + 1..], &mut assigned);
        }
        self.perform(assigned);
    }

    /// Rule 510.1.
    fn assign(&mut self, striker: ObjectId, later: &[ObjectId], assigned: &mut Vec<Happening>) {
        let object = &self.game[striker];
        let (player, status, has_trample) = (object.controller, object.status, object.now.has(Innate::Trample));
        let total = self.game.combat_damage_of(striker);
        let defender =
            self.game.attacked_by(striker).filter(|&id| object.is(Status::ATTACKING) && self.game.can_be_damaged(id));
        if total <= 0 {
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

        let blockers = among.iter().copied().zip(lethal.iter().copied()).filter(|_| has_trample);
        let least: Vec<_> = blockers.map(|blocker| self.game.least_for(striker, blocker, later)).collect();
        among.extend(defender.filter(|_| is_unblocked || has_trample));

        let mut left = total;
        let share = |place: usize| {
            let share = lethal.get(place).filter(|_| place + 1 < among.len()).map_or(left, |&lethal| lethal.min(left));
            left -= share;
            share
        };
        let default = (0..among.len()).map(share).collect();
        let is_valid = |shares: &[i32]| {
            let tramples = shares.get(lethal.len()).is_some_and(|&excess| excess > 0);
            !tramples || shares.iter().zip(&least).all(|(share, least)| share >= least)
        };
        let shares = self.divide(Kind::CombatDamage.of(player, striker), &among, default, &is_valid);
        let damage =
            |(victim, share)| Happening::new(Verb::Damage).by(striker).to(victim).amount(share).with(Facts::COMBAT);
        assigned.extend(among.into_iter().zip(shares).map(damage));
    }
}

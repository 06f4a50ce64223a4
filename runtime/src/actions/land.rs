//! Playing a land (305).

use cardc_ir::{CardType, Parameter, Verb, Zone, rules::Agenda};

use crate::{
    Game, Illegal, ObjectId, PlayerId, Reason,
    continuous::{Board, RuleKey},
    engine::Engine,
    events::{Facts, Happening},
    fault::Legality,
    state::Status,
};

impl Game {
    fn land_play(&self, player: PlayerId, card: ObjectId) -> Happening {
        Happening::new(Verb::PlayLand).by(player.id()).what(card).out_of(self[card].zone)
    }

    /// Returns the permission that it would use up.
    pub(super) fn check_land(&self, player: PlayerId, card: ObjectId, face: u8) -> Result<Option<RuleKey>, Illegal> {
        Reason::Timing.unless(self.is_sorcery_time(player))?;
        self.check_land_at_any_time(player, card, face)?;
        let object = &self[card];
        if object.owner == player && (object.zone == Zone::Hand || object.is(Status::ON_ADVENTURE)) {
            return Ok(None);
        }
        let offer = self.land_play(player, card).with(Facts::OFFER);
        let permits = self.rules_on(Board::Permit, &offer).filter_map(|active| match &active.rule.agenda {
            Agenda::Permit { event, once_each_turn, .. } if self.matches(event, &offer, active.scope) => {
                (!once_each_turn || self.is_unused(active.key())).then(|| once_each_turn.then(|| active.key()))
            }
            _ => None,
        });
        permits.min_by_key(Option::is_some).ok_or(Reason::NotPermitted.into())
    }

    /// What holds even of a land that an effect says to play (305.2b, 305.3).
    pub(super) fn check_land_at_any_time(&self, player: PlayerId, card: ObjectId, face: u8) -> Legality {
        let object = &self[card];
        let is_land = object.card.as_ref().is_some_and(|card| card.face(face).is(CardType::Land));
        let is_playable =
            object.is_here() && object.zone != Zone::Battlefield && self.playable_faces(card).contains(&face);
        Reason::NoSuchAction.unless(is_land && is_playable)?;
        Reason::Timing.unless(self.turn.active == player)?;
        let extra = self.parameters(player.id()).map(|(parameter, scope)| match parameter {
            Parameter::ExtraLandPlays(amount) => self.amount(amount, scope),
            _ => 0,
        });
        Reason::NoLandPlay.unless(self.seat(player).lands_played < extra.fold(1, i32::saturating_add))?;
        self.allows(&self.land_play(player, card))
    }
}

impl Engine<'_> {
    pub(super) fn play_land(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        face: u8,
        permit: Option<RuleKey>,
    ) -> Happening {
        permit.into_iter().for_each(|permit| self.game.use_permit(permit));
        self.game.seat_mut(player).lands_played += 1;
        let mut play = self.game.land_play(player, card);
        let entry = self.game.entry(card, player).by(player.id());
        entry.result.into_iter().for_each(|land| self.game[land].turn_to(face));
        self.perform_one(entry);
        play.what = self.game[card].next.or(play.what);
        self.announce([play.clone()]);
        play
    }
}

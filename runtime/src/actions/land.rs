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

/// The terms on which a land is played.
#[derive(Clone, Copy, Default)]
pub(super) struct Permit {
    /// The permission that it uses up for this turn.
    uses: Option<RuleKey>,
    taps: bool,
}

impl Game {
    fn land_play(&self, player: PlayerId, card: ObjectId) -> Happening {
        Happening::new(Verb::PlayLand).by(player.id()).what(card).out_of(self[card].zone)
    }

    pub(super) fn check_land(&mut self, player: PlayerId, card: ObjectId, face: u8) -> Result<Permit, Illegal> {
        Reason::Timing.unless(self.is_sorcery_time(player))?;
        self.check_land_at_any_time(player, card, face)?;
        let object = &self[card];
        if object.owner == player && object.zone == Zone::Hand || object.memory().adventurer == Some(player) {
            return Ok(Permit::default());
        }
        self.with_land_play(player, card, face, |game, play| {
            let offer = play.with(Facts::OFFER);
            let permits = game.rules_on(Board::Permit, &offer).filter_map(|active| match &active.rule.agenda {
                Agenda::Permit { event, once_each_turn, .. } if game.matches(event, &offer, active.scope) => {
                    let permit = Permit {
                        uses: once_each_turn.then(|| active.key()),
                        taps: event.how.contains(&cardc_ir::Manner::Tapped),
                    };
                    (!once_each_turn || game.is_unused(active.key())).then_some(permit)
                }
                _ => None,
            });
            permits.min_by_key(|permit| (permit.uses.is_some(), permit.taps)).ok_or(Reason::NotPermitted.into())
        })
    }

    /// Shows the event to the rules with the face up that would be played (712.12).
    fn with_land_play<T>(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        face: u8,
        test: impl FnOnce(&Self, Happening) -> T,
    ) -> T {
        let play = self.land_play(player, card);
        if face == 0 && !self[card].is_face_down() {
            return test(self, play);
        }
        let land = self.pending_spell(player, card, face, &super::ways::Terms::default());
        let result = test(self, play.what(land));
        self.retract(land);
        result
    }

    /// What holds even of a land that an effect says to play (305.2b, 305.3).
    pub(super) fn check_land_at_any_time(&mut self, player: PlayerId, card: ObjectId, face: u8) -> Legality {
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
        self.with_land_play(player, card, face, |game, play| game.allows(&play))
    }
}

impl Engine<'_> {
    pub(super) fn play_land(&mut self, player: PlayerId, card: ObjectId, face: u8, permit: Permit) -> Happening {
        permit.uses.into_iter().for_each(|permit| self.game.use_permit(permit));
        self.game.seat_mut(player).lands_played += 1;
        let mut play = self.game.land_play(player, card);
        let entry = self.game.entry(card, player).by(player.id());
        entry.result.into_iter().for_each(|land| self.game[land].turn_to(face));
        entry.result.into_iter().filter(|_| permit.taps).for_each(|land| self.game[land].status.insert(Status::TAPPED));
        self.perform_one(entry);
        play.what = self.game[card].next.or(play.what);
        self.announce([play.clone()]);
        play
    }
}

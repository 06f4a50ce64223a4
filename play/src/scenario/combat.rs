//! Declaring attackers and blockers by name.

use cardc_ir::Zone;
use cardc_runtime::{Answer, Decision, Entity, Game, Kind, ObjectId, PlayerId, Step as TurnStep};

use super::{
    Halt,
    format::{Command, Pairing, Seat},
    names::seniority,
    table::{Table, refusal},
};

/// A declaration that waits for its decision.
#[derive(Clone)]
pub struct Declaration {
    pub kind: Kind,
    pub player: PlayerId,
    pub pairings: Vec<Pairing>,
    /// It is expected to be illegal, so no creature that must take part is added to it.
    pub is_exact: bool,
}

impl Table<'_> {
    pub fn attack(&mut self, player: PlayerId, attackers: &[Pairing], is_exact: bool) -> Result<(), Halt> {
        if player != self.game.active_player() {
            return Err(Halt::illegal(format!("it is {}'s turn", Seat::of(self.game.active_player()))));
        }
        self.answers.declarations =
            vec![Declaration { kind: Kind::Attackers, player, pairings: attackers.to_vec(), is_exact }];
        self.declare(TurnStep::Attackers)
    }

    /// All the defending players declare before anyone has priority, so `block` steps in a row are carried out as one.
    pub fn block(&mut self, place: usize) -> Result<(), Halt> {
        let steps = &self.script.script;
        let blocks = |place: usize| match steps.get(place) {
            Some(step) if let Command::Block(pairings) = &step.command => Some((step, pairings)),
            _ => None,
        };
        let is_real = |place| blocks(place).is_some_and(|(step, _)| step.illegal.is_none());
        if is_real(place) && place.checked_sub(1).is_some_and(is_real) {
            return Ok(());
        }
        let together = (place..).take_while(|&next| next == place || is_real(place) && is_real(next));
        for (step, pairings) in together.filter_map(blocks) {
            let player = self.seated(step.by)?;
            match self.answers.declarations.iter_mut().find(|declaration| declaration.player == player) {
                Some(declaration) => declaration.pairings.extend_from_slice(pairings),
                None => self.answers.declarations.push(Declaration {
                    kind: Kind::Blockers,
                    player,
                    pairings: pairings.clone(),
                    is_exact: step.illegal.is_some(),
                }),
            }
        }
        self.declare(TurnStep::Blockers)
    }

    /// Goes on to the next such step of this turn.
    fn declare(&mut self, step: TurnStep) -> Result<(), Halt> {
        let (turn, now) = (self.game.turn(), self.now());
        let mut is_ahead = false;
        self.pass_until(|table| {
            is_ahead |= table.game.turn() == turn && table.game.step() < step;
            table.answers.declarations.is_empty() || table.game.turn() > turn || is_ahead && table.game.step() >= step
        })?;
        // The engine asks nothing where no creature could be declared.
        let unasked = std::mem::take(&mut self.answers.declarations);
        match unasked.iter().find_map(|declaration| Some((declaration, declaration.pairings.first()?))) {
            None => Ok(()),
            Some(_) if self.game.outcome().is_some() => Ok(()),
            Some(_) if !is_ahead => Err(Halt::Fail(format!("the game is already past that declaration, at {now}"))),
            Some((declaration, pairing)) => Err(declaration.why_not(&self.game, pairing)),
        }
    }
}

impl Declaration {
    pub fn answer(
        &self,
        game: &Game,
        decision: &Decision<'_>,
        options: &[(ObjectId, Entity)],
        is_strict: bool,
    ) -> Result<Answer, Halt> {
        // A name given twice takes two attackers to block, unless only ganging up on one is legal.
        let (spread, ganged) = (self.picks(game, options, true)?, self.picks(game, options, false)?);
        let Err(illegal) = decision.check(&Answer::Pick(spread.clone())) else { return Ok(Answer::Pick(spread)) };
        let mut fallbacks = vec![ganged];
        if let (false, Answer::Pick(required)) = (is_strict || self.is_exact, &decision.default) {
            let is_unlisted = |index: &&usize| spread.iter().all(|&pick| options[pick].0 != options[**index].0);
            fallbacks.push(spread.iter().chain(required.iter().filter(is_unlisted)).copied().collect());
        }
        let mut answers = fallbacks.into_iter().map(Answer::Pick);
        answers.find(|answer| decision.check(answer).is_ok()).ok_or_else(|| refusal(&illegal, Some(self.player)))
    }

    fn picks(&self, game: &Game, options: &[(ObjectId, Entity)], spread: bool) -> Result<Vec<usize>, Halt> {
        let mut picks: Vec<usize> = Vec::new();
        for pairing in &self.pairings {
            let fitting = options.iter().enumerate().filter(|&(index, &(creature, against))| {
                !picks.contains(&index)
                    && pairing.card.names_object(game.object(creature))
                    && self.is_against(game, pairing, against)
            });
            let best = fitting.min_by_key(|&(_, &(creature, against))| {
                let is_declared = picks.iter().any(|&pick| options[pick].0 == creature);
                let is_opposed = picks.iter().any(|&pick| options[pick].1 == against);
                (is_declared, creature, self.distance(against), is_opposed == spread, seniority(game, against))
            });
            picks.push(best.ok_or_else(|| self.why_not(game, pairing))?.0);
        }
        Ok(picks)
    }

    fn is_against(&self, game: &Game, pairing: &Pairing, against: Entity) -> bool {
        match &pairing.against {
            Some(label) => label.names(game, against),
            None if self.kind == Kind::Attackers => self.next_opponent(game) == Some(against),
            None => true,
        }
    }

    /// How many seats further on a player sits.
    fn distance(&self, entity: Entity) -> u8 {
        if let Entity::Player(player) = entity { player.0.wrapping_sub(self.player.0) } else { 0 }
    }

    fn next_opponent(&self, game: &Game) -> Option<Entity> {
        game.players()
            .filter(|&player| player != self.player)
            .map(Entity::Player)
            .min_by_key(|&player| self.distance(player))
    }

    fn why_not(&self, game: &Game, pairing: &Pairing) -> Halt {
        let permanents = game.zone(Zone::Battlefield);
        let is_meant = |id: &&ObjectId| {
            pairing.card.names_object(game.object(**id)) && game.object(**id).controller() == self.player
        };
        let Some(&creature) = permanents.iter().find(is_meant) else {
            return Halt::illegal(format!("{} controls no {}", Seat::of(self.player), pairing.card));
        };
        let opposites = game.players().map(Entity::Player).chain(permanents.iter().copied().map(Entity::Object));
        let mut verdicts =
            opposites.filter(|&entity| self.is_against(game, pairing, entity)).map(|against| match against {
                _ if self.kind == Kind::Attackers => game.check_attack(creature, against),
                Entity::Object(attacker) => game.check_block(creature, attacker),
                Entity::Player(_) => Ok(()),
            });
        match verdicts.find_map(Result::err) {
            Some(illegal) => Halt::illegal(format!("{}: {illegal}", pairing.card)),
            None => Halt::illegal(format!("{} can't be declared so", pairing.card)),
        }
    }
}

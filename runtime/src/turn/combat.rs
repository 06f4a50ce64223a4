//! Declaring attackers (508) and blockers (509).

use cardc_ir::{
    CardType, Cost, Event, Manner, Parameter, Verb, Waiver,
    rules::{Agenda, Innate},
};

use super::{
    Step,
    declaration::{Declaration, Limit},
};
use crate::{
    Entity, Game, Illegal, Kind, ObjectId, PlayerId, Question, Reason,
    continuous::{Active, Board, Topic},
    engine::Engine,
    events::{Facts, Happening},
    fault::Legality,
    query::{Frame, count},
    state::{Ids, Status},
};

#[derive(Debug, Clone, Default)]
pub(crate) struct Combat {
    /// Some creature has attacked in it (508.8).
    pub has_attack: bool,
    /// Each blocker with an attacker that it blocks. Those that have left stay, as last known information.
    pub blocks: Vec<Pair>,
    bands: Vec<Ids>,
    /// The attackers that attack nothing any more (506.4c). Their `defender` is the player who may still block them.
    stranded: Ids,
}

type Pair = (ObjectId, ObjectId);

fn declaring(verb: &Verb, (creature, other): Pair) -> Happening {
    let event = Happening::new(verb.clone()).by(creature);
    if *verb == Verb::Attack { event.to(other) } else { event.what(other) }
}

impl Game {
    /// Whether this creature could attack that, whatever the others do.
    pub fn check_attack(&self, attacker: ObjectId, defender: Entity) -> Result<(), Illegal> {
        let object = &self[attacker];
        Reason::NotPermitted.unless(
            object.is_creature() && object.controller == self.turn.active && self.attackable().contains(&defender.id()),
        )?;
        self.check_attacker(attacker, defender.id())
    }

    fn check_attacker(&self, attacker: ObjectId, defender: ObjectId) -> Legality {
        let (object, attack) = (&self[attacker], declaring(&Verb::Attack, (attacker, defender)));
        Reason::Tapped.unless(!object.is_tapped())?;
        Reason::SummoningSick.unless(!self.is_summoning_sick(attacker) || self.is_waived(Waiver::Haste, &attack))?;
        let is_wall = object.now.has(Innate::Defender) && !self.is_waived(Waiver::NoDefender, &attack);
        Reason::Restriction.unless(!is_wall && !object.now.is(CardType::Battle))?;
        self.allows(&attack)
    }

    /// Whether this creature could block that, whatever the others do.
    pub fn check_block(&self, blocker: ObjectId, attacker: ObjectId) -> Result<(), Illegal> {
        let (object, block) = (&self[blocker], declaring(&Verb::Block, (blocker, attacker)));
        let defends = self[attacker].is(Status::ATTACKING)
            && self[attacker].defender.is_some_and(|id| self.defender_of(id) == object.controller);
        Reason::NotPermitted.unless(object.is_creature() && defends && !object.now.is(CardType::Battle))?;
        Reason::Tapped.unless(!object.is_tapped())?;
        let reaches = object.now.has(Innate::Flying) || object.now.has(Innate::Reach);
        Reason::Restriction
            .unless(!self[attacker].now.has(Innate::Flying) || reaches || self.is_waived(Waiver::Reach, &block))?;
        self.allows(&block)
    }

    /// The players, planeswalkers and battles that the active player could attack.
    pub(crate) fn attackable(&self) -> Ids {
        let is_target = |&id: &ObjectId| {
            !self[id].now.types.only(&[CardType::Planeswalker, CardType::Battle]).is_empty()
                && self.defender_of(id) != self.turn.active
        };
        self.opponents(self.turn.active)
            .map(PlayerId::id)
            .chain(self.battlefield.iter().copied().filter(is_target))
            .collect()
    }

    fn attackers(&self) -> impl Iterator<Item = ObjectId> {
        self.battlefield.iter().copied().filter(|&id| self[id].is(Status::ATTACKING))
    }

    pub(super) fn combatants(&self) -> impl Iterator<Item = ObjectId> {
        self.battlefield.iter().copied().filter(|&id| self[id].is(Status::ATTACKING | Status::BLOCKING))
    }

    /// Makes a creature an attacker, if it can be one now (506.3, 508.4).
    pub(crate) fn join_attack(&mut self, id: ObjectId, defender: ObjectId) {
        let is_time = (Step::Attackers..=Step::EndCombat).contains(&self.turn.step);
        if is_time
            && self[id].controller == self.turn.active
            && self[id].now.is(CardType::Creature)
            && self[defender].is_here()
        {
            let is_late = self.turn.step > Step::Attackers;
            self[id].status.insert(if is_late { Status::ATTACKING | Status::UNBLOCKED } else { Status::ATTACKING });
            (self[id].defender, self.combat.has_attack) = (Some(defender), true);
            self.touch();
        }
    }

    /// Rule 506.4.
    pub(crate) fn remove_from_combat(&mut self, id: ObjectId) {
        if self[id].is(Status::COMBAT) {
            self[id].status.remove(Status::COMBAT);
            self.combat.blocks.retain(|&(blocker, attacker)| blocker != id && attacker != id);
            self.touch();
        }
    }

    /// Removes from combat an attacked planeswalker or battle that this player has lost control of (506.4).
    pub(crate) fn strand_attackers_of(&mut self, attacked: ObjectId, loser: PlayerId) {
        let defending = self[attacked].memory().protector.unwrap_or(loser);
        for attacker in self.attackers().filter(|&id| self[id].defender == Some(attacked)).collect::<Ids>() {
            self[attacker].defender = Some(defending.id());
            self.combat.stranded.push(attacker);
        }
    }

    /// What enters attacking the same as a creature that attacks nothing, attacks nothing.
    pub(crate) fn strand_with(&mut self, newcomer: ObjectId, model: ObjectId) {
        if self.combat.stranded.contains(&model) {
            self.combat.stranded.push(newcomer);
        }
    }

    /// The player or permanent that this attacker attacks.
    pub(crate) fn attacked_by(&self, attacker: ObjectId) -> Option<ObjectId> {
        self[attacker].defender.filter(|_| !self.combat.stranded.contains(&attacker))
    }

    pub(super) fn end_combat(&mut self) {
        if std::mem::take(&mut self.combat).has_attack {
            self.battlefield.iter().for_each(|id| self.objects[id.0 as usize].status.remove(Status::COMBAT));
            self.touch();
        }
    }

    /// Writes the declaration on its whiteboard, for the rules to restrict and require.
    fn declaration(&self, verb: &Verb, options: Vec<Pair>) -> Declaration {
        let topic = Topic::of(verb);
        let mut declaration = Declaration::default();
        let matching = |pattern: &Event, active: &Active<'_>, facts: Facts| {
            let matches =
                |&place: &usize| self.matches(pattern, &declaring(verb, options[place]).with(facts), active.scope);
            (0..options.len()).filter(matches).collect::<Vec<_>>()
        };
        // The matching options, in one group for each creature on that side of them.
        let grouped = |mut places: Vec<usize>, side: &dyn Fn(Pair) -> [Option<ObjectId>; 2]| {
            places.sort_by_key(|&place| side(options[place]));
            places
                .chunk_by(|&left, &right| side(options[left]) == side(options[right]))
                .map(<[usize]>::to_vec)
                .collect::<Vec<_>>()
        };
        for active in [Board::Forbid, Board::Limit, Board::Require, Board::Toll]
            .into_iter()
            .flat_map(|board| self.rules(board, topic))
        {
            let rule = active.provenance();
            match &active.rule.agenda {
                Agenda::Forbid(pattern) if pattern.how.contains(&Manner::Alone) => {
                    declaration.not_alone.extend(
                        matching(pattern, &active, Facts::ALONE).into_iter().map(|place| (place, rule.clone())),
                    );
                }
                Agenda::Limit { event: pattern, count: allowed } => {
                    let mut sizes =
                        (1..=options.len()).filter(|&size| self.compare(count(size), allowed, active.scope));
                    let (min, max) =
                        sizes.next().map_or((usize::MAX, 0), |min| (min, sizes.next_back().unwrap_or(min)));
                    let groups = grouped(matching(pattern, &active, Facts::empty()), &|(_, other)| {
                        [pattern.what.as_ref().map(|_| other), None]
                    });
                    declaration.limits.extend(groups.into_iter().map(|options| Limit {
                        options,
                        min,
                        max,
                        rule: rule.clone(),
                    }));
                }
                Agenda::Require(pattern) => {
                    let side = |(creature, other): Pair| {
                        [pattern.by.as_ref().map(|_| creature), pattern.what.as_ref().map(|_| other)]
                    };
                    let groups = grouped(matching(pattern, &active, Facts::empty()), &side);
                    declaration.requirements.extend(groups.into_iter().map(|options| (options, rule.clone())));
                }
                Agenda::Toll { event: pattern, .. } => {
                    declaration.tolled.extend(matching(pattern, &active, Facts::empty()))
                }
                _ => {}
            }
        }
        let mut goads = Vec::new();
        for active in self.rules(Board::Set, Topic::None).filter(|_| *verb == Verb::Attack) {
            let Agenda::Set { of, parameter: Parameter::Goaded } = &active.rule.agenda else { continue };
            // Rule 701.15b.
            let goaded = (0..options.len()).filter(|&place| self.is_among(options[place].0, of, active.scope));
            for attacks in grouped(goaded.collect(), &|(creature, _)| [Some(creature), None]) {
                // A second goad by one player adds no requirement (701.15d).
                let goad = (options[attacks[0]].0, active.scope.you);
                if goads.contains(&goad) {
                    continue;
                }
                goads.push(goad);
                let is_elsewhere =
                    |&place: &usize| options[place].1.player().is_some_and(|player| player != active.scope.you);
                let elsewhere = attacks.iter().copied().filter(is_elsewhere).collect();
                declaration
                    .requirements
                    .extend([attacks, elsewhere].map(|options| (options, active.provenance().clone())));
            }
        }
        Declaration { options, ..declaration }
    }

    fn tolls(&self, verb: &Verb, pairs: &[Pair]) -> Vec<(Cost, Frame)> {
        let mut tolls = Vec::new();
        for active in self.rules(Board::Toll, Topic::of(verb)) {
            let Agenda::Toll { event: pattern, cost } = &active.rule.agenda else { continue };
            let mut charged = Ids::new();
            for &pair in pairs {
                // A creature that blocks several pays once (509.1d).
                if !charged.contains(&pair.0)
                    && let Some(frame) = self.frame_if_matching(active, pattern, &declaring(verb, pair))
                {
                    charged.push(pair.0);
                    tolls.push((cost.clone(), frame));
                }
            }
        }
        tolls
    }

    /// Rule 508.1f.
    fn tap_attackers(&self, pairs: &[Pair]) -> Vec<Happening> {
        let tapping = pairs.iter().filter(|&&(id, _)| !self[id].now.has(Innate::Vigilance));
        tapping.map(|&(id, _)| Happening::new(Verb::Tap).by(self[id].controller.id()).what(id)).collect()
    }

    /// Counts the rules that a declaration was checked against as having applied.
    fn note_combat_rules(&mut self, verb: &Verb) {
        let boards = [Board::Forbid, Board::Limit, Board::Require, Board::Toll, Board::Waive];
        let rules = boards.into_iter().flat_map(|board| self.rules(board, Topic::of(verb)));
        rules
            .map(|active| active.ability.clone())
            .collect::<Vec<_>>()
            .iter()
            .for_each(|ability| self.note_use(ability));
    }
}

impl Engine<'_> {
    /// Returns a legal declaration, whose costs have been paid.
    fn declare(&mut self, verb: &Verb, player: PlayerId, declaration: &Declaration) -> Vec<Pair> {
        if declaration.options.is_empty() {
            return Vec::new();
        }
        let best = declaration.most_obedient();
        let pairs = |picks: &[usize]| picks.iter().map(|&pick| declaration.options[pick]).collect::<Vec<_>>();
        let constraint = |game: &Game, picks: &[usize]| {
            declaration.check(picks, &best)?;
            if !picks.iter().any(|pick| declaration.tolled.contains(pick)) {
                return Ok(());
            }
            // An attacker that taps can't also be tapped for the mana.
            let mut trial = game.clone();
            let tapped = if *verb == Verb::Attack { game.tap_attackers(&pairs(picks)) } else { Vec::new() };
            tapped.iter().filter_map(|tap| tap.what).for_each(|id| trial[id].status.insert(Status::TAPPED));
            Reason::Mana.unless(trial.can_pay_tolls(&game.tolls(verb, &pairs(picks)), player))
        };
        let options: Vec<_> = declaration.options.iter().map(|&(creature, other)| (creature, other.entity())).collect();
        let kind = if *verb == Verb::Attack { Kind::Attackers } else { Kind::Blockers };
        let chosen =
            pairs(&self.pick(kind.of(player, None), Question::Pairs { options: &options }, best.clone(), &constraint));
        let tolls = self.game.tolls(verb, &chosen);
        if *verb == Verb::Attack {
            self.perform(self.game.tap_attackers(&chosen));
        }
        if self.game.is_covering() {
            self.game.note_combat_rules(verb);
            chosen.iter().for_each(|&(id, _)| self.game.note_uses(id, |rule| matches!(rule.agenda, Agenda::Innate(_))));
        }
        let is_paid = self.pay_tolls(&tolls, player).is_ok();
        chosen.into_iter().filter(|&(creature, _)| is_paid && self.game[creature].is_creature()).collect()
    }

    pub(super) fn declare_attackers(&mut self) {
        let (game, player) = (&*self.game, self.game.turn.active);
        let defenders = game.attackable();
        let creatures = game.permanents_of(player).filter(|&id| game[id].is_creature());
        let options = creatures.flat_map(|id| defenders.iter().map(move |&defender| (id, defender)));
        let options = options.filter(|&(id, defender)| game.check_attacker(id, defender).is_ok()).collect();
        let declaration = game.declaration(&Verb::Attack, options);
        let pairs = self.declare(&Verb::Attack, player, &declaration);
        pairs.iter().for_each(|&(id, defender)| self.game.join_attack(id, defender));
        self.game.refresh();
        self.form_bands(&pairs);
        pairs.iter().for_each(|&(id, _)| self.pay_optional_costs(id));
        let facts = if pairs.len() == 1 { Facts::ALONE } else { Facts::empty() };
        self.announce(pairs.into_iter().map(|pair| declaring(&Verb::Attack, pair).with(facts)));
    }

    /// Rules 702.22c and 702.22d.
    fn form_bands(&mut self, attacks: &[Pair]) {
        let has_banding = |game: &Game, id: ObjectId| game[id].now.has(Innate::Banding);
        for &(leader, defender) in attacks {
            let is_free = |id: &ObjectId| !self.game.combat.bands.iter().any(|band| band.contains(id));
            if !has_banding(self.game, leader) || !is_free(&leader) {
                continue;
            }
            let options: Ids = attacks
                .iter()
                .filter(|&&(id, other)| other == defender && id != leader)
                .map(|&(id, _)| id)
                .filter(is_free)
                .collect();
            let is_band = |game: &Game, ids: &[ObjectId]| ids.iter().filter(|&&id| !has_banding(game, id)).count() <= 1;
            let mut band = self.pick_objects(
                Kind::Objects.of(self.game.turn.active, leader),
                &options,
                (0, options.len()),
                &[],
                &is_band,
            );
            if !band.is_empty() {
                band.push(leader);
                self.game.combat.bands.push(band);
            }
        }
    }

    /// Rule 508.1g.
    fn pay_optional_costs(&mut self, attacker: ObjectId) {
        let text = self.game[attacker].now.text.clone();
        for held in &text.abilities {
            for rule in &held.ability.rules {
                let Agenda::AsAttacks(ops) = &rule.agenda else { continue };
                let mut frame = Frame::new(attacker, self.game[attacker].controller, held.ability.clone());
                if self.game.holds_if_any(rule.condition.as_ref(), frame.scope()) {
                    self.game.note_use(&held.ability);
                    let known = self.game.triggered.len();
                    self.run(ops, &mut frame);
                    self.trigger_as_linked(known, &[Happening::new(Verb::Pay(Cost::default())).by(frame.you.id())]);
                }
            }
        }
    }

    pub(super) fn declare_blockers(&mut self) {
        let mut events = Vec::new();
        for player in self.game.opponents(self.game.turn.active) {
            let game = &*self.game;
            let attackers: Ids = game.attackers().collect();
            let creatures = || game.permanents_of(player).filter(|&id| game[id].is_creature() && !game[id].is_tapped());
            let options = creatures().flat_map(|id| attackers.iter().map(move |&attacker| (id, attacker)));
            let mut declaration = game.declaration(
                &Verb::Block,
                options.filter(|&(id, attacker)| game.check_block(id, attacker).is_ok()).collect(),
            );
            for id in creatures() {
                let extra = game.parameters(id).filter_map(|(parameter, scope)| match parameter {
                    Parameter::ExtraBlocks(amount) => Some(game.size(amount, scope)),
                    _ => None,
                });
                declaration
                    .capacities
                    .extend(extra.reduce(usize::saturating_add).map(|extra| (id, extra.saturating_add(1))));
            }
            let mut pairs = self.declare(&Verb::Block, player, &declaration);
            // Rule 702.22h.
            for (blocker, attacker) in pairs.clone() {
                for &mate in self.game.combat.bands.iter().filter(|band| band.contains(&attacker)).flatten() {
                    let is_due = self.game[mate].is_creature()
                        && self.game[mate].is(Status::ATTACKING)
                        && !pairs.contains(&(blocker, mate));
                    pairs.extend(is_due.then_some((blocker, mate)));
                }
            }
            let facts = if pairs.windows(2).all(|two| two[0].0 == two[1].0) { Facts::ALONE } else { Facts::empty() };
            for (blocker, attacker) in pairs {
                self.game[blocker].status.insert(Status::BLOCKING);
                self.game[attacker].status.insert(Status::BLOCKED);
                self.game.combat.blocks.push((blocker, attacker));
                events.push(declaring(&Verb::Block, (blocker, attacker)).with(facts));
            }
        }
        for attacker in self.game.attackers().filter(|&id| !self.game[id].is(Status::BLOCKED)).collect::<Ids>() {
            self.game[attacker].status.insert(Status::UNBLOCKED);
            events.push(Happening::new(Verb::GoUnblocked).by(attacker).to(self.game.attacked_by(attacker)));
        }
        self.announce(events);
    }
}

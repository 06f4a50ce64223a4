//! An event as an instruction: filling its roles, which makes all the choices and changes nothing else.

use cardc_ir::{Amount, Cost, Event, Manner, Noun, Quantity, Trait, Verb};

use super::selection::Picking;
use crate::{
    Game, Kind, ObjectId, PlayerId,
    engine::{Engine, Prompt},
    events::Happening,
    query::{Frame, Use, variable_of},
    state::Ids,
};

/// The most that a player may pick where nothing bounds a number.
pub(super) const MAX_CHOSEN_NUMBER: i32 = 1_000;

/// An instruction that is ready to be carried out.
#[derive(Clone, Default)]
pub(crate) struct Filled {
    pub events: Vec<Happening>,
    /// There was less than it asks for.
    pub is_short: bool,
    pub has_searched_library: bool,
}

impl Engine<'_> {
    pub fn instruct(&mut self, event: &Event, frame: &mut Frame) {
        let filled = self.fill(event, frame.you, frame);
        self.carry_out(event, filled, frame);
    }

    /// Makes the choices for each of them in turn, and then does all of it.
    pub(super) fn instruct_for_each(
        &mut self,
        event: &Event,
        var: Option<cardc_ir::Var>,
        ids: &[ObjectId],
        frame: &mut Frame,
    ) {
        let mut whole = Filled::default();
        self.in_rounds(var, ids, frame, |engine, _, frame| {
            let mut part = engine.fill(event, frame.you, frame);
            whole.events.append(&mut part.events);
            whole.is_short |= part.is_short;
        });
        self.carry_out(event, whole, frame);
    }

    /// `actor` does it, unless the event says who does.
    pub fn fill(&mut self, event: &Event, actor: PlayerId, frame: &mut Frame) -> Filled {
        self.fill_with(event, Picking::new(Kind::Objects.of(actor, frame.this), Use::Act), frame)
    }

    pub fn fill_cost(
        &mut self,
        event: &Event,
        payer: PlayerId,
        frame: &mut Frame,
        is_acceptable: &dyn Fn(&Game, &[ObjectId]) -> bool,
    ) -> Filled {
        let picking = Picking { is_acceptable, ..Picking::new(Kind::CostObjects.of(payer, frame.this), Use::Act) };
        self.fill_with(event, picking, frame)
    }

    fn fill_with(&mut self, event: &Event, picking: Picking<'_>, frame: &mut Frame) -> Filled {
        let actor = picking.prompt.player;
        let mut doers = match &event.by {
            // The source of damage may be known only as it last was (113.7a).
            Some(by) if event.verb == Verb::Damage => {
                let sources = self.choose_known(by, actor, frame);
                sources
                    .into_iter()
                    .filter(|&source| !matches!(by, Noun::Var(_)) || !self.game.is_unarrived(source, frame))
                    .collect()
            }
            // "You and that player each draw" is twice for one who is both.
            Some(Noun::And(parts)) if matches!(parts[..], [Noun::You, Noun::Var(_)]) && event.verb == Verb::Draw => {
                parts.iter().flat_map(|part| self.game.find(part, Use::Act, frame.scope())).collect()
            }
            Some(by) => self.choose(by, actor, frame),
            None if event.verb == Verb::Damage => [self.game.known(frame.this, frame.scope())].into_iter().collect(),
            None => [actor.id()].into_iter().collect(),
        };
        // Rule 101.4.
        let first = if event.how.contains(&Manner::StartingWithYou) { frame.you } else { self.game.turn.active };
        doers.sort_by_key(|&id| self.game.players_from(first).position(|player| player.id() == id));
        let mut filled = Filled { is_short: doers.is_empty(), ..Filled::default() };
        self.for_each_member(event.by.as_ref(), &doers, frame, |engine, by, frame| {
            let mut picking = picking;
            picking.prompt.player = by.player().unwrap_or(actor);
            picking.at_random = event.how.contains(&Manner::AtRandom);
            let start = filled.events.len();
            engine.fill_what(event, by, picking, frame, &mut filled);
            match event.verb {
                _ if !event.how.contains(&Manner::Divided) => {}
                Verb::RemoveCounters(_) => {
                    let mut removals = filled.events.split_off(start);
                    filled.is_short |= !engine.take_among(event, &mut removals, picking.prompt, frame);
                    filled.events.append(&mut removals);
                }
                _ => engine.share_out(event, &mut filled.events[start..], picking.prompt.player, frame),
            }
        });
        filled
    }

    fn for_each_member(
        &mut self,
        role: Option<&Noun>,
        members: &[ObjectId],
        frame: &mut Frame,
        mut work: impl FnMut(&mut Self, ObjectId, &mut Frame),
    ) {
        match members {
            [only] => work(self, *only, frame),
            _ => self.in_rounds(role.and_then(variable_of), members, frame, work),
        }
    }

    fn fill_what(&mut self, event: &Event, by: ObjectId, picking: Picking<'_>, frame: &mut Frame, filled: &mut Filled) {
        let finds_its_own =
            matches!(event.verb, Verb::Draw | Verb::Mill | Verb::Create | Verb::RevealUntil | Verb::ExileUntil);
        let Some(what) = event.what.as_ref().filter(|_| !finds_its_own) else {
            return self.fill_to(event, by, None, picking, frame, filled);
        };
        let mut own_picking = picking;
        if event.verb == Verb::Search {
            let found = self.search(what, by, picking, frame, filled);
            return self.for_each_member(Some(what), &found, frame, |engine, id, frame| {
                engine.fill_rest(event, [Some(by), Some(id), None], picking.prompt.player, frame, filled);
            });
        }
        own_picking.purpose = use_of(event, what);
        own_picking.playing =
            Some(event).filter(|event| matches!(event.verb, Verb::Cast | Verb::Play | Verb::PlayLand));
        let (mut objects, is_full) =
            self.select(what, own_picking, frame, &mut |game, id, frame| game.can_happen(event, by, Some(id), frame));
        let found = objects.len();
        if event.verb == Verb::Move {
            // A permanent that is about to enter is still its card, as far as moving goes.
            objects
                .iter_mut()
                .filter(|id| self.game.is_entering(**id))
                .for_each(|id| *id = self.game[*id].previous.unwrap_or(*id));
        }
        objects.retain(|id| self.game.is_apt(event, by, *id, frame));
        let means_all = matches!(what, Noun::Select(selection) if selection.quantity == Quantity::All);
        filled.is_short |= !is_full || objects.len() < found && !means_all;
        self.for_each_member(Some(what), &objects, frame, |engine, id, frame| {
            engine.fill_to(event, by, Some(id), picking, frame, filled);
        });
    }

    fn fill_to(
        &mut self,
        event: &Event,
        by: ObjectId,
        what: Option<ObjectId>,
        picking: Picking<'_>,
        frame: &mut Frame,
        filled: &mut Filled,
    ) {
        let chooser = picking.prompt.player;
        let Some(to) = event.to.as_ref().filter(|_| event.verb != Verb::Move) else {
            return self.fill_rest(event, [Some(by), what, None], chooser, frame, filled);
        };
        let purpose = if event.verb == Verb::MatchCounters { Use::Read } else { Use::Act };
        let picking =
            Picking { at_random: picking.at_random && what.is_none(), ..Picking::new(picking.prompt, purpose) };
        let (mut recipients, is_full) =
            self.select(to, picking, frame, &mut |game, id, _| game.can_receive(event, what, id));
        recipients.retain(|id| self.game.can_receive(event, what, *id));
        // It can be attached to only one of them (301.5c).
        if event.verb == Verb::Attach && recipients.len() > 1 {
            recipients =
                self.pick_object(Prompt { kind: Kind::Host, ..picking.prompt }, &recipients).into_iter().collect();
        }
        filled.is_short |= !is_full || recipients.is_empty();
        self.for_each_member(Some(to), &recipients, frame, |engine, id, frame| {
            engine.fill_rest(event, [Some(by), what, Some(id)], chooser, frame, filled);
        });
    }

    fn fill_rest(
        &mut self,
        event: &Event,
        [by, what, to]: [Option<ObjectId>; 3],
        chooser: PlayerId,
        frame: &mut Frame,
        filled: &mut Filled,
    ) {
        // The cost is read from the instruction.
        let verb = if matches!(event.verb, Verb::Pay(_)) { Verb::Pay(Cost::default()) } else { event.verb.clone() };
        let mut happening = Happening::of(verb, frame).by(by).what(what).to(to);
        let available = self.game.available(&happening);
        if let Some(amount) = &event.amount {
            happening.amount = match event.verb {
                // Rule 107.1b.
                Verb::SetLife => self.game.signed(amount, frame.scope()),
                _ => self.settle_amount(amount, available, chooser, frame),
            };
        }
        if available.is_some_and(|available| available < happening.amount) && !event.how.contains(&Manner::Divided) {
            filled.is_short = true;
            if event.verb == Verb::PayLife {
                return;
            }
        }
        if let Some(zone) = event.destination() {
            self.shape(&mut happening, &Manner::To(zone), frame);
        }
        for manner in event.how.iter().filter(|manner| !matches!(manner, Manner::To(_))) {
            self.shape(&mut happening, manner, frame);
        }
        filled.events.push(happening);
    }

    /// The value of an amount, which may be up to this player.
    pub fn settle_amount(&mut self, amount: &Amount, available: Option<i32>, chooser: PlayerId, frame: &Frame) -> i32 {
        let most = self.game.amount(amount, frame.scope());
        match amount {
            Amount::All => available.unwrap_or(most),
            Amount::Any | Amount::UpTo(_) => {
                let most = most.min(available.unwrap_or(MAX_CHOSEN_NUMBER)).max(0);
                let default = if available.is_none() && *amount == Amount::Any { 0 } else { most };
                self.pick_number(Kind::Number.of(chooser, frame.this), 0, most, &[], default)
            }
            _ => most,
        }
    }

    /// Has the player say whose each counter is, of those removed "from among" several. False if there are too few.
    fn take_among(&mut self, event: &Event, removals: &mut Vec<Happening>, prompt: Prompt, frame: &Frame) -> bool {
        let wanted = event.amount.as_ref().map_or(1, |amount| self.game.amount(amount, frame.scope()));
        removals.iter_mut().for_each(|removal| removal.amount = 0);
        let has_enough = (0..wanted.min(MAX_CHOSEN_NUMBER)).all(|_| {
            let has_more = |removal: &&Happening| self.game.available(removal).is_some_and(|all| all > removal.amount);
            let holders: Ids = removals.iter().filter(has_more).filter_map(|removal| removal.what).collect();
            let holder = self.pick_object(prompt, &holders);
            removals.iter_mut().find(|removal| removal.what == holder).map(|removal| removal.amount += 1).is_some()
        });
        removals.retain(|removal| removal.amount > 0);
        has_enough && wanted <= MAX_CHOSEN_NUMBER
    }

    /// Gives each recipient of a divided amount its share. Targets got theirs as they were chosen (601.2d).
    fn share_out(&mut self, event: &Event, events: &mut [Happening], chooser: PlayerId, frame: &Frame) {
        let recipient = |happening: &Happening| if event.verb == Verb::Damage { happening.to } else { happening.what };
        let recipients: Ids = events.iter().filter_map(recipient).collect();
        let announced =
            recipients.iter().map(|id| frame.shares.iter().find(|(own, _)| own == id).map(|&(_, share)| share));
        let shares = announced.collect::<Option<Vec<i32>>>().unwrap_or_else(|| {
            let total = events.first().map_or(0, |first| first.amount);
            self.distribute(Kind::Divide.of(chooser, frame.this), &recipients, total)
        });
        events.iter_mut().zip(shares).for_each(|(happening, share)| happening.amount = share);
    }
}

/// What has left can still be copied, and can still explore or connive (701.44c, 701.50c, 707.10).
pub(super) fn use_of(event: &Event, what: &Noun) -> Use {
    let is_particular = match what {
        // "The spell countered this way".
        Noun::Select(selection) => {
            selection.filter.contains(&Trait::Spell)
                && selection.filter.0.iter().any(|quality| matches!(quality, Trait::Is(_)))
        }
        _ => true,
    };
    if matches!(event.verb, Verb::Copy | Verb::Action(_)) && is_particular { Use::Read } else { Use::Act }
}

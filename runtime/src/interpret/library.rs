//! Moves in bulk, and what is done at the top of a library.

use cardc_ir::{Event, Manner, Noun, Position, Quantity, Trait, Verb, Zone};
use rand::seq::SliceRandom;

use super::{Filled, selection::Picking};
use crate::{
    Kind, ObjectId, PlayerId,
    engine::{Engine, Prompt, choices},
    events::{Edited, Facts, Happening, Performed, Place},
    query::{Frame, Use, Value},
    state::Ids,
};

impl Engine<'_> {
    pub(super) fn move_all(&mut self, event: &Event, mut moves: Vec<Happening>, frame: &Frame) -> Performed {
        if event.destination() != Some(Zone::Library) {
            return self.perform(moves);
        }
        if event.how.contains(&Manner::RandomOrder) {
            moves.shuffle(&mut self.game.rng);
        } else if moves.iter().all(|one| one.place != Place::Shuffled) {
            moves = self.order_moves(moves, event.how.contains(&Manner::AnyOrder), frame);
        }
        // Each goes onto, or under, the one before it.
        if moves.iter().all(|one| one.place != Place::Bottom) {
            moves.reverse();
        }
        let is_empty = moves.is_empty();
        let mut within: Vec<_> = moves.extract_if(.., |one| one.from == Some(Zone::Library)).collect();
        for one in &within {
            one.what.into_iter().for_each(|card| self.game.rearrange(card, one.place));
        }
        let mut performed = self.perform(moves);
        // "A card" is neither a specific object nor a set of them.
        let lacks_its_card =
            is_empty && matches!(&event.what, Some(Noun::Select(one)) if one.quantity == Quantity::One);
        if event.how.contains(&Manner::At(Position::Shuffled)) && !lacks_its_card {
            self.shuffle_the_rest(event, &within, &performed, frame);
        }
        performed.happened.append(&mut within);
        performed
    }

    /// The libraries that an instruction names are shuffled even if nothing came into them (701.24c).
    fn shuffle_the_rest(&mut self, event: &Event, within: &[Happening], performed: &Performed, frame: &Frame) {
        // A player who has become an illegal target does nothing (608.2b).
        if event.by.as_ref().is_some_and(|by| self.game.find(by, Use::Act, frame.scope()).is_empty()) {
            return;
        }
        let was_shuffled = |owner: ObjectId| {
            performed.happened.iter().any(|done| done.destination == Some(Zone::Library) && done.to == Some(owner))
        };
        let mut owners: Ids = within.iter().filter_map(|one| one.to).collect();
        let mut described = event.what.iter().flat_map(traits_of);
        let named_owner =
            described.find_map(|quality| if let Trait::Owner(owner) = quality { Some(owner) } else { None });
        match (
            event.to.as_ref().or(named_owner.filter(|_| event.by == Some(Noun::You))).or(event.by.as_ref()),
            &event.what,
        ) {
            (_, Some(what @ (Noun::This | Noun::Host | Noun::Var(_) | Noun::And(_))))
                if event.to.is_none()
                    && (event.by == Some(Noun::You) || !self.game.find(what, Use::Read, frame.scope()).is_empty()) =>
            {
                owners.extend(
                    self.game.find(what, Use::Read, frame.scope()).into_iter().map(|id| self.game[id].owner.id()),
                );
            }
            (Some(who), _) => owners.extend(self.game.find_players(who, frame.scope()).map(PlayerId::id)),
            (None, _) => owners.extend(performed.happened.is_empty().then_some(frame.you.id())),
        }
        owners.sort_unstable();
        owners.dedup();
        owners.retain(|owner| !was_shuffled(*owner));
        let shuffler = |owner| if event.by == Some(Noun::You) { frame.you.id() } else { owner };
        self.perform(owners.into_iter().map(|owner| Happening::of(Verb::Shuffle, frame).by(shuffler(owner)).to(owner)));
    }

    /// Top first. Cards from a library are ordered by whoever moves them, and others by their owner unless it says (401.4).
    fn order_moves(&mut self, mut moves: Vec<Happening>, is_up_to_mover: bool, frame: &Frame) -> Vec<Happening> {
        let mut ordered = Vec::new();
        while let Some(first) = moves.first() {
            let (owner, place) = (first.to, first.place);
            let chooser = first
                .player()
                .filter(|_| is_up_to_mover || first.from == Some(Zone::Library))
                .or(owner.and_then(ObjectId::player));
            let group: Vec<_> = moves.extract_if(.., |one| (one.to, one.place) == (owner, place)).collect();
            let cards: Ids = group.iter().filter_map(|one| one.what).collect();
            let order = self.order_cards(&cards, Kind::LibraryOrder.of(chooser.unwrap_or(frame.you), frame.this));
            ordered.extend(order.into_iter().map(|place| group[place].clone()));
        }
        ordered
    }

    /// Their owner orders the cards that go to one place in a library at once by replacement effects, or out of a merged
    /// permanent (401.4, 730.3a).
    pub fn order_strewn_cards(&mut self, events: &[Happening]) {
        let mut cards = Vec::new();
        for event in events.iter().filter(|event| event.verb == Verb::Move && event.place != Place::Shuffled) {
            let others = event.what.map_or(&[][..], |id| &self.game[id].memory().scattered);
            if event.was_diverted() || !others.is_empty() {
                let arrived = event.result.iter().chain(others).filter(|&&card| self.game[card].is_in(Zone::Library));
                cards.extend(arrived.map(|&card| (card, event.place)));
            }
        }
        while let Some(&(first, place)) = cards.first() {
            let owner = self.game[first].owner;
            let group: Ids = cards
                .extract_if(.., |(card, own)| (self.game[*card].owner, *own) == (owner, place))
                .map(|(card, _)| card)
                .collect();
            let mut order = self.order_cards(&group, Kind::LibraryOrder.of(owner, None));
            if place != Place::Bottom {
                order.reverse();
            }
            order.into_iter().for_each(|index| self.game.rearrange(group[index], place));
        }
    }

    fn order_cards(&mut self, cards: &[ObjectId], prompt: Prompt) -> Vec<usize> {
        if cards.windows(2).all(|pair| self.game[pair[0]].name() == self.game[pair[1]].name()) {
            return (0..cards.len()).collect();
        }
        self.pick_order(prompt, &choices(cards))
    }

    /// Rules 701.22a and 701.25a.
    pub(super) fn sift(&mut self, cards: &Noun, away: Zone, frame: &mut Frame) {
        let mut kept = self.game.find(cards, Use::Act, frame.scope());
        let moved = self.pick_any(Kind::Scry.of(frame.you, frame.this), &kept, &[]);
        kept.retain(|card| !moved.contains(card));
        if away == Zone::Library {
            moved.iter().for_each(|&card| self.game.rearrange(card, Place::Bottom));
        } else {
            let mut moves: Vec<_> =
                moved.iter().map(|&card| Happening::of(Verb::Move, frame).by(frame.you.id()).what(card)).collect();
            moves.iter_mut().for_each(|one| self.game.aim(one, away));
            self.perform(moves);
            moved.into_iter().for_each(|card| frame.follow(card));
        }
        kept.retain(|card| self.game[*card].is_here());
        for place in self.order_cards(&kept, Kind::LibraryOrder.of(frame.you, frame.this)).into_iter().rev() {
            self.game.rearrange(kept[place], Place::Top);
        }
    }

    /// Rule 701.23. Searching a library is an event before anything is found, and may be forbidden or replaced.
    pub(super) fn search(
        &mut self,
        what: &Noun,
        by: ObjectId,
        mut picking: Picking<'_>,
        frame: &mut Frame,
        filled: &mut Filled,
    ) -> Ids {
        let traits = traits_of(what);
        let owner = traits.iter().find_map(|quality| match quality {
            Trait::Owner(owner) => self.game.first(owner, Use::Act, frame.scope()),
            _ => None,
        });
        let owner = owner.unwrap_or(by);
        // A card of the library stands for all of it, for the patterns that ask whose it is.
        let card = self.game.top_cards(self.game[owner].owner, 1).next();
        let search = Happening::of(Verb::Search, frame).by(by).what(card).to(owner);
        let search = traits.contains(&&Trait::In(Zone::Library)).then(|| self.edit(search));
        let may_look = matches!(search, Some(Edited::Kept(_)));
        // Rule 701.23b.
        picking.may_fail =
            !traits.iter().all(|quality| matches!(quality, Trait::Card | Trait::In(_) | Trait::Owner(_)));
        let (mut found, is_full) = self.select(what, picking, frame, &mut |game, id, frame| {
            (may_look || game[id].zone != Zone::Library) && !frame.found.contains(&id)
        });
        found.retain(|id| may_look || self.game[*id].zone != Zone::Library);
        self.game.bind(frame, crate::query::variable_of(what), crate::query::Value::of(found.iter().copied()));
        frame.found.extend_from_slice(&found);
        filled.is_short |= !is_full;
        let is_needless = is_full && !found.is_empty() && found.iter().all(|&id| self.game[id].zone != Zone::Library);
        let takes_all = matches!(what, Noun::Select(selection) if !matches!(selection.quantity, Quantity::One | Quantity::Exactly(_)));
        // Of "your library and/or graveyard", the library needs searching only for what is found there.
        let is_optional =
            !takes_all && looks_elsewhere(what) && found.iter().all(|&id| self.game[id].zone != Zone::Library);
        let prompt = Prompt { kind: Kind::LibraryToo, ..picking.prompt };
        if let Some(Edited::Kept(search)) = search
            && (!is_optional || self.confirm(prompt, !is_needless))
        {
            filled.has_searched_library = true;
            // All the searches of a library before it is shuffled are one (701.23h).
            if !frame.found.contains(&owner) {
                frame.found.push(owner);
                self.announce([search]);
            }
        }
        found
    }

    /// Rule 701.17a.
    pub(super) fn mill(&mut self, wholes: Vec<Happening>) -> Performed {
        let mut cards = Vec::new();
        for whole in wholes {
            // The top card stands for them all, for the patterns that say "one or more cards".
            let first = whole.player().and_then(|player| self.game.top_cards(player, 1).next());
            let Edited::Kept(whole) = self.edit(whole.what(first)) else { continue };
            let top = whole.player().into_iter().flat_map(|player| self.game.top_cards(player, whole.amount));
            cards.extend(top.map(|card| whole.clone().what(card).amount(1).with(Facts::EDITED)));
        }
        self.perform(cards)
    }

    /// Each player reveals or exiles cards from the top of their library, until enough of them fit.
    pub(super) fn dig(&mut self, event: &Event, wholes: &[Happening], frame: &mut Frame) -> Performed {
        let Some(Noun::Select(selection)) = &event.what else { return Performed::stopped() };
        let wanted = self.game.bounds(&selection.quantity, frame.scope()).0;
        let (mut performed, mut found) = (Performed::default(), Ids::new());
        for whole in wholes {
            let enough = found.len().saturating_add(wanted);
            let library: Vec<_> =
                whole.player().into_iter().flat_map(|player| self.game.top_cards(player, i32::MAX)).collect();
            for card in library {
                if found.len() >= enough || !self.game[card].is_here() {
                    break;
                }
                let fits =
                    self.game.fits_anywhere(card, &selection.filter, frame.scope().narrow(selection.var, card).scope());
                found.extend(fits.then_some(card));
                let verb = if event.verb == Verb::ExileUntil { Verb::Move } else { Verb::Reveal };
                let mut one = whole.part(verb).by(whole.by).what(card);
                if event.verb == Verb::ExileUntil {
                    self.game.aim(&mut one, Zone::Exile);
                    frame.follow(card);
                }
                performed.absorb(self.perform_one(one));
            }
        }
        self.game.bind(frame, selection.var, Value::of(found));
        performed
    }
}

/// Whether a search takes in some zone other than a library.
pub(super) fn looks_elsewhere(sought: &Noun) -> bool {
    traits_of(sought).iter().any(|quality| matches!(quality, Trait::In(zone) if *zone != Zone::Library))
}

/// Every trait that the noun's filters mention, those of their alternatives too.
fn traits_of(noun: &Noun) -> Vec<&Trait> {
    fn flatten(quality: &Trait) -> Vec<&Trait> {
        match quality {
            Trait::Or(alternatives) => {
                alternatives.iter().flat_map(|filter| &filter.0).flat_map(flatten).chain([quality]).collect()
            }
            _ => vec![quality],
        }
    }
    match noun {
        Noun::Select(selection) => selection.filter.0.iter().flat_map(flatten).collect(),
        Noun::And(parts) => parts.iter().flat_map(traits_of).collect(),
        _ => Vec::new(),
    }
}

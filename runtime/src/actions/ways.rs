//! The ways to cast a card: each permission, alone or with an alternative cost (118.9, 601.3).

use cardc_ir::{
    CardType, Color, Cost, Designation, Event, Layout, Manner, Name, Verb, Waiver, Zone,
    rules::{Agenda, Innate},
};
use smallvec::{SmallVec, smallvec};

use super::Way;
use crate::{
    Game, Illegal, ObjectId, PlayerId, Reason,
    continuous::{Active, Board, Holder, RuleKey, Topic, pattern_of},
    events::{Facts, Happening},
    fault::Legality,
    query::{Frame, Scope},
    state::{Nature, Object, Set, Status, Tally},
};

pub(super) type Ways = SmallVec<[Terms; 1]>;

/// A cost, and the frame that it is read in if that is not the spell's own.
#[derive(Debug, Clone)]
pub(super) struct Priced {
    pub cost: Cost,
    pub frame: Option<Box<Frame>>,
}

impl From<&Cost> for Priced {
    fn from(cost: &Cost) -> Self {
        Self { cost: cost.clone(), frame: None }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Terms {
    pub way: Way,
    pub keywords: SmallVec<[Name; 1]>,
    /// Rather than its mana cost.
    pub instead: Option<Priced>,
    pub also: Vec<Priced>,
    pub waivers: Set<Waiver>,
    /// The manners in which the permanent that it becomes enters.
    pub entering: Vec<Manner>,
    pub is_exiled_after: bool,
    pub is_exiled_by_keyword: bool,
    /// They serve only to ask what the ways are.
    pub is_tentative: bool,
    /// The rules of other objects that allow it, which the finished proposal has to match too (601.2e).
    pub grants: Vec<RuleKey>,
    /// The permission that it uses up for this turn.
    pub uses: Option<RuleKey>,
}

/// How the card lies on the stack.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Aspect {
    #[default]
    FaceUp,
    FaceDown,
    Transformed,
}

impl Terms {
    pub fn add_manners(&mut self, manners: &[Manner], frame: Option<&Frame>) {
        let priced = |cost: &Cost| Priced { cost: cost.clone(), frame: frame.cloned().map(Box::new) };
        for manner in manners {
            match manner {
                Manner::Paying(cost) => self.pay_instead(priced(cost)),
                Manner::AlsoPaying(cost) => self.also.push(priced(cost)),
                Manner::AsThough(waiver) => self.waivers.insert(*waiver),
                Manner::Way(keyword) => self.name(Some(*keyword)),
                Manner::Tapped | Manner::WithCounters(..) => self.entering.push(manner.clone()),
                Manner::ExiledAfter => self.is_exiled_after = true,
                Manner::FaceDown => self.way.aspect = Aspect::FaceDown,
                Manner::Transformed => self.way.aspect = Aspect::Transformed,
                // The others narrow what the rule applies to.
                _ => {}
            }
        }
    }

    fn pay_instead(&mut self, priced: Priced) {
        (self.way.free, self.way.is_alternative) = (priced.cost.0.is_empty(), true);
        self.instead = Some(priced);
    }

    fn name(&mut self, keyword: Option<Name>) {
        self.way.keyword = keyword.or(self.way.keyword);
        self.keywords.extend(keyword);
    }
}

impl Game {
    pub(super) fn is_prepared(&self, id: ObjectId) -> bool {
        self[id].designations.has(Designation::Prepared)
    }

    pub(super) fn playable_faces(&self, id: ObjectId) -> SmallVec<[u8; 3]> {
        let object = &self[id];
        let Some(card) = object.playable() else { return SmallVec::new() };
        match (object.zone, card.layout()) {
            (Zone::Battlefield, _) if self.is_prepared(id) => smallvec![1],
            (Zone::Battlefield | Zone::Stack, _) => SmallVec::new(),
            _ if object.is_token() => SmallVec::new(),
            (Zone::Hand, Layout::Split) if card.whole().has(Innate::Fuse) => smallvec![0, 1, 2],
            (_, Layout::Split | Layout::Modal | Layout::Adventure) => (0..u8::MAX).take(card.face_count()).collect(),
            _ => smallvec![0],
        }
    }

    /// Adds the spell that the card would be, in no zone yet. [`Game::retract`] takes it back.
    pub(super) fn pending_spell(&mut self, player: PlayerId, card: ObjectId, face: u8, terms: &Terms) -> ObjectId {
        let old = &self[card];
        let face = if terms.way.aspect == Aspect::Transformed { 1 } else { face };
        let values = old.playable().map_or(&old.base, |card| card.face(face));
        // A prepared permanent stays, and a copy of its spell is cast from exile.
        let (nature, from, owner) = match old.zone {
            Zone::Battlefield => (Nature::Copy, Zone::Exile, player),
            zone => (old.nature.clone(), zone, old.owner),
        };
        let mut values = values.clone();
        // A granted keyword that lets it be cast goes with it, and may change its cost (400.7g).
        for held in &old.now.text.abilities {
            let adjusts = held.ability.rules.iter().any(|rule| matches!(rule.agenda, Agenda::AdjustCost { .. }));
            if adjusts && held.ability.keyword.is_some_and(|way| terms.keywords.contains(&way)) {
                values.gain(held.clone());
            }
        }
        let mut spell = Object::new(nature, values, owner, Zone::Stack);
        (spell.card, spell.face) = (old.playable().cloned(), face);
        spell.previous = Some(card).filter(|_| old.zone != Zone::Battlefield);
        spell.designations =
            old.designations.only(&[Designation::Foretold, Designation::Plotted, Designation::Prepared]);
        self.pass_on_command(card, &mut spell);
        spell.status.set(Status::TENTATIVE, terms.is_tentative);
        spell.status.set(Status::FACE_DOWN, terms.way.aspect == Aspect::FaceDown);
        spell.set_controller(player);
        let record = &mut spell.memory_mut().cast;
        (record.from, record.is_exiled_after) = (Some(from), terms.is_exiled_after);
        (record.by, record.is_exiled_by_keyword) = (Some(player), terms.is_exiled_by_keyword);
        record.entering.clone_from(&terms.entering);
        record.ways.extend_from_slice(&terms.keywords);
        self.propose(spell.previous);
        let id = self.add(spell);
        terms.keywords.iter().for_each(|&keyword| self.change_for_way(id, keyword));
        self.preview(id);
        id
    }

    /// Applies what being cast with this keyword does to the spell.
    fn change_for_way(&mut self, spell: ObjectId, keyword: Name) {
        let printed = self[spell].base.clone();
        for rule in printed.text.rules() {
            let Agenda::CastAs { way, mana_cost, changes } = &rule.agenda else { continue };
            if *way != keyword {
                continue;
            }
            let mut values = self[spell].copiable().clone();
            if !mana_cost.is_empty() {
                values.edit().set_mana_cost(mana_cost);
                values.colors = Color::ALL
                    .into_iter()
                    .filter(|&color| mana_cost.iter().any(|symbol| symbol.has_color(color)))
                    .collect();
            }
            self.alter(&mut values, changes, Scope::new(spell, self[spell].controller));
            if self[spell].is_face_down() {
                self[spell].memory_mut().mask = Some(values);
            } else {
                let is_bestowed = printed.is(CardType::Creature) && !values.is(CardType::Creature);
                self[spell].memory_mut().unbestowed = is_bestowed.then(|| printed.clone());
                self.overwrite(spell, values);
            }
        }
    }

    pub(super) fn casting(&self, spell: ObjectId) -> Happening {
        Happening::new(Verb::Cast).by(self[spell].controller.id()).what(spell).out_of(self[spell].memory().cast.from)
    }

    /// The terms on which the player has leave to cast this face, whether or not they could meet them.
    pub(super) fn ways(&mut self, player: PlayerId, card: ObjectId, face: u8) -> Ways {
        let object = &self[card];
        let has_leave = match object.zone {
            Zone::Hand => object.owner == player,
            Zone::Exile => object.memory().adventurer == Some(player) && face == 0,
            Zone::Battlefield => object.controller == player,
            Zone::Command => object.owner == player && object.designations.has(Designation::Commander),
            _ => false,
        };
        self.widen_ways(player, card, face, has_leave.then(Terms::default).into_iter().collect(), true)
    }

    /// Adds to these ways those that rules permit, if it asks for them, and then the alternative costs.
    pub(super) fn widen_ways(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        face: u8,
        mut ways: Ways,
        seeks_permits: bool,
    ) -> Ways {
        let has = |board| {
            self.has_rules(board, Topic::Play)
                || self[card].playable().is_some_and(|card| card.face(face).has_rules_on(board))
        };
        if !(has(Board::Permit) || has(Board::Alternative) || self.changes_spells()) {
            return ways;
        }
        let spell = self.pending_spell(player, card, face, &Terms { is_tentative: true, ..Terms::default() });
        let offer = self.casting(spell).with(Facts::OFFER);
        // A permission that the card doesn't fit may fit it face down, bestowed, prototyped or with some X (601.3e).
        let mut long_shots = Ways::new();
        let mut hastenings = Vec::new();
        let has_x = self[spell].now.text.mana_cost.contains(&cardc_ir::ManaSymbol::X);
        for active in self.rules_on(Board::Permit, &offer).filter(|_| seeks_permits) {
            let Agenda::Permit { event, way, once_each_turn } = &active.rule.agenda else { continue };
            // "As though it had flash if you pay {2} more" gives no leave of its own, but goes with any.
            if active.scope.this == spell
                && event.origin().is_none()
                && event.how.contains(&Manner::AsThough(Waiver::Flash))
            {
                hastenings.push(&event.how);
                continue;
            }
            // A card's own permission is for its owner (108.4a).
            let is_theirs = active.scope.this != spell || self[card].owner == player && !self[card].is_face_down();
            let fits = self.matches(event, &offer, active.scope);
            let might_fit = active.scope.this != spell
                && (has_x || self[spell].now.has_rules_on(Board::Alternative))
                && self[card].zone != Zone::Hand;
            if is_theirs && (fits || might_fit) && (!once_each_turn || self.is_unused(active.key())) {
                let mut terms = Terms { uses: once_each_turn.then(|| active.key()), ..Terms::default() };
                self.add_grant(&mut terms, active, event, &offer, None);
                terms.is_exiled_by_keyword = terms.is_exiled_after && way.is_some();
                terms.name(*way);
                if fits { ways.push(terms) } else { long_shots.push(terms) }
            }
        }
        // What has the usual cost and uses nothing up comes first.
        ways.sort_by_key(|terms| (terms.way.is_alternative, terms.uses.is_some()));
        for manners in hastenings {
            let mut hastened = ways.clone();
            hastened.iter_mut().for_each(|terms| terms.add_manners(manners, None));
            ways.extend(hastened);
        }
        self.add_alternatives(&mut ways, &offer);
        let unfit = if has_x { 0 } else { long_shots.len() };
        self.add_alternatives(&mut long_shots, &offer);
        ways.extend(long_shots.drain(unfit..));
        self.retract(spell);
        (0..=u16::MAX).zip(&mut ways).for_each(|(place, terms)| terms.way.place = place);
        ways
    }

    /// Adds each way as a prototype, and then each with an alternative cost, which a prototype can have too (718.3).
    fn add_alternatives(&self, ways: &mut Ways, offer: &Happening) {
        let permitted = ways.len();
        for active in self.rules_on(Board::Alternative, offer) {
            if let Agenda::CastAs { way, mana_cost, .. } = &active.rule.agenda
                && !mana_cost.is_empty()
            {
                for place in 0..permitted {
                    let mut terms = ways[place].clone();
                    terms.name(Some(*way));
                    terms.way.is_alternative = true;
                    ways.push(terms);
                }
            }
        }
        let shapes = ways.len();
        for active in self.rules_on(Board::Alternative, offer) {
            let Agenda::AlternativeCost { event, cost, way } = &active.rule.agenda else { continue };
            for place in 0..shapes {
                if ways[place].instead.is_none() && self.matches(event, offer, active.scope) {
                    let mut terms = ways[place].clone();
                    self.add_grant(&mut terms, active, event, offer, Some(cost));
                    terms.name(*way);
                    ways.push(terms);
                }
            }
        }
    }

    fn add_grant(
        &self,
        terms: &mut Terms,
        active: Active<'_>,
        pattern: &Event,
        offer: &Happening,
        cost: Option<&Cost>,
    ) {
        let is_foreign = offer.what != Some(active.scope.this);
        let is_on_card = self.proposed == Some(active.scope.this) && active.scope.frame.is_none();
        // The spell that the frame is bound to is made again, under the same id, for each way that is tried.
        let frame = self.frame_if_matching(active, pattern, offer).filter(|_| is_foreign && !is_on_card);
        let frame = frame.map(|mut frame| {
            frame.is_cost = true;
            frame
        });
        terms.add_manners(&pattern.how, frame.as_ref());
        if let Some(cost) = cost {
            terms.pay_instead(Priced { cost: cost.clone(), frame: frame.map(Box::new) });
        }
        terms.grants.extend(is_foreign.then(|| active.key()));
    }

    pub(super) fn terms_of(&mut self, player: PlayerId, card: ObjectId, face: u8, way: Way) -> Result<Terms, Illegal> {
        Reason::NoSuchAction.unless(self[card].is_here() && self.playable_faces(card).contains(&face))?;
        self.ways(player, card, face).into_iter().find(|terms| terms.way == way).ok_or(Reason::NotPermitted.into())
    }

    /// Whether the rules that gave leave still match, now that more is known of the spell.
    pub(super) fn check_grants(&self, terms: &Terms, casting: &Happening) -> Legality {
        let still_matches = |active: Active<'_>| {
            pattern_of(active.rule)
                .is_some_and(|pattern| self.matches(pattern, &casting.clone().with(Facts::OFFER), active.scope))
        };
        Reason::NotPermitted.unless(terms.grants.iter().all(|key| self.rule_at(key.slot).is_some_and(still_matches)))
    }

    pub(super) fn is_unused(&self, permit: RuleKey) -> bool {
        self.times_this_turn(tally_of(permit)) == 0
    }

    pub(super) fn use_permit(&mut self, permit: RuleKey) {
        self.count(tally_of(permit));
    }
}

fn tally_of(permit: RuleKey) -> Tally {
    match permit.slot.holder {
        Holder::Object(id) => Tally::Used(id, permit.address, None),
        Holder::Installed(id) => Tally::Permitted(id),
    }
}

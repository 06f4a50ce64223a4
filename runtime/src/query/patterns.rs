//! An event as a pattern: whether something that happens, or happened, is what it describes.

use cardc_ir::{Event, Filter, History, Manner, Noun, Period, Position, Quantity, Trait, Var, Verb, Zone};
use smallvec::SmallVec;

use super::{Frame, Look, Scope, Value, Word, count, locates};
use crate::{
    Game, ObjectId,
    events::{Facts, Happening, Place},
    state::{Ids, is_keyword},
};

/// More triggers than this exceed the limit on objects anyway.
const MAX_SINGLY: usize = 100_000;

/// The members of a batch that trigger an ability once.
pub(crate) type Occurrence<'a> = SmallVec<[&'a Happening; 2]>;

/// Whether a trigger with this pattern sees the game as it was before the event (603.10a).
pub(crate) fn looks_back(pattern: &Event) -> bool {
    match pattern.verb {
        Verb::Move => match (pattern.origin(), pattern.destination()) {
            (Some(Zone::Battlefield | Zone::Graveyard), to) => to != Some(Zone::Battlefield),
            (None, Some(to)) if to != Zone::Battlefield => {
                pattern.what == Some(Noun::Host)
                    || matches!(&pattern.what, Some(Noun::Select(selection)) if describes_origin(&selection.filter))
            }
            _ => false,
        },
        Verb::Sacrifice | Verb::Destroy | Verb::Counter | Verb::PhaseOut | Verb::Unattach | Verb::Lose => true,
        _ => false,
    }
}

/// Whether the filter means permanents or cards in a graveyard, and so objects as they were before they moved.
fn describes_origin(filter: &Filter) -> bool {
    filter.0.iter().all(|quality| match quality {
        Trait::Or(alternatives) => alternatives
            .iter()
            .all(|alternative| alternative.contains(&Trait::In(Zone::Graveyard)) || describes_origin(alternative)),
        _ => !locates(quality),
    })
}

fn is_same_verb(pattern: &Verb, verb: &Verb) -> bool {
    match (pattern, verb) {
        (Verb::Play, Verb::Cast | Verb::PlayLand)
        | (Verb::PutCounters(None), Verb::PutCounters(_))
        | (Verb::RemoveCounters(None), Verb::RemoveCounters(_))
        | (Verb::Roll(None), Verb::Roll(_))
        | (Verb::AddMana(_), Verb::AddMana(_))
        | (Verb::Pay(_), Verb::Pay(_))
        | (Verb::Begin(Period::Main), Verb::Begin(Period::FirstMain | Period::SecondMain)) => true,
        (Verb::Action(asked), Verb::Action(own)) => is_keyword(*own, *asked),
        _ => pattern == verb,
    }
}

fn bound_by(role: Option<&Noun>) -> Option<Var> {
    if let Some(Noun::Select(selection)) = role { selection.var } else { None }
}

/// The variable of the player in "a creature an opponent controls".
fn bound_controller(role: Option<&Noun>) -> Option<Var> {
    let Some(Noun::Select(selection)) = role else { return None };
    selection
        .filter
        .0
        .iter()
        .find_map(|quality| if let Trait::Controller(player) = quality { bound_by(Some(player)) } else { None })
}

/// The quantity of a role that takes the members of a batch together.
fn grouping(role: Option<&Noun>) -> Option<&Quantity> {
    let Some(Noun::Select(selection)) = role else { return None };
    Some(&selection.quantity).filter(|quantity| matches!(quantity, Quantity::AtLeast(_) | Quantity::Exactly(_)))
}

/// Two events with the same key trigger an ability once.
fn key(pattern: &Event, event: &Happening) -> (u32, [Option<ObjectId>; 3]) {
    let filling =
        |role: &Option<Noun>, id: Option<ObjectId>| id.filter(|_| role.is_some() && grouping(role.as_ref()).is_none());
    // Each source is a life gain of its own (119.9), and each card a discard, whether or not the pattern names it.
    let what = match pattern.verb {
        Verb::GainLife | Verb::Discard | Verb::Draw | Verb::Mill if pattern.what.is_none() => event.what,
        _ => filling(&pattern.what, event.what),
    };
    (event.batch, [filling(&pattern.by, event.by), what, filling(&pattern.to, event.to)])
}

impl Game {
    /// Whether one event fits the pattern, by itself.
    pub(crate) fn matches(&self, pattern: &Event, event: &Happening, scope: Scope<'_>) -> bool {
        self.matches_roles(pattern, event, scope)
            && self.is_nth(pattern, event, &[], scope)
            && self.has_amount(pattern, event.amount, scope)
    }

    fn has_amount(&self, pattern: &Event, amount: i32, scope: Scope<'_>) -> bool {
        pattern.amount.as_ref().is_none_or(|asked| match pattern.verb {
            Verb::GainLevel | Verb::Expend => amount == self.amount(asked, scope),
            _ => amount >= self.amount(asked, scope),
        })
    }

    fn matches_roles(&self, pattern: &Event, event: &Happening, scope: Scope<'_>) -> bool {
        let is_tap_for_mana = || matches!(event.verb, Verb::AddMana(_)) && pattern.how.contains(&Manner::ForMana);
        if !is_same_verb(&pattern.verb, &event.verb) && !is_tap_for_mana()
            || event.facts.contains(Facts::COMPONENT) && looks_back(pattern)
            || event.facts.contains(Facts::IN_PLACE)
        {
            return false;
        }
        // "Shuffles their library" is about a player's own.
        if event.verb == Verb::Shuffle
            && pattern.by.is_some()
            && pattern.to.is_none()
            && event.to.is_some_and(|owner| Some(owner) != event.by)
        {
            return false;
        }
        let defended = match event.verb {
            Verb::Attack => event.to,
            Verb::Block => event.by,
            _ => None,
        };
        let defending = defended.filter(|_| !event.has_happened()).map(|id| self.defender_of(id));
        // A permanent is tapped for mana by its controller, whoever gets the mana (106.12).
        let tapped = event.what.filter(|_| pattern.verb == Verb::Tap && is_tap_for_mana());
        let doer = tapped.map(|id| self[id].controller.id()).or(event.by);
        let by = Scope { defending, ..scope }.narrow(bound_by(pattern.by.as_ref()), doer);
        let what = by.scope().narrow(bound_by(pattern.what.as_ref()), self.subject(pattern, event));
        let to = what.scope().narrow(bound_by(pattern.to.as_ref()), event.to);
        let scope = to.scope();
        let fills = |role: &Option<Noun>, id: Option<ObjectId>| {
            role.as_ref().is_none_or(|noun| id.is_some_and(|id| self.fills(noun, id, event, false, scope)))
        };
        pattern.what.as_ref().is_none_or(|noun| self.fills_subject(noun, pattern, event, scope))
            && fills(&pattern.by, doer)
            && fills(&pattern.to, event.to)
            && pattern.how.iter().all(|manner| self.has_manner(manner, event, scope))
    }

    /// The object that a pattern's `what` describes: as it was before the event, or as it arrived.
    fn subject(&self, pattern: &Event, event: &Happening) -> Option<ObjectId> {
        // "Creature cards in graveyards can't enter" is about the cards.
        let is_about_the_card = || {
            let is_turned_first = |id: ObjectId| {
                self[id].is_face_down() || self[id].face > 0 && self[id].now.is(cardc_ir::CardType::Land)
            };
            !event.has_happened()
                && !event.result.is_some_and(is_turned_first)
                && matches!(&pattern.what, Some(Noun::Select(cards)) if super::conditions::names_a_zone(&cards.filter) && cards.filter.contains(&Trait::Card))
        };
        let sees_arrival = pattern.verb == Verb::Move
            && !is_about_the_card()
            && (pattern.destination() == Some(Zone::Battlefield) || event.has_happened() && !looks_back(pattern));
        if sees_arrival { event.result.or(event.what) } else { event.what }
    }

    fn fills_subject(&self, noun: &Noun, pattern: &Event, event: &Happening, scope: Scope<'_>) -> bool {
        // These verbs say where their object is.
        let is_located = matches!(
            event.verb,
            Verb::Cast | Verb::PlayLand | Verb::Discard | Verb::Draw | Verb::Mill | Verb::Reveal | Verb::Counter
        ) || event.verb == Verb::Move && pattern.origin().is_some();
        let is_identity = match noun {
            Noun::Select(selection) => selection.filter.0.iter().any(|quality| matches!(quality, Trait::Is(_))),
            _ => true,
        };
        let fills = |id: Option<ObjectId>| id.is_some_and(|id| self.fills(noun, id, event, is_located, scope));
        // An ability knows a particular object on either side of a move.
        fills(self.subject(pattern, event))
            || *noun == Noun::Candidate
                && event.what.zip(scope.candidate).is_some_and(|(moved, card)| {
                    self[moved].memory().scattered.contains(&card) && event.verb == Verb::Move
                })
            || is_identity && self.names_card_played(noun, event, scope)
            || is_identity
                && event.result.is_some()
                && (fills(event.what) || (!looks_back(pattern) || *noun == Noun::Candidate) && fills(event.result))
    }

    /// An effect that lets a card be played knows the spell or the land that it has become (400.7h, 400.7i).
    fn names_card_played(&self, noun: &Noun, event: &Happening, scope: Scope<'_>) -> bool {
        let is_play = matches!(event.verb, Verb::Cast | Verb::PlayLand) && event.has_happened();
        let Some(played) = event.what.filter(|_| is_play) else { return false };
        match noun {
            Noun::Var(var) => self
                .value(*var, scope)
                .zip(self[played].previous)
                .is_some_and(|(named, card)| named.ids.contains(&card)),
            Noun::Select(selection) => selection.filter.0.iter().all(|quality| match quality {
                Trait::Is(named @ Noun::Var(_)) => self.names_card_played(named, event, scope),
                _ => self.has_trait(Look { is_past: true, ..self.look(played) }, quality, scope),
            }),
            _ => false,
        }
    }

    fn fills(&self, noun: &Noun, id: ObjectId, event: &Happening, is_located: bool, scope: Scope<'_>) -> bool {
        match noun {
            Noun::Select(selection) => {
                let look = event.look(id).unwrap_or(Look { is_past: true, ..self.look(id) });
                self.fits_as(look, &selection.filter, is_located, scope)
            }
            Noun::And(parts) => parts.iter().any(|part| self.fills(part, id, event, is_located, scope)),
            _ => self.names(noun, id, is_located, scope),
        }
    }

    fn has_manner(&self, manner: &Manner, event: &Happening, scope: Scope<'_>) -> bool {
        let has = |fact: Facts| event.facts.contains(fact);
        let arrived = event.result.or(event.what).map(|id| &self[id]);
        match manner {
            Manner::From(zone) => self.comes_from(event, *zone),
            Manner::NotFrom(zone) => !self.comes_from(event, *zone),
            Manner::To(zone) => event.destination == Some(*zone),
            Manner::NotTo(zone) => event.destination != Some(*zone),
            Manner::At(position) => match position {
                Position::Top => event.place == Place::Top,
                Position::Bottom => event.place == Place::Bottom,
                Position::Nth(depth) => event.place == Place::Nth(*depth),
                Position::Shuffled => event.place == Place::Shuffled,
                Position::NthOrBottom(depth) => [Place::Nth(*depth), Place::Bottom].contains(&event.place),
                Position::TopOrBottom => matches!(event.place, Place::Top | Place::Bottom),
            },
            Manner::AtRandom | Manner::RandomOrder => has(Facts::AT_RANDOM),
            Manner::Tapped | Manner::WithCounters(..) if has(Facts::OFFER) => true,
            Manner::AsCost => has(Facts::COST),
            Manner::Tapped => arrived.is_some_and(|object| object.is_tapped()),
            Manner::Untapped => arrived.is_some_and(|object| !object.is_tapped()),
            Manner::Prepared => arrived.is_some_and(|object| object.designations.has(cardc_ir::Designation::Prepared)),
            Manner::Attacking => arrived.is_some_and(|object| object.defender.is_some()),
            Manner::AttackingAs(noun) => {
                arrived.and_then(|object| object.defender).is_some_and(|id| self.is_among(id, noun, scope))
            }
            Manner::ControlledBy(noun) => {
                arrived.is_some_and(|object| self.is_among(object.controller.id(), noun, scope))
            }
            Manner::AttachedTo(noun) => {
                arrived.and_then(|object| object.attached_to).is_some_and(|id| self.is_among(id, noun, scope))
            }
            Manner::WithCounters(kind, least) => {
                arrived.is_some_and(|object| object.counters(*kind) >= self.amount(least, scope))
            }
            // In a permission these are terms of the cast, as the last arm's are.
            Manner::Transformed => has(Facts::OFFER) || arrived.is_some_and(|object| object.face == 1),
            Manner::FaceDown | Manner::Manifested => {
                has(Facts::OFFER) || arrived.is_some_and(|object| object.is_face_down())
            }
            Manner::Way(way) => has(Facts::OFFER) || event.what.is_some_and(|id| self.times_paid(id, *way) > 0),
            Manner::Paying(cost) => has(Facts::OFFER) || has(Facts::FREE) == cost.0.is_empty(),
            Manner::NoRegeneration => has(Facts::NO_REGENERATION),
            Manner::Combat => has(Facts::COMBAT),
            Manner::Noncombat => !has(Facts::COMBAT),
            Manner::Unpreventable => has(Facts::UNPREVENTABLE),
            Manner::Excess => event.excess > 0,
            Manner::Alone => has(Facts::ALONE),
            Manner::ForMana => has(Facts::FOR_MANA),
            Manner::TurnBased => has(Facts::TURN_BASED),
            Manner::NotTurnBased => !has(Facts::TURN_BASED),
            Manner::Resolving => has(Facts::RESOLVING),
            Manner::Won => has(Facts::WON),
            Manner::Lost => !has(Facts::WON),
            Manner::Earlier => scope.frame.is_none_or(|frame| event.batch < frame.moment),
            Manner::CausedBy(noun) => event.cause.is_some_and(|cause| self.names(noun, cause, true, scope)),
            Manner::Upon(pattern) => event.upon().iter().any(|upon| self.matches(pattern, upon, scope)),
            Manner::While(condition @ cardc_ir::Condition::During { period, .. })
                if let Some(step) = event.step
                    && *period < Period::BeforeAttackers =>
            {
                step.is_part_of(*period) && self.holds(condition, scope)
            }
            Manner::While(condition) => self.holds(condition, scope),
            Manner::Quality(filter) => event.what.is_some_and(|id| self.fits_anywhere(id, filter, scope)),
            // It is counted once the rest is known to match.
            Manner::Nth(_) | Manner::NotFirst | Manner::Singly => true,
            // Terms, which say how a thing may be done and ask nothing of it.
            Manner::AlsoPaying(_)
            | Manner::AsThough(_)
            | Manner::ExiledAfter
            | Manner::CraftedFrom(_)
            | Manner::Until(_)
            | Manner::AnyOrder
            | Manner::Divided
            | Manner::Together
            | Manner::SpendOn(_)
            | Manner::NotSpentOn(_)
            | Manner::StartingWithYou
            | Manner::NotLegendary
            | Manner::Lasting(_) => true,
        }
    }

    /// A card that is played, or enters, "from your hand" is one of your own. A permission says for itself whose it means.
    fn comes_from(&self, event: &Happening, zone: Zone) -> bool {
        let is_play = matches!(event.verb, Verb::Cast | Verb::PlayLand) && !event.facts.contains(Facts::OFFER);
        let newcomer =
            event.result.filter(|_| event.verb == Verb::Move && event.destination == Some(Zone::Battlefield));
        let taker = newcomer.map(|id| self[id].first_controller).or(event.player().filter(|_| is_play));
        event.from == Some(zone)
            && (zone != Zone::Hand || taker.is_none() || event.what.map(|card| self[card].owner) == taker)
    }

    /// `peers` are those that come before it in a batch that history doesn't hold yet.
    fn is_nth(&self, pattern: &Event, event: &Happening, peers: &[Happening], scope: Scope<'_>) -> bool {
        pattern.how.iter().all(|manner| match manner {
            Manner::Nth(nth) => self.times_before(pattern, event, peers, scope) + 1 == usize::from(*nth),
            Manner::NotFirst => self.times_before(pattern, event, peers, scope) > 0,
            _ => true,
        })
    }

    /// How often the pattern has matched this turn before this event, for its player if one does it.
    pub(crate) fn times_before(
        &self,
        pattern: &Event,
        event: &Happening,
        peers: &[Happening],
        scope: Scope<'_>,
    ) -> usize {
        let player = event.by.filter(|by| by.is_player() && pattern.by.is_some());
        let earlier =
            self.history.this_turn().iter().take_while(|past| !event.has_happened() || past.batch < event.batch);
        let mut keys: SmallVec<[_; 4]> = SmallVec::new();
        // What targeted the spell didn't target the permanent (400.7).
        let is_of_one_object = pattern.verb == Verb::Target && pattern.what == Some(Noun::This);
        let counts = |past: &&Happening| {
            (player.is_none() || past.by == player) && (!is_of_one_object || past.what == event.what)
        };
        for past in earlier.chain(peers).filter(counts) {
            if self.matches_roles(pattern, past, scope) && !keys.contains(&key(pattern, past)) {
                keys.push(key(pattern, past));
            }
        }
        keys.iter().filter(|&&past| past != key(pattern, event)).count()
    }

    /// The times that these events trigger an ability with this pattern (603.2c).
    pub(crate) fn occurrences<'a>(
        &self,
        pattern: &Event,
        events: &'a [Happening],
        scope: Scope<'_>,
    ) -> Vec<Occurrence<'a>> {
        let mut groups: Vec<Occurrence<'a>> = Vec::new();
        for (place, event) in events.iter().enumerate() {
            let peers = || &events[events[..place].partition_point(|peer| peer.batch < event.batch)..place];
            if !self.matches_roles(pattern, event, scope) || !self.is_nth(pattern, event, peers(), scope) {
                continue;
            }
            let mut same_batch = groups.iter_mut().rev().take_while(|group| group[0].batch == event.batch);
            match same_batch.find(|group| key(pattern, group[0]) == key(pattern, event)) {
                Some(group) => group.push(event),
                None => groups.push([event].into_iter().collect()),
            }
        }
        groups.retain(|group| self.is_enough(pattern, group, scope));
        if pattern.how.contains(&Manner::Singly) {
            let units = |group: &Occurrence<'_>| usize::try_from(total(group)).unwrap_or(0).min(MAX_SINGLY);
            return groups.iter().flat_map(|group| std::iter::repeat_n(group.clone(), units(group))).collect();
        }
        groups
    }

    fn is_enough(&self, pattern: &Event, group: &[&Happening], scope: Scope<'_>) -> bool {
        let has_enough = |role: &Option<Noun>, filling: fn(&Happening) -> Option<ObjectId>| {
            grouping(role.as_ref()).is_none_or(|quantity| {
                let (min, max) = self.bounds(quantity, scope);
                (min..=max).contains(&members(group, filling).len())
            })
        };
        self.has_total(pattern, group, scope)
            && has_enough(&pattern.by, |event| event.by)
            && has_enough(&pattern.what, |event| event.what)
            && has_enough(&pattern.to, |event| event.to)
            && self.has_amount(pattern, total(group), scope)
    }

    /// "Creatures with total power 6 or greater" are added up as they were then.
    fn has_total(&self, pattern: &Event, group: &[&Happening], scope: Scope<'_>) -> bool {
        let Some(Noun::Select(doers)) = &pattern.by else { return true };
        doers.together.iter().all(|demand| {
            let cardc_ir::Together::Total(stat, test) = demand else { return true };
            let stat_of = |id| self.stat(group.iter().find_map(|event| event.look(id)).unwrap_or(self.look(id)), stat);
            let stats = members(group, |event| event.by).into_iter().map(stat_of);
            self.compare(stats.fold(0, i32::saturating_add), test, scope)
        })
    }

    /// The amount of each time that it happened. "Two or more creatures" counts across the whole window.
    pub(crate) fn recall(&self, history: &History, scope: Scope<'_>) -> Vec<i32> {
        let occurrences = self.occurrences(&history.event, self.history.within(history.within), scope);
        occurrences.iter().map(|group| total(group)).collect()
    }

    pub(super) fn count_doers(&self, History { event: pattern, within }: &History, scope: Scope<'_>) -> i32 {
        let events = self.history.within(*within).iter().filter(|event| self.matches_roles(pattern, event, scope));
        count(
            members(&events.collect::<Vec<_>>(), |event| if pattern.by.is_some() { event.by } else { event.to }).len(),
        )
    }

    pub(crate) fn has_happened(&self, History { event: pattern, within }: &History, scope: Scope<'_>) -> bool {
        let events = self.history.within(*within);
        if pattern.how.iter().any(|manner| matches!(manner, Manner::Nth(_))) {
            return !self.occurrences(pattern, events, scope).is_empty();
        }
        // An amount or a number of objects is reached over the whole window, by one player or one recipient.
        let matching: Occurrence<'_> =
            events.iter().filter(|event| self.matches_roles(pattern, event, scope)).collect();
        let party = |event: &Happening| {
            let [by, _, to] = key(pattern, event).1;
            (by.filter(|by| by.is_player()), to)
        };
        matching.iter().any(|first| {
            let group: Occurrence<'_> = matching.iter().copied().filter(|event| party(event) == party(first)).collect();
            self.is_enough(pattern, &group, scope)
        })
    }

    /// Gives the pattern's variables what they matched. Links are for the caller, who may change the game.
    pub(crate) fn bind_pattern(&self, pattern: &Event, group: &[&Happening], frame: &mut Frame) -> Vec<(Var, Value)> {
        let arrival = |event: &Happening| event.result.filter(|_| event.destination == Some(Zone::Battlefield));
        let subjects = || members(group, |event| arrival(event).or(self.subject(pattern, event)));
        for event in group {
            // What should have gone to a graveyard can't be followed into a hidden zone (400.7e).
            let is_lost = event.has_happened()
                && matches!(event.verb, Verb::Sacrifice | Verb::Discard | Verb::Mill | Verb::Destroy)
                && matches!(event.destination, Some(Zone::Library | Zone::Hand));
            if event.destination.is_some() && !is_lost {
                event.what.into_iter().for_each(|moved| frame.follow(moved));
            }
            let attacked = match event.verb {
                Verb::Attack => event.to,
                Verb::Block => event.by.map(|blocker| self[blocker].controller.id()),
                Verb::GoUnblocked | Verb::Damage => event.by.and_then(|attacker| self[attacker].defender),
                _ => None,
            };
            frame.defending = attacked.map(|id| self.defender_of(id)).or(frame.defending);
        }
        let mut links = Vec::new();
        let mut bind = |var: Option<Var>, value: &dyn Fn() -> Value| match var {
            Some(Var::Local(number)) => frame.set_local(number, value()),
            Some(var) => links.push((var, value())),
            None => {}
        };
        let roles: [(_, &dyn Fn() -> Ids); 3] = [
            (&pattern.by, &|| members(group, |event| event.by)),
            (&pattern.what, &subjects),
            (&pattern.to, &|| members(group, |event| event.to)),
        ];
        for (role, fillers) in roles {
            bind(bound_by(role.as_ref()), &|| Value::of(fillers()));
            bind(bound_controller(role.as_ref()), &|| {
                let controllers: Ids = fillers().into_iter().map(|id| self[id].controller.id()).collect();
                Value::of(self.turn_order().map(crate::PlayerId::id).filter(|player| controllers.contains(player)))
            });
        }
        bind(pattern.var, &|| {
            let mana = group.iter().flat_map(|event| event.mana()).copied().collect();
            let number = match pattern.verb {
                Verb::Attack | Verb::Block => count(members(group, |event| event.by).len()),
                _ => total(group),
            };
            let excess = crate::events::total_excess(group.iter().copied());
            let ids = if pattern.verb == Verb::Damage { members(group, |event| event.to) } else { subjects() };
            Value { ids, number: Some(number), excess, is_done: true, word: Some(Word::Mana(mana)), ..Value::default() }
        });
        links
    }
}

fn members(group: &[&Happening], filling: impl Fn(&Happening) -> Option<ObjectId>) -> Ids {
    let mut ids = Ids::new();
    for id in group.iter().filter_map(|event| filling(event)) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

fn total(group: &[&Happening]) -> i32 {
    group.iter().map(|event| event.amount).fold(0, i32::saturating_add)
}

//! Keyword actions on the cards of a library, a hand or a graveyard.

use cardc_ir::{
    Amount, Comparison, Condition, Duration, Event, Family, Filter, Keyword, Manner, Name, Noun, Position, Quantity,
    Selection, Stat, Together, Trait, Var, Verb, Zone,
    rules::{Agenda, Op},
};

use super::{Action, Found};
use crate::{ability::Lowering, build::*, capture::install};

impl Lowering<'_> {
    pub(super) fn library_action(&mut self, action: &mut Action) -> Found {
        let arguments = &mut action.arguments;
        Ok(Some(match arguments.name.as_str() {
            "airbend" => {
                let exiled = self.fresh();
                let cast = Event::new(Verb::Cast).by(Noun::Var(exiled).owner()).what(Noun::Var(exiled));
                let event = Box::new(cast.how(Manner::Paying(generic(2))));
                let permission = rule(Agenda::Permit { event, way: None, once_each_turn: false });
                vec![
                    act(put(arguments.permanent()?, Zone::Exile).binding(exiled)),
                    Op::ForEach { of: Noun::Var(exiled), ops: vec![install(Duration::Forever, [permission])] },
                ]
            }
            "clash" => {
                let won = self.product(action);
                self.clash(won)
            }
            "cloak" => {
                let it = arguments.permanent()?;
                let ward = self.gain(Keyword { cost: Some(generic(2)), ..Keyword::new("ward") })?;
                vec![act(manifest(it.clone())), Op::Mask { what: it, changes: vec![ward] }]
            }
            "collect evidence" => {
                let evidence = Selection {
                    quantity: Quantity::AtLeast(Amount::ZERO),
                    filter: Filter::new(your_card(Zone::Graveyard, [])),
                    together: vec![Together::Total(Stat::ManaValue, Comparison::AtLeast(arguments.amount()?))],
                    var: None,
                };
                vec![act(put(Noun::Select(Box::new(evidence)), Zone::Exile))]
            }
            "connive" => {
                let (it, count) = (arguments.permanent()?, arguments.any_amount().unwrap_or(Amount::ONE));
                let (who, discarded) = (it.clone().controller(), self.fresh());
                let hand = [Trait::Card, Trait::In(Zone::Hand), Trait::Owner(who.clone())];
                let discard = Event::new(Verb::Discard).what(Noun::select(Quantity::Exactly(count.clone()), hand));
                let nonlands = Amount::Count(Noun::all([among(discarded), LAND.negated()]));
                let events = [
                    Event::new(Verb::Draw).amount(count),
                    discard.binding(discarded),
                    put_counters(PLUS_ONE, nonlands, on_battlefield(it)),
                ];
                events.map(|event| act(event.by(who.clone()))).into()
            }
            "discover" => self.exile_until_castable(Comparison::AtMost(arguments.amount()?), Some(Zone::Hand)),
            "explore" => self.explore(arguments.permanent()?),
            "fateseal" => {
                let opponent = self.fresh();
                let cards = top_cards(Noun::Var(opponent), arguments.amount()?);
                vec![choose(opponent, an_opponent()), Op::Sift { cards, away: Zone::Library }]
            }
            "forage" => {
                let three = Noun::select(Quantity::Exactly(3.into()), your_card(Zone::Graveyard, []));
                let food = Noun::one([Trait::Subtype(subtype("Food", Family::Artifact)), YOURS]);
                vec![Op::Either {
                    who: Noun::You,
                    is_villainous: false,
                    branches: vec![vec![act(put(three, Zone::Exile))], vec![act(sacrifice(food))]],
                }]
            }
            // The games of this runtime have no cards outside them, so there is no Lesson to fetch.
            "learn" => {
                let discard = you(Verb::Discard).what(Noun::one(your_card(Zone::Hand, [])));
                vec![you_may([act(discard), act(you(Verb::Draw))])]
            }
            "manifest" => vec![act(manifest(arguments.permanent()?))],
            "manifest dread" => {
                let (seen, manifested) = (self.fresh(), self.product(action));
                vec![
                    Op::Capture(seen, top_cards(Noun::You, 2.into())),
                    act(you(Verb::Look).what(Noun::Var(seen))),
                    act(manifest(Noun::one([among(seen)])).binding(manifested)),
                    act(put(Noun::all([among(seen), Trait::In(Zone::Library)]), Zone::Graveyard)),
                ]
            }
            "scry" => vec![Op::Sift { cards: top_cards(Noun::You, arguments.amount()?), away: Zone::Library }],
            "surveil" => vec![Op::Sift { cards: top_cards(Noun::You, arguments.amount()?), away: Zone::Graveyard }],
            _ => return Ok(None),
        }))
    }

    /// Rule 701.30. The variable holds you, if you win.
    fn clash(&mut self, won: Var) -> Vec<Op> {
        let (opponent, yours, theirs) = (self.fresh(), self.fresh(), self.fresh());
        let sides = [(Noun::You, yours), (Noun::Var(opponent), theirs)];
        let value = |card| Amount::Of(Stat::ManaValue, Noun::Var(card));
        let is_higher = Condition::Compare(value(yours), Comparison::Above(value(theirs)));
        let is_alone = Condition::Exists(Noun::Var(yours)).and(Condition::Exists(Noun::Var(theirs)).negated());
        let mut ops = vec![choose(opponent, an_opponent())];
        for (who, card) in sides {
            ops.push(Op::Capture(card, top_cards(who.clone(), Amount::ONE)));
            ops.push(act(you(Verb::Reveal).what(Noun::Var(card)).by(who)));
        }
        ops.push(only_if(Condition::Or(vec![is_higher, is_alone]), [Op::Capture(won, Noun::You)]));
        // They decide in turn order, and then the cards move at once (701.30c).
        let both = self.fresh();
        let bury = put(top_cards(Noun::Var(both), Amount::ONE), Zone::Library).by(Noun::Var(both));
        ops.push(Op::Capture(both, Noun::And(vec![Noun::You, Noun::Var(opponent)])));
        ops.push(Op::May { who: Noun::Var(both), var: None, ops: vec![act(bury.how(Manner::At(Position::Bottom)))] });
        ops.push(act(Event::new(Verb::Action(Name::new("clash"))).by(Noun::Var(opponent))));
        ops
    }

    /// Rule 701.44a.
    fn explore(&mut self, explorer: Noun) -> Vec<Op> {
        let (who, card) = (explorer.clone().controller(), self.fresh());
        let they = |event: Event| act(event.by(who.clone()));
        let bury = Op::May { who: who.clone(), var: None, ops: vec![they(put(Noun::Var(card), Zone::Graveyard))] };
        let found_land = is(Noun::Var(card), [LAND]);
        vec![
            Op::Capture(card, top_cards(who.clone(), Amount::ONE)),
            they(you(Verb::Reveal).what(Noun::Var(card))),
            Op::If {
                condition: found_land,
                then: vec![they(put(Noun::Var(card), Zone::Hand))],
                otherwise: vec![they(put_counters(PLUS_ONE, 1, on_battlefield(explorer))), bury],
            },
        ]
    }
}

/// A permanent that has left still explores or connives, but gets no counter (701.44c).
fn on_battlefield(it: Noun) -> Noun {
    Noun::all([Trait::Is(it), Trait::Permanent])
}

fn manifest(card: Noun) -> Event {
    put(card, Zone::Battlefield).how(Manner::Manifested)
}

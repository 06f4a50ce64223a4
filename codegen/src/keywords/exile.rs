//! Keywords by which a card is cast later, or out of turn: mostly from exile.

use crate::layers;
use cardc_ir::{
    AbilityKind, Amendment, Amount, Comparison, Condition, Cost, Designation, Duration, Event, Link, Manner, Name,
    Noun, Period, Proviso, Trait, Var, Verb, Zone,
    rules::{Op, Rule},
};

use super::{
    Found,
    casting::{alternative_for, permit},
    way,
};
use crate::{
    Lowered,
    ability::{Holder, Lowering},
    build::*,
    capture::install,
    holes::Arguments,
};

impl Lowering<'_> {
    pub(super) fn exile_keyword(&mut self, arguments: &mut Arguments) -> Found {
        let name = arguments.name.as_str();
        Ok(Some(match name {
            "dredge" => {
                let count = arguments.amount()?;
                let library = Amount::Count(Noun::all(your_card(Zone::Library, [])));
                let is_deep = Condition::Compare(library, Comparison::AtLeast(count.clone()));
                let back = put(Noun::This, Zone::Hand).how(Manner::From(Zone::Graveyard));
                let instead = you_may([Op::Amend(Amendment::Cancel), act(you(Verb::Mill).amount(count)), act(back)]);
                vec![rewrite(you(Verb::Draw), [instead]).when(is_deep).within(&[Zone::Graveyard])]
            }
            "foretell" => {
                let exile = exile_from_hand().how(Manner::FaceDown);
                let cast = cast_this().how(Manner::Paying(arguments.cost()?));
                let ops = [act(exile), becomes(Designation::Foretold), on_a_later_turn(name, cast)];
                vec![special_action(generic(2), [Proviso::OnlyIf(during_your(Period::Turn))], ops)]
            }
            // Rule 702.55a.
            "haunt" => {
                let (host, is_spell) = (self.fresh(), self.holder == Holder::InstantOrSorcery);
                let exile = put(Noun::This, Zone::Exile).how(Manner::From(Zone::Graveyard));
                let ops = [act(exile), Op::Capture(Var::Linked(Link::Haunted), Noun::Var(host))];
                let end = if is_spell { resolves_into_graveyard() } else { dies(Noun::This) };
                vec![whenever_targeting(end, target(host, [CREATURE]), ops)]
            }
            "madness" => {
                let discarded = Event::new(Verb::Discard).what(Noun::This);
                let cast = cast_this().how_all([Manner::Paying(arguments.cost()?), way(name)]);
                let bury = put(Noun::This, Zone::Graveyard).how(Manner::From(Zone::Exile));
                let choice = may_or_else(Noun::This.owner(), self.fresh(), act(cast), [act(bury)]);
                vec![
                    rewrite(discarded.clone(), [amend(Manner::To(Zone::Exile))]),
                    whenever(discarded.how(Manner::To(Zone::Exile)), choice).within(&[Zone::Exile]),
                ]
            }
            "miracle" => {
                let cast = cast_this().how_all([Manner::Paying(arguments.cost()?), way(name)]);
                let reveal =
                    [act(you(Verb::Reveal).what(Noun::This)), Op::Reflexive(program([], [you_may([act(cast)])]))];
                let card = self.fresh();
                let first_draw = you(Verb::Draw).what(Noun::one([Trait::Card]).binding(card)).how(Manner::Nth(1));
                vec![just_as(first_draw, [only_if(this_is(among(card)), [you_may(reveal)])]).within(&[Zone::Hand])]
            }
            "plot" => {
                let ops = [act(exile_from_hand()), becomes(Designation::Plotted), plotted(Noun::This)];
                vec![special_action(arguments.cost()?, [Proviso::SorcerySpeed], ops)]
            }
            "rebound" => {
                let again = later(your_upkeep(), [you_may([act(cast_this_free())])]);
                let ops = [amend(Manner::To(Zone::Exile)), again];
                let from_your_hand = [Trait::CastBy(Noun::You), Trait::CastFrom(Zone::Hand)];
                vec![rewrite(resolves_into_graveyard(), ops).when(is(Noun::This, from_your_hand))]
            }
            "suspend" => self.suspend(arguments)?,
            "warp" => {
                let (permanent, exiled) = (self.fresh(), self.fresh());
                let exile = put(Noun::Var(permanent), Zone::Exile).how(Manner::From(Zone::Battlefield));
                let cast_again = Event::new(Verb::Cast).by(Noun::Var(exiled).owner()).what(Noun::Var(exiled));
                let again = install(Duration::AfterThisTurn, [unnamed_permit(cast_again)]);
                vec![
                    alternative_for(name, this_is_cast().how(Manner::From(Zone::Hand)), arguments.cost()?),
                    as_this_resolves(permanent, [later(begins(Period::End), [act(exile.binding(exiled)), again])])
                        .when(cast_with(name)),
                ]
            }
            _ => return Ok(None),
        }))
    }

    /// Rule 702.62a. A card that is given suspend in exile has no number and no cost.
    fn suspend(&mut self, arguments: &mut Arguments) -> Lowered<Vec<Rule>> {
        let spell = self.fresh();
        let card = || Noun::Var(spell);
        // Phasing out changes no control, and so doesn't end it (702.26d).
        let until_lost = Duration::Until(Box::new(Event::new(Verb::GainControl).what(card())));
        let hasty = rule(layers::modify(card(), [self.gain_haste()?])).when(is(card(), [YOURS]));
        let haste = only_if(is(card(), [CREATURE]), [install(until_lost, [hasty])]);
        let cast = you_may([act(cast_this_free().binding(spell)), haste]);
        let is_waiting = is(Noun::This, [Trait::In(Zone::Exile), has_counter("time")]);
        let mut rules = vec![
            whenever_if(your_upkeep(), is_waiting, [act(remove_counter("time"))]),
            whenever_if(last_counter_goes("time"), this_is(Trait::In(Zone::Exile)), [cast]),
        ];
        if let Some(cost) = arguments.any_cost() {
            let exile = exile_from_hand().how(Manner::WithCounters(Name::new("time"), arguments.amount()?));
            rules.push(special_action(cost, [Proviso::CastingSpeed], [act(exile)]));
        }
        Ok(rules)
    }
}

/// What it means for a card to be plotted (702.170d).
pub fn plotted(card: Noun) -> Op {
    let pending =
        Noun::one([either([Trait::Spell, Trait::Ability(AbilityKind::Any)]), Trait::Is(card.clone()).negated()]);
    let owner = card.clone().owner();
    let is_quiet =
        Condition::During { period: Period::Main, of: Some(owner.clone()) }.and(Condition::Exists(pending).negated());
    let cast = Event::new(Verb::Cast).by(owner).what(card).how(Manner::Paying(Cost::default()));
    install(Duration::AfterThisTurn, [permit("plot", cast).when(is_quiet)])
}

pub fn last_counter_goes(kind: &str) -> Event {
    let none_left = this_is(has_counter(kind).negated());
    Event { by: None, ..remove_counter(kind) }.how(Manner::While(none_left))
}

pub fn resolves_into_graveyard() -> Event {
    let manners = [Manner::From(Zone::Stack), Manner::To(Zone::Graveyard), Manner::Resolving];
    Event::new(Verb::Move).what(Noun::This).how_all(manners)
}

fn unnamed_permit(event: Event) -> Rule {
    rule(cardc_ir::rules::Agenda::Permit { event: Box::new(event), way: None, once_each_turn: false })
}

fn exile_from_hand() -> Event {
    put(Noun::This, Zone::Exile).how(Manner::From(Zone::Hand))
}

fn becomes(designation: Designation) -> Op {
    act(you(Verb::Become(designation)).what(Noun::This))
}

fn cast_this() -> Event {
    this_is_cast().by(Noun::This.owner())
}

fn cast_this_free() -> Event {
    cast_this().how(Manner::Paying(Cost::default()))
}

fn on_a_later_turn(way: &str, cast: Event) -> Op {
    install(Duration::AfterThisTurn, [permit(way, cast)])
}

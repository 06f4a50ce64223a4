//! Keywords that are activated abilities, and enchant.

use cardc_ir::{
    Amount, CardType, Change, Color, Comparison, Condition, Cost, Designation, Duration, Event, Filter, Manner, Noun,
    Period, Proviso, Quantity, Selection, Stat, State, Together, Trait, Var, Verb, Zone,
    rules::{Agenda, Op, Rule, Shared},
};

use super::{Found, untapped};
use crate::{Lowered, ability::Lowering, build::*, capture::install, holes::Arguments, refuse};

const SORCERY: [Proviso; 1] = [Proviso::SorcerySpeed];

impl Lowering<'_> {
    pub(super) fn activated_keyword(&mut self, arguments: &mut Arguments) -> Found {
        Ok(Some(match arguments.name.as_str() {
            "craft" => vec![craft(arguments, self.fresh())?],
            "crew" => {
                let animated = Change::AddTypes(types([CardType::Artifact, CardType::Creature], &[]));
                // It becomes crewed as the ability resolves (702.122d).
                let crewed = only_if(this_is(Trait::Permanent), [act(using("become crewed"))]);
                let ops = [changed(Noun::This, Duration::EndOfTurn, [animated]), crewed];
                vec![activated(tap_total(Stat::CrewPower, arguments.amount()?), [], program([], ops))]
            }
            "cycling" => vec![activated(discarding(arguments.cost()?), [], program([], [act(you(Verb::Draw))]))],
            "embalm" => vec![mummify(arguments.cost()?, Color::White, None)],
            "enchant" => {
                let quality = arguments.quality()?;
                let host = target(self.fresh(), quality.0.clone());
                vec![rule(Agenda::Enchant(quality)), rule(Agenda::Resolve(program([host], [])))]
            }
            "encore" => vec![self.encore(arguments.cost()?)?],
            "equip" => {
                let quality = arguments.any_quality().unwrap_or_default();
                if quality.contains(&Trait::Type(CardType::Planeswalker)) {
                    return refuse("equip planeswalker");
                }
                vec![self.attach_to(narrowed(quality, [CREATURE, YOURS]), arguments.cost()?)]
            }
            "eternalize" => vec![mummify(arguments.cost()?, Color::Black, Some(set_size(4)))],
            "ninjutsu" => {
                let returned = self.fresh();
                let reveal = you(Verb::Reveal).what(Noun::This);
                let cost =
                    and_also(arguments.cost()?, [reveal, put(unblocked_attacker().binding(returned), Zone::Hand)]);
                let manners = [Manner::From(Zone::Hand), Manner::Tapped, Manner::AttackingAs(Noun::Var(returned))];
                vec![activated(cost, [], program([], [act(put(Noun::This, Zone::Battlefield).how_all(manners))]))]
            }
            "reconfigure" => {
                let cost = arguments.cost()?;
                let is_attached = this_is(Trait::AttachedTo(Noun::one([CREATURE])));
                let provisos = [Proviso::SorcerySpeed, Proviso::OnlyIf(is_attached.clone())];
                vec![
                    self.attach_to(vec![CREATURE, YOURS, other()], cost.clone()),
                    activated(cost, provisos, program([], [act(you(Verb::Unattach).what(Noun::This))])),
                    this_has([Change::RemoveTypes(types([CardType::Creature], &[]))]).when(is_attached),
                ]
            }
            "saddle" => {
                let saddle = act(you(Verb::Become(Designation::Saddled)).what(Noun::This));
                vec![activated(tap_total(Stat::PilotPower, arguments.amount()?), SORCERY, program([], [saddle]))]
            }
            "station" => {
                let tapped = self.fresh();
                let cost =
                    doing(you(Verb::Tap).what(Noun::one([CREATURE, YOURS, other(), untapped()]).binding(tapped)));
                let charge = put_counters("charge", Amount::Of(Stat::Power, Noun::Var(tapped)), Noun::This);
                vec![activated(cost, SORCERY, program([], [act(charge)]))]
            }
            "transfigure" => {
                let cost = and_also(arguments.cost()?, [sacrifice(Noun::This)]);
                vec![activated(cost, SORCERY, program([], self.search([CREATURE, same_value()], Zone::Battlefield)))]
            }
            "transmute" => {
                let ops = self.search([same_value()], Zone::Hand);
                vec![activated(discarding(arguments.cost()?), SORCERY, program([], ops))]
            }
            "typecycling" => {
                let ops = self.search(arguments.quality()?.0, Zone::Hand);
                vec![activated(discarding(arguments.cost()?), [], program([], ops))]
            }
            "unearth" => vec![self.unearth(arguments.cost()?)?],
            _ => return Ok(None),
        }))
    }

    fn attach_to(&mut self, host: Vec<Trait>, cost: Cost) -> Rule {
        let var = self.fresh();
        let attach = act(you(Verb::Attach).what(Noun::This).to(Noun::Var(var)));
        activated(cost, SORCERY, program([target(var, host)], [attach]))
    }

    /// A card that goes to a hand is revealed first.
    fn search(&mut self, quality: impl IntoIterator<Item = Trait>, to: Zone) -> Vec<Op> {
        let found = self.fresh();
        let search = you(Verb::Search).what(Noun::one(your_card(Zone::Library, quality)).binding(found));
        let reveal = (to == Zone::Hand).then(|| you(Verb::Reveal).what(Noun::Var(found)));
        let events = [Some(search), reveal, Some(put(Noun::Var(found), to)), Some(you(Verb::Shuffle))];
        events.into_iter().flatten().map(act).collect()
    }

    /// Rule 702.84a.
    fn unearth(&mut self, cost: Cost) -> Lowered<Rule> {
        let var = self.fresh();
        let it = || Noun::Var(var);
        let raise = put(Noun::This, Zone::Battlefield).how(Manner::From(Zone::Graveyard)).binding(var);
        let afterlife = [
            changed(it(), Duration::Forever, [self.gain_haste()?]),
            later(begins(Period::End), [act(put(it(), Zone::Exile).how(Manner::From(Zone::Battlefield)))]),
            install(Duration::Forever, [rewrite(leaves(it()), [amend(Manner::To(Zone::Exile))])]),
        ];
        Ok(activated(cost, SORCERY, program([], [act(raise), only_if(Condition::Did(var), afterlife)])))
    }

    /// Rule 702.141a.
    fn encore(&mut self, cost: Cost) -> Lowered<Rule> {
        let (opponent, tokens) = (self.fresh(), self.fresh());
        let for_one = vec![
            create(you(Verb::Create).binding(tokens), copy_of(Noun::This, [])),
            install(Duration::EndOfTurn, [require(attacks(Noun::Var(tokens)).to(Noun::Var(opponent)))]),
        ];
        let ops = [
            Op::ForEach { of: Noun::all([Trait::Opponent]).binding(opponent), ops: for_one },
            changed(Noun::Var(tokens), Duration::Forever, [self.gain_haste()?]),
            later(begins(Period::End), [act(sacrifice(Noun::Var(tokens)))]),
        ];
        Ok(activated(exiling_from_graveyard(cost), SORCERY, program([], ops)))
    }
}

pub fn unblocked_attacker() -> Noun {
    Noun::one([CREATURE, YOURS, Trait::State(State::Attacker), Trait::State(State::Unblocked)])
}

fn same_value() -> Trait {
    Trait::Has(Stat::ManaValue, Comparison::Equal(Amount::Of(Stat::ManaValue, Noun::This)))
}

fn discarding(cost: Cost) -> Cost {
    and_also(cost, [you(Verb::Discard).what(Noun::This)])
}

fn exiling_from_graveyard(cost: Cost) -> Cost {
    and_also(cost, [put(Noun::This, Zone::Exile).how(Manner::From(Zone::Graveyard))])
}

/// The cost of crewing and of saddling.
fn tap_total(stat: Stat, power: Amount) -> Cost {
    doing(Event::new(Verb::Tap).what(Noun::Select(Box::new(Selection {
        quantity: Quantity::AtLeast(Amount::ZERO),
        filter: Filter::new([CREATURE, YOURS, other(), untapped()]),
        together: vec![Together::Total(stat, Comparison::AtLeast(power))],
        var: None,
    }))))
}

/// Embalm and eternalize (702.128a, 702.129a).
fn mummify(cost: Cost, color: Color, size: Option<Change<Shared>>) -> Rule {
    let mut except = vec![Change::SetColors(vec![color]), Change::NoManaCost, Change::AddTypes(types([], &["Zombie"]))];
    except.extend(size);
    activated(
        exiling_from_graveyard(cost),
        SORCERY,
        program([], [create(you(Verb::Create), copy_of(Noun::This, except))]),
    )
}

/// Rule 702.167a. The keyword's number, if it has one, counts the materials.
fn craft(arguments: &mut Arguments, exiled: Var) -> Lowered<Rule> {
    let quantity = match arguments.any_amount() {
        None => Quantity::One,
        Some(Amount::Sum(ref terms)) if let [least, Amount::Any] = &terms[..] => Quantity::AtLeast(least.clone()),
        Some(count) => Quantity::Exactly(count),
    };
    let (kind, in_graveyard) = (arguments.quality()?, your_card(Zone::Graveyard, []));
    // Only a description without the word "card" reaches the battlefield too (702.167b).
    let places = if kind.contains(&Trait::Card) {
        in_graveyard
    } else {
        vec![Trait::Or(vec![Filter::new([Trait::Permanent, YOURS]), Filter::new(in_graveyard)]), other()]
    };
    let exile_materials = put(Noun::select(quantity, narrowed(kind, places)), Zone::Exile).binding(exiled);
    let cost = and_also(arguments.cost()?, [put(Noun::This, Zone::Exile), exile_materials]);
    let manners = [Manner::Transformed, Manner::CraftedFrom(Noun::Var(exiled))];
    Ok(activated(cost, SORCERY, program([], [act(enters(Noun::This).by(Noun::This.owner()).how_all(manners))])))
}

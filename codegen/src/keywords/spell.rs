//! Keywords that work on the stack: they copy a spell, or add to what it does.

use cardc_ir::Link;
use cardc_ir::{
    AbilityKind, Amount, Aspect, Blueprint, CardType, Change, Color, Comparison, Condition, ConditionalCount, Cost,
    CostPart, Designation, Duration, Event, Form, History, Keyword, Manner, ModeCount, Name, Noun, Period, Position,
    Quantity, Selection, Stat, Target, Trait, Var, Verb, Window, Zone,
    rules::{Agenda, Op, Payments, Program, Rule},
};

use super::{
    Found,
    casting::{additional, alternative, power_at_least},
    exile::resolves_into_graveyard,
    untapped,
};
use crate::{
    Lowered,
    ability::{Holder, Lowering},
    build::{is, *},
    capture::install,
    holes::Arguments,
    refuse,
};

/// The opponent who is promised a gift.
const PROMISED: Var = Var::Linked(Link::Player);

impl Lowering<'_> {
    pub(super) fn spell_keyword(&mut self, arguments: &mut Arguments) -> Found {
        let name = arguments.name.as_str();
        let is_printed_on_spell = self.holder == Holder::InstantOrSorcery;
        Ok(Some(match name {
            // The rest of what these mean is in `add_spell_keywords`.
            "ascend" | "cipher" | "epic" | "paradigm" if is_printed_on_spell => Vec::new(),
            "awaken" if is_printed_on_spell => {
                arguments.amount()?;
                vec![alternative(name, arguments.cost()?)]
            }
            "entwine" if is_printed_on_spell => vec![additional(name, arguments.cost()?, Payments::Optional)],
            "overload" if is_printed_on_spell => vec![alternative(name, arguments.cost()?)],
            _ if name.starts_with("gift ") && !self.holder.is_granted() => {
                let promise = doing(Event::new(Verb::Action(Name::new("promise"))).to(an_opponent().binding(PROMISED)));
                let mut rules = vec![additional("gift", promise, Payments::Optional)];
                if !is_printed_on_spell {
                    rules.push(whenever_if(enters(Noun::This), cast_with("gift"), self.gift(name)?));
                }
                rules
            }

            "buyback" => {
                let back = rewrite(resolves_into_graveyard(), [amend(Manner::To(Zone::Hand))]).when(cast_with(name));
                vec![additional(name, arguments.cost()?, Payments::Optional), back]
            }
            "cascade" => vec![whenever(this_is_cast(), self.cascade())],
            "casualty" => {
                let victim = Noun::one([CREATURE, YOURS, power_at_least(arguments.amount()?)]);
                self.copied_when_paid(name, doing(sacrifice(victim)), Payments::Optional)
            }
            "conspire" => {
                let traits = [CREATURE, YOURS, untapped(), Trait::Shares(Aspect::Color, Noun::This)];
                let tap_two = you(Verb::Tap).what(Noun::select(Quantity::Exactly(2.into()), traits));
                self.copied_when_paid(name, doing(tap_two), Payments::Optional)
            }
            "demonstrate" => {
                let opponent = self.fresh();
                let mut ops = self.copy_this(Noun::You, Amount::ONE);
                ops.push(choose(opponent, an_opponent()));
                ops.extend(self.copy_this(Noun::Var(opponent), Amount::ONE));
                vec![whenever(this_is_cast(), [you_may(ops)])]
            }
            "escalate" => {
                let further_modes = Amount::Of(Stat::Modes, Noun::This).plus(Amount::Number(-1));
                let cost = Cost::of(CostPart::Times(further_modes, arguments.cost()?));
                vec![rule(Agenda::AdditionalCost { cost, payments: Payments::Required, way: None })]
            }
            "gravestorm" => vec![self.copied_for_each(dies(Noun::one([Trait::Permanent])))],
            "replicate" => self.copied_when_paid(name, arguments.cost()?, Payments::AnyNumber),
            "ripple" => vec![whenever(this_is_cast(), [you_may(self.ripple(arguments.amount()?))])],
            "splice" => {
                vec![rule(Agenda::Splice { onto: arguments.quality()?, cost: arguments.cost()? })]
            }
            "split second" => {
                let not_mana = Trait::Ability(AbilityKind::Mana).negated();
                let activation =
                    Event::new(Verb::Activate).what(Noun::one([Trait::Ability(AbilityKind::Activated), not_mana]));
                let other_spell = Event::new(Verb::Cast).what(Noun::one([Trait::Spell, other()]));
                [other_spell, activation].map(|event| forbid(event).within(&[Zone::Stack])).into()
            }
            "storm" => {
                let earlier = Event::new(Verb::Cast).what(Noun::one([Trait::Spell])).how(Manner::Earlier);
                vec![self.copied_for_each(earlier)]
            }
            _ => return Ok(None),
        }))
    }

    /// Adds to a spell's own program what the keywords on its face say.
    pub fn add_spell_keywords(&mut self, program: &mut Program) -> Lowered<()> {
        for ability in &self.face.abilities {
            let Form::Keyword(keyword) = &ability.form else { continue };
            match keyword.name.as_str() {
                "ascend" => program.ops.insert(0, ascend()),
                "awaken" => self.awaken(keyword, program)?,
                "cipher" if program.modes.is_none() => program.ops.push(self.cipher()),
                "cipher" => return refuse("cipher on a modal spell"),
                "entwine" => entwine(program)?,
                "epic" if program.modes.is_none() => program.ops.push(self.epic()),
                "epic" => return refuse("epic on a modal spell"),
                "overload" => overload(program)?,
                "paradigm" if program.modes.is_none() => program.ops.extend(self.paradigm()),
                "paradigm" => return refuse("paradigm on a modal spell"),
                name if name.starts_with("gift ") => {
                    program.ops.insert(0, only_if(cast_with("gift"), self.gift(name)?))
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn copy_this(&mut self, by: Noun, times: Amount) -> Vec<Op> {
        let copies = self.fresh();
        let copy = Event::new(Verb::Copy).by(by.clone()).what(Noun::This).amount(times).binding(copies);
        vec![act(copy), act(Event::new(Verb::Retarget).by(by).what(Noun::Var(copies)))]
    }

    fn copied_when_paid(&mut self, keyword: &str, cost: Cost, payments: Payments) -> Vec<Rule> {
        let way = &self.instance(keyword);
        let times = if payments == Payments::AnyNumber { Amount::TimesPaid(Name::new(way)) } else { Amount::ONE };
        vec![
            additional(way, cost, payments),
            whenever_if(this_is_cast(), cast_with(way), self.copy_this(Noun::You, times)),
        ]
    }

    fn copied_for_each(&mut self, event: Event) -> Rule {
        let times = Amount::Times(Box::new(History { event, within: Window::ThisTurn }));
        whenever(this_is_cast(), self.copy_this(Noun::You, times))
    }

    fn cascade(&mut self) -> Vec<Op> {
        let cheaper = Comparison::Below(Amount::Of(Stat::ManaValue, Noun::This));
        vec![Op::Perform { event: Box::new(using("cascade")), ops: self.exile_until_castable(cheaper, None) }]
    }

    /// Cascade and discover: exile cards until one has such a mana value, and cast it for free or put it in this zone.
    pub fn exile_until_castable(&mut self, value: Comparison, declined: Option<Zone>) -> Vec<Op> {
        let (hit, exiled) = (self.fresh(), self.fresh());
        let value = Trait::Has(Stat::ManaValue, value);
        let wanted = Noun::one([Trait::Card, LAND.negated(), value.clone()]).binding(hit);
        let still_exiled = |var: Var| Noun::all([among(var), Trait::In(Zone::Exile)]);
        let cast = cast_for_free(Noun::one([among(hit), value]));
        let mut ops = vec![act(you(Verb::ExileUntil).what(wanted).binding(exiled)), you_may([act(cast)])];
        ops.extend(declined.map(|zone| act(put(still_exiled(hit), zone))));
        ops.push(act(
            put(still_exiled(exiled), Zone::Library).how_all([Manner::At(Position::Bottom), Manner::RandomOrder])
        ));
        ops
    }

    /// Rule 702.60a.
    fn ripple(&mut self, depth: Amount) -> [Op; 4] {
        let (revealed, twin) = (self.fresh(), self.fresh());
        let twins = Noun::all([among(revealed), Trait::Shares(Aspect::Name, Noun::This)]).binding(twin);
        let rest = Noun::all([among(revealed), Trait::In(Zone::Library)]);
        [
            Op::Capture(revealed, top_cards(Noun::You, depth)),
            act(you(Verb::Reveal).what(Noun::Var(revealed))),
            Op::ForEach { of: twins, ops: vec![you_may([act(cast_for_free(Noun::Var(twin)))])] },
            act(put(rest, Zone::Library).how(Manner::At(Position::Bottom))),
        ]
    }

    /// Rule 702.99a.
    fn cipher(&mut self) -> Op {
        let copy = Var::Local(1);
        let replay =
            [act(you(Verb::Copy).what(Noun::Granter).binding(copy)), you_may([act(cast_for_free(Noun::Var(copy)))])];
        let trigger = whenever(
            hits_a_player(Noun::This),
            [only_if(is(Noun::Granter, [Trait::In(Zone::Exile)]), [you_may(replay)])],
        )
        .within(&[Zone::Battlefield]);
        let gain = Change::Gain(ability_of(self.face.frame.name.as_str(), "Cipher", None, vec![trigger]));
        let bearer = self.fresh();
        let encode = [
            act(put(Noun::This, Zone::Exile)),
            choose(bearer, Noun::one([CREATURE, YOURS])),
            changed(Noun::Var(bearer), Duration::While(this_is(Trait::In(Zone::Exile))), [gain]),
        ];
        only_if(this_is(Trait::Card).and(Condition::Exists(Noun::one([CREATURE, YOURS]))), [you_may(encode)])
    }

    /// Rule 702.50a. The copies are known by the keyword, and do none of this.
    fn epic(&mut self) -> Op {
        let copy = self.fresh();
        let replay = [
            act(you(Verb::Copy).what(Noun::This).how(super::way("epic")).binding(copy)),
            act(you(Verb::Retarget).what(Noun::Var(copy))),
        ];
        let for_good = install(Duration::Forever, [forbid(you(Verb::Cast)), whenever(your_upkeep(), replay)]);
        only_if(cast_with("epic").negated(), [for_good])
    }

    /// Rule 702.192a.
    fn paradigm(&mut self) -> [Op; 3] {
        let copy = self.fresh();
        let replay = [
            act(you(Verb::Copy).what(Noun::This).how(Manner::To(Zone::Exile)).binding(copy)),
            you_may([act(cast_for_free(Noun::Var(copy)))]),
        ];
        let namesake = Noun::one([Trait::Source, Trait::Shares(Aspect::Name, Noun::This)]);
        let earlier = History { event: using("paradigm").what(namesake), within: Window::ThisGame };
        let each_turn = install(Duration::Forever, [whenever(you(Verb::Begin(Period::FirstMain)), replay)]);
        [
            only_if(Condition::Happened(Box::new(earlier)).negated(), [each_turn]),
            act(using("paradigm")),
            act(put(Noun::This, Zone::Exile).how(Manner::From(Zone::Stack))),
        ]
    }

    /// Rules 702.174d to 702.174i.
    fn gift(&self, keyword: &str) -> Lowered<Vec<Op>> {
        let they = |verb| Event::new(verb).by(Noun::Var(PROMISED));
        let sea_creature = |size: i32, kind| {
            Blueprint::Token(creature_token(size.into(), [Color::Blue], types([CardType::Creature], &[kind])))
        };
        let predefined = |name| self.predefined(Name::new(name)).map(Blueprint::Token);
        let gift = match keyword {
            "gift a card" => act(they(Verb::Draw)),
            "gift a food" => create(they(Verb::Create), predefined("Food")?),
            "gift a treasure" => create(they(Verb::Create), predefined("Treasure")?),
            "gift a tapped fish" => create(they(Verb::Create).how(Manner::Tapped), sea_creature(1, "Fish")),
            "gift an octopus" => create(they(Verb::Create), sea_creature(8, "Octopus")),
            "gift an extra turn" => act(they(Verb::ExtraTurn)),
            _ => return refuse(format!("the keyword {keyword}")),
        };
        Ok(vec![gift, act(using("gift"))])
    }

    /// Rule 702.113a.
    fn awaken(&mut self, keyword: &Keyword, program: &mut Program) -> Lowered<()> {
        let (Some(amount), None) = (&keyword.amount, &program.modes) else { return refuse("awaken on a modal spell") };
        let land = self.fresh();
        let changes = [Change::AddTypes(types([CardType::Creature], &["Elemental"])), set_size(0), self.gain_haste()?];
        let counters = act(put_counters(PLUS_ONE, amount.clone(), Noun::Var(land)));
        program.targets.push(Target { only_if: Some(cast_with("awaken")), ..target(land, [LAND, YOURS]) });
        program.ops.push(only_if(
            cast_with("awaken").and(is(Noun::Var(land), [Trait::Permanent])),
            [counters, changed(Noun::Var(land), Duration::Forever, changes)],
        ));
        Ok(())
    }
}

fn cast_for_free(card: Noun) -> Event {
    you(Verb::Cast).what(card).how(Manner::Paying(Cost::default()))
}

/// Rule 702.131a.
fn ascend() -> Op {
    let has_ten = Condition::Exists(Noun::select(Quantity::AtLeast(10.into()), [Trait::Permanent, YOURS]));
    only_if(has_ten, [act(you(Verb::Become(Designation::CitysBlessing)).what(Noun::You))])
}

fn entwine(program: &mut Program) -> Lowered<()> {
    let Some(modes) = program.modes.as_mut().filter(|modes| modes.instead.is_none()) else {
        return refuse("entwine without a plain choice of modes");
    };
    let all = u8::try_from(modes.modes.len()).unwrap_or(u8::MAX);
    modes.instead =
        Some(ConditionalCount { condition: cast_with("entwine"), choose: ModeCount { min: all, max: all } });
    Ok(())
}

/// Overloaded, the spell has no target, and the target's variable holds each object that fits (702.96a).
fn overload(program: &mut Program) -> Lowered<()> {
    let [
        Target { selection: Selection { quantity: Quantity::One, filter, var: Some(var), .. }, only_if: needed @ None },
    ] = program.targets.as_mut_slice()
    else {
        return refuse("overload without exactly one target");
    };
    *needed = Some(cast_with("overload").negated());
    // Such a rule would have to take in the creatures that come later (611.2c).
    if program.ops.iter().any(|op| matches!(op, Op::Install { rules, .. } if rules.iter().any(|rule| matches!(rule.agenda, Agenda::Forbid(_))))) { return refuse("overload with a prohibition"); }
    let each = Op::Capture(*var, Noun::all(filter.0.clone()));
    program.ops.insert(0, only_if(cast_with("overload"), [each]));
    Ok(())
}

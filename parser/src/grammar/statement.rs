//! Statements that stay true for a while. A static ability and an effect with a duration read the same ones.

use super::{
    ability::granted_abilities,
    amount::{amount, integer, number, ordinal, where_x},
    change::{changes, size_definition, your_choice},
    clause::joint,
    condition::condition,
    cost::{adjustment, mana_cost, payment},
    counter::counter_kind,
    description::{color, described},
    noun::{object, possessive, simple_noun, subject, this, whose},
    pattern::{damage_kind, damage_roles, infinitive},
    permission::{casting_rule, permission},
    prelude::*,
    replacement::{entering, prevention, replacement},
    time::{during, period},
};
use crate::substitute::{as_x, substitute_x};

/// One sentence of a static ability, without its full stop.
pub fn static_sentence(i: Input) -> Parsed<Vec<Static>> {
    fn leading(i: Input) -> Parsed<Condition> {
        first_of! { i;
            ["as long as" condition:condition ","] => condition,
            [first:during ", as long as" second:condition ","] => first.and(second),
        [condition:during ","] => condition,
        }
    }
    i.within("static", |i| {
        let (i, (condition, mut statements, x)) = first_of! { i;
            [statements:replacement] => (None, statements, None),
            ["if" condition:condition "," statements:qualified x:where_x?] => (Some(condition), statements, x),
            [condition:leading? statements:qualified x:where_x?] => (condition, statements, x),
        }?;
        if x.is_some_and(|x| {
            let x = as_x(x, &mut statements);
            substitute_x(&mut statements, &x) == 0
        }) {
            return no_match();
        }
        Ok((i, under(condition, statements)))
    })
}

/// Statements that hold while a condition does.
pub fn under(condition: Option<Condition>, effects: Vec<Static>) -> Vec<Static> {
    match condition {
        Some(condition) => vec![Static::While { condition, effects }],
        None => effects,
    }
}

/// Clauses joined by "and", each with a condition of its own or none.
fn qualified(i: Input) -> Parsed<Vec<Static>> {
    fn clause<'a>(i: Input<'a>, carried: &mut Option<Noun>) -> Parsed<'a, Vec<Static>> {
        let (i, statements) = first_of! { i;
            [{let Some(subject) = &*carried} statements:predicates(subject)] => statements,
            [{let Some(subject) = &*carried} abilities:granted_abilities &"as long as"] => {
                vec![Static::Change { what: subject.clone(), changes: abilities.into_iter().map(Change::Gain).collect() }]
            },
            [statements:impersonal] => statements,
            [subject:subject statements:predicates(&subject)] => {
                *carried = Some(subject);
                statements
            },
        }?;
        first_of! { i; [condition:trailing_condition?] => under(condition, statements) }
    }
    let mut carried = None;
    let (mut i, mut statements) = clause(i, &mut carried)?;
    while let Ok((rest, more)) = first_of! { i; [_:joint more:clause(&mut carried)] => more } {
        statements.extend(more);
        i = rest;
    }
    Ok((i, statements))
}

/// "as long as you control a Forest", "unless it's tapped", "during your turn"
fn trailing_condition(i: Input) -> Parsed<Condition> {
    let start = i;
    let (i, condition) = first_of! { i;
        ["as long as" condition:condition] => condition,
        ["if" condition:condition] => condition,
        ["unless" condition:condition] => condition.negated(),
        [condition:during] => condition,
    }?;
    Ok((i, start.condition(i, Deferred::Trailing(condition))))
}

/// "gets +1/+1, has flying, and can't block"
fn predicates<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Static>> {
    let one = |i: Input<'a>| {
        first_of! { i;
            [statements:entering(subject)] => statements,
            [statements:predicate(subject)] => statements,
            ["can" &"spend" statements:permission(subject)] => statements,
        ["may" statements:permission(subject)] => statements,
        }
    };
    first_of! { i; [statements:(nom::multi::separated_list1(joint, one))] => merged(statements.joined()) }
}

/// Changes to one subject are one effect (613.6).
pub fn merged(statements: Vec<Static>) -> Vec<Static> {
    let mut merged: Vec<Static> = Vec::new();
    for statement in statements {
        match (merged.last_mut(), statement) {
            (Some(Static::Change { what, changes }), Static::Change { what: same, changes: more }) if *what == same => {
                changes.extend(more)
            }
            (_, statement) => merged.push(statement),
        }
    }
    merged
}

fn cant(event: Event) -> Static {
    Static::Cant(Box::new(event))
}

/// Statements with no subject of the usual kind: "damage can't be prevented", "its activated abilities can't be activated".
pub fn impersonal(i: Input) -> Parsed<Vec<Static>> {
    let start = i;
    let abilities_of = |source| Noun::all([Trait::Ability(AbilityKind::Activated), Trait::Of(source)]);
    let set = |of, parameter| vec![Static::Set { of, parameter }];
    let limit = |verb, most| vec![Static::Limit { event: Box::new(Event::new(verb)), count: Comparison::AtMost(most) }];
    first_of! { i;
        [statements:prevention] => statements,
        [statements:casting_rule] => statements,
        [kind:damage_kind "can't be prevented"] => vec![unpreventable(kind)],
        ["all" blockers:described "able to block" attacker:simple_noun "do so"] => {
            vec![Static::Must(Box::new(Event::new(Verb::Block).by(Noun::all(blockers.filter.0)).what(attacker)))]
        },
        ["no more than" most:number "creature(s) can attack each combat"] => limit(Verb::Attack, most),
        ["no more than" most:number "creature(s) can block each combat"] => limit(Verb::Block, most),
        ["the \" legend rule \" doesn't apply to" permanents:object] => set(permanents, Parameter::NoLegendRule),
        ["the \" legend rule \" doesn't apply"] => set(Noun::all([Trait::Permanent]), Parameter::NoLegendRule),
        ["equip costs you pay cost" mana:mana_cost "less"] => {
            let abilities = Noun::all([Trait::Ability(AbilityKind::Any), Trait::Keyword("equip".into())]);
            vec![Static::AdjustCost { event: Box::new(Event::new(Verb::Activate).by(Noun::You).what(abilities)), by: Adjustment::Less(mana) }]
        },
        ["a deck can have any number of cards named" _:this] => set(Noun::This, Parameter::AnyNumberInDeck),
        ["the" place:ordinal spells:described "you cast" when:each_turn "costs" by:adjustment {spells.filter.contains(&Trait::Spell)}] => {
            let cast = Event::new(Verb::Cast).by(Noun::You).what(Noun::all(spells.filter.0)).how(Manner::Nth(place)).how_all(when);
            vec![Static::AdjustCost { event: Box::new(cast), by }]
        },
        [kind:damage_kind "that would be dealt" event:damage_roles(kind) "can't be prevented"] => vec![unpreventable(event)],
        [who:whose "maximum hand size is" parameter:hand_size] => set(who, parameter),
        [who:whose "life total can't change"] => [Verb::GainLife, Verb::LoseLife, Verb::PayLife].map(|verb| cant(Event::new(verb).by(who.clone()))).into(),
        ["play with" parameter:revealed] => set(Noun::You, parameter),
        ["while voting , you get a additional vote"] => set(Noun::You, Parameter::ExtraVote),
        ["while voting , you may vote a additional time"] => set(Noun::You, Parameter::OptionalVote),
        ["skip your" period:period] => vec![skipping(Noun::You, period)],
        ["untap" what:object "during each other player 's untap step"] => set(what, Parameter::UntapsEveryTurn),
        [{i.foresees(phrase!("activated"))} owner:possessive(Possession::Other) "activated abilities can't" events:infinitive(&abilities_of(owner))] => events.into_iter().map(cant).collect(),
        [owner:possessive(Possession::Size) change:size_definition] => vec![Static::Change { what: start.noun(i, Deferred::Subject(owner)), changes: vec![change] }],
    }
}

fn unpreventable(damage: Event) -> Static {
    Static::Replace { event: Box::new(damage), effects: vec![Effect::Amend(Amendment::How(Manner::Unpreventable))] }
}

/// "each turn", "during each of your turns"
fn each_turn(i: Input) -> Parsed<Option<Manner>> {
    first_of! { i; ["each turn"] => None, [period:during] => Some(Manner::While(period)) }
}

pub fn skipping(who: Noun, period: Period) -> Static {
    Static::Replace {
        event: Box::new(Event::new(Verb::Begin(period)).by(who)),
        effects: vec![Effect::Amend(Amendment::Cancel)],
    }
}

/// "five", "reduced by two"
fn hand_size(i: Input) -> Parsed<Parameter> {
    first_of! { i;
        ["reduced by" cards:number] => Parameter::ExtraHandSize(cards.negated()),
        ["increased by" cards:number] => Parameter::ExtraHandSize(cards),
        [cards:number] => Parameter::HandSize(cards),
        ["equal to" cards:amount] => Parameter::HandSize(cards),
    }
}

/// "the top card of your library revealed"
fn revealed(i: Input) -> Parsed<Parameter> {
    first_of! { i;
        ["the top card of your|their library|libraries revealed"] => Parameter::RevealsTopCard,
        ["your|their hand(s) revealed"] => Parameter::RevealsHand,
    }
}

/// One thing that is said to last of a subject.
pub fn predicate<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Static>> {
    let start = i;
    let is_object = i.sort(subject).object;
    let change = |what, changes| vec![Static::Change { what, changes }];
    let only_keywords = |changes: &[Change<Ability>]| {
        changes.iter().all(|change| matches!(change, Change::Gain(Ability { form: Form::Keyword(_), .. })))
    };
    first_of! { i;
        [{let Ok((_, options)) = first_of! { i; ["@become" (_, options):your_choice] => options }} changes:changes] => {
            change(start.noun(i, Deferred::AfterChoosing(options, subject.clone())), changes)
        },
        [!"is|are goaded" changes:changes {is_object || only_keywords(&changes)}] => change(subject.clone(), changes),
        ["can't" statements:prohibition(subject)] => statements,
        [{is_object} statements:of_object(subject)] => statements,
        [{let Some(who) = i.as_player(subject)} statements:of_player(&who)] => statements,
    }
}

/// What follows "can't".
fn prohibition<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Static>> {
    let limit = |event, count| vec![Static::Limit { event: Box::new(event), count }];
    let blocked = || Event::new(Verb::Block).what(subject.clone());
    let does = |verb| Event::new(verb).by(subject.clone());
    first_of! { i;
        ["be blocked by more than" most:number "creature(s)"] => limit(blocked(), Comparison::AtMost(most)),
        ["be blocked except by" least:number "or more creatures"] => limit(blocked(), Comparison::AtLeast(least)),
        ["cast more than" most:number spells:described "each turn"] => limit(does(Verb::Cast).what(Noun::all(spells.filter.0)), Comparison::AtMost(most)),
        ["draw more than" most:number "card(s) each turn"] => limit(does(Verb::Draw), Comparison::AtMost(most)),
        ["untap more than" most:number things:described "during your|their untap step(s)"] => {
            limit(does(Verb::Untap).what(Noun::all(things.filter.0)).how(Manner::TurnBased), Comparison::AtMost(most))
        },
        ["have" kind:counter_kind? "counters put on it|them"] => vec![cant(Event::new(Verb::PutCounters(kind)).what(subject.clone()))],
        [events:infinitive(subject) cost:toll {events.iter().all(|event| matches!(event.verb, Verb::Attack | Verb::Block))}] => {
            events.into_iter().map(|event| Static::Toll { event: Box::new(event), cost: cost.clone() }).collect()
        },
        [events:infinitive(subject)] => events.into_iter().map(cant).collect(),
    }
}

/// "unless their controller pays {2} for each creature they control that's attacking you"
fn toll(i: Input) -> Parsed<Cost> {
    first_of! { i;
        ["unless their controller pays" cost:mana_cost "for each creature they control that 's attacking you"] => cost,
        ["unless their controller pays" cost:mana_cost "for each of those creatures"] => cost,
        ["unless their controller pays" life:number "life for each of those creatures"] => Event::new(Verb::PayLife).amount(life).into(),
        ["unless its controller pays" cost:payment] => cost,
        ["unless you pay" cost:payment] => cost,
    }
}

fn of_object<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Static>> {
    let by = |verb| Event::new(verb).by(subject.clone());
    let must = |event| Static::Must(Box::new(event));
    let set = |parameter| vec![Static::Set { of: subject.clone(), parameter }];
    let as_though = |event, waiver| vec![Static::AsThough { event: Box::new(event), waiver }];
    first_of! { i;
        ["@attack or @block each combat if able"] => vec![must(by(Verb::Attack)), must(by(Verb::Block))],
        ["@attack each combat if able"] => vec![must(by(Verb::Attack))],
        ["@block each combat if able"] => vec![must(by(Verb::Block))],
        ["must be blocked" "each combat"? "if able"] => vec![must(Event::new(Verb::Block).what(subject.clone()))],
        ["can block only" allowed:described] => {
            let others = allowed.filter.0.into_iter().filter(|quality| *quality != Trait::Type(CardType::Creature));
            vec![cant(by(Verb::Block).what(Noun::all([Trait::Type(CardType::Creature), Trait::Not(Filter(others.collect()))])))]
        },
        ["can block" extra:extra_blocks "each combat"?] => set(Parameter::ExtraBlocks(extra)),
        ["can attack as though it|they didn't have defender"] => as_though(by(Verb::Attack), Waiver::NoDefender),
        ["can attack as though it|they had haste"] => as_though(by(Verb::Attack), Waiver::Haste),
        ["can block as though it|they had reach"] => as_though(by(Verb::Block), Waiver::Reach),
        ["@assign no combat damage"] => set(Parameter::AssignsNoDamage),
        ["is|are goaded"] => set(Parameter::Goaded),
        ["saddles mounts and crews vehicles as though its power were" more:number "greater"] => set(Parameter::ExtraPilotPower(more)),
        ["crews vehicles as though its power were" more:number "greater"] => set(Parameter::ExtraCrewPower(more)),
        ["can be your commander"] => set(Parameter::CanBeCommander),
        ["doesn't|don't untap during" owner:whose "untap step(s)"] => vec![stays_tapped(i, subject, &owner)],
        ["@assign combat damage equal to its|their toughness rather than its|their power"] => set(Parameter::AssignsByToughness),
        ["@cost" by:adjustment {let Some(event) = paid_for(i, subject)}] => vec![Static::AdjustCost { event: Box::new(event), by }],
    }
}

/// "an additional creature", "any number of creatures"
pub fn extra_blocks(i: Input) -> Parsed<Amount> {
    first_of! { i;
        ["any number of creatures"] => Amount::Any,
        ["a additional" extra:integer? "creature(s)"] => extra.unwrap_or(1).into(),
    }
}

/// In the untap step of a player who is named, nothing untaps it, whoever controls it by then.
pub fn stays_tapped(i: Input, subject: &Noun, during: &Noun) -> Static {
    let untap = Event::new(Verb::Untap).what(subject.clone());
    let is_own = matches!(during, Noun::Controller(of) if i.is_deferred(of, |phrase| matches!(phrase, Deferred::Its(_) | Deferred::They)));
    cant(if is_own {
        untap.how(Manner::TurnBased)
    } else {
        untap.how(Manner::While(Condition::During { period: Period::Untap, of: Some(during.clone()) }))
    })
}

/// The cast or activation that "spells you cast" or "abilities you activate" are paid for in.
fn paid_for(i: Input, subject: &Noun) -> Option<Event> {
    let mut things = match i.plain(subject) {
        Noun::This => return Some(Event::new(Verb::Cast).what(subject.clone())),
        Noun::Select(things) => things,
        _ => return None,
    };
    let is_ability = things.filter.0.iter().any(|quality| matches!(quality, Trait::Ability(_)));
    let caster = things.filter.0.extract_if(.., |quality| matches!(quality, Trait::CastBy(_)));
    let by = caster.filter_map(|quality| if let Trait::CastBy(who) = quality { Some(who) } else { None }).last();
    let origin: Vec<_> = things.filter.0.extract_if(.., |quality| matches!(quality, Trait::CastFrom(_))).collect();
    let origin = origin
        .into_iter()
        .filter_map(|quality| if let Trait::CastFrom(zone) = quality { Some(Manner::From(zone)) } else { None });
    let verb = if is_ability { Verb::Activate } else { things.filter.contains(&Trait::Spell).then_some(Verb::Cast)? };
    Some(Event { by, ..Event::new(verb).what(Noun::Select(things)).how_all(origin) })
}

fn of_player<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Vec<Static>> {
    let set = |parameter| vec![Static::Set { of: who.clone(), parameter }];
    first_of! { i;
        ["don't lose unspent" color:color? "mana as steps and phases end"] => {
            let all = || Color::ALL.map(ManaType::from).into_iter().chain([ManaType::Colorless]).collect();
            set(Parameter::KeepsMana(color.map_or_else(all, |color| vec![color.into()])))
        },
        ["@have no maximum hand size"] => set(Parameter::NoHandSize),
        ["@play with" parameter:revealed] => set(parameter),
        ["@skip your|their" period:period] => vec![skipping(who.clone(), period)],
        ["control(s)" what:simple_noun {what == Noun::Host}] => vec![Static::Change { what, changes: vec![Change::Control(who.clone())] }],
        ["don't lose the game for having 0 or less life"] => set(Parameter::SurvivesAtZeroLife),
        ["can cast spells only during their own turns"] => {
            let off_turn = Noun::all([Trait::Player, Trait::Is(who.clone()), Trait::Is(Noun::ActivePlayer).negated()]);
            vec![cant(Event::new(Verb::Cast).by(off_turn))]
        },
    }
}

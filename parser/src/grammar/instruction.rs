//! One thing that a spell or an ability tells a player to do, or says of an object.

use super::{
    ability::placed,
    amount::{amount, comparison, count, counters, for_each, stat},
    change::{boost, exceptions, scaled, size_instruction},
    cost::{adjustment, payment},
    counter::counter_kind,
    deed::{deeds, permanent_deeds, receipt, times},
    description::{card_type, color, described, description, subtype},
    keyword::{from_quality, keyword, keyword_name, permanent_action},
    name::capitalised,
    noun::{noun, object, player, simple_noun, whose},
    pattern::all_but,
    permission::{permission, play, term},
    prelude::*,
    replacement::entering,
    replacement::{entry, shield},
    sentence::sentence,
    statement::{impersonal, predicate, skipping, stays_tapped},
    time::{duration, period},
    token::{emblem, put_tokens, tokens},
};

pub fn apply(until: Duration, effects: Vec<Static>) -> Vec<Effect> {
    vec![Effect::Apply { until, effects }]
}

/// What follows a subject: "draws a card", "gets +1/+1 until end of turn", "deals 2 damage to any target".
pub fn verb_phrase<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Effect>> {
    let is_object = i.sort(subject).object;
    first_of! { i;
        [{!matches!(i.tense(), Tense::Past | Tense::Gerund)} {is_object} effects:of_object(subject)] => effects,
        [{!matches!(i.tense(), Tense::Past | Tense::Gerund)} {let Some(who) = i.as_player(subject)} effects:of_player(&who)] => effects,
        [{is_object} "@gain your choice of" choices:or_series(keyword) until:duration?] => one_of(subject, choices.joined(), &until.unwrap_or(Duration::Forever), i),
        [effects:lasting(subject)] => effects,
    }
}

/// "gains your choice of flying or haste"
fn one_of(subject: &Noun, keywords: Vec<Keyword>, until: &Duration, i: Input) -> Vec<Effect> {
    let words = Options::Word(keywords.iter().map(|keyword| keyword.name).collect());
    let branches = keywords.into_iter().map(|keyword| {
        let condition = Condition::Chose(Var::Linked(Link::Word), keyword.name);
        let changes = vec![Change::Gain(placed(i, 0..0, Form::Keyword(Box::new(keyword))))];
        Effect::If {
            condition,
            then: apply(until.clone(), vec![Static::Change { what: subject.clone(), changes }]),
            otherwise: Vec::new(),
        }
    });
    std::iter::once(Effect::Choose(Box::new(Choice { who: Noun::You, what: words, at_random: false, var: None })))
        .chain(branches)
        .collect()
}

/// A statement, and its duration if one follows: "gets +1/+1 until end of turn for each Elf you control".
fn lasting<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Effect>> {
    let (i, (mut statements, until)) =
        first_of! { i; [statements:predicate(subject) until:duration?] => (statements, until) }?;
    let i = match (statements.as_mut_slice(), &until) {
        ([Static::Change { changes, .. }], Some(_)) => match changes.as_mut_slice() {
            [boost @ Change::Boost(..)] => {
                first_of! { i; [times:for_each?] => *boost = scaled(boost.clone(), times) }?.0
            }
            [Change::Copy { except, .. }] => {
                first_of! { i; [more:exceptions?] => except.extend(more.into_iter().flatten()) }?.0
            }
            _ => i,
        },
        _ => i,
    };
    // "can't be blocked this turn except by creatures with haste"
    first_of! { i;
        [{until.is_some()} {let [Static::Cant(block)] = &statements[..]} {block.verb == Verb::Block && block.by.is_none()}
            "except by" allowed:object {let Some(others) = all_but(&allowed)}] => {
            apply(until.unwrap_or(Duration::Forever), vec![Static::Cant(Box::new(block.clone().by(others)))])
        },
        [] => apply(until.unwrap_or(Duration::Forever), statements),
    }
}

fn of_object<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Effect>> {
    let by = |verb| Event::new(verb).by(subject.clone());
    let must = |until, event| apply(until, vec![Static::Must(Box::new(event))]);
    first_of! { i;
        ["@get" first:boost "or" second:boost until:duration] => {
            let branch = |boost| apply(until.clone(), vec![Static::Change { what: subject.clone(), changes: vec![boost] }]);
            vec![Effect::Either { who: Noun::You, is_villainous: false, branches: vec![branch(first), branch(second)] }]
        },
        ["@gain protection" first:from_quality "or" second:from_quality until:duration] => {
            let branch = |qualities: Vec<Filter>| {
                let protection = |quality| Form::Keyword(Box::new(Keyword { quality: Some(quality), ..Keyword::new("protection") }));
                let changes = qualities.into_iter().map(|quality| Change::Gain(placed(i, 0..0, protection(quality)))).collect();
                apply(until.clone(), vec![Static::Change { what: subject.clone(), changes }])
            };
            vec![Effect::Either { who: Noun::You, is_villainous: false, branches: vec![branch(first), branch(second)] }]
        },
        [event:permanent_action times:times] => vec![Effect::Repeat { times, effects: vec![event.what(subject.clone()).into()] }],
        ["@attack or @block" until:duration "if able"] => apply(until, [Verb::Attack, Verb::Block].map(|verb| Static::Must(Box::new(by(verb)))).into()),
        [events:permanent_deeds(subject)] => events.into_iter().map(Effect::from).collect(),
        ["@attack" !"each" defender:player? until:duration "if able"] => must(until, Event { to: defender, ..by(Verb::Attack) }),
        ["@block" !"each" attacker:simple_noun? until:duration "if able"] => must(until, Event { what: attacker, ..by(Verb::Block) }),
        ["must be blocked" "each combat"? until:duration "if able"] => must(until, Event::new(Verb::Block).what(subject.clone())),
        ["can attack" until:duration "as though it|they didn't have defender"] => {
            apply(until, vec![Static::AsThough { event: Box::new(by(Verb::Attack)), waiver: Waiver::NoDefender }])
        },
        ["doesn't|don't untap during" owner:whose "next untap step(s)"] => vec![frozen(i, subject, owner)],
        [{i.context.replacing.get()} "@enter" amendments:entry] => amendments,
        // With "for each", it isn't clear when they are counted.
        [&"enters with a additional" {!i.foresees(phrase!("for each"))} statements:entering(subject)] => apply(Duration::Forever, statements),
    }
}

/// Each permanent misses the next untap step of whoever controls it, and they may be different players.
fn frozen(i: Input, subject: &Noun, owner: Noun) -> Effect {
    let freeze = |what: &Noun, owner: Noun| {
        let effects = vec![stays_tapped(i, what, &owner)];
        Effect::Apply { until: Duration::DuringNext { period: Period::Untap, of: Some(owner) }, effects }
    };
    match &owner {
        Noun::Controller(of)
            if i.is_deferred(of, |phrase| matches!(phrase, Deferred::They))
                && !matches!(i.plain(subject), Noun::Select(_)) =>
        {
            let it = || i.noun(i, Deferred::Its(Possession::Player));
            Effect::ForEach { of: subject.clone(), effects: vec![freeze(&it(), it().controller())] }
        }
        _ => freeze(subject, owner),
    }
}

fn of_player<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Vec<Effect>> {
    let does = |event: Event| Effect::from(event.by(who.clone()));
    first_of! { i;
        ["@tap or @untap" what:object] => {
            let what = i.noun(i, Deferred::Shared(what));
            let branches = [Verb::Tap, Verb::Untap].map(|verb| vec![does(Event::new(verb).what(what.clone()))]);
            vec![Effect::Either { who: who.clone(), is_villainous: false, branches: branches.into() }]
        },
        ["@double the number of each kind of counter on" what:object] => {
            vec![does(Event::new(Verb::MatchCounters).what(i.noun(i, Deferred::Subject(what))).to(i.noun(i, Deferred::Itself)))]
        },
        ["exchange life totals" !"with" {i.is_deferred(who, is_two_targets)}] => vec![Event::new(Verb::ExchangeLife).by(Noun::You).what(who.clone()).into()],
        ["@double" owner:whose "life total" {!matches!(owner, Noun::Select(_))}] => {
            let owner = i.noun(i, Deferred::Shared(owner));
            vec![Event::new(Verb::SetLife).by(owner.clone()).amount(Amount::Of(Stat::Life, owner).times(2.into())).into()]
        },
        ["@destroy" &"all" first:simple_noun "or" &"all" second:simple_noun] => {
            let branches = [first, second].map(|what| vec![does(Event::new(Verb::Destroy).what(what))]);
            vec![Effect::Either { who: who.clone(), is_villainous: false, branches: branches.into() }]
        },
        ["@face a villainous choice -" first:sentence ", or" second:sentence &"."] => {
            vec![Effect::Either { who: who.clone(), is_villainous: true, branches: vec![first, second] }]
        },
        ["@put" effects:put_tokens(who)] => effects,
        ["@put the top" cards:count? "card(s) of" library:whose "library into your|their graveyard" {library == *who || *who != Noun::You && i.is_pronoun(&library)}] => {
            vec![does(Event::new(Verb::Mill).amount(cards.unwrap_or(Amount::ONE)))]
        },
        [events:deeds times:times? {times.is_none() || matches!(events[..], [Event { verb: Verb::Action(_) | Verb::Sacrifice | Verb::Discard, .. }])}] => {
            let effects = events.into_iter().map(does).collect();
            match times {
                Some(times) => repeated(times, effects),
                None => effects,
            }
        },
        ["@put" choices:counter_choices "on" what:object] => {
            let what = i.noun(i, Deferred::Shared(what));
            counter_of_choice(choices, &|kind| does(Event::new(Verb::PutCounters(Some(kind))).what(what.clone()).amount(1)))
        },
        [{*who == Noun::You} "@create your choice of" branches:or_series(|i| tokens(i, who)) {branches.len() > 1}] => vec![Effect::Either { who: who.clone(), is_villainous: false, branches }],
        ["@create" effects:tokens(who)] => effects,
        [event:receipt(who)] => vec![event.into()],
        ["@get" emblem:emblem(who)] => vec![emblem],
        ["@pay" cost:payment] => vec![does(Event::new(Verb::Pay(cost)))],
        ["@choose" what:options at_random:"at random"?] => vec![Effect::Choose(Box::new(Choice { who: who.clone(), what, at_random, var: None }))],
        ["@gain control of" what:object until:duration?] => {
            apply(until.unwrap_or(Duration::Forever), vec![Static::Change { what, changes: vec![Change::Control(who.clone())] }])
        },
        [events:play events:as_spell(events)] => events.into_iter().map(|event| does(one_by_one(i, event))).collect(),
        ["@skip your|their next" period:period] => apply(Duration::Once, vec![skipping(who.clone(), period)]),
        ["@double the number of" stat:counters {let Stat::Counters(kind) = stat} "on" what:object] => {
            let what = i.noun(i, Deferred::Subject(what));
            vec![does(Event::new(Verb::PutCounters(Some(kind))).what(what).amount(Amount::Of(Stat::Counters(kind), i.noun(i, Deferred::Itself))))]
        },
        [{*who == Noun::You} statement:size_instruction until:duration?] => apply(until.unwrap_or(Duration::Forever), vec![statement]),
    }
}

fn is_two_targets(phrase: &Deferred) -> bool {
    matches!(phrase, Deferred::Target(targets) if targets.quantity == Quantity::Exactly(2.into()))
}

/// "… if it's an instant spell with mana value 3 or less" asks about the spell that the card would be (601.3e).
fn as_spell(i: Input, mut events: Vec<Event>) -> Parsed<Vec<Event>> {
    fn demand(i: Input) -> Parsed<Filter> {
        first_of! { i;
            ["if it 's a" spell:description {spell.filter.contains(&Trait::Spell)}] => spell.filter,
            ["if that|the spell 's" stat:stat "is" test:comparison] => Filter::new([Trait::Spell, Trait::Has(stat, test)]),
        }
    }
    first_of! { i;
        [demand:demand {let [Event { what: Some(card), .. }] = &mut events[..]} {!matches!(card, Noun::Select(_))}] => {
            *card = Noun::one([demand.0, vec![Trait::Is(card.clone())]].joined());
            events
        },
        [] => events,
    }
}

/// "You may cast those cards" is a choice for each, and "cast your commander" is one of them (702.124e).
fn one_by_one(i: Input, mut event: Event) -> Event {
    let is_several = |phrase: &Deferred| {
        matches!(
            phrase,
            Deferred::They | Deferred::That { plural: true, .. } | Deferred::Outcome { is_plural: true, .. }
        )
    };
    match &mut event.what {
        Some(Noun::Select(cards)) if cards.quantity == Quantity::All => {
            let is_commander = cards.filter.contains(&Trait::Designated(Designation::Commander));
            cards.quantity = if is_commander { Quantity::One } else { Quantity::AtLeast(Amount::ZERO) };
        }
        Some(cards) if i.is_deferred(cards, is_several) => {
            *cards = Noun::select(Quantity::AtLeast(Amount::ZERO), [Trait::Is(cards.clone())])
        }
        _ => {}
    }
    event
}

/// "a flying counter"
pub fn one_counter(i: Input) -> Parsed<Name> {
    first_of! { i; ["a" kind:counter_kind "counter"] => kind }
}

/// "your choice of a flying counter or a +1/+1 counter", "a flying, lifelink, or +1/+1 counter"
fn counter_choices(i: Input) -> Parsed<Vec<Name>> {
    fn kind(i: Input) -> Parsed<Name> {
        first_of! { i; [kind:counter_kind] => kind, [kind:keyword_name] => kind }
    }
    first_of! { i;
        ["your choice of" kinds:or_series(one_counter)] => kinds,
        ["your choice of"? "a" kinds:or_series(kind) {kinds.len() > 1} "counter"] => kinds,
    }
}

pub fn counter_of_choice(kinds: Vec<Name>, put: &dyn Fn(Name) -> Effect) -> Vec<Effect> {
    let choice = Effect::Choose(Box::new(Choice {
        who: Noun::You,
        what: Options::Word(kinds.clone()),
        at_random: false,
        var: None,
    }));
    let branch = |kind| Effect::If {
        condition: Condition::Chose(Var::Linked(Link::Word), kind),
        then: vec![put(kind)],
        otherwise: Vec::new(),
    };
    std::iter::once(choice).chain(kinds.into_iter().map(branch)).collect()
}

/// "Sacrifice a land for each …" is one sacrifice of that many lands; anything else is done that many times.
fn repeated(times: Amount, mut effects: Vec<Effect>) -> Vec<Effect> {
    if let [Effect::Do(event)] = &mut effects[..]
        && matches!(event.verb, Verb::Sacrifice | Verb::Discard)
        && let Some(Noun::Select(selection)) = &mut event.what
        && selection.quantity == Quantity::One
    {
        selection.quantity = Quantity::Exactly(times);
        return effects;
    }
    vec![Effect::Repeat { times, effects }]
}

/// What follows "choose": "a color", "a nonland card name", "creature or land", "target opponent".
fn options(i: Input) -> Parsed<Options> {
    let colors_but = |other| Color::ALL.into_iter().filter(|&color| Some(color) != other).collect();
    first_of! { i;
        ["a color other than" other:color] => Options::Color(colors_but(Some(other))),
        ["a color"] => Options::Color(colors_but(None)),
        ["a creature type" !"other"] => Options::Subtype(Family::Creature),
        ["a basic land type"] => Options::BasicLandType,
        ["a land type"] => Options::Subtype(Family::Land),
        ["a card type"] => Options::Type(Types { types: ALL_CARD_TYPES.into(), ..Types::default() }),
        ["a number"] => Options::Number,
        ["a" kind:name_kind "card name"] => Options::CardName(kind),
        [colors:or_series(color) {colors.len() > 1} &".|,|and"] => Options::Color(colors),
        [types:or_series(card_type) {types.len() > 1} &".|,"] => Options::Type(Types { types, ..Types::default() }),
        [subtypes:or_series(subtype) {subtypes.len() > 1} &".|,"] => Options::Type(Types { subtypes, ..Types::default() }),
        [among:noun] => Options::Among(among),
        ["one" &"."] => Options::Among(Noun::one([Trait::Is(i.noun(i, Deferred::Group))])),
        [words:or_series(anchor_word) {words.len() > 1}] => {
            i.context.anchor_words.replace(words.clone());
            Options::Word(words)
        },
    }
}

const ALL_CARD_TYPES: [CardType; 9] = {
    use CardType::{Artifact, Battle, Creature, Enchantment, Instant, Kindred, Land, Planeswalker, Sorcery};
    [Artifact, Battle, Creature, Enchantment, Instant, Kindred, Land, Planeswalker, Sorcery]
};

/// "nonland", before "card name".
fn name_kind(i: Input) -> Parsed<Filter> {
    first_of! { i;
        [&"card name"] => Filter::default(),
        [kind:card_type] => Filter(vec![Trait::Type(kind)]),
        [adjectives:(nom::multi::separated_list1(words!(","), super::description::adjective))] => Filter::new(adjectives),
    }
}

/// "Khans": a word that also labels one of the card's abilities (614.12c).
fn anchor_word(i: Input) -> Parsed<Name> {
    first_of! { i; [word:capitalised {i.context.text.matches(word.as_str()).count() > 1}] => word }
}

/// What follows "may": a permission for a while, such as "play that card this turn".
pub fn lasting_permission<'a>(i: Input<'a>, subject: &Noun, is_dated: bool) -> Parsed<'a, Vec<Effect>> {
    let (i, (statements, until, terms)) = first_of! { i;
        [statements:permission(subject) until:duration? {is_dated || until.is_some()} terms:(many0(term))] => (statements, until, terms),
    }?;
    let on_terms = statements.into_iter().map(|statement| match statement {
        Static::Permit { event, .. } => Some(super::permission::granted(i, event.how_all(terms.clone()))),
        Static::Set { parameter: Parameter::Seen, .. } => Some(vec![statement]),
        statement => terms.is_empty().then(|| vec![statement]),
    });
    let Some(statements) = on_terms.collect::<Option<Vec<_>>>() else { return no_match() };
    Ok((i, apply(until.unwrap_or(Duration::Forever), statements.joined())))
}

/// "instant or sorcery spell you cast this turn", after "the next".
fn next_spell(i: Input) -> Parsed<Noun> {
    first_of! { i;
        [{i.foresees(phrase!("you cast this turn"))} spells:described "you cast this turn" {spells.filter.contains(&Trait::Spell)}] => Noun::one([spells.filter.0, vec![Trait::CastBy(Noun::You)]].joined()),
    }
}

/// What can be said of a spell that is yet to be cast.
fn is_about_a_cast(statement: &Static) -> bool {
    match statement {
        Static::Change { changes, .. } => {
            changes.iter().all(|change| matches!(change, Change::Gain(Ability { form: Form::Keyword(_), .. })))
        }
        _ => matches!(statement, Static::Cant(event) if event.verb == Verb::Counter),
    }
}

/// Instructions with no subject and no player's verb: "prevent all combat damage", "it becomes night".
pub fn impersonal_instruction(i: Input) -> Parsed<Vec<Effect>> {
    let phases = |phases: &[Period]| vec![Event::new(Verb::ExtraPhases(phases.into())).into()];
    first_of! { i;
        [(statements, this_turn):shield] => apply(if this_turn { Duration::EndOfTurn } else { Duration::Forever }, statements),
        ["repeat this process" &"."] => vec![Effect::Again],
        ["the next" spell:next_spell &"has|can't" statements:predicate(&spell) {statements.iter().all(is_about_a_cast)}] => apply(Duration::OnceThisTurn, statements),
        ["the next" spell:next_spell "can be cast as though it had flash"] => {
            apply(Duration::OnceThisTurn, vec![Static::AsThough { event: Box::new(Event::new(Verb::Cast).by(Noun::You).what(spell)), waiver: Waiver::Flash }])
        },
        ["copy the next" spell:next_spell "when you cast it"] => {
            let it = i.noun(i, Deferred::That { kind: Filter(vec![Trait::Spell]), plural: false });
            let when = vec![Trigger::Event(Box::new(Event::new(Verb::Cast).by(Noun::You).what(spell)))];
            let body = Box::new(vec![Event::new(Verb::Copy).by(Noun::You).what(it).into()].into());
            vec![Effect::Later { when, until: Some(Duration::OnceThisTurn), body }]
        },
        [spells:next_spell "can't be countered"] => apply(Duration::EndOfTurn, vec![Static::Cant(Box::new(Event::new(Verb::Counter).what(spells)))]),
        ["it becomes day"] => vec![Event::new(Verb::BecomeDay).into()],
        ["it becomes night"] => vec![Event::new(Verb::BecomeNight).into()],
        ["after this" is_main:"main"? "phase , there is a additional combat phase followed by a additional main phase"] => {
            let (condition, then) = (Condition::During { period: Period::Main, of: None }, phases(&[Period::Combat, Period::SecondMain]));
            if is_main { vec![Effect::If { condition, then, otherwise: Vec::new() }] } else { then }
        },
        ["after this combat? phase , there is a additional combat phase"] => phases(&[Period::Combat]),
        ["there is a additional combat phase after this phase"] => phases(&[Period::Combat]),
        [who:whose "life total becomes" "equal to"? life:amount] => vec![Event::new(Verb::SetLife).by(who).amount(life).into()],
        ["all" blockers:described "able to block" attacker:simple_noun until:duration "do so"] => {
            apply(until, vec![Static::Must(Box::new(Event::new(Verb::Block).by(Noun::all(blockers.filter.0)).what(attacker)))])
        },
        [{i.foresees(phrase!("you cast this turn"))} next:"the next"? spells:described "you cast this turn" "@cost" by:adjustment {spells.filter.contains(&Trait::Spell)}] => {
            let event = Box::new(Event::new(Verb::Cast).by(Noun::You).what(Noun::all(spells.filter.0)));
            apply(if next { Duration::OnceThisTurn } else { Duration::EndOfTurn }, vec![Static::AdjustCost { event, by }])
        },
        [!"cast|as|once|if|skip|play" statements:impersonal until:duration?] => apply(until.unwrap_or(Duration::Forever), statements),
    }
}

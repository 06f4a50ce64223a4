//! Descriptions: adjectives and nouns, and how "and" and "or" share them.

use super::{
    amount::integer,
    cleave::{bracketed, unless_cleaved},
    modifier::modifiers,
    player_pattern::ability_keyword,
    prelude::*,
};

/// What a description says, before any determiner.
#[derive(Debug, Clone)]
pub struct Description {
    pub filter: Filter,
    pub number: Number,
    pub together: Vec<Together>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Class {
    Adjective,
    Subtype,
    CardType,
    /// "card", "spell", "permanent", "player"
    Head,
}

#[derive(Debug, Clone)]
struct Term {
    quality: Trait,
    class: Class,
    number: Number,
}

/// Words with no conjunction between them: "basic land card".
type Run = Vec<Term>;

pub fn color(i: Input) -> Parsed<Color> {
    first_of! { i;
        ["white"] => Color::White, ["blue"] => Color::Blue, ["black"] => Color::Black, ["red"] => Color::Red,
        ["green"] => Color::Green,
    }
}

pub fn supertype(i: Input) -> Parsed<Supertype> {
    first_of! { i;
        ["basic"] => Supertype::Basic, ["legendary"] => Supertype::Legendary, ["snow"] => Supertype::Snow,
        ["world"] => Supertype::World,
    }
}

pub fn card_type(i: Input) -> Parsed<CardType> {
    first_of! { i;
        ["creature(s)"] => CardType::Creature,
        ["artifact(s)"] => CardType::Artifact,
        ["land(s)"] => CardType::Land,
        ["enchantment(s)"] => CardType::Enchantment,
        ["instant(s)"] => CardType::Instant,
        ["sorcery|sorceries"] => CardType::Sorcery,
        ["planeswalker(s)"] => CardType::Planeswalker,
        ["battle(s)"] => CardType::Battle,
        ["kindred|tribal"] => CardType::Kindred,
    }
}

pub fn subtype(i: Input) -> Parsed<Subtype> {
    subtype_form(i).map(|(rest, (subtype, _))| (rest, subtype))
}

fn subtype_form(i: Input) -> Parsed<(Subtype, Number)> {
    match i.context.lexicon.subtypes.matches(i.tokens).next() {
        Some((length, form)) if !i.skip(length).sees(phrase!("counter(s)")) => {
            Ok((i.skip(length), (form.subtype, form.number)))
        }
        _ => i.expecting("a type"),
    }
}

/// A subtype of the rules, by name.
pub fn listed_subtype(name: &str, family: Family) -> Trait {
    Trait::Subtype(Subtype { name: name.into(), family })
}

/// "card", "spell", "player"
fn head(i: Input) -> Parsed<Trait> {
    first_of! { i;
        ["card(s)" !"type(s)|name"] => Trait::Card,
        ["permanent" &"card(s)|spell(s)"] => Trait::PermanentType,
        ["permanent(s)"] => Trait::Permanent,
        ["spell(s)"] => Trait::Spell,
        ["token(s)"] => Trait::Token,
        ["player(s)"] => Trait::Player,
        ["opponent(s)"] => Trait::Opponent,
        ["source(s)"] => Trait::Source,
        ["commander(s)"] => Trait::Designated(Designation::Commander),
        ["outlaw(s)"] => {
            let outlaws = ["Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"];
            any_of(outlaws.map(|name| listed_subtype(name, Family::Creature)))
        },
        ["activated or|and triggered ability|abilities"] => Trait::Ability(AbilityKind::Any),
        ["activated ability|abilities"] => Trait::Ability(AbilityKind::Activated),
        ["triggered ability|abilities"] => Trait::Ability(AbilityKind::Triggered),
        ["mana ability|abilities"] => Trait::Ability(AbilityKind::Mana),
        ["loyalty ability|abilities"] => Trait::Ability(AbilityKind::Loyalty),
        ["ability|abilities"] => Trait::Ability(AbilityKind::Any),
    }
}

pub fn any_of(traits: impl IntoIterator<Item = Trait>) -> Trait {
    let mut alternatives: Vec<_> = traits.into_iter().map(|quality| Filter(vec![quality])).collect();
    alternatives.sort();
    Trait::Or(alternatives)
}

/// "tapped", "nonblack", "historic"
pub fn adjective(i: Input) -> Parsed<Trait> {
    let carrying = |name, family| Trait::Carrying(Noun::one([listed_subtype(name, family)]));
    first_of! { i;
        [color:color] => Trait::Color(color),
        [supertype:supertype] => Trait::Supertype(supertype),
        ["non -?" !"non" term:term] => term.quality.negated(),
        ["exiled" &"card(s)"] => Trait::In(Zone::Exile),
        [{(1..=3).any(|at| i.skip(at).sees(phrase!("ability|abilities")))} name:ability_keyword &"ability|abilities"] => Trait::Keyword(name),
        ["unprepared"] => Trait::Designated(Designation::Prepared).negated(),
        ["tapped"] => Trait::State(State::Tapped),
        ["untapped"] => Trait::State(State::Tapped).negated(),
        ["attacking"] => Trait::State(State::Attacker),
        ["blocking"] => Trait::State(State::Blocker),
        ["blocked"] => Trait::State(State::Blocked),
        ["unblocked"] => Trait::State(State::Unblocked),
        ["colorless"] => Trait::Colorless,
        ["multicolored"] => Trait::Multicolored,
        ["monocolored"] => Trait::Monocolored,
        ["face -? down"] => Trait::State(State::FaceDown),
        ["face -? up"] => Trait::State(State::FaceDown).negated(),
        ["double - faced"] => Trait::State(State::DoubleFaced),
        ["transformed"] => Trait::State(State::Transformed),
        ["modified"] => Trait::State(State::Modified),
        ["enchanted"] => carrying("Aura", Family::Enchantment),
        ["equipped"] => carrying("Equipment", Family::Artifact),
        ["kicked"] => Trait::CastWith("kicker".into()),
        ["bargained"] => Trait::CastWith("bargain".into()),
        // Rule 702.62b.
        ["suspended"] => {
            let has_time = Trait::Has(Stat::Counters("time".into()), Comparison::AtLeast(Amount::ONE));
            Trait::Or(vec![Filter::new([Trait::In(Zone::Exile), Trait::Keyword("suspend".into()), has_time])])
        },
        ["historic"] => any_of([
            Trait::Type(CardType::Artifact), Trait::Supertype(Supertype::Legendary), listed_subtype("Saga", Family::Enchantment),
        ]),
        [designation:designation] => Trait::Designated(designation),
    }
}

/// "monstrous", "the monarch"
pub fn designation(i: Input) -> Parsed<Designation> {
    first_of! { i;
        ["monstrous"] => Designation::Monstrous,
        ["renowned"] => Designation::Renowned,
        ["suspected"] => Designation::Suspected,
        ["saddled"] => Designation::Saddled,
        ["goaded"] => Designation::Goaded,
        ["foretold"] => Designation::Foretold,
        ["plotted"] => Designation::Plotted,
        ["prepared"] => Designation::Prepared,
    }
}

fn term(i: Input) -> Parsed<Term> {
    let start = i;
    let noun = |quality, class, rest: Input| Term {
        quality,
        class,
        number: if start.ends_in_s(rest) { Number::Plural } else { Number::Singular },
    };
    if let Ok(sized) = first_of! { i; [power:integer "/" toughness:integer &"creature(s)"] => [(Stat::Power, power), (Stat::Toughness, toughness)] }
    {
        let size = Filter::new(sized.1.map(|(stat, value)| Trait::Has(stat, Comparison::Equal(value.into()))));
        return Ok((sized.0, Term { quality: Trait::Or(vec![size]), class: Class::Adjective, number: Number::Either }));
    }
    if i.kind() != Kind::Word && !i.sees(phrase!("[")) {
        return i.expecting("a description");
    }
    first_of! { i;
        [kind:card_type !"type(s)"] => noun(Trait::Type(kind), Class::CardType, i),
        [head:head] => noun(head, Class::Head, i),
        [first:color "or" second:color &"instant or|and sorcery"] => {
            Term { quality: any_of([first, second].map(Trait::Color)), class: Class::Adjective, number: Number::Either }
        },
        [quality:adjective] => Term { quality, class: Class::Adjective, number: Number::Either },
        [subtype:subtype &"instant or|and sorcery"] => Term { quality: Trait::Subtype(subtype), class: Class::Adjective, number: Number::Either },
        [(subtype, number):subtype_form] => Term { quality: Trait::Subtype(subtype), class: Class::Subtype, number },
        [filter:bracketed(cleavable)] => Term { quality: unless_cleaved(filter), class: Class::Adjective, number: Number::Either },
    }
}

fn cleavable(i: Input) -> Parsed<Filter> {
    first_of! { i; [(alternatives, _):kinds(false)] => union(alternatives) }
}

/// "nonartifact, nonblack creature". No adjective follows a noun, and nothing a plural.
fn run(i: Input) -> Parsed<Run> {
    let (mut rest, first) = term(i)?;
    let mut run = vec![first];
    while let Some(last) = run.last().filter(|last| last.number != Number::Plural) {
        let is_negation = matches!(last.quality, Trait::Not(_));
        let next = rest.after(phrase!(",")).filter(|next| is_negation && next.sees(phrase!("non")));
        let is_final =
            matches!(last.quality, Trait::Card | Trait::Spell | Trait::Player | Trait::Opponent | Trait::Source);
        match term(next.unwrap_or(rest)) {
            Ok((next, term)) if !is_final && (term.class != Class::Adjective || last.class == Class::Adjective) => {
                run.push(term);
                rest = next;
            }
            _ => break,
        }
    }
    Ok((rest, run))
}

fn number_of(run: &Run) -> Number {
    run.last().map_or(Number::Either, |last| last.number)
}

fn leading_adjectives(run: &Run) -> usize {
    run.iter().take_while(|term| term.class == Class::Adjective).count()
}

/// The end of the last run that an earlier one leaves unsaid: "white [creature] or blue creature", "instant [spell] or
/// sorcery spell", "Elf [creature] or Goblin creature".
fn shared_ending<'a>(earlier: &Run, last: &'a Run) -> &'a [Term] {
    let adjectives = leading_adjectives(last);
    let from_first = |is_shared: &dyn Fn(&Term) -> bool| {
        let found = last.iter().skip(adjectives + 1).position(is_shared);
        found.map_or(&[][..], |found| &last[adjectives + 1 + found..])
    };
    match earlier.last() {
        Some(term) if term.number == Number::Plural => &[],
        // "blue [noncreature permanent] or black noncreature permanent"
        Some(term) if term.class == Class::Adjective && adjectives > 0 => &last[adjectives.min(earlier.len())..],
        Some(term) if term.class == Class::Adjective => &last[1..],
        Some(term)
            if term.class == Class::Subtype && last.get(adjectives).is_some_and(|own| own.class == Class::Subtype) =>
        {
            from_first(&|term| term.class != Class::Subtype)
        }
        Some(term)
            if matches!(
                term.quality,
                Trait::Card | Trait::Spell | Trait::Permanent | Trait::Ability(_) | Trait::Token
            ) =>
        {
            &[]
        }
        _ => {
            let ending = from_first(&|term| term.class == Class::Head);
            let last_word = &last[last.len() - 1..];
            // "creature or legendary spell"
            if ending.is_empty() && adjectives > 0 && matches!(last_word[0].quality, Trait::Card | Trait::Spell) {
                last_word
            } else {
                ending
            }
        }
    }
}

/// Spells out each of the runs of a list, or refuses a list whose numbers don't agree.
fn spell_out(runs: Vec<Run>) -> Option<Vec<Filter>> {
    let (first, last) = (runs.first()?, runs.last()?);
    // "Untapped white or blue creatures" are all untapped.
    let is_partial =
        runs.len() > 1 && first.len() > 1 && leading_adjectives(first) == first.len() && leading_adjectives(last) == 1;
    let adjectives = &first[..leading_adjectives(first) - usize::from(is_partial)];
    let has_own_head = first.last().is_some_and(|term| matches!(term.quality, Trait::Card | Trait::Spell));
    // "enchanted creature or enchantment creature"
    let repeats_noun =
        runs.len() > 1 && first.last().zip(last.last()).is_some_and(|(own, other)| own.quality == other.quality);
    let shares_adjectives = is_partial
        || adjectives.len() < first.len()
            && !has_own_head
            && !repeats_noun
            && runs[1..].iter().all(|run| leading_adjectives(run) == 0);
    let spelt_out = runs.iter().enumerate().map(|(index, run)| {
        let ending = if index + 1 < runs.len() { shared_ending(run, last) } else { &[] };
        let agrees = |own: Number| own == number_of(last) || own == Number::Either || number_of(last) == Number::Either;
        let is_basic_land_type =
            matches!(run[0].quality, Trait::Subtype(subtype) if subtype.basic_land_color().is_some());
        let is_player = matches!(run[0].quality, Trait::Player | Trait::Opponent);
        let start = adjectives.iter().filter(|adjective| {
            shares_adjectives
                && index > 0
                && !is_player
                && !matches!(adjective.quality, Trait::Carrying(_))
                && (adjective.quality != Trait::Supertype(Supertype::Basic) || is_basic_land_type)
        });
        let traits: Vec<_> = start.chain(run).chain(ending).map(|term| term.quality.clone()).collect();
        (!ending.is_empty() || agrees(number_of(run))).then(|| Filter::new(traits))
    });
    spelt_out.collect()
}

/// One filter for some alternatives, with what they have in common drawn out.
pub fn union(mut alternatives: Vec<Filter>) -> Filter {
    if alternatives.len() == 1 {
        let mut only = alternatives.swap_remove(0);
        only.sort();
        return only;
    }
    let mut common = alternatives.first().cloned().unwrap_or_default().0;
    common.retain(|quality| alternatives.iter().all(|alternative| alternative.contains(quality)));
    for alternative in &mut alternatives {
        alternative.0.retain(|quality| !common.contains(quality));
        alternative.sort();
    }
    alternatives.sort();
    alternatives.dedup();
    if alternatives.len() > 1 {
        // "A creature or a creature spell": what says nothing more is a permanent.
        let is_placed =
            common.iter().any(|quality| matches!(quality, Trait::Card | Trait::Spell | Trait::Player | Trait::Source));
        alternatives
            .iter_mut()
            .filter(|alternative| alternative.0.is_empty() && !is_placed)
            .for_each(|bare| bare.0.push(Trait::Permanent));
        common.push(Trait::Or(alternatives));
    }
    Filter::new(common)
}

/// The runs of a description, and the number of the whole. "And" joins kinds only where all of them are meant.
fn kinds(i: Input, all_are_meant: bool) -> Parsed<(Vec<Filter>, Run)> {
    let (after_first, first) = run(i)?;
    if first.iter().all(|term| term.class != Class::Adjective) && !after_first.sees(phrase!(",|and|or")) {
        return Ok((after_first, (vec![Filter(first.iter().map(|term| term.quality.clone()).collect())], first)));
    }
    let is_noun = |run: &Run| run.last().is_some_and(|term| term.class != Class::Adjective);
    let by_or = or_series(i, run).ok().filter(|(_, runs)| runs.len() > 1);
    let by_and = || {
        let (rest, runs) = and_series(i, run).ok()?;
        let fits = runs.iter().all(is_noun) && (all_are_meant || runs.last().map(number_of) != Some(Number::Singular));
        fits.then_some((rest, runs))
    };
    let list = by_or.or_else(by_and).and_then(|(rest, runs)| {
        let last = runs.last()?.clone();
        Some((rest, (spell_out(runs)?, last)))
    });
    Ok(list.unwrap_or_else(|| (after_first, (spell_out(vec![first.clone()]).unwrap_or_default(), first))))
}

/// "other nontoken Elf or Berserker you control", as it follows "a" or "target".
pub fn description(i: Input) -> Parsed<Description> {
    first_of! { i; [things:described_as(false) {things.together.is_empty()}] => things }
}

/// "creature and planeswalker you control", as it follows "each".
pub fn described(i: Input) -> Parsed<Description> {
    first_of! { i; [things:described_as(true) {things.together.is_empty()}] => things }
}

/// A description that may also say something of the things as a group: "with different names".
pub fn described_as(i: Input, all_are_meant: bool) -> Parsed<Description> {
    let start = i;
    i.nested(|i| {
        let (i, (other, mut alternatives, last)) = first_of! { i;
            [other:"other"? (alternatives, run):kinds(all_are_meant) {let Some(last) = run.into_iter().next_back()}
                {last.class != Class::Adjective || i.expecting::<()>("a noun").is_ok()}] => (other, alternatives, last),
        }?;
        let (rest, together) = modifiers(i, &mut alternatives)?;
        let mut filter = union(alternatives);
        let mut i = rest;
        // "creature with flying or artifact", "creatures you control and creature cards in your graveyard"
        if let Ok((next, conjunction)) = conjunction(rest)
            && rest.offset() != start.offset()
            && (conjunction != Conjunction::And || last.number == Number::Plural)
            && let Ok((next, second)) = described_as(next, all_are_meant)
            && second.number == last.number
            && second.together.is_empty()
            && !starts_predicate(next, conjunction)
        {
            (i, filter) = (next, union(vec![filter, second.filter]));
        }
        if other {
            filter.0.push(start.quality(start.skip(1), Deferred::Other));
        }
        Ok((i, Description { filter, number: last.number, together }))
    })
}

/// Whether a verb follows, so that what came after the conjunction was the subject of a new clause.
pub fn starts_predicate(i: Input, after: Conjunction) -> bool {
    let is_verb = matches!(i.tense(), Tense::Base | Tense::Singular | Tense::BaseOrPast);
    after == Conjunction::And && (is_verb || i.sees(phrase!("may|can't|can|is|are|'s|don't|doesn't|each|must")))
}

/// Adjectives, or a description, that something is said to be: "white or blue", "a Zombie", "tapped and attacking".
pub fn qualities(i: Input) -> Parsed<Filter> {
    fn adjectives(i: Input) -> Parsed<Filter> {
        first_of! { i;
            ["both"? first:adjective "and" second:adjective] => Filter::new([first, second]),
            [alternatives:or_series(adjective)] => union(alternatives.into_iter().map(|one| Filter(vec![one])).collect()),
        }
    }
    first_of! { i;
        [things:described] => things.filter,
        [filter:adjectives] => filter,
    }
}

/// The kind of thing that a demonstrative points back to: "creature card". Modifiers would narrow nothing.
pub fn kind(i: Input) -> Parsed<Filter> {
    // "other than that creature or Sorin"
    let names_a_planeswalker = |run: &Run| {
        run.iter().any(|term| matches!(term.quality, Trait::Subtype(Subtype { family: Family::Planeswalker, .. })))
    };
    let is_noun = |run: &Run| run.last().is_some_and(|last| last.class != Class::Adjective);
    first_of! { i; [(alternatives, last):kinds(false) {!names_a_planeswalker(&last)} {is_noun(&last) && last.iter().all(|term| !matches!(term.quality, Trait::State(_)))}] => union(alternatives) }
}

//! Changes of characteristics: "gets +1/+1", "has flying", "becomes a 3/3 Elemental creature".

use super::{
    ability::granted_abilities,
    amount::{amount, for_each, number, offset, plus, signed, sorted},
    description::{card_type, color, subtype, supertype},
    keyword::{keyword, keyword_name},
    modifier::chosen_value,
    name::{card_name, named},
    noun::{object, possessive, simple_noun},
    prelude::*,
};

pub type Changes = Vec<Change<Ability>>;

/// What a subject is said to get, have, lose or be.
pub fn changes(i: Input) -> Parsed<Changes> {
    first_of! { i;
        ["@get" "a additional"? boost:boost] => vec![boost],
        ["@have" size:base_size] => vec![size],
        ["@have|@gain all activated abilities of" others:object] => vec![Change::GainActivatedOf(others)],
        ["@have|@gain" abilities:granted_abilities] => abilities.into_iter().map(Change::Gain).collect(),
        ["@gain all basic land types"] => vec![every_basic_land_type()],
        ["@gain all creature types"] => vec![Change::AddAllSubtypes(Family::Creature)],
        ["@lose" losses:and_series(loss)] => losses,
        ["isn't|aren't a?" types:types] => vec![Change::RemoveTypes(types)],
        ["is|are|'s no longer a?" types:types] => vec![Change::RemoveTypes(types)],
        ["is|are|'s not a?" types:types] => vec![Change::RemoveTypes(types)],
        ["is|are|'s|@become" changes:identity lost:other_types_lost(&changes)?] => changes.into_iter().chain(lost.flatten()).collect(),
    }
}

/// "and loses all other card types and abilities". To set the card types is to lose the others already (205.1a).
fn other_types_lost<'a>(i: Input<'a>, changes: &[Change<Ability>]) -> Parsed<'a, Option<Change<Ability>>> {
    let sets_them =
        || changes.iter().any(|change| matches!(change, Change::SetTypes(types) if !types.types.is_empty()));
    first_of! { i; [",? and it? loses all other card types" {sets_them()} abilities:"and abilities"?] => abilities.then_some(Change::LoseAllAbilities) }
}

/// "+2/+0", "+1/+1 for each Elf you control"
pub fn boost(i: Input) -> Parsed<Change<Ability>> {
    first_of! { i; [power:signed "/" toughness:signed times:for_each?] => scaled(Change::Boost(power, toughness), times) }
}

pub fn scaled(change: Change<Ability>, times: Option<Amount>) -> Change<Ability> {
    match (change, times) {
        (Change::Boost(power, toughness), Some(times)) => {
            Change::Boost(power.times(times.clone()), toughness.times(times))
        }
        (change, _) => change,
    }
}

/// "3/3", "X/X"
pub fn size(i: Input) -> Parsed<(Amount, Amount)> {
    first_of! { i; [power:number "/" toughness:number] => (power, toughness) }
}

fn set_size((power, toughness): (Amount, Amount)) -> Change<Ability> {
    Change::SetSize { power: Some(power), toughness: Some(toughness) }
}

/// "base power and toughness 4/4", "base power 0"
fn base_size(i: Input) -> Parsed<Change<Ability>> {
    first_of! { i;
        ["base power and toughness" size:size] => set_size(size),
        ["base? power and base? toughness each equal to" value:amount] => set_size((value.clone(), value)),
        ["base power" power:number] => Change::SetSize { power: Some(power), toughness: None },
        ["base toughness" toughness:number] => Change::SetSize { power: None, toughness: Some(toughness) },
    }
}

/// What follows an owner: "power and toughness are each equal to the number of Swamps you control".
pub fn size_definition(i: Input) -> Parsed<Change<Ability>> {
    fn toughness<'a>(i: Input<'a>, power: &Amount) -> Parsed<'a, Amount> {
        first_of! { i;
            ["and its toughness is equal to that number" step:offset?] => plus(power.clone(), step),
            ["and its toughness is equal to" toughness:amount] => toughness,
        }
    }
    first_of! { i;
        ["base? power and toughness are|become each equal to" value:amount] => set_size((value.clone(), value)),
        ["base power and toughness become(s)" size:size] => set_size(size),
        ["base power become(s)" power:number] => Change::SetSize { power: Some(power), toughness: None },
        ["base? power is|become(s) equal to" power:amount toughness:toughness(&power)?] => Change::SetSize { power: Some(power), toughness },
        ["base? toughness is|become(s) equal to" toughness:amount] => Change::SetSize { power: None, toughness: Some(toughness) },
    }
}

fn loss(i: Input) -> Parsed<Change<Ability>> {
    first_of! { i;
        ["all other? abilities"] => Change::LoseAllAbilities,
        ["all creature types"] => Change::RemoveAllSubtypes(Family::Creature),
        ["all land types"] => Change::RemoveAllSubtypes(Family::Land),
        [name:keyword_name !"from"] => Change::Lose(name),
        ["\"" &"enchant" _:own_keyword "\""] => Change::Lose("enchant".into()),
    }
}

/// "legendary Elf Warrior artifact creature", in any order.
pub fn types(mut i: Input) -> Parsed<Types> {
    let mut types = Types::default();
    while let Ok((rest, ())) = first_of! { i;
        [supertype:supertype] => types.supertypes.push(supertype),
        [kind:card_type] => types.types.push(kind),
        [subtype:subtype] => types.subtypes.push(subtype),
    } {
        i = rest;
    }
    if types == Types::default() { no_match() } else { Ok((i, canonical(types))) }
}

/// Subtypes keep their order, which makes a token's name (111.4).
pub fn canonical(types: Types) -> Types {
    Types { supertypes: sorted(types.supertypes), types: sorted(types.types), subtypes: types.subtypes }
}

/// "red and green", "colorless", "all colors"
pub fn colors(i: Input) -> Parsed<Vec<Color>> {
    first_of! { i;
        ["colorless"] => Vec::new(),
        ["all colors"] => Color::ALL.into(),
        [colors:and_series(color)] => sorted(colors),
    }
}

/// What an object keeps besides what it becomes (205.1b).
#[derive(Default, Clone, Copy)]
struct Keeps {
    types: bool,
    colors: bool,
}

fn keeps(i: Input) -> Parsed<Keeps> {
    first_of! { i;
        ["in addition to its|their|his|her other colors and types"] => Keeps { types: true, colors: true },
        ["in addition to its|their|his|her other colors"] => Keeps { types: false, colors: true },
        ["in addition to its|their|his|her other creature|land|card? types"] => Keeps { types: true, colors: false },
        ["that 's|are still a? land(s)|planeswalker"] => Keeps { types: true, colors: false },
    }
}

/// What follows "is" or "becomes".
pub fn identity(i: Input) -> Parsed<Changes> {
    let chosen = |link, keeps: Option<Keeps>| match (link, keeps.unwrap_or_default()) {
        (Link::Color, Keeps { colors: true, types: false }) => Some(Change::AddChosenColor(Var::Linked(link))),
        (Link::Color, Keeps { colors: false, types: false }) => Some(Change::SetChosenColor(Var::Linked(link))),
        (Link::Type, Keeps { types: true, colors: false }) => Some(Change::AddChosenType(Var::Linked(link))),
        (Link::Type, Keeps { types: false, colors: false }) => Some(Change::SetChosenType(Var::Linked(link))),
        _ => None,
    };
    first_of! { i;
        ["a? copy|copies of" of:simple_noun except:exceptions?] => vec![Change::Copy { of, except: except.unwrap_or_default() }],
        ["every basic land type in addition to its|their other types"] => vec![every_basic_land_type()],
        ["all creature types"] => vec![Change::AddAllSubtypes(Family::Creature)],
        ["every creature type"] => vec![Change::AddAllSubtypes(Family::Creature)],
        [link:chosen_value keeps:keeps? {let Some(change) = chosen(link, keeps)}] => vec![change],
        [(link, _):your_choice keeps:keeps? {let Some(change) = chosen(link, keeps)}] => vec![change],
        ["also"? "a"? changes:make_over] => changes,
    }
}

fn every_basic_land_type() -> Change<Ability> {
    let basics = Subtype::listed().iter().copied().filter(|subtype| subtype.basic_land_color().is_some());
    Change::AddTypes(Types { subtypes: basics.collect(), ..Types::default() })
}

/// "the color of your choice"
pub fn your_choice(i: Input) -> Parsed<(Link, Options)> {
    first_of! { i;
        ["the color of your choice"] => (Link::Color, Options::Color(Color::ALL.into())),
        ["the creature type of your choice"] => (Link::Type, Options::Subtype(Family::Creature)),
        ["the basic land type of your choice"] => (Link::Type, Options::BasicLandType),
    }
}

/// "4/4 red Dragon artifact creature with flying in addition to its other types"
fn make_over(i: Input) -> Parsed<Changes> {
    fn extra(i: Input) -> Parsed<Changes> {
        first_of! { i;
            [size:base_size] => vec![size],
            ["all creature types"] => vec![Change::AddAllSubtypes(Family::Creature)],
            [abilities:granted_abilities] => abilities.into_iter().map(Change::Gain).collect(),
        }
    }
    fn extras(i: Input) -> Parsed<Changes> {
        first_of! { i;
            ["with" size:base_size "," first:granted_abilities ", and" last:granted_abilities] => std::iter::once(size).chain([first, last].joined().into_iter().map(Change::Gain)).collect(),
            ["with" first:extra ",? and|," second:extra] => [first, second].joined(),
            ["with" only:extra] => only,
        }
    }
    let (i, (legendary, size, colors, types, extras, name, keeps)) = first_of! { i;
        [legendary:"legendary"? size:size? colors:colors? types:types? {legendary || size.is_some() || colors.is_some() || types.is_some()}
            early:keeps? name:named? extras:extras? late_name:named? late:keeps?] => (legendary, size, colors, types, extras, name.or(late_name), early.or(late).unwrap_or_default()),
    }?;
    let mut changes = Vec::from_iter(name.map(Change::Name));
    let mut types = types.unwrap_or_default();
    types.supertypes.extend(legendary.then_some(Supertype::Legendary));
    if types != Types::default() {
        // An "artifact creature" keeps its other types (205.1b).
        let adds = keeps.types
            || types.types == [CardType::Artifact, CardType::Creature]
            || (types.types.is_empty() && types.subtypes.is_empty());
        let creature_types: Vec<_> =
            types.subtypes.iter().copied().filter(|subtype| subtype.family == Family::Creature).collect();
        if adds && !keeps.types && !creature_types.is_empty() {
            changes.push(Change::RemoveAllSubtypes(Family::Creature));
        }
        changes.push(if adds { Change::AddTypes(types) } else { Change::SetTypes(types) });
    }
    changes.extend(colors.map(if keeps.colors { Change::AddColors } else { Change::SetColors }));
    changes.extend(size.map(set_size));
    changes.extend(extras.into_iter().flatten());
    Ok((i, changes))
}

/// ", except it has haste and it isn't legendary" (707.9)
pub fn exceptions(i: Input) -> Parsed<Changes> {
    fn exception(i: Input) -> Parsed<Changes> {
        first_of! { i;
            ["its|his|her name is" name:card_name] => vec![Change::Name(name)],
            ["it|he|she? has this ability"] => vec![Change::KeepThisAbility],
            ["it? has no mana cost"] => vec![Change::NoManaCost],
            ["the token(s)" changes:changes] => changes,
            ["it|they|he|she"? changes:changes this:"and this ability"?] => changes.into_iter().chain(this.then_some(Change::KeepThisAbility)).collect(),
        }
    }
    first_of! { i; [",? except" exceptions:(nom::multi::separated_list1(super::clause::joint, exception))] => under_its_own_name(i, exceptions.joined()) }
}

/// A copy that keeps the card's name means itself by that name, in the abilities that it is given.
fn under_its_own_name(i: Input, mut exceptions: Changes) -> Changes {
    struct Itself;
    impl Visitor for Itself {
        fn noun(&mut self, noun: &mut Noun) {
            if *noun == Noun::Granter { *noun = Noun::This } else { noun.walk_children(self) }
        }
    }
    if exceptions.contains(&Change::Name(i.context.frame.name)) {
        exceptions.walk(&mut Itself);
    }
    exceptions
}

/// "switch target creature's power and toughness", "double its power"
pub fn size_instruction(i: Input) -> Parsed<Static> {
    let start = i;
    let change = |what, change| Static::Change { what, changes: vec![change] };
    // Doubling gives a boost as large as the stat was (701.10b).
    let doubled = |what: Noun, power: bool, toughness: bool, rest| {
        let own = |stat, is_doubled| {
            if is_doubled { Amount::Of(stat, start.noun(rest, Deferred::Itself)) } else { Amount::ZERO }
        };
        change(
            start.noun(rest, Deferred::Subject(what)),
            Change::Boost(own(Stat::Power, power), own(Stat::Toughness, toughness)),
        )
    };
    first_of! { i;
        ["switch" what:possessive(Possession::Size) "power and toughness"] => change(what, Change::SwitchSize),
        ["switch the power and toughness of" what:object] => change(what, Change::SwitchSize),
        ["double" what:possessive(Possession::Size) "power" both:"and toughness"?] => doubled(what, true, both, i),
        ["double the power" both:"and toughness"? "of" what:object] => doubled(what, true, both, i),
    }
}

/// What follows "have": "its base power become 4", "the base power and toughness of target creature become 0/2".
pub fn new_size(i: Input) -> Parsed<Static> {
    let start = i;
    let change =
        |what, rest, change| Static::Change { what: start.noun(rest, Deferred::Subject(what)), changes: vec![change] };
    first_of! { i;
        [owner:possessive(Possession::Size) &"base" new:size_definition] => change(owner, i, new),
        ["the base power and toughness of" what:object "become" size:size] => change(what, i, set_size(size)),
    }
}

/// A type line: "Legendary Creature — Elf Warrior".
pub fn type_words(i: Input) -> Parsed<Types> {
    first_of! { i;
        [first:types "-"? second:types?] => {
            let second = second.unwrap_or_default();
            canonical(Types { supertypes: [first.supertypes, second.supertypes].joined(), types: [first.types, second.types].joined(), subtypes: [first.subtypes, second.subtypes].joined() })
        },
    }
}

/// A keyword in the very words of one of the card's own paragraphs, so that its name is enough to tell it by.
fn own_keyword(i: Input) -> Parsed<()> {
    let (rest, _) = keyword(i)?;
    let words = &i.context.text[i.bytes_up_to(rest)];
    if i.context.text.lines().any(|line| line.trim().eq_ignore_ascii_case(words)) { Ok((rest, ())) } else { no_match() }
}

//! Checking expectations. A failure says what was expected, and what was found.

use std::fmt::Display;

use cardc_ir::{CardType, Color, Name, Subtype, Supertype, Zone};
use cardc_runtime::{Entity, Game, Object, ObjectId, Outcome};

use super::{
    Halt,
    format::{Census, Check, Counters, Expectation, Label, Portrait, Seat, Winner, listed},
    names::{color_name, describe, keeper},
    table::Table,
};

impl Table<'_> {
    pub fn expect(&mut self, expectations: &[Expectation]) -> Result<(), Halt> {
        let mut failures = Vec::new();
        for check in expectations.iter().flat_map(|expectation| &expectation.0) {
            failures.extend(self.check(check)?);
        }
        if failures.is_empty() { Ok(()) } else { Err(Halt::Fail(failures.join("; "))) }
    }

    fn check(&mut self, check: &Check) -> Result<Option<String>, Halt> {
        Ok(match check {
            Check::Life(seat, life) => {
                let found = self.game.life(self.seated(*seat)?);
                (found != *life).then(|| format!("expected {seat} to have {life} life, found {found}"))
            }
            Check::PlayerCounters(seat, counters) => {
                let wrong = wrong_counters(&self.game, Entity::Player(self.seated(*seat)?), counters);
                (!wrong.is_empty()).then(|| format!("expected {seat} to have {}", listed(wrong)))
            }
            Check::Census(census) => count(&self.game, census),
            Check::Permanent(label, portrait) => portray(&self.game, label, portrait),
            Check::Ability { player, attempt, x, can } => {
                match (self.legal_actions(self.seated(*player)?, attempt, *x), can) {
                    (Ok(_), false) => Some(format!("expected that {player} can't {attempt}, but they can")),
                    (Err(Halt::Illegal { reason, .. }), true) => {
                        Some(format!("expected that {player} can {attempt}, but {reason}"))
                    }
                    (Ok(_), true) | (Err(Halt::Illegal { .. }), false) => None,
                    (Err(halt), _) => return Err(halt),
                }
            }
            Check::Winner(expected) => {
                let found = match self.game.outcome() {
                    Some(Outcome::Won(player)) => Winner::Player(Seat::of(player)),
                    Some(Outcome::Draw) => Winner::Draw,
                    None => Winner::Undecided,
                };
                (found != *expected).then(|| format!("expected {}, found {}", ending(*expected), ending(found)))
            }
        })
    }
}

fn ending(winner: Winner) -> String {
    match winner {
        Winner::Player(seat) => format!("a win for {seat}"),
        Winner::Draw => "a draw".to_owned(),
        Winner::Undecided => "a game that goes on".to_owned(),
    }
}

fn count(game: &Game, Census { zone, player, card, tapped, token, count }: &Census) -> Option<String> {
    let objects = game.zone(*zone).into_iter().map(|id| game.object(id));
    let theirs: Vec<_> = objects.filter(|object| player.is_none_or(|player| player == keeper(object))).collect();
    let fitting = theirs.iter().filter(|object| {
        card.as_ref().is_none_or(|card| card.is_seen_in(object))
            && tapped.is_none_or(|tapped| tapped == object.is_tapped())
            && token.is_none_or(|token| token == object.is_token())
    });
    let found = fitting.count();
    if count.map_or(found > 0, |count| found == count) {
        return None;
    }
    let adjective = |state: Option<bool>, yes, no| state.map_or("", |state| if state { yes } else { no });
    let kind = [adjective(*tapped, "tapped ", "untapped "), adjective(*token, "token ", "nontoken ")].concat();
    let what = card.as_ref().map_or("object(s)".to_owned(), ToString::to_string);
    let (whose, zone) =
        (player.map_or("the".to_owned(), |player| format!("{player}'s")), format!("{zone:?}").to_lowercase());
    let count = count.map_or("some".to_owned(), |count| count.to_string());
    Some(format!("expected {count} {kind}{what} in {whose} {zone}, found {found} (it holds {})", inventory(&theirs)))
}

/// "2 Forest, Grizzly Bears".
fn inventory(objects: &[&Object]) -> String {
    let mut names: Vec<_> = objects
        .iter()
        .map(|object| match object.name().as_str() {
            _ if object.is_ability() => "an ability",
            "" => "a face-down object",
            name => name,
        })
        .collect();
    names.sort_unstable();
    let entries = names.chunk_by(|left, right| left == right).map(|alike| match alike {
        [name] => (*name).to_owned(),
        alike => format!("{} {}", alike.len(), alike[0]),
    });
    if objects.is_empty() { "nothing".to_owned() } else { listed(entries) }
}

fn portray(game: &Game, label: &Label, portrait: &Portrait) -> Option<String> {
    let permanents = game.zone(Zone::Battlefield);
    let named = permanents.iter().filter(|&&id| label.is_seen_in(game.object(id)));
    match named.map(|&id| differences(game, id, portrait)).min_by_key(Vec::len) {
        Some(nearest) if nearest.is_empty() => None,
        Some(nearest) => Some(format!("expected {label} to have {}", listed(nearest))),
        None => {
            let objects: Vec<_> = permanents.iter().map(|&id| game.object(id)).collect();
            Some(format!("expected {label} on the battlefield, found {}", inventory(&objects)))
        }
    }
}

fn differences(game: &Game, id: ObjectId, portrait: &Portrait) -> Vec<String> {
    fn differs<T: PartialEq + Display>(what: &str, expected: Option<T>, found: T) -> Option<String> {
        expected.filter(|expected| *expected != found).map(|expected| format!("{what}: {expected} (found {found})"))
    }

    let object = game.object(id);
    let host = object.attached_to();
    let wrong_host = portrait
        .attached_to
        .as_ref()
        .filter(|label| !host.map_or(label.name == "none", |host| label.names(game, host)));
    let values = [
        differs("power", portrait.power, object.power()),
        differs("toughness", portrait.toughness, object.toughness()),
        differs("damage", portrait.damage, object.damage()),
        differs("tapped", portrait.tapped, object.is_tapped()),
        differs("attacking", portrait.attacking, game.is_attacking(id)),
        differs("token", portrait.token, object.is_token()),
        wrong_host.map(|label| {
            format!("attached_to: {label} (found {})", host.map_or("none".to_owned(), |host| describe(game, host)))
        }),
    ];
    let missing = portrait.has.iter().filter(|word| !has(object, word)).map(|word| format!("{word} (it lacks it)"));
    let surplus = portrait.lacks.iter().filter(|word| has(object, word)).map(|word| format!("no {word} (it has it)"));
    let counters = wrong_counters(game, Entity::Object(id), &portrait.counters);
    values.into_iter().flatten().chain(counters).chain(missing).chain(surplus).collect()
}

fn wrong_counters(game: &Game, holder: Entity, counters: &Counters) -> Vec<String> {
    let wrong = counters.iter().filter_map(|(kind, expected)| {
        let found = game.counters(holder, Name::new(&kind.to_lowercase()));
        (found != *expected).then(|| format!("{expected} {kind} counter(s) (found {found})"))
    });
    wrong.collect()
}

/// A keyword, by its name or as printed ("swampwalk"), a type of any kind, or a colour.
fn has(object: &Object, word: &str) -> bool {
    use CardType::{Artifact, Battle, Creature, Enchantment, Instant, Kindred, Land, Planeswalker, Sorcery};

    let is_word = |name: &str| name.eq_ignore_ascii_case(word);
    let is_named = |value: &dyn std::fmt::Debug| is_word(&format!("{value:?}"));
    let types = [Artifact, Battle, Creature, Enchantment, Instant, Kindred, Land, Planeswalker, Sorcery];
    let supertypes = [Supertype::Basic, Supertype::Legendary, Supertype::Snow, Supertype::World];
    let listed = Subtype::listed().iter().map(|subtype| subtype.name).find(|name| is_word(name.as_str()));
    let capitalised =
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1).flat_map(char::to_lowercase));
    types.into_iter().any(|kind| is_named(&kind) && object.has_type(kind))
        || supertypes.into_iter().any(|kind| is_named(&kind) && object.has_supertype(kind))
        || Color::ALL.into_iter().any(|color| is_word(color_name(color)) && object.has_color(color))
        || is_word("colorless") && !Color::ALL.into_iter().any(|color| object.has_color(color))
        || object.has_subtype(listed.unwrap_or_else(|| Name::new(&capitalised.collect::<String>())))
        || object.has_keyword(Name::new(&word.to_lowercase()))
        || object.abilities().any(|ability| ability.keyword.is_some() && is_word(&ability.provenance.text))
}

//! What an `expect` step can check.

use cardc_ir::Zone;
use serde::{Deserialize, Deserializer};

use super::{Attempt, Counters, Label, Seat, Several, all, from_keys};

/// One map of an `expect` step. All of its checks must hold.
pub struct Expectation(pub Vec<Check>);

pub enum Check {
    Life(Seat, i32),
    PlayerCounters(Seat, Counters),
    Census(Census),
    Permanent(Label, Portrait),
    Ability { player: Seat, attempt: Attempt, x: Option<i32>, can: bool },
    Winner(Winner),
}

/// How many such objects a zone holds. Without a count: at least one.
pub struct Census {
    pub zone: Zone,
    pub player: Option<Seat>,
    pub card: Option<Label>,
    pub tapped: Option<bool>,
    pub token: Option<bool>,
    pub count: Option<usize>,
}

/// What one permanent must have all of.
#[derive(Default, PartialEq)]
pub struct Portrait {
    pub power: Option<i32>,
    pub toughness: Option<i32>,
    pub damage: Option<i32>,
    pub tapped: Option<bool>,
    pub attacking: Option<bool>,
    pub token: Option<bool>,
    pub counters: Counters,
    pub attached_to: Option<Label>,
    pub has: Vec<String>,
    pub lacks: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Winner {
    #[serde(rename = "draw")]
    Draw,
    #[serde(rename = "none")]
    Undecided,
    #[serde(untagged)]
    Player(Seat),
}

#[derive(Deserialize)]
#[serde(remote = "Zone", rename_all = "lowercase")]
enum ZoneName {
    Library,
    Hand,
    Battlefield,
    Graveyard,
    Stack,
    Exile,
    Command,
}

#[derive(Deserialize)]
struct NamedZone(#[serde(with = "ZoneName")] Zone);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    player: Option<Seat>,
    life: Option<i32>,
    winner: Option<Winner>,

    zone: Option<NamedZone>,
    card: Option<Label>,
    count: Option<usize>,

    power: Option<i32>,
    toughness: Option<i32>,
    damage: Option<i32>,
    tapped: Option<bool>,
    attacking: Option<bool>,
    token: Option<bool>,
    counters: Option<Counters>,
    attached_to: Option<Label>,
    has: Option<Several<String>>,
    lacks: Option<Several<String>>,

    can_cast: Option<Label>,
    cannot_cast: Option<Label>,
    can_play: Option<Label>,
    cannot_play: Option<Label>,
    can_activate: Option<Label>,
    cannot_activate: Option<Label>,
    x: Option<i32>,
    with: Option<String>,
    ability: Option<String>,
}

impl<'de> Deserialize<'de> for Expectation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_keys(deserializer, Self::from_keys)
    }
}

impl Expectation {
    fn from_keys(keys: Keys) -> Result<Self, &'static str> {
        let Keys { player, life, winner, zone, card, count, x, with, ability, .. } = keys;
        let seat = player.unwrap_or_default();
        let mut checks = Vec::new();

        let cast = |card| Attempt::Cast { card, with: with.clone() };
        let activate = |source| Attempt::Activate { source, ability: ability.clone() };
        let attempts = [
            (keys.can_cast.map(cast), true),
            (keys.cannot_cast.map(cast), false),
            (keys.can_play.map(Attempt::Play), true),
            (keys.cannot_play.map(Attempt::Play), false),
            (keys.can_activate.map(activate), true),
            (keys.cannot_activate.map(activate), false),
        ];
        checks.extend(
            attempts
                .into_iter()
                .filter_map(|(attempt, can)| Some(Check::Ability { player: seat, attempt: attempt?, x, can })),
        );
        if checks.is_empty() && (x.is_some() || with.is_some() || ability.is_some()) {
            return Err("`x`, `with` and `ability` belong with a `can_` or a `cannot_` key");
        }
        checks.extend(life.map(|life| Check::Life(seat, life)));
        checks.extend(winner.map(Check::Winner));

        let Keys { power, toughness, damage, tapped, attacking, token, attached_to, .. } = keys;
        let (counters, has, lacks) = (keys.counters.unwrap_or_default(), all(keys.has), all(keys.lacks));
        let mut portrait =
            Portrait { power, toughness, damage, tapped, attacking, token, counters, attached_to, has, lacks };
        match (zone, card) {
            (Some(NamedZone(zone)), card) => {
                let (tapped, token) = (portrait.tapped.take(), portrait.token.take());
                checks.push(Check::Census(Census { zone, player, card, tapped, token, count }));
            }
            (None, _) if count.is_some() => return Err("`count` needs a `zone`"),
            (None, Some(card)) => {
                let card = Label { player: player.or(card.player), ..card };
                checks.push(Check::Permanent(card, std::mem::take(&mut portrait)));
            }
            (None, None) if !portrait.counters.is_empty() => {
                checks.push(Check::PlayerCounters(seat, std::mem::take(&mut portrait.counters)));
            }
            (None, None) => {}
        }
        if portrait != Portrait::default() {
            return Err("what a permanent has is checked with `card`, and without `zone`");
        }
        if checks.is_empty() { Err("this expectation checks nothing") } else { Ok(Self(checks)) }
    }
}

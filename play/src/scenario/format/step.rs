//! The steps of a script.

use std::fmt;

use cardc_runtime::Step as TurnStep;
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use super::{Expectation, Label, Reply, Seat, Several, all, from_keys, listed};

pub struct Step {
    pub by: Seat,
    pub command: Command,
    /// The step is expected to be illegal, for a reason that has these words in it.
    pub illegal: Option<String>,
}

pub enum Command {
    At(Moment),
    Resolve(Depth),
    Act(Attempt, Announcement),
    Attack(Vec<Pairing>),
    Block(Vec<Pairing>),
    Choose(Vec<Reply>),
    Expect(Vec<Expectation>),
}

/// Something that a player may try with priority.
pub enum Attempt {
    Cast { card: Label, with: Option<String> },
    Play(Label),
    Activate { source: Label, ability: Option<String> },
}

/// The choices that a step makes for its own spell or ability.
#[derive(Clone, Default)]
pub struct Announcement {
    pub targets: Option<Vec<Label>>,
    pub x: Option<i32>,
    pub modes: Option<Vec<usize>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    pub turn: Option<u32>,
    #[serde(deserialize_with = "turn_step")]
    pub step: TurnStep,
}

const STEP_NAMES: [(&str, TurnStep); 11] = [
    ("upkeep", TurnStep::Upkeep),
    ("draw", TurnStep::Draw),
    ("main1", TurnStep::FirstMain),
    ("begin_combat", TurnStep::BeginCombat),
    ("attackers", TurnStep::Attackers),
    ("blockers", TurnStep::Blockers),
    ("first_strike_damage", TurnStep::FirstStrikeDamage),
    ("combat_damage", TurnStep::CombatDamage),
    ("end_combat", TurnStep::EndCombat),
    ("main2", TurnStep::SecondMain),
    ("end", TurnStep::End),
];

fn turn_step<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TurnStep, D::Error> {
    let typed = String::deserialize(deserializer)?;
    STEP_NAMES.into_iter().find_map(|(name, step)| (name == typed).then_some(step)).ok_or_else(|| {
        let names = listed(STEP_NAMES.map(|(name, _)| name));
        serde::de::Error::custom(format!("there is no step `{typed}`; the steps are {names}"))
    })
}

pub fn step_name(step: TurnStep) -> &'static str {
    STEP_NAMES.into_iter().find_map(|(name, listed)| (listed == step).then_some(name)).unwrap_or("cleanup")
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Depth {
    All,
    Top,
}

/// An attacker and what it attacks, or a blocker and what it blocks.
#[derive(Clone)]
pub struct Pairing {
    pub card: Label,
    pub against: Option<Label>,
}

impl<'de> Deserialize<'de> for Pairing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Map {
            card: Label,
            player: Option<Seat>,
            #[serde(alias = "attacker")]
            defender: Option<Label>,
        }

        UntaggedEnumVisitor::new()
            .expecting("a creature's name, or a map with `card`")
            .string(|name| Ok(Self { card: Label::new(name), against: None }))
            .map(|map| {
                let Map { card, player, defender } = map.deserialize()?;
                Ok(Self { card: Label { player: player.or(card.player), ..card }, against: defender })
            })
            .deserialize(deserializer)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    at: Option<Moment>,
    resolve: Option<Depth>,
    cast: Option<Label>,
    play: Option<Label>,
    activate: Option<Label>,
    attack: Option<Several<Pairing>>,
    block: Option<Several<Pairing>>,
    choose: Option<Several<Reply>>,
    expect: Option<Several<Expectation>>,

    by: Option<Seat>,
    targets: Option<Several<Label>>,
    x: Option<i32>,
    modes: Option<Several<usize>>,
    with: Option<String>,
    ability: Option<String>,
    illegal: Option<String>,
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_keys(deserializer, Self::from_keys)
    }
}

impl Step {
    fn from_keys(mut keys: Keys) -> Result<Self, &'static str> {
        let mut announcement = || Announcement {
            targets: keys.targets.take().map(|targets| targets.0),
            x: keys.x.take(),
            modes: keys.modes.take().map(|modes| modes.0),
        };
        let commands = [
            keys.at.map(Command::At),
            keys.resolve.map(Command::Resolve),
            keys.cast.map(|card| Command::Act(Attempt::Cast { card, with: keys.with.take() }, announcement())),
            keys.play.map(|card| Command::Act(Attempt::Play(card), Announcement::default())),
            (keys.activate)
                .map(|source| Command::Act(Attempt::Activate { source, ability: keys.ability.take() }, announcement())),
            keys.attack.map(|attackers| Command::Attack(attackers.0)),
            keys.block.map(|blockers| Command::Block(blockers.0)),
            keys.choose.map(|replies| Command::Choose(replies.0)),
            keys.expect.is_some().then(|| Command::Expect(all(keys.expect))),
        ];
        let mut commands = commands.into_iter().flatten();
        let (Some(command), None) = (commands.next(), commands.next()) else {
            return Err(
                "a step has exactly one of at, resolve, cast, play, activate, attack, block, choose and expect",
            );
        };
        if keys.targets.is_some() || keys.x.is_some() || keys.modes.is_some() {
            return Err("`targets`, `x` and `modes` belong with `cast` or `activate`");
        }
        if keys.with.is_some() || keys.ability.is_some() {
            return Err("`with` belongs with `cast`, and `ability` with `activate`");
        }
        let illegal = keys.illegal.filter(|words| words != "false");
        if illegal.is_some() && !matches!(command, Command::Act(..) | Command::Attack(_) | Command::Block(_)) {
            return Err("`illegal` belongs with `cast`, `play`, `activate`, `attack` or `block`");
        }
        let illegal = illegal.map(|words| if words == "true" { String::new() } else { words });
        Ok(Self { by: keys.by.unwrap_or_default(), command, illegal })
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cast { card, with: None } => write!(formatter, "cast {card}"),
            Self::Cast { card, with: Some(way) } => write!(formatter, "cast {card} with {way}"),
            Self::Play(card) => write!(formatter, "play {card}"),
            Self::Activate { source, ability: None } => write!(formatter, "activate {source}"),
            Self::Activate { source, ability: Some(text) } => write!(formatter, "activate \"{text}\" of {source}"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = |pairings: &[Pairing]| listed(pairings.iter().map(|pairing| &pairing.card));
        match &self.command {
            Command::At(Moment { turn: Some(turn), step }) => {
                write!(formatter, "at {} of turn {turn}", step_name(*step))
            }
            Command::At(Moment { turn: None, step }) => write!(formatter, "at {}", step_name(*step)),
            Command::Resolve(Depth::All) => formatter.write_str("resolve all"),
            Command::Resolve(Depth::Top) => formatter.write_str("resolve top"),
            Command::Act(attempt, _) => write!(formatter, "{}: {attempt}", self.by),
            Command::Attack(attackers) => write!(formatter, "{}: attack with {}", self.by, cards(attackers)),
            Command::Block(blockers) => write!(formatter, "{}: block with {}", self.by, cards(blockers)),
            Command::Choose(replies) => write!(formatter, "{}: choose {}", self.by, listed(replies)),
            Command::Expect(_) => formatter.write_str("expect"),
        }
    }
}

//! Decisions and their answers, as data.

use cardc_ir::text::to_text;
use cardc_runtime::{self as runtime, Action, Entity};

use super::{Kind, Object, View};
use crate::Card;

pub struct Decision<'a> {
    pub(super) game: View<'a>,
    pub(super) inner: &'a runtime::Decision<'a>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Question<'a> {
    /// Takes [`Answer::Yes`] or [`Answer::No`].
    YesNo,
    /// Takes [`Answer::Pick`]. Some combinations may still be illegal, as some attacks are.
    #[non_exhaustive]
    Pick { options: Vec<Choice<'a>>, min: usize, max: usize },
    /// Takes [`Answer::Pick`] with every option: the top card first, or the trigger that goes on the stack first.
    #[non_exhaustive]
    Order { options: Vec<Choice<'a>> },
    /// Takes [`Answer::Number`]. This is how X is asked for.
    #[non_exhaustive]
    Number { min: i32, max: i32, excluded: &'a [i32] },
    /// Takes [`Answer::Divide`].
    #[non_exhaustive]
    Divide { among: Vec<Choice<'a>>, total: i32 },
    /// Takes [`Answer::CardName`].
    CardName,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Choice<'a> {
    /// The player in this seat.
    Player(usize),
    Object(Object<'a>),
    /// Passing priority.
    Pass,
    PlayLand(Object<'a>),
    /// A card, and the keyword that gives this way to cast it, if one does.
    Cast(Object<'a>, Option<&'a str>),
    /// An activated or triggered ability, a special action or a replacement effect: its source and its text.
    Ability(Object<'a>, String),
    /// A creature, and what it would attack or block.
    Pair(Object<'a>, Box<Choice<'a>>),
    /// A mode, or one of an instruction's alternatives, from 0.
    Mode(usize),
    /// A colour, a type, some mana, or any other value, in words.
    Value(String),
}

#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Answer {
    /// A legal answer to any question. At priority, it passes.
    Default,
    Yes,
    No,
    /// Indices of options.
    Pick(Vec<usize>),
    Number(i32),
    /// A share for each recipient.
    Divide(Vec<i32>),
    /// The name of this card's front face.
    CardName(Card),
    /// Gives up playing: the call that asked fails.
    Stop,
}

impl<'a> Decision<'a> {
    /// The seat of the player who decides.
    pub fn player(&self) -> usize {
        self.inner.player.0.into()
    }

    pub fn kind(&self) -> Kind {
        self.inner.kind
    }

    /// The spell that asks, or the source of the ability.
    pub fn source(&self) -> Option<Object<'a>> {
        self.inner.source.map(|id| self.game.object(id))
    }

    pub fn question(&self) -> Question<'a> {
        let choices = |options: &'a [runtime::Choice]| options.iter().map(|option| self.choice(option)).collect();
        match self.inner.question {
            runtime::Question::YesNo => Question::YesNo,
            runtime::Question::Pick { options, min, max } => Question::Pick { options: choices(options), min, max },
            runtime::Question::Order { options } => Question::Order { options: choices(options) },
            runtime::Question::Number { min, max, excluded } => Question::Number { min, max, excluded },
            runtime::Question::Divide { among, total } => {
                Question::Divide { among: among.iter().map(|&entity| self.entity(entity)).collect(), total }
            }
            runtime::Question::Pairs { options } => {
                let pair = |&(creature, other)| Choice::Pair(self.game.object(creature), Box::new(self.entity(other)));
                Question::Pick { options: options.iter().map(pair).collect(), min: 0, max: options.len() }
            }
            runtime::Question::CardName => Question::CardName,
        }
    }

    pub fn allows(&self, answer: &Answer) -> bool {
        self.inner.check(&self.translate(answer.clone())).is_ok()
    }

    fn entity(&self, entity: Entity) -> Choice<'a> {
        match entity {
            Entity::Player(player) => Choice::Player(player.0.into()),
            Entity::Object(id) => Choice::Object(self.game.object(id)),
        }
    }

    fn choice(&self, choice: &'a runtime::Choice) -> Choice<'a> {
        let object = |id| self.game.object(id);
        let words = |text: String| Choice::Value(text.trim().replace('\n', " "));
        match *choice {
            runtime::Choice::Entity(entity) => self.entity(entity),
            runtime::Choice::Ability { source, ref provenance } => {
                Choice::Ability(object(source), provenance.text.to_string())
            }
            runtime::Choice::Mode(index) | runtime::Choice::Branch(index) => Choice::Mode(index),
            runtime::Choice::Color(color) => words(to_text(&color)),
            runtime::Choice::Mana(ref mana) => words(to_text(mana)),
            runtime::Choice::Word(word) => words(word.to_string()),
            runtime::Choice::Payment(ref sources) => {
                words(sources.iter().map(|&id| object(id).name()).collect::<Vec<_>>().join(", "))
            }
            runtime::Choice::Action(Action::Pass) => Choice::Pass,
            runtime::Choice::Action(Action::PlayLand { card, .. }) => Choice::PlayLand(object(card)),
            runtime::Choice::Action(Action::Cast { card, way, .. }) => {
                Choice::Cast(object(card), way.keyword.map(|it| it.as_str()))
            }
            runtime::Choice::Action(action @ Action::Activate { source, .. }) => Choice::Ability(
                object(source),
                self.game.0.provenance(action).map(|it| it.text.to_string()).unwrap_or_default(),
            ),
        }
    }

    pub(super) fn translate(&self, answer: Answer) -> runtime::Answer {
        match answer {
            Answer::Default => self.inner.default.clone(),
            Answer::Yes => runtime::Answer::Yes(true),
            Answer::No => runtime::Answer::Yes(false),
            Answer::Pick(indices) => runtime::Answer::Pick(indices),
            Answer::Number(number) => runtime::Answer::Number(number),
            Answer::Divide(shares) => runtime::Answer::Divide(shares),
            // No card in a game can have the name of one that is not compiled.
            Answer::CardName(card) => {
                card.0.playable().map_or(runtime::Answer::NoName, |card| runtime::Answer::CardName(card, 0))
            }
            Answer::Stop => runtime::Answer::Stop,
        }
    }
}

//! Choices that change nothing by themselves.

use cardc_ir::{Choice as Instruction, Family, Filter, Name, Noun, Options, Parameter, Subtype, Trait, Vote, Zone};
use rand::RngExt;

use super::{roles::MAX_CHOSEN_NUMBER, selection::Picking};
use crate::{
    Answer, Choice, Game, Kind, PlayerId, Question, Reason,
    engine::Engine,
    mana::MANA_TYPES,
    query::{Frame, Use, Value, Word, variable_of},
    state::{Nature, Object},
};

impl Engine<'_> {
    pub(super) fn make_choice(&mut self, choice: &Instruction, frame: &mut Frame) {
        let choosers = self.choose(&choice.who, frame.you, frame);
        let mut all = Value::default();
        self.in_rounds(variable_of(&choice.who), &choosers, frame, |engine, id, frame| {
            all.absorb(engine.choose_value(choice, engine.game[id].controller, frame));
        });
        self.game.bind(frame, choice.var, all);
    }

    /// Rule 701.38a. The votes are in no player's view of the game, and so are as good as secret.
    pub(super) fn vote(&mut self, vote: &Vote, frame: &mut Frame) {
        let choice = Instruction { who: Noun::You, what: vote.what.clone(), at_random: false, var: None };
        let mut ballots = Vec::new();
        for player in self.game.players_from(frame.you) {
            // Rule 701.38d.
            let times = |asked| self.game.parameters(player.id()).filter(|&(own, _)| *own == asked).count();
            let (required, optional) = (1 + times(Parameter::ExtraVote), times(Parameter::OptionalVote));
            for place in 0..required + optional {
                if place < required || self.confirm(Kind::May.of(player, frame.this), true) {
                    ballots.push(self.choose_value(&choice, player, frame));
                }
            }
        }
        let objects = || ballots.iter().flat_map(|ballot| &ballot.ids);
        let votes_for = |id| objects().filter(|&other| other == id).count();
        let most = objects().map(votes_for).max();
        let mut result = Value::default();
        result.absorb(Value::of(objects().filter(|id| Some(votes_for(id)) == most).copied()));
        result.votes = ballots.iter().filter_map(|ballot| ballot.word).collect();
        self.game.bind(frame, vote.var, result);
    }

    fn choose_value(&mut self, choice: &Instruction, player: PlayerId, frame: &mut Frame) -> Value {
        let subtypes = |family| Subtype::listed().iter().copied().filter(move |subtype| subtype.family == family);
        let words: Vec<Word> = match &choice.what {
            Options::Among(noun) => {
                // A source may have left, while its ability is still on the stack (609.7a).
                let is_source = matches!(noun, Noun::Select(source) if source.filter.contains(&Trait::Source));
                let picking = Picking {
                    at_random: choice.at_random,
                    ..Picking::new(Kind::Objects.of(player, frame.this), if is_source { Use::Read } else { Use::Act })
                };
                return Value::of(self.select(noun, picking, frame, &mut |_, _, _| true).0);
            }
            Options::Number => {
                return Value::number(self.pick_number(
                    Kind::Number.of(player, frame.this),
                    0,
                    MAX_CHOSEN_NUMBER,
                    &[],
                    0,
                ));
            }
            Options::CardName(filter) => return Value::word(Word::CardName(self.name_card(filter, player, frame))),
            Options::Color(colors) => {
                match self.wanted.first().and_then(|mana| mana.color()).filter(|color| colors.contains(color)) {
                    Some(color) => return Value::word(Word::Color(color)),
                    None => colors.iter().copied().map(Word::Color).collect(),
                }
            }
            Options::Subtype(family) => {
                let mut known: Vec<_> = subtypes(*family).collect();
                // A set may bring subtypes of its own.
                for subtype in self.game.objects.iter().flat_map(|object| &object.base.text.subtypes) {
                    known
                        .extend(Some(*subtype).filter(|subtype| subtype.family == *family && !known.contains(subtype)));
                }
                known.into_iter().map(Word::Subtype).collect()
            }
            Options::BasicLandType => {
                let mut basics: Vec<_> =
                    subtypes(Family::Land).filter(|subtype| subtype.basic_land_color().is_some()).collect();
                basics.sort_by_key(|subtype| subtype.basic_land_color());
                basics.into_iter().map(Word::Subtype).collect()
            }
            Options::Type(types) => types
                .types
                .iter()
                .copied()
                .map(Word::Type)
                .chain(types.subtypes.iter().copied().map(Word::Subtype))
                .collect(),
            Options::Word(words) => words.iter().copied().map(Word::Anchor).collect(),
        };
        let word = match words.len() {
            count @ 1.. if choice.at_random => Some(words[self.game.rng.random_range(0..count)]),
            _ => self.pick_one(Kind::Value.of(player, frame.this), &words, show),
        };
        word.map(Value::word).unwrap_or_default()
    }

    /// Rule 201.4.
    fn name_card(&mut self, filter: &Filter, player: PlayerId, frame: &Frame) -> Name {
        let constraint = |game: &Game, answer: &Answer| {
            let Answer::CardName(card, face) = answer else { return Ok(()) };
            // The card needn't be in the game, so it is tried in a copy of it.
            let mut trial = game.clone();
            let sample = trial.add(Object::new(Nature::Card, card.face(*face).clone(), player, Zone::Exile));
            Reason::BadAnswer.unless(trial.fits_anywhere(sample, filter, frame.scope()))
        };
        match self.ask(Kind::CardName.of(player, frame.this), Question::CardName, Answer::NoName, &constraint) {
            Answer::CardName(card, face) => card.face(face).name(),
            _ => Name::default(),
        }
    }
}

fn show(word: &Word) -> Choice {
    match *word {
        Word::Color(color) => Choice::Color(color),
        Word::Type(card_type) => Choice::Word(Name::new(&format!("{card_type:?}").to_lowercase())),
        Word::Subtype(Subtype { name, .. }) | Word::CardName(name) | Word::Anchor(name) => Choice::Word(name),
        Word::Mana(types) => Choice::Mana(MANA_TYPES.into_iter().filter(|&kind| types.has(kind)).collect()),
    }
}

//! A game in motion: its state, joined with those who answer its decisions.

use cardc_ir::{ManaType, Name};

use crate::{
    Answer, Choice, Decision, Fault, Game, Kind, ObjectId, Outcome, Player, PlayerId, Question, Reason,
    fault::Legality, state::Ids,
};

/// How deep events, and the programs that they run, may nest.
const MAX_DEPTH: u32 = 48;

/// Whatever changes a game or asks a player is a method of this. Whatever only reads is a method of [`Game`].
pub(crate) struct Engine<'a> {
    pub game: &'a mut Game,
    pub players: &'a mut dyn Player,
    /// The mana that a payment expects of the mana ability which is resolving.
    pub wanted: Vec<ManaType>,
    /// Parts that replacement effects have split off the events of the batch on the whiteboard.
    pub split_off: Vec<crate::events::Happening>,
    pub riders: Vec<crate::events::Rider>,
    /// While mana is made for a cost, what the rest of that cost will use.
    pub reserved: crate::interpret::Reserved,
    fault: Option<Fault>,
    depth: u32,
}

/// Who is asked, and about what.
#[derive(Clone, Copy)]
pub(crate) struct Prompt {
    pub player: PlayerId,
    pub kind: Kind,
    pub source: Option<ObjectId>,
}

impl Kind {
    pub(crate) fn of(self, player: PlayerId, source: impl Into<Option<ObjectId>>) -> Prompt {
        Prompt { player, kind: self, source: source.into() }
    }
}

impl Game {
    /// Runs the engine, and reports the first fault that it met.
    pub(crate) fn drive(
        &mut self,
        players: &mut dyn Player,
        work: impl FnOnce(&mut Engine<'_>) -> Legality,
    ) -> Result<(), Fault> {
        self.refresh();
        let mut engine = Engine {
            game: self,
            players,
            wanted: Vec::new(),
            reserved: Default::default(),
            riders: Vec::new(),
            split_off: Vec::new(),
            fault: None,
            depth: 0,
        };
        let result = work(&mut engine);
        engine.fault.map_or(result.map_err(Fault::Illegal), Err)
    }
}

impl Engine<'_> {
    /// Ends a game that has outgrown the runtime.
    pub fn exceed(&mut self, limit: &'static str) {
        self.fault.get_or_insert(Fault::Limit(limit));
        self.game.outcome.get_or_insert(Outcome::Draw);
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Runs work that may come back here, and so might never end.
    pub fn nested<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.depth >= MAX_DEPTH {
            self.exceed("effects are nested more than 48 deep");
            return T::default();
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Always returns a legal answer.
    pub fn ask(
        &mut self,
        Prompt { player, kind, source }: Prompt,
        question: Question<'_>,
        default: Answer,
        constraint: &dyn Fn(&Game, &Answer) -> Legality,
    ) -> Answer {
        if self.fault.is_some() || self.game.outcome.is_some() {
            return default;
        }
        self.game.decisions += 1;
        let game = &*self.game;
        let constraint = |answer: &Answer| constraint(game, answer);
        let decision = Decision { player, kind, source, question, default, constraint: &constraint };
        let answer = self.players.decide(game, &decision);
        self.fault = match answer {
            Answer::Stop => Some(Fault::Stopped),
            _ if answer == decision.default => None,
            _ => decision.check(&answer).err().map(Fault::Illegal),
        };
        if self.fault.is_some() { decision.default } else { answer }
    }

    pub fn confirm(&mut self, prompt: Prompt, default: bool) -> bool {
        self.ask(prompt, Question::YesNo, Answer::Yes(default), &|_, _| Ok(())) == Answer::Yes(true)
    }

    pub fn pick_number(&mut self, prompt: Prompt, min: i32, max: i32, excluded: &[i32], default: i32) -> i32 {
        match self.ask(prompt, Question::Number { min, max, excluded }, Answer::Number(default), &|_, _| Ok(())) {
            Answer::Number(number) => number,
            _ => default,
        }
    }

    /// Asks a question whose answer is a list of indices.
    pub fn pick(
        &mut self,
        prompt: Prompt,
        question: Question<'_>,
        default: Vec<usize>,
        constraint: &dyn Fn(&Game, &[usize]) -> Legality,
    ) -> Vec<usize> {
        let constraint = |game: &Game, answer: &Answer| match answer {
            Answer::Pick(picks) => constraint(game, picks),
            _ => Err(Reason::BadAnswer.into()),
        };
        match self.ask(prompt, question, Answer::Pick(default), &constraint) {
            Answer::Pick(picks) => picks,
            _ => Vec::new(),
        }
    }

    /// The index of one of the options, if there are any.
    pub fn pick_index(&mut self, prompt: Prompt, options: &[Choice]) -> Option<usize> {
        options.first()?;
        self.pick(prompt, Question::Pick { options, min: 1, max: 1 }, vec![0], &|_, _| Ok(())).pop()
    }

    pub fn pick_one<T: Clone>(&mut self, prompt: Prompt, items: &[T], show: impl Fn(&T) -> Choice) -> Option<T> {
        let options: Vec<Choice> = items.iter().map(show).collect();
        self.pick_index(prompt, &options).map(|index| items[index].clone())
    }

    pub fn pick_object(&mut self, prompt: Prompt, options: &[ObjectId]) -> Option<ObjectId> {
        self.pick_one(prompt, options, |id| Choice::Entity(id.entity()))
    }

    pub fn pick_word(&mut self, prompt: Prompt, words: &[Name]) -> Option<Name> {
        self.pick_one(prompt, words, |&word| Choice::Word(word))
    }

    pub fn pick_objects(
        &mut self,
        prompt: Prompt,
        options: &[ObjectId],
        (min, max): (usize, usize),
        default: &[ObjectId],
        is_valid: &dyn Fn(&Game, &[ObjectId]) -> bool,
    ) -> Ids {
        if options.is_empty() || max == 0 {
            return Ids::new();
        }
        let picked = |picks: &[usize]| picks.iter().map(|&pick| options[pick]).collect::<Ids>();
        let default = default.iter().filter_map(|id| options.iter().position(|option| option == id)).collect();
        let question = Question::Pick { options: &choices(options), min, max: max.min(options.len()) };
        picked(
            &self.pick(prompt, question, default, &|game, picks| {
                Reason::BadAnswer.unless(is_valid(game, &picked(picks)))
            }),
        )
    }

    /// Any number of the options, by default these.
    pub fn pick_any(&mut self, prompt: Prompt, options: &[ObjectId], default: &[ObjectId]) -> Ids {
        self.pick_objects(prompt, options, (0, options.len()), default, &|_, _| true)
    }

    pub fn pick_order(&mut self, prompt: Prompt, options: &[Choice]) -> Vec<usize> {
        self.pick(prompt, Question::Order { options }, (0..options.len()).collect(), &|_, _| Ok(()))
    }

    pub fn divide(
        &mut self,
        prompt: Prompt,
        among: &[ObjectId],
        default: Vec<i32>,
        is_valid: &dyn Fn(&[i32]) -> bool,
    ) -> Vec<i32> {
        if among.len() <= 1 && prompt.kind == Kind::CombatDamage {
            return default;
        }
        let among: Vec<_> = among.iter().map(|id| id.entity()).collect();
        let question = Question::Divide { among: &among, total: default.iter().sum() };
        let constraint = |_: &Game, answer: &Answer| {
            Reason::BadAnswer.unless(matches!(answer, Answer::Divide(shares) if is_valid(shares)))
        };
        match self.ask(prompt, question, Answer::Divide(default), &constraint) {
            Answer::Divide(shares) => shares,
            _ => Vec::new(),
        }
    }

    /// Divides a total so that each gets at least 1, as far as it reaches (601.2d).
    pub fn distribute(&mut self, prompt: Prompt, among: &[ObjectId], total: i32) -> Vec<i32> {
        let count = i32::try_from(among.len()).unwrap_or(i32::MAX);
        if count == 0 {
            return Vec::new();
        }
        let default = (0..count).map(|index| total / count + i32::from(index < total % count)).collect();
        self.divide(prompt, among, default, &|shares| total < count || shares.iter().all(|&share| share > 0))
    }
}

pub(crate) fn choices(ids: &[ObjectId]) -> Vec<Choice> {
    ids.iter().map(|id| Choice::Entity(id.entity())).collect()
}

//! The player that a script is: it answers each decision from the step in hand, the queue, or the default.

mod picking;

use cardc_ir::Zone;
use cardc_runtime::{Answer, Choice, Decision, Entity, Game, Kind, Player, PlayerId, Question};

use self::picking::{Picker, is_one_answer};
use super::{
    Catalog, Halt,
    combat::Declaration,
    format::{Announcement, Label, Reply, Seat, listed},
    names::{describe, describe_choice},
    setup,
    table::refusal,
};

#[derive(Clone)]
pub struct Answers<'a> {
    pub catalog: &'a dyn Catalog,
    pub is_strict: bool,
    pub declarations: Vec<Declaration>,
    /// The payments so far.
    pub payments: Vec<Payment>,
    /// Why a decision was answered with [`Answer::Stop`].
    pub halt: Option<Halt>,
    queue: Vec<Queued>,
    /// Which option each of the first payments takes.
    plan: Vec<usize>,
    announcement: Announcement,
    targeting: Targeting,
}

#[derive(Clone)]
struct Queued {
    player: PlayerId,
    /// The step that queued it.
    place: usize,
    reply: Reply,
}

/// A decision among ways to pay mana, which a later step may want made otherwise.
#[derive(Clone)]
pub struct Payment {
    pub player: PlayerId,
    pub turn: u32,
    pub taken: usize,
    pub options: usize,
}

/// The targets that the script has given to the spell or ability that last asked for any.
#[derive(Clone, Default)]
struct Targeting {
    source: Option<cardc_runtime::ObjectId>,
    scripted: Vec<Entity>,
    /// The step's own list is for this one.
    is_announced: bool,
    was_asked: bool,
}

impl<'a> Answers<'a> {
    pub fn new(catalog: &'a dyn Catalog, is_strict: bool, plan: Vec<usize>) -> Self {
        Self {
            catalog,
            is_strict,
            declarations: Vec::new(),
            payments: Vec::new(),
            halt: None,
            queue: Vec::new(),
            plan,
            announcement: Announcement::default(),
            targeting: Targeting::default(),
        }
    }

    pub fn queue(&mut self, player: PlayerId, place: usize, replies: &[Reply]) {
        self.queue.extend(replies.iter().map(|reply| Queued { player, place, reply: reply.clone() }));
    }

    /// In a strict scenario: the first step with answers left over, and those answers.
    pub fn unused(&self) -> Option<(usize, impl Iterator<Item = &Reply>)> {
        let place = self.queue.first().filter(|_| self.is_strict)?.place;
        Some((place, self.queue.iter().filter(move |queued| queued.place == place).map(|queued| &queued.reply)))
    }

    pub fn announce(&mut self, announcement: &Announcement) {
        self.announcement = announcement.clone();
        self.targeting = Targeting::default();
    }

    /// Checks that the spell or ability took what its step gave it.
    pub fn end_announcement(&mut self) -> Result<(), Halt> {
        let Announcement { targets, x, modes } = std::mem::take(&mut self.announcement);
        let was_asked = std::mem::take(&mut self.targeting).was_asked;
        match targets.iter().flatten().find(|label| label.name != "none") {
            Some(label) if was_asked => Err(Halt::illegal(format!("{label} is not a legal target"))),
            Some(_) if self.is_strict => Err(Halt::illegal("it has no targets")),
            _ if self.is_strict && x.is_some() => Err(Halt::illegal("it has no X to choose")),
            _ if self.is_strict && modes.is_some() => Err(Halt::illegal("it has no modes")),
            _ => Ok(()),
        }
    }

    fn answer(&mut self, game: &Game, decision: &Decision<'_>) -> Result<Answer, Halt> {
        if let Some(answer) = self.announced(game, decision)? {
            decision.check(&answer).map_err(|illegal| refusal(&illegal, Some(decision.player)))?;
            return Ok(answer);
        }
        if let Some(answer) = self.queued(game, decision)? {
            return Ok(answer);
        }
        let none = Answer::Pick(Vec::new());
        let has_targets = !self.targeting.scripted.is_empty() && (!self.is_strict || self.targeting.is_announced);
        if decision.kind == Kind::Targets && has_targets && decision.check(&none).is_ok() {
            return Ok(none);
        }
        let has_own_default = matches!(
            decision.kind,
            Kind::Attackers
                | Kind::Blockers
                | Kind::Helpers
                | Kind::Phyrexian
                | Kind::Shield
                | Kind::Finding
                | Kind::Host
        );
        if !self.is_strict || has_own_default || decision.is_forced() || is_one_answer(game, decision, &[]) {
            Ok(decision.default.clone())
        } else {
            Err(Halt::Fail(unanswered(game, decision)))
        }
    }

    /// The answer that the step in hand gives.
    fn announced(&mut self, game: &Game, decision: &Decision<'_>) -> Result<Option<Answer>, Halt> {
        Ok(match (decision.kind, &decision.question) {
            (Kind::Payment | Kind::Spending, Question::Pick { options, min, .. }) => {
                let picks =
                    (0..options.len()).map(|option| vec![option]).chain((*min == 0).then(Vec::new)).map(Answer::Pick);
                let ways: Vec<_> = std::iter::once(decision.default.clone())
                    .chain(picks.filter(|way| *way != decision.default))
                    .collect();
                let taken = self.plan.get(self.payments.len()).copied().unwrap_or_default();
                self.payments.push(Payment { player: decision.player, turn: game.turn(), taken, options: ways.len() });
                Some(ways.get(taken).unwrap_or(&decision.default).clone())
            }
            (kind, Question::Pairs { options }) => {
                let is_due = |waiting: &Declaration| waiting.kind == kind && waiting.player == decision.player;
                let declaration =
                    self.declarations.iter().position(is_due).map(|index| self.declarations.remove(index));
                declaration
                    .map(|declaration| declaration.answer(game, decision, options, self.is_strict))
                    .transpose()?
            }
            // These rarely matter, so they take only the answers that are meant for them.
            (Kind::TwinOrder | Kind::LibraryToo, question) => {
                let answer = self.take(decision, |reply| match (reply, *question) {
                    (Reply::Library(yes), Question::YesNo) => Some(Answer::Yes(*yes)),
                    (Reply::Order(replies), Question::Pick { options, .. } | Question::Order { options }) => {
                        let mut picker = Picker::new(game, decision, options, &[]);
                        let used = picker.take_replies(replies.iter().enumerate());
                        picker.completed().filter(|_| !used.is_empty()).map(Answer::Pick)
                    }
                    _ => None,
                });
                Some(answer.unwrap_or_else(|| decision.default.clone()))
            }
            (Kind::X, _) => self.announcement.x.take().map(Answer::Number),
            (Kind::Modes, Question::Pick { options, .. }) if let Some(modes) = self.announcement.modes.take() => {
                let picks = modes.iter().map(|&mode| {
                    let is_it = |choice: &Choice| matches!(choice, Choice::Mode(index) if index + 1 == mode);
                    options.iter().position(is_it).ok_or_else(|| Halt::illegal(format!("mode {mode} can't be chosen")))
                });
                Some(Answer::Pick(picks.collect::<Result<_, _>>()?))
            }
            (Kind::Targets, &Question::Pick { options, min, max }) => {
                self.announced_targets(game, decision, options, min..=max)?
            }
            _ => None,
        })
    }

    /// A slot takes as many of the step's next targets as fit it.
    fn announced_targets(
        &mut self,
        game: &Game,
        decision: &Decision<'_>,
        options: &[Choice],
        count: std::ops::RangeInclusive<usize>,
    ) -> Result<Option<Answer>, Halt> {
        if !self.targeting.was_asked || self.targeting.source != decision.source {
            let is_announced = !self.targeting.was_asked && self.announcement.targets.is_some();
            self.targeting = Targeting { source: decision.source, scripted: Vec::new(), is_announced, was_asked: true };
        }
        let Some(labels) = self.announcement.targets.as_mut().filter(|_| self.targeting.is_announced) else {
            return Ok(None);
        };
        if labels.is_empty() && (*count.start() > 0 || !self.targeting.scripted.is_empty()) {
            return Ok(None);
        }
        let mut picker = Picker::new(game, decision, options, &self.targeting.scripted);
        while picker.picks.len() < *count.end() && labels.first().is_some_and(|label| picker.take_name(label)) {
            labels.remove(0);
        }
        if picker.picks.len() < *count.end() && labels.first().is_some_and(|label| label.name == "none") {
            labels.remove(0);
        }
        if picker.picks.len() < *count.start() {
            if let Some(label) = labels.first() {
                return Err(Halt::illegal(bad_target(game, options, label)));
            }
            let begun = picker.picks;
            return self.pick(game, decision, options, begun);
        }
        let (entities, picks) = (picker.entities(), picker.picks);
        self.targeting.scripted.extend(entities);
        Ok(Some(Answer::Pick(picks)))
    }

    /// Takes the first of the player's answers that is legal.
    fn queued(&mut self, game: &Game, decision: &Decision<'_>) -> Result<Option<Answer>, Halt> {
        let is_lenient = !self.is_strict;
        Ok(match decision.question {
            Question::YesNo => self.take(decision, |reply| match (reply, decision.source.map(|id| game.object(id))) {
                (Reply::Yes(yes), _) => Some(Answer::Yes(*yes)),
                // A card to splice may be named.
                (Reply::Name(label), Some(card))
                    if decision.kind == Kind::OptionalCost && card.zone() == Zone::Hand =>
                {
                    label.names_object(card).then_some(Answer::Yes(true))
                }
                _ => None,
            }),
            Question::Number { .. } => self.take(decision, |reply| match *reply {
                Reply::X(x) if is_lenient || decision.kind == Kind::X => Some(Answer::Number(x)),
                Reply::Number(number) if is_lenient || decision.kind != Kind::X => Some(Answer::Number(number)),
                _ => None,
            }),
            Question::Pick { options, .. } | Question::Order { options } => {
                self.pick(game, decision, options, Vec::new())?
            }
            Question::Divide { among, total } => self.divide(decision, among.len(), total),
            Question::CardName => self.card_name(decision)?,
            Question::Pairs { .. } => None,
        })
    }

    fn take(&mut self, decision: &Decision<'_>, read: impl Fn(&Reply) -> Option<Answer>) -> Option<Answer> {
        let (index, answer) = self.replies(decision.player).find_map(|(index, reply)| {
            read(reply).filter(|answer| decision.check(answer).is_ok()).map(|answer| (index, answer))
        })?;
        self.queue.remove(index);
        Some(answer)
    }

    fn replies(&self, player: PlayerId) -> impl Iterator<Item = (usize, &Reply)> {
        self.queue
            .iter()
            .enumerate()
            .filter(move |(_, queued)| queued.player == player)
            .map(|(index, queued)| (index, &queued.reply))
    }

    fn remove(&mut self, ascending: &[usize]) {
        ascending.iter().rev().for_each(|&index| drop(self.queue.remove(index)));
    }

    /// Goes on from the picks that are begun. `None` if the script has nothing to say.
    fn pick(
        &mut self,
        game: &Game,
        decision: &Decision<'_>,
        options: &[Choice],
        begun: Vec<usize>,
    ) -> Result<Option<Answer>, Halt> {
        if !self.is_strict {
            self.split_oversized_lists(decision, game, options);
        }
        let earlier: &[Entity] = if decision.kind == Kind::Targets { &self.targeting.scripted } else { &[] };
        let mut picker = Picker::new(game, decision, options, earlier);
        picker.picks = begun;
        let used = picker.take_replies(self.replies(decision.player));
        if used.is_empty() && picker.picks.is_empty() {
            return Ok(None);
        }
        let entities = picker.entities();
        let is_open = !picker.is_legal() && !is_one_answer(game, decision, &picker.picks);
        if self.is_strict && is_open && decision.kind != Kind::Helpers {
            return Err(Halt::Fail(format!(
                "the answers are too few, or don't go together. {}",
                unanswered(game, decision)
            )));
        }
        let Some(picks) = picker.completed() else { return Ok(None) };
        self.remove(&used);
        if decision.kind == Kind::Targets {
            self.targeting.scripted.extend(entities);
        }
        Ok(Some(Answer::Pick(picks)))
    }

    /// "A creature card and/or a land card" is two decisions, which one list may answer.
    fn split_oversized_lists(&mut self, decision: &Decision<'_>, game: &Game, options: &[Choice]) {
        let Question::Pick { max: 1, .. } = decision.question else { return };
        let fits = |reply: &Reply| matches!(reply, Reply::Name(label) if options.iter().any(|choice| label.names_choice(game, choice)));
        let singles = |queued: Queued| match &queued.reply {
            Reply::List(replies)
                if queued.player == decision.player
                    && decision.kind == Kind::Objects
                    && replies.iter().any(fits)
                    && !replies.iter().all(fits) =>
            {
                replies.iter().map(|reply| Queued { reply: reply.clone(), ..queued }).collect()
            }
            _ => vec![queued],
        };
        self.queue = std::mem::take(&mut self.queue).into_iter().flat_map(singles).collect();
    }

    /// One number for each recipient in turn. The last may be left out, and gets the rest.
    fn divide(&mut self, decision: &Decision<'_>, recipients: usize, total: i32) -> Option<Answer> {
        let (mut used, mut shares, mut left) = (Vec::new(), Vec::new(), total);
        for (index, reply) in self.replies(decision.player) {
            let (&Reply::Number(share) | &Reply::X(share)) = reply else { continue };
            if shares.len() == recipients
                || !(0..=left).contains(&share)
                || shares.len() + 1 == recipients && share != left
            {
                break;
            }
            used.push(index);
            shares.push(share);
            left -= share;
        }
        shares.resize(recipients, 0);
        *shares.last_mut()? += left;
        let answer =
            Some(Answer::Divide(shares)).filter(|answer| !used.is_empty() && decision.check(answer).is_ok())?;
        self.remove(&used);
        Some(answer)
    }

    fn card_name(&mut self, decision: &Decision<'_>) -> Result<Option<Answer>, Halt> {
        let catalog = self.catalog;
        let answer = self.take(decision, |reply| {
            let Reply::Name(Label { name, .. }) = reply else { return None };
            let card = setup::compiled(catalog, name).ok()?;
            let face = u8::try_from(setup::face_named(&card, name).unwrap_or_default()).ok()?;
            Some(Answer::CardName(card, face))
        });
        let unplayable = self.replies(decision.player).find_map(|(_, reply)| match reply {
            Reply::Name(label) if Seat::named(&label.name).is_none() => setup::compiled(catalog, &label.name).err(),
            _ => None,
        });
        match (answer, unplayable) {
            (None, Some(halt)) => Err(halt),
            (answer, _) => Ok(answer),
        }
    }
}

impl Player for Answers<'_> {
    fn decide(&mut self, game: &Game, decision: &Decision<'_>) -> Answer {
        self.answer(game, decision).unwrap_or_else(|halt| {
            self.halt.get_or_insert(halt);
            Answer::Stop
        })
    }

    fn picks_payments(&self) -> bool {
        true
    }
}

fn describe_options(game: &Game, options: &[Choice]) -> String {
    const SHOWN: usize = 12;
    let mut names: Vec<String> = Vec::new();
    for name in options.iter().map(|choice| describe_choice(game, choice)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let more = if names.len() > SHOWN { ", …" } else { "" };
    if names.is_empty() { "nothing".to_owned() } else { listed(names.iter().take(SHOWN)) + more }
}

fn bad_target(game: &Game, options: &[Choice], label: &Label) -> String {
    format!("{label} is not a legal target; it may be {}", describe_options(game, options))
}

fn unanswered(game: &Game, decision: &Decision<'_>) -> String {
    let topic = match decision.kind {
        Kind::May => "whether to do it",
        Kind::OptionalCost => "whether to pay an additional cost",
        Kind::X => "X",
        Kind::Number => "a number",
        Kind::Modes => "modes",
        Kind::Branch => "which to do",
        Kind::Targets => "targets",
        Kind::CostObjects => "what to pay with",
        Kind::Mana => "mana",
        Kind::CardName => "a card name",
        Kind::Scry => "which cards leave the top",
        Kind::LibraryOrder => "the order of cards",
        Kind::TriggerOrder => "which trigger goes on the stack first",
        Kind::Replacement => "which replacement effect applies first",
        Kind::Divide | Kind::CombatDamage => "a division",
        _ => "a choice",
    };
    let options = match decision.question {
        Question::YesNo => "true or false".to_owned(),
        Question::Pick { options, min, max } if min == max => format!("{min} of {}", describe_options(game, options)),
        Question::Pick { options, min, max } => format!("{min} to {max} of {}", describe_options(game, options)),
        Question::Order { options } => describe_options(game, options),
        Question::Number { min, max, .. } => format!("{min} to {max}"),
        Question::Divide { among, total } => {
            format!("{total} among {}", listed(among.iter().map(|&one| describe(game, one))))
        }
        Question::Pairs { .. } | Question::CardName => "a name".to_owned(),
    };
    let source =
        decision.source.map(|source| format!(" for {}", describe(game, Entity::Object(source)))).unwrap_or_default();
    format!("{} must decide {topic}{source} ({options}), and no queued answer fits", Seat::of(decision.player))
}

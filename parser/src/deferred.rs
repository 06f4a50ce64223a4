//! Phrases whose meaning depends on the rest of the card. The grammar notes them, and binding resolves them.

use cardc_ir::{
    Amount, Condition, Cost, Effect, Event, Filter, Name, Noun, Options, Quantity, Reference, Selection, Trait, Var,
    Verb, Zone,
};

use crate::input::Input;

/// Stands for the event that the ability triggers on, or replaces, until binding numbers it.
pub const THE_EVENT: Var = Var::Local(0);

#[derive(Debug, Clone)]
pub enum Deferred {
    // In the place of a noun.
    Target(Selection),
    /// The subject of a clause. Several verbs may share it, and pronouns favour it.
    Subject(Noun),
    /// A noun that several events share, and that is no subject.
    Shared(Noun),
    /// A pronoun that must stand for two targets.
    Pair(Noun),
    It,
    /// "its", before a word that says what kind of thing must be meant.
    Its(Possession),
    They,
    /// "it", after "spent to cast".
    PaidSpell,
    /// The subject of the same clause.
    Itself,
    /// Left unsaid in "it deals 4 damage instead".
    SameRecipient,
    /// Left unsaid in "if it has three or more time counters on it, remove those counters", which gives their kind too.
    CounterHolder,
    /// "that creature", "those cards"
    That {
        kind: Filter,
        plural: bool,
    },
    /// "they", "their", "those players"
    ThatPlayer,
    /// "that player"
    ThatOnePlayer,
    ThatOpponent,
    /// "its", where only the card itself can be meant.
    ThisOne,
    /// Fills `to` where a possessive can only be about who does it: "shuffle your library". Binding checks that, and drops it.
    Doer {
        is_you: bool,
    },
    /// The player that a description is being tested on.
    CandidatePlayer,
    /// The cards in "from among them" and "from it".
    Group,
    /// "the rest", "the other"
    Rest,
    /// "the sacrificed creature"
    Outcome {
        way: Way,
        is_plural: bool,
    },
    /// "the creature you control", which is the one target that was so described.
    TheTarget(Filter),
    /// "the chosen creature"
    ChosenObjects,
    /// "the chosen cards", which may have been chosen one at a time.
    AllChosen,
    /// "a source of your choice", chosen as the effect starts (609.7a).
    OfYourChoice(Selection),
    /// A noun about which a choice is made first: it "becomes the color of your choice".
    AfterChoosing(Options, Noun),

    // In the place of a trait.
    Other,
    /// "destroyed this way"; as an amount, "the life lost this way".
    ThisWay(Way),
    /// "you discard a card this way", which is about one player's part.
    OwnWay {
        way: Way,
        is_you: bool,
    },
    /// "put onto the battlefield with this Aura", in the ability that does so.
    MadeHere,
    /// "it devoured"
    Devoured,
    /// "who does"
    WhoDid,
    /// "who searched their library this way"
    WhoSearched,
    /// "the color of your choice"
    ChoiceOf(Options),

    // In the place of an amount.
    ThatMuch,
    /// "the excess damage dealt this way"
    Excess,
    /// "the number of times it was kicked"
    TimesKicked,
    /// "the difference", between the two numbers of a condition.
    Difference,

    // In the place of a condition.
    /// "you do"
    Did,
    /// "a player does"
    AnyoneDid,
    /// "you win"
    WonClash,
    /// "you search your library this way"
    SearchedLibrary,
    /// A condition that is written after what it governs, and so is bound after it.
    Trailing(Condition),
    /// The condition of an "instead" with no "would". What is replaced comes first in the text.
    Instead(Condition),
    Unless(Noun, Cost),
    /// "where X is", as the condition of the effects that it governs.
    Where(Amount),
    /// "The same is true for first strike and trample", of a sentence about one keyword.
    SameFor(Vec<Name>),
    /// Governs a delayed trigger whose targets are chosen now: "… at the beginning of the next end step".
    Postponed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Possession {
    /// A controller or an owner.
    Player,
    /// A power or a toughness.
    Size,
    /// What something is compared with, left unsaid.
    Given,
    /// What something was attached to.
    Former,
    Other,
}

/// What a participle says was done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    pub verb: Verb,
    pub to: Option<Zone>,
}

impl Way {
    pub fn of(event: &Event) -> Self {
        let verb = if let Verb::RevealUntil = event.verb { Verb::Reveal } else { event.verb.clone() };
        if verb == Verb::ExileUntil { Self::moved(Zone::Exile) } else { Self { verb, to: event.destination() } }
    }

    pub fn moved(to: Zone) -> Self {
        Self { verb: Verb::Move, to: Some(to) }
    }

    pub fn describes(&self, event: &Self) -> bool {
        let same_verb = match (&self.verb, &event.verb) {
            (Verb::RemoveCounters(None), Verb::RemoveCounters(_)) | (Verb::Roll(_), Verb::Roll(_)) => true,
            (Verb::Cast, Verb::Play) => true,
            (Verb::Pay(own), Verb::Pay(other)) => {
                let unit = |cost: &cardc_ir::Cost| cost.open_unit()?.0.first().map(std::mem::discriminant);
                unit(own) == unit(other)
            }
            (Verb::Move, Verb::Mill | Verb::Sacrifice | Verb::Discard | Verb::Destroy) => {
                return self.to == Some(Zone::Graveyard);
            }
            (own, other) => own == other,
        };
        same_verb && (self.to.is_none() || self.to == event.to)
    }
}

impl From<Verb> for Way {
    fn from(verb: Verb) -> Self {
        Self { verb, to: None }
    }
}

/// What a noun can stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sort {
    pub player: bool,
    pub object: bool,
}

impl Sort {
    pub const PLAYER: Self = Self { player: true, object: false };
    pub const OBJECT: Self = Self { player: false, object: true };
    const NOTHING: Self = Self { player: false, object: false };

    fn or(self, other: Self) -> Self {
        Self { player: self.player || other.player, object: self.object || other.object }
    }

    pub fn of_filter(filter: &Filter) -> Self {
        let sorts = filter.0.iter().filter_map(|quality| match quality {
            Trait::Player | Trait::Opponent | Trait::Is(Noun::You) => Some(Self::PLAYER),
            Trait::Or(alternatives) => Some(alternatives.iter().map(Self::of_filter).fold(Self::NOTHING, Self::or)),
            _ => None,
        });
        sorts.reduce(|first, second| if first.player { first } else { second }).unwrap_or(Self::OBJECT)
    }
}

pub fn is_single(quantity: &Quantity) -> bool {
    matches!(quantity, Quantity::One | Quantity::UpTo(Amount::Number(1)))
}

impl Input<'_> {
    /// Edits the noun's selection, if it is a target.
    pub fn edit_target(self, noun: &Noun, edit: impl FnOnce(&mut Selection)) {
        if let Noun::Unbound(reference) = noun
            && let Reference::Phrase(index) = **reference
            && let Some((Deferred::Target(target), _)) = self.context.deferred.borrow_mut().get_mut(index as usize)
        {
            edit(target);
        }
    }

    pub fn noun(self, rest: Self, phrase: Deferred) -> Noun {
        Noun::Unbound(self.defer(rest, phrase))
    }

    pub fn quality(self, rest: Self, phrase: Deferred) -> Trait {
        Trait::Unbound(self.defer(rest, phrase))
    }

    pub fn amount(self, rest: Self, phrase: Deferred) -> Amount {
        Amount::Unbound(self.defer(rest, phrase))
    }

    pub fn condition(self, rest: Self, phrase: Deferred) -> Condition {
        Condition::Unbound(self.defer(rest, phrase))
    }

    /// Puts effects under a clause that binding will carry out.
    pub fn govern(self, rest: Self, phrase: Deferred, effects: Vec<Effect>) -> Effect {
        Effect::If { condition: self.condition(rest, phrase), then: effects, otherwise: Vec::new() }
    }

    /// Asks something of a deferred phrase.
    pub fn inspect<T>(self, reference: &Reference, ask: impl FnOnce(&Deferred) -> T) -> Option<T> {
        let Reference::Phrase(index) = reference else { return None };
        self.context.deferred.borrow().get(*index as usize).map(|(phrase, _)| ask(phrase))
    }

    /// The noun itself, without its mark as a subject.
    pub fn plain(self, noun: &Noun) -> Noun {
        let Noun::Unbound(reference) = noun else { return noun.clone() };
        let inner = |phrase: &Deferred| if let Deferred::Subject(inner) = phrase { Some(inner.clone()) } else { None };
        self.inspect(reference, inner).flatten().unwrap_or_else(|| noun.clone())
    }

    /// Whether the noun, as a subject or not, is a deferred phrase that passes the test.
    pub fn is_deferred(self, noun: &Noun, test: impl Fn(&Deferred) -> bool + Copy) -> bool {
        let Noun::Unbound(reference) = noun else { return false };
        let ask = |phrase: &Deferred| match phrase {
            Deferred::Subject(inner) => self.is_deferred(inner, test),
            phrase => test(phrase),
        };
        self.inspect(reference, ask) == Some(true)
    }

    /// "It", "that creature", "them".
    pub fn is_pronoun(self, noun: &Noun) -> bool {
        self.is_deferred(noun, |phrase| {
            matches!(
                phrase,
                Deferred::It
                    | Deferred::They
                    | Deferred::That { .. }
                    | Deferred::ThatPlayer
                    | Deferred::ThatOnePlayer
                    | Deferred::ThatOpponent
            )
        })
    }

    pub fn sort(self, noun: &Noun) -> Sort {
        match noun {
            Noun::You | Noun::ActivePlayer | Noun::DefendingPlayer | Noun::Controller(_) | Noun::Owner(_) => {
                Sort::PLAYER
            }
            Noun::Var(Var::Linked(cardc_ir::Link::Player)) => Sort::PLAYER,
            Noun::Host if self.context.enchants_player.get() => Sort::PLAYER,
            Noun::Select(selection) => Sort::of_filter(&selection.filter),
            Noun::And(parts) => parts.iter().map(|part| self.sort(part)).fold(Sort::NOTHING, Sort::or),
            Noun::Unbound(reference) => {
                let sort = |phrase: &Deferred| match phrase {
                    Deferred::Subject(inner) | Deferred::Shared(inner) => self.sort(inner),
                    Deferred::Target(Selection { filter, .. }) | Deferred::That { kind: filter, .. } => {
                        Sort::of_filter(filter)
                    }
                    Deferred::ThatPlayer
                    | Deferred::ThatOnePlayer
                    | Deferred::ThatOpponent
                    | Deferred::CandidatePlayer => Sort::PLAYER,
                    Deferred::They => Sort::PLAYER.or(Sort::OBJECT),
                    _ => Sort::OBJECT,
                };
                self.inspect(reference, sort).unwrap_or(Sort::OBJECT)
            }
            _ => Sort::OBJECT,
        }
    }

    /// The noun as the doer of something that only players do, which settles what "they" means.
    pub fn as_player(self, noun: &Noun) -> Option<Noun> {
        if self.is_deferred(noun, |phrase| matches!(phrase, Deferred::They)) {
            return Some(self.noun(self, Deferred::Subject(self.noun(self, Deferred::ThatPlayer))));
        }
        (self.sort(noun) == Sort::PLAYER).then(|| noun.clone())
    }
}

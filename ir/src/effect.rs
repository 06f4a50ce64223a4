//! What a spell or an ability does when it resolves.

use crate::{
    Ability, Amount, Change, Color, Condition, Cost, Duration, Event, Family, Filter, Manner, Name, Noun, Selection,
    Static, Trigger, Types, Var, node,
};

#[node(effect)]
pub enum Effect {
    /// Creates tokens or an emblem. The event is a [`Verb::Create`](crate::Verb).
    Make {
        event: Box<Event>,
        blueprint: Box<Blueprint<Ability>>,
    },
    Choose(Box<Choice>),
    Vote(Box<Vote>),
    /// Each of `who` is asked, in turn order, if the first effect can be done in full (608.2d). Where `who` has a variable,
    /// it is narrowed to each player who accepts. `var` binds whether anyone did, and who.
    May {
        who: Noun,
        #[serde(rename = "as")]
        var: Option<Var>,
        effects: Vec<Effect>,
    },
    /// `who` picks one of the branches that can be done: "tap or untap target permanent".
    Either {
        who: Noun,
        /// They may pick one that can't be done, too (701.55b).
        is_villainous: bool,
        branches: Vec<Vec<Effect>>,
    },
    If {
        condition: Condition,
        then: Vec<Effect>,
        otherwise: Vec<Effect>,
    },
    /// Once for each of them, players in turn order, with the noun's variable narrowed to that one. Afterwards, a variable
    /// that the effects bind holds what all the rounds bound.
    ForEach {
        of: Noun,
        effects: Vec<Effect>,
    },
    Repeat {
        times: Amount,
        effects: Vec<Effect>,
    },
    /// A process that is repeated for as long as it comes to [`Effect::Again`]. Afterwards, a variable that the effects bind holds
    /// what all the rounds bound.
    Loop(Vec<Effect>),
    Again,
    /// Fixes a number: "where X is".
    Let(Var, Amount),
    /// Starts continuous effects (611.2).
    Apply {
        until: Duration,
        effects: Vec<Static>,
    },
    /// A delayed trigger (603.7). Without an `until` that ends, it triggers once, whenever that is.
    Later {
        when: Vec<Trigger>,
        until: Option<Duration>,
        body: Box<Body>,
    },
    /// What each mana of the instruction before it does, if it is spent on such a cast (106.6).
    WhenSpent {
        when: Vec<Trigger>,
        /// It is an effect on the spell, and no delayed trigger.
        at_once: bool,
        body: Box<Body>,
    },
    /// A reflexive trigger, which triggers as this is carried out (603.12).
    Reflexive(Box<Body>),
    /// In a replacement effect: edits the event that is about to happen.
    Amend(Amendment<Ability>),
    #[serde(untagged)]
    Do(Box<Event>),
}

/// What goes on the stack: targets, and what to do with them. Modes are carried out after the effects.
#[node]
#[derive(Default)]
pub struct Body {
    /// In printed order (601.2c). Each has a variable.
    pub targets: Vec<Target>,
    pub effects: Vec<Effect>,
    pub modes: Option<Modes<Body>>,
}

#[node]
pub struct Target {
    #[serde(flatten)]
    pub selection: Selection,
    /// The target is chosen only if this holds as the spell is cast: "if this spell was kicked" (601.2c).
    pub only_if: Option<Condition>,
}

/// Rule 700.2.
#[node]
pub struct Modes<B> {
    pub choose: ModeCount,
    /// "If this spell was kicked, choose any number instead."
    pub instead: Option<ConditionalCount>,
    pub reuse: ModeReuse,
    pub modes: Vec<Mode<B>>,
}

#[node]
#[derive(Copy)]
pub struct ModeCount {
    pub min: u8,
    pub max: u8,
}

#[node]
pub struct ConditionalCount {
    pub condition: Condition,
    pub choose: ModeCount,
}

#[node]
#[derive(Copy)]
pub enum ModeReuse {
    /// Each mode at most once for this spell or ability.
    Distinct,
    /// "You may choose the same mode more than once."
    Repeatable,
    /// "that hasn't been chosen"
    OnceEver,
    /// "that hasn't been chosen this turn"
    OncePerTurn,
    /// "Choose one at random"
    Random,
}

#[node]
pub struct Mode<B> {
    /// The additional cost of a spree or tiered mode.
    pub cost: Option<Cost>,
    pub body: B,
}

/// A choice that changes nothing by itself.
#[node]
pub struct Choice {
    pub who: Noun,
    pub what: Options,
    pub at_random: bool,
    #[serde(rename = "as")]
    pub var: Option<Var>,
}

/// Each player picks one option, in turn order from you (701.38).
#[node]
pub struct Vote {
    pub what: Options,
    /// Nobody learns of a vote until all are cast.
    pub in_secret: bool,
    /// Binds the count for each word, or the objects that got the most votes.
    #[serde(rename = "as")]
    pub var: Option<Var>,
}

/// Rule 309. `A` is an ability: in the IR, or as rules.
#[node]
pub struct Dungeon<A> {
    pub name: Name,
    /// Only the initiative leads into it (726.2).
    pub of_initiative: bool,
    /// The topmost first.
    pub rooms: Vec<Room<A>>,
}

#[node]
pub struct Room<A> {
    pub name: Name,
    /// The bottommost room leads nowhere.
    pub leads_to: Vec<Name>,
    /// What it does on being entered, written as a spell's instructions.
    pub ability: A,
}

#[node]
pub enum Options {
    /// Objects or players. With several choosers, the variable holds what all of them chose.
    Among(Noun),
    Color(Vec<Color>),
    Subtype(Family),
    BasicLandType,
    /// One of these card types or subtypes: "choose creature or land".
    Type(Types),
    CardName(Filter),
    Number,
    Word(Vec<Name>),
}

/// What a token is made from. `A` is an ability: in the IR, or as rules.
#[node]
pub enum Blueprint<A> {
    Token(Token<A>),
    /// A double-faced token, its front first.
    Faces(Vec<Token<A>>),
    /// A token of the definitions, such as a Treasure. Codegen replaces it.
    Predefined(Name),
    /// One for each object that the noun names (707.2, 707.9).
    Copy {
        of: Noun,
        except: Vec<Change<A>>,
    },
    Emblem(Vec<A>),
}

#[node]
pub struct Token<A> {
    /// Without one, its subtypes name it (111.4).
    pub name: Option<Name>,
    pub colors: Vec<Color>,
    #[serde(flatten)]
    pub types: Types,
    pub power: Option<Amount>,
    pub toughness: Option<Amount>,
    pub abilities: Vec<A>,
}

/// An edit to an event on the whiteboard. An event that no amendment cancels goes on to happen.
#[node]
pub enum Amendment<A> {
    /// "instead", "skip"
    Cancel,
    Amount(Amount),
    /// The event goes to this recipient instead (614.9).
    Redirect(Noun),
    /// The event happens in this manner: tapped, with more counters, or to another zone, which replaces the first.
    How(Manner),
    /// The object enters as a copy (707.5).
    Copy {
        of: Noun,
        except: Vec<Change<A>>,
    },
    /// The object enters with these abilities, which a copy of it doesn't get: "and with flying".
    With(Vec<Change<A>>),
    /// Prevents this much of the damage (615). The variable binds how much that was.
    Prevent {
        amount: Amount,
        #[serde(rename = "as")]
        var: Option<Var>,
    },
    /// "The next 3 damage is dealt to this instead": the amount is used up across events, as a shield's is.
    Divert {
        amount: Amount,
        to: Noun,
    },
    /// "Prevent the next 3 damage": the amount is fixed at the start, and is used up across events (615.7).
    Shield {
        amount: Amount,
        #[serde(rename = "as")]
        var: Option<Var>,
    },
}

impl From<Event> for Effect {
    fn from(event: Event) -> Self {
        Self::Do(Box::new(event))
    }
}

impl From<Vec<Effect>> for Body {
    fn from(effects: Vec<Effect>) -> Self {
        Self { effects, ..Self::default() }
    }
}

//! What stays true for a while: the statements of static abilities, and of effects with a duration.

use crate::{
    Ability, Adjustment, Amount, Color, Comparison, Condition, Cost, Effect, Event, Family, Name, Noun, Types, Var,
    Waiver, node,
};

#[node(statement)]
pub enum Static {
    /// Characteristics or control (613). A player can gain keywords this way too.
    Change {
        what: Noun,
        changes: Vec<Change<Ability>>,
    },
    /// Matching events don't happen, and matching actions and declarations are illegal.
    Cant(Box<Event>),
    /// An attack or a block that must be declared if possible (508.1d, 509.1c). Each creature that `by` names has a
    /// requirement of its own; without `by`, any one blocker will do: "must be blocked".
    Must(Box<Event>),
    /// The number of matching events is 0, or fits the comparison. Attacks and blocks are counted in one declaration,
    /// for each attacker if `what` is given; other events in one turn, for each player.
    Limit {
        event: Box<Event>,
        count: Comparison,
    },
    /// An attack or a block that needs this paid, for each creature.
    Toll {
        event: Box<Event>,
        cost: Cost,
    },
    /// `by` may cast or play `what` from where it is, on the terms of the event's manners.
    Permit {
        event: Box<Event>,
        once_each_turn: bool,
    },
    /// An action that is otherwise allowed may ignore something.
    AsThough {
        event: Box<Event>,
        waiver: Waiver,
    },
    /// A cast that is otherwise allowed may be paid for in this way (118.9).
    AlternativeCost {
        event: Box<Event>,
        cost: Cost,
    },
    /// A cost of casting this spell. If it is optional, it is known by the keyword `additional`.
    AdditionalCost {
        cost: Cost,
        optional: bool,
    },
    AdjustCost {
        event: Box<Event>,
        by: Adjustment,
    },
    /// When the event would happen, the effects run, and may [amend](Effect::Amend) it (614, 615).
    Replace {
        event: Box<Event>,
        effects: Vec<Effect>,
    },
    Set {
        of: Noun,
        parameter: Parameter,
    },
    While {
        condition: Condition,
        effects: Vec<Static>,
    },
}

/// A change of characteristics. `A` is an ability: in the IR, or as rules.
#[node]
pub enum Change<A> {
    Copy {
        of: Noun,
        except: Vec<Change<A>>,
    },
    Control(Noun),
    Name(Name),
    /// Card types, if given, replace the card types; subtypes replace those of their family (205.1a, 305.7).
    /// Supertypes are added.
    SetTypes(Types),
    AddTypes(Types),
    RemoveTypes(Types),
    AddAllSubtypes(Family),
    RemoveAllSubtypes(Family),
    /// The subtype that the variable holds.
    SetChosenType(Var),
    AddChosenType(Var),
    SetColors(Vec<Color>),
    AddColors(Vec<Color>),
    SetChosenColor(Var),
    AddChosenColor(Var),
    /// Comes before the gains of the same effect.
    LoseAllAbilities,
    Lose(Name),
    Gain(A),
    /// "has all activated abilities of"
    GainActivatedOf(Noun),
    /// As an exception to a copy: the ability that makes the copy.
    KeepThisAbility,
    /// As an exception to a copy.
    NoManaCost,
    SetSize {
        power: Option<Amount>,
        toughness: Option<Amount>,
    },
    Boost(Amount, Amount),
    SwitchSize,
}

/// A number or a switch of the base rules, for a player or a permanent.
#[node]
pub enum Parameter {
    /// [`Amount::Any`] is any number.
    ExtraLandPlays(Amount),
    HandSize(Amount),
    ExtraHandSize(Amount),
    NoHandSize,
    /// [`Amount::Any`] is any number.
    ExtraBlocks(Amount),
    AssignsByToughness,
    MayAssignAsUnblocked,
    AssignsNoDamage,
    /// It crews and saddles as though its power were this much greater.
    ExtraPilotPower(Amount),
    /// It is goaded by the rule's controller.
    Goaded,
    /// The player doesn't lose unspent mana of these types as steps and phases end.
    KeepsMana(Vec<crate::ManaType>),
    MayStayTapped,
    /// It untaps in the untap steps of the other players too.
    UntapsEveryTurn,
    NoLegendRule,
    SeesTopCard,
    RevealsTopCard,
    RevealsHand,
    /// The player doesn't lose the game for having 0 or less life.
    SurvivesAtZeroLife,
    /// The card may begin the game on the battlefield, from an opening hand (103.6a).
    StartsOnBattlefield,
    /// Deck construction only (903.3a).
    CanBeCommander,
    /// The card may be revealed as a companion, if its rule's condition holds before the game (103.2b).
    CanBeCompanion,
    /// Deck construction only (113.6n).
    AnyNumberInDeck,
    /// The player has one more vote (701.38d).
    ExtraVote,
    /// The player may cast one more vote.
    OptionalVote,
    /// It crews as though its power were this much greater.
    ExtraCrewPower(Amount),
    /// The rule's controller may look at it while it is face down.
    Seen,
}

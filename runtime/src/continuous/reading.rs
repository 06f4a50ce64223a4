//! What a continuous effect reads, which says when it may go stale and what it may depend on.

use bitflags::bitflags;
use cardc_ir::{
    Amount, Change, Condition, Filter, Noun, Trait, Zone,
    rules::{Agenda, Layer, Rule, Shared},
};

bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub(super) struct Reads: u8 {
        const CONTROL = 1;
        const TYPES = 1 << 1;
        const COLORS = 1 << 2;
        const ABILITIES = 1 << 3;
        /// Objects that are not permanents.
        const OTHER_ZONES = 1 << 4;
        /// Something that any event or step might change.
        const ANYTHING = 1 << 5;
        const HANDS = 1 << 6;
        const UNKNOWN = Self::CONTROL.bits() | Self::TYPES.bits() | Self::COLORS.bits() | Self::ABILITIES.bits()
            | Self::ANYTHING.bits();
    }
}

impl Reads {
    pub fn written_in(layer: Layer) -> Self {
        match layer {
            Layer::Control => Self::CONTROL,
            Layer::Type => Self::TYPES,
            Layer::Color => Self::COLORS,
            Layer::Ability => Self::ABILITIES,
            Layer::Copy | Layer::Text | Layer::SetSize | Layer::Boost | Layer::SwitchSize => Self::empty(),
        }
    }

    pub fn of_noun(noun: &Noun) -> Self {
        match noun {
            Noun::Var(cardc_ir::Var::Linked(cardc_ir::Link::Exiled)) => Self::ANYTHING,
            Noun::This | Noun::Host | Noun::Granter | Noun::Partner | Noun::Var(_) => Self::empty(),
            Noun::You => Self::CONTROL,
            Noun::Controller(of) | Noun::Owner(of) => Self::CONTROL | Self::of_noun(of),
            Noun::And(parts) => parts.iter().map(Self::of_noun).collect(),
            Noun::Select(selection) => Self::of_filter(&selection.filter),
            Noun::Top { .. } => Self::UNKNOWN | Self::OTHER_ZONES,
            _ => Self::UNKNOWN,
        }
    }

    fn of_filter(filter: &Filter) -> Self {
        let of_trait = |quality: &Trait| match quality {
            Trait::Type(_) | Trait::Subtype(_) | Trait::Supertype(_) | Trait::PermanentType => Self::TYPES,
            Trait::Color(_) | Trait::Colorless | Trait::Monocolored | Trait::Multicolored => Self::COLORS,
            Trait::Chosen(_) => Self::TYPES | Self::COLORS,
            Trait::Keyword(_) => Self::ABILITIES,
            Trait::Token | Trait::Permanent | Trait::In(Zone::Battlefield) | Trait::Named(_) => Self::empty(),
            Trait::Player | Trait::Opponent => Self::CONTROL,
            Trait::In(Zone::Hand) => Self::OTHER_ZONES | Self::HANDS,
            Trait::Card | Trait::Source | Trait::Spell | Trait::In(_) => Self::OTHER_ZONES,
            Trait::Controller(noun) => Self::CONTROL | Self::of_noun(noun),
            Trait::Is(noun) | Trait::Owner(noun) => Self::of_noun(noun),
            Trait::Not(filter) => Self::of_filter(filter),
            Trait::Or(alternatives) => alternatives.iter().map(Self::of_filter).collect(),
            _ => Self::UNKNOWN,
        };
        filter.0.iter().map(of_trait).collect()
    }

    pub fn of_condition(condition: &Condition) -> Self {
        match condition {
            Condition::Exists(noun) => Self::of_noun(noun),
            Condition::Is(noun, filter) => Self::of_noun(noun) | Self::of_filter(filter),
            Condition::Not(condition) => Self::of_condition(condition),
            Condition::Compare(amount, _) => Self::UNKNOWN | Self::of_amount(amount),
            Condition::And(parts) | Condition::Or(parts) => parts.iter().map(Self::of_condition).collect(),
            _ => Self::UNKNOWN,
        }
    }

    pub fn of_change(change: &Change<Shared>) -> Self {
        match change {
            Change::Boost(power, toughness) => Self::of_amount(power) | Self::of_amount(toughness),
            Change::SetSize { power, toughness } => power.iter().chain(toughness).map(Self::of_amount).collect(),
            Change::GainActivatedOf(noun) | Change::Control(noun) | Change::Copy { of: noun, .. } => {
                Self::of_noun(noun)
            }
            _ => Self::empty(),
        }
    }

    fn of_amount(amount: &Amount) -> Self {
        match amount {
            Amount::Number(_) | Amount::Var(_) | Amount::X => Self::empty(),
            Amount::Count(noun) => Self::of_noun(noun),
            Amount::NotBelowZero(amount) => Self::UNKNOWN | Self::of_amount(amount),
            Amount::Negative(amount) => Self::of_amount(amount),
            Amount::Sum(terms) | Amount::Product(terms) => terms.iter().map(Self::of_amount).collect(),
            _ => Self::UNKNOWN,
        }
    }
}

/// Whether the rule defines its own card's colour or subtypes, the same way at all times. It is applied once, when the
/// card is prepared.
pub(super) fn is_constant_definition(rule: &Rule) -> bool {
    let Agenda::Modify { what: Noun::This, parts } = &rule.agenda else { return false };
    rule.condition.is_none()
        && parts
            .iter()
            .all(|part| part.defining && matches!(part.change, Change::SetColors(_) | Change::AddAllSubtypes(_)))
}

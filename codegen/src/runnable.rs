//! What the runtime does not carry out in full. A card that needs any of it is refused.

use cardc_ir::{
    Amendment, Amount, Blueprint, Change, Condition, CostPart, Event, History, Manner, Noun, Period, Quantity, Trait,
    Verb, Visitor, Walk, Window, Zone, pattern_only_manner, pattern_only_verb,
    rules::{AbilityRules, Agenda, Op, Rule},
};

/// Names the first thing in these rules that the runtime can't do.
pub fn unsupported(ability: &mut AbilityRules) -> Option<String> {
    let mut search = Search(None);
    ability.walk(&mut search);
    search.0.map(str::to_owned)
}

type Gap = Option<&'static str>;

struct Search(Gap);

const UNBOUND: &str = "a reference that is not bound";

macro_rules! look_for {
    ($($hook:ident: $node:ty => $gap:expr),* $(,)?) => {
        impl Visitor for Search {
            $(fn $hook(&mut self, node: &mut $node) {
                let gap: fn(&$node) -> Gap = $gap;
                self.0 = self.0.or(gap(node));
                node.walk_children(self);
            })*
        }
    };
}

look_for! {
    amount: Amount => |amount| match amount {
        Amount::Times(history) | Amount::Total(history) | Amount::Doers(history) => in_history(history),
        _ => matches!(amount, Amount::Unbound(_)).then_some(UNBOUND),
    },
    condition: Condition => |condition| match condition {
        Condition::Happened(history) => in_history(history),
        _ => matches!(condition, Condition::Unbound(_)).then_some(UNBOUND),
    },
    cost_part: CostPart => |part| match part {
        CostPart::Do(event) => in_instruction(event),
        _ => matches!(part, CostPart::Unbound(_)).then_some(UNBOUND),
    },
    noun: Noun => |noun| matches!(noun, Noun::Unbound(_)).then_some(UNBOUND),
    op: Op => in_op,
    quality: Trait => |quality| matches!(quality, Trait::Unbound(_)).then_some(UNBOUND),
    rule: Rule => in_rule,
}

fn in_history(History { event, within }: &History) -> Gap {
    match (&event.verb, within) {
        (Verb::Cast | Verb::Action(_), _) => None,
        (_, Window::ThisGame) => Some("asking about a whole game for more than casts and keyword actions"),
        _ => None,
    }
}

fn in_op(op: &Op) -> Gap {
    match op {
        Op::Do(event) => in_instruction(event),
        Op::Make { blueprint, .. } if matches!(**blueprint, Blueprint::Predefined(_)) => Some("an undefined token"),
        Op::Amend(Amendment::How(manner)) if only_asks(manner) => Some("a manner that only a pattern can have"),
        Op::Install { rules, .. } => {
            let needs_an_object = |agenda: &Agenda| {
                matches!(
                    agenda,
                    Agenda::Resolve(_)
                        | Agenda::Activate(_)
                        | Agenda::AdditionalCost { .. }
                        | Agenda::Assist { .. }
                        | Agenda::CastAs { .. }
                        | Agenda::AsAttacks(_)
                        | Agenda::Enchant(_)
                        | Agenda::Innate(_)
                )
            };
            rules
                .iter()
                .any(|rule| needs_an_object(&rule.agenda))
                .then_some("an effect that only an object's ability can have")
        }
        _ => None,
    }
}

fn in_instruction(event: &Event) -> Gap {
    let is_addable = |period: &Period| {
        use Period::{Combat, Draw, End, FirstMain, Main, SecondMain, Untap, Upkeep};
        matches!(period, Combat | Main | FirstMain | SecondMain | Untap | Upkeep | Draw | End)
    };
    match &event.verb {
        pattern_only_verb!() => Some("an instruction to do what can only be watched for"),
        Verb::Move if matches!(event.destination(), None | Some(Zone::Stack)) => Some("a move to no zone"),
        _ if event.how.contains(&Manner::Divided) && depends_on_recipients(event) => {
            Some("dividing an amount that depends on its recipients")
        }
        Verb::ExtraPhases(periods) if !periods.iter().all(is_addable) => Some("adding that part of a turn"),
        _ => event.how.iter().any(only_asks).then_some("a manner that only a pattern can have"),
    }
}

fn depends_on_recipients(event: &Event) -> bool {
    let recipients = if event.verb == Verb::Damage { &event.to } else { &event.what };
    matches!(recipients, Some(Noun::Var(var)) if crate::variables::Uses::of(&mut event.amount.clone()).mentions(*var))
}

fn only_asks(manner: &Manner) -> bool {
    matches!(manner, pattern_only_manner!())
}

fn in_rule(rule: &Rule) -> Gap {
    match &rule.agenda {
        Agenda::Innate(_) | Agenda::Enchant(_) if rule.condition.is_some() => {
            Some("a keyword under a condition of its own")
        }
        Agenda::Modify { parts, .. }
            if !rule.zones.is_empty()
                && parts.iter().any(|part| matches!(part.change, Change::Copy { of: Noun::Var(_), .. })) =>
        {
            Some("a static ability that copies a chosen permanent")
        }
        Agenda::Rewrite { on, .. } if is_only_announced(&on.verb) => Some("replacing an event that can't be replaced"),
        Agenda::Rewrite { on: event, .. } | Agenda::Forbid(event) if mills_particular_cards(event) => {
            Some("replacing or forbidding the milling of particular cards")
        }
        Agenda::Permit { event, .. } if is_from_anywhere(event) => {
            Some("leave to play cards from no zone in particular")
        }
        Agenda::Waive { .. } if matches!(&rule.condition, Some(Condition::Is(Noun::This, filter)) if filter.0.iter().any(|quality| matches!(quality, Trait::Targeting(_)))) => {
            Some("a timing that depends on the targets")
        }
        Agenda::Forbid(event) if is_unstoppable(&event.verb) => Some("forbidding an event that can't be stopped"),
        Agenda::Require(event) | Agenda::Toll { event, .. } if !matches!(event.verb, Verb::Attack | Verb::Block) => {
            Some("a requirement or a toll on something other than attacking and blocking")
        }
        _ => None,
    }
}

fn is_from_anywhere(play: &Event) -> bool {
    fn is_placed(quality: &Trait) -> bool {
        match quality {
            Trait::Or(alternatives) => alternatives.iter().all(|filter| filter.0.iter().any(is_placed)),
            _ => matches!(quality, Trait::In(_) | Trait::Is(_)),
        }
    }
    play.origin().is_none() && matches!(&play.what, Some(Noun::Select(cards)) if !cards.filter.0.iter().any(is_placed))
}

/// A mill is edited as a whole, before its cards are known.
fn mills_particular_cards(event: &Event) -> bool {
    let is_any_cards = |what: &Noun| {
        matches!(what, Noun::Select(selection) if selection.filter.0 == [Trait::Card] && selection.var.is_none()
            && matches!(selection.quantity, Quantity::All | Quantity::AtLeast(Amount::Number(1))))
    };
    event.verb == Verb::Mill && !event.what.as_ref().is_none_or(is_any_cards)
}

/// The runtime tells of these when they are done, and they are never on the whiteboard.
fn is_unstoppable(verb: &Verb) -> bool {
    matches!(
        verb,
        Verb::GainControl
            | Verb::GoUnblocked
            | Verb::CommitCrime
            | Verb::Expend
            | Verb::SetLife
            | Verb::ExchangeLife
            | Verb::ExchangeControl
            | Verb::Merge
            | Verb::Fight
            | Verb::EndTurn
            | Verb::ExtraPhases(_)
            | Verb::BecomeDay
            | Verb::BecomeNight
            | Verb::Become(cardc_ir::Designation::Prepared)
    )
}

/// These are tested against prohibitions as they are proposed, but are never rewritten.
fn is_only_announced(verb: &Verb) -> bool {
    is_unstoppable(verb)
        || matches!(
            verb,
            Verb::Cast
                | Verb::Play
                | Verb::PlayLand
                | Verb::Activate
                | Verb::Target
                | Verb::Attack
                | Verb::Block
                | Verb::Regenerate
                | Verb::Pay(_)
        )
}

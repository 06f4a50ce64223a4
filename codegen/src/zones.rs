//! Where an ability works (113.6).

use std::sync::Arc;

use cardc_ir::{
    Change, Condition, Cost, CostPart, Event, Filter, Link, Manner, Noun, Parameter, Proviso, Trait, Trigger, Var,
    Verb,
    Zone::{self, Battlefield, Command, Exile, Graveyard, Hand, Library, Stack},
    rules::{Agenda, Innate, LayerPart, Program, Reaction, Rule},
};

use crate::{ability::Holder, build};

pub const EVERYWHERE: &[Zone] = &[Library, Hand, Battlefield, Graveyard, Stack, Exile, Command];
/// Wherever a card may be cast from, and the stack (113.6d to 113.6f).
pub const FOR_CASTING: &[Zone] = &[Library, Hand, Graveyard, Stack, Exile, Command];

type Zones = &'static [Zone];

fn only(zone: Zone) -> Zones {
    let index = EVERYWHERE.iter().position(|&listed| listed == zone).unwrap_or_default();
    &EVERYWHERE[index..=index]
}

/// Gives zones to the rules that have none.
pub fn place(rules: Vec<Rule>, holder: Holder) -> Vec<Rule> {
    let home = only(match holder {
        Holder::InstantOrSorcery => Stack,
        Holder::Emblem => Command,
        Holder::PermanentCard | Holder::Token | Holder::Recipient | Holder::Itself => Battlefield,
    });
    let mut placed = Vec::with_capacity(rules.len());
    for mut rule in rules {
        if !rule.zones.is_empty() {
            placed.push(rule);
        } else if let Agenda::Trigger(reaction) = &rule.agenda {
            placed.extend(place_trigger(&rule, reaction, holder, home));
        } else {
            let stated = rule.condition.as_ref().and_then(stated_zones);
            rule.zones = stated.unwrap_or_else(|| of_agenda(&rule.agenda).unwrap_or(home).to_vec());
            placed.push(rule);
        }
    }
    placed
}

/// Each of an ability's trigger conditions works in its own zones (113.6k), so it may take several rules.
fn place_trigger(rule: &Rule, reaction: &Reaction, holder: Holder, home: Zones) -> Vec<Rule> {
    let stated = [&rule.condition, &reaction.only_if].into_iter().flatten().find_map(stated_zones);
    let mut groups: Vec<(Vec<Zone>, Vec<Trigger>)> = Vec::new();
    // "Dies or is put into exile" is said of a permanent, as is all that one is granted (603.6c).
    let is_of_permanent = holder == Holder::Recipient
        || reaction.on.iter().any(|trigger| moves_this_so(trigger, Some(Battlefield), Graveyard));
    for trigger in &reaction.on {
        let is_departure = is_of_permanent && moves_this_so(trigger, None, Exile);
        let own = if is_departure { Some(only(Battlefield)) } else { of_trigger(trigger) };
        let zones = match (own, &stated_by(trigger).or_else(|| stated.clone())) {
            (Some(zones), _) => zones.to_vec(),
            (None, Some(stated)) => stated.clone(),
            (None, None) => left_by(&reaction.program).map_or(home, only).to_vec(),
        };
        match groups.iter_mut().find(|(known, _)| *known == zones) {
            Some((_, triggers)) => triggers.push(trigger.clone()),
            None => groups.push((zones, vec![trigger.clone()])),
        }
    }
    let is_whole = groups.len() == 1;
    let rules = groups.into_iter().map(|(zones, on)| Rule {
        zones,
        condition: rule.condition.clone(),
        agenda: if is_whole {
            rule.agenda.clone()
        } else {
            Agenda::Trigger(Arc::new(Reaction { on, ..reaction.clone() }))
        },
    });
    rules.collect()
}

fn moves_this_so(trigger: &Trigger, from: Option<Zone>, to: Zone) -> bool {
    matches!(trigger, Trigger::Event(event) if event.verb == Verb::Move && event.what == Some(Noun::This)
        && (event.origin(), event.destination()) == (from, Some(to)))
}

fn of_agenda(agenda: &Agenda) -> Option<Zones> {
    match agenda {
        Agenda::Resolve(_) => Some(only(Stack)),
        Agenda::Activate(activation) => {
            let stated = activation.provisos.iter().find_map(|proviso| match proviso {
                Proviso::OnlyIf(condition) => stated_zones(condition)?.first().copied(),
                _ => None,
            });
            let zone =
                if moves_this(&activation.cost) { spent_from(&activation.cost) } else { left_by(&activation.program) };
            zone.or(stated).map(only)
        }
        Agenda::AdditionalCost { .. } | Agenda::Assist { .. } | Agenda::CastAs { .. } => Some(FOR_CASTING),
        Agenda::Splice { .. } => Some(only(Hand)),
        Agenda::Forbid(event)
        | Agenda::Rewrite { on: event, .. }
        | Agenda::Permit { event, .. }
        | Agenda::Waive { event, .. }
        | Agenda::AlternativeCost { event, .. }
        | Agenda::AdjustCost { event, .. } => of_coming_event(event),
        Agenda::Set { parameter: Parameter::StartsOnBattlefield, .. } => Some(only(Hand)),
        Agenda::Set { parameter: Parameter::CanBeCommander | Parameter::AnyNumberInDeck, .. } | Agenda::Enchant(_) => {
            Some(EVERYWHERE)
        }
        // A spell with lifelink or wither deals damage from the stack, and a card with it from any zone (702.15d).
        Agenda::Innate(Innate::Deathtouch | Innate::Infect | Innate::Lifelink | Innate::Wither) => Some(EVERYWHERE),
        Agenda::Innate(Innate::Assist | Innate::Flash | Innate::Fuse) => Some(FOR_CASTING),
        Agenda::Modify { parts, .. } if parts.iter().all(|part| part.defining) => Some(EVERYWHERE),
        Agenda::Modify { what: Noun::This, parts } if parts.iter().any(gives_ability_of_spell) => {
            Some(if parts.iter().all(gives_ability_of_spell) { only(Stack) } else { &[Battlefield, Stack] })
        }
        _ => None,
    }
}

/// "This has flash as long as …" works on the stack (113.6e).
pub fn gives_ability_of_spell(part: &LayerPart) -> bool {
    let Change::Gain(ability) = &part.change else { return false };
    let works_in = |zone| ability.rules.iter().any(|rule| rule.zones.contains(&zone));
    works_in(Stack) && !works_in(Battlefield)
}

/// For a rule about something that is about to happen to its own object.
fn of_coming_event(event: &Event) -> Option<Zones> {
    if event.verb == Verb::Damage && event.by.as_ref().is_some_and(is_this) {
        return Some(&[Battlefield, Stack]);
    }
    event.what.as_ref().filter(|what| is_this(what))?;
    match event.verb {
        Verb::Cast | Verb::Play | Verb::PlayLand => Some(FOR_CASTING),
        Verb::Counter | Verb::Copy => Some(only(Stack)),
        Verb::Discard => Some(only(Hand)),
        Verb::Move if event.destination() == Some(Battlefield) => Some(only(Battlefield)),
        Verb::Move => Some(event.origin().map_or(EVERYWHERE, only)),
        _ => None,
    }
}

/// For a trigger on something that has happened to its own object.
fn of_trigger(trigger: &Trigger) -> Option<Zones> {
    let Trigger::Event(event) = trigger else { return None };
    // An Aura that comes back when its host leaves is on the battlefield until then (113.6m).
    if event.verb == Verb::Move && event.what == Some(Noun::Host) {
        return Some(only(Battlefield));
    }
    // Rule 702.55c.
    if event.what == Some(Noun::Var(Var::Linked(Link::Haunted))) {
        return Some(only(Exile));
    }
    event.what.as_ref().filter(|what| includes_this(what))?;
    let is_only_this = event.what.as_ref().is_some_and(is_this);
    match (&event.verb, event.origin(), event.destination()) {
        (Verb::Move, _, Some(Battlefield)) | (Verb::Sacrifice | Verb::Destroy, ..) => Some(only(Battlefield)),
        // These look back in time (603.10a).
        (Verb::Move, Some(origin @ (Battlefield | Graveyard)), _) => Some(only(origin)),
        _ if !is_only_this => None,
        (Verb::Move, _, Some(destination)) => Some(only(destination)),
        (Verb::Move, Some(origin), None) => Some(only(origin)),
        (Verb::Cast, ..) => Some(only(Stack)),
        (Verb::Draw, ..) => Some(only(Hand)),
        // The card triggers from wherever it ends up (702.29c).
        (Verb::Discard | Verb::Mill | Verb::Action(_) | Verb::Become(_), ..) => Some(EVERYWHERE),
        _ => None,
    }
}

/// "When the last time counter is removed from this card while it's exiled".
fn stated_by(trigger: &Trigger) -> Option<Vec<Zone>> {
    match trigger {
        Trigger::Event(event) => event.how.iter().find_map(|manner| match manner {
            Manner::While(condition) => stated_zones(condition),
            _ => None,
        }),
        Trigger::State(condition) => stated_zones(condition),
        Trigger::Chapter(_) => None,
    }
}

/// "As long as this card is in your graveyard" (113.6b).
fn stated_zones(condition: &Condition) -> Option<Vec<Zone>> {
    match condition {
        Condition::Is(Noun::This, filter) => zones_in(filter),
        Condition::Exists(noun @ Noun::Select(selection)) if is_this(noun) => zones_in(&selection.filter),
        Condition::And(parts) => parts.iter().find_map(stated_zones),
        Condition::Or(parts) => Some(parts.iter().map(stated_zones).collect::<Option<Vec<_>>>()?.concat()),
        Condition::Not(negated) => match &**negated {
            Condition::Is(Noun::This, filter @ Filter(traits)) if traits.len() == 1 => zones_in(filter).map(all_but),
            _ => None,
        },
        _ => None,
    }
}

fn zones_in(filter: &Filter) -> Option<Vec<Zone>> {
    filter.0.iter().find_map(|quality| match quality {
        Trait::In(zone) => Some(vec![*zone]),
        Trait::Permanent => Some(vec![Battlefield]),
        Trait::Spell => Some(vec![Stack]),
        Trait::Or(filters) => Some(filters.iter().map(zones_in).collect::<Option<Vec<_>>>()?.concat()),
        Trait::Not(filter) if filter.0.len() == 1 => zones_in(filter).map(all_but),
        _ => None,
    })
}

fn all_but(zones: Vec<Zone>) -> Vec<Zone> {
    EVERYWHERE.iter().copied().filter(|zone| !zones.contains(zone)).collect()
}

fn events_of(cost: &Cost) -> impl Iterator<Item = &Event> {
    cost.0.iter().filter_map(|part| if let CostPart::Do(event) = part { Some(&**event) } else { None })
}

fn moves_this(cost: &Cost) -> bool {
    events_of(cost).any(|event| taken_from(event).is_some())
}

/// The zone that a cost needs its object to be in (113.6j).
fn spent_from(cost: &Cost) -> Option<Zone> {
    events_of(cost).find_map(taken_from)
}

/// The zone that an effect moves its object out of, unless an earlier part puts it there (113.6m).
fn left_by(program: &Program) -> Option<Zone> {
    let mut zone = None;
    build::each_instruction(&program.ops, &mut |event| zone = zone.or_else(|| taken_from(event)));
    zone.filter(|&zone| zone != Battlefield)
}

/// Where the object must be for this instruction to act on it.
fn taken_from(event: &Event) -> Option<Zone> {
    let what = event.what.as_ref().filter(|what| includes_this(what))?;
    let named = event.origin().or_else(|| zone_of_this(what));
    match event.verb {
        Verb::Discard => Some(Hand),
        Verb::Reveal => named.or(Some(Hand)),
        Verb::Move | Verb::Sacrifice => named.or(Some(Battlefield)),
        Verb::Cast | Verb::Play => named,
        _ => None,
    }
}

fn zone_of_this(noun: &Noun) -> Option<Zone> {
    match noun {
        Noun::Select(selection) if is_this(noun) => zones_in(&selection.filter)?.first().copied(),
        Noun::And(parts) => parts.iter().find_map(zone_of_this),
        _ => None,
    }
}

fn is_this(noun: &Noun) -> bool {
    match noun {
        Noun::Select(selection) => selection.filter.contains(&Trait::Is(Noun::This)),
        noun => *noun == Noun::This,
    }
}

/// "This creature or another Ally".
fn includes_this(noun: &Noun) -> bool {
    let is_alternative = |quality: &Trait| matches!(quality, Trait::Or(filters) if filters.iter().any(|one| one.contains(&Trait::Is(Noun::This))));
    match noun {
        Noun::And(parts) => parts.iter().any(includes_this),
        Noun::Select(selection) if selection.filter.0.iter().any(is_alternative) => true,
        noun => is_this(noun),
    }
}

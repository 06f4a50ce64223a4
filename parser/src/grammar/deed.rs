//! What a player does, as events with no doer. One production serves instructions, costs and patterns, in every form
//! of its verb; the caller checks the form.

use super::{
    amount::{count, for_each, measure, measured, multiplier, number, rounding, small_integer, units},
    counter::{counter_kind, energy, some_counters},
    description::{described, designation},
    keyword::{permanent_action, player_action},
    mana::added_mana,
    modifier::modifiers,
    noun::{noun, object, player, possessive, this, whose},
    place::{destination, into_library, moved, whole_zone, with_counters, zones},
    prelude::*,
    time::duration,
};

/// One verb and what it takes. A verb with several complements gives several events: "put one into your hand and
/// the rest on the bottom".
pub fn deeds(i: Input) -> Parsed<Vec<Event>> {
    first_of! { i;
        ["@put" events:and_series(placement)] => match events.joined() {
            counters if counters.iter().all(|event| matches!(event.verb, Verb::PutCounters(_))) => together(counters.into_iter()),
            events => events,
        },
        ["@return" events:and_series(transfer)] => events,
        ["@remove" events:removal] => events,
        [event:deed] => vec![event],
    }
}

fn deed(i: Input) -> Parsed<Event> {
    let new = Event::new;
    first_of! { i;
        ["@draw" cards:measured(words!("card(s)"))] => new(Verb::Draw).amount(cards),
        ["@destroy" what:object] => new(Verb::Destroy).what(what),
        ["@exile" event:exile] => event,
        ["@sacrifice" event:picked(Verb::Sacrifice)] => event,
        ["@discard" event:discard] => event,
        ["@gain" life:measured(words!("life"))] => new(Verb::GainLife).amount(life),
        ["@lose half" who:whose "life" half:rounding] => new(Verb::LoseLife).amount(half(Box::new(Amount::Of(Stat::Life, who)))),
        ["@lose" life:measured(words!("life"))] => new(Verb::LoseLife).amount(life),
        ["@lose the game"] => new(Verb::Lose),
        ["@win the game"] => new(Verb::Win),
        ["@add" event:added_mana] => event,
        ["@tap" event:picked(Verb::Tap)] => event,
        ["@untap" what:object] => new(Verb::Untap).what(what),
        ["@counter" what:object] => new(Verb::Counter).what(what),
        ["@mill half" who:whose "library" half:rounding] => {
            new(Verb::Mill).amount(half(Box::new(Amount::Count(Noun::all([Trait::Card, Trait::In(Zone::Library), Trait::Owner(who)])))))
        },
        ["@mill" cards:measured(words!("card(s)"))] => new(Verb::Mill).amount(cards),
        ["@reveal" event:until(Verb::RevealUntil)] => event,
        ["@reveal" _:this "from your hand"] => new(Verb::Reveal).what(Noun::This).how(Manner::From(Zone::Hand)),
        ["@reveal" cards:whole_zone] => new(Verb::Reveal).what(cards),
        ["@reveal" event:picked(Verb::Reveal)] => event,
        ["@look at" cards:whole_zone] => new(Verb::Look).what(cards),
        ["@look at" what:object] => new(Verb::Look).what(what),
        ["@search" event:search] => event,
        // It is shuffled even if there is no such card (701.24d).
        ["@shuffle" event:moved {!matches!(event.what, Some(Noun::Select(_) | Noun::This))} &"into your library" manners:into_library] => event.to(Noun::You).how_all(manners),
        ["@shuffle" event:moved manners:into_library] => event.how_all(manners),
        ["@shuffle" owner:doers "library"] => new(Verb::Shuffle).to(owner),
        ["@shuffle"] => new(Verb::Shuffle),
        ["@regenerate" what:object] => new(Verb::Regenerate).what(what),
        ["@transform|@convert" what:object] => new(Verb::Transform).what(what),
        ["@turn" what:object "face up"] => new(Verb::TurnFaceUp).what(what),
        ["@turn" what:object "face down"] => new(Verb::TurnFaceDown).what(what),
        ["@attach" what:object "to" host:noun] => new(Verb::Attach).what(what).to(host),
        ["@unlock a locked door of" room:object] => new(Verb::Unlock).what(room),
        ["@unattach" what:object] => new(Verb::Unattach).what(what),
        ["@copy" what:object ", except the copy isn't legendary"] => new(Verb::Copy).what(what).how(Manner::NotLegendary),
        ["@copy" what:object times:times?] => Event { amount: times, ..new(Verb::Copy).what(what) },
        ["@choose new targets for" what:object] => new(Verb::Retarget).what(what),
        ["@choose a new target for" what:object] => new(Verb::Retarget).what(what),
        ["@change the target of" what:object] => new(Verb::ChangeTarget).what(what),
        ["@distribute" (amount, kind):some_counters {let Some(amount) = amount} "among" what:object] => {
            new(Verb::PutCounters(Some(kind))).what(what).amount(amount).how(Manner::Divided)
        },
        ["@move" (kind, amount):counted_counters "from" from:object "onto" to:object] => new(Verb::MoveCounters(kind)).what(from).to(to).amount(amount),
        ["@exchange control of" what:object] => new(Verb::ExchangeControl).what(what),
        ["@exchange life totals with" other:player] => new(Verb::ExchangeLife).what(Noun::And(vec![Noun::You, other])).to(doer(i, true)),
        ["@flip a coin"] => new(Verb::FlipCoin),
        ["@flip" coins:number "coins"] => new(Verb::FlipCoin).amount(coins),
        ["@flip" what:object] => new(Verb::Flip).what(what),
        ["@roll" dice:count sides:die] => new(Verb::Roll(Some(sides))).amount(dice),
        ["@take" turns:count "extra turn(s) after this one"] => new(Verb::ExtraTurn).amount(turns),
        ["@end the turn"] => new(Verb::EndTurn),
        [event:player_action "again"?] => event,
    }
}

fn doer(i: Input, is_you: bool) -> Noun {
    i.noun(i, Deferred::Doer { is_you })
}

/// "your" or "their", where it must be the doer's own.
fn doers(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i; ["your"] => doer(start, true), ["their"] => doer(start, false) }
}

/// "twice", "three times", "for each Elf you control"
pub fn times(i: Input) -> Parsed<Amount> {
    first_of! { i;
        [!"double|triple" times:multiplier] => times,
        [times:count "times"] => times,
        ["once"? times:for_each] => times,
        ["a additional time"] => Amount::ONE,
    }
}

/// "d20", "six-sided dice"
fn die(i: Input) -> Parsed<u8> {
    first_of! { i;
        ["d" sides:small_integer] => sides,
        [sides:small_integer "- sided die|dice"] => sides,
    }
}

/// "a creature of their choice", "a card at random". Whoever acts chooses anyway (608.2d).
fn picked(i: Input, verb: Verb) -> Parsed<Event> {
    let event = Event::new(verb);
    first_of! { i;
        ["half the" things:described of_theirs:"of their choice"? half:rounding] => {
            let count = half(Box::new(Amount::Count(Noun::all(things.filter.0.clone()))));
            Event { to: of_theirs.then(|| doer(i, false)), ..event.what(Noun::select(Quantity::Exactly(count), things.filter.0)) }
        },
        [what:object event:choice_of(event.what(what))] => event,
    }
}

fn choice_of(i: Input, mut event: Event) -> Parsed<Event> {
    let (mut i, at_random) = first_of! { i;
        ["chosen? at random"] => true,
        ["of their choice"] => {
            event.to = Some(doer(i, false));
            false
        },
        [] => return Ok((i, event)),
    }?;
    if let Some(Noun::Select(selection)) = &mut event.what {
        (i, _) = modifiers(i, std::slice::from_mut(&mut selection.filter))
            .and_then(|(rest, together)| if together.is_empty() { Ok((rest, ())) } else { no_match() })?;
        selection.filter.sort();
    }
    Ok((i, if at_random { event.how(Manner::AtRandom) } else { event }))
}

/// "two cards at random", "your hand", "cards equal to its power". What is discarded is in the discarder's hand.
fn discard(i: Input) -> Parsed<Event> {
    let discard = |quantity| Event::new(Verb::Discard).what(Noun::select(quantity, [Trait::Card]));
    first_of! { i;
        ["all the cards in"? owner:doers "hand(s)"] => discard(Quantity::All).to(owner),
        [cards:measured(words!("card(s)")) {!matches!(cards, Amount::Number(_) | Amount::UpTo(_))} event:choice_of(discard(Quantity::Exactly(cards)))] => event,
        [event:picked(Verb::Discard)] => event,
    }
}

/// "cards from the top of your library until you reveal a creature card"
fn until(i: Input, verb: Verb) -> Parsed<Event> {
    first_of! { i;
        ["cards from the top of" owner:doers "library until you|they reveal|exile" found:object] => Event::new(verb).what(found).to(owner),
        ["cards from the top of" owner:doers "library until" found:object "is|are revealed|exiled"] => Event::new(verb).what(found).to(owner),
    }
}

/// "target creature until this enchantment leaves the battlefield", "it face down with three time counters on it"
fn exile(i: Input) -> Parsed<Event> {
    fn manner(i: Input) -> Parsed<Vec<Manner>> {
        first_of! { i;
            ["face down"] => vec![Manner::FaceDown],
            [counters:with_counters] => counters,
            [&"until" until:duration {matches!(until, Duration::Until(_))}] => vec![Manner::Until(until)],
        }
    }

    let (i, event) = first_of! { i;
        [event:until(Verb::ExileUntil)] => return Ok((i, event)),

        [event:moved {!asks_for_new_counters(i, &event)} event:choice_of(event)] => event,
    }?;
    first_of! { i; [manners:(many0(manner))] => event.how(Manner::To(Zone::Exile)).how_all(manners.joined()) }
}

/// "Exile target spell with three time counters on it" puts the counters there, but reads like a description of what has
/// them. Only counters that change size are taken to describe.
fn asks_for_new_counters(i: Input, event: &Event) -> bool {
    let asks = |selection: &Selection| {
        selection
            .filter
            .0
            .iter()
            .any(|quality| matches!(quality, Trait::Has(Stat::Counters(kind), _) if !kind.as_str().contains('/') || selection.filter.contains(&Trait::Card)))
    };
    match &event.what {
        Some(Noun::Select(selection)) => asks(selection),
        Some(what) => i.is_deferred(what, |phrase| matches!(phrase, Deferred::Target(selection) if asks(selection))),
        None => false,
    }
}

/// "your library for up to two basic land cards"
fn search(i: Input) -> Parsed<Event> {
    fn confine(what: &mut Noun, place: &Filter) -> bool {
        match what {
            Noun::Select(selection) => {
                selection.filter.0.extend(place.0.iter().cloned());
                selection.filter.sort();
                true
            }
            Noun::And(parts) => parts.iter_mut().all(|part| confine(part, place)),
            _ => false,
        }
    }
    let start = i;
    let (i, (place, words, mut what)) =
        first_of! { i; [place:zones {let words = start.up_to(i).len()} "for" what:object] => (place, words, what) }?;
    // A search for a few cards lets its player pick the zones, which "library and graveyard" doesn't.
    let takes_every_zone =
        (0..words).map(|word| start.skip(word)).any(|at| at.sees(phrase!("and")) && !at.sees(phrase!("and / or")));
    let is_for_few =
        !matches!(&what, Noun::Select(some) if !matches!(some.quantity, Quantity::One | Quantity::Exactly(_)));
    if !(takes_every_zone && is_for_few) && confine(&mut what, &place) {
        Ok((i, Event::new(Verb::Search).what(what)))
    } else {
        no_match()
    }
}

/// "target creature to its owner's hand", "to the battlefield all creature cards in your graveyard"
fn transfer(i: Input) -> Parsed<Event> {
    first_of! { i;
        ["your commander" manners:destination "from the command zone"] => {
            let commander = [Trait::Card, Trait::Owner(Noun::You), Trait::Designated(Designation::Commander), Trait::In(Zone::Command)];
            Event::new(Verb::Move).what(Noun::one(commander)).how_all(manners)
        },
        [card:this manners:destination "from the command zone"] => Event::new(Verb::Move).what(card).how_all(manners).how(Manner::From(Zone::Command)),
        [event:moved event:choice_of(event) manners:destination] => event.how_all(manners),
        [manners:destination event:moved] => event.how_all(manners),
    }
}

/// What follows "put": "a +1/+1 counter and a flying counter on it", "that card into your hand".
fn placement(i: Input) -> Parsed<Vec<Event>> {
    let start = i;
    let put = |kind, what, amount| Event::new(Verb::PutCounters(Some(kind))).what(what).amount(amount);
    first_of! { i;
        [(so_far, kind):some_counters "on" {let at = i} what:object {let what = at.noun(i, Deferred::Shared(what))} amount:measure(so_far)] => vec![put(kind, what, amount)],
        [counters:and_series(some_counters) "on" what:object {let Some(counters) = all_counted(counters)}] => {
            let what = start.noun(i, Deferred::Subject(what));
            counters.into_iter().map(|(amount, kind)| put(kind, what.clone(), amount)).collect()
        },
        ["those counters on" what:placed_noun] => vec![Event::new(Verb::MatchCounters).what(what).to(start.noun(start.skip(1), Deferred::Its(Possession::Other)))],
        [owner:possessive(Possession::Other) "counters on" what:placed_noun] => vec![Event::new(Verb::MatchCounters).what(what).to(owner)],
        [owner:possessive(Possession::Other) kind:counter_kind "counters on" what:placed_noun] => vec![put(kind, what, Amount::Of(Stat::Counters(kind), owner))],
        [event:transfer] => vec![event],
    }
}

fn together(events: impl Iterator<Item = Event>) -> Vec<Event> {
    events.enumerate().map(|(place, event)| event.how_all((place > 0).then_some(Manner::Together))).collect()
}

fn all_counted(counters: Vec<(Option<Amount>, Name)>) -> Option<Vec<(Amount, Name)>> {
    counters.into_iter().map(|(amount, kind)| Some((amount?, kind))).collect()
}

/// "a +1/+1 counter", "all counters", "any number of charge counters"
fn counted_counters(i: Input) -> Parsed<(Option<Name>, Amount)> {
    fn how_many(i: Input) -> Parsed<Amount> {
        first_of! { i;
            ["all"] => Amount::All,
            ["any number of"] => Amount::Any,
            ["up to" most:count] => Amount::UpTo(Box::new(most)),
            [amount:count] => amount,
        }
    }
    first_of! { i; [amount:how_many kind:counter_kind? "counter(s)"] => (kind, amount) }
}

/// What follows "remove": "a charge counter from this artifact", "it from combat".
fn removal(i: Input) -> Parsed<Vec<Event>> {
    first_of! { i;
        [(kind, amount):counted_counters "from among" what:object {!matches!(amount, Amount::All | Amount::UpTo(_))}] => {
            // Any number from among them is any number from each.
            vec![Event::new(Verb::RemoveCounters(kind)).what(what).how_all((amount != Amount::Any).then_some(Manner::Divided)).amount(amount)]
        },
        [(kind, amount):counted_counters "from" what:noun] => vec![Event::new(Verb::RemoveCounters(kind)).what(what).amount(amount)],
        ["those counters"] => vec![those_counters(i)],
        ["all of"? "them" "all"? &",|.|and"] => vec![those_counters(i)],
        [what:object "from combat"] => vec![Event::new(Verb::RemoveFromCombat).what(what)],
    }
}

fn those_counters(i: Input) -> Event {
    Event::new(Verb::RemoveCounters(None)).what(i.noun(i, Deferred::CounterHolder)).amount(Amount::All)
}

/// What happens to a player, who is then its object: "get {E}{E}", "become the monarch".
pub fn receipt<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Event> {
    let get = |kind, amount| Event::new(Verb::PutCounters(Some(kind))).what(who.clone()).amount(amount);
    let designate = |designation| Event::new(Verb::Become(designation)).what(who.clone());
    first_of! { i;
        ["@get" amount:energy] => get("energy".into(), amount),
        ["@get" (so_far, kind):some_counters amount:measure(so_far)] => get(kind, amount),
        ["@lose all" kind:counter_kind? "counters"] => Event::new(Verb::RemoveCounters(kind)).what(who.clone()).amount(Amount::All),
        ["@become the monarch"] => designate(Designation::Monarch),
        ["@take the initiative"] => designate(Designation::Initiative),
    }
}

/// What a permanent does or becomes at once: "deals 2 damage to any target", "fights another target creature".
pub fn permanent_deeds<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
    let own = |verb| vec![Event::new(verb).what(subject.clone())];
    first_of! { i;
        ["@deal" events:and_series(damage)] => together(events.into_iter().map(|event| event.by(subject.clone()))),
        ["@fight each other" {let Noun::And(pair) = i.plain(subject)} {let Ok([first, second]) = <[Noun; 2]>::try_from(pair)}] => {
            vec![Event::new(Verb::Fight).by(first).what(second)]
        },
        ["@fight each other" {i.is_pronoun(subject)}] => vec![Event::new(Verb::Fight).by(Noun::You).what(i.noun(i, Deferred::Pair(subject.clone())))],
        ["@fight" other:object] => vec![Event::new(Verb::Fight).by(subject.clone()).what(other)],
        ["@phase out" !"until"] => own(Verb::PhaseOut),
        ["@become saddled until end of turn"] => own(Verb::Become(Designation::Saddled)),
        ["@become" designation:designation {designation != Designation::Saddled}] => own(Verb::Become(designation)),
        ["@become unprepared"] => own(Verb::Cease(Designation::Prepared)),
        ["'s|is|are|@become no longer" designation:designation] => own(Verb::Cease(designation)),
        [event:permanent_action "again"?] => vec![event.what(subject.clone())],
    }
}

/// "2 damage to any target", "damage to it equal to its power", "3 damage divided as you choose among two targets"
fn damage(i: Input) -> Parsed<Event> {
    let (i, (so_far, ())) = units(i, words!("damage"))?;
    let event = Event::new(Verb::Damage);
    first_of! { i;
        ["to itself" amount:measure(so_far.clone())] => event.to(i.noun(i, Deferred::Itself)).amount(amount),
        ["to" victim:placed_noun amount:measure(so_far.clone())] => event.to(victim).amount(amount),
        [{let Some(amount) = so_far.clone()} "divided as you choose among" victims:noun] => event.to(victims).amount(amount).how(Manner::Divided),
        // "… it deals 4 damage instead": binding supplies the recipient of the damage that is replaced.
        [{let Some(amount) = so_far} &"instead"] => event.to(i.noun(i, Deferred::SameRecipient)).amount(amount),
    }
}

/// A noun that knows its place in the text, so that a pronoun in an amount before it can't be taken to mean it.
fn placed_noun(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i; [noun:noun] => start.noun(i, Deferred::Shared(noun)) }
}

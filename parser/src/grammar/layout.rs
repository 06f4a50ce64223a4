//! Paragraphs whose meaning comes from the frame: a spell's instructions, chapters, levels and the like.

use super::{
    ability::{abilities, body, end, placed},
    amount::integer,
    change::size,
    condition::condition,
    cost::mana_cost,
    label::{flavor_label, label},
    modal::{modes, priced_modes},
    prelude::*,
    sentence::more_effects,
};

/// What one paragraph adds to a face.
pub enum Paragraph {
    Abilities(Vec<Ability>),
    /// The spell's instructions so far, this paragraph's included.
    Instructions(Vec<Effect>),
    Modes(Box<Modes<Body>>),
    /// From here on, the paragraphs say what the permanent has while the condition holds.
    Section {
        opener: Option<Box<Ability>>,
        condition: Condition,
        changes: Vec<Change<Ability>>,
        abilities: Vec<Ability>,
    },
    /// One line that holds only while the condition does.
    Gated(Condition, Vec<Ability>),
}

/// A paragraph of a card, to its end. A spell's instructions go on from those of the paragraphs before.
pub fn paragraph<'a>(i: Input<'a>, instructions: &[Effect]) -> Parsed<'a, Paragraph> {
    let is_spell = i.context.is_spell();
    first_of! { i;
        [{is_spell} paragraph:of_spell(instructions)] => paragraph,
        [{!is_spell} paragraph:of_frame] => paragraph,
        [{!is_spell} abilities:abilities] => Paragraph::Abilities(abilities),
    }
}

fn of_spell<'a>(i: Input<'a>, instructions: &[Effect]) -> Parsed<'a, Paragraph> {
    first_of! { i;
        ["spree" modes:priced_modes(true) _:end] => Paragraph::Modes(Box::new(modes)),
        ["tiered" modes:priced_modes(false) _:end] => Paragraph::Modes(Box::new(modes)),
        [_:flavor_label? modes:modes _:end] => Paragraph::Modes(Box::new(modes)),
        [abilities:abilities {abilities.iter().all(|ability| works_off_the_battlefield(i, ability))}] => Paragraph::Abilities(abilities),
        [_:flavor_label? effects:more_effects(instructions.to_vec()) _:end] => Paragraph::Instructions(effects),
    }
}

/// An instant or a sorcery has no abilities but its instructions, unless they are about the card itself (113.3a).
fn works_off_the_battlefield(i: Input, ability: &Ability) -> bool {
    struct Search<'a>(Input<'a>, bool);
    impl Visitor for Search<'_> {
        fn event(&mut self, event: &mut Event) {
            let is_this = event.what.as_ref().is_some_and(|what| self.0.plain(what) == Noun::This);
            self.1 |=
                event.what.as_ref().is_some_and(|what| self.0.plain(what) == Noun::Var(Var::Linked(Link::Haunted)));
            self.1 |= is_this
                && (event.verb != Verb::Move
                    || event.origin().is_some()
                    || event.destination() == Some(Zone::Graveyard));
        }

        fn statement(&mut self, statement: &mut Static) {
            self.1 |= matches!(statement, Static::AdditionalCost { .. } | Static::Set { of: Noun::This, .. });
            self.1 |= matches!(statement, Static::Change { what, .. } if self.0.plain(what) == Noun::This);
            statement.walk_children(self);
        }
    }
    let mut search = Search(i, matches!(ability.form, Form::Keyword(_) | Form::Activated(_)));
    if !search.1 {
        ability.form.clone().walk(&mut search);
    }
    search.1
}

fn of_frame(i: Input) -> Parsed<Paragraph> {
    let start = i;
    let is = |name: &str| i.context.frame.types.subtypes.iter().any(|subtype| subtype.name == name);
    let has = |stat, tests: Vec<Comparison>| {
        Condition::Is(Noun::This, Filter(tests.into_iter().map(|test| Trait::Has(Stat::clone(&stat), test)).collect()))
    };
    let solved = || Condition::Is(Noun::This, Filter(vec![Trait::Designated(Designation::Solved)]));
    first_of! { i;
        [chapters:(nom::multi::separated_list1(words!(","), chapter)) "-" _:flavor_label? (body, provisos):body _:end] => {
            let chapter = Triggered { when: chapters, only_if: None, provisos, body };
            Paragraph::Abilities(vec![placed(i, start.bytes_up_to(i), Form::Triggered(Box::new(chapter)))])
        },
        // Rule 711.2.
        ["level" levels:levels "\n" (power, toughness):size _:end] => {
            let changes = vec![Change::SetSize { power: Some(power), toughness: Some(toughness) }];
            Paragraph::Section { opener: None, condition: has(Stat::Counters("level".into()), levels), changes, abilities: Vec::new() }
        },
        // Rule 716.2a.
        [{is("Class")} cost:mana_cost ": level" level:integer _:end] => {
            let provisos = vec![Proviso::OnlyIf(has(Stat::Level, vec![Comparison::Equal((level - 1).into())])), Proviso::SorcerySpeed];
            let body = vec![Event::new(Verb::GainLevel).what(Noun::This).amount(level).into()].into();
            let opener = placed(i, start.bytes_up_to(i), Form::Activated(Box::new(Activated { label: None, cost, provisos, body })));
            Paragraph::Section { opener: Some(Box::new(opener)), condition: has(Stat::Level, vec![Comparison::AtLeast(level.into())]), changes: Vec::new(), abilities: Vec::new() }
        },
        // Rule 721.2.
        [least:integer "+ ¦" abilities:abilities] => {
            let condition = has(Stat::Counters("charge".into()), vec![Comparison::AtLeast(least.into())]);
            Paragraph::Section { opener: None, condition, changes: Vec::new(), abilities }
        },
        // Rule 719.3a.
        ["to solve -" condition:condition _:end] => {
            let when = vec![Trigger::Event(Box::new(Event::new(Verb::Begin(Period::End)).by(Noun::You)))];
            let body = vec![Event::new(Verb::Become(Designation::Solved)).what(Noun::This).into()].into();
            let solving = Triggered { when, only_if: Some(condition.and(solved().negated())), provisos: Vec::new(), body };
            Paragraph::Abilities(vec![placed(i, start.bytes_up_to(i), Form::Triggered(Box::new(solving)))])
        },
        ["solved -" abilities:abilities] => Paragraph::Gated(solved(), abilities),
        ["∞ -" abilities:abilities] => {
            Paragraph::Gated(Condition::Is(Noun::This, Filter(vec![Trait::Designated(Designation::Harnessed)])), abilities)
        },
        ["max speed -" abilities:abilities] => {
            Paragraph::Gated(Condition::Compare(Amount::Of(Stat::Speed, Noun::You), Comparison::AtLeast(4.into())), abilities)
        },
        ["•" word:anchor abilities:abilities] => Paragraph::Gated(Condition::Chose(Var::Linked(Link::Word), word), abilities),
    }
}

/// "Khans —" (614.12c)
fn anchor(i: Input) -> Parsed<Name> {
    let (rest, words) = label(i)?;
    let word = Name::new(&i.context.text[crate::input::bytes_of(words)]);
    if i.context.anchor_words.borrow().contains(&word) { Ok((rest, word)) } else { no_match() }
}

fn chapter(i: Input) -> Parsed<Trigger> {
    let (i, number) = first_of! { i; ["i"] => 1, ["ii"] => 2, ["iii"] => 3, ["iv"] => 4, ["v"] => 5, ["vi"] => 6 }?;
    Ok((i, Trigger::Chapter(number)))
}

/// "1-3", "4+"
fn levels(i: Input) -> Parsed<Vec<Comparison>> {
    first_of! { i;
        [low:integer "-" high:integer] => vec![Comparison::AtLeast(low.into()), Comparison::AtMost(high.into())],
        [low:integer "+"] => vec![Comparison::AtLeast(low.into())],
    }
}

//! The compact text form of IR and rules.
//!
//! It is derived from the types by one serde serializer, so no node has printing code and no field can be missed.
//! A node is `head(argument, key: argument)` and a list is `[a, b]`; steps and abilities stand on indented lines:
//!
//! ```text
//! triggered(when: [cast(by: you, what: one([spell], as: $1))])
//!   draw(by: you, amount: of(mana-value, $1))
//! ```

mod term;

use serde::Serialize;
use term::{Shape, Term};

/// The fields whose items each get a line, and the head for an item that has none.
const LINES: [(&str, &str); 9] = [
    ("faces", "face"),
    ("abilities", "ability"),
    ("rules", "rule"),
    ("effects", "effect"),
    ("ops", "op"),
    ("then", "then"),
    ("otherwise", "otherwise"),
    ("branches", "branch"),
    ("modes", "mode"),
];

/// Fields that say what a node is, and so become its head.
const HEADS: [&str; 2] = ["verb", "quantity"];

/// Fields that need no key as a node's first.
const PLAIN: [&str; 4] = ["name", "filter", "event", "condition"];

/// Values that go without saying.
const USUAL: [(&str, &str); 2] = [("layout", "single"), ("kind", "ordinary")];

/// The text form of any node. Every line ends with a line feed.
pub fn to_text(node: &impl Serialize) -> String {
    let mut text = String::new();
    match node.serialize(term::Builder) {
        Ok(term) if term.head.is_empty() => write_children(&term, &|_| true, 0, &mut text),
        Ok(term) => write_lines(&term, 0, &mut text),
        Err(error) => text = format!("error({:?})\n", error.to_string()),
    }
    text
}

/// A name as the text form writes it: bare if it is one plain word, and otherwise as a JSON string.
pub fn quoted(name: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "+-/".contains(letter);
    if !name.is_empty() && name.chars().all(is_plain) {
        name.to_owned()
    } else {
        serde_json::Value::from(name).to_string()
    }
}

impl Term {
    /// The node for an enum's variant.
    fn variant(kind: &str, head: &'static str, mut content: Self) -> Self {
        if kind == "Var" {
            return Self::atom(format!("${}", content.head));
        }
        if head == "static" {
            content = Self::node("", vec![content.keyed("effects".into())]);
        }
        let is_bare_struct = content.head.is_empty() && content.shape == Shape::Node;
        Self::node(head, if is_bare_struct { content.items } else { vec![content] })
    }

    /// The node for a struct's fields.
    fn record(mut fields: Vec<Self>) -> Self {
        fields.retain(|field| !USUAL.contains(&(&field.key, &field.head)));
        let head = fields.first().is_some_and(|first| HEADS.contains(&&*first.key)).then(|| fields.remove(0));
        if let Some(first) = fields.first_mut().filter(|first| PLAIN.contains(&&*first.key)) {
            first.key = "".into();
        }
        let Some(mut head) = head else { return Self::node("", fields) };
        head.items.append(&mut fields);
        Self::node(head.head, head.items)
    }

    /// The term as the value of a field.
    fn keyed(mut self, key: term::Word) -> Self {
        if let Some(&(_, item_head)) =
            LINES.iter().find(|(lines, _)| key == *lines).filter(|_| self.shape == Shape::List)
        {
            self.shape = Shape::Lines;
            self.is_tall = !self.items.is_empty();
            for item in self.items.iter_mut().filter(|item| item.head.is_empty()) {
                item.name_line(item_head);
            }
        }
        Self { key, ..self }
    }

    fn name_line(&mut self, head: &'static str) {
        if self.shape == Shape::List {
            *self = Self::node(head, vec![std::mem::take(self).keyed("effects".into())]);
        } else if let Some(agenda) = self.items.pop_if(|_| head == "rule") {
            // A rule's last field is its agenda, an enum that serde has flattened into it.
            let mut items = std::mem::take(&mut self.items);
            let is_bare_struct = agenda.head.is_empty() && agenda.shape == Shape::Node;
            let head = agenda.key.clone();
            items.extend(if is_bare_struct { agenda.items } else { vec![Self { key: "".into(), ..agenda }] });
            items.sort_by_key(|item| !item.key.is_empty());
            *self = Self::node(head, items);
        } else {
            self.head = head.into();
        }
    }
}

/// Writes a term on one line, but for its tall parts, which follow on deeper lines.
fn write_lines(term: &Term, depth: usize, text: &mut String) {
    text.extend(std::iter::repeat_n("  ", depth));
    // The items of a list keep their order, so if one is tall, they all get lines.
    let is_list = matches!(term.shape, Shape::List | Shape::Lines);
    let gets_line = |item: &Term| item.is_tall || term.is_tall && is_list;
    if term.is_tall && is_list {
        text.extend([&*term.key, if term.key.is_empty() { "-" } else { ":" }]);
    } else {
        write_inline(term, &|item| !gets_line(item), text);
        text.truncate(text.trim_end().len());
    }
    text.push('\n');
    write_children(term, &gets_line, depth + 1, text);
}

fn write_children(term: &Term, gets_line: &dyn Fn(&Term) -> bool, depth: usize, text: &mut String) {
    let mut has_body = false;
    for item in term.items.iter().filter(|item| gets_line(item)) {
        // The first list that needs lines is the node's body, and needs no key.
        let is_block = item.is_tall && item.shape != Shape::Node;
        if is_block && item.key != "otherwise" && !std::mem::replace(&mut has_body, true) {
            write_children(item, &|_| true, depth, text);
        } else {
            write_lines(item, depth, text);
        }
    }
}

fn write_inline(term: &Term, is_inline: &dyn Fn(&Term) -> bool, text: &mut String) {
    if !term.key.is_empty() {
        text.extend([&*term.key, ": "]);
    }
    text.push_str(&term.head);
    let mut items = term.items.iter().filter(|item| is_inline(item)).peekable();
    let (open, close) = match term.shape {
        Shape::List | Shape::Lines => ('[', ']'),
        Shape::Node if items.peek().is_some() || term.head.is_empty() && (!term.is_tall || term.key.is_empty()) => {
            ('(', ')')
        }
        Shape::Node => return,
    };
    text.push(open);
    for (index, item) in items.enumerate() {
        text.push_str(if index == 0 { "" } else { ", " });
        write_inline(item, &|_| true, text);
    }
    text.push(close);
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::to_text;
    use crate::{
        Amount, CardType, Condition, Duration, Effect, Event, Link, Name, Noun, Trait, Var, Verb, Zone,
        rules::{AbilityRules, Agenda, Op, Provenance, Rule},
    };

    fn draw() -> Event {
        Event::new(Verb::Draw).by(Noun::You).amount(2)
    }

    #[test]
    fn an_event_is_headed_by_its_verb() {
        let damage = Event::new(Verb::Damage).by(Noun::This).to(Noun::Var(Var::Local(1))).amount(3);
        assert_eq!(to_text(&damage), "damage(by: this, to: $1, amount: 3)\n");
        let counters = Event::new(Verb::PutCounters(Some("+1/+1".into())))
            .to(Noun::all([Trait::Type(CardType::Creature), Trait::Named("A, \"B\"".into())]))
            .amount(Amount::Var(Var::Linked(Link::Number)));
        assert_eq!(
            to_text(&counters),
            "put-counters(+1/+1, to: all([creature, named(\"A, \\\"B\\\"\")]), amount: $number)\n"
        );
    }

    #[test]
    fn steps_stand_on_lines_and_branches_keep_apart() {
        let branch = |then: Vec<Effect>, otherwise| to_text(&Effect::If { condition: Condition::Day, then, otherwise });
        assert_eq!(branch(vec![draw().into()], vec![]), "if(day)\n  draw(by: you, amount: 2)\n");
        assert_eq!(branch(vec![], vec![draw().into()]), "if(day)\n  otherwise:\n    draw(by: you, amount: 2)\n");
        let either =
            Effect::Either { who: Noun::You, is_villainous: false, branches: vec![vec![draw().into()], vec![]] };
        assert_eq!(
            to_text(&either),
            "either(who: you)\n  branch\n    draw(by: you, amount: 2)\n  branch(effects: [])\n"
        );
    }

    #[test]
    fn a_rule_is_headed_by_its_agenda() {
        let forbid = Rule { zones: vec![Zone::Battlefield], condition: None, agenda: Agenda::Forbid(Box::new(draw())) };
        let install = Op::Install { until: Duration::EndOfTurn, once: false, rules: vec![Arc::new(forbid.clone())] };
        let rule = "forbid(draw(by: you, amount: 2), in: [battlefield])\n";
        assert_eq!(to_text(&install), format!("install(until: end-of-turn)\n  {rule}"));
        let ability =
            AbilityRules { provenance: Provenance::default(), keyword: Some(Name::new("calm")), rules: vec![forbid] };
        assert_eq!(to_text(&ability), format!("keyword: calm\n{rule}"));
    }
}

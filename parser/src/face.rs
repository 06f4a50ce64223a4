//! The text of one face: paragraphs to abilities, bound and put in their sections.

use cardc_ir::Activated;
use cardc_ir::CostPart;
use cardc_ir::Designation;
use cardc_ir::Effect;
use cardc_ir::Zone;
use std::ops::Range;

use cardc_ir::{
    Ability, Amount, Body, CardType, Change, Condition, Form, Frame, ManaSymbol, Noun, Proviso, Source, Static, Trait,
    Types, Verb, diagnostic::Diagnostic,
};

use crate::{
    bind::{self, bind, has_x},
    deferred::Sort,
    grammar::{
        ability::placed,
        layout::{Paragraph, paragraph},
    },
    input::{Context, bytes_of},
    lexer::{Kind, Token, lex},
    lexicon::Lexicon,
    refusal::Refusals,
};

/// A text, and what it is the text of.
pub struct Text<'a> {
    pub text: &'a str,
    pub frame: &'a Frame,
    pub face: usize,
    pub lexicon: &'a Lexicon,
    /// See [`Context::definition`].
    pub definition: Option<usize>,
    /// Labels that the set uses as a mechanic.
    pub mechanics: &'a [String],
    /// See [`Refusals::explains`].
    pub explains: bool,
}

/// An ability, and the condition of the section or the line that it stands in.
struct Entry {
    ability: Ability,
    section: Option<usize>,
}

struct Section {
    condition: Condition,
    /// What the section's own first line says.
    changes: Vec<Change<Ability>>,
    bytes: Range<usize>,
}

#[derive(Default)]
struct Reading {
    entries: Vec<Entry>,
    sections: Vec<Section>,
    open_section: Option<usize>,
    spell: Option<(usize, Body, Range<usize>)>,
}

impl Text<'_> {
    /// The ways to write the whole name: with a design code such as `CB14-` before it, and without.
    pub fn context(&self) -> Context<'_> {
        let name = self.frame.name.as_str();
        let is_code = |code: &str| {
            code.starts_with(|letter: char| letter.is_ascii_uppercase())
                && code.trim_start_matches(|letter: char| letter.is_ascii_uppercase()).parse::<u16>().is_ok()
        };
        let uncoded = name
            .split_once([' ', '-'])
            .filter(|(code, _)| is_code(code))
            .map(|(_, rest)| rest.trim_start_matches([' ', '-']));
        let names = [Some(name), uncoded].into_iter().flatten().filter(|name| name.contains(char::is_alphanumeric));
        let mut context =
            Context::new(self.text, self.lexicon, self.frame, names.map(|name| self.lexicon.words(name)).collect());
        (context.face, context.definition) = (self.face, self.definition);
        context
    }

    /// The abilities that were understood. Their sources are added to `sources`, and all else to `diagnostics`.
    pub fn abilities(&self, sources: &mut Vec<Source>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Ability> {
        let tokens = lex(self.text, self.lexicon);
        if tokens.is_empty() {
            return Vec::new();
        }
        let context = self.context();
        context.sources.replace(std::mem::take(sources));
        let mut refusals =
            Refusals { context: &context, diagnostics, mechanics: self.mechanics, explains: self.explains };
        let mut reading = Reading::default();
        for tokens in paragraphs(&tokens) {
            let instructions = reading.spell.as_ref().map_or(&[][..], |(_, body, _)| &body.effects);
            match paragraph(context.attempt(tokens), instructions) {
                Ok((rest, read)) if rest.tokens.is_empty() && !context.exhausted.get() && reading.can_take(&read) => {
                    refusals.doubts();
                    reading.add(&context, read, bytes_of(tokens));
                }
                _ => refusals.paragraph(tokens, instructions),
            }
        }
        if let Some((place, body, bytes)) = reading.spell.take() {
            reading
                .entries
                .insert(place, Entry { ability: placed(context.input(&[]), bytes, Form::Spell(body)), section: None });
        }
        reading.bind(&context, &mut refusals);
        let abilities = reading.arranged(&context);
        *sources = context.sources.take();
        abilities
    }
}

/// Lines, each with the lines that continue it: modes, the rows of a table, and the size of a level.
fn paragraphs(mut tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    fn continues(paragraph: &[Token], line: &[Token]) -> bool {
        let starts = |text| paragraph.first().is_some_and(|first| first.is(text));
        let is_row = line.iter().take(4).any(|token| token.is("¦"))
            && paragraph.iter().any(|token| token.lemma == crate::word::Word::new("roll"));
        let is_anchored = starts("as") || starts("•");
        match line.first() {
            Some(first) if first.is("•") => !is_anchored,
            Some(first) if first.is("+") => starts("spree"),
            _ => {
                is_row
                    || (starts("level") && paragraph.len() <= 4 && paragraph.get(1).is_some_and(|next| !next.is("up")))
            }
        }
    }
    std::iter::from_fn(move || {
        let is_break = |&at: &usize| tokens[at].kind == Kind::Newline && !continues(&tokens[..at], &tokens[at + 1..]);
        let end = (0..tokens.len()).find(is_break).unwrap_or(tokens.len());
        let paragraph = Some(&tokens[..end]).filter(|paragraph| !paragraph.is_empty());
        tokens = tokens.get(end + 1..).unwrap_or_default();
        paragraph
    })
}

impl Reading {
    /// Modes are carried out last, so nothing can follow them.
    fn can_take(&self, paragraph: &Paragraph) -> bool {
        !matches!(paragraph, Paragraph::Instructions(_) | Paragraph::Modes(_))
            || self.spell.as_ref().is_none_or(|(_, body, _)| body.modes.is_none())
    }

    fn add(&mut self, context: &Context, paragraph: Paragraph, bytes: Range<usize>) {
        let mut spell = |edit: &mut dyn FnMut(&mut Body)| {
            let (_, body, span) =
                self.spell.get_or_insert_with(|| (self.entries.len(), Body::default(), bytes.clone()));
            span.end = bytes.end;
            edit(body);
        };
        match paragraph {
            Paragraph::Instructions(mut effects) => spell(&mut |body| body.effects = std::mem::take(&mut effects)),
            Paragraph::Modes(modes) => spell(&mut |body| body.modes = Some(*modes.clone())),
            Paragraph::Abilities(abilities) => {
                let is_for_player = |ability: &Ability| matches!(&ability.form, Form::Keyword(keyword) if keyword.name == "enchant" && keyword.quality.as_ref().is_some_and(|host| Sort::of_filter(host).player));
                context.enchants_player.set(context.enchants_player.get() || abilities.iter().any(is_for_player));
                self.entries.extend(abilities.into_iter().map(|ability| Entry { ability, section: self.open_section }));
            }
            Paragraph::Section { opener, condition, changes, abilities } => {
                self.entries.extend(opener.map(|opener| Entry { ability: *opener, section: None }));
                self.open_section = Some(self.sections.len());
                self.sections.push(Section { condition, changes, bytes });
                self.entries.extend(abilities.into_iter().map(|ability| Entry { ability, section: self.open_section }));
            }
            Paragraph::Gated(condition, abilities) => {
                let section = Some(self.sections.len());
                self.sections.push(Section { condition, changes: Vec::new(), bytes });
                self.entries.extend(abilities.into_iter().map(|ability| Entry { ability, section }));
            }
        }
    }

    fn bind(&mut self, context: &Context, refusals: &mut Refusals) {
        let phrases = context.deferred.take();
        let costs_x = |entry: &mut Entry| match &mut entry.ability.form {
            Form::Static(statements) => statements
                .iter_mut()
                .any(|statement| matches!(statement, Static::AdditionalCost { cost, .. } if has_x(&mut cost.clone()))),
            Form::Keyword(keyword) => keyword.name == "kicker" && keyword.cost.as_mut().is_some_and(has_x),
            _ => false,
        };
        let has_keyword_x = self.entries.iter().any(|entry| {
            matches!(&entry.ability.form, Form::Keyword(keyword) if ["cycling", "disguise", "megamorph", "morph"].contains(&keyword.name.as_str()) && keyword.cost.clone().as_mut().is_some_and(has_x))
        });
        let has_x = context.definition.is_some()
            || context.frame.mana_cost.contains(&ManaSymbol::X)
            || self.entries.iter_mut().any(costs_x);
        let face = bind::Face {
            frame: context.frame,
            phrases: &phrases,
            is_spell: context.is_spell(),
            enchants_player: context.enchants_player.get(),
            has_x,
            has_keyword_x,
        };
        let gates: Vec<_> = self
            .sections
            .iter()
            .filter(|section| matches!(section.condition, Condition::Chose(..)))
            .map(|_| cardc_ir::Link::Word)
            .collect();
        let problems =
            bind(face, &mut self.entries.iter_mut().map(|entry| &mut entry.ability).collect::<Vec<_>>(), &gates);
        for (index, problem) in &problems {
            refusals.unbound(&self.entries[*index].ability, problem);
        }
        for (index, _) in problems.iter().rev() {
            self.entries.remove(*index);
        }
    }

    /// Puts each ability under its section's condition. A static ability takes the condition itself, as do a few
    /// activated ones; the permanent gains the others while it holds.
    fn arranged(mut self, context: &Context) -> Vec<Ability> {
        let frame = context.frame;
        // A station's last section makes it a creature of its printed size (721.2b).
        let is_station = self
            .entries
            .iter()
            .any(|entry| matches!(&entry.ability.form, Form::Keyword(keyword) if keyword.name == "station"));
        if let (true, Some(last), Some(power), Some(toughness)) =
            (is_station, self.sections.last_mut(), frame.power, frame.toughness)
        {
            last.changes.push(Change::AddTypes(Types { types: vec![CardType::Creature], ..Types::default() }));
            last.changes.push(Change::SetSize {
                power: Some(Amount::Number(power)),
                toughness: Some(Amount::Number(toughness)),
            });
        }
        let mut abilities = Vec::with_capacity(self.entries.len());
        for Entry { mut ability, section } in self.entries {
            match (section.and_then(|section| self.sections.get_mut(section)), &mut ability.form) {
                (None, _) => {}
                // Rules 702.169d and 702.178b.
                (Some(section), Form::Activated(activated))
                    if is_solved(&section.condition) || works_in_graveyard(activated) =>
                {
                    activated.provisos.push(Proviso::OnlyIf(section.condition.clone()))
                }
                (Some(section), Form::Static(statements)) => {
                    *statements = vec![Static::While {
                        condition: section.condition.clone(),
                        effects: std::mem::take(statements),
                    }];
                }
                (Some(section), _) => {
                    section.changes.push(Change::Gain(ability));
                    continue;
                }
            }
            // "This land enters tapped. As it enters, choose a color" is the same as it is on two lines.
            match ability.form {
                Form::Static(statements)
                    if statements.len() > 1
                        && statements.iter().all(
                            |statement| matches!(statement, Static::Replace { event, .. } if event.verb == Verb::Move),
                        ) =>
                {
                    abilities.extend(
                        statements
                            .into_iter()
                            .map(|statement| Ability { id: ability.id, form: Form::Static(vec![statement]) }),
                    );
                }
                _ => abilities.push(ability),
            }
        }
        let sections = self.sections.into_iter().filter(|section| !section.changes.is_empty());
        abilities.extend(sections.map(|Section { condition, changes, bytes }| {
            let effects = vec![Static::Change { what: Noun::This, changes }];
            placed(context.input(&[]), bytes, Form::Static(vec![Static::While { condition, effects }]))
        }));
        abilities
    }
}

fn is_solved(condition: &Condition) -> bool {
    matches!(condition, Condition::Is(_, filter) if filter.contains(&Trait::Designated(Designation::Solved)))
}

fn works_in_graveyard(ability: &Activated) -> bool {
    let costs =
        ability.cost.0.iter().filter_map(|part| if let CostPart::Do(event) = part { Some(event) } else { None });
    let deeds = ability
        .body
        .effects
        .iter()
        .filter_map(|effect| if let Effect::Do(event) = effect { Some(event) } else { None });
    costs.chain(deeds).any(|event| event.what == Some(Noun::This) && event.origin() == Some(Zone::Graveyard))
}

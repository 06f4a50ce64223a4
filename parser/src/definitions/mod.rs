//! Keyword files: the prelude, and a set's own. Each is parsed once, into trees with holes.

use cardc_ir::{
    Definitions, Effect, Family, Frame, Name, Subtype, Token,
    diagnostic::{Diagnostic, Severity},
    printed::Face,
};
use miette::{NamedSource, SourceSpan};
use serde::Deserialize;

use crate::{
    bind::{self, bind_effects},
    face::Text,
    frame::{frame, learn_type_line},
    grammar::{ability::end, sentence::effects},
    lexer::lex,
    lexicon::{Label, Lexicon, Part, Template},
    refusal::Refusals,
};

mod cycles;
mod dungeon;

/// The text of a file of definitions, and the name to report it by.
#[derive(Debug, Clone)]
pub struct KeywordFile {
    pub name: String,
    pub text: String,
}

/// A fault in a keyword file.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("{file}:{line}: {message}")]
pub struct DefinitionError {
    pub file: String,
    pub line: usize,
    pub message: String,
    #[source_code]
    source_code: std::sync::Arc<NamedSource<String>>,
    #[label]
    span: SourceSpan,
    #[help]
    help: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    keyword: Option<String>,
    action: Option<String>,
    token: Option<String>,
    dungeon: Option<String>,
    ability_word: Option<String>,
    counter: Option<String>,
    creature_type: Option<String>,
    means: Option<String>,
    type_line: Option<String>,
    oracle_text: Option<String>,
    #[serde(default)]
    colors: Colors,
    power: Option<serde_yaml::Value>,
    toughness: Option<serde_yaml::Value>,
    #[serde(default)]
    rooms: Vec<dungeon::RoomEntry>,
    #[serde(default)]
    of_initiative: bool,
}

/// `WU`, or `[W, U]`.
#[derive(Deserialize)]
#[serde(untagged)]
enum Colors {
    Letters(String),
    List(Vec<String>),
}

impl Default for Colors {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

/// An entry, with what it is and where it stands.
struct Definition<'a> {
    file: &'a KeywordFile,
    /// Where its heading stands in the file.
    offset: usize,
    kind: Kind,
    name: Name,
    template: Option<Template>,
    entry: Entry,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Keyword,
    Action,
    Token,
    Dungeon,
    Word,
}

impl KeywordFile {
    fn error(&self, offset: usize, length: usize, message: String, help: Option<String>) -> DefinitionError {
        let line = self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let source_code = NamedSource::new(&self.name, self.text.clone()).into();
        DefinitionError { file: self.name.clone(), line, message, source_code, span: (offset, length).into(), help }
    }

    fn entries(&self) -> Result<Vec<Entry>, DefinitionError> {
        let entries: Option<_> = serde_yaml::from_str(&self.text).map_err(|error| {
            let help = "put text in quotes if it starts with `{` or `[`, or holds `: `".to_owned();
            self.error(
                error.location().map_or(0, |location| location.index().min(self.text.len())),
                0,
                error.to_string(),
                Some(help),
            )
        })?;
        Ok(entries.unwrap_or_default())
    }
}

/// Reads the files into the lexicon and the definitions. All names are declared first, so order doesn't matter; a later
/// definition of a name replaces an earlier one.
pub fn load(files: &[&KeywordFile], lexicon: &mut Lexicon) -> Result<Definitions, DefinitionError> {
    let mut declared = Vec::new();
    for &file in files {
        let mut offset = 0;
        for entry in file.entries()? {
            let definition = Definition::declare(file, offset, entry, lexicon)?;
            offset = definition.offset;
            declared.push(definition);
        }
    }
    let mut definitions = Definitions::default();
    for definition in &declared {
        definition.define(lexicon, &mut definitions)?;
    }
    match cycles::find(&definitions)
        .and_then(|(kind, name)| declared.iter().rfind(|definition| (definition.kind, definition.name) == (kind, name)))
    {
        Some(definition) => Err(definition.error(format!("`{}` is defined in terms of itself", definition.name))),
        None => Ok(definitions),
    }
}

impl<'a> Definition<'a> {
    fn declare(
        file: &'a KeywordFile,
        after: usize,
        entry: Entry,
        lexicon: &mut Lexicon,
    ) -> Result<Self, DefinitionError> {
        let headings = [
            &entry.keyword,
            &entry.action,
            &entry.token,
            &entry.dungeon,
            &entry.ability_word,
            &entry.counter,
            &entry.creature_type,
        ];
        let [heading] = headings.into_iter().flatten().collect::<Vec<_>>()[..] else {
            let message = "an entry needs exactly one of `keyword`, `action`, `token`, `dungeon`, `ability_word`, `counter` and `creature_type`";
            let next = file.text[after..].find("\n-").filter(|_| after > 0).map_or(after, |length| after + length + 1);
            return Err(file.error(next, 0, message.to_owned(), None));
        };
        let offset = file.text[after..].find(heading.as_str()).map_or(after, |length| after + length);
        let (heading, words) = (heading.trim(), lexicon.words(heading));
        if words.is_empty() {
            return Err(file.error(offset, 0, "a definition needs a name".to_owned(), None));
        }
        let (mut kind, mut name, mut declared) = (Kind::Word, Name::new(heading), None);
        if entry.keyword.is_some() || entry.action.is_some() {
            kind = if entry.keyword.is_some() { Kind::Keyword } else { Kind::Action };
            let (words, template) = template(heading, kind, lexicon)
                .map_err(|message| file.error(offset, heading.len(), message.to_owned(), None))?;
            (name, declared) = (template.name, Some(template.clone()));
            if kind == Kind::Keyword { &mut lexicon.keywords } else { &mut lexicon.actions }.insert(words, template);
        } else if entry.token.is_some() {
            kind = Kind::Token;
            lexicon.tokens.insert(words, name);
            learn_type_line(entry.type_line.as_deref().unwrap_or_default(), lexicon);
        } else if entry.dungeon.is_some() {
            kind = Kind::Dungeon;
        } else if entry.counter.is_some() {
            lexicon.counters.insert(words, Name::new(&heading.to_lowercase()));
        } else if entry.creature_type.is_some() {
            lexicon.add_subtype(Subtype { name, family: Family::Creature }, None);
        } else {
            lexicon.labels.insert(words, Label::AbilityWord);
        }
        Ok(Self { file, offset, kind, name, template: declared, entry })
    }

    fn error(&self, message: String) -> DefinitionError {
        self.file.error(self.offset, self.name.as_str().len().min(self.file.text.len() - self.offset), message, None)
    }

    /// Points a diagnostic about the entry's text at the same words in the file.
    fn relocate(&self, text: &str, diagnostic: Diagnostic) -> DefinitionError {
        let words = text.get(diagnostic.span.bytes.clone()).unwrap_or_default();
        let rest = &self.file.text[self.offset..];
        let line_start = text[..diagnostic.span.bytes.start.min(text.len())].rfind('\n').map_or(0, |at| at + 1);
        let exact = text
            .get(line_start..diagnostic.span.bytes.end)
            .and_then(|line| rest.find(line).map(|at| at + line.len() - words.len()));
        let message = format!("in the definition of `{}`: {}", self.name, diagnostic.message);
        match exact.or_else(|| rest.find(words)) {
            Some(at) => self.file.error(self.offset + at, words.len(), message, diagnostic.help),
            None => self.error(message),
        }
    }

    fn define(&self, lexicon: &Lexicon, definitions: &mut Definitions) -> Result<(), DefinitionError> {
        let abilities = |text: &Text, sources: &mut _, problems: &mut _| text.abilities(sources, problems);
        match (self.kind, self.entry.means.as_deref()) {
            (Kind::Action, Some(text)) => {
                let effects = self.read(text, &Frame::default(), lexicon, definitions, action)?;
                definitions.actions.insert(self.name, effects);
            }
            (Kind::Keyword, Some(text)) => {
                let abilities = self.read(text, &Frame::default(), lexicon, definitions, abilities)?;
                definitions.keywords.insert(self.name, abilities);
            }
            (Kind::Token, _) => {
                let (frame, text) = (self.token_frame(lexicon)?, self.entry.oracle_text.as_deref().unwrap_or_default());
                let abilities = self.read(text, &frame, lexicon, definitions, abilities)?;
                let subtypes: Vec<_> = frame.types.subtypes.iter().map(|subtype| subtype.name.as_str()).collect();
                let own_name = self.name.as_str().trim_end_matches(" Role");
                let name = (own_name != subtypes.join(" ")).then(|| Name::new(own_name));
                let (power, toughness) = (frame.power.map(Into::into), frame.toughness.map(Into::into));
                definitions.tokens.insert(
                    self.name,
                    Token { name, colors: frame.colors, types: frame.types, power, toughness, abilities },
                );
            }
            (Kind::Dungeon, _) => self.define_dungeon(lexicon, definitions)?,
            (Kind::Action | Kind::Keyword, None) | (Kind::Word, _) => {}
        }
        Ok(())
    }

    /// Parses one text of the entry, and adds its sources to the definitions'.
    fn read<T>(
        &self,
        text: &str,
        frame: &Frame,
        lexicon: &Lexicon,
        definitions: &mut Definitions,
        parse: impl FnOnce(&Text, &mut Vec<cardc_ir::Source>, &mut Vec<Diagnostic>) -> T,
    ) -> Result<T, DefinitionError> {
        if text.len() > crate::MAX_TEXT_BYTES {
            return Err(self.error(format!("a definition may be at most {} bytes long", crate::MAX_TEXT_BYTES)));
        }
        self.check_holes(text)?;
        let (mut diagnostics, mut sources) = (Vec::new(), Vec::new());
        let definition = Some(definitions.source_map.0.len());
        let tree = parse(
            &Text { text, frame, face: 0, lexicon, definition, mechanics: &[], explains: true },
            &mut sources,
            &mut diagnostics,
        );
        definitions.source_map.0.extend(sources);
        let error = diagnostics.into_iter().find(|diagnostic| diagnostic.severity == Severity::Error);
        error.map_or(Ok(tree), |error| Err(self.relocate(text, error)))
    }

    /// A hole that the text doesn't use would drop a card's words, and one that the heading lacks has nothing to fill it.
    fn check_holes(&self, text: &str) -> Result<(), DefinitionError> {
        let text = text.to_lowercase();
        for (part, hole) in HOLES {
            let is_declared = self.template.as_ref().is_some_and(|template| {
                template.parts.contains(&part) || (part == Part::Permanent && template.by_permanent)
            });
            if is_declared != text.contains(&hole.to_lowercase()) {
                return Err(self.error(format!(
                    "`{hole}` must stand both in the heading of `{}` and in its text, or in neither",
                    self.name
                )));
            }
        }
        Ok(())
    }

    fn token_frame(&self, lexicon: &Lexicon) -> Result<Frame, DefinitionError> {
        let scalar = |value: &Option<serde_yaml::Value>| {
            value.as_ref().map(|value| {
                value
                    .as_str()
                    .map_or_else(|| value.as_i64().map_or_else(String::new, |number| number.to_string()), str::to_owned)
            })
        };
        let color_indicator = match &self.entry.colors {
            Colors::Letters(letters) => letters.clone(),
            Colors::List(letters) => letters.concat(),
        };
        if !color_indicator.bytes().all(|letter| crate::lexer::color(letter.to_ascii_uppercase()).is_some()) {
            return Err(self.error("`colors` takes the letters W, U, B, R and G".to_owned()));
        }
        let type_line = self.entry.type_line.clone().unwrap_or_default();
        let face = Face {
            type_line,
            power: scalar(&self.entry.power),
            toughness: scalar(&self.entry.toughness),
            color_indicator,
            ..Face::default()
        };
        let mut diagnostics = Vec::new();
        let frame = frame(&face, 0, lexicon, &mut diagnostics);
        diagnostics.pop().map_or(Ok(frame), |error| Err(self.relocate(&face.type_line, error)))
    }
}

const HOLES: [(Part, &str); 4] =
    [(Part::Amount, "[N]"), (Part::Cost, "[cost]"), (Part::Quality, "[quality]"), (Part::Permanent, "[permanent]")];

/// The first words of a heading such as "affinity for [quality]", and how it goes on.
fn template(
    heading: &str,
    kind: Kind,
    lexicon: &mut Lexicon,
) -> Result<(Vec<crate::word::Word>, Template), &'static str> {
    let subjectless = heading.strip_prefix("[permanent] ").filter(|_| kind == Kind::Action);
    let heading = subjectless.unwrap_or(heading);
    let name = heading.split('[').next().unwrap_or_default().trim().to_lowercase();
    let linked = [" for", " from", " onto", " with"]
        .into_iter()
        .find_map(|link| name.strip_suffix(link))
        .filter(|_| heading.contains('['));
    let name = linked.unwrap_or(&name);
    let words = lexicon.words(name);
    let tokens = lex(heading, lexicon);
    let part = |token: &crate::lexer::Token| {
        HOLES.into_iter().find(|(_, hole)| token.is(hole)).map_or(Part::Word(token.word), |(part, _)| part)
    };
    let parts: Vec<_> = tokens.iter().skip(words.len()).filter(|token| !token.is("-")).map(part).collect();
    if words.is_empty() || tokens.iter().any(|token| token.is("[")) {
        return Err("a heading is a name, and then any of the holes [N], [cost], [quality] and [permanent]");
    }
    if HOLES.iter().any(|(hole, _)| parts.iter().filter(|part| *part == hole).count() > 1) {
        return Err("a heading may have each kind of hole only once");
    }
    if parts.contains(if kind == Kind::Action { &Part::Cost } else { &Part::Permanent }) {
        return Err("only a keyword takes a [cost], and only an action a [permanent]");
    }
    if let (Kind::Action, Some(verb)) = (kind, name.split(' ').next().filter(|&verb| verb != "the")) {
        lexicon.add_verb(verb, &[]);
    }
    Ok((words, Template { name: Name::new(name), parts, by_permanent: subjectless.is_some() }))
}

fn action(source: &Text, sources: &mut Vec<cardc_ir::Source>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Effect> {
    let (tokens, context) = (lex(source.text, source.lexicon), source.context());
    let mut refusals = Refusals { context: &context, diagnostics, mechanics: &[], explains: true };
    let read = effects(context.input(&tokens)).and_then(|(rest, effects)| Ok((end(rest)?.0, effects)));
    let Some((_, mut effects)) = read.ok().filter(|(rest, _)| rest.tokens.is_empty() && !context.exhausted.get())
    else {
        refusals.instructions(&tokens);
        return Vec::new();
    };
    let phrases = context.deferred.take();
    let face = bind::Face {
        frame: source.frame,
        phrases: &phrases,
        is_spell: false,
        enchants_player: false,
        has_x: false,
        has_keyword_x: false,
    };
    if let Some(problem) = bind_effects(face, &mut effects) {
        refusals.unbound_in(0..source.text.len(), &problem);
    }
    *sources = context.sources.take();
    effects
}

//! Reading all of a face but its text: name, mana cost, type line and size.

use cardc_ir::{
    CardType, Color, Family, Frame, Layout, ManaSymbol, Name, Subtype, Types,
    diagnostic::{Cause, Code, Diagnostic, Field, Span},
    printed::{Card, Face, braced},
};

use crate::{
    grammar::type_words,
    input::{Context, bytes_of},
    lexer::{Kind, Token, color, lex},
    lexicon::Lexicon,
};

pub fn layout(card: &Card) -> Result<Layout, String> {
    let is_spell = |face: &Face| ["instant", "sorcery"].iter().any(|kind| face.type_line.to_lowercase().contains(kind));
    let (layout, faces) = match card.layout.to_lowercase().as_str() {
        "split" | "aftermath" | "room" => (Layout::Split, 2),
        "flip" => (Layout::Flip, 2),
        "transform" => (Layout::Transforming, 2),
        "modal_dfc" => (Layout::Modal, 2),
        "adventure" | "omen" => (Layout::Adventure, 2),
        "prepare" | "preparation" if !card.faces.get(1).is_none_or(is_spell) => {
            return Err("a prepare spell is an instant or a sorcery".to_owned());
        }
        "prepare" | "preparation" => (Layout::Preparation, 2),
        "meld" => (Layout::Meld, 1),
        "" | "normal" | "saga" | "class" | "case" | "leveler" | "mutate" | "prototype" | "battle" => {
            (Layout::Single, 1)
        }
        other => return Err(format!("the layout `{other}` is not known")),
    };
    match card.faces.len() {
        count if count == faces => Ok(layout),
        count => Err(format!("a card of this layout has {faces} face(s), and this one has {count}")),
    }
}

pub fn frame(face: &Face, index: usize, lexicon: &Lexicon, diagnostics: &mut Vec<Diagnostic>) -> Frame {
    let mut refuse = |field, bytes, phrase: &str, message: String| {
        let cause = Cause { construction: "frame", phrase: phrase.to_owned() };
        diagnostics.push(Diagnostic::error(Code::BadFrame, message, Span { face: index, field, bytes }, cause));
    };
    let mana_cost = mana_cost(&face.mana_cost, lexicon).unwrap_or_else(|| {
        refuse(
            Field::ManaCost,
            0..face.mana_cost.len(),
            "mana cost",
            "expected mana symbols, such as {2}{U}{U}".to_owned(),
        );
        Vec::new()
    });
    let types = type_line(&face.type_line, lexicon).unwrap_or_else(|(unread, expected)| {
        let bytes = if unread.is_empty() { 0..face.type_line.len() } else { bytes_of(&unread[..1]) };
        refuse(Field::TypeLine, bytes, "type line", format!("expected {expected}"));
        Types::default()
    });
    let has = |kind| types.types.contains(&kind);
    let mut size = |field, text: &Option<String>, is_needed: bool| {
        let text = text.as_deref().map(str::trim).filter(|text| !text.is_empty());
        let value = text.and_then(printed_number);
        // A planeswalker on a back face may get its loyalty as it transforms.
        if value.is_none() && (text.is_some() || is_needed) {
            refuse(
                field,
                0..text.map_or(0, str::len),
                "size",
                format!("expected a number as its {}", format!("{field:?}").to_lowercase()),
            );
        }
        value
    };
    let (power, toughness) = (
        size(Field::Power, &face.power, has(CardType::Creature)),
        size(Field::Toughness, &face.toughness, has(CardType::Creature)),
    );
    let loyalty = size(Field::Loyalty, &face.loyalty, has(CardType::Planeswalker) && index == 0);
    let defense = size(Field::Defense, &face.defense, has(CardType::Battle));
    let indicated =
        |own: Color| face.color_indicator.bytes().any(|letter| color(letter.to_ascii_uppercase()) == Some(own));
    let colors = Color::ALL
        .into_iter()
        .filter(|&own| indicated(own) || mana_cost.iter().any(|symbol| symbol.has_color(own)))
        .collect();
    Frame { name: tidy_name(&face.name), mana_cost, colors, types, power, toughness, loyalty, defense }
}

/// A name, whatever way its spaces and apostrophes were typed.
pub fn tidy_name(typed: &str) -> Name {
    if typed.is_ascii() && !typed.contains("  ") {
        return Name::new(typed.trim());
    }
    Name::new(&typed.split_whitespace().collect::<Vec<_>>().join(" ").replace('’', "'"))
}

/// "3", "*", "1+*". The star is for an ability to define, and is 0 until then (208.2).
fn printed_number(text: &str) -> Option<i32> {
    let fixed = text.trim_end_matches("+*").trim_end_matches("-*").trim_start_matches("*+");
    if fixed == "*" { Some(0) } else { fixed.replace('−', "-").parse::<i16>().ok().map(i32::from) }
}

pub fn mana_cost(text: &str, lexicon: &Lexicon) -> Option<Vec<ManaSymbol>> {
    let tokens = if text.contains('{') || text.trim().is_empty() {
        lex(text, lexicon)
    } else {
        lex(&braced(text.trim())?, lexicon)
    };
    let symbols = tokens.iter().map(|token| if let Kind::Mana(symbol) = token.kind { Some(symbol) } else { None });
    let mut symbols: Vec<_> = symbols.collect::<Option<_>>()?;
    symbols.sort();
    Some(symbols)
}

/// The types, or else the tokens from the first that doesn't fit, and what was expected there.
fn type_line(text: &str, lexicon: &Lexicon) -> Result<Types, (Vec<Token>, &'static str)> {
    if let Some(types) = lexicon.type_lines.get(text) {
        return Ok(types.clone());
    }
    let (tokens, frame) = (lex(text, lexicon), Frame::default());
    let context = Context::new(text, lexicon, &frame, Vec::new());
    let Ok((rest, types)) = type_words(context.input(&tokens)) else { return Err((tokens.clone(), "a card type")) };
    let is_spell = |kind: &CardType| matches!(kind, CardType::Instant | CardType::Sorcery);
    let kinds: Vec<_> = types.types.iter().filter(|&&kind| kind != CardType::Kindred).collect();
    match rest.tokens {
        [_, ..] => Err((rest.tokens.to_vec(), "a type")),
        [] if kinds.is_empty() => Err((Vec::new(), "a card type")),
        [] if kinds.len() > 1 && kinds.iter().copied().any(is_spell) => {
            Err((Vec::new(), "an instant or a sorcery to have no other card type"))
        }
        [] => Ok(types),
    }
}

/// Teaches the lexicon a type line, and gives the subtypes in it that were new.
pub fn learn_type_line(text: &str, lexicon: &mut Lexicon) -> Vec<Subtype> {
    if lexicon.type_lines.contains_key(text) {
        return Vec::new();
    }
    match type_line(text, lexicon) {
        Ok(types) => {
            lexicon.type_lines.insert(text.to_owned(), types);
            Vec::new()
        }
        Err((unread, _)) => {
            let subtypes = new_subtypes(text, &unread, lexicon);
            subtypes.iter().for_each(|&subtype| lexicon.add_subtype(subtype, None));
            subtypes
        }
    }
}

/// The words after a type line's dash that no list has, as subtypes of its last card type.
fn new_subtypes(text: &str, unread: &[Token], lexicon: &Lexicon) -> Vec<Subtype> {
    let Some(first) = unread.first() else { return Vec::new() };
    let (before, after) = text.split_at(first.start as usize);
    let before = before.to_lowercase();
    let families = [
        ("creature", Family::Creature),
        ("kindred", Family::Creature),
        ("tribal", Family::Creature),
        ("planeswalker", Family::Planeswalker),
        ("land", Family::Land),
        ("artifact", Family::Artifact),
        ("enchantment", Family::Enchantment),
        ("battle", Family::Battle),
        ("instant", Family::Spell),
        ("sorcery", Family::Spell),
    ];
    let family =
        families.into_iter().find(|(word, _)| before.contains(word)).filter(|_| before.contains(['—', '–', '-']));
    let words = after.split_whitespace().filter(|word| {
        word.starts_with(char::is_alphabetic)
            && lexicon.subtypes.get(&lex(word, lexicon)).is_none()
            && !crate::vocabulary::has(&word.to_lowercase())
    });
    family.map_or_else(Vec::new, |(_, family)| words.map(|word| Subtype { name: Name::new(word), family }).collect())
}

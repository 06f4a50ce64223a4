//! Users' text stays text, wherever it is printed.

use std::borrow::Cow;

/// Whether a character could move the cursor, start an escape sequence or reorder a line.
fn is_unsafe(letter: char) -> bool {
    letter.is_control() && letter != '\n' && letter != '\t'
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// For a terminal, keeping the lines. Byte offsets into the text stay right.
pub fn terminal(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let stand_in = |letter: char| match letter.len_utf8() {
        _ if !is_unsafe(letter) => letter,
        1 => '?',
        2 => '¿',
        _ => '\u{fffd}',
    };
    text.chars().map(stand_in).collect()
}

/// For a terminal, on one line of at most `width` characters.
pub fn line(text: &str, width: usize) -> String {
    let text = terminal(text).replace(['\n', '\t'], " ");
    match text.char_indices().nth(width) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// A card's name for a terminal. Drafts may have none.
pub fn name(name: &str) -> String {
    if name.is_empty() { "(no name)".to_owned() } else { line(name, 160) }
}

/// For a line or a table cell of GitHub's Markdown.
pub fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for letter in line(text, 300).replace("www.", "www\u{2060}.").replace("://", ":\u{2060}//").chars() {
        match letter {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            // No escape keeps these from mentioning a person or an issue; a word joiner does.
            '@' | '#' => escaped.extend(['\\', letter, '\u{2060}']),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '!' => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// A fenced block of Markdown. Users' text must stand in it as JSON strings, where these escapes mean the same.
pub fn code_block(language: &str, code: &str) -> String {
    format!("```{language}\n{}\n```\n", terminal(code.trim_end()).replace('`', "\\u0060").replace('<', "\\u003c"))
}

pub fn html(text: &str) -> Cow<'_, str> {
    html_escape::encode_quoted_attribute(text)
}

#[cfg(test)]
mod tests {
    #[test]
    fn control_characters_lose_their_effect_but_not_their_length() {
        let hostile = "a\u{1b}[2J\u{9b}\u{202e}\r\nb";
        assert_eq!(super::terminal(hostile), "a?[2J¿\u{fffd}?\nb");
        assert_eq!(super::terminal(hostile).len(), hostile.len());
    }

    #[test]
    fn markdown_can_neither_format_nor_leave_its_cell() {
        assert_eq!(super::markdown("<b>|*a*\n[x](y)"), r"&lt;b&gt;\|\*a\* \[x\](y)");
        assert_eq!(super::code_block("", "\"```<\""), "```\n\"\\u0060\\u0060\\u0060\\u003c\"\n```\n");
    }
}

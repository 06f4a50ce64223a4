//! The part of a colour identity that only a card's text can tell (903.4).

use cardc_ir::{Color, printed::Card};

/// The colours of the mana symbols in its rules text, reminder text aside (903.4c).
pub fn symbol_colors(card: &Card) -> Vec<Color> {
    let mut colors = Vec::new();
    for line in card.faces.iter().flat_map(|face| face.oracle_text.lines()) {
        let (mut brackets, mut is_in_symbol) = (0_u32, false);
        for letter in line.chars() {
            match letter {
                '(' => brackets += 1,
                ')' => brackets = brackets.saturating_sub(1),
                '{' | '}' => is_in_symbol = letter == '{',
                _ if is_in_symbol && brackets == 0 => {
                    colors.extend("WUBRG".find(letter.to_ascii_uppercase()).map(|place| Color::ALL[place]));
                }
                _ => {}
            }
        }
    }
    colors
}

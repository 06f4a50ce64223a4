//! What the grammar leaves for binding, and a definition for its user. No compiled card holds any of it.

use crate::node;

#[node]
pub enum Reference {
    /// In a definition. Its place says which it is: `[N]` as an amount, `[cost]` as a part of a cost, `[quality]` as a
    /// trait, and `[permanent]` as a noun.
    Hole,
    /// A phrase that binding has yet to resolve, by its index in the parser's table of them.
    Phrase(u32),
}

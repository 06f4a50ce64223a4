//! How much a file may ask of a reader. Each is well above real use; `docs/limits.md` lists them.

/// The unpacked bytes of a streamed file: JSON, JSON Lines or XML.
pub const STREAMED_BYTES: u64 = 4 << 30;
/// The unpacked bytes of a file that is held in memory: YAML, a spreadsheet or a Magic Set Editor set.
pub const WHOLE_BYTES: u64 = 32 << 20;
/// The bytes from one card of a streamed file to the next.
pub const ENTRY_BYTES: u64 = 16 << 20;
/// The bytes of a card's name.
pub const NAME_BYTES: usize = 1_000;
/// The faces of a card.
pub const FACES: usize = 16;
/// The distinct cards that are read together.
pub const CARDS: usize = 1_000_000;
/// The bytes of all those cards.
pub const CARD_BYTES: usize = 400 << 20;
/// The malformed cards of one file.
pub const MALFORMED: usize = 10_000;
/// Brackets within brackets in a YAML file.
pub const YAML_NESTING: usize = 1_000;
/// The memory that a YAML file with aliases takes once they are expanded.
pub const YAML_EXPANDED_BYTES: usize = 128 << 20;
/// The entries of one file, with reprints.
pub const PRINTINGS: usize = 2_000_000;
/// The cells of a spreadsheet's header.
pub const COLUMNS: usize = 20_000;

/// Warnings about cards that share a name.
pub const NAME_WARNINGS: usize = 10_000;

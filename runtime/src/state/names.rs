//! The few kinds of counter and subtypes that the base rules know.

use std::sync::LazyLock;

use cardc_ir::Name;

macro_rules! names {
    ($($field:ident: $text:literal),* $(,)?) => {
        pub(crate) struct Names {
            $(pub $field: Name,)*
        }

        pub(crate) static NAMES: LazyLock<Names> = LazyLock::new(|| Names { $($field: Name::new($text),)* });
    };
}

names! {
    plus_one: "+1/+1",
    minus_one: "-1/-1",
    defense: "defense",
    lore: "lore",
    loyalty: "loyalty",
    poison: "poison",
    attraction: "Attraction",
    aura: "Aura",
    equipment: "Equipment",
    fortification: "Fortification",
    omen: "Omen",
    role: "Role",
    room: "Room",
    saga: "Saga",
    siege: "Siege",
}

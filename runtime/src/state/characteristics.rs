//! An object's characteristics (109.3). What changes often is a few words; the rest is shared until it is edited.

use std::{
    marker::PhantomData,
    sync::{Arc, LazyLock},
};

use cardc_ir::{
    CardType, Color, Designation, Family, Frame, ManaSymbol, ManaType, Name, Subtype, Supertype, Types, Waiver, Zone,
    rules::{Agenda, Innate, Rule, Shared},
};
use smallvec::SmallVec;

use crate::{
    ObjectId,
    continuous::{Board, Hooked, hooks_of, inherent},
};

/// A value of a small enum, as a place in a [`Set`].
pub(crate) trait Member: Copy {
    fn place(self) -> u32;
}

macro_rules! members {
    ($($member:ty),*) => {
        $(impl Member for $member {
            fn place(self) -> u32 {
                self as u32
            }
        })*
    };
}

members!(Board, CardType, Color, Designation, Family, ManaType, Supertype, Waiver, Zone);

impl Member for Innate {
    fn place(self) -> u32 {
        match self {
            Self::Ascend => 0,
            Self::Compleated => 1,
            Self::Daybound => 2,
            Self::Deathtouch => 3,
            Self::Defender => 4,
            Self::DoubleStrike => 5,
            Self::FirstStrike => 6,
            Self::Flash => 7,
            Self::Flying => 8,
            Self::Fuse => 9,
            Self::Haste => 10,
            Self::Infect => 11,
            Self::Lifelink => 12,
            Self::Nightbound => 13,
            Self::Phasing => 14,
            Self::Reach => 15,
            Self::ReadAhead => 16,
            Self::StartEngines => 17,
            Self::Toxic(_) => 18,
            Self::Trample => 19,
            Self::Vigilance => 20,
            Self::Wither => 21,
            Self::Assist => 22,
            Self::Banding => 23,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Set<T>(u32, PhantomData<T>);

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Member> Set<T> {
    pub const EMPTY: Self = Self(0, PhantomData);

    pub fn of(member: T) -> Self {
        Self(1 << member.place(), PhantomData)
    }

    pub fn has(self, member: T) -> bool {
        self.meets(Self::of(member))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn insert(&mut self, member: T) {
        *self = self.with(Self::of(member));
    }

    pub fn remove(&mut self, member: T) {
        *self = self.without(Self::of(member));
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }

    pub fn only(self, members: &[T]) -> Self {
        members.iter().copied().filter(|&member| self.has(member)).collect()
    }

    pub fn count(self) -> i32 {
        self.0.count_ones().cast_signed()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn places(self) -> impl Iterator<Item = i32> {
        (0..32).filter(move |place| self.0 >> place & 1 == 1)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set.with(Self::of(member)))
    }
}

impl<T: Member> From<&Vec<T>> for Set<T> {
    fn from(members: &Vec<T>) -> Self {
        members.iter().copied().collect()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Characteristics {
    pub supertypes: Set<Supertype>,
    pub types: Set<CardType>,
    pub colors: Set<Color>,
    pub power: i32,
    pub toughness: i32,
    /// Its power after layer 7b, once something has changed that.
    pub base_power: Option<i32>,
    pub text: Arc<Text>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Text {
    /// A split card has two, and a face-down one none.
    pub names: SmallVec<[Name; 2]>,
    pub mana_cost: SmallVec<[ManaSymbol; 4]>,
    /// With X as 0. A back face has that of its front (712.8e).
    pub mana_value: i32,
    pub subtypes: SmallVec<[Subtype; 3]>,
    pub every_subtype: Set<Family>,
    pub loyalty: i32,
    pub defense: i32,
    pub abilities: SmallVec<[Held; 2]>,
    /// Its alternative characteristics, which are copiable too (710.2, 715.2b).
    pub flipped: Option<Arc<Characteristics>>,
    pub has_adventure: bool,
    /// The card whose second face is its prepare spell (722.2b).
    pub preparation: Option<crate::Card>,
    pub summary: Summary,
}

/// What [`Text::seal`] derives from the abilities, so that nobody has to search them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub innate: Set<Innate>,
    pub toxic: i32,
    pub hooks: SmallVec<[Hooked; 4]>,
    pub boards: Set<Board>,
    /// The zones in which it has a rule for the index.
    pub zones: Set<Zone>,
}

/// An ability, as an object has it.
#[derive(Debug, Clone)]
pub(crate) struct Held {
    pub ability: Shared,
    pub origin: Origin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Among the copiable values.
    Printed,
    /// From a basic land type (305.6).
    Intrinsic,
    Gained {
        granter: ObjectId,
        timestamp: u32,
    },
}

impl PartialEq for Held {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.ability, &other.ability) && self.origin == other.origin
    }
}

impl Eq for Held {}

impl Held {
    pub fn printed(ability: &Shared) -> Self {
        Self { ability: ability.clone(), origin: Origin::Printed }
    }
}

impl Summary {
    /// Takes in the ability at this place.
    fn add(&mut self, ability: u16, held: &Held) {
        for (place, rule) in (0..=u16::MAX).zip(&held.ability.rules) {
            if let Agenda::Innate(innate) = rule.agenda {
                self.innate.insert(innate);
                self.toxic += if let Innate::Toxic(count) = innate { count.into() } else { 0 };
            }
            hooks_of(rule, held.origin, |hook, is_indexed| {
                let zones = Set::from(&rule.zones);
                self.boards.insert(hook.board);
                self.zones = if is_indexed { self.zones.with(zones) } else { self.zones };
                self.hooks.push(Hooked { hook, zones, is_indexed, ability, rule: place });
            });
        }
    }
}

impl Text {
    /// Must follow each change of the abilities.
    pub fn seal(&mut self) {
        self.summary = Summary::default();
        (0..=u16::MAX).zip(&self.abilities).for_each(|(place, held)| self.summary.add(place, held));
    }

    /// Gives it the mana abilities of its basic land types, and no others.
    pub fn renew_intrinsic(&mut self) {
        self.abilities.retain(|held| held.origin != Origin::Intrinsic);
        let lands = self.subtypes.iter().filter(|subtype| subtype.family == Family::Land);
        let colors: Set<Color> = lands.filter_map(|subtype| subtype.basic_land_color()).collect();
        let has_all = self.every_subtype.has(Family::Land);
        for color in Color::ALL.into_iter().filter(|&color| has_all || colors.has(color)) {
            self.abilities.push(Held { ability: inherent::basic_mana(color), origin: Origin::Intrinsic });
        }
        self.seal();
    }

    pub fn set_mana_cost(&mut self, cost: &[ManaSymbol]) {
        self.mana_cost = cost.into();
        self.mana_value = cost.iter().map(|symbol| symbol.value()).sum::<u32>().cast_signed();
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.abilities.iter().flat_map(|held| &held.ability.rules)
    }
}

impl Characteristics {
    pub fn blank() -> Self {
        Self::blank_ref().clone()
    }

    pub fn blank_ref() -> &'static Self {
        static BLANK: LazyLock<Characteristics> = LazyLock::new(|| Characteristics::new(&Frame::default(), &[]));
        &BLANK
    }

    /// Rule 708.2a.
    pub fn face_down() -> &'static Self {
        static MASK: LazyLock<Characteristics> = LazyLock::new(|| {
            let types = Types { types: vec![CardType::Creature], ..Types::default() };
            Characteristics::new(&Frame { types, power: Some(2), toughness: Some(2), ..Frame::default() }, &[])
        });
        &MASK
    }

    pub fn new(frame: &Frame, abilities: &[Shared]) -> Self {
        let mut text = Text {
            names: Some(frame.name).into_iter().filter(|name| *name != "").collect(),
            subtypes: frame.types.subtypes.as_slice().into(),
            loyalty: frame.loyalty.unwrap_or(0),
            defense: frame.defense.unwrap_or(0),
            abilities: abilities.iter().map(Held::printed).collect(),
            ..Text::default()
        };
        text.set_mana_cost(&frame.mana_cost);
        text.renew_intrinsic();
        let mut characteristics = Self {
            supertypes: Set::from(&frame.types.supertypes),
            types: Set::from(&frame.types.types),
            colors: Set::from(&frame.colors),
            power: frame.power.unwrap_or(0),
            toughness: frame.toughness.unwrap_or(0),
            base_power: None,
            text: Arc::new(text),
        };
        abilities.iter().flat_map(|ability| &ability.rules).for_each(|rule| characteristics.fold_definition(rule));
        characteristics
    }

    /// Both halves of a split card at once (709.4).
    pub fn combined(&self, other: &Self) -> Self {
        let mut whole = self.clone();
        whole.types = self.types.with(other.types);
        whole.colors = self.colors.with(other.colors);
        let text = whole.edit();
        text.names.extend(other.text.names.iter().copied());
        text.set_mana_cost(&[self.text.mana_cost.as_slice(), &other.text.mana_cost].concat());
        text.abilities.extend(other.text.abilities.iter().cloned());
        text.seal();
        whole
    }

    /// Like `clone_from`, but it leaves the count of a text that is shared already alone.
    pub fn reset_to(&mut self, other: &Self) {
        (self.supertypes, self.types, self.colors) = (other.supertypes, other.types, other.colors);
        (self.power, self.toughness, self.base_power) = (other.power, other.toughness, other.base_power);
        if !Arc::ptr_eq(&self.text, &other.text) {
            self.text = other.text.clone();
        }
    }

    pub fn with_own_mana_value(mut self) -> Self {
        if self.text.mana_cost.is_empty() && self.text.mana_value != 0 {
            self.edit().mana_value = 0;
        }
        self
    }

    pub fn edit(&mut self) -> &mut Text {
        Arc::make_mut(&mut self.text)
    }

    /// Abilities are told apart by their addresses. This gives new ones to those that both have, as when a permanent
    /// copies its namesake: the copied abilities have links and limits of their own (602.5c, 607.5).
    pub fn set_apart_from(&mut self, other: &Self) {
        for place in 0..self.text.abilities.len() {
            if !other.text.abilities.iter().any(|held| Arc::ptr_eq(&held.ability, &self.text.abilities[place].ability))
            {
                continue;
            }
            for rule in &mut Arc::make_mut(&mut self.edit().abilities[place].ability).rules {
                match &mut rule.agenda {
                    Agenda::Activate(activation) => _ = Arc::make_mut(&mut Arc::make_mut(activation).program),
                    Agenda::Trigger(reaction) => _ = Arc::make_mut(&mut Arc::make_mut(reaction).program),
                    _ => {}
                }
            }
        }
    }

    pub fn gain(&mut self, held: Held) {
        let text = self.edit();
        if let Ok(place) = u16::try_from(text.abilities.len()) {
            text.summary.add(place, &held);
        }
        text.abilities.push(held);
    }

    pub fn is(&self, card_type: CardType) -> bool {
        self.types.has(card_type)
    }

    /// Rule 110.4.
    pub fn permanent_types(&self) -> Set<CardType> {
        self.types.without([CardType::Instant, CardType::Sorcery, CardType::Kindred].into_iter().collect())
    }

    pub fn is_permanent_type(&self) -> bool {
        !self.permanent_types().is_empty()
    }

    pub fn has(&self, innate: Innate) -> bool {
        self.text.summary.innate.has(innate)
    }

    pub fn has_rules_on(&self, board: Board) -> bool {
        self.text.summary.boards.has(board)
    }

    pub fn has_subtype(&self, subtype: Subtype) -> bool {
        self.text.every_subtype.has(subtype.family) || self.lists_subtype(subtype.name)
    }

    pub fn lists_subtype(&self, name: Name) -> bool {
        self.text.subtypes.iter().any(|subtype| subtype.name == name)
    }

    pub fn has_keyword(&self, keyword: Name) -> bool {
        self.text.abilities.iter().any(|held| held.ability.keyword.is_some_and(|own| is_keyword(own, keyword)))
    }

    pub fn name(&self) -> Name {
        self.text.names.first().copied().unwrap_or_default()
    }
}

/// Whether a keyword is the one that is asked for, a variant of it (702.11d), or one of its numbered instances.
pub(crate) fn is_keyword(own: Name, asked: Name) -> bool {
    own == asked
        || matches!(own.as_str().strip_prefix(asked.as_str()).map(str::as_bytes), Some(b" from" | [b' ', b'0'..=b'9']))
}

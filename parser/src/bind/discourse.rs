//! What a text has spoken of so far, and which of those things a pronoun means.

use cardc_ir::{CardType, Family, Filter, Name, Noun, Selection, Trait, Zone};

use crate::deferred::Sort;

/// The nouns that a description uses for a thing.
#[derive(Debug, Clone, Default)]
pub struct Kind {
    types: u16,
    subtypes: Vec<Name>,
    heads: u8,
}

const CARD: u8 = 1;
const SPELL: u8 = 2;
const TOKEN: u8 = 4;
const PERMANENT: u8 = 8;
const ABILITY: u8 = 16;
const SOURCE: u8 = 32;
const OPPONENT: u8 = 64;
/// A spell that is described by what it targets.
const TARGETING: u8 = 128;

impl Kind {
    pub fn of(traits: &[Trait]) -> Self {
        let mut kind = Self::default();
        kind.add(traits);
        kind
    }

    pub fn of_types(types: &[CardType]) -> Self {
        Self { types: types.iter().fold(0, |mask, &kind| mask | 1 << kind as u16), ..Self::default() }
    }

    pub fn add(&mut self, traits: &[Trait]) {
        for quality in traits {
            match quality {
                Trait::Type(kind) => self.types |= 1 << *kind as u16,
                Trait::Subtype(subtype) => {
                    self.subtypes.push(subtype.name);
                    let implied = match subtype.family {
                        Family::Creature => CardType::Creature,
                        Family::Artifact => CardType::Artifact,
                        Family::Enchantment => CardType::Enchantment,
                        Family::Land => CardType::Land,
                        Family::Planeswalker => CardType::Planeswalker,
                        Family::Battle => CardType::Battle,
                        Family::Spell => continue,
                    };
                    self.types |= 1 << implied as u16;
                }
                Trait::Card => self.heads |= CARD,
                Trait::Spell => self.heads |= SPELL,
                Trait::Token => self.heads |= TOKEN,
                Trait::Permanent => self.heads |= PERMANENT,
                Trait::Ability(_) => self.heads |= ABILITY,
                Trait::Source => self.heads |= SOURCE,
                Trait::Opponent => self.heads |= OPPONENT,
                Trait::Targeting(_) | Trait::TargetingOnly(_) => self.heads |= TARGETING,
                Trait::Or(alternatives) => alternatives.iter().for_each(|alternative| self.add(&alternative.0)),
                _ => {}
            }
        }
    }

    /// Where such a thing is, if its description doesn't say (109.2).
    pub fn usual_zone(&self) -> Option<Zone> {
        match self.heads {
            heads if heads & (SPELL | ABILITY) != 0 => Some(Zone::Stack),
            heads if heads & CARD != 0 => None,
            _ => Some(Zone::Battlefield),
        }
    }

    pub fn with_types_of(mut self, other: &Self) -> Self {
        self.types |= other.types;
        self.subtypes.extend(&other.subtypes);
        self
    }

    pub fn has_subtype(&self, name: Name) -> bool {
        self.subtypes.contains(&name)
    }

    pub fn may_overlap(&self, other: &Self) -> bool {
        self.types == 0 || other.types == 0 || self.types & other.types != 0
    }
}

/// Something that has been spoken of.
#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "independent things that a text may have said of it")]
pub struct Entity {
    /// How to name it from now on. Nothing, if it can't be named here: a pronoun that lands on it is an error.
    pub noun: Option<Noun>,
    pub sort: Sort,
    pub count: Count,
    pub kind: Kind,
    /// Where the text has left it. Nothing is some zone of cards.
    pub zone: Option<Zone>,
    /// Whether it has been anywhere but the battlefield, and so can be called a card.
    pub was_card: bool,
    /// It was sacrificed or discarded, or paid a cost.
    pub is_spent: bool,
    /// An instruction has put it somewhere.
    pub is_placed: bool,
    pub is_chosen: bool,
    /// An event made it, or turned it up.
    pub is_product: bool,
    /// The entity of the group that it was picked from.
    pub picked_from: Option<usize>,
    pub origin: Origin,
    /// Several players each had some of it.
    pub share: Option<Share>,
}

/// How to tell one player's part of what several players each did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Share {
    Owned,
    Controlled,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    One,
    Several,
    /// One for each player, or one at a time: both "it" and "them" fit.
    Either,
}

#[derive(Debug, Clone)]
pub enum Origin {
    Target,
    Selected(Box<Selection>),
    /// A group whose rest has been put somewhere.
    Emptied,
    Other,
}

impl Count {
    pub fn several_if(is_many: bool) -> Self {
        if is_many { Self::Several } else { Self::One }
    }
}

impl Entity {
    pub fn new(noun: Noun, sort: Sort, kind: Kind) -> Self {
        let zone = kind.usual_zone();
        let was_card = zone != Some(Zone::Battlefield);
        let (is_spent, is_placed, is_chosen, is_product, picked_from) = (false, false, false, false, None);
        Self {
            noun: Some(noun),
            sort,
            count: Count::One,
            kind,
            zone,
            was_card,
            is_spent,
            is_placed,
            is_chosen,
            is_product,
            picked_from,
            origin: Origin::Other,
            share: None,
        }
    }

    /// Something that has no name, and that no pronoun may reach past.
    pub fn nameless(sort: Sort) -> Self {
        Self { noun: None, ..Self::new(Noun::This, sort, Kind::default()) }
    }

    pub fn is_this(&self) -> bool {
        self.noun == Some(Noun::This)
    }

    pub fn is_target(&self) -> bool {
        matches!(self.origin, Origin::Target)
    }

    pub fn is_plural(&self) -> bool {
        self.count != Count::One
    }

    /// How well a demonstrative's noun fits.
    fn fit(&self, asked: &Kind) -> Fit {
        let on_battlefield = self.zone == Some(Zone::Battlefield);
        let head = match asked.heads {
            heads if heads & CARD != 0 && self.was_card => Fit::Exact,
            heads if heads & (SPELL | ABILITY | TOKEN | SOURCE) & self.kind.heads != 0 => Fit::Exact,
            heads if heads & SPELL != 0 && self.zone == Some(Zone::Stack) => Fit::Exact,
            heads if heads & (SPELL | ABILITY) != 0 && heads & PERMANENT == 0 => return Fit::None,
            heads if heads & !PERMANENT != 0 => Fit::Possible,
            // "That creature" is then what it targets, or is the ability of.
            _ if self.kind.heads & (ABILITY | TARGETING) != 0 => return Fit::None,
            _ if on_battlefield || self.kind.heads & (CARD | SPELL | ABILITY) == 0 => Fit::Exact,
            _ => Fit::Possible,
        };
        // Cards that were drawn are not "those creatures".
        if self.is_product && self.zone.is_none() && self.kind.types == 0 && asked.types != 0 && asked.heads == 0 {
            return Fit::Strained;
        }
        let is_named =
            asked.subtypes.is_empty() || asked.subtypes.iter().any(|subtype| self.kind.subtypes.contains(subtype));
        match (asked.types, self.kind.types) {
            (0, _) => head,
            (asked, own) if asked & own != 0 && self.sort.player => head.min(Fit::Likely),
            (asked, own) if asked & own != 0 && is_named => head,
            (_, 0) if on_battlefield => head.min(Fit::Likely),
            (asked, own) if own == 0 || asked & own != 0 => Fit::Possible,
            _ => Fit::Strained,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    /// Nothing in the text says that it is of that kind.
    Strained,
    Possible,
    /// A permanent whose types the text doesn't give.
    Likely,
    Exact,
}

#[derive(Debug, Clone, Copy)]
pub struct Mention {
    pub entity: usize,
    pub clause: u16,
    /// Its place in the text, where that is known; otherwise 0.
    pub at: usize,
    pub is_subject: bool,
    /// Only implied, as the owner is by "its owner's hand": a last resort.
    pub is_weak: bool,
}

/// What the place of a pronoun asks of its meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Want {
    Anything,
    Permanent,
    /// A permanent or a player.
    Victim,
    OnStack,
    /// Anything but a token.
    Card,
    /// An Aura, an Equipment or a Fortification.
    Attachment,
    /// Something that deals damage.
    Source,
    /// Something with a power and a toughness.
    Sized,
    /// Something to compare with, which no instruction turned up: "with lesser mana value".
    Given,
    /// Something whose controller or owner isn't simply "you".
    Possessed,
    /// Something that has left the battlefield.
    Departed,
}

/// A pronoun's place.
#[derive(Debug, Clone, Copy)]
pub struct Site {
    pub at: usize,
    pub want: Want,
    /// It fills a role of the verb itself. It then can't mean what fills another: that would be "itself".
    pub is_role: bool,
}

#[derive(Debug, Default)]
pub struct Discourse {
    pub entities: Vec<Entity>,
    pub mentions: Vec<Mention>,
    pub clause: u16,
    /// The subject of the trigger, and how many mentions there were at its end.
    pub focus: Option<(usize, usize)>,
    /// The source and the recipient of the latest damage.
    pub last_damage: Option<(usize, Option<usize>)>,
    /// What fills the roles of the verb being bound.
    pub arguments: Vec<usize>,
    /// What the pronouns being bound can't mean, since it isn't there yet when they are read.
    pub hidden: std::ops::Range<usize>,
    pub is_spell: bool,
}

impl Discourse {
    pub fn mention(&mut self, entity: usize, at: usize) -> &mut Mention {
        self.mentions.push_mut(Mention { entity, clause: self.clause, at, is_subject: false, is_weak: false })
    }

    /// Mentions an entity, which is new unless one has its noun already.
    pub fn introduce(&mut self, entity: Entity, at: usize) -> &mut Mention {
        let known = entity.noun.as_ref().and_then(|noun| self.find(noun));
        let index = known.unwrap_or_else(|| {
            self.entities.push(entity);
            self.entities.len() - 1
        });
        self.mention(index, at)
    }

    pub fn find(&self, noun: &Noun) -> Option<usize> {
        let var = if let Noun::Select(selection) = noun { selection.var.map(Noun::Var) } else { None };
        self.entities.iter().rposition(|entity| entity.noun.as_ref() == Some(var.as_ref().unwrap_or(noun)))
    }

    pub fn entity(&mut self, noun: &Noun) -> Option<&mut Entity> {
        self.find(noun).map(|index| &mut self.entities[index])
    }

    /// The mentions that come before a pronoun, the latest first.
    fn before(&self, site: Site) -> impl Iterator<Item = (&Mention, &Entity)> + Clone {
        let is_barred = move |entity| {
            self.hidden.contains(&entity) && !self.entities[entity].is_target() && self.entities[entity].is_product
                || site.is_role && self.arguments.contains(&entity)
        };
        let earlier =
            self.mentions.iter().rev().filter(move |mention| mention.at <= site.at && !is_barred(mention.entity));
        earlier.map(|mention| (mention, &self.entities[mention.entity]))
    }

    /// Within its own clause, "each creature" is one at a time.
    fn is_singular(&self, mention: &Mention) -> bool {
        self.entities[mention.entity].count != Count::Several || mention.clause == self.clause
    }

    /// The object that is the subject of the clause being bound.
    pub fn subject(&self) -> Option<usize> {
        let own = self.mentions.iter().rev().take_while(|mention| mention.clause == self.clause);
        own.filter(|mention| mention.is_subject && self.entities[mention.entity].sort.object)
            .last()
            .map(|mention| mention.entity)
    }

    /// "it", "its"
    pub fn it(&self, site: Site) -> Option<usize> {
        let objects = self.before(site).filter(|(mention, entity)| entity.sort.object && self.is_singular(mention));
        let suits = |entity: &Entity| match site.want {
            Want::Anything => !(self.is_spell && entity.is_this()),
            Want::Permanent | Want::Victim => entity.zone == Some(Zone::Battlefield),
            Want::OnStack => entity.zone == Some(Zone::Stack) && !entity.is_this(),
            Want::Source => {
                entity.is_this()
                    || !(entity.is_spent || entity.kind.heads & CARD != 0 && entity.zone != Some(Zone::Battlefield))
            }
            Want::Sized => !entity.is_this() || entity.kind.may_overlap(&Kind::of_types(&[CardType::Creature])),
            Want::Possessed => !entity.is_this(),
            Want::Departed => entity.zone != Some(Zone::Battlefield) && entity.kind.heads & CARD == 0,
            Want::Card => entity.kind.heads & TOKEN == 0 && !(self.is_spell && entity.is_this()),
            Want::Given => !entity.is_product,
            Want::Attachment => entity.kind.may_overlap(&Kind::of_types(&[CardType::Artifact, CardType::Enchantment])),
        };
        let strong = objects.clone().filter(|(mention, _)| !mention.is_weak);
        let is_targeted =
            site.want == Want::Permanent && strong.clone().any(|(_, entity)| entity.kind.heads & TARGETING != 0);
        let (mention, entity) = strong
            .clone()
            .find(|(_, entity)| suits(entity))
            // "Whenever you cast a spell that targets this creature, put a counter on it"
            .or_else(|| objects.clone().find(|(_, entity)| is_targeted && entity.is_this()))
            .or_else(|| strong.clone().next())
            .or_else(|| objects.clone().next())?;
        // After "a spell that targets a creature", it could be either.
        if is_targeted && entity.kind.heads & TARGETING != 0 {
            return None;
        }
        // What was exiled can't be sacrificed or tapped, so something else is meant.
        if site.want == Want::Permanent && !entity.is_this() && !entity.is_target() && entity.zone == Some(Zone::Exile)
        {
            return None;
        }
        // "… deals 2 damage to target creature. If …, it deals 4": the source goes on being the source.
        if let (Want::Source, Some((source, recipient))) = (site.want, self.last_damage)
            && recipient == Some(mention.entity)
        {
            return Some(source);
        }
        // After "target creature deals damage to another", it could be either.
        if let (Want::Anything | Want::Permanent | Want::Victim, Some((source, Some(recipient)))) =
            (site.want, self.last_damage)
            && recipient == mention.entity
            && mention.clause + 1 == self.clause
            && self.entities[source].is_target()
        {
            return None;
        }
        // "… deals damage to target creature equal to its power"
        if site.want == Want::Sized
            && let Some(subject) = self.subject().filter(|&subject| suits(&self.entities[subject]))
        {
            return Some(subject);
        }
        let is_open = |entity| objects.clone().any(|(mention, _)| mention.entity == entity);
        let focus = self.focus.filter(|&(focus, count)| {
            let is_fresh =
                self.mentions.iter().skip(count).all(|later| later.is_weak || later.entity != mention.entity);
            is_fresh && is_open(focus) && suits(&self.entities[focus])
        });
        Some(focus.map_or(mention.entity, |(focus, _)| focus))
    }

    /// "they", "them", as objects or, where damage is dealt, as a player too.
    pub fn they(&self, site: Site) -> Option<usize> {
        let fits = |entity: &Entity| {
            (entity.sort.object && entity.is_plural()) || (site.want == Want::Victim && entity.sort == Sort::PLAYER)
        };
        let mut found = self.before(site).filter(|(mention, entity)| !mention.is_weak && fits(entity));
        let is_there = |entity: &Entity| site.want != Want::Permanent || entity.zone == Some(Zone::Battlefield);
        found.clone().find(|(_, entity)| is_there(entity)).or_else(|| found.next()).map(|(mention, _)| mention.entity)
    }

    /// "that player", "they"
    pub fn that_player(&self, site: Site, is_one: bool) -> Option<usize> {
        let mut players = self.before(site).filter(|(_, entity)| entity.sort.player);
        let named = players.clone().filter(|(mention, entity)| !mention.is_weak && !entity.sort.object);
        let named = named
            .clone()
            .find(|(_, entity)| !(entity.is_target() && entity.is_plural() && is_one))
            .or(named.clone().next());
        named.or_else(|| players.next().filter(|(_, entity)| !entity.sort.object)).map(|(mention, _)| mention.entity)
    }

    /// "that opponent"
    pub fn that_opponent(&self, site: Site) -> Option<usize> {
        let named =
            self.before(site).find(|(_, entity)| entity.sort == Sort::PLAYER && entity.kind.heads & OPPONENT != 0);
        named.map(|(mention, _)| mention.entity).or_else(|| self.that_player(site, false))
    }

    /// "that creature", "those cards". It is an error if the clause itself and an earlier one both offer a meaning.
    pub fn that(&self, site: Site, kind: &Filter, plural: bool) -> Option<usize> {
        let asked = Kind::of(&kind.0);
        if Sort::of_filter(kind).player {
            // "That player or planeswalker" is what was called so, if anything was.
            let mut players = self.before(site).filter(|(mention, entity)| entity.sort.player && !mention.is_weak);
            return players
                .clone()
                .find(|(_, entity)| entity.sort == Sort::of_filter(kind))
                .or_else(|| players.next())
                .map(|(mention, _)| mention.entity);
        }
        // "Each other creature becomes a copy of that creature" never means each of them.
        let is_one = |mention: &Mention, entity: &Entity| {
            entity.count != Count::Several || (mention.clause == self.clause && !self.has_particular(&asked))
        };
        let candidates = self.before(site).filter(|(mention, entity)| {
            entity.sort.object
                && !(mention.is_weak && entity.is_this())
                && if plural { entity.is_plural() } else { is_one(mention, entity) }
        });
        let fit =
            |entity: &Entity| if entity.is_this() { entity.fit(&asked).min(Fit::Strained) } else { entity.fit(&asked) };
        // "Create a copy of that creature", twice: both copy the same one.
        let has_original = site.want == Want::Given
            && candidates.clone().any(|(_, entity)| !entity.is_product && fit(entity) >= Fit::Likely);
        let candidates =
            candidates.filter(|(_, entity)| !(has_original && entity.kind.heads & TOKEN != 0 && entity.is_product));
        // After a spell is copied, "that spell" is still the original: the other is called "the copy".
        let candidates =
            candidates.filter(|(_, entity)| !(entity.is_product && entity.kind.heads & asked.heads & SPELL != 0));
        let best = candidates.clone().map(|(_, entity)| fit(entity)).max().filter(|&best| best > Fit::None)?;
        let fitting = candidates.filter(|(_, entity)| fit(entity) == best).map(|(mention, _)| mention);
        // What an amount only spoke of in passing gives way.
        let has_strong = fitting.clone().any(|mention| !mention.is_weak);
        let is_aside = |mention: &Mention| {
            mention.is_weak && matches!(self.entities[mention.entity].noun, Some(Noun::Var(_) | Noun::Host))
        };
        let mut fitting = fitting.filter(|mention| !(has_strong && is_aside(mention)));
        let latest = fitting.next()?;
        let is_new_here =
            self.mentions.iter().all(|mention| mention.entity != latest.entity || mention.clause == self.clause);
        let has_rival = fitting.any(|other| {
            other.entity != latest.entity && other.clause != self.clause && !self.entities[other.entity].is_spent
        });
        let is_misnamed =
            best == Fit::Strained && !(self.entities[latest.entity].is_this() && self.entities[latest.entity].was_card);
        (!is_misnamed
            && !(has_rival && (is_new_here || best == Fit::Strained || self.subject() == Some(latest.entity))))
        .then_some(latest.entity)
    }

    fn has_particular(&self, asked: &Kind) -> bool {
        self.entities.iter().any(|entity| {
            entity.sort.object
                && entity.count == Count::One
                && !entity.is_this()
                && !entity.is_spent
                && entity.fit(asked) >= Fit::Likely
        })
    }

    /// The cards that "from among them" and "the rest" are about.
    pub fn group(&self) -> Option<usize> {
        self.latest(|entity| entity.sort.object && entity.is_plural() && entity.picked_from.is_none())
    }

    /// The latest entity that passes the test.
    pub fn latest(&self, test: impl Fn(&Entity) -> bool) -> Option<usize> {
        self.mentions
            .iter()
            .rev()
            .filter(|mention| !mention.is_weak)
            .map(|mention| mention.entity)
            .find(|&entity| test(&self.entities[entity]))
    }

    /// Makes what was first spoken of since then unnameable, targets aside: it lived in a pattern or in one branch.
    pub fn close(&mut self, since: usize) {
        for entity in self.entities.iter_mut().skip(since) {
            if !entity.is_target() && matches!(entity.noun, Some(Noun::Var(_))) {
                entity.noun = None;
            }
        }
    }
}

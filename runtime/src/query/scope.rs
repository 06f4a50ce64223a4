//! What the words of an ability refer to.

use std::sync::Arc;

use cardc_ir::{CardType, Color, Link, ManaType, Name, Subtype, Var, rules::Shared};

use crate::{
    Game, ObjectId, PlayerId,
    continuous::RuleKey,
    events::Happening,
    state::{Ids, Loan, Set},
};

/// The variables of one resolution, or the closure of what that installs.
#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about it")]
pub(crate) struct Frame {
    pub this: ObjectId,
    pub you: PlayerId,
    pub ability: Shared,
    pub granter: Option<ObjectId>,
    /// Which of the granter's grants of one keyword the ability is.
    pub instance: usize,
    /// The spell or ability on the stack whose effect this is.
    pub cause: Option<ObjectId>,
    /// The ability's own X. Without one, X is that of the spell.
    pub x: Option<i32>,
    /// When the ability triggered, or was put on the stack.
    pub moment: u32,
    /// Of a delayed trigger: when it was created.
    pub delayed_since: Option<u32>,
    /// The player whom the triggering attack was against (508.5).
    pub defending: Option<PlayerId>,
    /// The objects whose move this ability made or triggered on, and so can follow (400.7).
    pub followed: Ids,
    locals: Vec<(u8, Value)>,
    /// How many of them came with the closure.
    inherited: usize,
    /// What the source was attached to as the ability triggered on that. It stays the host, if it leaves the battlefield.
    pub host: Option<ObjectId>,
    /// That is the host, even if the source has moved on to another.
    pub is_host_fixed: bool,
    /// Since its last shuffle: the cards that its searches have found, and the players whose libraries they took in.
    pub found: Ids,
    /// The cards that it tried to put onto the battlefield in vain. They are no "that creature".
    pub unarrived: Ids,
    /// Its events are the cost of a cast or an activation.
    pub is_cost: bool,
    /// The replacement effects that the events of this frame have been through (614.5).
    pub applied: Vec<RuleKey>,
    /// In a replacement effect, the event on the whiteboard, until it is cancelled.
    pub draft: Option<Box<Happening>>,
    /// How a divided amount falls to the targets.
    pub shares: Vec<(ObjectId, i32)>,
    /// It is a mana ability whose cost tapped its source (106.12).
    pub taps_for_mana: bool,
    /// What the mana that it is adding does when it is spent (106.6).
    pub rider: Option<Arc<cardc_ir::rules::Rule>>,
    /// The process that it is in has been called for again.
    pub repeats: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Value {
    pub ids: Ids,
    pub number: Option<i32>,
    /// How much of the number is excess damage.
    pub excess: i32,
    /// The amount that the instruction called for, whatever came of it.
    pub ordered: i32,
    pub is_done: bool,
    pub word: Option<Word>,
    /// The word that each player voted for.
    pub votes: Box<[Word]>,
}

/// A chosen value that is neither an object nor a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Word {
    Color(Color),
    Type(CardType),
    Subtype(Subtype),
    CardName(Name),
    Anchor(Name),
    Mana(Set<ManaType>),
}

impl Value {
    pub fn of(ids: impl IntoIterator<Item = ObjectId>) -> Self {
        let ids: Ids = ids.into_iter().collect();
        Self { is_done: !ids.is_empty(), ids, ..Self::default() }
    }

    pub fn number(number: i32) -> Self {
        Self { number: Some(number), is_done: true, ..Self::default() }
    }

    pub fn word(word: Word) -> Self {
        Self { word: Some(word), is_done: true, ..Self::default() }
    }

    /// Joins the value of another round to this one.
    pub fn absorb(&mut self, other: Self) {
        for id in other.ids {
            if !self.ids.contains(&id) {
                self.ids.push(id);
            }
        }
        self.number = [self.number, other.number].into_iter().flatten().reduce(i32::saturating_add);
        self.excess = self.excess.saturating_add(other.excess);
        self.ordered = self.ordered.saturating_add(other.ordered);
        self.is_done |= other.is_done;
        self.word = other.word.or(self.word);
    }
}

impl Frame {
    pub fn new(this: ObjectId, you: PlayerId, ability: Shared) -> Self {
        Self {
            this,
            you,
            ability,
            granter: None,
            instance: 0,
            cause: None,
            x: None,
            moment: 0,
            delayed_since: None,
            defending: None,
            followed: Ids::new(),
            locals: Vec::new(),
            inherited: 0,
            host: None,
            is_host_fixed: false,
            found: Ids::new(),
            unarrived: Ids::new(),
            is_cost: false,
            applied: Vec::new(),
            draft: None,
            shares: Vec::new(),
            taps_for_mana: false,
            rider: None,
            repeats: false,
        }
    }

    pub fn scope(&self) -> Scope<'_> {
        Scope { granter: self.granter, frame: Some(self), ..Scope::new(self.this, self.you) }
    }

    /// What an installed rule or a reflexive trigger takes with it.
    pub fn closure(&self) -> Self {
        let mut locals = self.locals.clone();
        locals.iter_mut().for_each(|(_, value)| value.ids.retain(|id| !self.unarrived.contains(id)));
        Self {
            granter: self.granter,
            instance: self.instance,
            x: self.x,
            moment: self.moment,
            defending: self.defending,
            followed: self.followed.clone(),
            locals,
            inherited: self.locals.len(),
            host: self.host,
            is_host_fixed: self.is_host_fixed,
            ..Self::new(self.this, self.you, self.ability.clone())
        }
    }

    pub fn local(&self, number: u8) -> Option<&Value> {
        self.locals.iter().find_map(|(own, value)| (*own == number).then_some(value))
    }

    pub fn set_local(&mut self, number: u8, value: Value) {
        match self.locals.iter_mut().find(|(own, _)| *own == number) {
            Some((_, slot)) => *slot = value,
            None => self.locals.push((number, value)),
        }
    }

    pub fn with(mut self, number: u8, value: Value) -> Self {
        self.set_local(number, value);
        self
    }

    pub fn locals(&self) -> &[(u8, Value)] {
        &self.locals
    }

    /// Removes the variables that were first bound after there were this many.
    pub fn take_locals_after(&mut self, count: usize) -> Vec<(u8, Value)> {
        self.locals.split_off(count.min(self.locals.len()))
    }

    /// Joins to its variables the amounts and objects of another application of the same rule.
    pub fn absorb(&mut self, other: &Self) {
        for ((_, own), (_, more)) in self.locals.iter_mut().zip(&other.locals).skip(self.inherited) {
            own.absorb(more.clone());
        }
    }

    pub fn names_the_same(&self, other: &Self) -> bool {
        self.locals.iter().map(|(_, value)| &value.ids).eq(other.locals.iter().map(|(_, value)| &value.ids))
    }

    pub fn follow(&mut self, id: ObjectId) {
        if !self.followed.contains(&id) {
            self.followed.push(id);
        }
    }
}

/// A view of a frame, or of the object of a static ability. It costs nothing to make or to narrow.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub this: ObjectId,
    pub you: PlayerId,
    pub granter: Option<ObjectId>,
    pub candidate: Option<ObjectId>,
    /// The player whom the attack that is being tested is against.
    pub defending: Option<PlayerId>,
    /// Last known information doesn't count: "for as long as you control this".
    pub is_present_tense: bool,
    pub frame: Option<&'a Frame>,
    pub narrowed: Option<&'a Narrowed<'a>>,
}

/// A variable that stands for one object while the rest of a phrase is read.
pub(crate) struct Narrowed<'a> {
    var: Option<Var>,
    id: Option<ObjectId>,
    outer: Scope<'a>,
}

impl<'a> Narrowed<'a> {
    pub fn scope(&'a self) -> Scope<'a> {
        Scope { narrowed: Some(self), ..self.outer }
    }
}

impl<'a> Scope<'a> {
    pub fn new(this: ObjectId, you: PlayerId) -> Self {
        Self {
            this,
            you,
            granter: None,
            candidate: None,
            defending: None,
            is_present_tense: false,
            frame: None,
            narrowed: None,
        }
    }

    pub fn narrow(self, var: Option<Var>, id: impl Into<Option<ObjectId>>) -> Narrowed<'a> {
        Narrowed { var, id: id.into(), outer: self }
    }

    pub fn narrowed_to(self, var: Var) -> Option<ObjectId> {
        let mut chain = std::iter::successors(self.narrowed, |narrowed| narrowed.outer.narrowed);
        chain.find_map(|narrowed| narrowed.id.filter(|_| narrowed.var == Some(var)))
    }

    pub fn follows(self, id: ObjectId) -> bool {
        self.frame.is_some_and(|frame| frame.followed.contains(&id))
    }
}

fn write_link<Key: PartialEq>(links: &mut Vec<(Key, Value)>, key: Key, link: Link, value: Value) {
    match links.iter_mut().find(|(own, _)| *own == key) {
        Some((_, slot)) if matches!(link, Link::Exiled | Link::Devoured) => slot.absorb(value),
        // A second resolution that finds nothing leaves the first one's object linked.
        Some(_) if link == Link::Object && value.ids.is_empty() => {}
        Some((_, slot)) => *slot = value,
        None => links.push((key, value)),
    }
}

impl Game {
    pub(crate) fn value<'a>(&'a self, var: Var, scope: Scope<'a>) -> Option<&'a Value> {
        match var {
            Var::Local(number) => scope.frame?.local(number),
            Var::Linked(link) => match self.loan(scope, link) {
                Some(loan) => {
                    let links = &self[scope.this].memory().foreign_links;
                    links.iter().find_map(|(key, value)| (*key == (loan, link)).then_some(value))
                }
                None => self[scope.this].link(link),
            },
        }
    }

    fn loan(&self, scope: Scope<'_>, link: Link) -> Option<Loan> {
        if link.is_of_cast() {
            return None;
        }
        self.lender(scope).map(Loan::From).or_else(|| self.is_borrowed(scope).then_some(Loan::CopyEffect))
    }

    /// The object whose printed ability this is, if it is another's. It is linked only to others from there (607.5).
    fn lender(&self, scope: Scope<'_>) -> Option<ObjectId> {
        let lender = scope.granter.filter(|&id| id != scope.this && self[scope.this].maker != Some(id))?;
        let ability = &scope.frame?.ability;
        self[lender].copiable().text.abilities.iter().any(|held| Arc::ptr_eq(&held.ability, ability)).then_some(lender)
    }

    /// Whether the ability is one that a copy effect gave, and so is linked to none of the object's own (607.5).
    pub(super) fn is_borrowed(&self, scope: Scope<'_>) -> bool {
        let object = &self[scope.this];
        let is_own =
            |frame: &Frame| object.base.text.abilities.iter().any(|held| Arc::ptr_eq(&held.ability, &frame.ability));
        object.memory().copied.is_some() && !scope.frame.is_some_and(is_own)
    }

    /// The abilities that have followed a card into its zone follow it on from there (400.7k).
    pub(crate) fn keep_in_sight(&mut self, card: ObjectId) {
        let Some(before) = self[card].previous else { return };
        for id in self.stack.clone() {
            if let Some(item) = self[id].memory_mut().item.as_mut().filter(|item| item.frame.followed.contains(&before))
            {
                item.frame.follow(card);
            }
        }
    }

    pub(crate) fn word(&self, var: Var, scope: Scope<'_>) -> Option<Word> {
        self.value(var, scope)?.word
    }

    pub(crate) fn bind(&mut self, frame: &mut Frame, var: Option<Var>, value: Value) {
        match var {
            Some(Var::Local(number)) => frame.set_local(number, value),
            Some(Var::Linked(link)) => {
                // A link outlives the frame, and with it the knowledge of which moves to follow.
                let follow = |&id: &ObjectId| if link.is_of_cast() { id } else { self.latest(id, frame.scope()) };
                // All the cards of a merged permanent are exiled with it (730.3c).
                let others = value
                    .ids
                    .iter()
                    .filter(|_| link == Link::Exiled)
                    .flat_map(|&id| self[id].memory().scattered.iter().copied());
                let ids = value.ids.iter().map(follow).chain(others).collect();
                let (value, mut owners) = (Value { ids, ..value }, vec![frame.this]);
                if link == Link::Haunted {
                    owners.extend(&self[frame.this].memory().scattered);
                    owners.iter_mut().for_each(|card| *card = self.latest(*card, frame.scope()));
                }
                owners.into_iter().for_each(|this| self.link(Scope { this, ..frame.scope() }, link, value.clone()));
                self.refresh();
            }
            None => {}
        }
    }

    pub(crate) fn link(&mut self, scope: Scope<'_>, link: Link, value: Value) {
        let (owner, loan) = (scope.this, self.loan(scope, link));
        let memory = self[owner].memory_mut();
        match loan {
            Some(loan) => write_link(&mut memory.foreign_links, (loan, link), link, value),
            None => write_link(&mut memory.links, link, link, value),
        }
        if self[owner].is_here() {
            self.invalidate();
        }
    }
}

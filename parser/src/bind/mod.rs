//! Binding: pronouns become variables, targets go into tables, and linked abilities find each other.
//!
//! A [`Binder`] walks one ability in the order of its text, and keeps a [`Discourse`] of what has been spoken of.

mod blocks;
mod branches;
mod choices;
mod discourse;
mod effects;
mod events;
mod loops;
mod nouns;
mod numbering;
mod outcomes;
mod phrases;
mod statements;
mod triggers;

use std::ops::Range;

use cardc_ir::{
    Ability, Amount, Body, Condition, Cost, CostPart, Effect, Event, Filter, Form, Frame, Link, ManaSymbol, Noun,
    Selection, Static, Target, Trait, Trigger, Var, Verb, Visitor, Walk, Zone,
};

use self::discourse::{Discourse, Share, Want};
use crate::{
    deferred::{Deferred, THE_EVENT, Way},
    substitute::substitute_x,
};

/// Some words that refer to nothing, or to more than one thing.
#[derive(Debug, Clone)]
pub struct Unbound {
    /// Without them, the whole ability is meant.
    pub bytes: Option<Range<usize>>,
    pub problem: &'static str,
}

/// What binding needs to know of a face.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about it")]
pub struct Face<'a> {
    pub frame: &'a Frame,
    pub phrases: &'a [(Deferred, Range<usize>)],
    pub is_spell: bool,
    pub enchants_player: bool,
    /// A cost of casting it has an X.
    pub has_x: bool,
    /// So has the cost of a keyword by which it is cycled or turned face up.
    pub has_keyword_x: bool,
}

/// Binds the abilities of a face, and gives the first problem of each that has one. `gates` are the links that its
/// sections need.
pub fn bind(face: Face, abilities: &mut [&mut Ability], gates: &[Link]) -> Vec<(usize, Unbound)> {
    let mut binders: Vec<_> = abilities.iter_mut().map(|ability| Binder::run(face, &mut ability.form)).collect();
    let exports = |link| {
        let exporters: &[&str] = match link {
            Link::Exiled => &["hideaway", "delve", "champion"],
            Link::Number => &["tribute"],
            Link::Haunted => &["haunt"],
            Link::Devoured => &["devour"],
            _ => &[],
        };
        abilities.iter().any(
            |ability| matches!(&ability.form, Form::Keyword(keyword) if exporters.contains(&keyword.name.as_str())),
        )
    };
    let needed: Vec<Link> = binders.iter().flat_map(|binder| &binder.needs).chain(gates).copied().collect();
    let is_chosen = binders.iter().any(|binder| binder.offers.iter().any(|&(link, _)| link == Link::Object));
    if let (false, [maker]) = (
        is_chosen,
        &mut binders.iter_mut().filter(|binder| !binder.made.is_empty() && binder.speaks_of_made).collect::<Vec<_>>()[..],
    ) {
        maker.offers.extend(maker.made.iter().map(|&var| (Link::Object, var)));
    }
    let offered: Vec<Link> = binders.iter().flat_map(|binder| binder.offers.iter().map(|&(link, _)| link)).collect();
    for binder in &mut binders {
        if binder.needs.iter().any(|&link| !offered.contains(&link) && !exports(link)) {
            binder.fail(None, "no ability of the card chooses, exiles or pays what this one refers to");
        }
    }
    let finished =
        binders.into_iter().zip(abilities).map(|(binder, ability)| binder.finish(&mut ability.form, &needed));
    finished.enumerate().filter_map(|(index, problem)| Some((index, problem?))).collect()
}

/// Binds the effects of a keyword action's definition.
pub fn bind_effects(face: Face, effects: &mut Vec<Effect>) -> Option<Unbound> {
    let mut ability =
        Ability { id: cardc_ir::AbilityId::Defined(0), form: Form::Spell(std::mem::take(effects).into()) };
    let problem = bind(face, &mut [&mut ability], &[]).pop().map(|(_, problem)| problem);
    let Form::Spell(body) = ability.form else { return problem };
    *effects = body.effects;
    problem.or_else(|| {
        (!body.targets.is_empty())
            .then_some(Unbound { bytes: None, problem: "a keyword action can't have targets of its own" })
    })
}

/// Whether nouns are being found, or tested.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mood {
    Instruction,
    Pattern,
    /// Inside a filter, an amount or a condition, where a selection binds nothing.
    Nested,
}

/// Something that was done, for "this way" and "that much".
struct Deed {
    /// Nothing, for what was only waited for or chosen.
    way: Option<Way>,
    var: Var,
    has_amount: bool,
    /// These players each did it.
    share: Option<(Var, Share)>,
}

#[expect(clippy::struct_excessive_bools, reason = "independent things that it has met")]
struct Binder<'a> {
    face: Face<'a>,
    discourse: Discourse,
    deeds: Vec<Deed>,
    /// The entity that each instruction acted on, by its variable.
    objects_of: Vec<(Var, usize)>,
    choices: Vec<(Link, Var)>,
    /// What "if you do" is about, and whether several players were asked.
    did: Option<(Var, bool)>,
    /// For each option to search, the players who took it. Nothing, if it was offered in several rounds.
    searchers: Vec<Option<Var>>,
    /// The effects being bound are a process that can be repeated.
    is_in_loop: bool,
    /// The event that the ability triggers on or replaces.
    the_event: Option<Var>,
    /// The entity that is that event's `to`.
    the_recipient: Option<usize>,
    /// The draws and the damage that it instructs. "That much" is then the number that was given.
    ordered: Vec<Var>,
    /// The attackers of the trigger, which "that many" may count.
    counted: Option<Var>,
    /// The players who each carry out the instruction being bound, if they are several.
    actors: Option<Var>,
    targets: Vec<Target>,
    /// What each subject, target and pronoun came to, by its phrase: a verb may share it with another.
    resolved: Vec<(u32, Noun)>,
    /// Choices that the effect being bound needs first.
    preludes: Vec<Effect>,
    mood: Mood,
    want: Want,
    /// Where the noun being bound stands in the text, if that is known.
    at: usize,
    variables: u8,
    used: Variables,
    /// The variables that pronouns of the effect being bound stand for.
    leaned_on: Variables,
    /// The entities whose variables are not bound here, such as those of the sentence that an "instead" replaces.
    replaced: Range<usize>,
    last_recipient: Option<Noun>,
    /// The damage of the sentence that an "instead" replaces: "twice that much".
    replaced_amount: Option<Amount>,
    /// The latest condition, for "those counters" and "the difference".
    last_test: Option<Condition>,
    x: X,
    needs: Vec<Link>,
    offers: Vec<(Link, Var)>,
    /// What it creates or puts onto the battlefield: the objects of a link, if no ability chooses any.
    made: Vec<Var>,
    speaks_of_made: bool,
    /// "With greater power" was taken to be about the card's own.
    compares_with_this: bool,
    /// The event that it waits for is about some other object, which an "it" may then mean.
    watches_another: bool,
    /// For each search or dig, the variables of which one must be read, or a pronoun has gone astray.
    loose_ends: Vec<Vec<Var>>,
    problem: Option<Unbound>,
}

/// What X means here (107.3).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum X {
    Nothing,
    /// It was paid, or a "where X is" is about to say.
    Itself,
    Defined(Var),
    /// It is that of the spell with {X} in its mana cost whose cast triggered the ability.
    OfSpell(Var),
}

/// A set of local variables.
#[derive(Debug, Clone, Copy, Default)]
struct Variables(u128);

impl Variables {
    const CAPACITY: u8 = 127;

    fn insert(&mut self, var: Var) {
        if let Var::Local(number) = var {
            self.0 |= 1 << number;
        }
    }

    fn contains(self, var: Var) -> bool {
        matches!(var, Var::Local(number) if self.0 & (1 << number) != 0)
    }
}

impl<'a> Binder<'a> {
    fn run(face: Face<'a>, form: &mut Form) -> Self {
        let mut binder = Self {
            face,
            discourse: Discourse { is_spell: face.is_spell, ..Discourse::default() },
            deeds: Vec::new(),
            objects_of: Vec::new(),
            choices: Vec::new(),
            did: None,
            searchers: Vec::new(),
            is_in_loop: false,
            the_event: None,
            the_recipient: None,
            ordered: Vec::new(),
            counted: None,
            actors: None,
            targets: Vec::new(),
            resolved: Vec::new(),
            preludes: Vec::new(),
            mood: Mood::Nested,
            want: Want::Anything,
            at: 0,
            variables: 0,
            used: Variables::default(),
            leaned_on: Variables::default(),
            replaced: 0..0,
            last_recipient: None,
            replaced_amount: None,
            last_test: None,
            x: X::Nothing,
            needs: Vec::new(),
            offers: Vec::new(),
            made: Vec::new(),
            speaks_of_made: false,
            compares_with_this: false,
            watches_another: false,
            loose_ends: Vec::new(),
            problem: None,
        };
        binder.form(form);
        if !binder.targets.is_empty() || !binder.preludes.is_empty() {
            binder.fail(None, "only a spell, or an activated or triggered ability, can target or choose");
        }
        binder
    }

    fn form(&mut self, form: &mut Form) {
        let cast_x = if self.face.has_x { X::Itself } else { X::Nothing };
        match form {
            Form::Spell(body) => {
                self.x = cast_x;
                self.body(body);
            }
            Form::Activated(ability) => {
                if has_x(&mut ability.cost) {
                    self.x = X::Itself;
                }
                self.cost(&mut ability.cost);
                self.did = None;
                self.body(&mut ability.body);
                if !ability.provisos.is_empty() {
                    self.discourse.clause += 1;
                    self.mention_this();
                    ability.provisos.walk(self);
                }
            }
            Form::Triggered(ability) => {
                self.triggers(&mut ability.when);
                // Only what entering or casting triggers knows the spell's X (107.3m).
                let is_arrival = |trigger: &Trigger| matches!(trigger, Trigger::Event(event) if event.what == Some(Noun::This) && (event.verb == Verb::Cast || event.destination() == Some(Zone::Battlefield)));
                if ability.when.iter().all(is_arrival) {
                    self.x = cast_x;
                }
                // Cycling and turning face up pass on the X of their own cost (107.3d, 107.3e).
                let is_paid_for = |trigger: &Trigger| matches!(trigger, Trigger::Event(event) if event.what == Some(Noun::This) && (event.verb == Verb::TurnFaceUp || event.verb == Verb::Action("cycling".into())));
                if self.face.has_keyword_x && ability.when.iter().all(is_paid_for) {
                    self.x = X::Itself;
                }
                if let [Trigger::Event(cast)] = &ability.when[..]
                    && let (Verb::Cast, Some(Noun::Select(spell))) = (&cast.verb, &cast.what)
                    && spell.filter.contains(&Trait::State(cardc_ir::State::CostsX))
                {
                    self.x = spell.var.map_or(X::Nothing, X::OfSpell);
                }
                ability.only_if.walk(self);
                let knows_x = self.x != X::Nothing;
                self.body(&mut ability.body);
                if !knows_x && substitute_x(&mut ability.body.targets, &Amount::X) > 0 {
                    self.fail(None, "its targets are chosen before X is paid");
                }
                ability.provisos.walk(self);
            }
            Form::Static(statements) => {
                // Each statement finds its own objects, so a later one must describe them again.
                self.replaced = 0..usize::MAX;
                statements.walk(self);
            }
            Form::Keyword(keyword)
                if keyword.amount.is_none()
                    && keyword.cost.is_none()
                    && keyword.quality.is_none()
                    && keyword.provisos.is_empty() => {}
            Form::Keyword(keyword) => {
                // "Bloodthirst X" defines its own (702.54b).
                let is_own = keyword.name == "bloodthirst" || keyword.cost.as_mut().is_some_and(has_x);
                self.x = if is_own { X::Itself } else { cast_x };
                self.mention_this();
                keyword.walk(self);
            }
        }
    }

    /// Effects, with their own table of targets (601.2c).
    fn body(&mut self, body: &mut Body) {
        let (outer, is_in_loop) = (std::mem::take(&mut self.targets), std::mem::take(&mut self.is_in_loop));
        self.block(&mut body.effects);
        self.is_in_loop = is_in_loop;
        body.targets = std::mem::take(&mut self.targets);
        if let Some(modes) = &mut body.modes {
            modes.instead.walk(self);
            for mode in &mut modes.modes {
                let (mentions, deeds, choices) = (self.discourse.mentions.len(), self.deeds.len(), self.choices.len());
                let (x, entities) = (self.x, self.discourse.entities.clone());
                self.body(&mut mode.body);
                self.discourse.mentions.truncate(mentions);
                self.deeds.truncate(deeds);
                self.choices.truncate(choices);
                (self.x, self.discourse.entities, self.discourse.last_damage, self.did) = (x, entities, None, None);
                self.discourse.focus.take_if(|(focus, _)| *focus >= self.discourse.entities.len());
            }
        }
        self.targets = outer;
    }

    fn fresh(&mut self) -> Var {
        if self.variables == Variables::CAPACITY {
            self.fail(None, "the ability speaks of too many things");
        } else {
            self.variables += 1;
        }
        Var::Local(self.variables)
    }

    fn fail(&mut self, bytes: Option<Range<usize>>, problem: &'static str) {
        self.problem.get_or_insert(Unbound { bytes, problem });
    }

    fn with<T>(&mut self, mood: Mood, want: Want, bind: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::replace(&mut self.mood, mood), std::mem::replace(&mut self.want, want));
        let result = bind(self);
        (self.mood, self.want) = outer;
        result
    }

    fn nested(&mut self, tree: &mut impl Walk) {
        self.with(Mood::Nested, Want::Anything, |binder| tree.walk_children(binder));
    }
}

/// Whether paying the cost fixes an X.
pub fn has_x(cost: &mut Cost) -> bool {
    struct Search(bool);
    impl Visitor for Search {
        fn amount(&mut self, amount: &mut Amount) {
            self.0 |= *amount == Amount::X;
            amount.walk_children(self);
        }

        fn cost_part(&mut self, part: &mut CostPart) {
            self.0 |= matches!(part, CostPart::Mana(symbols) | CostPart::Waterbend(symbols) if symbols.contains(&ManaSymbol::X));
            part.walk_children(self);
        }
    }
    let mut search = Search(false);
    cost.walk(&mut search);
    search.0
}

impl Visitor for Binder<'_> {
    /// A quoted ability is a text of its own. A keyword's arguments belong to the sentence that grants it.
    fn ability(&mut self, ability: &mut Ability) {
        if let Form::Keyword(keyword) = &mut ability.form {
            return self.nested(&mut **keyword);
        }
        let frame = Frame::default();
        let face = Face { frame: &frame, is_spell: false, has_x: false, ..self.face };
        if let Some((_, problem)) = bind(face, &mut [ability], &[]).pop() {
            self.problem.get_or_insert(problem);
        }
    }

    fn amount(&mut self, amount: &mut Amount) {
        self.bind_amount(amount);
    }

    fn condition(&mut self, condition: &mut Condition) {
        self.bind_condition(condition);
    }

    /// The parts of a cost share their objects, even in a static ability: "behold an Elf and exile it".
    fn cost(&mut self, cost: &mut Cost) {
        let outer = self.replaced.clone();
        self.replaced.end = outer.end.min(self.discourse.entities.len());
        cost.walk_children(self);
        self.replaced = outer;
        let picks: Vec<_> = cost
            .0
            .iter()
            .filter_map(
                |part| if let CostPart::Do(event) = part { self.discourse.find(event.what.as_ref()?) } else { None },
            )
            .collect();
        let is_priced_by_a_pick = |part: &CostPart| matches!(part, CostPart::ManaCostOf(card @ Noun::Var(_)) if self.discourse.find(card).is_some_and(|card| picks.contains(&card)));
        if cost.0.iter().any(is_priced_by_a_pick) {
            self.fail(None, "the mana of a cost is fixed before its objects are chosen");
        }
    }

    fn cost_part(&mut self, part: &mut CostPart) {
        match part {
            CostPart::Do(event) => {
                let first = self.discourse.entities.len();
                self.instruction(event);
                self.discourse.entities.iter_mut().skip(first).for_each(|entity| entity.is_spent = true);
            }
            CostPart::Mana(symbols) if symbols.contains(&ManaSymbol::X) && self.x != X::Itself => {
                self.fail(None, "nothing says what X is")
            }
            _ => self.nested(part),
        }
    }

    fn event(&mut self, event: &mut Event) {
        self.nested(event);
    }

    fn filter(&mut self, filter: &mut Filter) {
        self.bind_filter(filter);
    }

    fn noun(&mut self, noun: &mut Noun) {
        self.bind_noun(noun);
    }

    fn quality(&mut self, quality: &mut Trait) {
        self.bind_trait(quality);
    }

    fn selection(&mut self, selection: &mut Selection) {
        self.nested(selection);
    }

    fn statement(&mut self, statement: &mut Static) {
        self.bind_statement(statement);
    }

    /// The grammar writes "the chosen color" as a link. A choice in the same ability comes first.
    fn var(&mut self, var: &mut Var) {
        let local = match *var {
            THE_EVENT => self.the_event,
            Var::Local(_) => return,
            Var::Linked(link) => self.choices.iter().rev().find_map(|&(own, var)| (own == link).then_some(var)),
        };
        match (local, *var) {
            (Some(local), _) => {
                // What reads a choice that only a branch makes belongs in that branch.
                if *var != THE_EVENT {
                    self.leaned_on.insert(local);
                }
                *var = local;
                self.used.insert(local);
            }
            (None, Var::Linked(link)) => self.needs.push(link),
            (None, Var::Local(_)) => self.fail(None, "there is no event for it to refer to"),
        }
    }
}

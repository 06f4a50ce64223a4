//! Adding mana, and the mana pool (106).

use cardc_ir::Options;
use cardc_ir::Var;
use std::sync::Arc;

use cardc_ir::{
    Color, Duration, Event, Mana, ManaType, Manner, Supertype, Verb,
    rules::Rule,
    rules::{Agenda, Op},
};

use super::MANA_TYPES;
use crate::{
    Choice, Game, Kind, ObjectId, PlayerId,
    engine::Engine,
    events::{Edited, Facts, Happening, Performed},
    query::{Frame, Scope, Use, Word, count},
    state::Set,
};

const MAX_POOL: usize = 10_000;
/// How deep permanents that ask what each other could produce are followed.
const MAX_HEARSAY: u8 = 2;

/// One mana in a pool.
#[derive(Debug, Clone)]
pub(crate) struct Unit {
    pub kind: ManaType,
    pub source: ObjectId,
    pub is_snow: bool,
    /// The manners in which it was made and their closure, if they restrict the mana or let it last.
    pub terms: Option<Arc<(Vec<Manner>, Frame)>>,
    pub earmark: Option<Earmark>,
}

/// The trigger that one mana carries, and its closure (106.6).
#[derive(Debug, Clone)]
pub(crate) struct Earmark {
    pub rider: Arc<Rule>,
    pub frame: Arc<Frame>,
}

/// The choices that an addition of mana offers.
pub(super) enum Palette {
    /// One of these, as many times over as the amount says.
    OneOf(Vec<Vec<ManaType>>),
    /// Each mana is any of these.
    Mixed(Vec<ManaType>),
}

impl Game {
    pub(super) fn palette(&self, mana: &Mana, scope: Scope<'_>) -> Palette {
        self.palette_within(mana, scope, MAX_HEARSAY)
    }

    fn palette_within(&self, mana: &Mana, scope: Scope<'_>, depth: u8) -> Palette {
        let producible = |noun| {
            let ids = self.find(noun, Use::Read, scope).into_iter().filter(|_| depth > 0);
            ids.fold(Set::EMPTY, |all, id| all.with(self.producible(id, depth - 1)))
        };
        let types: Set<ManaType> = match mana {
            Mana::Fixed(types) => return Palette::OneOf(vec![types.clone()]),
            Mana::OneOf(options) => return Palette::OneOf(options.clone()),
            Mana::Either(parts) => {
                let options = parts.iter().flat_map(|part| match self.palette_within(part, scope, depth) {
                    Palette::OneOf(options) => options,
                    Palette::Mixed(types) => types.into_iter().map(|kind| vec![kind]).collect(),
                });
                let mut options: Vec<_> = options.collect();
                options.sort();
                options.dedup();
                return Palette::OneOf(options);
            }
            Mana::Combination(types) => return Palette::Mixed(types.clone()),
            Mana::Chosen(var) | Mana::Produced(var) => match self.word(*var, scope) {
                Some(Word::Color(color)) => Set::of(color.into()),
                Some(Word::Mana(types)) if types.count() > 1 => {
                    return Palette::Mixed(MANA_TYPES.into_iter().filter(|&kind| types.has(kind)).collect());
                }
                Some(Word::Mana(types)) => types,
                Some(Word::Subtype(subtype)) => subtype.basic_land_color().map(ManaType::from).into_iter().collect(),
                _ => Set::EMPTY,
            },
            Mana::ColorAmong(noun) | Mana::EachColorAmong(noun) => {
                let ids = self.find(noun, Use::Read, scope);
                Color::ALL
                    .into_iter()
                    .filter(|&color| ids.iter().any(|&id| self[id].has_color(color)))
                    .map(ManaType::from)
                    .collect()
            }
            Mana::ColorProducibleBy(noun) => producible(noun).without(Set::of(ManaType::Colorless)),
            Mana::TypeProducibleBy(noun) => producible(noun),
            Mana::CommanderIdentity => {
                let identity = self.color_identity(scope.you);
                Color::ALL.into_iter().filter(|&color| identity.has(color)).map(ManaType::from).collect()
            }
        };
        let types = MANA_TYPES.into_iter().filter(|&kind| types.has(kind));
        Palette::OneOf(if matches!(mana, Mana::EachColorAmong(_)) {
            vec![types.collect()]
        } else {
            types.map(|kind| vec![kind]).collect()
        })
    }

    /// Rule 106.7.
    fn producible(&self, id: ObjectId, depth: u8) -> Set<ManaType> {
        let scope = Scope::new(id, self[id].controller);
        let mut ops: Vec<&Op> = Vec::new();
        for rule in self[id].now.text.rules() {
            match &rule.agenda {
                Agenda::Activate(activation) => ops.extend(&activation.program.ops),
                Agenda::Trigger(reaction) => ops.extend(&reaction.program.ops),
                _ => {}
            }
        }
        // The last op comes first.
        let (mut types, mut added) = (Set::EMPTY, Vec::new());
        while let Some(op) = ops.pop() {
            match op {
                Op::May { ops: inner, .. } | Op::Earmark { ops: inner, .. } => ops.extend(inner),
                Op::If { condition, then, otherwise } => {
                    ops.extend(if self.holds(condition, scope) { then } else { otherwise })
                }
                Op::Either { branches, .. } => ops.extend(branches.iter().flatten()),
                // "Choose a color. Add … of that color" could be any.
                Op::Choose(choice)
                    if let (Options::Color(colors), Some(var @ Var::Local(_))) = (&choice.what, choice.var)
                        && added.contains(&&Mana::Chosen(var)) =>
                {
                    types = types.with(colors.iter().map(|&color| color.into()).collect());
                }
                Op::Do(event)
                    if let Some(count @ cardc_ir::Amount::Count(_)) = &event.amount
                        && self.amount(count, scope) == 0 => {}
                Op::Do(event) if let Verb::AddMana(mana) = &event.verb => {
                    added.push(&**mana);
                    types = types.with(match self.palette_within(mana, scope, depth) {
                        Palette::OneOf(options) => options.into_iter().flatten().collect(),
                        Palette::Mixed(types) => types.into_iter().collect(),
                    });
                }
                _ => {}
            }
        }
        types
    }

    /// Whether mana that was made in these manners may be spent on this cast or activation (106.6).
    pub(super) fn may_spend(&self, manners: &[Manner], purpose: Option<&Happening>, scope: Scope<'_>) -> bool {
        manners.iter().all(|manner| match manner {
            Manner::SpendOn(patterns) => {
                purpose.is_some_and(|purpose| patterns.iter().any(|pattern| self.matches(pattern, purpose, scope)))
            }
            Manner::NotSpentOn(patterns) => {
                purpose.is_none_or(|purpose| !patterns.iter().any(|pattern| self.matches(pattern, purpose, scope)))
            }
            _ => true,
        })
    }

    /// Whether spending mana with this rider on this would do anything.
    pub(super) fn rides_on(&self, rider: &Rule, purpose: Option<&Happening>, scope: Scope<'_>) -> bool {
        let (Agenda::Trigger(reaction), Some(purpose)) = (&rider.agenda, purpose) else { return false };
        reaction.on.iter().any(|on| matches!(on, cardc_ir::Trigger::Event(cast) if self.matches(cast, purpose, scope)))
    }

    /// Rule 500.5. Mana lasts if its duration is one of those that go on.
    pub(crate) fn empty_pools(&mut self, goes_on: impl Fn(&Duration) -> bool) {
        let lasts = |manner: &Manner| matches!(manner, Manner::Lasting(duration) if goes_on(duration));
        for player in self.players() {
            let mut pool = std::mem::take(&mut self.seat_mut(player).pool);
            let is_kept = |kind| {
                self.parameters(player.id()).any(|(parameter, _)| matches!(parameter, cardc_ir::Parameter::KeepsMana(types) if types.contains(&kind)))
            };
            pool.retain(|unit| {
                is_kept(unit.kind) || unit.terms.as_ref().is_some_and(|terms| terms.0.iter().any(lasts))
            });
            self.seat_mut(player).pool = pool;
        }
    }
}

impl Engine<'_> {
    pub fn add_mana(&mut self, mana: &Mana, event: &Event, mut addition: Happening, frame: &Frame) -> Performed {
        let Some(player) = addition.player() else { return Performed::stopped() };
        let times = usize::try_from(addition.amount).unwrap_or(0).min(MAX_POOL + 1);
        let types: Vec<ManaType> = match self.game.palette(mana, frame.scope()) {
            Palette::OneOf(options) => self.pick_mana(&options, times, player, frame),
            Palette::Mixed(types) => {
                let options: Vec<_> = types.into_iter().map(|kind| vec![kind]).collect();
                (0..times).flat_map(|_| self.pick_mana(&options, 1, player, frame)).collect()
            }
        };
        let facts = if frame.taps_for_mana { Facts::FOR_MANA } else { Facts::empty() };
        (addition.amount, addition.verb) = (count(types.len()), Verb::AddMana(Box::new(Mana::Fixed(types))));
        let Edited::Kept(addition) = self.edit(addition.what(frame.this).with(facts)) else {
            return Performed::default();
        };

        let has_terms = event
            .how
            .iter()
            .any(|manner| matches!(manner, Manner::SpendOn(_) | Manner::NotSpentOn(_) | Manner::Lasting(_)));
        let terms = has_terms.then(|| Arc::new((event.how.clone(), frame.closure())));
        let earmark = frame.rider.clone().map(|rider| Earmark { rider, frame: Arc::new(frame.closure()) });
        let is_snow = self.game[frame.this].now.supertypes.has(Supertype::Snow);
        let made = addition.mana().iter().cycle().take(usize::try_from(addition.amount).unwrap_or(0).min(MAX_POOL + 1));
        let pool = &mut self.game.seat_mut(player).pool;
        pool.extend(made.map(|&kind| Unit {
            kind,
            source: frame.this,
            is_snow,
            terms: terms.clone(),
            earmark: earmark.clone(),
        }));
        if pool.len() > MAX_POOL {
            self.exceed("a pool holds more than 10,000 mana");
        }
        self.perform_one(addition.with(Facts::EDITED))
    }

    /// One of the options, that many times over. While a payment is under way, it is the one that this needs.
    fn pick_mana(&mut self, options: &[Vec<ManaType>], times: usize, player: PlayerId, frame: &Frame) -> Vec<ManaType> {
        let wanted = options.iter().find(|option| !self.wanted.is_empty() && self.wanted.starts_with(option));
        let option = match (wanted, options) {
            (Some(option), _) | (None, [option]) => Some(option.clone()),
            _ => self.pick_one(Kind::Mana.of(player, frame.this), options, |option| Choice::Mana(option.clone())),
        };
        let made = option.unwrap_or_default().repeat(times);
        self.wanted.drain(..made.len().min(self.wanted.len()));
        made
    }
}

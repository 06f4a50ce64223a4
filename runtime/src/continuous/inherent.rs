//! The abilities that the base rules themselves give, written as rules like any card's: those of basic land types,
//! of some counters, and of some designations.

use cardc_ir::Parameter;
use std::sync::{Arc, LazyLock};

use cardc_ir::{
    AbilityKind, Amendment, Amount, CardType, Change, Color, Comparison, Condition, Cost, CostPart, Designation,
    Duration, Event, Filter, Mana, ManaSymbol, Manner, Name, Noun, Period, Proviso, Quantity, Selection, Stat, Trait,
    Trigger, Var, Verb, Zone,
    rules::{
        AbilityRules, Activation, ActivationKind, Agenda, Innate, Layer, LayerPart, Op, Program, Provenance, Reaction,
        Rule, Shared, Stage,
    },
};

use crate::{
    Game, ObjectId, PlayerId,
    query::{Frame, Value},
    state::{Held, NAMES},
};

const IT: Var = Var::Local(1);
/// How many counters of one kind give an instance of their keyword each.
const MAX_INSTANCES: i32 = 1_000;

fn ability(keyword: Option<&str>, text: &str, agendas: impl IntoIterator<Item = Agenda>) -> Shared {
    let rules = agendas.into_iter().map(|agenda| Rule { zones: vec![Zone::Battlefield], condition: None, agenda });
    let provenance = Provenance { card: Name::new("the rules"), text: text.into() };
    Arc::new(AbilityRules { provenance, keyword: keyword.map(Name::new), rules: rules.collect() })
}

fn program(ops: Vec<Op>) -> Arc<Program> {
    Arc::new(Program { ops, ..Program::default() })
}

fn act(event: Event) -> Op {
    Op::Do(Box::new(event))
}

fn on_this(verb: Verb) -> Event {
    Event::new(verb).what(Noun::This)
}

fn by_you(verb: Verb) -> Event {
    Event::new(verb).by(Noun::You)
}

fn bound(traits: Vec<Trait>) -> Noun {
    let filter = Filter::new(traits);
    Noun::Select(Box::new(Selection { quantity: Quantity::One, filter, together: Vec::new(), var: Some(IT) }))
}

fn trigger(on: Event, only_if: Option<Condition>, provisos: Vec<Proviso>, ops: Vec<Op>) -> Agenda {
    let on = vec![Trigger::Event(Box::new(on))];
    Agenda::Trigger(Arc::new(Reaction { on, only_if, provisos, is_mana: false, program: program(ops) }))
}

fn activation(kind: ActivationKind, cost: CostPart, provisos: Vec<Proviso>, event: Event) -> Agenda {
    Agenda::Activate(Arc::new(Activation { kind, cost: Cost::of(cost), provisos, program: program(vec![act(event)]) }))
}

fn forbid(event: Event) -> Agenda {
    Agenda::Forbid(Box::new(event))
}

fn rewrite(on: Event, stage: Stage, ops: Vec<Op>) -> Agenda {
    Agenda::Rewrite { on: Box::new(on), stage, ops }
}

fn modify(layer: Layer, changes: impl IntoIterator<Item = Change<Shared>>) -> Agenda {
    let parts = changes.into_iter().map(|change| LayerPart { layer, defining: false, change }).collect();
    Agenda::Modify { what: Noun::This, parts }
}

fn this_is(quality: Trait) -> Condition {
    Condition::Is(Noun::This, Filter(vec![quality]))
}

fn has_counter(kind: Name) -> Trait {
    Trait::Has(Stat::Counters(kind), Comparison::AtLeast(Amount::ONE))
}

/// Stands for the ability of a frame that the base rules run.
pub(crate) fn base_rules() -> Shared {
    static BASE: LazyLock<Shared> = LazyLock::new(|| ability(None, "the base rules", []));
    BASE.clone()
}

/// Rule 305.6.
pub(crate) fn basic_mana(color: Color) -> Shared {
    static ABILITIES: LazyLock<Vec<Shared>> = LazyLock::new(|| {
        let abilities = Color::ALL.into_iter().zip("WUBRG".chars()).map(|(color, letter)| {
            let add = by_you(Verb::AddMana(Box::new(Mana::Fixed(vec![color.into()]))));
            let agenda = activation(ActivationKind::Mana, CostPart::Tap, Vec::new(), add);
            ability(None, &format!("{{T}}: Add {{{letter}}}."), [agenda])
        });
        abilities.collect()
    });
    ABILITIES[color as usize].clone()
}

/// Rule 709.5e. The amount names the door.
pub(crate) fn unlock(door: u8, name: Name, cost: &[ManaSymbol]) -> Shared {
    let event = by_you(Verb::Unlock).what(Noun::This).amount(i32::from(door) + 1);
    let cost = CostPart::Mana(cost.to_vec());
    let agenda = activation(ActivationKind::SpecialAction, cost, vec![Proviso::SorcerySpeed], event);
    ability(None, &format!("Unlock {name}"), [agenda])
}

/// That is a special action of the rules, and no ability that could be lost (709.5e).
pub(super) fn unlocks_a_door(rule: &Rule) -> bool {
    matches!(&rule.agenda, Agenda::Activate(activation) if is_special_action(activation, &Verb::Unlock))
}

/// Rule 701.40b.
pub(crate) fn unmanifest(cost: &[ManaSymbol]) -> Shared {
    let cost = CostPart::Mana(cost.to_vec());
    ability(
        None,
        "Turn face up",
        [activation(ActivationKind::SpecialAction, cost, Vec::new(), on_this(Verb::TurnFaceUp))],
    )
}

/// Rule 310.11b.
pub(crate) fn siege() -> Shared {
    static SIEGE: LazyLock<Shared> = LazyLock::new(|| {
        let defense = Name::new("defense");
        let last =
            on_this(Verb::RemoveCounters(Some(defense))).how(Manner::While(this_is(has_counter(defense).negated())));
        let cast = by_you(Verb::Cast).what(Noun::This).how_all([Manner::Transformed, Manner::Paying(Cost::default())]);
        let ops = vec![
            act(on_this(Verb::Move).how(Manner::To(Zone::Exile))),
            Op::May { who: Noun::You, var: None, ops: vec![act(cast)] },
        ];
        ability(None, "A Siege is defeated (310.11b)", [trigger(last, None, Vec::new(), ops)])
    });
    SIEGE.clone()
}

/// The keyword that a keyword counter gives (122.1b).
fn keyword(name: &str) -> Option<Shared> {
    let innate = |innate| vec![Agenda::Innate(innate)];
    let blocks_this = Event::new(Verb::Block).what(Noun::This);
    let this_blocks = Event::new(Verb::Block).by(Noun::This);
    let agendas = match name {
        "deathtouch" => innate(Innate::Deathtouch),
        "double strike" => innate(Innate::DoubleStrike),
        "first strike" => innate(Innate::FirstStrike),
        "flying" => innate(Innate::Flying),
        "haste" => innate(Innate::Haste),
        "lifelink" => innate(Innate::Lifelink),
        "reach" => innate(Innate::Reach),
        "trample" => innate(Innate::Trample),
        "vigilance" => innate(Innate::Vigilance),
        "indestructible" => vec![forbid(on_this(Verb::Destroy))],
        "menace" => vec![Agenda::Limit { event: Box::new(blocks_this), count: Comparison::AtLeast(2.into()) }],
        "hexproof" => {
            let kinds = Trait::Or(vec![Filter(vec![Trait::Spell]), Filter(vec![Trait::Ability(AbilityKind::Any)])]);
            vec![forbid(on_this(Verb::Target).by(Noun::one([kinds, Trait::Controller(Noun::one([Trait::Opponent]))])))]
        }
        "shadow" => {
            let without = Noun::one([Trait::Keyword(Name::new(name)).negated()]);
            vec![forbid(blocks_this.by(without.clone())), forbid(this_blocks.what(without))]
        }
        "exalted" => {
            let attack = Event::new(Verb::Attack).by(bound(vec![Trait::Controller(Noun::You)])).how(Manner::Alone);
            let parts =
                vec![LayerPart { layer: Layer::Boost, defining: false, change: Change::Boost(1.into(), 1.into()) }];
            let rules = vec![lasting(None, Agenda::Modify { what: Noun::Var(IT), parts })];
            vec![trigger(
                attack,
                None,
                Vec::new(),
                vec![Op::Install { until: Duration::EndOfTurn, once: false, rules }],
            )]
        }
        "decayed" => {
            let sacrifice = vec![act(by_you(Verb::Sacrifice).what(Noun::This))];
            let later = trigger(Event::new(Verb::Begin(Period::EndOfCombat)), None, Vec::new(), sacrifice);
            let install = Op::Install { until: Duration::Forever, once: true, rules: vec![lasting(None, later)] };
            vec![forbid(this_blocks), trigger(Event::new(Verb::Attack).by(Noun::This), None, Vec::new(), vec![install])]
        }
        _ => return None,
    };
    Some(ability(Some(name), name, agendas))
}

fn lasting(condition: Option<Condition>, agenda: Agenda) -> Arc<Rule> {
    Arc::new(Rule { zones: Vec::new(), condition, agenda })
}

/// What counters of this kind do for the permanent or player that has them (122.1).
fn counter_rules(kind: Name) -> Option<Vec<Agenda>> {
    let remove = || act(on_this(Verb::RemoveCounters(Some(kind))));
    let instead = |event| rewrite(event, Stage::Other, vec![Op::Amend(Amendment::Cancel), remove()]);
    Some(match kind.as_str() {
        "stun" => vec![instead(on_this(Verb::Untap))],
        "shield" => {
            let prevent = Op::Amend(Amendment::Prevent { amount: Amount::All, var: None });
            vec![
                instead(on_this(Verb::Destroy).how(Manner::CausedBy(Noun::one([Trait::Source])))),
                rewrite(Event::new(Verb::Damage).to(Noun::This), Stage::Prevention, vec![prevent, remove()]),
            ]
        }
        "finality" => {
            let dies = on_this(Verb::Move).how_all([Manner::From(Zone::Battlefield), Manner::To(Zone::Graveyard)]);
            vec![rewrite(dies, Stage::Other, vec![Op::Amend(Amendment::How(Manner::To(Zone::Exile)))])]
        }
        "rad" => {
            let mill =
                Event { var: Some(IT), ..by_you(Verb::Mill).amount(Amount::Of(Stat::Counters(kind), Noun::You)) };
            let spells = Noun::all([Trait::Is(Noun::Var(IT)), Trait::Type(CardType::Land).negated()]);
            let ops = vec![
                act(mill),
                act(by_you(Verb::LoseLife).amount(Amount::Count(spells.clone()))),
                act(on_this(Verb::RemoveCounters(Some(kind))).amount(Amount::Count(spells))),
            ];
            vec![trigger(by_you(Verb::Begin(Period::FirstMain)), None, Vec::new(), ops)]
        }
        name => vec![modify(Layer::Ability, [Change::Gain(keyword(name)?)])],
    })
}

impl Game {
    fn install_inherent(
        &mut self,
        this: ObjectId,
        you: PlayerId,
        text: &str,
        until: &Duration,
        agendas: Vec<Agenda>,
    ) -> Option<&mut super::Installed> {
        let rules = agendas.into_iter().map(|agenda| lasting(None, agenda)).collect();
        let installed = self.install(rules, until, Frame::new(this, you, ability(None, text, [])))?;
        installed.stands_for = Some(this);
        Some(installed)
    }

    /// Changes the number of counters, with no event. The first of a kind brings the rules of that kind.
    pub(crate) fn change_counters(&mut self, id: ObjectId, kind: Name, change: i32) {
        let before = self[id].counters(kind);
        self[id].add_counters(kind, change);
        self.invalidate();
        // A second instance of the other keywords would add nothing.
        let instances = if kind == "exalted" || kind == "decayed" { MAX_INSTANCES } else { 1 };
        let lasts_with =
            |nth: i32| Duration::While(this_is(Trait::Has(Stat::Counters(kind), Comparison::AtLeast(nth.into()))));
        // Each new keyword counter gives them all its timestamp (613.7c).
        let is_renewed =
            change > 0 && before > 0 && instances == 1 && kind != NAMES.plus_one && keyword(kind.as_str()).is_some();
        if is_renewed {
            self.uninstall(|_, installed| installed.stands_for == Some(id) && installed.until == lasts_with(1));
        }
        for nth in if is_renewed { 1 } else { before.saturating_add(1) }..=self[id].counters(kind).min(instances) {
            let Some(agendas) = counter_rules(kind) else { return };
            self.install_inherent(
                id,
                self[id].controller,
                &format!("A {kind} counter (122.1)"),
                &lasts_with(nth),
                agendas,
            );
        }
    }

    /// Brings the rules that go with a designation which this has just got.
    pub(crate) fn install_designation(
        &mut self,
        id: ObjectId,
        designation: Designation,
        by: PlayerId,
        until: Option<&Duration>,
    ) {
        let as_long = Duration::While(this_is(Trait::Designated(designation)));
        let your_next = |period| (period, Some(Noun::You));

        let (text, you, usual, agendas) = match designation {
            Designation::Monarch => {
                let hit =
                    Event::new(Verb::Damage).by(bound(vec![CardType::Creature].into_iter().map(Trait::Type).collect()));
                let steal = act(Event::new(Verb::Become(designation)).what(Noun::Var(IT).controller()));
                let agendas = vec![
                    trigger(by_you(Verb::Begin(Period::End)), None, Vec::new(), vec![act(by_you(Verb::Draw))]),
                    trigger(hit.to(Noun::You).how(Manner::Combat), None, Vec::new(), vec![steal]),
                ];
                ("The monarch", self[id].controller, as_long, agendas)
            }
            Designation::Suspected => {
                let cant_block =
                    ability(None, "This creature can't block.", [forbid(Event::new(Verb::Block).by(Noun::This))]);
                let gains = keyword("menace").into_iter().chain([cant_block]).map(Change::Gain);
                ("A suspected creature (701.60c)", by, as_long, vec![modify(Layer::Ability, gains)])
            }
            Designation::Goaded => {
                let (period, of) = your_next(Period::Turn);
                let agendas = vec![Agenda::Set { of: Noun::This, parameter: Parameter::Goaded }];
                ("A goaded creature (701.15b)", by, Duration::StartOfNext { period, of }, agendas)
            }
            Designation::Exerted => {
                let (period, of) = your_next(Period::Untap);
                let agendas = vec![forbid(on_this(Verb::Untap))];
                ("An exerted permanent (701.43a)", by, Duration::DuringNext { period, of }, agendas)
            }
            Designation::Saddled => ("A saddled permanent", by, Duration::EndOfTurn, Vec::new()),
            _ if until.is_some() => ("A designation", by, Duration::Forever, Vec::new()),
            _ => return,
        };

        let ends_by_itself = !matches!(designation, Designation::Monarch | Designation::Suspected) || until.is_some();
        if let Some(installed) = self.install_inherent(id, you, text, until.unwrap_or(&usual), agendas) {
            installed.undo.extend(ends_by_itself.then_some(super::Undo::Cease(id, designation)));
        }
    }

    /// Rule 701.19a.
    pub(crate) fn shield_with_regeneration(&mut self, id: ObjectId, ability: Shared) {
        let tap = Event::new(Verb::Tap).by(Noun::This.controller()).what(Noun::This);
        let steps = [on_this(Verb::RemoveDamage), tap, on_this(Verb::RemoveFromCombat)].map(act);
        let ops = [Op::Amend(Amendment::Cancel)].into_iter().chain(steps).collect();
        let rule = lasting(None, rewrite(on_this(Verb::Destroy), Stage::Other, ops));
        let frame = Frame::new(id, self[id].controller, ability).with(REGENERATES, Value::number(1));
        self.install(vec![rule], &Duration::OnceThisTurn, frame);
    }

    /// Rule 702.179d.
    pub(crate) fn start_engines(&mut self, player: PlayerId) {
        static SPEED: LazyLock<Shared> = LazyLock::new(|| {
            let your_turn = Condition::During { period: Period::Turn, of: Some(Noun::You) };
            let opponents = Noun::select(Quantity::AtLeast(Amount::ONE), [Trait::Opponent]);
            let loss = Event::new(Verb::LoseLife).by(opponents).how(Manner::While(your_turn));
            let is_slow = Condition::Compare(Amount::Of(Stat::Speed, Noun::You), Comparison::Below(4.into()));
            let agenda =
                trigger(loss, Some(is_slow), vec![Proviso::TimesEachTurn(1)], vec![act(by_you(Verb::GainSpeed))]);
            ability(None, "Speed (702.179d)", [agenda])
        });
        self.seat_mut(player).speed = 1;
        self[player.id()].base.gain(Held::printed(&SPEED));
        self[player.id()].reset();
        self.invalidate();
    }
}

/// The variable that marks the frame of a regeneration shield.
pub(crate) const REGENERATES: u8 = u8::MAX;

/// Whether a rule is the special action that turns its own face-down permanent face up (702.37e).
pub(crate) fn turns_itself_up(activation: &Activation) -> bool {
    is_special_action(activation, &Verb::TurnFaceUp)
}

/// Whether it is a special action that does this to its own permanent.
fn is_special_action(activation: &Activation, verb: &Verb) -> bool {
    let does_it = |op: &Op| matches!(op, Op::Do(event) if event.verb == *verb && event.what == Some(Noun::This));
    activation.kind == ActivationKind::SpecialAction && activation.program.ops.iter().any(does_it)
}

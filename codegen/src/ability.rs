//! One ability to its rules.

use std::sync::Arc;

use cardc_ir::{
    Ability, Activated, Body, CardType, CostPart, Definitions, FaceIr, Form, Manner, SourceMap, Trigger, Triggered,
    Var, Verb, Walk,
    rules::{AbilityRules, Activation, ActivationKind, Agenda, Program, Provenance, Reaction, Rule, Shared},
};

use crate::{
    Lowered, build, refuse, runnable,
    variables::{Survey, Uses},
    zones,
};

/// Keywords and tokens may be defined in terms of others, but not for ever.
const MAX_DEPTH: u8 = 16;

/// How an object comes by an ability.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    PermanentCard,
    InstantOrSorcery,
    /// Its maker gave it, or a copy effect did.
    Token,
    Emblem,
    /// It is granted to an object of any kind.
    Recipient,
    /// It is granted by the object to itself, and so shares its links.
    Itself,
}

impl Holder {
    pub fn is_granted(self) -> bool {
        matches!(self, Self::Recipient | Self::Itself)
    }
}

/// The state of lowering one ability.
pub struct Lowering<'a> {
    pub face: &'a FaceIr,
    /// The index in the face of the printed ability that this one is, or is a part of.
    pub place: usize,
    pub definitions: &'a Definitions,
    pub holder: Holder,
    /// The variables that are known to hold a colour.
    pub colors: Vec<Var>,
    /// The targets that are players.
    pub players: Vec<Var>,
    source_map: &'a SourceMap,
    /// The number of the last local variable in use. It may run past what a [`Var`] can hold, which is a refusal.
    locals: u32,
    depth: u8,
}

impl<'a> Lowering<'a> {
    pub fn new(face: &'a FaceIr, place: usize, source_map: &'a SourceMap, definitions: &'a Definitions) -> Self {
        let is_spell = face.frame.types.types.iter().any(|kind| matches!(kind, CardType::Instant | CardType::Sorcery));
        let holder = if is_spell { Holder::InstantOrSorcery } else { Holder::PermanentCard };
        Self {
            face,
            place,
            definitions,
            holder,
            colors: Vec::new(),
            players: Vec::new(),
            source_map,
            locals: 0,
            depth: 0,
        }
    }

    /// An ability of the face itself.
    pub fn printed(self, ability: Ability) -> Lowered<Shared> {
        let mut rules = self.ability(ability)?;
        match runnable::unsupported(&mut rules) {
            Some(what) => refuse(what),
            None => Ok(Arc::new(rules)),
        }
    }

    /// An ability that this one gives to something. It has variables of its own.
    pub fn inner(&self, ability: Ability, holder: Holder) -> Lowered<Shared> {
        let mut inner = Self { holder, colors: Vec::new(), players: Vec::new(), locals: 0, ..*self };
        inner.descend()?;
        inner.ability(ability).map(Arc::new)
    }

    /// Lowers the text of a definition.
    pub fn nested<T>(&mut self, lower: impl FnOnce(&mut Self) -> Lowered<T>) -> Lowered<T> {
        self.descend()?;
        let lowered = lower(self);
        self.depth -= 1;
        lowered
    }

    fn descend(&mut self) -> Lowered<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { refuse("definitions nested so deeply") } else { Ok(()) }
    }

    pub fn fresh(&mut self) -> Var {
        Var::Local(self.reserve(1).saturating_add(1))
    }

    /// Sets aside so many variables, and gives the number of the one before them.
    pub fn reserve(&mut self, count: u8) -> u8 {
        let before = u8::try_from(self.locals).unwrap_or(u8::MAX);
        self.locals += u32::from(count);
        before
    }

    fn ability(mut self, mut ability: Ability) -> Lowered<AbilityRules> {
        let survey = Survey::of(&mut ability.form);
        if survey.has_unbound {
            return refuse("a reference that is not bound");
        }
        self.reserve(survey.last_local);
        let keyword = match &ability.form {
            Form::Keyword(keyword) => Some(crate::keywords::known_as(keyword)),
            Form::Activated(activated) => activated.label,
            Form::Spell(_) | Form::Triggered(_) | Form::Static(_) => None,
        };
        let rules = self.form(ability.form)?;
        if self.locals > u8::MAX.into() {
            return refuse("an ability with so many variables");
        }
        let text = self.definitions.source(ability.id, self.source_map).map(|source| source.text.clone());
        let provenance = Provenance { card: self.face.frame.name, text: text.unwrap_or_default() };
        Ok(AbilityRules { provenance, keyword, rules: zones::place(rules, self.holder) })
    }

    /// The rules have no zones yet, unless a keyword names them.
    pub fn form(&mut self, mut form: Form) -> Lowered<Vec<Rule>> {
        // Ward expands its own cost, once it has named the player who pays.
        if !matches!(&form, Form::Keyword(keyword) if keyword.name == "ward") {
            self.expand_costs(&mut form)?;
        }
        let agenda = match form {
            Form::Spell(body) => Agenda::Resolve(Arc::new(self.spell(body)?)),
            Form::Activated(activated) => self.activated(*activated)?,
            Form::Triggered(triggered) => self.triggered(*triggered)?,
            Form::Static(statements) => return self.static_ability(statements),
            Form::Keyword(keyword) => return self.keyword(*keyword),
        };
        Ok(vec![build::rule(agenda)])
    }

    fn spell(&mut self, body: Body) -> Lowered<Program> {
        let mut program = self.body(body)?;
        self.add_spell_keywords(&mut program)?;
        Ok(program)
    }

    fn activated(&mut self, Activated { label: _, mut cost, mut provisos, mut body }: Activated) -> Lowered<Agenda> {
        // With several opponents, its controller would have to pick one (802.2a).
        if Uses::of(&mut provisos).defending_player {
            return refuse("an activation that depends on the defending player");
        }
        let paid = Uses::of(&mut cost).bound;
        if Uses::of(&mut body.targets).free().any(|var| paid.contains(&var)) {
            return refuse("a target that depends on how the cost is paid");
        }
        let program = self.body(body)?;
        let kind = if cost.0.iter().any(|part| matches!(part, CostPart::Loyalty(_))) {
            ActivationKind::Loyalty
        } else if is_mana_program(&program) {
            ActivationKind::Mana
        } else {
            ActivationKind::Ordinary
        };
        Ok(Agenda::Activate(Arc::new(Activation { kind, cost, provisos, program: Arc::new(program) })))
    }

    pub fn triggered(&mut self, Triggered { mut when, only_if, provisos, body }: Triggered) -> Lowered<Agenda> {
        when.iter_mut().try_for_each(crate::keywords::exploit_as_sacrifice)?;
        let program = self.body(body)?;
        if provisos.contains(&cardc_ir::Proviso::DoneOnceEachTurn) && !has_option(&program.ops) {
            return refuse("a limit on doing what is no option");
        }
        let is_mana = when.iter().all(is_about_mana) && is_mana_program(&program);
        Ok(Agenda::Trigger(Arc::new(Reaction { on: when, only_if, provisos, is_mana, program: Arc::new(program) })))
    }

    /// Replaces the keyword actions in the costs of a tree with what they do.
    pub fn expand_costs(&mut self, tree: &mut impl Walk) -> Lowered<()> {
        let mut expansion = crate::actions::InCosts { lowering: self, outcome: Ok(()), payer: None };
        tree.walk(&mut expansion);
        expansion.outcome
    }
}

fn has_option(ops: &[cardc_ir::rules::Op]) -> bool {
    ops.iter().any(|op| op.any(&|op| matches!(op, cardc_ir::rules::Op::May { .. })))
}

/// Rule 605.1b.
fn is_about_mana(trigger: &Trigger) -> bool {
    matches!(trigger, Trigger::Event(event) if event.how.contains(&Manner::ForMana) || matches!(event.verb, Verb::AddMana(_)))
}

/// It has no target, and could add mana (605.1a).
fn is_mana_program(program: &Program) -> bool {
    let mut adds_mana = false;
    build::each_instruction(&program.ops, &mut |event| adds_mana |= matches!(event.verb, Verb::AddMana(_)));
    adds_mana && program.targets.is_empty() && program.modes.is_none()
}

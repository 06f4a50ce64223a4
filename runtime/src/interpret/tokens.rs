//! Making objects: tokens, emblems and copies.

use cardc_ir::{
    Amount, Blueprint, Event, Frame as Printed, Layout, Manner, Name, Token, Var, Verb, Zone,
    rules::{Agenda, Op, Shared},
};

use crate::{
    Card, Game, ObjectId, PlayerId,
    continuous::RuleKey,
    engine::Engine,
    events::{Edited, Facts, Happening, Performed, Place},
    query::{Frame, Scope, Use, Value, variable_of},
    state::{Characteristics, NAMES, Nature, Object, Presence, Status},
};

const MAX_AT_ONCE: i32 = 2_000;

impl Engine<'_> {
    /// Carries out the ops that make objects, for each of these rounds, and all at once. Then the rest runs for each,
    /// with the variables holding what was made for that one.
    pub(super) fn make(
        &mut self,
        (each, rounds): (Option<Var>, &[ObjectId]),
        ops: &[Op],
        rest: &[Op],
        frame: &mut Frame,
    ) {
        let (mut batch, mut plans) = (Vec::new(), Vec::new());

        for op in ops {
            if let Op::Make { event, blueprint } = op {
                self.in_rounds(each, rounds, frame, |engine, round, frame| {
                    let first = engine.game.next_id();
                    engine.plan_making(event, blueprint, frame, &mut batch);
                    plans.push((event.var, round, first.0..engine.game.next_id().0));
                });
            }
        }
        // "Those tokens plus that many others" is still one event.
        if let Some(draft) = frame.draft.as_mut().filter(|draft| draft.verb == Verb::Create)
            && plans.iter().all(|(var, ..)| var.is_none())
            && rest.is_empty()
        {
            batch.iter().for_each(|entry| self.game.share_additions(entry, draft));
            return self.split_off.append(&mut batch);
        }
        let entered = self.perform(batch).happened.into_iter().filter(|done| done.verb == Verb::Move);
        self.announce(entered.map(|entry| entry.part(Verb::Create).by(entry.by).what(entry.result)));
        let made = |game: &Game, var: Option<Var>, only: Option<ObjectId>| {
            let ids = plans
                .iter()
                .filter(|(own, round, _)| *own == var && only.is_none_or(|only| only == *round))
                .flat_map(|(.., ids)| ids.clone())
                .map(ObjectId);
            Value::of(ids.filter(|&id| {
                game[id].presence != Presence::Pending && matches!(game[id].nature, Nature::Token | Nature::Emblem)
            }))
        };
        let vars = || ops.iter().filter_map(|op| if let Op::Make { event, .. } = op { Some(event.var) } else { None });
        if !rest.is_empty() {
            self.in_rounds(each, rounds, frame, |engine, round, frame| {
                for var in vars() {
                    engine.game.bind(frame, var, made(engine.game, var, Some(round)));
                }
                engine.run(rest, frame);
            });
        }
        for var in vars() {
            self.game.bind(frame, var, made(self.game, var, None));
        }
    }

    /// Makes emblems, and adds the entries of tokens to the batch.
    fn plan_making(
        &mut self,
        event: &Event,
        blueprint: &Blueprint<Shared>,
        frame: &mut Frame,
        batch: &mut Vec<Happening>,
    ) {
        let wholes = self.fill(&Event { how: Vec::new(), ..event.clone() }, frame.you, frame).events;
        let makers: Vec<_> = wholes.iter().filter_map(|whole| whole.by).collect();
        let mut wholes = wholes.into_iter();
        self.in_rounds(event.by.as_ref().and_then(variable_of), &makers, frame, |engine, maker, frame| {
            let Some(whole) = wholes.next() else { return };
            for model in engine.models(blueprint, engine.game[maker].controller, frame) {
                if model.nature == Nature::Emblem {
                    let emblem = engine.game.add(model);
                    engine.game.place(emblem, Place::Top);
                } else {
                    engine.add_tokens(event, whole.clone(), model, frame, batch);
                }
            }
        });
    }

    /// One object for each different thing that the blueprint makes.
    fn models(&mut self, blueprint: &Blueprint<Shared>, owner: PlayerId, frame: &mut Frame) -> Vec<Object> {
        let maker = Some(frame.this);
        let token = |values| Object { maker, ..Object::new(Nature::Token, values, owner, Zone::Battlefield) };
        let with_faces = |layout, faces: Vec<Characteristics>, face| {
            let card = Card::of_token(layout, faces);
            Object { face, card: Some(card.clone()), ..token(card.face(face).clone()) }
        };
        match blueprint {
            Blueprint::Token(description) => vec![token(self.game.token_values(description, frame.scope()))],
            Blueprint::Faces(faces) => {
                let faces = faces.iter().map(|face| self.game.token_values(face, frame.scope())).collect();
                vec![with_faces(Layout::Transforming, faces, 0)]
            }
            Blueprint::Copy { of, except } => {
                let mut originals = self.choose_known(of, owner, frame);
                // An Aura whose host left first was last known to enchant nothing (701.3d).
                originals.retain(|host| *of != cardc_ir::Noun::Host || !self.game.left_before(*host, frame.this));
                let (game, scope) = (&*self.game, frame.scope());
                let is_itself = |object: &Object| {
                    !object.is(Status::FACE_DOWN | Status::OVERWRITTEN) && object.memory().copied.is_none()
                };
                let copy = |id: ObjectId| match &game[id].card {
                    // A copy of a card with several faces has them all (707.8a).
                    Some(card) if card.face_count() > 1 && !card.is_room() && is_itself(&game[id]) => {
                        let mut faces: Vec<_> =
                            card.faces().iter().cloned().map(Characteristics::with_own_mana_value).collect();
                        faces.iter_mut().for_each(|face| game.alter(face, except, scope));
                        with_faces(card.layout(), faces, if card.is_double_faced() { game[id].face } else { 0 })
                    }
                    _ => {
                        let mut copy = token(game.copy_of(id, except, scope));
                        copy.maker = game[id].maker.or(maker);
                        game[id].room_to_copy(except).into_iter().for_each(|room| copy.memory_mut().room = Some(room));
                        copy
                    }
                };
                originals.into_iter().filter(|&id| !id.is_player() && !game.is_unarrived(id, frame)).map(copy).collect()
            }
            Blueprint::Emblem(abilities) => {
                let values =
                    Characteristics::new(&Printed { name: Name::new("Emblem"), ..Printed::default() }, abilities);
                vec![Object::new(Nature::Emblem, values, owner, Zone::Command)]
            }
            // Codegen replaces it.
            Blueprint::Predefined(_) => Vec::new(),
        }
    }

    /// Puts the creation on the whiteboard, and adds the entry of each token that is left.
    fn add_tokens(
        &mut self,
        event: &Event,
        mut whole: Happening,
        model: Object,
        frame: &mut Frame,
        batch: &mut Vec<Happening>,
    ) {
        // An Aura with nothing to enchant isn't created (303.4i).
        let lacks_host = |manner: &Manner| matches!(manner, Manner::AttachedTo(host) if self.game.find(host, Use::Act, frame.scope()).is_empty());
        if model.now.lists_subtype(NAMES.aura) && event.how.iter().any(lacks_host) {
            return;
        }

        let (sample, others) = (self.game.add(model), self.split_off.len());
        // "Those tokens plus a Food" adds one to all that a player creates at once.

        if let Some(earlier) = batch.iter().rfind(|entry| entry.by == whole.by) {
            self.game.share_additions(earlier, &mut whole);
        }
        let Edited::Kept(whole) = self.edit(whole.what(sample)) else { return };
        if whole.amount > MAX_AT_ONCE {
            return self.exceed("more than 2,000 tokens are made at once");
        }
        if let Some(player) = whole.player() {
            self.game[sample].owner = player;
            self.game[sample].set_controller(player);
        }
        for mut extra in self.split_off.split_off(others.min(self.split_off.len())) {
            if extra.verb == Verb::Move {
                event.how.iter().for_each(|manner| self.shape(&mut extra, manner, frame));
            }
            batch.push(extra);
        }
        for _ in 0..whole.amount {
            let token = self.game.add(self.game[sample].clone());
            let mut entry = whole.clone().what(token).amount(1);
            entry.verb = Verb::Move;
            self.game.aim(&mut entry, Zone::Battlefield);
            event.how.iter().for_each(|manner| self.shape(&mut entry, manner, frame));
            batch.push(entry);
        }
    }

    /// Copies a spell or an ability (707.10), or a card (707.12).
    pub(super) fn copy(&mut self, whole: Happening, is_not_legendary: bool) -> Performed {
        let Edited::Kept(mut whole) = self.edit(whole) else { return Performed::default() };
        let (Some(original), Some(player)) = (whole.what, whole.player()) else { return Performed::stopped() };
        if whole.amount > MAX_AT_ONCE {
            self.exceed("more than 2,000 copies are made at once");
            return Performed::stopped();
        }
        let zone = whole.destination.take();
        let copies: Vec<_> = (0..whole.amount).map(|_| self.game.duplicate(original, player, zone)).collect();
        copies.iter().filter(|_| is_not_legendary).for_each(|&copy| self.game.strip_legend(copy));
        self.game.refresh();
        self.perform(copies.into_iter().map(|copy| whole.clone().what(copy).amount(1).with(Facts::EDITED)))
    }
}

impl Game {
    /// An effect that adds tokens to one part of a creation has applied to the other part too (614.5).
    fn share_additions(&self, edited: &Happening, other: &mut Happening) {
        let adds_only = |key: &&RuleKey| {
            matches!(self.rule_at(key.slot).map(|active| &active.rule.agenda), Some(Agenda::Rewrite { on, ops, .. })
if on.var.is_none() && ops.iter().all(|op| matches!(op, Op::Make { .. })))
        };
        let unknown: Vec<_> =
            edited.applied().iter().filter(adds_only).filter(|key| !other.applied().contains(key)).collect();
        other.detail_mut().applied.extend(unknown);
    }

    fn token_values(&self, token: &Token<Shared>, scope: Scope<'_>) -> Characteristics {
        // This defines a size, and changes none, so it is never negative (107.1b).
        let size = |amount: &Option<Amount>| amount.as_ref().map(|amount| self.amount(amount, scope));
        // Rule 111.4.
        let name = token.name.unwrap_or_else(|| {
            let words: Vec<_> =
                token.types.subtypes.iter().map(|subtype| subtype.name.as_str()).chain(["Token"]).collect();
            Name::new(&words.join(" "))
        });
        let (colors, types) = (token.colors.clone(), token.types.clone());
        let printed = Printed {
            name,
            colors,
            types,
            power: size(&token.power),
            toughness: size(&token.toughness),
            ..Printed::default()
        };
        Characteristics::new(&printed, &token.abilities)
    }

    /// The exception is a copiable value, of each face that the copy has (707.8a, 707.9b).
    fn strip_legend(&mut self, copy: ObjectId) {
        fn strip(mut values: Characteristics) -> Characteristics {
            values.supertypes.remove(cardc_ir::Supertype::Legendary);
            if let Some(flipped) = values.text.flipped.as_deref().cloned() {
                values.edit().flipped = Some(strip(flipped).into());
            }
            values
        }
        let copy = &mut self[copy];
        let stripped = |card: Card| Card::of_token(card.layout(), card.faces().iter().cloned().map(strip).collect());
        (copy.card, copy.base) = (copy.card.take().map(stripped), strip(copy.base.clone()));
        copy.memory_mut().unbestowed = copy.memory_mut().unbestowed.take().map(strip);
        copy.reset();
        self.invalidate();
    }

    fn duplicate(&mut self, original: ObjectId, player: PlayerId, zone: Option<Zone>) -> ObjectId {
        // A permanent that has gone is copied as the card that it became.
        let model = &self[self[original].next.filter(|_| self[original].zone != Zone::Stack).unwrap_or(original)];
        let nature = if model.is_ability() { model.nature.clone() } else { Nature::Copy };
        let zone = zone.unwrap_or(if model.zone == Zone::Battlefield { Zone::Exile } else { model.zone });
        let mut copy = Object::new(nature, model.copiable().clone().with_own_mana_value(), player, zone);
        (copy.card, copy.face, copy.status) = (model.card.clone(), model.face, model.status & Status::OVERWRITTEN);
        if zone == Zone::Stack {
            // Rule 722.3d.
            copy.designations = model.designations.only(&[cardc_ir::Designation::Prepared]);
            let memory = copy.memory_mut();
            memory.clone_from(model.memory());
            (memory.cast.by, memory.cast.phyrexian_life) = (None, 0);
            memory.cast.sources.clear();
            memory.cast.entering.clear();
            (memory.cast.from, memory.cast.spent, memory.cast.is_exiled_after) = (None, [0; 6], false);
        }
        let (id, is_spell) = (self.add(copy), !self[original].is_ability());
        if zone == Zone::Stack {
            if let Some(item) = &mut self[id].memory_mut().item {
                (item.frame.you, item.frame.cause) = (player, Some(id));
                item.frame.this = if is_spell { id } else { item.frame.this };
            }
            self.fresh_copies.push(id);
        }
        self.place(id, if zone == Zone::Library { Place::Bottom } else { Place::Top });
        id
    }
}

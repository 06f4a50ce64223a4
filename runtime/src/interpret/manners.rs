//! What a manner adds to an event, in an instruction or in a replacement effect.

use cardc_ir::{Manner, Name, Noun, Position, Quantity, Verb, Zone, pattern_only_manner};

use crate::{
    Kind, ObjectId,
    engine::Engine,
    events::{Facts, Happening, Place},
    query::{Frame, Use, Value},
    state::Status,
};

impl Engine<'_> {
    pub fn shape(&mut self, event: &mut Happening, manner: &Manner, frame: &mut Frame) {
        let chooser = event.player().unwrap_or(frame.you);
        match manner {
            Manner::To(zone) => {
                self.game.aim(event, *zone);
                event.place = Place::Top;
                event.result.into_iter().for_each(|permanent| self.game[permanent].set_controller(chooser));
            }
            Manner::At(position) => {
                event.place = match position {
                    Position::Top => Place::Top,
                    Position::Bottom => Place::Bottom,
                    Position::Nth(depth) => Place::Nth(*depth),
                    Position::Shuffled => Place::Shuffled,
                    Position::TopOrBottom | Position::NthOrBottom(_) => {
                        let ends = ["top", "bottom"].map(Name::new);
                        let end = self.pick_word(Kind::Value.of(chooser, frame.this), &ends);
                        match position {
                            _ if end == Some(ends[1]) => Place::Bottom,
                            Position::NthOrBottom(depth) => Place::Nth(*depth),
                            _ => Place::Top,
                        }
                    }
                };
            }
            Manner::WithCounters(kind, amount) => {
                let count = self.game.amount(amount, frame.scope());
                event.detail_mut().counters.push((*kind, count));
            }
            Manner::AtRandom | Manner::RandomOrder => event.facts |= Facts::AT_RANDOM,
            Manner::NoRegeneration => event.facts |= Facts::NO_REGENERATION,
            Manner::Unpreventable => event.facts |= Facts::UNPREVENTABLE,
            Manner::Combat => event.facts |= Facts::COMBAT,
            Manner::FaceDown if event.result.is_none() => event.facts |= Facts::FACE_DOWN,
            Manner::Tapped
            | Manner::Untapped
            | Manner::Prepared
            | Manner::Attacking
            | Manner::AttackingAs(_)
            | Manner::Transformed
            | Manner::CraftedFrom(_)
            | Manner::FaceDown
            | Manner::Manifested
            | Manner::ControlledBy(_)
            | Manner::AttachedTo(_) => {
                event.facts.extend((*manner == Manner::Attacking).then_some(Facts::ANY_DEFENDER));
                let newcomer = if event.verb == Verb::Create { event.what } else { event.result };
                if let Some(permanent) = newcomer.filter(|&id| self.game.is_entering(id)) {
                    self.shape_permanent(permanent, manner, frame);
                }
            }
            // The verb's own code reads these.
            Manner::From(_)
            | Manner::NotFrom(_)
            | Manner::Until(_)
            | Manner::AnyOrder
            | Manner::Divided
            | Manner::Together
            | Manner::SpendOn(_)
            | Manner::NotSpentOn(_)
            | Manner::Lasting(_)
            | Manner::Paying(_)
            | Manner::AlsoPaying(_)
            | Manner::Way(_)
            | Manner::AsThough(_)
            | Manner::ExiledAfter
            | Manner::StartingWithYou
            | Manner::NotLegendary
            | Manner::Quality(_) => {}
            // Codegen refuses an instruction that has these.
            pattern_only_manner!() => {}
        }
    }

    fn shape_permanent(&mut self, permanent: ObjectId, manner: &Manner, frame: &mut Frame) {
        let controller = self.game[permanent].controller;
        match manner {
            Manner::Tapped => self.game[permanent].status.insert(Status::TAPPED),
            Manner::Untapped => self.game[permanent].status.remove(Status::TAPPED),
            Manner::Prepared => self.game[permanent].prepare(),
            Manner::Transformed => self.game[permanent].turn_to(1),
            Manner::CraftedFrom(materials) => {
                let materials = self.game.find(materials, Use::Act, frame.scope());
                self.game[permanent].memory_mut().materials = materials;
            }
            Manner::FaceDown | Manner::Manifested => {
                let object = &mut self.game[permanent];
                object.turn_to(0);
                object.status.insert(Status::FACE_DOWN);
                object.status.set(Status::MANIFESTED, *manner == Manner::Manifested);
                object.reset();
            }
            // "Under their owners' control" is each under its own.
            Manner::ControlledBy(Noun::Owner(of))
                if self.game[permanent].previous.is_some_and(|card| self.game.is_among(card, of, frame.scope())) =>
            {
                let owner = self.game[permanent].owner;
                self.game[permanent].set_controller(owner);
            }
            Manner::ControlledBy(who) => {
                if let Some(&player) = self.choose(who, frame.you, frame).first() {
                    let player = self.game[player].controller;
                    self.game[permanent].set_controller(player);
                }
            }
            Manner::AttachedTo(host) => {
                // Nothing can be attached to itself, so that stands for a host that isn't there (303.4i).
                let host = match host {
                    // Only a legal host can be chosen (608.2d).
                    Noun::Select(selection) if selection.quantity == Quantity::One => {
                        let mut hosts = self.game.find(host, Use::Act, frame.scope());
                        hosts.retain(|host| self.game.can_attach(permanent, *host));
                        let host = self.pick_object(Kind::Objects.of(frame.you, frame.this), &hosts);
                        self.game.bind(frame, selection.var, Value::of(host));
                        host
                    }
                    _ => self.choose(host, frame.you, frame).first().copied(),
                };
                self.game[permanent].attached_to = host.or(Some(permanent));
            }
            // A stand-in, until it is known to enter as a creature.
            Manner::Attacking => self.game[permanent].defender = self.game.attackable().first().copied(),
            Manner::AttackingAs(noun) => {
                let model = match noun {
                    Noun::Select(_) => self.choose(noun, controller, frame).first().copied(),
                    _ => self.game.first(noun, Use::Read, frame.scope()),
                };
                let attacked = |id: ObjectId| {
                    self.game[id]
                        .defender
                        .filter(|_| self.game[id].zone == Zone::Battlefield && self.game[id].controller == controller)
                };
                self.game[permanent].defender = model.and_then(attacked).or(model);
                model.into_iter().for_each(|model| self.game.strand_with(permanent, model));
            }
            _ => {}
        }
    }
}

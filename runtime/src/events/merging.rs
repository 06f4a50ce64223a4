//! Merged permanents (730).

use cardc_ir::{Name, Verb, Zone};

use super::{Happening, Performed, Place};
use crate::{
    Card, Game, Kind, ObjectId,
    engine::Engine,
    state::{Characteristics, Held, Nature, Object, Origin, Status},
};

/// A card or token of a merged permanent, other than the topmost.
#[derive(Debug, Clone)]
pub(crate) struct Component {
    nature: Nature,
    card: Option<Card>,
}

fn add_abilities(values: &mut Characteristics, other: &Characteristics) {
    let printed = other.text.abilities.iter().filter(|held| held.origin == Origin::Printed);
    printed.for_each(|held| values.gain(Held::printed(&held.ability)));
}

impl Engine<'_> {
    /// Rule 702.140c.
    pub fn merge(&mut self, event: Happening) -> Performed {
        let (Some(spell), Some(id)) = (event.what, event.to) else { return Performed::stopped() };
        let (player, ends) = (self.game[spell].controller, ["top", "bottom"].map(Name::new));
        let is_on_top = self.pick_word(Kind::Value.of(player, spell), &ends) == Some(ends[0]);
        let Object { nature, card, face, base: values, .. } = self.game[spell].clone();
        let mut component = Component { nature: if nature == Nature::Copy { Nature::Token } else { nature }, card };

        let permanent = &mut self.game[id];
        let mut merged = permanent.copiable().clone();
        if is_on_top {
            std::mem::swap(&mut permanent.nature, &mut component.nature);
            std::mem::swap(&mut permanent.card, &mut component.card);
            permanent.face = face;
            permanent.status.remove(Status::FACE_DOWN | Status::MANIFESTED);
            let under = std::mem::replace(&mut merged, values);
            add_abilities(&mut merged, &under);
        } else {
            add_abilities(&mut merged, &values);
            if permanent.is_face_down() {
                let mask = std::mem::replace(&mut merged, permanent.base.clone());
                permanent.memory_mut().mask = Some(mask);
                add_abilities(&mut merged, &values);
            }
        }
        permanent.memory_mut().components.push(component);
        self.game.overwrite(id, merged);
        self.game.carry_effects_over(spell);
        self.game.depart(spell, Some(id));
        self.game.invalidate();
        self.game.refresh();
        self.announce([event.part(Verb::Action(Name::new("mutate"))).by(self.game[id].controller.id()).what(id)]);
        Performed::done(vec![event])
    }
}

impl Game {
    /// Puts the other cards of a merged permanent where its topmost has gone (730.3).
    pub(super) fn scatter(&mut self, permanent: ObjectId, zone: Zone, place: Place) {
        for Component { nature, card } in self[permanent].memory().components.clone() {
            let Some(card) = card.filter(|_| nature == Nature::Card) else { continue };
            let mut object = Object::new(nature, card.whole().clone(), self[permanent].owner, zone);
            (object.card, object.previous) = (Some(card), Some(permanent));
            let id = self.add(object);
            self.place(id, place);
            self[permanent].memory_mut().scattered.push(id);
        }
    }
}

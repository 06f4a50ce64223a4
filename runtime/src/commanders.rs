//! Commanders (903).

use std::sync::{Arc, LazyLock};

use cardc_ir::{
    Amendment, Color, Designation, Duration, Event, Manner, Name, Noun, Trait, Verb, Zone,
    rules::{AbilityRules, Agenda, Op, Provenance, Rule, Shared, Stage},
};

use crate::{
    Card, Game, Kind, ObjectId, PlayerId,
    engine::Engine,
    events::{Happening, Place},
    query::Frame,
    state::{MAX_PLAYERS, Object, Set},
};

/// Rule 903.7.
pub(crate) const STARTING_LIFE: i32 = 40;
/// Rule 903.8.
const TAX: i32 = 2;
/// Rule 903.10a.
const LETHAL_DAMAGE: i32 = 21;

/// What is known of a commander, whatever object its card is by now.
#[derive(Debug, Clone)]
pub(crate) struct Commander {
    owner: PlayerId,
    card: Card,
    /// From the command zone.
    casts: i32,
    /// The combat damage that it has dealt to each player.
    damage: [i32; MAX_PLAYERS as usize],
    /// The last object that its owner chose to leave in a graveyard or in exile.
    left_as: Option<ObjectId>,
}

impl Commander {
    fn is_part_of(&self, object: &Object) -> bool {
        object.designations.has(Designation::Commander)
            && object.owner == self.owner
            && object.cards().any(|(card, _)| *card == self.card)
    }
}

/// Rule 903.9b.
static HOMECOMING: LazyLock<Shared> = LazyLock::new(|| {
    let rules = [Zone::Hand, Zone::Library].map(|zone| {
        let commander = Noun::one([Trait::Source, Trait::Designated(Designation::Commander), Trait::Owner(Noun::You)]);
        let on = Box::new(Event::new(Verb::Move).what(commander).how(Manner::To(zone)));
        let instead = vec![Op::Amend(Amendment::How(Manner::To(Zone::Command)))];
        let ops = vec![Op::May { who: Noun::You, var: None, ops: instead }];
        Rule { zones: Vec::new(), condition: None, agenda: Agenda::Rewrite { on, stage: Stage::Other, ops } }
    });
    let text = "A commander may go to the command zone instead (903.9b)".into();
    let provenance = Provenance { card: Name::new("the rules"), text };
    Arc::new(AbilityRules { provenance, keyword: None, rules: rules.into() })
});

impl Game {
    /// Puts a card into the command zone as one of the player's commanders, before the game begins (903.6). False,
    /// and nothing is done, if they have such a commander already (903.5b).
    pub fn add_commander(&mut self, owner: PlayerId, card: &Card) -> bool {
        if self.commanders.iter().any(|commander| commander.owner == owner && commander.card.name() == card.name()) {
            return false;
        }
        let id = self.add_card(owner, card, Zone::Command);
        self[id].designations.insert(Designation::Commander);
        if self.commanders.iter().all(|commander| commander.owner != owner) {
            let rules = HOMECOMING.rules.iter().cloned().map(Arc::new).collect();
            self.install(rules, &Duration::Forever, Frame::new(owner.id(), owner, HOMECOMING.clone()));
        }
        self.commanders.push(Commander {
            owner,
            card: card.clone(),
            casts: 0,
            damage: Default::default(),
            left_as: None,
        });
        true
    }

    /// A merged permanent may be two of them (903.3c).
    fn commanders_in(&mut self, id: ObjectId) -> impl Iterator<Item = &mut Commander> {
        let object = &self.objects[id.0 as usize];
        self.commanders.iter_mut().filter(|commander| commander.is_part_of(object))
    }

    /// The designation is the card's (903.3): it goes to what that becomes, and to nothing that was merged with it.
    pub(crate) fn pass_on_command(&self, old: ObjectId, new: &mut Object) {
        let is_it = |commander: &Commander| new.card() == Some(&commander.card) && commander.is_part_of(&self[old]);
        if self.commanders.iter().any(is_it) {
            new.designations.insert(Designation::Commander);
        }
    }

    /// Rules 702.124c and 903.4.
    pub(crate) fn color_identity(&self, player: PlayerId) -> Set<Color> {
        let own = self.commanders.iter().filter(|commander| commander.owner == player);
        own.fold(Set::EMPTY, |colors, commander| colors.with(commander.card.color_identity()))
    }

    /// The generic mana that the spell costs besides (903.8).
    pub(crate) fn commander_tax(&self, spell: &Object) -> i32 {
        let is_taxed = spell.memory().cast.from == Some(Zone::Command);
        let commander = self.commanders.iter().find(|commander| is_taxed && commander.is_part_of(spell));
        commander.map_or(0, |commander| commander.casts.saturating_mul(TAX))
    }

    pub(crate) fn count_commander_cast(&mut self, spell: ObjectId) {
        if self[spell].memory().cast.from == Some(Zone::Command) {
            self.commanders_in(spell).for_each(|commander| commander.casts += 1);
        }
    }

    pub(crate) fn count_commander_damage(&mut self, source: ObjectId, victim: PlayerId, amount: i32) {
        for commander in self.commanders_in(source) {
            let dealt = &mut commander.damage[victim.id().0 as usize];
            *dealt = dealt.saturating_add(amount);
        }
    }

    pub(crate) fn has_lost_to_a_commander(&self, player: PlayerId) -> bool {
        self.commanders.iter().any(|commander| commander.damage[player.id().0 as usize] >= LETHAL_DAMAGE)
    }

    /// Of a merged permanent that is bound for another zone, only the commander goes to the command zone (903.9c).
    /// Gives what the topmost component becomes.
    pub(crate) fn split_off_commanders(&mut self, permanent: ObjectId, zone: Zone, place: Place) -> ObjectId {
        let top = self.relocate(permanent, zone, place);
        for id in self[permanent].memory().scattered.clone().into_iter().chain([top]) {
            if self[id].designations.has(Designation::Commander) {
                self.relocate(id, Zone::Command, Place::Top);
            }
        }
        self[top].next.unwrap_or(top)
    }
}

impl Engine<'_> {
    /// The moves of the commanders that their owners take back from a graveyard or from exile (903.9a).
    pub fn recall_commanders(&mut self) -> Vec<Happening> {
        let mut moves = Vec::new();
        for place in 0..self.game.commanders.len() {
            let (game, commander) = (&*self.game, &self.game.commanders[place]);
            let mut cards = game.seat(commander.owner).graveyard.iter().chain(&game.exile).copied();
            let Some(id) = cards.find(|&id| commander.is_part_of(&game[id])) else { continue };
            let is_new = self.game.commanders[place].left_as.replace(id) != Some(id);
            if is_new && self.confirm(Kind::May.of(self.game[id].owner, id), true) {
                moves.push(self.game.movement(id, Zone::Command));
            }
        }
        moves
    }
}

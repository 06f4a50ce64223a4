//! Binding choices, and the players who make them.

use cardc_ir::{Choice, Link, Noun, Options, Quantity, Var};

use super::{
    Binder, Deed, Mood,
    discourse::{Count, Want},
};
use crate::deferred::Sort;

impl Binder<'_> {
    /// "Any player may" asks them all.
    pub(super) fn everyone_is_asked(&mut self, who: &mut Noun) {
        if let Noun::Select(players) = who {
            players.quantity = Quantity::All;
        }
    }

    pub(super) fn is_targets(&self, noun: &Noun) -> bool {
        match noun {
            Noun::And(parts) => parts.iter().all(|part| self.is_targets(part)),
            noun => self.discourse.find(noun).is_some_and(|entity| self.discourse.entities[entity].is_target()),
        }
    }

    /// Binds who is asked, and says whether that is several players.
    pub(super) fn actor(&mut self, who: &mut Noun) -> bool {
        self.discourse.clause += 1;
        self.with(Mood::Instruction, Want::Anything, |binder| binder.bind_noun(who));
        if matches!(who, Noun::And(parts) if parts.contains(&Noun::You)) {
            self.fail(None, "several players would each have to choose");
        }
        self.discourse.entity(who).is_some_and(|who| who.is_plural())
    }

    pub(super) fn choice(&mut self, choice: &mut Choice) -> Var {
        let by_many = self.actor(&mut choice.who);
        let (first, var) = (self.discourse.entities.len(), *choice.var.insert(self.fresh()));
        let link = match &mut choice.what {
            Options::Among(among) => {
                self.actors = self.several_players(&choice.who);
                self.with(Mood::Instruction, Want::Anything, |binder| binder.bind_noun(among));
                self.actors = None;
                let entities: Vec<_> = match &*among {
                    Noun::And(parts) => parts
                        .iter()
                        .filter_map(|part| self.discourse.find(part))
                        .chain(self.discourse.mentions.last().map(|last| last.entity))
                        .collect(),
                    among => self.discourse.find(among).into_iter().collect(),
                };
                let share = self.several_players(&choice.who).map(|actors| self.share_of(Some(among), actors, None));
                let mut link = Link::Object;
                for index in entities {
                    let entity = &mut self.discourse.entities[index];
                    entity.is_chosen = true;
                    // The choice holds what all the choosers chose; its selection, only what the last one did.
                    if index >= first && !entity.is_target() && !matches!(among, Noun::And(_)) {
                        entity.noun = Some(Noun::Var(var));
                    }
                    entity.share = share;
                    if by_many && entity.count == Count::One {
                        entity.count = Count::Either;
                    }
                    if entity.sort == Sort::PLAYER {
                        link = Link::Player;
                    }
                }
                link
            }
            Options::Color(_) => Link::Color,
            Options::Subtype(_) | Options::BasicLandType | Options::Type(_) => Link::Type,
            Options::CardName(_) => Link::Name,
            Options::Word(_) => Link::Word,
            Options::Number => {
                self.deeds.push(Deed { way: None, var, has_amount: true, share: None });
                Link::Number
            }
        };
        if by_many && !matches!(link, Link::Object | Link::Player) {
            self.fail(None, "each player would choose a value of their own, and one variable can't hold them");
        }
        self.choices.push((link, var));
        self.offers.push((link, var));
        self.did = None;
        var
    }
}

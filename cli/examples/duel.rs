//! Compiles three cards, and plays a game with a player that holds nothing back: `cargo run --example duel`.

use cardc::{
    Compiler, Error,
    game::{Answer, Choice, Decision, Deck, Game, Kind, Outcome, Player, Question, View},
};

const CARDS: &str = "
- {name: Mountain, type_line: Basic Land — Mountain}
- {name: Cinder Pup, mana_cost: 1R, type_line: Creature — Dog, oracle_text: Haste, power: 2, toughness: 1}
- {name: Long Fuse, mana_cost: XR, type_line: Sorcery, oracle_text: Long Fuse deals X damage to any target.}
";

struct Reckless;

impl Player for Reckless {
    fn decide(&mut self, game: View<'_>, decision: &Decision<'_>) -> Answer {
        let answer = match (decision.kind(), decision.question()) {
            (Kind::Action, Question::Pick { options, .. }) => {
                let land = options.iter().position(|option| matches!(option, Choice::PlayLand(_)));
                let index = land.or_else(|| options.iter().position(|option| matches!(option, Choice::Cast(..))));
                index.map_or(Answer::Default, |index| {
                    println!("turn {}, player {}: {:?}", game.turn(), decision.player(), options[index]);
                    Answer::Pick(vec![index])
                })
            }
            (Kind::X, Question::Number { min, max, excluded, .. }) => {
                (min..=max).rev().find(|x| !excluded.contains(x)).map_or(Answer::Default, Answer::Number)
            }
            (Kind::Targets, Question::Pick { options, .. }) => {
                let opponent = Choice::Player(1 - decision.player());
                Answer::Pick(options.iter().position(|option| *option == opponent).into_iter().collect())
            }
            (Kind::Attackers, Question::Pick { options, .. }) => Answer::Pick((0..options.len()).collect()),
            _ => Answer::Default,
        };
        if decision.allows(&answer) { answer } else { Answer::Default }
    }
}

fn duel() -> Result<Outcome, Error> {
    let cards = Compiler::new().compile_text(CARDS)?;
    let mut deck = Deck::new();
    for card in cards.cards() {
        deck.add(20, card)?;
    }
    Game::new(&[deck.clone(), deck], 7, &mut Reckless)?.play(&mut Reckless, 30)
}

fn main() -> Result<(), Error> {
    println!("{:?}", duel()?);
    Ok(())
}

#[test]
fn somebody_wins_before_the_libraries_run_out() {
    assert!(matches!(duel().unwrap(), Outcome::Won(_)));
}

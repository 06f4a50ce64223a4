//! The payment solver, against trying every assignment.

use cardc_ir::{Color, ManaSymbol, ManaType};
use cardc_runtime::can_pay;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const TYPES: [ManaType; 4] = [ManaType::White, ManaType::Blue, ManaType::Black, ManaType::Colorless];

fn brute_force(cost: &[ManaSymbol], sources: &[Vec<ManaType>], generic: usize) -> bool {
    let Some((&symbol, rest)) = cost.split_first() else { return sources.len() >= generic };
    let with_one_of = |types: &[ManaType]| {
        (0..sources.len())
            .filter(|&place| sources[place].iter().any(|kind| types.contains(kind)))
            .any(|place| brute_force(rest, &[&sources[..place], &sources[place + 1..]].concat(), generic))
    };
    match symbol {
        ManaSymbol::Generic(count) => brute_force(rest, sources, generic + usize::from(count)),
        ManaSymbol::Mana(kind) => with_one_of(&[kind]),
        ManaSymbol::Hybrid(first, second) => with_one_of(&[first, second]),
        ManaSymbol::TwoOr(color) => with_one_of(&[color.into()]) || brute_force(rest, sources, generic + 2),
        ManaSymbol::X | ManaSymbol::Phyrexian(_) | ManaSymbol::HybridPhyrexian(..) => {
            brute_force(rest, sources, generic)
        }
        ManaSymbol::Snow => false,
    }
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut symbols = TYPES.map(ManaSymbol::Mana).to_vec();
    symbols.extend([
        ManaSymbol::Generic(1),
        ManaSymbol::X,
        ManaSymbol::Hybrid(ManaType::White, ManaType::Blue),
        ManaSymbol::Hybrid(ManaType::Blue, ManaType::Black),
        ManaSymbol::TwoOr(Color::White),
        ManaSymbol::TwoOr(Color::Black),
        ManaSymbol::Phyrexian(Color::Blue),
    ]);
    let (mut random, mut payable) = (Pcg32::seed_from_u64(1), 0);
    for _ in 0..3_000 {
        let cost: Vec<_> = (0..random.random_range(0..6)).map(|_| *symbols.choose(&mut random).unwrap()).collect();
        let sources: Vec<Vec<_>> = (0..random.random_range(0..7))
            .map(|_| (0..random.random_range(1..3)).map(|_| *TYPES.choose(&mut random).unwrap()).collect())
            .collect();
        let expected = brute_force(&cost, &sources, 0);
        assert_eq!(can_pay(&cost, &sources), expected, "{cost:?} from {sources:?}");
        payable += usize::from(expected);
    }
    assert!((1_000..2_500).contains(&payable), "the sample is lopsided: {payable}");
}

//! Each stage by itself, on the bundled cards: `cargo bench -p cardc`.
#![cfg(test)]

use cardc::driver::{Compiled, Driver};
use cardc_corpus::{Reader, Set, bundled::Folder};
use cardc_ir::{Zone, printed::Card};
use cardc_parser::Language;
use cardc_runtime::{Arrival, Defaults, Game};
use divan::{Bencher, counter::ItemsCount};

/// As in the command line.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    divan::main();
}

fn bundled() -> Set {
    let mut reader = Reader::default();
    reader.bundled(Folder::Cards).unwrap();
    reader.finish()
}

/// Times some work on each bundled card, after `prepare` has been done to it.
fn each_card<T: Sync, U>(
    bencher: Bencher,
    prepare: impl Fn(&Language, Card) -> T,
    work: impl Fn(&Language, &T) -> U + Sync,
) {
    let (mut language, cards) = (Language::new(&[]).unwrap(), bundled().cards().collect::<Vec<_>>());
    language.learn(&cards);
    let inputs: Vec<_> = cards.into_iter().map(|card| prepare(&language, card)).collect();
    let all = || inputs.iter().for_each(|input| divan::black_box_drop(work(&language, input)));
    bencher.counter(ItemsCount::new(inputs.len())).bench(all);
}

#[divan::bench]
fn prelude() -> Language {
    Language::new(&[]).unwrap()
}

#[divan::bench]
fn read(bencher: Bencher) {
    bencher.counter(ItemsCount::new(bundled().len())).bench(bundled);
}

#[divan::bench]
fn lex(bencher: Bencher) {
    each_card(
        bencher,
        |_, card| card,
        |language, card| card.faces.iter().map(|face| language.token_spans(&face.oracle_text).len()).sum::<usize>(),
    );
}

#[divan::bench]
fn parse(bencher: Bencher) {
    each_card(bencher, |_, card| card, Language::parse);
}

#[divan::bench]
fn lower(bencher: Bencher) {
    each_card(
        bencher,
        |language, card| language.parse(&card),
        |language, parsed| cardc_codegen::lower(&parsed.ir, &parsed.source_map, language.definitions()),
    );
}

#[divan::bench]
fn text_form(bencher: Bencher) {
    each_card(bencher, |language, card| language.parse(&card).ir, |_, ir| cardc_ir::text::to_text(ir));
}

/// The pool, if the shared folder is there: the bundled cards are too few to keep two threads busy.
fn largest_set() -> Set {
    let shared = std::env::var("CARDC_SHARED").unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared").into());
    let (mut reader, pool) = (Reader::default(), std::path::Path::new(&shared).join("oracle/cards.jsonl.gz"));
    if !pool.exists() {
        return bundled();
    }
    reader.path(&pool).unwrap();
    reader.finish()
}

/// Compiles cards that are already in memory.
#[divan::bench(args = [1, 2], sample_count = 5)]
fn threads(bencher: Bencher, threads: usize) {
    let (set, driver) = (largest_set(), Driver::new(&[]).unwrap());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let compile = || driver.batches(&set, |compiled| compiled.status()).count();
    bencher.counter(ItemsCount::new(set.len())).bench(|| pool.install(compile));
}

const BOARD: &str = "
- {name: Forest, type_line: Basic Land — Forest}
- {name: Ox, mana_cost: 1G, type_line: Creature — Ox, power: 2, toughness: 2, oracle_text: '{1}{G}: ~ gets +1/+1 until end of turn.'}
- {name: Forest 2, type_line: Basic Land — Forest}
- {name: Elk, mana_cost: G, type_line: Creature — Elk, power: 1, toughness: 1, oracle_text: 'Whenever another creature dies, you gain 1 life.'}
- {name: Banner, mana_cost: 2G, type_line: Enchantment, oracle_text: Creatures you control get +0/+1.}
";

/// The decisions of two turns in which everybody passes, with this many permanents: lands, creatures and anthems.
#[divan::bench(args = [20, 200])]
fn decisions(bencher: Bencher, permanents: usize) {
    let (mut reader, driver) = (Reader::default(), Driver::new(&[]).unwrap());
    reader.stream("board.yaml", BOARD.as_bytes()).unwrap();
    let cards =
        reader.finish().cards().map(|card| Compiled::playable(&driver.compile(card)).unwrap()).collect::<Vec<_>>();
    let mut game = Game::new(2, 0);
    for player in game.players() {
        for card in cards.iter().cycle().take(permanents / 2) {
            game.add_permanent(player, card, &Arrival::default(), &mut Defaults).unwrap();
        }
        for card in &cards {
            game.add_card(player, card, Zone::Library);
            game.add_card(player, card, Zone::Hand);
        }
    }
    game.begin(&mut Defaults).unwrap();
    let play = |mut game: Game| {
        game.play(&mut Defaults, 2).unwrap();
        game
    };
    let decisions = play(game.clone()).decisions() - game.decisions();
    bencher.counter(ItemsCount::new(decisions)).with_inputs(|| game.clone()).bench_local_values(play);
}

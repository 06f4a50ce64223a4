//! `compile`, `check`, `show`, `schema`, `castable` and `keywords`.

use crate::{CARDC, Desk, Run, each, instants};

fn mixed() -> Desk {
    Desk::with(&[("set.yaml", &instants(&[("Peek", "Draw a card."), ("Typo", "Destroy target creture.")]))])
}

#[test]
fn compile_prints_a_line_for_each_card_and_exits_with_0() {
    let lines = mixed().run("compile set.yaml --format jsonl").exits(0).lines();
    assert_eq!((each(&lines, "name"), each(&lines, "status")), (vec!["Peek", "Typo"], vec!["compiled", "unparsed"]));
    assert!(lines[0]["rules"].is_object() && lines[1]["rules"].is_null());
    assert_eq!(lines[1]["diagnostics"][0]["severity"], "error");
    assert!(lines[1]["diagnostics"][0]["text"].as_str().unwrap().contains("creture"));
}

#[test]
fn output_is_the_same_at_any_number_of_threads() {
    let desk = mixed();
    for command in ["compile --format jsonl", "report set.yaml --format json"] {
        assert_eq!(desk.run(&format!("{command} --jobs 1")).exits(0).out, desk.run(&format!("{command} --jobs 5")).out);
    }
}

#[test]
fn the_bundled_set_compiles_and_fits_the_schema() {
    let desk = mixed();
    desk.run("check").exits(0);
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:cardc", desk.run("schema").exits(0).json()).unwrap();
    let schema = compiler.compile("urn:cardc", &mut schemas).unwrap();
    let mut lines =
        [desk.run("compile --format jsonl").lines(), desk.run("compile set.yaml --format jsonl").lines()].concat();
    for line in &lines {
        schemas.validate(line, schema).unwrap_or_else(|error| panic!("{}: {error:#}", line["name"]));
    }
    lines[0]["ir"]["faces"][0]["abilities"] = serde_json::json!([{"no-such-form": []}]);
    assert!(schemas.validate(&lines[0], schema).is_err());
}

#[test]
fn a_file_that_cannot_be_read_gives_its_name_and_status_2() {
    let desk = Desk::with(&[
        ("bad.yaml", "- name: A\n  mana_cost: {1}{G}\n"),
        ("words.yaml", "- keyword: muse\n  means: Blorf.\n"),
    ]);
    assert!(desk.run("compile bad.yaml").exits(2).err.contains("bad.yaml:2"));
    assert!(desk.run("compile missing.json").exits(2).err.contains("missing.json"));
    assert!(desk.run("compile --keywords words.yaml").exits(2).err.contains("words.yaml:2"));
    assert!(desk.run("compile oracle").exits(2).err.contains("cardc fetch"));
}

#[test]
fn a_malformed_card_is_reported_and_fails_only_check() {
    let desk = Desk::with(&[]);
    let input = "{\"name\": \"Field\", \"type_line\": \"Land\"}\n{\"name\": \n";
    let compile = Run::of(desk.command(CARDC).args(["compile", "-"]), input).exits(0);
    assert!(compile.err.contains("<stdin>:2") && compile.out.contains("1 compiled (50.0%)"), "{compile:?}");
    Run::of(desk.command(CARDC).args(["check", "-"]), input).exits(1);
}

#[test]
fn check_points_at_the_words_and_annotates_their_line() {
    let desk = mixed();
    let text = desk.run("check set.yaml").exits(1).out;
    assert!(
        text.contains("Destroy target creture.") && text.contains("set.yaml:5") && !text.contains("Peek"),
        "{text}"
    );
    let github = desk.run("check set.yaml --format github").exits(1).out;
    assert!(github.starts_with("::error file=set.yaml,line=8,title=Typo::") && github.lines().count() == 1, "{github}");
}

#[test]
fn no_escape_sequence_of_a_card_reaches_the_terminal() {
    let desk = Desk::with(&[("set.yaml", &instants(&[("\"A\\e[2J\\n::stop\"", "Draw \u{1b}[2J a card.")]))]);
    for command in ["check set.yaml", "check set.yaml --format github", "report set.yaml", "castable set.yaml --mana U"]
    {
        let run = Run::of(desk.command(CARDC).args(command.split(' ')).env("CLICOLOR_FORCE", "1"), "");
        assert!(run.out.contains("[2J") && !run.out.contains("\u{1b}[2J") && !run.out.contains("\n::stop"), "{run:?}");
    }
}

#[test]
fn show_takes_a_name_or_text() {
    let desk = mixed();
    assert!(desk.run("show peek --cards set.yaml").exits(0).out.contains("draw(by: you"));
    assert!(desk.run("show Peeks --cards set.yaml").exits(2).err.contains("did you mean \"Peek\""));
    for (text, type_line) in [("Draw a card.", "Sorcery"), ("Flying\\nWhen ~ dies, draw a card.", "Creature")] {
        let shown = Run::of(desk.command(CARDC).args(["show", "--text", text]), "").exits(0).out;
        assert!(shown.contains(type_line) && shown.ends_with("status: compiled\n"), "{shown}");
    }
}

#[test]
fn castable_pays_exactly_and_judges_cards_that_do_not_compile() {
    let set = r#"
- {name: Gold, mana_cost: "{W}{U}", type_line: Instant, oracle_text: Blorf.}
- {name: Hybrid, mana_cost: "{B/U}", type_line: Creature, oracle_text: "Flash, blorfing", power: 1, toughness: 1}
- {name: Life, mana_cost: "{1}{G/P}", type_line: Instant}
- {name: Void, mana_cost: "{C}", type_line: Instant}
- {name: Any X, mana_cost: "{X}{W}", type_line: Instant}
- {name: No Cost, type_line: Instant}
- {name: Slow, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Choose haste, flash, or reach."}
- name: Ogre // Hurl
  layout: adventure
  card_faces: [{name: Ogre, mana_cost: "{4}{R}", type_line: Creature}, {name: Hurl, mana_cost: "{U}", type_line: Instant — Adventure}]
- name: Now // Later
  layout: split
  card_faces: [{name: Now, mana_cost: "{U}", type_line: Sorcery}, {name: Later, mana_cost: "{U}", type_line: Instant, oracle_text: Aftermath}]
"#;
    let desk = Desk::with(&[("set.yaml", set)]);
    let castable = |mana: &str| {
        each(&desk.run(&format!("castable set.yaml --format jsonl --mana {mana}")).exits(0).lines(), "name").join(", ")
    };
    assert_eq!(castable("WU"), "Any X, Hybrid, Ogre // Hurl, Life");
    assert_eq!(castable("any,w"), "Any X, Hybrid, Ogre // Hurl, Gold, Life");
    assert_eq!(castable("C"), "Void, Life");
    desk.run("castable set.yaml --mana WQ").exits(2);
}

#[test]
fn drafted_keywords_make_cards_compile() {
    let card = |name, text| {
        format!(
            "- {{name: {name}, mana_cost: G, type_line: Creature, power: 1, toughness: 1, oracle_text: '{text}'}}\n"
        )
    };
    let set = card("Pear", "Ripen 2 (When this creature dies, you gain 2 life.)")
        + &card("Plum", "Ripen 3")
        + &card("Fig", "Hum (It blorfs.)");
    let desk = Desk::with(&[("set.yaml", &set)]);
    let report = desk.run("report set.yaml --format json").json();
    assert_eq!(report["compiled"], 0);
    assert_eq!(
        [0, 1].map(|index| report["unknown_keywords"][index]["draft"]["compiles"].as_bool()),
        [Some(true), Some(false)]
    );

    desk.run("keywords set.yaml --out keywords.yaml").exits(0);
    assert!(desk.read("keywords.yaml").contains("you gain [N] life."));
    let lines = desk.run("compile set.yaml --keywords keywords.yaml --format jsonl").exits(0).lines();
    assert_eq!(each(&lines, "status"), ["compiled", "compiled", "unparsed"]);
    desk.run("keywords set.yaml --out keywords.yaml").exits(2);
}

#[test]
fn completions_name_the_commands() {
    assert!(Desk::with(&[]).run("completions bash").exits(0).out.contains("castable"));
}

#[test]
fn a_sets_own_actions_and_tokens_are_reported_once_and_drafted() {
    let cards = [
        ("A", "Draw a card, then ponder 2. (Scry 2, then you gain 2 life.)"),
        ("B", "Tap target creature. Ponder 3."),
        ("C", "Create a Cider token. (It's an artifact with \"{T}: Scry 1.\")"),
        ("D", "Create two Cider tokens."),
    ];
    let desk = Desk::with(&[("set.yaml", &instants(&cards))]);
    let report = desk.run("report set.yaml --format json").json();
    assert_eq!(each(report["unknown_keywords"].as_array().unwrap(), "phrase"), ["ponder [N]", "Cider"]);
    desk.run("keywords set.yaml --out keywords.yaml").exits(0);
    desk.run("check set.yaml --keywords keywords.yaml").exits(0);
}

/// The runtime's search, which `castable` rests on, against trying every source for every symbol.
#[test]
fn payment_agrees_with_brute_force() {
    use cardc_ir::{Color, ManaSymbol, ManaType};
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};

    fn brute_force(cost: &[ManaSymbol], sources: &[Vec<ManaType>]) -> bool {
        let Some((&symbol, rest)) = cost.split_first() else { return true };
        let tap = |wanted: Option<ManaType>, rest: &[ManaSymbol]| {
            let fitting = (0..sources.len()).filter(|&index| wanted.is_none_or(|mana| sources[index].contains(&mana)));
            fitting.into_iter().any(|index| brute_force(rest, &[&sources[..index], &sources[index + 1..]].concat()))
        };
        let generic = |count: u16| tap(None, &[&[ManaSymbol::Generic(count - 1)], rest].concat());
        match symbol {
            ManaSymbol::X | ManaSymbol::Generic(0) | ManaSymbol::Phyrexian(_) | ManaSymbol::HybridPhyrexian(..) => {
                brute_force(rest, sources)
            }
            ManaSymbol::Generic(count) => generic(count),
            ManaSymbol::Snow => false,
            ManaSymbol::Mana(mana) => tap(Some(mana), rest),
            ManaSymbol::Hybrid(first, second) => tap(Some(first), rest) || tap(Some(second), rest),
            ManaSymbol::TwoOr(color) => tap(Some(color.into()), rest) || generic(2),
        }
    }

    let kinds = [Color::ALL.map(ManaType::from).as_slice(), &[ManaType::Colorless]].concat();
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(5);
    let mut payable = 0;
    for _ in 0..3000 {
        let cost: Vec<_> = (0..random.random_range(1..5))
            .map(|_| {
                let [one, other] = [(); 2].map(|()| *kinds.choose(&mut random).unwrap());
                let color = *Color::ALL.choose(&mut random).unwrap();
                let hybrid = ManaSymbol::Hybrid(one.min(other), one.max(other));
                let special =
                    [ManaSymbol::X, ManaSymbol::Generic(2), ManaSymbol::TwoOr(color), ManaSymbol::Phyrexian(color)];
                *[[ManaSymbol::Mana(one), hybrid].repeat(2), special.to_vec()].concat().choose(&mut random).unwrap()
            })
            .collect();
        let sources: Vec<Vec<_>> = (0..random.random_range(0..7))
            .map(|_| (0..random.random_range(1..4)).map(|_| *kinds.choose(&mut random).unwrap()).collect())
            .collect();
        let expected = brute_force(&cost, &sources);
        assert_eq!(cardc_runtime::can_pay(&cost, &sources), expected, "{cost:?} from {sources:?}");
        payable += usize::from(expected);
    }
    assert!((600..2400).contains(&payable), "{payable}");
}

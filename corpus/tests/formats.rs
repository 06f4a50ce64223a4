//! Small files of every format, clean and as people really save them.
#![cfg(test)]

use std::io::{Cursor, Read, Write};

use cardc_corpus::{Columns, Problem, Reader, Set, SetKeyword};
use cardc_ir::printed::{Card, Face};

fn try_read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Set, Problem> {
    let mut reader = Reader::default();
    reader.stream(name, bytes.as_ref()).map(|()| reader.finish())
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Set {
    try_read(name, bytes).unwrap()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let problem = try_read(name, bytes).unwrap_err();
    format!("{problem} | {}", problem.help.clone().unwrap_or_default())
}

fn names(set: &Set) -> Vec<String> {
    set.cards().map(|card| card.name).collect()
}

fn only(set: &Set) -> Card {
    assert_eq!(set.len(), 1);
    set.card(0).unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const SCRYFALL: &str = r#"{"name": "Moth & Lamp", "mana_cost": "{1}{W}", "type_line": "Creature — Insect", "oracle_text": "Flying\nVigilance", "power": "1", "toughness": "2"}"#;
const MTGJSON: &str = r#"{"name": "Moth & Lamp", "layout": "normal", "manaCost": "{1}{W}", "type": "Creature — Insect", "text": "Flying\nVigilance", "power": "1", "toughness": "2"}"#;

fn one_card_in_every_format() -> Vec<(&'static str, String)> {
    let xml = |card: &str| {
        format!(
            "<cockatrice_carddatabase><cards><card><name>Moth &amp; Lamp</name><text>Flying\nVigilance</text>{card}</card></cards></cockatrice_carddatabase>"
        )
    };
    let props = "<type>Creature — Insect</type><manacost>{1}{W}</manacost><pt>1/2</pt>";
    vec![
        ("a.jsonl", format!("{SCRYFALL}\n\n{SCRYFALL}\n")),
        ("a.json", format!("[{SCRYFALL}]")),
        ("a.json", SCRYFALL.replace(", ", ",\n").replace("{\"", "{\n\"")),
        ("a.json", format!("{{\"object\": \"list\", \"data\": [\n{SCRYFALL}\n]}}")),
        ("a.json", format!(r#"{{"meta": {{}}, "data": {{"code": "X", "languages": ["English"], "cards": [{MTGJSON}]}}}}"#)),
        ("a.json", format!(r#"{{"data": {{"X": {{"cards": [{MTGJSON}]}}, "Y": {{"cards": [{MTGJSON}]}}}}}}"#)),
        ("a.json", format!(r#"{{"data": {{"Moth & Lamp": [{MTGJSON}]}}}}"#)),
        ("a.xml", xml(props)),
        ("a.xml", xml(&format!("<prop>{props}</prop>"))),
        ("a.yaml", "- name: Moth & Lamp\n  mana_cost: '{1}{W}'\n  type_line: Creature — Insect\n  oracle_text: |\n    Flying\n    Vigilance\n  power: 1\n  toughness: 2\n".into()),
        ("a.csv", "name,cost,cardtype,subtype,rulestext,power,toughness\nMoth &amp; Lamp,{1}{W},Creature,Insect,\"Flying\nVigilance\",1,2\n".into()),
        ("a.csv", "My set;;\n\nCard Name;Mana Cost;Type;Rules Text;P/T\n;;;;\nMoth & Lamp;{1}{W};Creature — Insect;\"Flying\nVigilance\";1/2\n".into()),
        ("a.tsv", "NAME\tCOST\tTYPE\tTEXT\tPOWER\tTOUGHNESS\nMoth & Lamp\t{1}{W}\tCreature — Insect\t\"Flying\nVigilance\"\t1.0\t2.0\n".into()),
        ("set", "mse version: 2.0.0\ncard:\n\tname: Moth & Lamp\n\tcasting_cost: 1W\n\tsuper_type: <word-list-type>Creature</word-list-type>\n\tsub_type: Insect<soft> </soft>\n\trule_text:\n\t\t<kw-a>Flying</kw-a>\n\t\tVigilance\n\tpower: 1\n\ttoughness: 2\n".into()),
    ]
}

#[test]
fn every_format_gives_the_same_card_however_it_is_saved() {
    let expected = Face {
        name: "Moth & Lamp".into(),
        mana_cost: "{1}{W}".into(),
        type_line: "Creature — Insect".into(),
        oracle_text: "Flying\nVigilance".into(),
        power: Some("1".into()),
        toughness: Some("2".into()),
        ..Face::default()
    };
    for (name, text) in one_card_in_every_format() {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [gzip(text.as_bytes()), text.clone().into_bytes(), windows.into_bytes(), utf16] {
            for name in [name, "-"] {
                assert_eq!(only(&read(name, &bytes)).faces, std::slice::from_ref(&expected), "{name}: {text}");
            }
        }
    }
}

#[test]
fn a_file_cut_anywhere_never_panics() {
    for (name, text) in one_card_in_every_format() {
        for end in 0..text.len() {
            assert!(try_read(name, &text.as_bytes()[..end]).map_or(0, |set| set.len()) <= 1);
        }
    }
}

#[test]
fn a_malformed_card_is_reported_with_its_line_and_the_rest_are_read() {
    let bad = r#"{"name": "Bad", "oracle_text": 7}"#;
    let xml = "<cockatrice_carddatabase>\n<card><name>Bad</name><text>a<b></text></card>\n<card><name>Moth &amp; Lamp</name></card></cockatrice_carddatabase>";
    for (name, text, line) in [
        ("a.jsonl", format!("{{\"name\": \n{SCRYFALL}"), 1),
        ("a.jsonl", format!("{SCRYFALL}\n\n{bad}"), 3),
        ("a.json", format!("[\n{bad},\n{SCRYFALL}]"), 2),
        ("a.yaml", "- name: Moth & Lamp\n\n- name: Bad\n  mana_cost: {G}\n".into(), 3),
        ("a.yaml", "- name: Moth & Lamp\n- name: Bad\n  oracle_txt: Flying\n".into(), 2),
        ("a.csv", "name,type,text\n\nBad,Instant,Draw, then discard.\nMoth & Lamp,Land,\n".into(), 3),
        ("a.csv", "name,type,text\nMoth & Lamp,Land,\nBad,Instant,\"Draw.\nLost,Land,\n".into(), 3),
        ("a.xml", xml.into(), 2),
    ] {
        let set = read(name, &text);
        assert_eq!(names(&set), ["Moth & Lamp"], "{text}");
        assert_eq!(set.malformed.iter().map(|problem| problem.origin.line).collect::<Vec<_>>(), [Some(line)], "{text}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (name, bytes, cause) in [
        ("a.json", &b"[\n{\"name\": \"A\"},\n{\"na"[..], "a.json:3: bad JSON"),
        ("a.yaml", b"- name: A\n  mana_cost: {1}{G}\n", "needs quotes"),
        ("a.csv", b"name,type,text\nA,Creature \x97 Elf,\n", "a.csv:2: the text is not UTF-8"),
        ("a.csv", b"name,type,wording\nA,Land,\n", "--column oracle_text=HEADER"),
        ("a.xml", b"<cockatrice_carddatabase><cards>", "cut short"),
        ("a.xml", b"<html></html>", "not a Cockatrice"),
        ("a.xlsx", &zip(&[("book", "")]), "as CSV"),
        ("a.png", b"\x89PNG\0", "binary"),
        ("a.yaml", b"\n", "empty"),
        ("a.jsonl.gz", &gzip(SCRYFALL.as_bytes())[..60], "a.jsonl.gz"),
    ] {
        assert!(refusal(name, bytes).contains(cause), "{}", refusal(name, bytes));
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    for (name, start) in [("a.json", "["), ("a.jsonl", SCRYFALL), ("a.yaml", "- name: A"), ("a.xml", "<?xml ?>")] {
        let endless = start.as_bytes().chain(std::io::repeat(b' '));
        let message = Reader::default().stream(name, endless).unwrap_err().message;
        assert!(message.contains("past the limit"), "{name}: {message}");
    }
    let aliases = format!("- &a {{name: {}, power: !tag 1, text: ~}}\n{}", "x".repeat(100_000), "- *a\n".repeat(2_000));
    assert!(refusal("a.yaml", aliases).contains("aliases expanded"));
    assert!(refusal("a.yaml", "[".repeat(100_000)).contains("nested brackets"));
    assert!(refusal("a.mse-set", zip(&[("set", "include file: set")])).contains("nested includes"));
}

#[test]
fn reprints_merge_and_namesakes_get_a_warning() {
    let card = |set: &str, text: &str| {
        format!(
            r#"{{"name": "A", "set": "{set}", "oracle_text": "{text}", "legalities": {{"modern": "legal", "standard": "not_legal"}}}}"#
        )
    };
    let token = r#"{"name": "Elf", "layout": "token"}"#;
    let set =
        read("a.jsonl", [card("ONE", "Flying"), card("two", "Flying"), token.into(), card("six", "Reach")].join("\n"));
    let first = set.card(0).unwrap();
    assert_eq!((set.len(), set.left_out), (2, 1));
    assert_eq!((first.sets, first.legal_in), (vec!["one".into(), "two".into()], vec!["modern".into()]));
    assert_eq!(
        set.warnings[0].to_string(),
        "a.jsonl:4: a different card at a.jsonl:1 is also named \"A\"; both are kept"
    );
}

#[test]
fn mtgjson_faces_are_joined_but_meld_parts_are_not() {
    let face = |name: &str, face: &str, side: &str, layout: &str| {
        format!(r#"{{"name": "{name}", "faceName": "{face}", "side": "{side}", "layout": "{layout}", "type": "Land"}}"#)
    };
    let faces = [
        face("Day // Dusk", "Dusk", "b", "transform"),
        face("Top // Whole", "Top", "a", "meld"),
        face("Day // Dusk", "Day", "a", "transform"),
        face("Day // Dusk", "Day", "a", "transform"),
        face("Coin // Coin", "Coin", "a", "reversible_card"),
        face("Coin // Coin", "Coin", "b", "reversible_card"),
    ];
    let set = read("a.json", format!(r#"{{"data": {{"cards": [{}], "tokens": [{{}}]}}}}"#, faces.join(",")));
    assert_eq!((names(&set), set.left_out), (vec!["Top".into(), "Coin".into(), "Day // Dusk".into()], 1));
    assert_eq!(set.card(2).unwrap().faces.iter().map(|face| &face.name).collect::<Vec<_>>(), ["Day", "Dusk"]);
}

fn cockatrice(cards: &str) -> Card {
    only(&read("a.xml", format!("<cockatrice_carddatabase><cards>{cards}</cards></cockatrice_carddatabase>")))
}

#[test]
fn cockatrice_sides_are_modal_when_the_back_has_a_cost() {
    let sides = |cost: &str| {
        cockatrice(&format!(
            "<card><name>Dusk</name><text>[b]Reach[/b]\n---\n(Front): Day</text><related attach='transform'>Day</related>
             <prop><side>back</side><type>Creature</type><colors>B</colors><manacost>{cost}</manacost></prop></card>
             <card><name>Day</name><text>---\n(Back): Dusk</text><related attach='transform'>Dusk</related></card>"
        ))
    };
    let card = sides("");
    assert_eq!((card.name.as_str(), card.layout.as_str()), ("Day // Dusk", "transform"));
    assert_eq!(
        [&card.faces[0].oracle_text, &card.faces[1].oracle_text, &card.faces[1].color_indicator],
        ["", "Reach", "B"]
    );
    assert_eq!(sides("1B").layout, "modal_dfc");
}

#[test]
fn a_cockatrice_adventure_reads_the_same_in_either_order() {
    let card = |texts: &str, types: &str, costs: &str| {
        cockatrice(&format!(
            "<card><name>Ogre // Hurl</name><text>{texts}</text><type>{types}</type><manacost>{costs}</manacost><pt>3/3</pt></card>"
        ))
    };
    let plain = card("Reach\n\n---\n\nDraw a card.", "Creature // Instant — Adventure", "2R // R");
    let reversed = card("Draw a card.\n\n---\n\nReach", "Instant — Adventure // Creature", "R // 2R");
    assert_eq!((&plain.faces, plain.layout.as_str()), (&reversed.faces, "adventure"));
    let [ogre, hurl] = plain.faces.as_slice() else { panic!() };
    assert_eq!((ogre.power.as_deref(), hurl.power.as_deref(), hurl.mana_cost.as_str()), (Some("3"), None, "R"));
}

#[test]
fn a_magic_set_editor_key_may_have_any_space_and_an_empty_set_is_refused() {
    let set = "card:\n\tsuper_type: Instant\n\trule\u{a0}text: Scry 1.\n";
    assert_eq!(only(&read("a.mse-set", zip(&[("set", set)]))).faces[0].oracle_text, "Scry 1.");
    assert!(refusal("a.mse-set", zip(&[("set", "")])).contains("is empty"));
}

#[test]
fn magic_set_editor_fields_become_oracle_text() {
    let set = "mse version: 0.3.8
card:
\tname: -
\tsuper type: Planeswalker
\trule text:
\t\t<atom-cardname><nospellcheck>-</nospellcheck></atom-cardname> deals 1 damage to any target.
\t\tAdd <sym-auto>1H/G</sym-auto><sym> or more.</sym>
\tloyalty cost 1: +1
\tloyalty cost 2: -2
card:
\tnotes: an empty slot
include file: more
keyword:
\tkeyword: Ripen
\tmatch: Ripen <atom-param>number</atom-param>
\treminder: You gain {param1} life, then add {G}.
\tmode: action
";
    let more = "card:\n\tname: -\n\tsuper type: Enchantment\n\tsub type: Saga\n\tlevel 1 text: Scry 1.\n\tlevel 2 text: Draw a card.\n";
    let set = read("a.mse-set", zip(&[("set", set), ("more", more)]));
    assert_eq!(
        set.cards().map(|card| card.faces[0].oracle_text.clone()).collect::<Vec<_>>(),
        ["+1: ~ deals 1 damage to any target.\n-2: Add {1}{G/P} or more.", "I — Scry 1.\nII — Draw a card."]
    );
    assert_eq!((set.left_out, set.warnings.len()), (1, 0));
    let reminder = "You gain [N] life, then add {G}.".into();
    assert_eq!(set.keywords, [SetKeyword { pattern: "Ripen [N]".into(), reminder, mode: "action".into() }]);
}

#[test]
fn a_sheet_takes_a_mapping_a_second_face_and_loyalty_under_toughness() {
    let mut columns = Columns::default();
    columns.map("text", "Wording").unwrap();
    assert!(columns.map("artist", "Who").is_err());
    let mut reader = Reader::new(columns);
    let sheet = "name,type,wording,toughness,name_2,type_2\nAda,Planeswalker,+1: Scry 1.,4,Ada Fallen,Creature\nAda,Emblem,Flying,,,\n";
    reader.stream("a.csv", sheet.as_bytes()).unwrap();
    let card = only(&reader.finish());
    let front = &card.faces[0];
    assert_eq!((card.name.as_str(), front.oracle_text.as_str()), ("Ada // Ada Fallen", "+1: Scry 1."));
    assert_eq!((front.loyalty.as_deref(), front.toughness.as_deref()), (Some("4"), None));
}

#[test]
fn a_folder_may_hold_keywords_and_scenarios_beside_its_cards() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("draft.mse-set")).unwrap();
    for (name, text) in [
        ("b.yaml", "- name: B"),
        ("keywords.yaml", "- {keyword: ripen, means: Flying}"),
        ("games.yaml", "- {name: A game, script: []}"),
        ("notes.md", "# Notes"),
        ("draft.mse-set/set", "mse version: 2\ncard:\n\tname: C\n\tsuper type: Land\n"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut reader = Reader::default();
    reader.path(folder.path()).unwrap();
    assert_eq!(names(&reader.finish()), ["B", "C"]);
}

#[test]
fn names_that_look_the_same_are_the_same() {
    let set = read("a.yaml", "- name: Zoe\u{308}\u{a0} Owl\n- name: Zoë Owl");
    assert_eq!(names(&set), ["Zoë Owl"]);
}

#[test]
fn warnings_about_repeated_names_stop_at_their_limit_and_say_so() {
    let lines = (0..10_010)
        .map(|n| format!("{{\"name\": \"Echo\", \"type_line\": \"Instant\", \"oracle_text\": \"Scry {n}.\"}}\n"));
    let set = read("a.jsonl", lines.collect::<String>());
    assert_eq!((set.len(), set.warnings.len()), (10_010, 10_001));
    assert!(set.warnings[10_000].message.contains("get no warning"));
}

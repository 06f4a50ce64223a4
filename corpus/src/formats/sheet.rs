//! CSV and TSV from a spreadsheet. There is no standard, so the header row is found and its columns matched by name.

use cardc_ir::printed::Face;
use csv::StringRecord;

use super::Sink;
use crate::{Problem, faces, input, limits, set::Identity};

/// Each field, and the headers that mean it, best first. Headers are compared by their letters and digits alone.
const FIELDS: [(&str, &[&str]); 16] = [
    ("name", &["name", "cardname", "card", "title", "cardtitle"]),
    ("mana_cost", &["manacost", "castingcost", "cost", "mana"]),
    ("supertype", &["supertype", "supertypes"]),
    ("type_line", &["typeline", "cardtype", "cardtypes", "type", "types", "fulltype"]),
    ("subtype", &["subtype", "subtypes", "creaturetype", "creaturetypes"]),
    (
        "oracle_text",
        &[
            "oracletext",
            "rulestext",
            "ruletext",
            "cardtext",
            "text",
            "rules",
            "oracle",
            "abilities",
            "ability",
            "abilitytext",
            "effect",
            "textbox",
        ],
    ),
    ("power", &["power", "pow", "p"]),
    ("toughness", &["toughness", "tough", "tou", "t"]),
    ("pt", &["pt", "powertoughness"]),
    ("loyalty", &["loyalty", "startingloyalty"]),
    ("defense", &["defense", "defence"]),
    ("color_indicator", &["colorindicator", "colourindicator", "indicator"]),
    ("colors", &["colors", "color", "colours", "colour"]),
    ("layout", &["layout", "stylesheet"]),
    ("set", &["set", "setcode"]),
    ("rarity", &["rarity"]),
];

/// How far down a header may stand, below titles and notes.
const HEADER_ROWS: usize = 50;

/// The user's own mapping from fields to headers, which wins over the usual headers.
#[derive(Debug, Clone, Default)]
pub struct Columns(Vec<(String, String)>);

impl Columns {
    /// Says that `field`, with `_2` after it for a second face, is in the column with this header.
    pub fn map(&mut self, field: &str, header: &str) -> Result<(), String> {
        let wanted = squeezed(field);
        let (wanted, suffix) = wanted.strip_suffix('2').map_or((wanted.as_str(), ""), |wanted| (wanted, "2"));
        let Some((field, _)) = FIELDS.iter().find(|(_, headers)| headers.contains(&wanted)) else {
            return Err(format!("`{field}` is not a field; they are {}", FIELDS.map(|(field, _)| field).join(", ")));
        };
        self.0.push((format!("{field}{suffix}"), header.to_owned()));
        Ok(())
    }
}

fn squeezed(header: &str) -> String {
    header.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// The column of each field that a sheet has. A second face's fields end in `2`.
struct Header {
    row: StringRecord,
    columns: Vec<(String, usize)>,
}

impl Header {
    fn new(row: StringRecord, mapping: &Columns) -> Self {
        let headers: Vec<_> = row.iter().map(squeezed).collect();
        let find = |wanted: &str| headers.iter().position(|header| header == wanted);
        let mapped = mapping.0.iter().filter_map(|(field, header)| Some((field.clone(), find(&squeezed(header))?)));
        let mut columns: Vec<_> = mapped.collect();
        for suffix in ["", "2"] {
            for (field, names) in FIELDS {
                let mut found = names.iter().filter_map(|name| find(&format!("{name}{suffix}")));
                let column = found.find(|column| columns.iter().all(|(_, taken)| taken != column));
                columns.extend(column.map(|column| (format!("{field}{suffix}"), column)));
            }
        }
        Self { row, columns }
    }

    fn column(&self, field: &str) -> Option<usize> {
        self.columns.iter().find(|(name, _)| name == field).map(|&(_, column)| column)
    }

    fn cell(&self, row: &StringRecord, field: &str) -> String {
        let cell = self.column(field).and_then(|column| row.get(column)).unwrap_or_default();
        // Some exporters double a quote for CSV first, and turn both halves into entities after.
        html_escape::decode_html_entities(&cell.replace("&quot;&quot;", "\"")).trim().to_owned()
    }

    fn face(&self, row: &StringRecord, suffix: &str) -> Face {
        let cell = |field: &str| self.cell(row, &format!("{field}{suffix}"));
        // A column of numbers with gaps in it is often saved as `2.0`.
        let number = |field: &str| faces::filled(cell(field).trim_end_matches(".0").trim_end_matches(".00"));
        let (supertypes, types, subtypes) = (cell("supertype"), cell("type_line"), cell("subtype"));
        // A whole type line may stand beside columns for its parts.
        let unless_in_types = |words: String| if types.contains(&words) { String::new() } else { words };
        let mut face = Face {
            name: cell("name"),
            mana_cost: number("mana_cost").unwrap_or_default(),
            type_line: faces::type_line(
                &format!("{} {types}", unless_in_types(supertypes)),
                &unless_in_types(subtypes),
            ),
            oracle_text: cell("oracle_text"),
            power: number("power"),
            toughness: number("toughness"),
            loyalty: number("loyalty"),
            defense: number("defense"),
            color_indicator: faces::color_letters(&cell("color_indicator")),
        };
        if face.power.is_none() && face.toughness.is_none() {
            let size = cell("pt");
            faces::set_size(&mut face, &size);
            face.power = face.power.filter(|_| size.contains('/'));
        }
        faces::settle_corner(&mut face);
        faces::infer_indicator(&mut face, &cell("colors"));
        face
    }

    /// Fails unless the sheet has the columns without which its cards would be read wrongly.
    fn check(&self, mapping: &Columns, sink: &Sink<'_>) -> Result<(), Problem> {
        if self.row.len() > limits::COLUMNS {
            return Err(sink.problem(line_of(&self.row), format!("past the limit of {} columns", limits::COLUMNS)));
        }
        let headers = self.row.iter().filter(|it| !it.is_empty()).take(40).collect::<Vec<_>>().join(", ");
        let missing = |what: String| sink.problem(line_of(&self.row), format!("{what}; the headers are: {headers}"));
        if let Some((_, header)) =
            mapping.0.iter().find(|(_, it)| !self.row.iter().any(|cell| squeezed(cell) == squeezed(it)))
        {
            return Err(missing(format!("no column is headed `{header}`")));
        }
        for field in ["name", "type_line", "oracle_text"] {
            if self.column(field).or(self.column("supertype").filter(|_| field == "type_line")).is_none() {
                return Err(missing(format!("no column for `{field}`"))
                    .with_help(format!("name it with `--column {field}=HEADER`")));
            }
        }
        for (_, column) in &self.columns {
            let header = squeezed(&self.row[*column]);
            if self.row.iter().filter(|cell| squeezed(cell) == header).count() > 1 {
                return Err(missing(format!("two columns are headed `{}`", &self.row[*column])));
            }
        }
        Ok(())
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // With text in memory and rows of any length, there is no error left to meet.
    reader.into_records().map_while(Result::ok)
}

fn line_of(row: &StringRecord) -> Option<usize> {
    usize::try_from(row.position()?.line()).ok()
}

fn start_of(row: &StringRecord) -> usize {
    row.position().and_then(|position| usize::try_from(position.byte()).ok()).unwrap_or_default()
}

pub(crate) fn read(text: &str, mapping: &Columns, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let head = &text[..text.floor_char_boundary(1 << 18)];
    let candidates = b",;\t|".iter().flat_map(|&delimiter| {
        rows(head, delimiter).take(HEADER_ROWS).map(move |row| (delimiter, Header::new(row, mapping)))
    });
    let best = candidates.min_by_key(|(_, header)| std::cmp::Reverse(header.columns.len()));
    let Some((delimiter, header)) = best.filter(|(_, header)| !header.columns.is_empty()) else {
        let problem =
            sink.problem(1, "not a card file: found no JSON, XML or YAML, and no header row of a spreadsheet");
        return Err(
            problem.with_help("a sheet needs columns for name, type and text; `--column FIELD=HEADER` names others")
        );
    };
    header.check(mapping, sink)?;
    if header.column("mana_cost").is_none() {
        let warning = sink.problem(line_of(&header.row), "no column for `mana_cost`, so no card has a cost");
        sink.set().warnings.push(warning.with_help("name it with `--column mana_cost=HEADER`"));
    }

    let mut rows = rows(text, delimiter).skip_while(|row| start_of(row) <= start_of(&header.row)).peekable();
    while let Some(row) = rows.next() {
        let source = text.get(start_of(&row)..rows.peek().map_or(text.len(), start_of)).unwrap_or_default();
        let line = line_of(&row).map(|line| line + source.len() - source.trim_start_matches('\n').len());
        let lines = 1 + input::line_ends(source.trim_matches('\n').as_bytes());
        if row.iter().all(|cell| cell.trim().is_empty()) || row == header.row {
            continue;
        }
        if lines > 1 && source.matches('"').count() % 2 == 1 {
            let message = format!("a quote is never closed, so this row runs on for {lines} lines, which are not read");
            sink.malformed(sink.problem(line, message))?;
        } else if row.iter().skip(header.row.len()).any(|cell| !cell.trim().is_empty()) {
            let message = format!(
                "\"{}\" has {} cells, but the header has {}",
                header.cell(&row, "name"),
                row.len(),
                header.row.len()
            );
            let help = format!("put quotes around a cell that holds `{}`", delimiter.escape_ascii());
            sink.malformed(sink.problem(line, message).with_help(help))?;
        } else {
            card(&header, &row, line, sink)?;
        }
    }
    Ok(())
}

fn card(header: &Header, row: &StringRecord, line: Option<usize>, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let (front, back) = (header.face(row, ""), header.face(row, "2"));
    if faces::is_token(&front)
        || front.type_line.is_empty() && front.oracle_text.is_empty() && front.mana_cost.is_empty()
    {
        sink.leave_out();
        return Ok(());
    }
    let sides =
        if back.name.is_empty() && back.type_line.is_empty() { faces::halves(front) } else { vec![front, back] };
    let mut card = faces::joined(sides, &header.cell(row, "layout"));
    card.sets.extend(faces::filled(&header.cell(row, "set").to_lowercase()));
    sink.card(card, line, Identity::Text)
}

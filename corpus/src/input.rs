//! Bytes to text: unpacking, byte-order marks, line numbers and the limits on size.

use std::{
    cell::Cell,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::Path,
    rc::Rc,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::{Problem, limits};

pub(crate) type Bytes<'a> = Box<dyn Read + 'a>;

/// Reads a small text file, such as a keyword file, a scenario or a deck, as card files are read.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    let file = path.display().to_string();
    let bytes = std::fs::File::open(path).map_err(|error| Problem::new(&file, None, error))?;
    let text = whole_text(&file, decoded(Box::new(bytes)))?;
    crate::formats::yaml_limits::check(&file, &text).map(|()| text)
}

/// Up to `length` bytes from the start, and the stream with those bytes put back.
pub(crate) fn peek(mut bytes: Bytes<'_>, length: u64) -> io::Result<(Vec<u8>, Bytes<'_>)> {
    let mut head = Vec::new();
    bytes.by_ref().take(length).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(bytes))))
}

pub(crate) fn gunzipped(bytes: Bytes<'_>) -> io::Result<Bytes<'_>> {
    let (head, bytes) = peek(bytes, 2)?;
    Ok(if head == [0x1f, 0x8b] { Box::new(MultiGzDecoder::new(bytes)) } else { bytes })
}

/// UTF-8 without a byte-order mark, from UTF-8 or UTF-16 with one.
pub(crate) fn decoded(bytes: Bytes<'_>) -> Bytes<'_> {
    Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

pub(crate) fn whole_bytes(file: &str, bytes: impl Read) -> Result<Vec<u8>, Problem> {
    let mut whole = Vec::new();
    bytes.take(limits::WHOLE_BYTES + 1).read_to_end(&mut whole).map_err(|error| Problem::new(file, None, error))?;
    if whole.len() as u64 > limits::WHOLE_BYTES {
        let message = format!("past the limit of {} MiB, unpacked, for this format", limits::WHOLE_BYTES >> 20);
        return Err(Problem::new(file, None, message));
    }
    Ok(whole)
}

pub(crate) fn whole_text(file: &str, bytes: impl Read) -> Result<String, Problem> {
    let text = String::from_utf8(whole_bytes(file, bytes)?).map_err(|error| {
        let line = 1 + line_ends(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        Problem::new(file, Some(line), "the text is not UTF-8").with_help(SAVE_AS_UTF8)
    })?;
    Ok(unix_lines(text))
}

pub(crate) const SAVE_AS_UTF8: &str = "save the file with the encoding UTF-8 (in a spreadsheet: \"CSV UTF-8\")";

pub(crate) fn unix_lines(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

pub(crate) fn line_ends(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

/// How far a [`Stream`] has been read. It is shared, since a JSON or XML parser owns the stream itself.
#[derive(Debug, Default)]
pub(crate) struct Position {
    line_ends: Cell<usize>,
    bytes: Cell<u64>,
    last_card: Cell<u64>,
}

impl Position {
    pub fn line(&self) -> usize {
        self.line_ends.get() + 1
    }

    /// Starts the count towards [`limits::ENTRY_BYTES`] again.
    pub fn passed_card(&self) {
        self.last_card.set(self.bytes.get());
    }

    fn within_limits(&self) -> io::Result<()> {
        if self.bytes.get() > limits::STREAMED_BYTES {
            return Err(io::Error::other(format!("past the limit of {} GiB, unpacked", limits::STREAMED_BYTES >> 30)));
        }
        if self.bytes.get() - self.last_card.get() > limits::ENTRY_BYTES {
            return Err(io::Error::other(format!("past the limit of {} MiB for one card", limits::ENTRY_BYTES >> 20)));
        }
        Ok(())
    }
}

/// A stream that counts its lines, and fails past the limits.
pub(crate) struct Stream<'a> {
    bytes: BufReader<Bytes<'a>>,
    pub position: Rc<Position>,
}

impl<'a> Stream<'a> {
    pub fn new(bytes: Bytes<'a>) -> Self {
        Self { bytes: BufReader::with_capacity(1 << 16, bytes), position: Rc::default() }
    }
}

impl BufRead for Stream<'_> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.bytes.buffer().is_empty() {
            self.position.within_limits()?;
        }
        self.bytes.fill_buf()
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        let consumed = self.bytes.buffer().get(..amount).unwrap_or_default();
        self.position.line_ends.update(|count| count + line_ends(consumed));
        self.position.bytes.update(|count| count + amount as u64);
        self.bytes.consume(amount);
    }
}

impl Read for Stream<'_> {
    #[inline]
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(into)?;
        self.consume(amount);
        Ok(amount)
    }
}

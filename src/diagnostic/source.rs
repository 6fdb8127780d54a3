//! Text that users wrote, and stretches of it.

use std::fmt;

use std::ops::Range;

use std::sync::Arc;

use super::{Diagnostic, Result};
use crate::limits::MAX_FILE_BYTES;

type Locate = Box<dyn Fn(Range<usize>) -> Span + Send + Sync>;

/// Named text. Every line end in it is `\n`, and it has no BOM.
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    /// For text cut out of another source: where a stretch of it stands there.
    locate: Option<Locate>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        Self::of_string(name.into(), text.to_owned())
    }

    /// A trace can be very long, so text that needs no change is not copied.
    fn of_string(name: String, mut text: String) -> Arc<Self> {
        let marks = text.len() - text.trim_start_matches('\u{feff}').len();
        text.drain(..marks);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n");
            text = text.replace('\r', "\n");
        }
        Arc::new(Self {
            name,
            text,
            locate: None,
        })
    }

    /// Text that stands inside another source, such as a YAML value.
    pub fn embedded(
        name: impl Into<String>,
        text: &str,
        locate: impl Fn(Range<usize>) -> Span + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text.to_owned(),
            locate: Some(Box::new(locate)),
        })
    }

    /// Text that a program hands over, held to the limit on files.
    pub fn from_memory(name: &str, text: &str) -> Result<Arc<Self>> {
        require_size(name, text.len() as u64, MAX_FILE_BYTES)?;
        Ok(Self::new(name, text))
    }

    /// Reads UTF-8, UTF-16 with a BOM, or else Latin-1.
    pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Arc<Self>> {
        let source = Self::of_string(name.to_owned(), decode(bytes));
        match source.text.find('\0') {
            Some(at) => Err(
                Diagnostic::at(source.span(at..at + 1), "this is not a text file")
                    .hint("save it as plain text or CSV, in UTF-8")
                    .into(),
            ),
            None => Ok(source),
        }
    }

    /// The stretch at these byte offsets, widened to whole characters and cut to the text.
    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let whole = |at: &usize| self.text.is_char_boundary(*at);
        let start = (0..=range.start.min(self.text.len()))
            .rev()
            .find(whole)
            .unwrap_or(0);
        let end = (range.end.max(start)..self.text.len())
            .find(whole)
            .unwrap_or(self.text.len());
        Span {
            source: Arc::clone(self),
            range: start..end,
        }
    }

    pub fn whole(self: &Arc<Self>) -> Span {
        self.span(0..self.text.len())
    }
}

pub(crate) fn require_size(name: &str, bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit {
        return Err(Diagnostic::error(format!(
            "{name} is larger than the limit of {} MB",
            limit >> 20
        ))
        .into());
    }
    Ok(())
}

fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        // A stray last byte becomes a lone surrogate, and so a replacement character that readers report.
        let units = bytes
            .chunks(2)
            .map(|pair| pair.try_into().map_or(0xd800, unit));
        char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|not_utf8| {
            let bytes = not_utf8.as_bytes();
            bytes
                .strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(bytes)
                .iter()
                .copied()
                .map(char::from)
                .collect()
        }),
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// A stretch of a source, in bytes.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    /// The same stretch in the file that holds it, if its source is embedded.
    pub fn in_file(self) -> Self {
        match &self.source.locate {
            Some(locate) => locate(self.range.clone()).in_file(),
            None => self,
        }
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The stretches between separators.
    pub fn split(&self, separator: char) -> impl Iterator<Item = Self> + Clone {
        self.text()
            .split(separator)
            .scan(self.range.start, move |next, part| {
                let range = *next..*next + part.len();
                *next = range.end + separator.len_utf8();
                Some(Self {
                    source: Arc::clone(&self.source),
                    range,
                })
            })
    }

    /// Its text as a source of its own, whose errors are shown here.
    pub fn into_source(self) -> Arc<Source> {
        let (host, start) = (Arc::clone(&self.source), self.range.start);
        Source::embedded("", self.text(), move |range| {
            host.span(start + range.start..start + range.end)
        })
    }

    /// Where it starts, counted from 1, with columns in characters.
    pub fn line_column(&self) -> (usize, usize) {
        let before = &self.source.text[..self.range.start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        (
            before.matches('\n').count() + 1,
            before[line_start..].chars().count() + 1,
        )
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = self.line_column();
        write!(f, "{}:{line}:{column}", self.source.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encodings_read_alike() {
        let little: Vec<u8> = "\u{feff}é\r\nb"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let big: Vec<u8> = "\u{feff}é\rb"
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect();
        for bytes in [little, big, b"\xe9\nb".to_vec(), "\u{feff}é\r\nb".into()] {
            assert_eq!(Source::new("a", &decode(bytes)).text, "é\nb");
        }
    }

    #[test]
    fn columns_count_characters() {
        assert_eq!(Source::new("a", "x\néé!").span(6..7).to_string(), "a:2:3");
    }
}

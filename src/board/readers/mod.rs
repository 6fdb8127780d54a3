//! The readers, which settle the role of each line of a file, and which lines make up each board.

mod blocks;
mod collection;
mod general;
mod layout;
mod rowless;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub(super) use layout::Layout;

use super::alphabet::Alphabet;
use super::statements::{self, NearMiss, Statement};
use crate::diagnostic::{Result, Source};
use crate::files::has_extension;

const XML_EXTENSION: &str = "slc";
const COLLECTION_EXTENSIONS: [&str; 3] = ["sok", "xsb", XML_EXTENSION];

/// Whether the extension is that of a level collection.
pub(crate) fn is_collection(path: &Path) -> bool {
    has_extension(path, &COLLECTION_EXTENSIONS)
}

#[derive(Debug)]
pub(super) enum Reader {
    /// Tells rows from notes by their look.
    General,
    /// The rows stand in these blocks, between `begin rows` and `end rows`.
    Blocks(Vec<Range<usize>>),
    /// A level collection as text, with these blocks of comments.
    Collection(Vec<Range<usize>>),
    XmlCollection,
}

impl Reader {
    pub fn of(source: &Source) -> Self {
        let path = Path::new(&source.name);
        if has_extension(path, &[XML_EXTENSION]) && source.text.trim_start().starts_with('<') {
            return Self::XmlCollection;
        }
        let blocks = blocks::find(&source.text);
        if !blocks.is_empty() {
            Self::Blocks(blocks)
        } else if is_collection(path) {
            Self::Collection(collection::comment_blocks(&source.text))
        } else {
            Self::General
        }
    }

    /// The file's header lines.
    pub fn statements(&self, source: &Arc<Source>) -> Result<Vec<Arc<Statement>>> {
        match self {
            Self::General => statements::read_all(source, &[], NearMiss::IsError),
            Self::Blocks(blocks) => statements::read_all(source, blocks, NearMiss::IsError),
            Self::Collection(comments) => statements::read_all(source, comments, NearMiss::IsNote),
            Self::XmlCollection => Ok(vec![]),
        }
    }

    pub fn read(
        &self,
        source: &Arc<Source>,
        statements: &[Arc<Statement>],
        alphabet: &Alphabet,
    ) -> Result<Layout> {
        let mut layout = self.read_rows(source, statements, alphabet)?;
        if statements.iter().any(|it| it.part().is_some()) {
            rowless::add_boards(&mut layout);
        }
        Ok(layout)
    }

    fn read_rows(
        &self,
        source: &Arc<Source>,
        statements: &[Arc<Statement>],
        alphabet: &Alphabet,
    ) -> Result<Layout> {
        match self {
            Self::General => Ok(general::read(source, statements, alphabet)?),
            Self::Blocks(blocks) => blocks::read(source, blocks, statements, alphabet),
            Self::XmlCollection => Ok(collection::read_xml(source, alphabet)?),
            Self::Collection(comments) => {
                if alphabet.is_spatial() {
                    let layout = collection::read_text(source, comments, statements, alphabet)?;
                    if !layout.boards.is_empty() {
                        return Ok(layout);
                    }
                }
                // Whatever its name, it holds no levels. It may hold a plain grid, or a mistake to be explained.
                Ok(general::read(source, statements, alphabet)?)
            }
        }
    }
}

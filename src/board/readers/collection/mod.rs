//! Level collections: `.sok` and `.xsb` as text, and `.slc` as XML.
//!
//! These formats fix their own characters, such as `#` for a wall and `@` for the player. Those serve to tell levels
//! from ornaments. What a character puts on a cell is still for the rule set to say.

mod encoding;
mod levels;
mod notes;
mod sketch;
mod text;
mod xml;

pub(super) use notes::comment_blocks;
pub(super) use text::read as read_text;
pub(super) use xml::read as read_xml;

//! What may be written at the cursor.
//!
//! The word there is replaced by [`CURSOR`], so that even an empty place has a key or a value to ask about.

mod boards;
mod expressions;
mod keys;
mod menu;
mod moves;
mod values;

use std::rc::Rc;

use self::menu::Menu;
use super::answers::Completion;
use super::document::{Document, Kind};
use super::mentions::Context;
use super::project::Project;
use super::slots::Role;
use super::words::is_in_name;
use crate::rules::CURSOR;

pub(super) fn completions(
    project: &Project,
    document: Rc<Document>,
    offset: usize,
) -> Vec<Completion> {
    let text = document.text();
    let start = text[..offset].trim_end_matches(is_in_name).len();
    let end = text.len() - text[offset..].trim_start_matches(is_in_name).len();
    let mut menu = Menu::new(Rc::clone(&document), offset, start..end);
    if document.kind == Kind::Board {
        let context = Context::new(project, document);
        if !context.family.is_empty() || !context.document.is_plain_text() {
            boards::in_board(&context, &mut menu);
        }
        return menu.into_items();
    }
    let marked = Context::new(project, Rc::new(document.with_cursor(&(start..end))));
    let Some(slot) = marked.document.slot_at(start) else {
        return vec![];
    };
    let is_alone = slot.scalar.text(marked.document.text()) == CURSOR;
    match slot.role {
        Role::Expression(expected) => expressions::offer(&marked, slot, expected, &mut menu),
        Role::Moves => moves::offer(&marked, slot, &mut menu),
        Role::Rows => boards::in_board(&Context::new(project, document), &mut menu),
        _ if slot.is_key => {}
        _ => values::offer(&marked, slot, &mut menu),
    }
    if is_alone {
        keys::offer(&marked, slot, &mut menu);
    }
    menu.into_items()
}

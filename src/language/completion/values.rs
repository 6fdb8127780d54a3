//! Single values that are no expressions: names, files and fixed words.

use std::path::Path;

use super::menu::Menu;
use crate::files::has_extension;
use crate::grid::Direction;
use crate::language::answers::Topic;
use crate::language::document::{Kind, may_be_board};
use crate::language::manual;
use crate::language::mentions::Context;
use crate::language::probe;
use crate::language::slots::{Role, Slot, Sort};
use crate::load::Shelf;
use crate::rules::{Halt, Look};

pub(super) fn offer(context: &Context, slot: &Slot, menu: &mut Menu) {
    match slot.role {
        Role::Names(sorts) => offer_names(context, sorts, menu),
        Role::Things => menu.add_names(&context.names, Sort::KINDS),
        Role::File(shelf) => offer_files(context, shelf, menu),
        _ => offer_words(context, slot, menu),
    }
}

fn offer_names(context: &Context, sorts: &[Sort], menu: &mut Menu) {
    if sorts == [Sort::Action] {
        let actions = context.names.playable_actions();
        return actions.into_iter().for_each(|it| menu.add_declared(it));
    }
    menu.add_names(&context.names, sorts);
    if sorts == Sort::STEPS {
        let verbs = manual::RULES.rows("Verb");
        for (row, word) in verbs.filter_map(|row| Some((row, row.subjects.first()?))) {
            if !word.contains(':') {
                menu.add(word, Topic::Word, "verb", Some(row.markdown.clone()));
            }
        }
    } else if context.document.kind == Kind::Rules {
        let fit = probe::fit(context.project, &context.document, vec![]);
        fit.choices
            .iter()
            .flatten()
            .for_each(|it| menu.add_word(it));
    }
}

fn offer_words(context: &Context, slot: &Slot, menu: &mut Menu) {
    let mut words = slot.form.map_or(vec![], |form| form.words().to_vec());
    match slot.path()[..] {
        ["decision", "turns"] => words.extend(["true", "false"].map(str::to_owned)),
        ["tiles" | "pieces", .., "look"] => {
            return Look::shape_names().for_each(|it| menu.add_word(it));
        }
        ["pieces", "facing"] | ["expect", "after", _, _, "facing"]
            if context.document.kind == Kind::Scenario =>
        {
            words.extend(Direction::ALL.map(|it| it.name().to_owned()));
        }
        ["expect", "outcome"] => {
            let rules = context.project.rules(&context.document);
            words.extend(rules.iter().flat_map(|it| it.rules.outcomes.clone()));
            words.extend(Halt::ALL.map(|it| it.name().to_owned()));
        }
        _ => {}
    }
    // These may have spaces in them.
    let line = menu.document.lines.line_at(menu.offset);
    menu.replaced.start = slot.scalar.range.start.max(line.start);
    words.iter().for_each(|it| menu.add_word(it));
}

/// The built-ins, and what is in the folder that has been typed so far.
pub(super) fn offer_files(context: &Context, shelf: Shelf, menu: &mut Menu) {
    menu.replace_run(|it| !it.is_whitespace() && !"\"',[]{}:".contains(it));
    let typed = &menu.document.text()[menu.replaced.start..menu.offset];
    let inner = typed[..typed.rfind('/').map_or(0, |at| at + 1)].to_owned();
    if inner.is_empty() {
        for name in shelf.names() {
            menu.add(name, Topic::File, "built in", None);
        }
    }
    let files = context.project.loader.files();
    let folder = Path::new(".").join(context.document.folder()).join(&inner);
    for name in files.list(&folder).unwrap_or_default() {
        let (path, name) = (folder.join(&name), name.to_string_lossy());
        let fits = match shelf {
            Shelf::Rules => has_extension(&path, &["yaml", "yml"]),
            Shelf::Boards => path.extension().is_some() && may_be_board(&path),
        };
        if name.starts_with('.')
            || context.project.overlay.identity(&path) == context.document.identity
        {
            continue;
        }
        if files.is_folder(&path) {
            menu.add(&format!("{inner}{name}/"), Topic::File, "folder", None);
        } else if fits {
            menu.add(&format!("{inner}{name}"), Topic::File, "", None);
        }
    }
}

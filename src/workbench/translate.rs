//! One start under other rules.

use std::sync::Arc;

use crate::board::{BoardFile, Placement, write_board};
use crate::diagnostic::Source;
use crate::engine::Setup;
use crate::rules::RuleSet;

/// A start as other rules would read it from a scenario: the board by its symbols, and pieces by their names.
pub(super) fn translate(setup: &Setup, rules: &Arc<RuleSet>) -> Option<Setup> {
    let mut translated = Setup {
        rules: Arc::clone(rules),
        ..setup.clone()
    };
    if have_the_same_kinds(&setup.rules, rules) {
        return Some(translated);
    }
    if let Some(board) = &mut translated.board {
        let text = write_board(board, &setup.rules.alphabet);
        let file = BoardFile::parse(&Source::new("", &text)).ok()?;
        *board = file.board(None, &rules.alphabet).ok()?.1;
    }
    for Placement { kind, .. } in &mut translated.pieces {
        *kind = rules.piece_kind(&setup.rules.pieces[usize::from(*kind)].name)?;
    }
    Some(translated)
}

/// Whether each kind of tile and piece has the same index, name and symbols in both.
pub(super) fn have_the_same_kinds(a: &RuleSet, b: &RuleSet) -> bool {
    let [ours, theirs] = [a, b].map(|rules| {
        let tiles = rules.tiles.iter().map(|it| (&it.name, &it.symbols));
        tiles.chain(rules.pieces.iter().map(|it| (&it.name.value, &it.symbols)))
    });
    a.tiles.len() == b.tiles.len() && ours.eq(theirs)
}

//! Finds the setting behind an error that the rules report, by trying the game without it.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Game, Setup};

/// Settings that are tried, counted from the last.
const MOST_SUSPECTS: usize = 8;

/// Builds a game, and makes sure that it starts. An error that a setting causes points at its value.
pub(super) fn build(setup: &Setup, seed: u64) -> Result<Game> {
    start(setup, seed).map_err(|mut error| {
        // Later errors often follow from the first, and each search builds the game again.
        if let Some(first) = error.diagnostics.first_mut()
            && blame_setting(setup, seed, first).is_none()
            && let Some(board) = setup.board.as_ref().filter(|_| is_in_rules(setup, first))
        {
            first.related.push((
                board.span.clone().in_file(),
                "the game is set up on this board".to_owned(),
            ));
        }
        error
    })
}

fn start(setup: &Setup, seed: u64) -> Result<Game> {
    let game = setup.build()?;
    game.start(seed).map(|_| game)
}

fn is_in_rules(setup: &Setup, error: &Diagnostic) -> bool {
    error.span.iter().any(|span| {
        setup
            .rules
            .documents
            .sources()
            .any(|source| Arc::ptr_eq(source, &span.source))
    })
}

fn blame_setting(setup: &Setup, seed: u64, error: &mut Diagnostic) -> Option<()> {
    let (span, in_rules) = (error.span.clone()?, is_in_rules(setup, error));
    let goes_without = |dropped: Option<&str>| {
        let mut other = setup.clone();
        other
            .settings
            .retain(|setting| dropped.is_some_and(|name| name != setting.name.text()));
        start(&other, seed).err().is_none_or(|after| {
            after
                .diagnostics
                .iter()
                .all(|it| it.message != error.message)
        })
    };
    if setup.settings.is_empty() || !in_rules && error.related.is_empty() || !goes_without(None) {
        return None;
    }
    let mut suspects = setup.settings.iter().rev().take(MOST_SUSPECTS);
    let setting = suspects.find(|setting| goes_without(Some(setting.name.text())))?;
    let name = setting.name.text();
    if in_rules {
        error.span = Some(setting.value.clone().in_file());
        error
            .related
            .insert(0, (span, "the rules use it here".to_owned()));
        error.hints.extend(
            error
                .hints
                .is_empty()
                .then(|| format!("give `{name}` another value")),
        );
    } else {
        error.related.insert(
            0,
            (
                setting.value.clone().in_file(),
                format!("`{name}` is set here"),
            ),
        );
    }
    Some(())
}

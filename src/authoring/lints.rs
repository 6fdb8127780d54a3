//! Warnings about a game that plays, but probably not as its author meant.

use crate::diagnostic::{Diagnostic, Error, Severity, Span};
use crate::load::Loaded;
use crate::rules::Halt;

pub(super) fn lints(loaded: &Loaded) -> impl Iterator<Item = Diagnostic> {
    let found = [idle_facing(loaded), unknown_outcome(loaded)]
        .into_iter()
        .flatten();
    found.map(|lint| Diagnostic {
        severity: Severity::Warning,
        ..lint
    })
}

/// For a board that would do as a part, though `why` keeps a game from starting on it.
pub(crate) fn not_playable(first_row: Span, why: &Error) -> Diagnostic {
    let reason = why.diagnostics.first().map_or("", Diagnostic::message);
    let message = format!("this board cannot be played by itself: {reason}");
    Diagnostic::warning(first_row, message)
        .hint("if it is only a part of other boards, write `use: part` above it")
}

fn idle_facing(loaded: &Loaded) -> Option<Diagnostic> {
    let (rules, pieces) = (&loaded.game.rules, &loaded.game.board.pieces);
    let piece = pieces
        .iter()
        .find(|piece| piece.facing.is_some() && rules.facing_kinds >> piece.kind & 1 == 0)?;
    let kind = &rules.pieces[usize::from(piece.kind)].name;
    let lint = Diagnostic::at(
        piece.span.clone(),
        format!("a `{kind}` has no use for a facing in `{}`", rules.name),
    );
    Some(lint.hint("leave the facing out"))
}

fn unknown_outcome(loaded: &Loaded) -> Option<Diagnostic> {
    let (game, scenario) = (&loaded.game, loaded.scenario.as_ref()?);
    let expected = scenario.file.expect.as_ref()?.outcome.as_ref()?;
    let of_any_game = Halt::ALL.map(Halt::name);
    let known: Vec<&str> = game
        .rules
        .outcomes
        .iter()
        .map(String::as_str)
        .chain(of_any_game)
        .collect();
    let lint = || {
        scenario.documents.error(
            expected.place,
            format!("`{}` never ends in `{expected}`", game.rules.name),
        )
    };
    (!known.contains(&expected.as_str())).then(|| lint().suggest(expected, &known))
}

//! The lines under the board that say what the keys do.

use unicode_width::UnicodeWidthStr;

use super::command::COMMANDS;
use super::draft::{Draft, Item};
use super::keymap::Keymap;
use super::scene::Scene;
use crate::engine::{Game, PieceState};
use crate::players::View;
use crate::view::terminal;
use crate::words::printable;

/// Entries after a heading, as many to a line as fit.
fn flow(heading: &str, entries: impl IntoIterator<Item = String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = vec![];
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + entry.width() <= width => {
                *line += &format!("  {entry}")
            }
            Some(_) => lines.push(format!("{:9}{entry}", "")),
            None => lines.push(format!("{heading:9}{entry}")),
        }
    }
    lines
}

/// The program so far, and the keys that add to it.
pub(super) fn decision(
    scene: &Scene,
    view: &View,
    draft: &Draft,
    keymap: &Keymap,
    width: usize,
) -> Vec<String> {
    let rules = &scene.game.rules;
    if let Some((action, at)) = draft.aim {
        let from = draft.from.map(|from| from.to_string()).unwrap_or_default();
        return vec![format!(
            "{}{from}{at}: the arrows choose a cell, Enter takes it, Esc cancels",
            rules.actions[action].name
        )];
    }
    let mut lines = vec![];
    if draft.needs_enter(view) || scene.game.seats() > 1 {
        let register =
            |index: usize| match (draft.program.choices.get(index), draft.numbers.get(index)) {
                (Some(&choice), _) => scene.spell_choice(choice),
                (None, Some(number)) => format!("_@{number}"),
                (None, None) => "_".to_owned(),
            };
        let locked = view
            .locked_cards()
            .iter()
            .map(|&card| format!("{} (locked)", scene.spell_choice(card)));
        let ready =
            (draft.is_full(view) && draft.needs_enter(view)).then(|| "Enter plays it".to_owned());
        let registers = (0..view.open_registers())
            .map(register)
            .chain(locked)
            .chain(ready);
        lines = flow(&format!("seat {}", view.seat), registers, width);
    }

    let pieces = scene.state.pieces(scene.game);
    let letters = keymap
        .spare()
        .map(|letter| format!("{letter}:"))
        .chain(std::iter::repeat(String::new()));
    let entry = |(&item, letter): (&Item, String)| match item {
        Item::Card(card) if draft.has_used(view, card) => (
            "cards",
            "·".repeat(letter.len() + view.spell(view.hand()[card]).len()),
        ),
        Item::Card(card) => ("cards", letter + &view.spell(view.hand()[card])),
        Item::Number(dealt) => ("numbers", format!("{letter}@{}", view.hand()[dealt].number)),
        Item::Question(index) => {
            let (question, answer) = draft.program.answers[index];
            let question = &rules.decision.questions[question];
            (
                "answers",
                format!("{letter}{}={}", question.name, question.answers[answer].0),
            )
        }
        Item::Piece(target) => {
            let piece = scene
                .state
                .pickable_pieces(scene.game)
                .find(|piece| piece.0 == target);
            let piece = piece.and_then(|(_, id, ..)| pieces.iter().find(|piece| piece.id == id));
            let name = piece.map_or(
                String::new(),
                |PieceState {
                     symbol, kind, id, ..
                 }| {
                    printable(format!("{} {kind}#{id}", symbol.as_deref().unwrap_or("")).trim())
                },
            );
            (
                "pieces",
                if target == draft.piece {
                    format!("{letter}[{name}]")
                } else {
                    letter + &name
                },
            )
        }
    };
    let entries: Vec<(&str, String)> = draft.items.iter().zip(letters).map(entry).collect();
    for group in entries.chunk_by(|first, second| first.0 == second.0) {
        lines.extend(
            flow(group[0].0, group.iter().map(|entry| entry.1.clone()), width)
                .into_iter()
                .take(3),
        );
    }
    if !view.has_deck() {
        let offered = rules
            .actions
            .iter()
            .enumerate()
            .filter(|(it, _)| view.legal.iter().any(|c| c.action() == *it));
        let keys = offered.filter_map(|(index, action)| {
            Some(format!("{}:{}", keymap.keys(index).next()?, action.name))
        });
        lines.extend(flow("actions", keys, width).into_iter().take(3));
    }
    lines
}

pub(super) fn help(game: &Game, keymap: &Keymap, colour: bool, width: usize) -> Vec<String> {
    let rules = &game.rules;
    let keys = rules.actions.iter().enumerate().map(|(index, action)| {
        let keys: Vec<String> = keymap.keys(index).collect();
        format!(
            "{} ({})",
            action.name,
            if keys.is_empty() {
                "type it".to_owned()
            } else {
                keys.join(" ")
            }
        )
    });
    let own = COMMANDS.map(|(name, key, meaning)| format!("{key:<10} {name:<10} {meaning}"));
    let more = [
        "Ctrl-E                type a program or a command",
        "Tab                   choose the next piece, where actions pick one",
        "PgUp PgDn Home End    scroll",
        "`?`, `:` and `q` are F1, Ctrl-E and Ctrl-Q too, unless the game uses them.",
        "A letter beside a card lays it, beside a number gives that to the last action,",
        "beside a question changes the answer, and beside a piece chooses it.",
    ];
    let about = vec![printable(&rules.about)];
    let blocks = [
        about,
        terminal::legend(game, &[], colour),
        flow("actions", keys, width),
        own.to_vec(),
    ];
    [
        blocks.join(&String::new()),
        more.map(str::to_owned).to_vec(),
    ]
    .concat()
}

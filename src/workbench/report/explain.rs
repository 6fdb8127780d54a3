//! One difference between two games, told in a screenful.

use crate::trace::diff::{Divergence, Moment, Scene};
use crate::words::{counted, more, printable, shortened};

const LONGEST_LINE: usize = 200;
const MOST_ROWS: usize = 32;
const MOST_NOTES: usize = 8;

/// Text from a file as one line that is safe and short enough to print.
pub(crate) fn clip(text: &str) -> String {
    printable(&shortened(text, LONGEST_LINE))
}

/// The round, turn, phase and piece.
pub(crate) fn headline(divergence: &Divergence) -> String {
    let mut parts = vec![match divergence.moment {
        Moment::Turn { .. } => divergence.moment.to_string(),
        moment => format!("the {moment}"),
    }];
    if !divergence.phases.is_empty() {
        parts.push(format!("phase {}", divergence.phases.join(" or ")));
    }
    parts.extend(divergence.piece.clone());
    clip(&parts.join(", "))
}

/// `sides` name the two games, and `leads` say where the rules at work are written.
pub(crate) fn explain(divergence: &Divergence, sides: &[String; 2], leads: &[String]) -> String {
    let width = sides
        .iter()
        .map(|side| side.chars().count())
        .max()
        .unwrap_or(0)
        + 1;
    let both = |texts: &[String; 2]| {
        [0, 1].map(|it| format!("  {:width$} {}", format!("{}:", sides[it]), texts[it]))
    };
    let mut lines = vec![format!("The games part at {}", headline(divergence))];
    lines.extend(both(&divergence.lines));
    lines.extend(leads.iter().map(|lead| format!("  --> {lead}")));
    if let Some(scene) = &divergence.scene {
        lines.extend([String::new(), format!("{}:", scene.caption)]);
        lines.extend(
            crop(scene, divergence)
                .into_iter()
                .map(|line| format!("    {line}")),
        );
    }
    lines.push(String::new());
    if divergence.results[0] == divergence.results[1] {
        lines.push(format!("The result is the same: {}", divergence.results[0]));
    } else {
        lines.push("The results differ:".to_owned());
        lines.extend(both(&divergence.results));
    }
    if !divergence.excerpt.is_empty() {
        let (changed, all) = divergence.turns;
        let [old, new] = sides;
        lines.extend([
            String::new(),
            format!(
                "Changed: {changed} of {} (- {old}, + {new})",
                counted(all, "turn")
            ),
        ]);
        lines.extend(divergence.excerpt.iter().cloned());
    }
    lines
        .iter()
        .map(|line| clip(line.trim_end()) + "\n")
        .collect()
}

/// Of a large scene, the rows near the first cell that the events name, and their pieces before the others.
fn crop(scene: &Scene, divergence: &Divergence) -> Vec<String> {
    let row_of = |line: &String| {
        line.split_once('[')?
            .1
            .split_once(']')?
            .0
            .split_once(", ")?
            .1
            .parse::<usize>()
            .ok()
    };
    let middle = divergence.lines.iter().find_map(row_of).unwrap_or(0);
    let first = middle
        .saturating_sub(MOST_ROWS / 2)
        .min(scene.rows.len().saturating_sub(MOST_ROWS));
    let mut lines: Vec<String> = scene
        .rows
        .iter()
        .skip(first)
        .take(MOST_ROWS)
        .cloned()
        .collect();
    if scene.rows.len() > MOST_ROWS {
        lines.push(format!(
            "(lines {first} to {} of {})",
            first + MOST_ROWS - 1,
            scene.rows.len()
        ));
    }
    let mut notes: Vec<&String> = scene.notes.iter().collect();
    if notes.len() > MOST_NOTES {
        let is_named = |name| {
            divergence
                .lines
                .iter()
                .any(|line| line.split([' ', ',']).any(|word| word == name))
        };
        notes.sort_by_cached_key(|note| !note.split(' ').next().is_some_and(is_named));
    }
    lines.extend(
        notes
            .into_iter()
            .take(MOST_NOTES)
            .cloned()
            .chain(more(scene.notes.len(), MOST_NOTES)),
    );
    lines
}

//! A short diff of two traces, of a bounded stretch from where they part.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::transcript::{Moment, Transcript};

/// Lines of each trace that are diffed.
const LINES_DIFFED: usize = 200;
const LINES_SHOWN: usize = 14;
/// Equal lines shown before the first change.
const CONTEXT: usize = 2;

/// Starts in a section whose first `equal_lines` agree. Positions are for where no event tells the difference: that of
/// the section, and that at the end.
pub(super) fn excerpt(
    sides: [&Transcript; 2],
    index: usize,
    equal_lines: usize,
    with_positions: bool,
) -> Vec<String> {
    let skipped = equal_lines.saturating_sub(CONTEXT);
    let [old, new] = sides.map(|side| {
        let sections = side.sections[index..]
            .iter()
            .enumerate()
            .flat_map(|(offset, section)| {
                let is_in_both = || {
                    sides
                        .iter()
                        .all(|side| !side.sections[index].position.is_empty())
                };
                let shown = with_positions
                    && (section.moment == Moment::End || offset == 0 && is_in_both());
                let rows = section
                    .position
                    .iter()
                    .filter(move |_| shown)
                    .map(|row| format!("    {row}"));
                let lines = section
                    .events
                    .iter()
                    .map(|event| format!("  {event}"))
                    .chain(rows);
                let (gap, skipped) = if offset == 0 && skipped > 0 {
                    (Some("  ...".to_owned()), skipped)
                } else {
                    (None, 0)
                };
                [section.moment.to_string()]
                    .into_iter()
                    .chain(gap)
                    .chain(lines.skip(skipped))
            });
        sections
            .chain([format!("result: {}", side.result)])
            .take(LINES_DIFFED)
            .collect::<Vec<_>>()
    });
    let steps = capture_diff_slices(Algorithm::Patience, &old, &new);
    let changes: Vec<_> = steps
        .iter()
        .flat_map(|step| step.iter_changes(&old, &new))
        .collect();
    let mut lines = vec![];
    let mut runs = changes.chunk_by(|a, b| a.tag() == b.tag());
    while let Some(run) = runs.next() {
        // A long run is cut, so that what replaces it is seen too.
        let most = if run[0].tag() == ChangeTag::Equal {
            CONTEXT + 2
        } else {
            LINES_SHOWN / 3
        };
        lines.extend(
            run.iter()
                .take(most)
                .map(|change| format!("{}{}", change.tag(), change.value())),
        );
        lines.extend((run.len() > most).then(|| format!("{}  ...", run[0].tag())));
        if lines.len() >= LINES_SHOWN && run[0].tag() != ChangeTag::Delete {
            lines.extend(
                runs.next()
                    .filter(|_| run.len() <= most)
                    .map(|_| "   ...".to_owned()),
            );
            break;
        }
    }
    lines
}

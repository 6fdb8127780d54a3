//! Which lines of a collection are levels, and which are titles and ornaments.
//!
//! A drawing that is taken for a level shifts the number of every later one, and so does a level that is passed over.
//! So a level with a slip in it still counts, and is an error when it is asked for.

use std::ops::Range;
use std::sync::Arc;

use super::encoding::SketchedRow;
use super::sketch::{Sketch, UNKNOWN_ROW, WALL};
use crate::board::statements::Statement;

/// A line of the file.
pub(super) struct Entry<'a> {
    pub range: Range<usize>,
    /// Without the spaces at its ends.
    pub text: &'a str,
    pub content: Content,
}

pub(super) enum Content {
    Blank,
    Header(Arc<Statement>),
    /// A `::` line or a line of a block of comments, which is only for those who read the file.
    Hidden,
    /// A `//` line.
    Remark,
    /// A `;` line with words in it.
    Comment,
    /// `Level 2` or `; 17`.
    Caption,
    /// `Key: value`.
    Property,
    /// A note, unless it turns out to be a garbled row.
    Words(Words),
    Rows(Vec<SketchedRow>),
}

/// How much a line that is not clearly a row looks like one.
pub(super) struct Words {
    pub is_prose: bool,
    /// What it would show as a row, if at least half of it is symbols.
    pub sketch: Option<String>,
}

impl Entry<'_> {
    fn is_rows(&self) -> bool {
        matches!(self.content, Content::Rows(_))
    }

    fn is_words(&self) -> bool {
        matches!(self.content, Content::Words(_))
    }

    fn is_blank(&self) -> bool {
        matches!(self.content, Content::Blank)
    }
}

pub(super) struct Level {
    /// Its entries. Any `Words` among them are rows.
    pub entries: Range<usize>,
    /// An entry outside it that seems to be one of its rows.
    pub cut_off: Option<usize>,
}

pub(super) fn find_levels(entries: &[Entry<'_>]) -> Vec<Level> {
    let drawings = find_drawings(entries);
    let mut is_level = Vec::with_capacity(drawings.len());
    let mut is_past_header = false;
    for drawing in &drawings {
        let sketch = sketch_of(&entries[drawing.clone()]);
        // Bare walls are a banner in the file's header, and after it a level that is not finished.
        let is_room = sketch.could_be_a_room() && (sketch.is_varied() || is_past_header);
        let counts = sketch.has_pieces() || is_room;
        is_past_header |= counts;
        is_level.push(counts);
    }

    let mut levels: Vec<Level> = Vec::new();
    for (index, drawing) in drawings
        .iter()
        .enumerate()
        .filter(|&(index, _)| is_level[index])
    {
        let sketch = sketch_of(&entries[drawing.clone()]);
        let mut level = Level {
            entries: drawing.clone(),
            cut_off: None,
        };
        if sketch.is_open() {
            let taken_up_to = levels.last().map_or(0, |last| last.entries.end);
            level.entries = with_garbled_ends(entries, drawing.clone(), taken_up_to);
            let neighbours = [index.wrapping_sub(1), index + 1].into_iter();
            let ornaments = neighbours.filter(|&other| is_level.get(other) == Some(&false));
            let mut cut_off =
                ornaments.filter_map(|it| cut_off_row(entries, &drawings[it], drawing));
            level.cut_off = cut_off.next().filter(|_| sketch.has_wall());
        }
        levels.push(level);
    }
    levels
}

fn sketch_of<'a>(entries: &'a [Entry<'_>]) -> Sketch<'a> {
    let mut rows = Vec::new();
    for entry in entries {
        match &entry.content {
            Content::Rows(sketched) => rows.extend(sketched.iter().map(|it| it.sketch.as_str())),
            Content::Words(words) => rows.push(words.sketch.as_deref().unwrap_or(UNKNOWN_ROW)),
            _ => {}
        }
    }
    rows.into_iter().collect()
}

/// Stretches of rows, joined across the words and comments that stand inside one drawing.
fn find_drawings(entries: &[Entry<'_>]) -> Vec<Range<usize>> {
    let mut drawings: Vec<Range<usize>> = Vec::new();
    // What the last drawing has so far.
    let (mut has_player, mut has_wall) = (false, false);
    for stretch in stretches_of_rows(entries) {
        let sketch = sketch_of(&entries[stretch.clone()]);
        // With a player on each side, what stands between is the title of a second level.
        let is_second_level = has_player && sketch.has_player();
        let is_walled_alike = has_wall == sketch.has_wall();
        let goes_on = |last: &Range<usize>| {
            entries[last.end..stretch.start]
                .iter()
                .all(|it| match it.content {
                    Content::Remark => true,
                    Content::Comment => !is_second_level,
                    Content::Words(_) => !is_second_level && is_walled_alike,
                    _ => false,
                })
        };
        match drawings.last_mut() {
            Some(last) if goes_on(last) => last.end = stretch.end,
            _ => {
                drawings.push(stretch);
                (has_player, has_wall) = (false, false);
            }
        }
        has_player |= sketch.has_player();
        has_wall |= sketch.has_wall();
    }
    drawings
}

fn stretches_of_rows(entries: &[Entry<'_>]) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for index in (0..entries.len()).filter(|&index| entries[index].is_rows()) {
        match stretches.last_mut() {
            Some(last) if last.end == index => last.end += 1,
            _ if underlines_title(entries, index) => {}
            _ => stretches.push(index..index + 1),
        }
    }
    stretches
}

/// Whether the entry is `-----` or `*****` right under words.
fn underlines_title(entries: &[Entry<'_>], index: usize) -> bool {
    let text = entries[index].text;
    let is_stroke = text.len() >= 3 && text.chars().all(|c| c != WALL && text.starts_with(c));
    let above = index.checked_sub(1).map(|above| &entries[above]);
    is_stroke && above.is_some_and(|it| it.text.contains(char::is_alphanumeric))
}

/// An open level, with the words that touch it if they are shaped like the row that would close it.
fn with_garbled_ends(
    entries: &[Entry<'_>],
    level: Range<usize>,
    taken_up_to: usize,
) -> Range<usize> {
    let is_garbled = |index: usize, beside: usize| {
        let Some(Entry {
            text,
            content: Content::Words(words),
            ..
        }) = entries.get(index)
        else {
            return false;
        };
        let has_same_width = text.chars().count() == entries[beside].text.chars().count();
        let is_walled = text.starts_with(WALL) && (text.ends_with(WALL) || has_same_width);
        is_walled || (!words.is_prose && has_same_width)
    };
    let has_garbled_top = level.start > taken_up_to && is_garbled(level.start - 1, level.start);
    let has_garbled_bottom = is_garbled(level.end, level.end - 1);
    level.start - usize::from(has_garbled_top)..level.end + usize::from(has_garbled_bottom)
}

/// The nearest row of an ornament, if it has walls and no title stands between it and the level.
fn cut_off_row(
    entries: &[Entry<'_>],
    ornament: &Range<usize>,
    level: &Range<usize>,
) -> Option<usize> {
    let (nearest, between) = if ornament.start < level.start {
        (ornament.end - 1, ornament.end..level.start)
    } else {
        (ornament.start, level.end..ornament.start)
    };
    let has_title = entries[between].iter().any(Entry::is_words);
    (entries[nearest].text.contains(WALL) && !has_title).then_some(nearest)
}

/// The title that a level has on a line of its own, given the entries between it and its neighbours.
pub(super) fn title_line<'a>(
    above: &[Entry<'a>],
    below: &[Entry<'a>],
    is_first: bool,
) -> Option<&'a str> {
    let title_in = |entry: &Entry<'a>| match entry.content {
        Content::Words(_) | Content::Comment | Content::Caption => {
            let title = entry.text.trim_start_matches(';').trim();
            Some(title.trim_matches(['\'', '"'])).filter(|it| !it.is_empty())
        }
        _ => None,
    };
    let last_above = above.iter().rposition(|entry| !entry.is_blank());
    let stands_alone = |&index: &usize| match index.checked_sub(1) {
        Some(before) => title_in(&above[before]).is_none(),
        // A line that hangs from the level before, with a gap below it, belongs to that level.
        None => is_first || above.len() == 1,
    };
    let from_above = last_above
        .filter(stands_alone)
        .and_then(|it| title_in(&above[it]));
    let hangs_below = below.get(1).is_none_or(Entry::is_blank) && below.len() != 1;
    from_above.or_else(|| title_in(below.first().filter(|_| hangs_below)?))
}

//! The board at the moment when two games part.

use indexmap::IndexMap;

use super::transcript::{Moment, Section, Transcript, split_event, split_piece};

const MOVING: [&str; 4] = ["moves ", "is pushed ", "is carried ", "jumps "];

/// A piece's cell and facing, as written.
type Pose<'a> = (Option<&'a str>, Option<&'a str>);

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// When the board was like this.
    pub caption: String,
    pub rows: Vec<String>,
    /// A line for each piece, and for whatever else the rows cannot show.
    pub notes: Vec<String>,
    /// Whether it is the board of that very moment.
    pub is_exact: bool,
}

impl Scene {
    /// The position in a section, which is the last before the games part.
    pub fn of(section: &Section) -> Self {
        let caption = match section.moment {
            Moment::Turn { turn, .. } => format!("The board after turn {turn}"),
            _ => "The board at the start".to_owned(),
        };
        let rows = section
            .position
            .iter()
            .take_while(|line| split_piece(line).is_none())
            .count();
        let (rows, notes) = section.position.split_at(rows);
        Self {
            caption,
            rows: rows.to_vec(),
            notes: notes.to_vec(),
            is_exact: true,
        }
    }

    /// The latest position that either trace shows before a section, and where events have put the pieces since.
    pub(super) fn before(sides: [&Transcript; 2], index: usize) -> Option<Self> {
        let shown_at = |at: usize| {
            sides
                .into_iter()
                .map(|side| &side.sections[at])
                .find(|it| !it.position.is_empty())
        };
        let (drawn, section) = (0..index).rev().find_map(|at| Some((at, shown_at(at)?)))?;
        let scene = Self::of(section);
        if drawn + 1 == index {
            return Some(scene);
        }
        let events = sides[0].sections[drawn + 1..index]
            .iter()
            .flat_map(|section| &section.events);
        let caption = format!(
            "{}, the last that is drawn, and the pieces after turn {}",
            scene.caption,
            index - 1
        );
        Some(Self {
            caption,
            notes: follow(&scene.notes, events),
            is_exact: false,
            ..scene
        })
    }
}

/// Where each piece is and which way it faces, once the events have happened.
fn follow<'a>(notes: &'a [String], events: impl Iterator<Item = &'a String>) -> Vec<String> {
    let described = |text: &'a str| {
        let facing = text
            .split_once(" facing ")
            .and_then(|(_, rest)| rest.split([',', ':']).next());
        (text.strip_prefix("at ").and_then(leading_cell), facing)
    };
    let mut pieces: IndexMap<_, _> = notes
        .iter()
        .filter_map(|line| split_piece(line))
        .map(|(name, text)| (name, Some(described(text))))
        .collect();
    for (name, text) in events.filter_map(|event| split_piece(split_event(event).1)) {
        let piece = pieces.entry(name).or_default();
        let starts = |verbs: &[&str]| verbs.iter().any(|verb| text.starts_with(verb));
        // A variable may have a verb's name, so what follows the arrow is tested too.
        match (
            text.strip_prefix("appears "),
            text.split_once(" -> "),
            piece.as_mut(),
        ) {
            (Some(state), ..) => *piece = Some(described(state)),
            (_, Some((_, to)), Some((at, _)))
                if starts(&MOVING) && (to.starts_with('[') || to == "off the board") =>
            {
                *at = leading_cell(to);
            }
            (_, Some((_, to)), Some((_, facing)))
                if starts(&["turns "]) && to.parse::<i32>().is_err() =>
            {
                *facing = Some(to);
            }
            (_, None, Some((at, _))) if starts(&["is lifted from "]) => *at = None,
            _ if starts(&["is removed from "]) => *piece = None,
            _ => {}
        }
    }
    let line = |(name, piece): (&str, Option<Pose>)| {
        let (at, facing) = piece?;
        let place = at.map_or(format!("{name} off the board"), |at| {
            format!("{name} at {at}")
        });
        Some(
            facing
                .into_iter()
                .fold(place, |place, facing| format!("{place} facing {facing}")),
        )
    };
    pieces.into_iter().filter_map(line).collect()
}

fn leading_cell(text: &str) -> Option<&str> {
    text.split_inclusive(']')
        .next()
        .filter(|cell| cell.starts_with('['))
}

//! How a tile or piece looks in pictures.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source, closest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Square,
    Disc,
    Ring,
    Triangle,
    Arrow,
    Cross,
    Plus,
    Star,
    Flag,
    Diamond,
    Chevrons,
    Bar,
    Clockwise,
    Anticlockwise,
}

const SHAPES: [(&str, Shape); 14] = [
    ("square", Shape::Square),
    ("disc", Shape::Disc),
    ("ring", Shape::Ring),
    ("triangle", Shape::Triangle),
    ("arrow", Shape::Arrow),
    ("cross", Shape::Cross),
    ("plus", Shape::Plus),
    ("star", Shape::Star),
    ("flag", Shape::Flag),
    ("diamond", Shape::Diamond),
    ("chevrons", Shape::Chevrons),
    ("bar", Shape::Bar),
    ("clockwise", Shape::Clockwise),
    ("anticlockwise", Shape::Anticlockwise),
];

/// What a rule set leaves out, the picture chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub colour: Option<[u8; 3]>,
    pub shape: Option<Shape>,
}

impl Look {
    #[cfg(feature = "tools")]
    pub fn shape_names() -> impl Iterator<Item = &'static str> {
        SHAPES.into_iter().map(|(name, _)| name)
    }

    /// Reads a colour, a shape, or both.
    pub fn parse(source: &Arc<Source>) -> Result<Self, Diagnostic> {
        let mut look = Self::default();
        let mut start = 0;
        for word in source.text.split(' ') {
            let span = source.span(start..start + word.len());
            start += word.len() + 1;
            let repeated = if word.is_empty() {
                false
            } else if let Some(&(_, shape)) = SHAPES.iter().find(|(name, _)| *name == word) {
                look.shape.replace(shape).is_some()
            } else if let Ok(colour) = csscolorparser::parse(word) {
                let [red, green, blue, _] = colour.to_rgba8();
                look.colour.replace([red, green, blue]).is_some()
            } else {
                let shapes = SHAPES.map(|(name, _)| name);
                let colours = csscolorparser::NAMED_COLORS
                    .keys()
                    .map(|name| name.as_str());
                let meant = closest(word, shapes.into_iter().chain(colours));
                return Err(Diagnostic::at(
                    span,
                    format!("`{word}` is neither a colour nor a shape"),
                )
                .suggest(
                    word,
                    meant.map_or_else(|| shapes.to_vec(), |meant| vec![meant]),
                )
                .hint("a colour is a CSS name such as `teal`, or `\"#rrggbb\"` in quotes"));
            };
            if repeated {
                return Err(Diagnostic::at(span, "a look has one colour and one shape"));
            }
        }
        Ok(look)
    }
}

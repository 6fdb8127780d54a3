//! What a [`LanguageService`](super::LanguageService) is asked, and what it answers. All of it can be serialised.

pub use crate::language::answers::{
    Colour, Colouring, Completion, Edit, Fix, Hover, Location, Note, OutlineItem, Position,
    Problem, Range, Topic,
};

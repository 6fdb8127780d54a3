//! The language service: what an editor asks about files as they are typed. It does no I/O.
//!
//! | Step | Where |
//! |---|---|
//! | Unsaved text laid over the stored files | `buffers` |
//! | YAML that may be half typed, as a tree | `sketch` |
//! | What each key and value of that tree is for | `slots`, by the schemas in `forms` |
//! | The words inside a value, and the cells of a board | `words`, `cells` |
//! | One file, and the files round it | `document`, `project` |
//! | What the files declare, and where they mention it | `names`, `mentions` |
//! | What the checker makes of a word at the cursor | `probe` |
//! | The reference text | `manual` |
//! | The answers | `problems`, `completion`, `hover`, `rounds`, `navigation`, `rename`, `outline`, `colours` |
//!
//! Nothing is kept between requests but the text, so no answer can be stale.

pub(crate) mod answers;
mod buffers;
mod cells;
mod colours;
mod completion;
mod document;
mod forms;
mod hover;
mod lines;
mod manual;
mod mentions;
mod names;
mod navigation;
mod outline;
mod probe;
mod problems;
mod project;
mod rename;
mod rounds;
mod service;
mod sketch;
mod slots;
#[cfg(test)]
mod tests;
mod words;

pub use service::LanguageService;

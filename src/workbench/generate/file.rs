//! The file that levels are saved in. It replaces only a file of its own kind that nobody has edited.

use std::path::Path;

use indexmap::IndexMap;

use super::plan::{Level, SEED_OF_PROOFS};
use crate::board::{Board, Setting, header_line, write_board};
use crate::diagnostic::{Error, Result, Source};
use crate::engine::Rng;
use crate::files::has_extension;
use crate::limits::{MAX_FILE_BYTES, MAX_FILE_CELLS};
use crate::load::{FoundBoard, Loaded, Loader, Shelf};
use crate::words::counted;

/// The first line, which ends with a checksum of the others.
const MARK: &str = "// Made by `gridrules generate`, which replaces this file only while it is unedited. Checksum ";

pub(crate) struct LevelFile<'a> {
    loader: &'a Loader,
    loaded: &'a Loaded,
    path: &'a Path,
    /// The rule set and the parameters.
    header: String,
}

impl<'a> LevelFile<'a> {
    /// Refuses at once a path that `count` levels could not be saved at.
    pub fn new(
        loader: &'a Loader,
        loaded: &'a Loaded,
        path: &'a Path,
        count: usize,
    ) -> Result<Self> {
        let Some(rules) = loader.name_from(path, Shelf::Rules, &loaded.rules.chain[0]) else {
            let error = Error::new("the levels have to name their rules, which are in no file");
            return Err(
                error.hint("save the rules in a file; `extends: [a, b]` there combines variants")
            );
        };
        let settings = loaded.setup.settings.iter().map(Setting::texts);
        let last_of_each: IndexMap<&str, &str> = settings.collect();
        let set = |(name, value): (&str, &str)| format!("set: {name} = {}\n", value.trim());
        let settings: String = last_of_each.into_iter().map(set).collect();
        let file = Self {
            loader,
            loaded,
            path,
            header: header_line("rules", &rules) + &settings,
        };
        file.check_replaceable()?;
        let model = Level {
            board: loaded.game.board.clone(),
            turns: 0,
        };
        let cells = count * (model.board.area() + model.board.pieces.len());
        // Walls that are added can make a level's text up to twice as long.
        let bytes = 2 * count * file.text(&[model])?.len();
        if cells > MAX_FILE_CELLS || bytes as u64 > MAX_FILE_BYTES {
            let message = format!("{count} boards of this size may be more than one file can hold");
            return Err(Error::new(message).hint("give a lower `--count`"));
        }
        Ok(file)
    }

    pub fn save(&self, levels: &[Level]) -> Result<()> {
        let text = self.text(levels)?;
        let files = self.loader.files();
        match self.check_replaceable()? {
            true => files.save(self.path, &text),
            false => files.save_new(self.path, &text),
        }
    }

    /// Whether there is a file to replace.
    fn check_replaceable(&self) -> Result<bool> {
        let files = self.loader.files();
        if files.entry(self.path).is_none() {
            return Ok(false);
        }
        let real_path = files.real_path(self.path);
        let is_this_file = |read: &Path| files.real_path(read) == real_path;
        let is_unedited = |source: &Source| {
            let (first_line, rest) = source.text.split_once('\n').unwrap_or_default();
            first_line == mark_for(rest)
        };
        let problem = if !files.is_file(self.path) {
            "is not a file"
        } else if self.loader.paths_tried().iter().any(|it| is_this_file(it)) {
            "is a file that the levels are made from"
        } else if files.source(self.path).is_ok_and(|it| is_unedited(&it)) {
            return Ok(true);
        } else {
            "already exists, and is not as `generate` wrote it"
        };
        let error = Error::new(format!("{} {problem}", self.path.display()));
        Err(error.hint("choose another name"))
    }

    /// An error unless it reads back as these levels, in the way that the file's name calls for.
    fn text(&self, levels: &[Level]) -> Result<String> {
        let alphabet = &self.loaded.game.rules.alphabet;
        let rows = |board: &Board| write_board(board, alphabet);
        let seed = match self.depends_on_seed() {
            true => format!(" with seed {SEED_OF_PROOFS}"),
            false => String::new(),
        };
        let mut body = self.header.clone();
        for (level, number) in levels.iter().zip(1..) {
            let turns = counted(level.turns, "turn");
            body +=
                &format!("\nname: Level {number}\nabout: The fastest win{seed} takes {turns}.\n");
            body += &rows(&level.board);
        }
        let text = format!("{}\n{body}", mark_for(&body));

        let source = Source::new(self.path.display().to_string(), &text);
        let read = FoundBoard::inline(&source).map(|it| self.loader.sound_boards(&it, alphabet));
        let reads_back = read.is_ok_and(|(boards, errors)| {
            let read_rows = boards.iter().map(|(.., board)| rows(board));
            errors.is_empty() && read_rows.eq(levels.iter().map(|level| rows(&level.board)))
        });
        if reads_back && !has_extension(self.path, &["yaml", "yml"]) {
            return Ok(text);
        }
        let message = format!("{} would not be read as these levels", self.path.display());
        Err(Error::new(message).hint("give it a name that ends in `.board`"))
    }

    fn depends_on_seed(&self) -> bool {
        let game = &self.loaded.game;
        let start = game.start(SEED_OF_PROOFS);
        let has_random_setup = start.is_ok_and(|it| it.has_drawn_since_seed(game, SEED_OF_PROOFS));
        has_random_setup || game.has_chance() || game.deals_matter()
    }
}

fn mark_for(body: &str) -> String {
    format!("{MARK}{:016x}", Rng::key(body))
}

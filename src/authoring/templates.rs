//! First drafts of boards, variants, scenarios and rule sets, derived from a rule set.
//!
//! The YAML ones have lines that are switched off, and that work once their `#` is taken off.

use std::path::Path;
#[cfg(feature = "cli")]
use std::path::PathBuf;

use super::flatten::{flatten, no_reference, reference};
use super::sample;
#[cfg(feature = "cli")]
use super::schema::Schema;
use super::symbols::symbols;
use super::tables::table;
use crate::board::{header_line, write_board};
#[cfg(feature = "cli")]
use crate::diagnostic::Diagnostic;
use crate::diagnostic::{Result, Source};
#[cfg(feature = "cli")]
use crate::files::has_extension;
use crate::limits::FORMAT;
use crate::load::{FoundBoard, LoadedRules, Loader, NewScenario, Request, Shelf};
use crate::players::{BotSpec, Referee};
use crate::rules::{PHASE_LISTS, RuleSet};
use crate::words::printable;
use crate::yaml::{self, Node, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Template {
    Board,
    Variant,
    Scenario,
    Rules,
}

impl Template {
    /// The text of a file that is to be saved at `path`.
    pub fn text(self, loader: &Loader, path: &Path, rules: &LoadedRules) -> Result<String> {
        let draft = Draft {
            loader,
            path,
            name: &path.file_stem().unwrap_or_default().to_string_lossy(),
            loaded: rules,
            rules: &rules.rules,
        };
        match self {
            Self::Board => draft.board(),
            Self::Variant => draft.variant(),
            Self::Scenario => draft.scenario(),
            Self::Rules => draft.copy(),
        }
    }

    /// Writes a file that did not exist, and gives its path: `path`, with the usual extension if it had none.
    #[cfg(feature = "cli")]
    pub fn create(self, loader: &Loader, path: &Path, rules: &LoadedRules) -> Result<PathBuf> {
        let extension = if self == Self::Board { "board" } else { "yaml" };
        let path = if path.extension().is_none() {
            path.with_extension(extension)
        } else {
            path.to_owned()
        };
        if (self == Self::Board) == has_extension(&path, &["yaml", "yml"])
            || has_extension(&path, &["json"])
        {
            let error = Diagnostic::error(format!(
                "{} would be taken for another kind of file",
                path.display()
            ));
            return Err(error
                .hint(format!(
                    "call it `{}`",
                    path.with_extension(extension).display()
                ))
                .into());
        }
        let (files, text) = (loader.files(), self.text(loader, &path, rules)?);
        let schema = match self {
            Self::Board => return files.save_new(&path, &text).map(|()| path.clone()),
            Self::Variant | Self::Rules => Schema::Rules,
            Self::Scenario => Schema::Scenario,
        };
        files.save_new(&path, &format!("{SCHEMA_LINE}./{}\n{text}", schema.path()))?;
        let schema_file = path.with_file_name(schema.path());
        if files.entry(&schema_file).is_none() {
            files.save(&schema_file, &schema.to_json())?;
        }
        Ok(path)
    }
}

const SCHEMA_LINE: &str = "# yaml-language-server: $schema=";

struct Draft<'a> {
    loader: &'a Loader,
    path: &'a Path,
    name: &'a str,
    loaded: &'a LoadedRules,
    rules: &'a RuleSet,
}

impl Draft<'_> {
    fn board(&self) -> Result<String> {
        let (rules, game) = (self.rules, sample::game(self.loader, self.loaded)?);
        let base = reference(self.loader, self.path, Shelf::Rules, &self.loaded.chain[0])?;
        let mut text = header_line("name", self.name) + &header_line("rules", &base);
        let settings = game
            .header
            .settings
            .iter()
            .map(|it| format!("{} = {}", it.name.text(), it.value.text()));
        text.extend(settings.map(|setting| format!("set: {setting}\n")));
        let header = text.clone();
        text += "\n// A board has a line for each row, and a symbol for each cell:\n";
        text += &table("//   ", &symbols(rules));
        if !rules.needs.is_empty() {
            text += "// It needs:\n";
            text.extend(
                rules
                    .needs
                    .iter()
                    .map(|(what, _)| format!("//   {}\n", printable(what))),
            );
        }
        if let Some((name, value)) = game.game.params().next() {
            let names: Vec<&str> = game.game.params().map(|(name, _)| name).collect();
            text += &format!(
                "// A line such as `set: {name} = {value}` changes a parameter: {}.\n",
                names.join(", ")
            );
        }
        text += "// `gridrules check FILE` finds mistakes, and `gridrules fmt FILE` lines the cells up.\n\n";

        // Unusual symbols can make a comment look like a row, and then the draft goes without.
        let grid = write_board(&sample::drawn(&game)?, &rules.alphabet);
        self.tried(text + &grid)
            .or_else(|_| self.tried(format!("{header}\n{grid}")))
    }

    /// A board's text, if a game starts on it.
    fn tried(&self, text: String) -> Result<String> {
        let board = FoundBoard::inline(&Source::new(self.path.display().to_string(), &text))?;
        self.loader
            .combine(&Request::default(), self.loaded.clone(), Some(board), None)?
            .game
            .start(0)?;
        Ok(text)
    }

    fn variant(&self) -> Result<String> {
        let bases = (self.loader).rule_names_from(self.path, &self.loaded.chain[0]);
        let bases = serde_json::json!({ "extends": bases.ok_or_else(no_reference)? });
        let about = format!("A variant of {}.", self.rules.name);
        let mut text = format!(
            "# A variant says only what differs. Below are the rules most often changed: take the `#` off each line\n\
             # that you change, and off every heading that it stands under. Maps merge key by key,\n\
             # `NAME: null` deletes, and `NAME: {{ replace: ... }}` starts afresh.\n\
             format: {FORMAT}\n{}{}{}",
            entry("name", self.name),
            entry("about", &about),
            yaml::to_string(&bases),
        );
        let first = self
            .rules
            .merged
            .get("turn")
            .and_then(|turn| turn.items().iter().find_map(Node::as_text));
        let edit = first
            .map(|first| format!(", or edit one: `turn: {{ after: {{ {first}: MY_PHASE }} }}`"));
        let order = format!(
            "The order of the phases. Write a list again{}.",
            edit.unwrap_or_default()
        );
        let sections: [(&str, &[&str]); 10] = [
            (
                "Parameters, which boards, scenarios and `--set` can change too.",
                &["params"],
            ),
            (
                "The grid, and its edge: `block`, `clamp`, `wrap`, `open`, or a tile to enter.",
                &["grid"],
            ),
            (
                "Kinds of tile. A new one needs a `symbol`, and may have `blocks` or `entering`.",
                &["tiles"],
            ),
            ("The seats, and the kinds of piece.", &["seats", "pieces"]),
            ("Named expressions.", &["terms"]),
            ("Who decides, and how.", &["decision"]),
            ("What a seat may choose.", &["actions"]),
            (&order, &PHASE_LISTS),
            (
                "Phases. An `if` or a `repeat` can be added to any of them.",
                &["phases"],
            ),
            ("Steps that others call by name.", &["procedures"]),
        ];
        for (remark, keys) in sections {
            let inherited: String = keys
                .iter()
                .filter_map(|key| Some(section(key, self.rules.merged.get(key)?)))
                .collect();
            text.extend((!inherited.is_empty()).then(|| switched_off(remark, &inherited)));
        }
        Ok(text)
    }

    fn scenario(&self) -> Result<String> {
        const ROUNDS: u32 = 2;
        let loaded = sample::game(self.loader, self.loaded)?;
        let game = &loaded.game;
        let bots = BotSpec::seat(&[BotSpec::Random], game)?;
        let turns = ROUNDS * game.registers() as u32;
        let (trace, recording) =
            Referee::new(game, bots, Some(turns)).trace(loaded.seed, None, false)?;
        let mut scenario = NewScenario::of(self.loader, self.path, &loaded)?;
        scenario.about = Some("What this game shows.".to_owned());
        if game.seats() > 0 {
            scenario = scenario.with_moves(game, &recording.moves);
        } else {
            scenario.max_turns = Some(turns);
        }
        let actions: Vec<&str> = self
            .rules
            .actions
            .iter()
            .map(|action| action.name.as_str())
            .collect();
        let mut text = format!(
            "# One game, which `gridrules run FILE` replays and `gridrules test` compares with its snapshot.\n\
             # `board:` names a board; or write `grid: |` with the rows below it. Without `moves`, a bot plays.\n\
             # The actions are: {}\n{}",
            actions.join(" "),
            scenario.to_yaml(),
        );
        text += &switched_off("The seed of everything random.", "seed: 0");
        if game.params().next().is_some() {
            let values: String = game
                .params()
                .map(|(name, value)| format!("  {name}: {value}\n"))
                .collect();
            text += &switched_off("Parameters.", &format!("set:\n{values}"));
        }
        let seated = trace
            .start
            .state
            .pieces
            .iter()
            .filter(|piece| piece.seat.is_some())
            .map(|piece| {
                let at = piece.at.map_or("null".to_owned(), |at| at.to_string());
                let facing = piece
                    .facing
                    .map(|facing| format!(", facing: {facing}"))
                    .unwrap_or_default();
                format!("  - {{ kind: {}, at: {at}{facing} }}\n", piece.kind)
            });
        let seated: String = seated.collect();
        if !seated.is_empty() {
            let remark = "Pieces, in seat order, in place of the usual ones of their kind. Each may have `vars`.";
            text += &switched_off(remark, &format!("pieces:\n{seated}"));
        }
        let remark = "What must be true of the game: its `outcome`, `winner`, `turns`, `scores`, or values `after` a turn.";
        Ok(text
            + &switched_off(
                remark,
                &format!("expect:\n  scores: {:?}", trace.end.ending.scores),
            ))
    }

    /// A file that stands alone is copied with its comments.
    fn copy(&self) -> Result<String> {
        let (rules, own_name) = (self.rules, entry("name", self.name));
        let board_moves = rules.default_board.as_ref().is_some_and(|name| {
            !Shelf::Boards
                .names()
                .contains(&name.split('#').next().unwrap_or_default())
        });
        let own_text = &rules.documents.source(rules.merged.place).text;
        let is_plain = own_text.lines().any(|line| line.starts_with("tiles:"))
            && own_text
                .lines()
                .any(|line| line == entry("name", &rules.name).trim_end());
        let text = if self.loaded.chain.len() == 1 && is_plain && !board_moves {
            own_text.clone()
        } else {
            flatten(self.loader, self.loaded, self.path)?
        };
        let lines = text
            .split_inclusive('\n')
            .filter(|line| !line.starts_with(SCHEMA_LINE));
        let renamed: String = lines
            .map(|line| {
                if line.starts_with("name: ") {
                    &own_name
                } else {
                    line
                }
            })
            .collect();
        let origin = printable(&rules.name);
        Ok(format!(
            "# A copy of {origin} to edit. `gridrules check FILE` finds mistakes.\n{renamed}"
        ))
    }
}

fn entry(key: &str, value: &str) -> String {
    format!("{key}: {}", yaml::to_string(&value))
}

/// A map gets a line for each entry, so that each can be switched on alone.
fn section(key: &str, value: &Node) -> String {
    match value.shape {
        Shape::Map(_) => value
            .to_yaml()
            .lines()
            .fold(format!("{key}:\n"), |text, line| text + "  " + line + "\n"),
        _ => format!("{key}: {}\n", value.to_line()),
    }
}

fn switched_off(remark: &str, yaml: &str) -> String {
    format!(
        "\n# {remark}\n{}",
        yaml.lines()
            .map(|line| format!("#{line}\n"))
            .collect::<String>()
    )
}

//! One HTML file that replays a game. It needs no network, and knows no rules.

mod script;

use self::script::Writer;
use super::svg::{self, Glyphs, board, legend};
use super::text::markup;
use crate::diagnostic::Result;
use crate::engine::{Game, State};
use crate::trace::Record;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
/// They are modules for the sake of linters. The page has them as one script, so it lists each after those that it imports.
const MODULES: [&str; 6] = [
    include_str!("dom.js"),
    include_str!("model.js"),
    include_str!("stage.js"),
    include_str!("panels.js"),
    include_str!("address.js"),
    include_str!("player.js"),
];

pub(crate) struct Replay<'a>(Writer<'a>);

impl<'a> Replay<'a> {
    /// For the game that is played with this seed.
    pub fn new(game: &'a Game, seed: u64) -> Result<Self> {
        Ok(Self::starting_from(game, game.start(seed)?))
    }

    pub fn starting_from(game: &'a Game, start: State) -> Self {
        Self(Writer::new(Glyphs::new(game), start))
    }

    /// Takes in the next record of the trace.
    pub fn follow(&mut self, record: &Record) {
        self.0.follow(record);
    }

    /// Takes the place of the trace's last record.
    #[cfg(feature = "cli")]
    pub fn cut_short(&mut self, reason: &str) {
        self.0.script.ending = format!("cut short: {reason}");
    }

    pub fn page(self, title: &str) -> String {
        let Writer {
            script,
            mut glyphs,
            start,
            changed,
            samples,
            ..
        } = self.0;
        let (game, is_fixed) = (glyphs.game, |at| !changed.contains_key(&at));
        let tiles = board::tiles(&mut glyphs, &start, is_fixed);
        let beams = board::beams(game, start.standing_beams(game, false), is_fixed);
        let entry = |(drawing, meaning): legend::Entry| {
            format!(
                "<li><svg viewBox=\"-20 -20 40 40\" {}>{drawing}</svg>{}</li>\n",
                svg::DEFAULTS,
                markup(&meaning)
            )
        };
        let legend: String = legend::entries(&mut glyphs, &samples, !beams.is_empty())
            .into_iter()
            .map(entry)
            .collect();
        let code = MODULES
            .iter()
            .flat_map(|module| module.lines())
            .filter(|line| !line.starts_with("import "));
        // With no `<` in it, nothing can end the element that it stands in.
        let data = serde_json::to_string(&script)
            .expect("every key is text")
            .replace('<', "\\u003c");
        let value = |slot: &str| match slot {
            "title" => markup(title),
            "about" => markup(&game.rules.about),
            "style" => STYLE.to_owned(),
            "viewBox" => board::view_box(game),
            "defaults" => svg::DEFAULTS.to_owned(),
            "under" => glyphs.definitions() + &board::ground(&glyphs) + &tiles,
            "over" => beams.clone() + &board::walls(game),
            "legend" => legend.clone(),
            "data" => data.clone(),
            "code" => code.clone().collect::<Vec<_>>().join("\n"),
            _ => unreachable!("page.html has no slot `{slot}`"),
        };
        // One pass over the template, so that nothing a user wrote is taken for a slot.
        let mut page = String::new();
        for (index, part) in PAGE.split('%').enumerate() {
            let is_slot = index % 2 == 1;
            page += &if is_slot {
                value(part)
            } else {
                part.to_owned()
            };
        }
        page
    }
}

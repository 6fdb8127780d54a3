//! Looks for a small game that two rule sets play differently.

mod duel;
mod layout;
mod renames;
mod search;
mod shrink;
mod starts;
mod verdict;
mod witness;

use std::path::PathBuf;
use std::sync::Arc;

use self::duel::Duel;
use self::search::{Search, Tally};
use self::starts::Origin;
use self::verdict::Verdict;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Setup;
use crate::load::{Loader, Location, Request, Shelf, read_setting};
use crate::players::{BotSpec, Referee};
use crate::rules::RuleSet;
use crate::schedule::Scheduler;

/// What `compare` is to do. The fields are as the command's options.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// Each a built-in's name or a file.
    pub rules: [String; 2],
    /// Without one, the rule sets' own boards and every built-in board that fits are tried.
    pub board: Option<String>,
    /// For both, each `NAME=VALUE`.
    pub settings: Vec<String>,
    /// The seed of the search.
    pub seed: u64,
    /// It gives up after this many.
    pub games: usize,
    /// Where to save a game that differs. Without one, it is `A-vs-B.yaml`.
    pub save: Option<PathBuf>,
}

impl Comparison {
    pub(crate) const DEFAULT_GAMES: u32 = 3_000;

    /// With the usual options.
    pub fn new(a: impl Into<String>, b: impl Into<String>) -> Self {
        Self {
            rules: [a.into(), b.into()],
            board: None,
            settings: vec![],
            seed: 0,
            games: Self::DEFAULT_GAMES as usize,
            save: None,
        }
    }

    /// Whether a difference was found and saved, and the report.
    pub(crate) fn run(&self, loader: &Loader, scheduler: Scheduler) -> Result<(bool, String)> {
        let verdict = self.verdict(loader, scheduler)?;
        let path = self.save.clone().unwrap_or_else(|| verdict.default_path());
        Ok(match verdict.save(loader, &path)? {
            Some(explanation) => (true, explanation),
            None => (false, verdict.account()),
        })
    }

    fn verdict(&self, loader: &Loader, scheduler: Scheduler) -> Result<Verdict> {
        let loaded = [
            loader.rules_named(&self.rules[0])?,
            loader.rules_named(&self.rules[1])?,
        ];
        let rules = loaded.each_ref().map(|it| &it.rules);
        let renames = renames::between(rules.map(|it| &**it));
        let (boards, mut tally) = self.search(
            loader,
            scheduler,
            [rules[0], &renames::undo(&renames, rules[1])?],
        )?;
        if let Some(witness) = tally.witnesses.pop() {
            // What is saved must show a difference under the rules as they are written.
            match witness.under(rules) {
                Some(witness) => tally.witnesses.push(witness),
                None => tally = self.search(loader, scheduler, rules)?.1,
            }
        }
        Ok(Verdict {
            rules: loaded,
            renames,
            boards,
            tally,
        })
    }

    /// The number of boards that both can play, and what came of the games on them.
    fn search(
        &self,
        loader: &Loader,
        scheduler: Scheduler,
        rules: [&Arc<RuleSet>; 2],
    ) -> Result<(usize, Tally)> {
        let mut origins = [vec![], vec![]];
        let mut first_error = None;
        for side in [0, 1] {
            let request = Request {
                target: self.rules[side].clone(),
                rules: Some(self.rules[side].clone()),
                board: self.board.clone(),
                settings: self.settings.clone(),
                coverage: true,
                ..Request::default()
            };
            let mut setups = vec![];
            match loader
                .load(&request)
                .and_then(|own| own.game.start(self.seed).map(|_| own.setup))
            {
                Ok(setup) => setups.push(Setup {
                    rules: Arc::clone(rules[side]),
                    ..setup
                }),
                Err(error) if self.board.is_some() => return Err(error),
                Err(error) => first_error = first_error.or(Some(error)),
            }
            if self.board.is_none() {
                let own = setups.first().and_then(|own| own.board.clone());
                let is_new = |it: &Setup| {
                    own.iter()
                        .zip(&it.board)
                        .all(|(own, board)| !own.same_as(board))
                };
                setups.extend(
                    self.built_in_boards(loader, rules[side])?
                        .into_iter()
                        .filter(is_new),
                );
            }
            setups.retain(|setup| Duel::new(setup, rules[1 - side]).is_some());
            setups
                .first()
                .map(|setup| self.try_out(setup))
                .transpose()?;
            origins[side] = setups.into_iter().filter_map(Origin::new).collect();
        }
        let boards = origins[0].len().max(origins[1].len());
        if boards == 0 {
            let error = Diagnostic::error(format!(
                "no board fits both `{}` and `{}`",
                rules[0].name, rules[1].name
            ));
            let error = error.hint("name one that both can play with `--board FILE`");
            let diagnostics = first_error
                .into_iter()
                .flat_map(|error: Error| error.diagnostics)
                .chain([error]);
            return Err(Error {
                diagnostics: diagnostics.collect(),
            });
        }
        let tally = Search {
            rules,
            origins,
            sprinkles: self.board.is_none(),
            seed: self.seed,
        }
        .run(scheduler, self.games);
        if tally.games == 0 {
            let error =
                Diagnostic::error("every game that was tried stopped with an error in the rules");
            return Err(error
                .hint("`gridrules run RULES --bot random` shows it")
                .into());
        }
        Ok((boards, tally))
    }

    /// Rules that stop with an error in ordinary play are bad input, and the search would meet it in every game.
    fn try_out(&self, setup: &Setup) -> Result<()> {
        const TURNS: u32 = 30;
        let game = setup.build()?;
        let mut referee = Referee::new(
            &game,
            BotSpec::seat(&[BotSpec::Random], &game)?,
            Some(TURNS),
        );
        referee.record_moves(self.seed, None).map(drop)
    }

    /// Those that these rules can read.
    fn built_in_boards(&self, loader: &Loader, rules: &Arc<RuleSet>) -> Result<Vec<Setup>> {
        let given = self
            .settings
            .iter()
            .map(|setting| read_setting(setting))
            .collect::<Result<Vec<_>>>()?;
        let mut setups = vec![];
        for name in Shelf::Boards.names() {
            let file = loader.board_file(&Location::BuiltIn(Shelf::Boards, name))?;
            setups.extend(file.sound_boards(&rules.alphabet).0.into_iter().map(
                |(_, header, board)| Setup {
                    rules: Arc::clone(rules),
                    board: Some(board),
                    settings: [header.settings, given.clone()].concat(),
                    pieces: vec![],
                    coverage: true,
                },
            ));
        }
        Ok(setups)
    }
}

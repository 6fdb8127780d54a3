//! Looks for a small game that two rule sets play differently.

mod digests;
mod late;
mod layout;
mod pair;
mod pool;
mod renames;
mod search;
mod shrink;
mod starts;
mod trials;
mod verdict;
mod witness;

use std::path::PathBuf;
use std::sync::Arc;

use self::pair::GamePair;
pub(super) use self::pool::Pool;
use self::search::{Search, Tally};
pub(super) use self::shrink::shrink_quickly;
use self::trials::Trials;
use self::verdict::Verdict;
pub(super) use self::witness::Witness;
use crate::board::Header;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{LateStart, Setup};
use crate::load::{FoundBoard, Loader, Request, Shelf, read_setting};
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
    pub(crate) const DEFAULT_GAMES: u32 = 20_000;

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
        if self.games == 0 {
            return Err(Error::new("a comparison needs at least one game"));
        }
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
        let given = self.settings.iter().map(|it| read_setting(it));
        let given = given.collect::<Result<Vec<_>>>()?;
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
                for mut setup in built_in_boards(loader, rules[side])?
                    .into_iter()
                    .filter(is_new)
                {
                    setup.settings.extend_from_slice(&given);
                    setups.push(Setup {
                        coverage: true,
                        ..setup
                    });
                }
            }
            setups.retain(|setup| GamePair::new(setup, rules[1 - side]).is_some());
            setups
                .first()
                .map(|setup| self.try_out(setup))
                .transpose()?;
            origins[side] = setups;
        }
        let both = rules.map(|rules| &**rules);
        let trials =
            origins.map(|boards| Trials::new(boards, &both, self.board.is_none(), self.seed));
        let boards = trials[0].boards().max(trials[1].boards());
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
        let tally = Search { rules, trials }.run(scheduler, self.games);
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
}

/// Each built-in board that these rules can read. The rules may yet refuse to start on it.
pub(super) fn built_in_boards(loader: &Loader, rules: &Arc<RuleSet>) -> Result<Vec<Setup>> {
    let mut setups = vec![];
    for name in Shelf::Boards.names() {
        let found = loader.board(name, "".as_ref(), || None)?;
        setups.extend(boards_in(loader, &found, rules));
    }
    Ok(setups)
}

/// Each board of a file that these rules can read.
pub(super) fn boards_in(loader: &Loader, file: &FoundBoard, rules: &Arc<RuleSet>) -> Vec<Setup> {
    let (mut boards, _) = loader.sound_boards(file, &rules.alphabet);
    boards.retain(|(_, header, _)| !header.is_part);
    let setup = |(_, header, board): (_, Header, _)| Setup {
        rules: Arc::clone(rules),
        board: Some(board),
        settings: header.settings,
        pieces: vec![],
        late: LateStart::default(),
        coverage: false,
    };
    boards.into_iter().map(setup).collect()
}

//! Builds a [`Game`]: settles the parameters, compiles the rules, and puts the board's own pieces down.

mod bodies;
mod needs;
mod parameters;
mod part;
mod placing;
mod seats;

use std::sync::Arc;

use super::compile::Compiler;
use super::game::{Compiled, Game, NO_SUBJECT};
use super::random::Rng;
use super::report::Value;
use super::state::{Choice, Clock, Field, Mark, Pile, Scratch, State, Table};
use super::terrain::Terrain;
use crate::board::{Board, Placement, Setting};
use crate::diagnostic::{Result, Source};
use crate::limits::MAX_BOARD_SIDE;
use crate::rules::{Expr, Kinds, RuleSet};
use crate::stack::with_room_to_load;

/// What a [`Game`] is made from.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub rules: Arc<RuleSet>,
    /// Without one, the rule set's `grid` gives the size of a blank board.
    pub board: Option<Board>,
    /// Parameters. Of two with one name, the later counts.
    pub settings: Vec<Setting>,
    /// These replace the board's pieces of the same kinds.
    pub pieces: Vec<Placement>,
    pub late: LateStart,
    /// Whether states record the sites that they reach.
    pub coverage: bool,
}

/// Lets a game begin as one that has gone on for a while.
#[derive(Clone, Debug, Default)]
pub(crate) struct LateStart {
    /// The rounds that `round` and `turn` count as played. Traces still count from 1.
    pub rounds_before: u32,
    /// These replace the starting values of the game's variables.
    pub vars: Vec<Setting>,
}

/// What makes rules run. Tests have a second one, to hold the compiler against.
/// Both methods get a game that has no code yet, and its board with no pieces.
pub(super) trait Evaluator {
    fn constant(&self, game: &Game, board: &mut State, expr: &Expr) -> i32;
    fn code(&self, game: &Game, board: &mut State) -> Result<Compiled>;
}

struct Closures {
    coverage: bool,
}

impl Evaluator for Closures {
    fn constant(&self, game: &Game, board: &mut State, expr: &Expr) -> i32 {
        Compiler::new(game, board, self.coverage).constant(expr)
    }

    fn code(&self, game: &Game, board: &mut State) -> Result<Compiled> {
        Compiler::new(game, board, self.coverage).game()
    }
}

impl Setup {
    pub fn build(&self) -> Result<Game> {
        let coverage = self.coverage;
        with_room_to_load(|| self.build_with(&Closures { coverage }))
    }

    pub(super) fn build_with(&self, evaluator: &impl Evaluator) -> Result<Game> {
        let (mut game, mut state) = self.laid_out(evaluator)?;
        needs::test(&game, &mut state, self.board.as_ref())?;

        let drawn = kinds_among(&game.board.pieces);
        let kinds = 0..self.rules.pieces.len() as u8;
        let is_placed = |&kind: &u8| drawn >> kind & 1 == 1 || self.rules.is_bare_seat(kind);
        game.unplaced = kinds.filter(|kind| !is_placed(kind)).collect();
        game.seats = placing::count_seats(&game, &mut state)?;
        seats::check_sides(&game, &state)?;
        seats::choose_first(&game, &mut state)?;
        Ok(self.finish(game, state))
    }

    /// A game with its code, and its board with the pieces that are drawn or listed.
    fn laid_out(&self, evaluator: &impl Evaluator) -> Result<(Game, State)> {
        let rules = &self.rules;
        let (mut game, mut state) = bare_game(rules, self.board(evaluator)?);
        game.is_drawn = self.board.is_some();
        parameters::settle(&mut game, &mut state, &self.settings, evaluator)?;
        game.code = evaluator.code(&game, &mut state)?;
        state.clock = Clock::after(self.late.rounds_before, game.registers());
        state.reset_budget();
        for global in &game.code.globals {
            let start = global.start.run(&game, &mut state, NO_SUBJECT);
            state.field.globals.push(global.bounds.clamp(start));
        }
        placing::set_globals(&game, &mut state, &self.late.vars)?;
        seats::add_bare_seats(&game, &mut state)?;
        placing::put_down_pieces(&game, &mut state)?;
        Ok((game, state))
    }

    /// Makes room for the streams and the seats, and keeps the state as the one that games start from.
    fn finish(&self, mut game: Game, mut state: State) -> Game {
        let rules = &self.rules;
        game.stream_keys = stream_keys(&game);
        state.streams = vec![Rng::default(); game.stream_keys.len()];
        state.table.programs = vec![Choice::NOTHING; game.seats * game.registers()];
        state.table.answers = vec![None; game.seats * rules.decision.questions.len()];
        if rules.decision.own_decks {
            state.table.cards = vec![Pile::Draw; game.seats * rules.decision.deck.len()];
        }
        if self.coverage {
            state.scratch.reached = vec![false; rules.sites.len()];
        }
        game.template = Some(state);
        game
    }

    /// The board to play on, with its pieces in the order in which they are made.
    fn board(&self, evaluator: &impl Evaluator) -> Result<Board> {
        let mut board = match &self.board {
            Some(board) => board.clone(),
            None => self.blank_board(evaluator)?,
        };
        let replaced = kinds_among(&self.pieces);
        board.pieces.retain(|piece| replaced >> piece.kind & 1 == 0);
        board.pieces.extend_from_slice(&self.pieces);
        board.pieces.sort_by_key(|piece| piece.kind);
        Ok(board)
    }

    fn blank_board(&self, evaluator: &impl Evaluator) -> Result<Board> {
        let (rules, nowhere) = (&self.rules, Source::new("", "").whole());
        let Some([width, height]) = &rules.size else {
            let message = format!("`{}` needs a board", rules.name);
            let hint =
                "name one with `--board FILE` or `board:`, or give `grid` a `width` and `height`";
            let error = rules.documents.error(rules.merged.place, message);
            return Err(error.hint(hint).into());
        };
        // The size may read parameters, so they are first settled on a board of one cell. A setting that is a cell
        // would not fit that board, and is left out.
        let mut settings = self.settings.clone();
        settings.retain(|it| !matches!(Value::parse(it.value.text()), Some(Value::Cell(_))));
        let (mut game, mut state) = bare_game(rules, Board::blank(1, 1, nowhere.clone()));
        parameters::settle(&mut game, &mut state, &settings, evaluator)?;
        let mut compiler = Compiler::new(&game, &mut state, false);
        let width = compiler.constant_within(width, "the grid's width", 1..=MAX_BOARD_SIDE)?;
        let height = compiler.constant_within(height, "the grid's height", 1..=MAX_BOARD_SIDE)?;
        Ok(Board::blank(width as u16, height as u16, nowhere))
    }
}

fn kinds_among(pieces: &[Placement]) -> Kinds {
    let kinds = pieces.iter().map(|piece| 1 << piece.kind);
    kinds.fold(0, |all, kind: Kinds| all | kind)
}

/// A game with no parameters or code yet, and its board with no pieces.
fn bare_game(rules: &Arc<RuleSet>, board: Board) -> (Game, State) {
    let terrain = Terrain::new(&board, rules.edge);
    let marked = marked_tiles(rules, &board);
    let mut field = Field::new(&terrain, marked, rules.pieces.len(), rules.slots.len());
    for &(at, tile) in &board.tiles {
        let mark = Mark {
            dir: tile.dir.into(),
            number: tile.number as i32,
        };
        field.lay(terrain.cell_at(at), tile.kind, mark);
    }
    let state = State {
        field,
        table: Table::default(),
        clock: Clock::default(),
        streams: vec![],
        past: vec![],
        scratch: Scratch::default(),
    };
    let game = Game {
        rules: Arc::clone(rules),
        board,
        terrain,
        params: vec![],
        code: Compiled::default(),
        seats: 0,
        is_drawn: false,
        unplaced: vec![],
        stream_keys: vec![],
        template: None,
    };
    (game, state)
}

/// The kinds of tile that carry a direction or a number, and that can ever be on this board.
fn marked_tiles(rules: &RuleSet, board: &Board) -> Kinds {
    let mut possible = rules.changing_tiles;
    for (_, tile) in &board.tiles {
        possible |= 1 << tile.kind;
    }
    let mut carrying = 0;
    for kind in 0..rules.tiles.len() as u8 {
        let fields = rules.alphabet.tile_fields(kind);
        carrying |= Kinds::from(fields.dir || fields.number) << kind;
    }
    possible & carrying
}

/// The rule set's streams, and then one for each seat's deal or deck, or one for the shared deck.
fn stream_keys(game: &Game) -> Vec<u64> {
    let mut names = game.rules.streams.clone();
    if game.deal().is_some() {
        names.extend((0..game.seats).map(|seat| format!("deal.{seat}")));
    }
    if game.rules.decision.own_decks {
        names.extend((0..game.seats).map(|seat| format!("deck.{seat}")));
    } else if !game.rules.decision.deck.is_empty() {
        names.push("deck".to_owned());
    }
    names.iter().map(|name| Rng::key(name)).collect()
}

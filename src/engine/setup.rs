//! Builds a [`Game`]: settles the parameters, compiles the rules, and puts the board's own pieces down.

use std::sync::Arc;

use super::compile::{Compiled, Compiler};
use super::game::Game;
use super::play::choices::Choice;
use super::random::Rng;
use super::report::value::Value;
use super::state::{Clock, Field, Mark, Scratch, State, Table};
use super::terrain::Terrain;
use crate::board::{Board, Placement, Setting};
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::limits::{MAX_BOARD_SIDE, MAX_ERRORS, MAX_PIECES, MAX_SEATS};
use crate::rules::{Kinds, RuleSet, direction_value};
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
    /// Whether states record the sites that they reach.
    pub coverage: bool,
}

impl Setup {
    pub fn build(&self) -> Result<Game> {
        with_room_to_load(|| self.game())
    }

    fn game(&self) -> Result<Game> {
        let mut board = match &self.board {
            Some(board) => board.clone(),
            None => self.blank_board()?,
        };
        let replaced = self
            .pieces
            .iter()
            .fold(0, |kinds: Kinds, piece| kinds | 1 << piece.kind);
        board.pieces.retain(|piece| replaced >> piece.kind & 1 == 0);
        board.pieces.extend_from_slice(&self.pieces);
        board.pieces.sort_by_key(|piece| piece.kind);

        let (mut game, mut state) = self.with_parameters(board)?;
        game.code = Compiler::new(&game, &mut state, self.coverage).game()?;
        state.refuel();
        for (start, (least, most)) in &game.code.globals {
            let value = start(&game, &mut state, 0).clamp(*least, *most);
            state.field.globals.push(value);
        }
        put_down_pieces(&game, &mut state)?;
        self.test_needs(&game, &mut state)?;

        let drawn = game
            .board
            .pieces
            .iter()
            .fold(0, |kinds: Kinds, piece| kinds | 1 << piece.kind);
        game.unplaced = (0..self.rules.pieces.len() as u8)
            .filter(|kind| drawn >> kind & 1 == 0)
            .collect();
        game.seats = count_seats(&game, &mut state)?;
        let deals = (0..game.seats)
            .filter(|_| game.deal().is_some())
            .map(|seat| format!("deal.{seat}"));
        let deck = (!self.rules.decision.deck.is_empty()).then(|| "deck".to_owned());
        let streams = self.rules.streams.iter().cloned().chain(deals).chain(deck);
        game.stream_keys = streams.map(|name| Rng::key(&name)).collect();
        state.streams = vec![Rng::default(); game.stream_keys.len()];
        state.table.programs = vec![Choice::NOTHING; game.seats * game.registers()];
        state.table.answers = vec![None; game.seats * self.rules.decision.questions.len()];
        state.scratch.reached = vec![
            false;
            if self.coverage {
                self.rules.sites.len()
            } else {
                0
            }
        ];
        game.template = Some(state);
        Ok(game)
    }

    fn blank_board(&self) -> Result<Board> {
        let (rules, nowhere) = (&self.rules, Source::new("", "").whole());
        let Some(size) = &rules.size else {
            let error = rules.documents.error(
                rules.merged.place,
                format!("`{}` needs a board", rules.name),
            );
            return Err(error
                .hint("name one with `--board FILE` or `board:`, or give `grid` a `width` and `height`")
                .into());
        };
        // A cell that is given as a parameter has to fit the board, whose size is not known yet.
        let mut sizing = self.clone();
        sizing
            .settings
            .retain(|setting| !matches!(Value::parse(setting.value.text()), Some(Value::Cell(_))));
        let (game, mut state) = sizing.with_parameters(Board::blank(1, 1, nowhere.clone()))?;
        let mut compiler = Compiler::new(&game, &mut state, false);
        let width = compiler.constant_within(&size[0], "the grid's width", 1, MAX_BOARD_SIDE)?;
        let height = compiler.constant_within(&size[1], "the grid's height", 1, MAX_BOARD_SIDE)?;
        Ok(Board::blank(width as u16, height as u16, nowhere))
    }

    /// A game with no code yet, and its board with no pieces: enough to work out what is fixed before play.
    fn with_parameters(&self, board: Board) -> Result<(Game, State)> {
        let rules = &self.rules;
        let terrain = Terrain::new(&board, rules.edge);
        let laid = board
            .tiles
            .iter()
            .fold(rules.changing_tiles, |kinds, (_, tile)| {
                kinds | 1 << tile.kind
            });
        let marked = (0..rules.tiles.len() as u8).fold(0, |kinds: Kinds, kind| {
            let fields = rules.alphabet.tile_fields(kind);
            kinds | Kinds::from(fields.dir || fields.number) << kind
        });
        let mut field = Field::new(
            &terrain,
            marked & laid,
            rules.pieces.len(),
            rules.slots.len(),
        );
        for &(at, tile) in &board.tiles {
            field.lay(
                terrain.cell_at(at),
                tile.kind,
                Mark {
                    dir: direction_value(tile.dir),
                    number: tile.number as i32,
                },
            );
        }
        let (table, clock, scratch) = (Table::default(), Clock::default(), Scratch::default());
        let mut state = State {
            field,
            table,
            clock,
            streams: vec![],
            scratch,
        };
        let mut game = Game {
            rules: Arc::clone(rules),
            board,
            terrain,
            params: vec![],
            code: Compiled::default(),
            seats: 0,
            unplaced: vec![],
            stream_keys: vec![],
            template: None,
        };

        let mut given = vec![None; rules.params.len()];
        let mut problems = vec![];
        for Setting { name, value } in &self.settings {
            let read = match rules
                .params
                .iter()
                .position(|param| *param.name == name.text())
            {
                Some(index) => {
                    Value::encode(&game.terrain, rules.params[index].holds, name.text(), value)
                        .map(|value| given[index] = Some(value))
                }
                None => Err(Diagnostic::at(
                    name.clone(),
                    format!("`{}` has no parameter `{}`", rules.name, name.text()),
                )
                .suggest(
                    name.text(),
                    rules.params.iter().map(|param| param.name.as_str()),
                )),
            };
            problems.extend(read.err());
            if problems.len() >= MAX_ERRORS {
                break;
            }
        }
        Error::unless_empty(problems)?;
        state.refuel();
        for (param, given) in rules.params.iter().zip(given) {
            let value = given.unwrap_or_else(|| {
                Compiler::new(&game, &mut state, false).constant(&param.default)
            });
            game.params.push(value);
        }
        state.unless_faulted(&game)?;
        Ok((game, state))
    }

    fn test_needs(&self, game: &Game, state: &mut State) -> Result<()> {
        let mut problems = vec![];
        for ((what, _), test) in self.rules.needs.iter().zip(&game.code.needs) {
            if test(game, state, 0) == 0 && problems.len() < MAX_ERRORS {
                let rule = self.rules.documents.span(what.place);
                let message = format!("`{}` needs {}", self.rules.name, what.value);
                problems.push(match &self.board {
                    Some(board) => Diagnostic::at(board.span.clone(), message)
                        .related(rule, "the rules test it here"),
                    None => Diagnostic::at(rule, message),
                });
            }
        }
        state.unless_faulted(game)?;
        Error::unless_empty(problems)
    }
}

fn put_down_pieces(game: &Game, state: &mut State) -> Result<()> {
    let mut problems = vec![];
    for placement in &game.board.pieces {
        problems.extend(put_down(game, state, placement).err());
        if problems.len() >= MAX_ERRORS
            || state.field.population == MAX_PIECES && !problems.is_empty()
        {
            break;
        }
    }
    state.unless_faulted(game)?;
    Error::unless_empty(problems)
}

fn put_down(game: &Game, state: &mut State, placement: &Placement) -> Result<(), Diagnostic> {
    let (rules, terrain, kind) = (&game.rules, &game.terrain, placement.kind);
    let piece = &rules.pieces[usize::from(kind)];
    let error = |message: String| Diagnostic::at(placement.span.clone(), message);
    let cell = placement.at.map_or(0, |at| terrain.cell_at(at));
    if let Some(at) = placement.at {
        if cell == 0 {
            let hint = format!(
                "cells go from [0, 0] at the top left to [{}, {}]",
                terrain.width - 1,
                terrain.height - 1
            );
            return Err(error(format!("{at} is off the board")).hint(hint));
        }
        if state.rival(game, kind, cell, 0) != 0 {
            return Err(error(format!("{at} already holds a solid piece"))
                .hint("give each one a cell of its own"));
        }
    }
    if state.field.population == MAX_PIECES {
        return Err(error(format!(
            "there are more pieces than the limit of {MAX_PIECES}"
        ))
        .hint("leave some out"));
    }
    if piece.seat && state.table.seats.len() == MAX_SEATS {
        return Err(error(format!(
            "there are more seats than the limit of {MAX_SEATS}"
        ))
        .hint("leave some out"));
    }

    let number = rules.slot(kind, "number").filter(|_| placement.number != 0);
    let mut given: Vec<(usize, i32)> = number
        .map(|slot| (slot, placement.number as i32))
        .into_iter()
        .collect();
    for Setting { name, value } in &placement.vars {
        let Some(slot) = rules.slot(kind, name.text()) else {
            let known = piece
                .vars
                .iter()
                .map(|&(slot, _)| rules.slots[slot].name.as_str());
            let message = format!("a `{}` has no variable `{}`", piece.name.value, name.text());
            return Err(Diagnostic::at(name.clone(), message).suggest(name.text(), known));
        };
        let raw = Value::encode(terrain, rules.slots[slot].holds, name.text(), value)?;
        let (least, most) = game.code.kinds[usize::from(kind)].bounds[slot];
        if !(least..=most).contains(&raw) {
            let limit = if raw < least {
                format!("at least {least}")
            } else {
                format!("at most {most}")
            };
            let error = Diagnostic::at(value.clone(), format!("`{}` must be {limit}", name.text()));
            return Err(error.hint(format!(
                "the rules set its bounds, under `pieces.{}.vars`",
                piece.name.value
            )));
        }
        given.push((slot, raw));
    }
    state.make(game, kind, cell, direction_value(placement.facing), &given);
    Ok(())
}

fn count_seats(game: &Game, state: &mut State) -> Result<usize> {
    let mut seats = state.table.seats.len();
    for kind in game
        .unplaced
        .iter()
        .map(|&kind| &game.rules.pieces[usize::from(kind)])
        .filter(|kind| kind.seat)
    {
        let what = format!("the number of `{}` pieces", kind.name.value);
        seats += Compiler::new(game, state, false).constant_within(
            &kind.count,
            &what,
            0,
            MAX_SEATS - seats,
        )?;
    }
    match game
        .rules
        .pieces
        .iter()
        .find(|kind| kind.seat && seats == 0)
    {
        Some(kind) => {
            let drawn = Some(game.board.span.clone()).filter(|board| !board.range.is_empty());
            let span = drawn.unwrap_or_else(|| game.rules.documents.span(kind.name.place));
            let error = Diagnostic::at(span, format!("no `{}` is in play", kind.name.value));
            Err(error.hint("draw one on the board, list one under `pieces`, or let its `count` be 1 or more").into())
        }
        None => Ok(seats),
    }
}

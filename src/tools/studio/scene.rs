//! What a person at the table is shown: the position, the turns that led to it, and what may be chosen.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::diagnostic::Result;
use crate::engine::{self, Event, Game, PieceState, Program, State};
use crate::grid::Point;
use crate::load::Loaded;
use crate::players::{View, keys};
use crate::view::Picture;
use crate::view::svg::Figure;

/// Of one turn, in the list beside the board.
const MOST_EVENTS: usize = 200;

pub(super) struct Turn {
    pub events: Vec<Event>,
    /// Before them, and after.
    pub states: [State; 2],
}

/// Every picture of a game in play is drawn from this. Nothing is hidden after the end, or if bots have every seat.
fn seen_by(game: &Game, state: &State, viewer: Option<usize>) -> State {
    match viewer {
        Some(seat) if state.verdict().is_none() => game.seen_by(state, seat),
        _ => state.clone(),
    }
}

impl Turn {
    pub fn seen_by(&self, loaded: &Loaded, viewer: Option<usize>) -> Value {
        let (game, [before, after]) = (&loaded.game, &self.states);
        let state = seen_by(game, after, viewer);
        let seen = viewer.map(|seat| game.events_seen_by(&self.events, [before, after], seat));
        let events = seen
            .as_ref()
            .unwrap_or(&self.events)
            .iter()
            .take(MOST_EVENTS);
        json!({
            "turn": state.turn(),
            "events": events.map(ToString::to_string).collect::<Vec<_>>(),
            "figure": Figure::of(&Picture::plain(loaded, &state)),
        })
    }
}

pub(super) fn position(loaded: &Loaded, state: &State, viewer: Option<usize>) -> Result<Value> {
    let game = &loaded.game;
    let mut state = seen_by(game, state, viewer);
    let (scores, position) = (state.scores(game)?, state.position(game));
    let seated: Vec<PieceState> = state.seated_pieces(game).collect();
    let standing = |(seat, score): (usize, &i32)| {
        let piece = seated.iter().find(|piece| piece.seat == Some(seat));
        json!({
            "score": score,
            "at": piece.and_then(|piece| piece.at),
            "vars": piece.map(|piece| words(&piece.vars)),
        })
    };
    Ok(json!({
        "turn": state.turn(),
        "figure": Figure::of(&Picture::plain(loaded, &state)),
        "seats": scores.iter().enumerate().map(standing).collect::<Vec<_>>(),
        "vars": words(&position.vars),
        "bodies": position.pieces.iter().flat_map(body).collect::<Vec<_>>(),
    }))
}

/// Each cell of a piece that covers several, with the cell by which moves name that piece.
fn body(piece: &PieceState) -> impl Iterator<Item = ([i32; 2], Point)> {
    piece.shape.iter().filter_map(|[dx, dy]| {
        let at = piece.at?;
        Some(([i32::from(at.x) + dx, i32::from(at.y) + dy], at))
    })
}

fn words(vars: &BTreeMap<String, engine::Value>) -> Vec<(&String, String)> {
    vars.iter()
        .map(|(name, value)| (name, value.to_string()))
        .collect()
}

/// The library's offer, with the action and the cells of each legal move, and each key's action.
pub(super) fn offer(view: &View) -> Value {
    let (offer, rules) = (view.offer(), &view.game.rules);
    let legal = view.legal.iter().map(|&choice| {
        json!({
            "text": view.spell(choice),
            "action": rules.actions[choice.action()].name,
            "cells": view.cells_named(choice),
        })
    });
    let questions = offer
        .questions
        .iter()
        .map(|it| json!({ "name": it.name, "answers": it.answers }));
    let keys = keys::of(rules)
        .into_iter()
        .map(|(key, action)| (key, &rules.actions[action].name));
    json!({
        "seat": offer.seat,
        "registers": offer.registers,
        "legal": legal.collect::<Vec<_>>(),
        "actions": rules.actions.iter().map(|it| &it.name).collect::<Vec<_>>(),
        "deck": offer.deck,
        "numbers": offer.numbers,
        "locked": offer.locked,
        "questions": questions.collect::<Vec<_>>(),
        "keys": keys.collect::<Vec<_>>(),
    })
}

/// Each register as the offer spells it, with its number, and each answer.
pub(super) fn program(view: &View, program: &Program) -> Value {
    let questions = &view.game.rules.decision.questions;
    let answers = program.answers.iter().map(|&(question, answer)| {
        let question = &questions[question];
        (&question.name, &question.answers[answer].0)
    });
    json!({
        "moves": program.choices.iter().map(|&it| view.spell(it)).collect::<Vec<_>>(),
        "numbers": program.choices.iter().map(|it| it.number).collect::<Vec<_>>(),
        "answers": answers.collect::<Vec<_>>(),
    })
}

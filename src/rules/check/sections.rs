//! The rule file as a whole, section by section.

use super::Checker;
use super::scope::{Reach, Scope};
use crate::rules::model::{Action, Best, LuaArgument, LuaCall, RuleSet};
use crate::rules::schema::{LuaSpec, Steps};
use crate::rules::{Aim, Expr, Step, Type};
use crate::yaml::{Node, Place, Placed, Text};

const NAMED_KEYS: [&str; 5] = ["up", "down", "left", "right", "space"];

impl<'a> Checker<'a> {
    /// `None` if the file is too broken to check further.
    pub(super) fn rule_set(&mut self, merged: Node) -> Option<RuleSet> {
        let (file, top) = (self.file, merged.place);
        self.outline(top)?;
        let mut alphabet = self.alphabet()?;
        self.pair_mirror_images(&mut alphabet);
        self.remember_fields(&alphabet);
        self.phases.insert(Text {
            value: "decision".to_owned(),
            place: top,
        });

        self.check_neighbours();
        self.starting_values(&alphabet);
        self.hide_variables();
        let variables = std::mem::take(&mut self.piece_vars);
        let mut pieces = vec![];
        for (kind, ((name, spec), vars)) in file.pieces.iter().zip(variables).enumerate() {
            pieces.push(self.inside(("pieces", name), None, |this| this.piece(kind, spec, name))?);
            pieces[kind].vars = vars;
        }
        let mut tiles = vec![];
        for (kind, (name, spec)) in file.tiles.iter().enumerate() {
            tiles.push(self.inside(("tiles", name), None, |this| this.tile(kind, name, spec))?);
        }

        let state = Scope::new(Reach::State);
        let needs = file
            .needs
            .iter()
            .map(|(what, test)| (what.clone(), self.value_as(test, Type::Flag, &state)));
        let needs = needs.collect();
        let actions = self.actions();
        let lists = [
            ("setup", &file.setup),
            ("round_start", &file.round_start),
            ("turn", &file.turn),
            ("round_end", &file.round_end),
        ];
        let [setup, round_start, turn, round_end] =
            lists.map(|(name, steps)| self.phase_list(name, steps));
        let text = |text: &Option<Text>| text.as_ref().map(|text| text.trim().to_owned());
        let mut rules = RuleSet {
            name: text(&file.name).unwrap_or_else(|| self.documents.source(top).name.clone()),
            about: text(&file.about).unwrap_or_default(),
            documents: self.documents.clone(),
            merged,
            warnings: vec![],
            default_board: file.board.clone(),
            alphabet,
            params: self.params.clone(),
            size: self.size(),
            edge: self.edge(),
            neighbours: self.neighbours(),
            has_bare_seats: file.seats.is_some(),
            owner_slot: self.owner_slot(),
            misfit: self.clues(),
            tiles,
            pieces,
            slots: self
                .slots
                .iter()
                .map(|(variable, _)| variable.clone())
                .collect(),
            globals: self.globals.clone(),
            needs,
            decision: self.decision(&actions, top),
            setup,
            round_start,
            turn,
            round_end,
            score: self.value_or(
                &file.score,
                Type::Number,
                &self.seat_scope(Reach::State),
                Expr::ZERO,
            ),
            best: self.best(top),
            keys: file
                .keys
                .iter()
                .filter_map(|(key, action)| self.key(key, action, &actions))
                .collect(),
            lua: file.lua.as_ref().map(|lua| self.lua(lua, &actions)),
            actions,
            phases: self.phases.iter().cloned().collect(),
            outcomes: self.outcomes.iter().cloned().collect(),
            streams: self.streams.iter().cloned().collect(),
            sites: self.sites.drain(..).map(|(_, site)| site).collect(),
            watched: self.watched.take().unwrap_or_default(),
            asks_for_moves: self.asks_for_moves,
            numbers_seats: self.numbers_seats,
            rounds_remembered: self.rounds_remembered,
            has_winners: self.has_winners,
            changing_tiles: self.changing_tiles,
            facing_kinds: self.facing_kinds,
        };
        // A seat's view and its guesses take hidden tiles away and put them down.
        for (kind, tile) in rules.tiles.iter().enumerate() {
            if tile.hidden.is_some() {
                rules.changing_tiles |= 1 << kind | 1;
            }
        }
        self.refuse_circles_of_can();
        self.warn_of_the_unused(&rules);
        Some(rules)
    }

    fn size(&mut self) -> Option<[Placed<Expr>; 2]> {
        match (&self.file.grid.width, &self.file.grid.height) {
            (Some(width), Some(height)) => Some([width, height].map(|text| Placed {
                value: self.value_as(text, Type::Number, &Scope::new(Reach::Board)),
                place: text.place,
            })),
            (Some(text), None) | (None, Some(text)) => {
                self.error_at(
                    text.place,
                    "a grid has both `width` and `height`, or neither",
                    "add the other",
                );
                None
            }
            (None, None) => None,
        }
    }

    /// Steps outside any phase take the name of the list that they are in.
    fn phase_list(&mut self, name: &str, steps: &'a Option<Steps>) -> Step {
        let Some(steps) = steps else {
            return Step::NOTHING;
        };
        let step = self.steps(steps, &Scope::new(Reach::Chance));
        self.named(
            Text {
                value: name.to_owned(),
                place: steps.0.place,
            },
            step,
        )
    }

    fn best(&mut self, top: Place) -> Best {
        let (spec, scope) = (&self.file.best, self.seat_scope(Reach::State));
        let [bound, estimate] = [&spec.bound, &spec.estimate].map(|text| {
            text.as_ref()
                .map(|text| self.value_as(text, Type::Number, &scope))
        });
        let is_contest = self.takes_turns() && self.has_winners;
        Best {
            aim: spec
                .aim
                .unwrap_or(if self.file.score.is_some() && !is_contest {
                    Aim::MostScore
                } else {
                    Aim::FewestTurns
                }),
            bound,
            bound_is_proof: spec
                .bound
                .as_ref()
                .is_some_and(|text| text.place.document() == top.document()),
            estimate,
        }
    }

    fn key(&mut self, key: &Text, action: &Text, actions: &[Action]) -> Option<(String, usize)> {
        if key.chars().count() != 1 && !NAMED_KEYS.contains(&key.as_str()) {
            let hint = format!(
                "write one character, or one of `{}`",
                NAMED_KEYS.join("`, `")
            );
            self.error_at(key.place, format!("there is no key `{}`", key.value), hint);
        }
        Some((
            key.value.clone(),
            self.action_unless_deleted(action, actions)?,
        ))
    }

    /// A variant that deletes an action need not delete its keys too, or its place in `lua`.
    fn action_unless_deleted(&mut self, name: &Text, actions: &[Action]) -> Option<usize> {
        let is_inherited = name.place.document() != 0;
        if is_inherited && !actions.iter().any(|it| it.name.eq_ignore_ascii_case(name)) {
            return None;
        }
        self.action_named(name, actions)
    }

    fn lua(&mut self, spec: &'a LuaSpec, actions: &[Action]) -> LuaCall {
        let strings = |texts: &[Text]| texts.iter().map(|text| text.value.clone()).collect();
        let scope = self.seat_scope(Reach::State);
        let arguments = spec.arguments.iter().map(|text| {
            if **text == "board" {
                return LuaArgument::Board;
            }
            let typed = self.value(text, &scope);
            let holds = self.storable(text, typed.holds);
            LuaArgument::Value(self.coerce(&super::At::whole(text), typed, holds), holds)
        });
        let arguments = arguments.collect();
        let mut action = |name| self.action_unless_deleted(name, actions);
        LuaCall {
            function: spec.call.value.clone(),
            arguments,
            exactly: spec.exactly.iter().filter_map(&mut action).collect(),
            spelling: spec.spelling.iter().map(|group| strings(group)).collect(),
            otherwise: spec.otherwise.as_ref().and_then(action),
            reserved: strings(&spec.reserved),
        }
    }
}

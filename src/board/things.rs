//! The right-hand side of a legend entry: `goal + north wall + runner facing east, speed = 3`.

use super::alphabet::{Alphabet, KnownKind};
use super::pattern::Values;
use super::stack::{Conflict, Stack};
use super::symbols::Symbols;
use super::syntax::{self, Rule};
use super::{Figure, Setting, Tile};
use crate::diagnostic::{Diagnostic, Span};
use crate::grid::Direction;
use crate::limits::{MAX_SYMBOL_PIECES, MAX_VARIABLES};

type Result<T> = std::result::Result<T, Diagnostic>;

impl Alphabet {
    /// Everything that the spans name, on one cell.
    pub(super) fn read_things(&self, spans: &[Span], symbols: &Symbols) -> Result<Stack> {
        let mut stack = Stack::default();
        for span in spans {
            let parsed = syntax::parse(Rule::things, span.text());
            let Some(things) = parsed
                .filter(|_| !span.text().contains('+') || symbols.single(span.text()).is_none())
            else {
                let whole = symbols.single(span.text()).ok_or_else(|| {
                    Diagnostic::at(span.clone(), "cannot tell what this symbol stands for")
                        .hint("name tiles and pieces with `+` between them, and put `, NAME = VALUE` after a piece")
                })?;
                self.pile(&mut stack, whole, span)?;
                continue;
            };
            for pair in things.into_inner() {
                let place = syntax::place(span, &pair);
                match pair.as_rule() {
                    Rule::thing => {
                        let mut words: Vec<Span> = pair
                            .into_inner()
                            .map(|word| syntax::place(span, &word))
                            .collect();
                        if place.text().starts_with(['+', ',']) {
                            words.insert(0, syntax::part(&place, 0..1));
                        }
                        self.pile(&mut stack, self.read_thing(&words, symbols)?, &place)?;
                    }
                    Rule::setting => syntax::setting(span, pair)
                        .map_or(Ok(()), |set| set_variable(&mut stack, set))?,
                    _ => {}
                }
            }
        }
        Ok(stack)
    }

    fn pile(&self, stack: &mut Stack, more: Stack, place: &Span) -> Result<()> {
        stack
            .add(more)
            .map_err(|conflict| self.explain_conflict(&conflict, place.clone()))
    }

    pub(super) fn explain_conflict(&self, conflict: &Conflict, place: Span) -> Diagnostic {
        match *conflict {
            Conflict::TwoTiles { kind } => Diagnostic::at(
                place,
                format!(
                    "two `{}` tiles on one cell",
                    self.tiles[usize::from(kind)].name
                ),
            )
            .hint("a cell holds one tile of each kind: leave one out"),
            Conflict::TooManyPieces => Diagnostic::at(
                place,
                format!("more pieces on one cell than the limit of {MAX_SYMBOL_PIECES}"),
            )
            .hint("list the others under `pieces` in a scenario"),
        }
    }

    /// One thing, from at least one word.
    fn read_thing(&self, words: &[Span], symbols: &Symbols) -> Result<Stack> {
        let (head, details) = (&words[0], &words[1..]);
        let name = head.text();
        if let ([wall], Some(side)) = (details, Direction::from_name(name))
            && wall.text() == "wall"
        {
            let mut stack = Stack::default();
            stack.walls.add(orthogonal(side, head)?);
            return Ok(stack);
        }
        let named = |kinds: &[KnownKind]| {
            (0..=u8::MAX)
                .zip(kinds)
                .find(|kind| kind.1.name == name)
                .map(|kind| kind.0)
        };
        let mut stack = if let Some(kind) = named(&self.tiles) {
            return self.read_tile(kind, head, details).map(Stack::of_tile);
        } else if let Some(kind) = named(&self.pieces) {
            Stack::of_piece(Figure {
                kind,
                facing: None,
                number: 0,
            })
        } else {
            symbols
                .single(syntax::unquoted(head.clone()).text())
                .ok_or_else(|| {
                    let error = Diagnostic::at(
                        head.clone(),
                        format!("`{name}` is not a tile, a piece or a symbol"),
                    );
                    match name {
                        "wall" | "walls" => error.hint(WALL_HINT),
                        _ => error.suggest(
                            name,
                            self.tiles.iter().chain(&self.pieces).map(|kind| &kind.name),
                        ),
                    }
                })?
        };
        let Some(first) = details.first() else {
            return Ok(stack);
        };
        let [piece] = &mut stack.pieces[..] else {
            return Err(Diagnostic::at(
                first.clone(),
                format!("unexpected `{}` after `{name}`", first.text()),
            )
            .hint("put `+` between the things on a cell"));
        };
        let values = read_values(details)?;
        if values.number != 0 && !self.piece_fields(piece.figure.kind).number {
            return Err(
                Diagnostic::at(head.clone(), format!("`{name}` carries no number"))
                    .hint("to set a variable, write `, NAME = VALUE` after the piece"),
            );
        }
        piece.figure.facing = values.dir.or(piece.figure.facing);
        piece.figure.number = if values.number == 0 {
            piece.figure.number
        } else {
            values.number
        };
        Ok(stack)
    }

    fn read_tile(&self, kind: u8, head: &Span, details: &[Span]) -> Result<Tile> {
        let values = read_values(details)?;
        let KnownKind { name, patterns } = &self.tiles[usize::from(kind)];
        let Some(usual) = patterns
            .first()
            .map(|pattern| pattern.fields())
            .or((!details.is_empty()).then(Default::default))
        else {
            return Ok(Tile {
                kind,
                dir: None,
                number: 0,
            });
        };
        if patterns.iter().any(|pattern| pattern.can_say(values)) {
            return Ok(Tile {
                kind,
                dir: values.dir,
                number: values.number,
            });
        }
        values.dir.map(|dir| orthogonal(dir, head)).transpose()?;
        let (carries, example) = match (usual.dir, usual.number) {
            (true, true) => ("a direction and a number", " east 1"),
            (true, false) => ("a direction and no number", " east"),
            (false, true) => ("a number and no direction", " 1"),
            (false, false) => ("no direction or number", ""),
        };
        let error = if usual == values.fields() {
            Diagnostic::at(
                head.clone(),
                format!("the symbol of `{name}` cannot carry {}", values.number),
            )
            .hint("`{number}` is one digit from 1 to 9, and `{digits}` is up to nine of them")
        } else {
            Diagnostic::at(head.clone(), format!("`{name}` carries {carries}"))
                .hint(format!("write `{name}{example}`"))
        };
        Err(if name == "wall" && values.dir.is_some() {
            error.hint(WALL_HINT)
        } else {
            error
        })
    }

    /// The text that `read_things` reads as this stack.
    pub(super) fn write_things(&self, stack: &Stack) -> String {
        let number = |number: u32| {
            if number == 0 {
                String::new()
            } else {
                format!(" {number}")
            }
        };
        let tiles = stack.tiles.iter().map(|tile| {
            let dir = tile.dir.map(|dir| format!(" {dir}")).unwrap_or_default();
            format!(
                "{}{dir}{}",
                self.tiles[usize::from(tile.kind)].name,
                number(tile.number)
            )
        });
        let walls = stack.walled_sides().map(|side| format!("{side} wall"));
        let pieces = stack.pieces.iter().map(|piece| {
            let name = &self.pieces[usize::from(piece.figure.kind)].name;
            let facing = piece
                .figure
                .facing
                .map(|dir| format!(" facing {dir}"))
                .unwrap_or_default();
            let vars: String = piece
                .vars
                .iter()
                .map(|var| format!(", {} = {}", var.name.text(), var.value.text()))
                .collect();
            format!("{name}{}{facing}{vars}", number(piece.figure.number))
        });
        let things: Vec<String> = tiles.chain(walls).chain(pieces).collect();
        match self.tiles.first() {
            Some(ground) if things.is_empty() => ground.name.clone(),
            _ => things.join(" + "),
        }
    }
}

const WALL_HINT: &str = "for a wall on one edge of the cell, put the side first: `north wall`";

fn orthogonal(dir: Direction, place: &Span) -> Result<Direction> {
    if Direction::ORTHOGONAL.contains(&dir) {
        return Ok(dir);
    }
    Err(
        Diagnostic::at(place.clone(), format!("only a piece can face {dir}"))
            .hint("use north, east, south or west"),
    )
}

/// A direction, with or without `facing` before it, and a number, in either order.
fn read_values(details: &[Span]) -> Result<Values> {
    let mut values = Values::default();
    for (index, word) in details.iter().enumerate() {
        let text = word.text();
        match (
            Direction::from_name(&text.to_lowercase()),
            text.parse::<u32>(),
        ) {
            (dir @ Some(_), _) if values.dir.is_none() => values.dir = dir,
            (_, Ok(number @ 1..)) if values.number == 0 => values.number = number,
            _ if text == "facing" && index + 1 < details.len() => {}
            (None, Err(_)) if text != "facing" => {
                let known = Direction::ORTHOGONAL.map(Direction::name);
                return Err(Diagnostic::at(
                    word.clone(),
                    format!("`{text}` is not a direction or a number"),
                )
                .suggest(text, known)
                .hint("put `+` between the things on a cell, and `,` before `NAME = VALUE`"));
            }
            _ => {
                return Err(
                    Diagnostic::at(word.clone(), format!("unexpected `{text}`")).hint(
                        "a tile or piece takes at most one direction, and one number from 1 up",
                    ),
                );
            }
        }
    }
    Ok(values)
}

fn set_variable(stack: &mut Stack, setting: Setting) -> Result<()> {
    let error = |message: String| Diagnostic::at(setting.name.clone(), message);
    let name = setting.name.text();
    let Some(piece) = stack.pieces.last_mut() else {
        return Err(error(format!("`{name}` is set before any piece is named"))
            .hint("only pieces have variables: write `PIECE, NAME = VALUE`"));
    };
    // A piece that came from an earlier symbol may have the variable already.
    piece.vars.retain(|var| var.name.text() != name);
    if piece.vars.len() == MAX_VARIABLES {
        return Err(error(format!(
            "more variables than the limit of {MAX_VARIABLES}"
        )));
    }
    piece.vars.push(setting);
    Ok(())
}

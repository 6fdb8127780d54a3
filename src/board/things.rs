//! The right-hand side of a legend entry: `goal + north wall + runner facing east, speed = 3`.

use pest::iterators::Pair;

use super::kinds::{Kinds, SpeltKind};
use super::model::{Figure, Setting, Tile};
use super::pattern::{Fields, Values};
use super::stack::{Conflict, Stack};
use super::symbols::Symbols;
use super::syntax::{self, Rule};
use crate::diagnostic::{Diagnostic, Span};
use crate::grid::Direction;
use crate::limits::{MAX_SYMBOL_PIECES, MAX_TILE_NUMBER, MAX_VARIABLES};

type Result<T> = std::result::Result<T, Diagnostic>;

/// Everything that the spans name, on one cell.
pub(super) fn read(spans: &[Span], kinds: &Kinds, symbols: &Symbols) -> Result<Stack> {
    let mut stack = Stack::default();
    let add = |stack: &mut Stack, more: Stack, place: &Span| {
        let added = stack.add(more);
        added.map_err(|conflict| explain_conflict(&conflict, place.clone(), kinds))
    };
    for span in spans {
        let text = span.text();
        // A `+` that is part of a symbol joins nothing.
        let is_symbol_with_plus = text.contains('+') && symbols.single(text).is_some();
        let list = syntax::parse(Rule::things, text).filter(|_| !is_symbol_with_plus);
        let Some(list) = list else {
            let whole = symbols.single(text).ok_or_else(|| unreadable(span))?;
            add(&mut stack, whole, span)?;
            continue;
        };
        for pair in list.into_inner() {
            if pair.as_rule() == Rule::thing {
                let place = syntax::place(span, &pair);
                let thing = read_thing(&words_of(span, pair), kinds, symbols)?;
                add(&mut stack, thing, &place)?;
            } else if let Some(setting) = syntax::setting(span, pair) {
                set_variable(&mut stack, setting)?;
            }
        }
    }
    Ok(stack)
}

/// The text that `read` reads as this stack.
#[cfg(feature = "tools")]
pub(super) fn write(stack: &Stack, kinds: &Kinds) -> String {
    let spaced_number = |number: u32| match number {
        0 => String::new(),
        _ => format!(" {number}"),
    };
    let mut things = Vec::new();
    for tile in &stack.tiles {
        let name = &kinds.tile(tile.kind).name;
        let dir = tile.dir.map(|dir| format!(" {dir}")).unwrap_or_default();
        things.push(format!("{name}{dir}{}", spaced_number(tile.number)));
    }
    things.extend(stack.walled_sides().map(|side| format!("{side} wall")));
    for piece in &stack.pieces {
        let name = &kinds.piece(piece.figure.kind).name;
        let mut text = format!("{name}{}", spaced_number(piece.figure.number));
        text.extend(piece.figure.facing.map(|dir| format!(" facing {dir}")));
        text.extend(piece.figure.side.map(|side| format!(", owner = {side}")));
        for (name, value) in piece.vars.iter().map(Setting::texts) {
            text.push_str(&format!(", {name} = {value}"));
        }
        things.push(text);
    }
    match kinds.tiles.first() {
        Some(ground) if things.is_empty() => ground.name.clone(),
        _ => things.join(" + "),
    }
}

pub(super) fn explain_conflict(conflict: &Conflict, place: Span, kinds: &Kinds) -> Diagnostic {
    match *conflict {
        Conflict::TwoTiles { kind } => {
            let message = format!("two `{}` tiles on one cell", kinds.tile(kind).name);
            Diagnostic::at(place, message).hint("a cell holds one tile of each kind: leave one out")
        }
        Conflict::TooManyPieces => {
            let message = format!("more pieces on one cell than the limit of {MAX_SYMBOL_PIECES}");
            Diagnostic::at(place, message).hint("list the others under `pieces` in a scenario")
        }
    }
}

fn unreadable(span: &Span) -> Diagnostic {
    Diagnostic::at(span.clone(), "cannot tell what this symbol stands for")
        .hint("name tiles and pieces with `+` between them, and put `, NAME = VALUE` after a piece")
}

/// The words of a `thing`, of which there is at least one.
fn words_of(parsed: &Span, thing: Pair<'_, Rule>) -> Vec<Span> {
    let place = syntax::place(parsed, &thing);
    // The symbols `+` and `,` are not words to the grammar.
    let starts_with_mark = place.text().starts_with(['+', ',']);
    let mark = starts_with_mark.then(|| syntax::part(&place, 0..1));
    let words = thing.into_inner().map(|word| syntax::place(parsed, &word));
    mark.into_iter().chain(words).collect()
}

fn read_thing(words: &[Span], kinds: &Kinds, symbols: &Symbols) -> Result<Stack> {
    let (head, details) = (&words[0], &words[1..]);
    let name = head.text();
    if let ([wall], Some(side)) = (details, Direction::from_name(name))
        && wall.text() == "wall"
    {
        let mut stack = Stack::default();
        stack.walls.add(orthogonal(side, head)?);
        return Ok(stack);
    }
    if let Some(kind) = kinds.tile_named(name) {
        let Values { dir, number } = read_tile_values(kinds.tile(kind), head, details)?;
        return Ok(Stack::of_tile(Tile { kind, dir, number }));
    }
    let mut stack = match kinds.piece_named(name) {
        Some(kind) => Stack::of_piece(Figure {
            kind,
            facing: None,
            number: 0,
            side: None,
        }),
        None => {
            let symbol = syntax::unquoted(head.clone());
            let known = symbols.single(symbol.text());
            known.ok_or_else(|| unknown_thing(head, kinds))?
        }
    };
    let Some(first_detail) = details.first() else {
        return Ok(stack);
    };
    let [piece] = &mut stack.pieces[..] else {
        let message = format!("unexpected `{}` after `{name}`", first_detail.text());
        return Err(Diagnostic::at(first_detail.clone(), message)
            .hint("put `+` between the things on a cell"));
    };
    let values = read_values(details)?;
    if values.number != 0 {
        if !kinds.piece(piece.figure.kind).fields().number {
            let message = format!("`{name}` carries no number");
            return Err(Diagnostic::at(head.clone(), message)
                .hint("to set a variable, write `, NAME = VALUE` after the piece"));
        }
        if i32::try_from(values.number).is_err() {
            let message = format!("`{name}` cannot carry {}", values.number);
            return Err(Diagnostic::at(head.clone(), message)
                .hint(format!("a piece's number is at most {}", i32::MAX)));
        }
        piece.figure.number = values.number;
    }
    piece.figure.facing = values.dir.or(piece.figure.facing);
    Ok(stack)
}

fn unknown_thing(word: &Span, kinds: &Kinds) -> Diagnostic {
    let name = word.text();
    let message = format!("`{name}` is not a tile, a piece or a symbol");
    let error = Diagnostic::at(word.clone(), message);
    match name {
        "wall" | "walls" => error.hint(WALL_HINT),
        _ => error.suggest(name, kinds.names()),
    }
}

/// A tile may carry only what one of its symbols can show.
fn read_tile_values(kind: &SpeltKind, head: &Span, details: &[Span]) -> Result<Values> {
    let values = read_values(details)?;
    let SpeltKind { name, patterns, .. } = kind;
    let is_bare_name = patterns.is_empty() && details.is_empty();
    if is_bare_name || patterns.iter().any(|pattern| pattern.can_carry(values)) {
        return Ok(values);
    }
    if let Some(dir) = values.dir {
        orthogonal(dir, head)?;
    }
    let usual = patterns.first().map_or(Fields::default(), |it| it.fields());
    let (carries, example) = match (usual.dir, usual.number) {
        (true, true) => ("a direction and a number", " east 1"),
        (true, false) => ("a direction and no number", " east"),
        (false, true) => ("a number and no direction", " 1"),
        (false, false) => ("no direction or number", ""),
    };
    let error = if usual == values.fields() {
        let message = format!("the symbol of `{name}` cannot carry {}", values.number);
        Diagnostic::at(head.clone(), message)
            .hint(format!("`{{number}}` is from 1 to {MAX_TILE_NUMBER}, and `{{digits}}` is up to nine digits from 1 to 9"))
    } else {
        Diagnostic::at(head.clone(), format!("`{name}` carries {carries}"))
            .hint(format!("write `{name}{example}`"))
    };
    let may_mean_an_edge = name == "wall" && values.dir.is_some();
    Err(if may_mean_an_edge {
        error.hint(WALL_HINT)
    } else {
        error
    })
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
        let dir = Direction::from_name(&text.to_lowercase());
        match (dir, text.parse::<u32>()) {
            (Some(_), _) if values.dir.is_none() => values.dir = dir,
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

//! What the targets in `fuzz/` do with their bytes. Each may refuse its input, and none may panic or hang.

use std::sync::{Arc, LazyLock};

use crate::board::{self, BoardFile};
use crate::diagnostic::{Result, Source};
use crate::engine::Game;
use crate::load::Shelf;
use crate::notation::Script;
use crate::players::{BotSpec, Referee};
use crate::trace::diff::{self, Divergence, Transcript};

const TURNS: u32 = 6;

/// A small game with one value of each type, in which `EXPRESSION` is evaluated.
const PROBE: &str = r#"
params: { size: 3 }
grid: { width: 4, height: 3, edge: wrap }
vars: { total: 2147483647 }
tiles: { floor: { symbol: "." }, wall: { symbol: W, blocks: true }, sign: { symbol: "S{dir}{number}" } }
pieces:
  hero: { seat: true, count: 1, facing: north, solid: true, vars: { lives: -3, home: at, safe: false } }
  ghost: { count: 2 }
setup: [{ paint: wall, at: "cell(0, 0)" }, { paint: sign, at: "cell(1, 1)", dir: east, number: 12 }]
terms:
  probe: EXPRESSION
actions: { F: { move: forward } }
turn: [{ for: hero, do: [play, { if: probe == probe, note: agrees }] }]
"#;

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    Shelf::Rules
        .names()
        .into_iter()
        .map(|name| Game::load(name).expect("it is built in"))
        .collect()
});

/// The first byte picks a built-in rule set. The rest is a board, which must survive writing and formatting.
pub fn board(bytes: &[u8]) {
    for_a_game(bytes, |game, source| {
        let alphabet = &game.rules.alphabet;
        let read = |text: &str| BoardFile::parse(&Source::new("again", text))?.boards(alphabet);
        let boards = BoardFile::parse(source)?.boards(alphabet)?;
        let formatted = read(&board::format(source, alphabet)?).expect("a formatted file is read");
        assert_eq!(formatted.len(), boards.len());
        for ((_, board), (_, formatted)) in boards.iter().zip(formatted) {
            let written =
                read(&board::write_board(board, alphabet)).expect("a written board is read");
            assert!(board.same_as(&formatted) && board.same_as(&written[0].1));
        }
        Ok(())
    });
}

/// An expression, which is checked, compiled and evaluated.
pub fn expression(bytes: &[u8]) {
    let quoted = serde_json::Value::from(String::from_utf8_lossy(bytes)).to_string();
    rules(PROBE.replace("EXPRESSION", &quoted).as_bytes());
}

/// The first byte picks a built-in rule set. The rest is moves, which are played.
pub fn moves(bytes: &[u8]) {
    for_a_game(bytes, |game, source| {
        let script = Script::from_text(game, source)?;
        Referee::new(game, vec![], Some(TURNS))
            .trace(0, Some(&script), false)
            .map(drop)
    });
}

/// Two traces with a NUL between them, or one, which must equal itself.
pub fn trace(bytes: &[u8]) {
    let read = |bytes: &[u8]| {
        Source::decode("trace", bytes.to_vec()).and_then(|source| diff::parse(&source))
    };
    let traces: Vec<_> = bytes
        .split(|&byte| byte == 0)
        .take(2)
        .filter_map(|bytes| shown(read(bytes)))
        .collect();
    if let (Some(first), Some(last)) = (traces.first(), traces.last()) {
        assert!(Divergence::first([first, first]).is_none());
        assert_eq!(
            Divergence::first([first, last]).is_some(),
            Divergence::first([last, first]).is_some()
        );
    }
}

/// A rule file, of which a few turns are played. Their trace must read back as it was written.
pub fn rules(bytes: &[u8]) {
    let play = || {
        let game =
            Game::builder_from_text(&Source::decode("rules", bytes.to_vec())?.text).build()?;
        let (trace, _) = Referee::new(
            &game,
            BotSpec::seat(&[BotSpec::Random], &game)?,
            Some(TURNS),
        )
        .trace(0, None, true)?;
        let read = diff::parse(&Source::new("trace", &trace.to_string()))
            .expect("a written trace is read");
        assert!(Divergence::first([&read, &Transcript::of(&trace)]).is_none());
        Ok(())
    };
    shown(play());
}

fn for_a_game(bytes: &[u8], check: impl FnOnce(&Game, &Arc<Source>) -> Result<()>) {
    if let Some((&first, rest)) = bytes.split_first() {
        let game = &GAMES[usize::from(first) % GAMES.len()];
        shown(Source::decode("input", rest.to_vec()).and_then(|source| check(game, &source)));
    }
}

/// Drawing an error is under test too.
fn shown<T>(result: Result<T>) -> Option<T> {
    result
        .inspect_err(|error| assert!(!error.to_string().is_empty()))
        .ok()
}

#[test]
fn the_probe_evaluates_its_expression() {
    let game = Game::builder_from_text(&PROBE.replace("EXPRESSION", "total + lives"))
        .build()
        .unwrap();
    let events = crate::api::Play::new(&game, 0)
        .unwrap()
        .step(&["F"])
        .unwrap();
    assert!(events.last().unwrap().to_string().ends_with("agrees"));
}

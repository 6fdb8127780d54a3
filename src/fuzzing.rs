//! What the targets in `fuzz/` do with their bytes. Each may refuse its input, and none may panic or hang.

use std::io;
use std::iter::zip;
use std::str::Lines;
use std::sync::{Arc, LazyLock};

use crate::api::{Bot, Entrant};
use crate::board::{self, Board, Header};
use crate::cli::lsp::serve;
use crate::diagnostic::{Error, Result, Source};
use crate::engine::{Game, Position};
use crate::files::{Files, MemoryFiles};
use crate::load::{Loader, Location, Request, Shelf};
use crate::notation::Script;
use crate::players::{BotSpec, Offer, Referee};
use crate::schedule::Scheduler;
use crate::tools::{LanguageService, Suite, language};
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

/// A target, which takes any bytes.
pub type Target = fn(&[u8]);

/// Each by the name that `fuzz/run` takes.
pub const TARGETS: [(&str, Target); 9] = [
    ("board", board),
    ("collection", collection),
    ("expression", expression),
    ("moves", moves),
    ("trace", trace),
    ("rules", rules),
    ("scenario", scenario),
    ("editor", editor),
    ("lsp", lsp),
];

/// The first byte picks a built-in rule set. The rest is `a.board`, and after a NUL `b.board`, for its parts.
fn board(bytes: &[u8]) {
    if let Some((game, rest)) = pick(&GAMES, bytes) {
        shown(boards(game, &["a.board", "b.board"], rest));
    }
}

/// A level collection, which is XML if it starts with `<`.
fn collection(bytes: &[u8]) {
    let game = GAMES.iter().find(|it| it.rules.alphabet.is_spatial());
    let game = game.expect("some built-in has space as a symbol");
    shown(boards(game, &["a.slc"], bytes));
}

/// The sound boards of the first file must survive writing, and if all are sound, formatting.
fn boards(game: &Game, names: &[&str], bytes: &[u8]) -> Result<()> {
    let (files, alphabet) = (MemoryFiles::new(), &game.rules.alphabet);
    store(&files, names, bytes);
    let read = |name: &str| {
        let loader = Loader::new(Arc::new(files.clone()));
        let found = loader.first_board(Location::File(name.into()))?;
        Ok::<_, Error>((loader.sound_boards(&found, alphabet), found))
    };
    let assert_reads_as = |name: &str, text: String, expected: &[(usize, Header, Board)]| {
        files.insert(name, text);
        let ((boards, errors), _) = read(name).expect("what we write is read");
        assert!(errors.is_empty(), "{}", errors[0]);
        assert_eq!(boards.len(), expected.len());
        assert!(zip(boards, expected).all(|(a, b)| a.2.same_as(&b.2)));
    };
    let ((boards, errors), found) = read(names[0])?;
    for one in boards.chunks(1) {
        let written = board::write_board(&one[0].2, alphabet);
        assert_reads_as("written.board", written, one);
    }
    Error::unless_empty(errors)?;
    let formatted = board::format(&found.file.source, alphabet)?;
    assert_reads_as(names[0], formatted, &boards);
    Ok(())
}

/// An expression, which is checked, compiled and evaluated.
fn expression(bytes: &[u8]) {
    let quoted = serde_json::Value::from(String::from_utf8_lossy(bytes)).to_string();
    rules(PROBE.replace("EXPRESSION", &quoted).as_bytes());
}

/// The first byte picks a built-in rule set. The rest is played as a script, and then line by line as bots' replies.
fn moves(bytes: &[u8]) {
    let Some((game, rest)) = pick(&GAMES, bytes) else {
        return;
    };
    let Some(source) = shown(Source::decode("moves", rest.to_vec())) else {
        return;
    };
    if let Some(script) = shown(Script::from_text(game, &source)) {
        shown(Referee::new(game, vec![], Some(TURNS)).trace(0, Some(&script), false));
    }
    let mut bots = vec![Replies(source.text.lines()); game.seats()];
    shown(game.run(0, bots.iter_mut().map(|it| Entrant::Own(it)), |_| {}));
}

#[derive(Clone)]
struct Replies<'a>(Lines<'a>);

impl Bot for Replies<'_> {
    fn decide(&mut self, _: &Position, _: &Offer) -> Result<String> {
        let reply = self.0.next().map(str::to_owned);
        reply.ok_or_else(|| Error::new("no reply is left"))
    }
}

/// Two traces with a NUL between them, or one, which must equal itself.
fn trace(bytes: &[u8]) {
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
fn rules(bytes: &[u8]) {
    let play = || {
        let builder = Game::builder_from_text(&Source::decode("rules", bytes.to_vec())?.text);
        let game = builder.files(MemoryFiles::new()).build()?;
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

/// A scenario, and after a NUL its snapshot. If its moves are all written, it is tested, and must pass once accepted.
fn scenario(bytes: &[u8]) {
    // One loader serves every input, since to check the built-in rules again would take most of the time.
    static FILES: LazyLock<MemoryFiles> = LazyLock::new(MemoryFiles::new);
    static LOADER: LazyLock<Loader> = LazyLock::new(|| Loader::new(Arc::new(FILES.clone())));
    store(&FILES, &["a.yaml", "a.snap"], bytes);
    let test = || {
        let loaded = LOADER.load(&Request::new("a.yaml"))?;
        if loaded.script.is_none() || loaded.ends_at_random {
            return Ok(());
        }
        let mut suite = Suite::new(["a.yaml"]);
        let mut passes = |update| {
            suite.update = update;
            let (report, _) = suite.run(&LOADER, None, Scheduler::SERIAL)?;
            assert!(!report.to_text(false).is_empty());
            Ok::<_, Error>(report.passes())
        };
        assert!(passes(false)? || !passes(true)? || passes(false)?);
        Ok(())
    };
    shown(test());
}

/// The first byte picks a file's name, and the second a question. The rest is its text, with a NUL at the cursor.
fn editor(bytes: &[u8]) {
    const QUESTIONS: [fn(&LanguageService, &str, language::Position); 9] = [
        |service, name, _| _ = service.diagnostics(name),
        |service, name, _| _ = service.outline(name),
        |service, name, _| _ = service.colours(name),
        |service, name, _| _ = service.format(name),
        |service, name, at| _ = service.completions(name, at),
        |service, name, at| _ = service.hover(name, at),
        |service, name, at| _ = service.definitions(name, at),
        |service, name, at| _ = service.references(name, at, true),
        |service, name, at| _ = shown(service.rename(name, at, "renamed")),
    ];
    let Some((name, rest)) = pick(&["a.yaml", "a.board"], bytes) else {
        return;
    };
    let Some((ask, rest)) = pick(&QUESTIONS, rest) else {
        return;
    };
    let text = String::from_utf8_lossy(rest);
    let (before, after) = text.split_once('\0').unwrap_or((&text, ""));
    let line = before.rsplit('\n').next().unwrap_or_default();
    let at = language::Position {
        line: before.matches('\n').count() as u32,
        character: line.encode_utf16().count() as u32,
    };
    let mut service = LanguageService::new(MemoryFiles::new());
    service.open(name, &[before, after].concat());
    ask(&service, name, at);
}

/// What an editor sends: as it stands, and then with a true `Content-Length` before each line.
fn lsp(bytes: &[u8]) {
    let mut framed = vec![];
    for line in bytes.split(|&byte| byte == b'\n') {
        framed.extend(format!("Content-Length: {}\r\n\r\n", line.len()).bytes());
        framed.extend(line);
    }
    for input in [bytes, &framed] {
        let service = LanguageService::new(MemoryFiles::new());
        serve(service, None, input, io::sink()).expect("neither end can fail");
    }
}

/// What the first byte picks, and the other bytes.
fn pick<'a, T>(choices: &'a [T], bytes: &'a [u8]) -> Option<(&'a T, &'a [u8])> {
    let (&first, rest) = bytes.split_first()?;
    Some((&choices[usize::from(first) % choices.len()], rest))
}

/// The bytes have a NUL between each file and the next, and may end before the names do.
fn store(files: &MemoryFiles, names: &[&str], bytes: &[u8]) {
    let mut contents = bytes.splitn(names.len(), |&byte| byte == 0);
    for name in names {
        match contents.next() {
            Some(content) => files.insert(name, content),
            None => _ = files.remove(name.as_ref()),
        }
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

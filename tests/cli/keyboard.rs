//! `gridrules play` on a terminal.

use std::process::Command;

use crate::support::{Folder, Run, repository};
use crate::terminal::Terminal;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const BACKSPACE: &str = "\x7f";
const CTRL_C: &str = "\x03";
const CTRL_R: &str = "\x12";
const CTRL_S: &str = "\x13";
const CTRL_T: &str = "\x14";
/// Shows the cursor and leaves the alternate screen.
const GIVEN_BACK: &str = "\x1b[?25h\x1b[?1049l";

fn play(folder: &Folder, args: &str) -> Terminal {
    let mut terminal = Terminal::open(folder, &format!("exec gridrules play {args} --color never"));
    terminal.until("the start");
    terminal
}

/// Saves and quits. Checks that the scenario replays to the result shown, and can be a test. Returns that result.
fn save_and_replay(mut terminal: Terminal, folder: &Folder) -> String {
    terminal.press(CTRL_S).press("\r").until("saved game.yaml");
    terminal.press("q").until(GIVEN_BACK);
    let result = terminal.after("result: ");
    let replay = folder.run(&["run", "game.yaml"]).exits(0);
    assert_eq!(
        replay.out.lines().last().unwrap(),
        format!("result: {result}")
    );
    folder.run(&["test", "--update"]).exits(0);
    folder.run(&["test"]).exits(0);
    result
}

#[test]
fn robots_is_played_undone_saved_and_replayed() {
    let folder = Folder::new();
    folder.write(
        "pair.board",
        "rules: robots\n\nX . . . X\n. . . . .\n. . . . .\n. . . . .\n. . @ . .\n",
    );
    let mut terminal = play(&folder, "pair.board");
    terminal.press(LEFT).until("moves west [2,4] -> [1,4]");
    terminal.press(BACKSPACE).until("the start");
    terminal.press("  ").until("the game is over: win");
    assert!(save_and_replay(terminal, &folder).starts_with("win after 2 turns; winner seat 0"));
    assert!(folder.read("game.yaml").contains("moves: S S\n"));
}

#[test]
fn cogo_rally_is_played_undone_saved_and_replayed() {
    let folder = Folder::new();
    let mut terminal = play(&folder, "cogo-rally --bot random");
    terminal.until("_@34  _@61  _@6  _@46  _@5");
    terminal.press("uuuuu\r").until("after turn 5");
    terminal.press(BACKSPACE).until("the start");
    // `b` gives the second number dealt to the first action, and Backspace takes back only the last action.
    terminal
        .press(&["1b", RIGHT, LEFT, " 3", BACKSPACE, " "].concat())
        .until("F1@61  R@34  L@6  S@46  S@5  Enter");
    terminal.press("\r").until("after turn 5");
    assert!(save_and_replay(terminal, &folder).starts_with("unfinished after 5 turns"));
    let saved = folder.read("game.yaml");
    assert!(
        saved.contains("F1@61 R@34 L@6 S@46 S@5") && !saved.contains("U@34 U@61"),
        "{saved}"
    );
}

#[test]
fn cards_are_laid_and_questions_answered() {
    let folder = Folder::new();
    let mut terminal = play(&folder, "classic-rally --bot random");
    terminal.press("cc").until("that card is in a register");
    terminal.press(LEFT).until("you have no `L` card left");
    terminal
        .press("\r")
        .until("choose an action for each register first");
    terminal.press("iea2j\r").until("after turn 5");
    save_and_replay(terminal, &folder);
    assert!(
        folder
            .read("game.yaml")
            .contains("L@270 R@220 U@20 F1@500 F2@740 power_down=yes")
    );
}

#[test]
fn pieces_are_picked_and_a_hint_is_played() {
    let folder = Folder::new();
    let mut terminal = play(
        &folder,
        &format!("'{}'", repository("examples/ricochet/hall.board").display()),
    );
    terminal.press(RIGHT).until("after turn 1");
    terminal.press(CTRL_R).until("the start");
    terminal
        .press(&[DOWN, RIGHT, "\t", UP, LEFT].concat())
        .until("after turn 4");
    terminal.press(CTRL_T).until("hint: U:0");
    terminal.press("\r").until("the game is over: win");
    assert!(save_and_replay(terminal, &folder).starts_with("win after 5 turns"));
}

#[test]
fn cells_are_picked_and_actions_without_keys_get_some() {
    let folder = Folder::new();
    let rules = "grid: { width: 3, height: 2 }\ntiles: { floor: { symbol: . }, stone: { symbol: o } }\n\
        pieces: { player: { seat: true, count: 1, place: none } }\n\
        actions: { put: { pick: floor, paint: stone } }\nturn: [{ for: player, do: play }]\n";
    let mut terminal = play(folder.write("stones.yaml", rules), "stones.yaml");
    terminal.press("?").until("put (p)");
    terminal
        .press(&[" p", RIGHT, DOWN, DOWN, "\r"].concat())
        .until("plays put[1,1]");
    terminal.press(":put[1,1]\r").until("the rules forbid");
    assert!(save_and_replay(terminal, &folder).starts_with("unfinished after 1 turn"));
}

#[test]
fn an_onlooker_can_leave_while_the_bots_play_on() {
    let folder = Folder::new();
    let rules = "grid: { width: 3, height: 1 }\ntiles: { floor: { symbol: . } }\n\
        pieces: { player: { seat: true, count: 2 } }\ndecision: { if: seat == 1 or round == 1 }\n\
        actions: { S: {} }\nturn: [{ for: player, do: play }]\nkeys: { s: S }\n";
    let mut terminal = play(
        folder.write("idle.yaml", rules),
        "idle.yaml --bot random --max-turns 1000000000",
    );
    terminal.press("s").until("after turn 3");
    terminal.press(BACKSPACE).until("the start");
    terminal.press("s").until("after turn 3");
    assert!(
        terminal
            .press("q")
            .after("result: ")
            .starts_with("unfinished")
    );
}

/// Runs `play`, ends it with `leave`, which is given its process id, and returns what followed the screen.
fn leave_by(
    folder: &Folder,
    args: &str,
    code: &str,
    leave: impl Fn(&mut Terminal, &str),
) -> String {
    let play = format!("sh -c 'echo process $$; exec gridrules play {args}'");
    let settings = "echo settings $(stty -g)";
    let mut terminal = Terminal::open(
        folder,
        &format!("{settings}; {play}; echo code $?; {settings}"),
    );
    let (before, process) = (terminal.after("settings "), terminal.after("process "));
    terminal.until("F1 help");
    leave(&mut terminal, &process);
    terminal.until(GIVEN_BACK);
    let last_words = terminal.until(&format!("code {code}\r\n"));
    assert_eq!(terminal.after("settings "), before);
    last_words
}

#[test]
fn the_terminal_is_given_back_however_play_ends() {
    let folder = Folder::new();
    leave_by(&folder, "robots", "0", |terminal, _| {
        _ = terminal.press("q")
    });
    leave_by(&folder, "robots", "130", |terminal, _| {
        _ = terminal.press(CTRL_C)
    });
    for (signal, code) in [
        ("INT", "130"),
        ("TERM", "143"),
        ("HUP", "129"),
        ("QUIT", "131"),
    ] {
        leave_by(&folder, "robots", code, |_, process| {
            Run::of(Command::new("sh").args(["-c", &format!("kill -s {signal} {process}")]))
                .exits(0);
        });
    }
    let last_words = leave_by(&folder, "cogo-rally --bot cmd:false", "2", |terminal, _| {
        terminal.press("     \r").until("the game is over: error");
        terminal.press("q");
    });
    assert!(last_words.contains("error"), "{last_words}");
}

#[cfg(feature = "lua")]
#[test]
fn what_a_bot_prints_is_shown_afterwards() {
    let folder = Folder::new();
    folder.write(
        "talker.lua",
        "print('good luck')\nfunction decide() return 'S S S S S' end\n",
    );
    let last_words = leave_by(
        &folder,
        "cogo-rally --bot talker.lua",
        "0",
        |terminal, _| _ = terminal.press("     \rq"),
    );
    assert!(last_words.contains("good luck"), "{last_words}");
}

#[test]
fn colour_follows_the_conventions() {
    let folder = Folder::new();
    let has_colour = |command: &str| {
        Terminal::open(&folder, command)
            .until("F1 help")
            .contains("\x1b[48;")
    };
    assert!(has_colour("exec gridrules play robots"));
    assert!(!has_colour("NO_COLOR=1 exec gridrules play robots"));
    assert!(!has_colour("exec gridrules play robots --color never"));
    assert!(has_colour(
        "NO_COLOR=1 exec gridrules play robots --color always"
    ));
}

#[test]
fn a_large_board_scrolls_with_the_piece_and_the_events_stay_in_view() {
    let folder = Folder::new();
    let mut rows = vec![vec!["."; 120]; 60];
    (rows[0][0], rows[50][100]) = ("X", "@");
    let rows: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    folder.write(
        "wide.board",
        format!("rules: robots\n{}\n", rows.join("\n")),
    );
    let command = "stty cols 80 rows 24; exec gridrules play wide.board --color never";
    let mut terminal = Terminal::open(&folder, command);
    terminal.until("F1 help");
    terminal.press(LEFT).until("after turn 1");
    // The terminal gives a character for each byte.
    let bytes = terminal
        .until("F1 help")
        .chars()
        .map(|it| it as u8)
        .collect();
    let screen = String::from_utf8(bytes).unwrap();
    // Each line of the screen is cleared before it is drawn.
    let lines = screen.split("\x1b[2K").skip(1);
    let lines: Vec<&str> = lines.map(|it| it.split('\x1b').next().unwrap()).collect();
    assert!(
        lines.iter().all(|it| it.chars().count() <= 80),
        "{lines:#?}"
    );
    let has_line = |start: &str, part: &str| {
        lines
            .iter()
            .any(|it| it.starts_with(start) && it.contains(part))
    };
    assert!(has_line("50 ", "@"), "{lines:#?}");
    assert!(has_line("", "moves west [100,50] -> [99,50]"), "{lines:#?}");

    let (home, page_up) = ("\x1b[H", "\x1b[5~");
    terminal
        .press(&[home.repeat(10), page_up.repeat(5)].concat())
        .until("X");
}

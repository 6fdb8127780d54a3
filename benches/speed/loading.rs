//! What loading costs as boards grow, and what it costs to refuse a file that is past a limit.

#[path = "../../tests/cli/limits/cases.rs"]
mod cases;

use std::process::Stdio;

use crate::measure::{gridrules, once_exiting, side_by_side, write};

/// Starts and a checkpoint on the first row, and every other kind of tile all over the rest.
fn board(side: usize) -> String {
    const TILES: [&str; 11] = ["0", "CR", "0", "W", "CU", "0", "H", "CL", "0", "LD", "CD"];
    let symbol = |cell: usize| {
        ["S", "S", "S", "S", "1"]
            .get(cell)
            .unwrap_or(&TILES[cell % TILES.len()])
            .to_owned()
    };
    let row = |y: usize| {
        (0..side)
            .map(|x| symbol(y * side + x))
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    "rules: cogo-rally\n".to_owned() + &(0..side).map(row).collect::<String>()
}

pub fn against_cells() {
    const SIDES: [usize; 5] = [5, 50, 100, 250, 500];
    let [least, runs @ ..] = side_by_side(SIDES.map(|side| {
        write(&format!("side-{side}.board"), &board(side));
        gridrules(&format!("check side-{side}.board"))
    }));
    println!(
        "\nLoading a board and setting its game up, and the cost of each cell beyond a board of 5 by 5"
    );
    for (side, run) in SIDES[1..].iter().zip(runs) {
        let cells = (side * side - SIDES[0] * SIDES[0]) as f64;
        println!(
            "  {:<14} {:.1} ms and {:.1} MB at peak; {:.0} ns and {:.0} bytes a cell",
            format!("{side} by {side}"),
            run.cpu_seconds * 1e3,
            run.megabytes,
            (run.cpu_seconds - least.cpu_seconds) * 1e9 / cells,
            (run.megabytes - least.megabytes) * 1e6 / cells,
        );
    }
}

/// Run this last: it makes this process large, and a child's peak memory is never less than its parent's.
pub fn past_limits() {
    println!("\nRefusing what is past a limit, at worst");
    let groups = [
        ("boards", cases::in_boards as fn() -> _),
        ("YAML", cases::in_yaml),
        ("rules", cases::in_rules),
        ("play", cases::in_play),
    ];
    for (group, make) in groups {
        let (mut seconds, mut slowest, mut megabytes) = (0.0, "", 0.0_f64);
        for cases::Excess { limit, files } in make() {
            files.iter().for_each(|(name, text)| write(name, text));
            let mut command = gridrules(&format!("run {}", files[0].0));
            let run = once_exiting(2, command.args(cases::OPTIONS).stderr(Stdio::null()));
            if run.cpu_seconds > seconds {
                (seconds, slowest) = (run.cpu_seconds, limit);
            }
            megabytes = megabytes.max(run.megabytes);
        }
        println!("  {group:<14} {seconds:.2} s, for {slowest}; {megabytes:.0} MB at peak");
    }
}

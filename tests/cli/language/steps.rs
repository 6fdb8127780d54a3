use serde_json::json;

use super::{play, turn};

#[test]
fn moves_push_as_far_as_their_strength() {
    assert_eq!(play("", "@ c . c .", "R R R").grid(), ". @ c c .");
    assert_eq!(
        play("pieces: { hero: { pushes: 2 } }", "@ c . c .", "R R R").grid(),
        ". . @ c c"
    );
    assert_eq!(play("", "@ g c #", "R R").piece(0)["at"], json!([1, 0]));
    let one_way = "pieces: { crate: { pushable: heading == west } }";
    assert_eq!(play(one_way, ". c @ c .", "R L").grid(), "c @ . c .");
}

#[test]
fn several_steps_end_where_they_are_blocked() {
    assert_eq!(
        turn("{ for: hero, move: east, steps: 2 }", "@ . . .").grid(),
        ". . @ ."
    );
    assert_eq!(
        turn("{ for: hero, move: east, steps: unlimited }", "@ c . . # .").grid(),
        ". . @ c # ."
    );
    assert_eq!(
        turn("{ for: hero, move: east, steps: -1 }", ". @ .").grid(),
        ". @ ."
    );
}

#[test]
fn each_edge_rule() {
    let after = |edge: &str| {
        let rules = format!(
            "grid: {{ edge: {edge} }}\ntiles: {{ mark: {{ entering: {{ set: {{ log: 1 }} }} }} }}\n\
             turn: {{ for: hero, move: northeast }}"
        );
        let game = play(&rules, "@ . / . .", "S");
        (game.grid(), game.log())
    };
    assert_eq!(after("block"), ("@ . / . .".into(), 0));
    assert_eq!(after("wall"), ("@ . / . .".into(), 0));
    assert_eq!(after("clamp"), (". @ / . .".into(), 0));
    assert_eq!(after("wrap"), (". . / . @".into(), 0));
    assert_eq!(after("open"), (". . / . .".into(), 0));
    assert_eq!(after("mark"), (". . / . .".into(), 1));
}

#[test]
fn pieces_that_move_together() {
    let together = |options: &str, grid| {
        turn(
            &format!("{{ for: crate, move: 'toward(cell(2, 0)) if x != 2 else west', {options} }}"),
            grid,
        )
        .grid()
    };
    assert_eq!(together("together: {}", "c c . . @"), ". c c . @");
    assert_eq!(together("cause: own", "c c . . @"), "c . c . @");
    assert_eq!(together("together: {}", "c c . c @"), "c c . c @");
    assert_eq!(
        together("together: { contest: first }", "c c . c @"),
        ". c c c @"
    );
    assert_eq!(
        together(
            "order: highest x, together: { contest: first }",
            "c c . c @"
        ),
        "c c c . @"
    );
    let swap = |swap: &str| {
        let step = format!(
            "{{ for: hero or crate, move: east if x == 0 else west, together: {{ swap: {swap} }} }}"
        );
        turn(&step, "@ c").grid()
    };
    assert_eq!([swap("stay"), swap("pass")], ["@ c", "c @"]);
}

#[test]
fn tiles_see_the_cause_and_shared_ones_take_piles() {
    let rules = "tiles: { mark: { blocks: cause == carried } }\nturn: { for: hero, move: east, cause: CAUSE }";
    assert_eq!(
        play(&rules.replace("CAUSE", "carried"), "@ m", "S").grid(),
        "@ m"
    );
    assert_eq!(
        play(&rules.replace("CAUSE", "pushed"), "@ m", "S").grid(),
        ". @"
    );
    let piled = play("tiles: { mark: { shared: true } }", "@ c m .", "R R");
    assert_eq!(
        [&piled.piece(0)["at"], &piled.piece(1)["at"]],
        [&json!([2, 0]); 2]
    );
}

#[test]
fn a_pushed_line_sets_tiles_off_from_the_front() {
    let rules = "tiles: { plate: { entering: { set: { log: 10 * log + plate.number } } } }";
    assert_eq!(play(rules, "@ c+p1 p2", "R").log(), 21);
}

#[test]
fn jump_face_lift_and_remove() {
    assert_eq!(
        turn("{ for: hero, jump: nearest(wall) }", "@ . #").grid(),
        ". . @"
    );
    assert_eq!(turn("{ for: hero, jump: crate }", "@ . c").grid(), "@ . c");
    assert_eq!(
        turn("{ for: hero, do: [{ face: left }, { face: none }] }", "@ .").piece(0)["facing"],
        "north"
    );
    let lifted = turn(
        "[{ for: ghost, do: lift }, { set: { log: count(ghost where at == none) } }]",
        "@ g",
    );
    assert_eq!((lifted.grid().as_str(), lifted.log()), ("@ .", 1));
    assert_eq!(
        turn(
            "{ for: ghost, do: [lift, { jump: hero + south }] }",
            "@ g / . ."
        )
        .grid(),
        "@ . / g ."
    );
    let skipped = "{ for: ghost, do: [{ set: { log: log + 1 } }, { for: ghost, do: remove }] }";
    assert_eq!(turn(skipped, "@ g g").log(), 1);
}

#[test]
fn spawn_takes_a_cell_and_a_facing_and_needs_room() {
    assert_eq!(
        turn("{ repeat: 3, spawn: crate }", "@ m . .").grid(),
        "@ m c c"
    );
    assert_eq!(
        turn("{ spawn: crate, at: hero }", "@ .").piece(1),
        &json!(null)
    );
    let game = turn(
        "[{ for: ghost, do: remove }, { spawn: ghost, at: hero + east, facing: south }]",
        "@ . g",
    );
    assert_eq!(
        (&game.piece(1)["id"], &game.piece(1)["facing"]),
        (&json!(2), &json!("south"))
    );
    assert_eq!(
        turn("{ for: ghost, spawn: ghost, at: at + east }", "@ g . .").grid(),
        "@ g g ."
    );
}

#[test]
fn paint_and_erase() {
    assert_eq!(
        turn("{ paint: arrow, at: hero + east, dir: west }", "@ .").grid(),
        "@ aL"
    );
    assert_eq!(
        turn(
            "{ for: plate, paint: plate, number: number + 1 }",
            "@ p1 p5"
        )
        .grid(),
        "@ p2 p6"
    );
    assert_eq!(
        turn("{ erase: mark, at: hero + east }", "@ m+p1 m").grid(),
        "@ p1 m"
    );
    assert_eq!(
        turn("{ for: mark, paint: floor }", "@ m+p1 p2").grid(),
        "@ . p2"
    );
    assert_eq!(
        play("turn: [{ paint: wall, at: hero + east }, act]", "@ .", "R").grid(),
        "@ #"
    );
}

#[test]
fn set_reads_before_it_writes_and_clamps() {
    let game = turn("{ set: { hero.health: 9, log: hero.health } }", "@ .");
    assert_eq!(
        (&game.piece(0)["vars"]["health"], game.log()),
        (&json!(5), 3)
    );
}

#[test]
fn beams_hit_nearest_first() {
    let hits = |options: &str, grid| {
        turn(
            &format!(
                "{{ for: hero, beam: east, hit: {{ set: {{ log: 10 * log + x }} }}, {options} }}"
            ),
            grid,
        )
        .log()
    };
    assert_eq!(hits("pierce: false", ". @ . g c"), 3);
    assert_eq!(hits("pierce: true", ". @ . g c # g"), 34);
    assert_eq!(hits("pierce: true, range: 2", ". @ . g c"), 3);
    assert_eq!(hits("pierce: true, from: at", ". @ . g c"), 134);
    assert_eq!(hits("pierce: true", ". @ g | g c"), 2);
    let lap = "grid: { edge: wrap }\nturn: { for: hero, beam: east, pierce: true, hit: { move: outer.right } }";
    assert_eq!(play(lap, "g @ c / . . .", "S").grid(), ". @ . / g . c");
}

#[test]
fn repeat_for_order_if_and_else_nest_in_that_order() {
    let digits = |keys: &str| {
        turn(
            &format!("{{ set: {{ log: 10 * log + x }}, {keys} }}"),
            "@ t2 t1 t2",
        )
        .log()
    };
    assert_eq!(digits("for: token"), 123);
    assert_eq!(digits("for: token, order: highest number"), 132);
    assert_eq!(digits("for: token, order: [lowest number, highest x]"), 231);
    assert_eq!(digits("for: token where log == 0"), 123);
    assert_eq!(digits("if: log == 0, for: token"), 1);
    assert_eq!(
        digits("if: x != 2, else: { set: { log: 10 * log } }, for: token, repeat: 2"),
        103_103
    );
}

#[test]
fn end_stops_everything_and_notes_are_traced() {
    let game = play(
        "turn: [{ note: ready }, { for: hero, end: done, winner: hero }, { note: too late }]",
        "@ @",
        "S | S",
    );
    assert_eq!(
        (&game.end()["outcome"], &game.end()["winner"]),
        (&json!("done"), &json!(0))
    );
    assert_eq!(game.events("note", "text"), "ready");
}

#[test]
fn a_procedure_keeps_its_callers_subject_and_phase() {
    let rules = "procedures: { hop: { move: east } }\nphases: { act: { do: [hop, hop] } }";
    let game = play(rules, "@ . .", "S");
    assert_eq!(
        (game.grid().as_str(), game.events("move", "phase").as_str()),
        (". . @", "act, act")
    );
}

#[test]
fn a_new_random_phase_leaves_other_draws_alone() {
    let phases = "phases: { wander: { for: ghost, jump: random(floor) }, other: { for: crate, jump: random(mark) } }";
    let path = |list: &str| {
        let game = play(
            &format!("{phases}\nturn: {list}"),
            "@ g c m m / . . . . . / . . . . .",
            "8S",
        );
        let events = game
            .0
            .iter()
            .filter_map(|record| record["events"].as_array())
            .flatten();
        events
            .filter(|event| event["phase"] == "wander")
            .map(|event| event["to"].clone())
            .collect::<Vec<_>>()
    };
    let alone = path("[wander]");
    assert!(alone.len() == 8 && alone.iter().any(|cell| *cell != alone[0]));
    assert_eq!(alone, path("[other, wander]"));
}

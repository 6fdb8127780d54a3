//! The manual's short recipes, taken from the page itself.

use std::collections::BTreeSet;

use super::play;
use crate::support::repository;

/// The YAML that a table of recipes gives for a mechanic, as a line of a map that is indented by four.
fn recipe(mechanic: &str) -> String {
    let page = std::fs::read_to_string(repository("docs/recipes.md")).unwrap();
    let row = page
        .lines()
        .find(|line| line.starts_with(&format!("| {mechanic}")))
        .unwrap();
    format!(
        "    {}\n",
        row.split(" | ").nth(1).unwrap().split('`').nth(1).unwrap()
    )
}

fn tile(name: &str, symbol: &str, mechanic: &str) -> String {
    format!(
        "tiles:\n  {name}:\n    symbol: '{symbol}'\n{}",
        recipe(mechanic)
    )
}

fn chaser(mechanic: &str) -> String {
    format!("turn:\n  - for: ghost\n{}", recipe(mechanic))
}

#[test]
fn tiles() {
    let doors = tile("door", "d{number}", "A door for each key")
        + "  key: { symbol: 'k{number}', entering: { erase: key } }";
    assert_eq!(play(&doors, "@ k1 d1 d2 k2", "4R").grid(), ". . @ d2 k2");
    let gate = tile("gate", "x", "A gate");
    assert_eq!(play(&gate, "x @ c p1", "L R L L").grid(), "@ . . c");
    assert_eq!(play(&gate, "x @ c p1", "L").grid(), "x @ c p1");
    let lever = tile("lever", "l", "A lever")
        + "  gate: { symbol: x, blocks: not open }\nvars: { open: false }";
    assert_eq!(play(&lever, "x @ l", "L").grid(), "x @ l");
    assert_eq!(play(&lever, "x @ l", "R L L").grid(), "@ . l");
    assert_eq!(
        play(&tile("pit", "o", "A pit"), "@ c o . o", "3R").grid(),
        ". . . @ o"
    );
    assert_eq!(
        play(&tile("ice", "i", "Ice"), "@ i i . .", "R").grid(),
        ". i i @ ."
    );
    let sand = tile("sand", "s", "A tile that stops") + "actions: { step: { steps: unlimited } }";
    assert_eq!(play(&sand, "@ . s . .", "R").grid(), ". . @ . .");
    assert_eq!(
        play(&tile("valve", "v{dir}", "A one-way"), "@ vR . vL .", "4R").grid(),
        ". vR @ vL ."
    );
    assert_eq!(
        play(&tile("pad", "o", "A pair"), "@ o # o .", "R R").grid(),
        ". o # o @"
    );
}

#[test]
fn chasers() {
    assert_eq!(
        play(&chaser("A chaser that finds"), "g # @ / . . .", "S S").grid(),
        ". # @ / . g ."
    );
    let terms =
        "terms: { sideways: 'toward(cell(hero.x, y))', lengthways: 'toward(cell(x, hero.y))' }";
    let longer = chaser("A chaser that prefers") + terms;
    assert_eq!(
        play(&longer, "g . / . . / . @", "S S").grid(),
        ". . / . g / . @"
    );
    assert_eq!(
        play(
            &chaser("A chaser as fast").replace("ghost", "token"),
            "t2 . . @",
            "S"
        )
        .grid(),
        ". . t2 @"
    );
    assert_eq!(
        play(&chaser("A chaser that destroys"), "g g . . @", "S").grid(),
        ". g . . @"
    );
    assert_eq!(
        play(&chaser("A piece that flees"), "@ g .", "S").grid(),
        "@ . g"
    );
    assert_eq!(
        play(&chaser("A piece that wanders"), "g . @", "S").grid(),
        ". g @"
    );
}

#[test]
fn slides() {
    let tilt = recipe("An action that slides");
    let tilt = format!("actions:\n  step: {}", tilt.trim());
    assert_eq!(
        play(&tilt, "c c . . / @ . . .", "R").grid(),
        ". . c c / @ . . ."
    );
    assert_eq!(
        play(&tilt, ". . c c / @ . . .", "L").grid(),
        "c c . . / @ . . ."
    );
    let picked = format!(
        "actions:\n  step:\n    pick: crate\n    steps: unlimited\n{}",
        recipe("A slide that needs")
    );
    assert_eq!(
        play(&picked, "c . . c / @ . . .", "R[0,0]").grid(),
        ". . c c / @ . . ."
    );
    super::run(&picked, "c . . c / @ . . .", "D[3,0]").exits(1);
}

#[test]
fn spawning_and_falling() {
    let dropper = format!(
        "turn:\n  - act\n  - for: hero\n{}",
        recipe("A spawned piece")
    );
    assert_eq!(play(&dropper, "@ . t1", "R").piece(2)["vars"]["number"], 3);
    assert_eq!(
        play(
            &format!("turn:\n{}", recipe("Rocks that fall")),
            "c @ / c . / . .",
            "S"
        )
        .grid(),
        ". @ / c . / c ."
    );
}

#[test]
fn chances_and_rhythms() {
    let times = |mechanic| {
        play(
            &format!("turn:\n  - set: {{ log: log + 1 }}\n{}", recipe(mechanic)),
            "@ . . .",
            "600S",
        )
    };
    assert_eq!(times("Every other turn").log(), 300);
    assert!((160..240).contains(&times("One chance in three").log()));
    let walk = play(
        &(chaser("A step in a random") + "grid: { edge: wrap }"),
        "@ . / . g",
        "100S",
    )
    .events("move", "direction");
    assert_eq!(
        walk.split(", ").collect::<BTreeSet<_>>(),
        ["east", "north", "south", "west"].into()
    );
    let first = format!(
        "turn:\n  - for: token\n{}",
        recipe("Pieces in a random order")
    );
    let order = play(
        &format!("{first}    set: {{ log: number }}\n  - {{ if: log == 1, note: last }}"),
        "@ t1 t2 t3",
        "600S",
    );
    assert!((160..240).contains(&order.events("note", "text").matches("last").count()));
}

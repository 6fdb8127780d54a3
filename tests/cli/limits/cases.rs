//! Files that each go past one limit. The `speed` benchmark times the same ones.

/// What to run each one with.
pub const OPTIONS: [&str; 4] = ["--bot", "random", "--max-turns", "20000"];

pub struct Excess {
    /// The constant in `src/limits.rs`.
    pub limit: &'static str,
    /// Names and texts. The first is the one to run.
    pub files: Vec<(String, String)>,
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

pub fn nested(depth: usize, open: &str, core: &str, close: &str) -> String {
    open.repeat(depth) + core + &close.repeat(depth)
}

fn file(limit: &'static str, name: &str, text: String) -> Excess {
    Excess {
        limit,
        files: vec![(name.to_owned(), text)],
    }
}

fn board(limit: &'static str, text: String) -> Excess {
    file(limit, "big.board", format!("rules: robots\n{text}"))
}

fn variant(limit: &'static str, text: String) -> Excess {
    file(limit, "big.yaml", format!("extends: robots\n{text}\n"))
}

fn scenario(limit: &'static str, text: String) -> Excess {
    file(limit, "big.yaml", format!("rules: robots\n{text}\n"))
}

fn collection(limit: &'static str, xml: String) -> Excess {
    let text = "rules: sokoban\nboard: big.slc\n".to_owned();
    let mut excess = file(limit, "big.yaml", text);
    excess.files.push(("big.slc".to_owned(), xml));
    excess
}

fn rows(width: usize, height: usize, symbol: &str) -> String {
    (symbol.repeat(width) + "\n").repeat(height)
}

/// An entry that is ten copies of the one before it.
fn tenfold(level: usize) -> String {
    format!(
        "a{}: &a{0} [{}]\n",
        level + 1,
        format!("*a{level}, ").repeat(10)
    )
}

pub fn in_boards() -> Vec<Excess> {
    vec![
        board("MAX_FILE_BYTES", rows(3_000, 3_000, ".")),
        board("MAX_BOARD_SIDE", rows(501, 500, ". ")),
        board("MAX_BOARD_SIDE", rows(500, 501, ".")),
        board(
            "MAX_FILE_CELLS",
            each(9, |number| {
                format!("name: b{number}\n{}", rows(500, 500, "."))
            }),
        ),
        board(
            "MAX_BOARD_LINES",
            "@ X\n".to_owned() + &"// a note\n".repeat(300_000),
        ),
        board("MAX_HEADER_LINES", "about: more\n".repeat(50_000) + "@ X\n"),
        board("MAX_ROW_BYTES", rows(1 << 20, 1, ". ")),
        board(
            "MAX_SYMBOLS",
            format!(
                "legend:\n{}\n@ X\n",
                each(10_001, |number| format!("  s{number} = wreck\n"))
            ),
        ),
        board(
            "MAX_SYMBOL_LENGTH",
            format!("legend:\n  {} = wreck\n\n@ X\n", "s".repeat(33)),
        ),
        board(
            "MAX_SYMBOL_PIECES",
            format!("legend:\n  A = robot{}\n\n@ A\n", " + robot".repeat(100)),
        ),
        board(
            "MAX_PATH_BYTES",
            format!("parts:\n  {}b at [0, 0]\n", "a/".repeat(10_000)),
        ),
        collection(
            "MAX_XML_NODES",
            format!("<a>{}</a>", "<b/>".repeat(1_000_001)),
        ),
        collection(
            "MAX_XML_ATTRIBUTES",
            format!("<a{}/>", each(101, |number| format!(" b{number}=''"))),
        ),
        board("MAX_PIECES", rows(500, 500, "X")),
        file(
            "MAX_SEATS",
            "big.board",
            format!("rules: cogo-rally\n1 {}\n", "S ".repeat(101)),
        ),
    ]
}

pub fn in_yaml() -> Vec<Excess> {
    vec![
        scenario("MAX_PATH_BYTES", format!("board: a{}", "#".repeat(1 << 20))),
        scenario("MAX_FILE_BYTES", format!("about: {}", "a".repeat(8 << 20))),
        scenario(
            "MAX_NESTING",
            format!("moves: {}", nested(1 << 20, "[", "", "]")),
        ),
        scenario(
            "MAX_NESTING",
            format!("set: {}", nested(64, "{ a: ", "1", " }")),
        ),
        scenario("MAX_NESTING", format!("moves:\n{}U", "- ".repeat(1 << 20))),
        scenario(
            "MAX_NESTING",
            format!("moves: {}", nested(1 << 20, "(", "U", ")")),
        ),
        scenario(
            "MAX_YAML_NODES",
            format!("moves: [{}]", "U,".repeat(1_000_000)),
        ),
        scenario(
            "MAX_YAML_NODES",
            format!("a0: &a0 [U]\n{}", each(12, tenfold)),
        ),
        scenario(
            "MAX_ALIAS_BYTES",
            format!(
                "about: &a {}\nmoves: [{}]",
                "U".repeat(1 << 20),
                "*a, ".repeat(5_000)
            ),
        ),
        scenario("MAX_MOVES", "moves: 1000(1000(1000(U)))".to_owned()),
        scenario("MAX_MOVES", format!("moves: {}", "U ".repeat(1_000_001))),
        scenario("MAX_BOARD_SIDE", "set: { width: 501 }".to_owned()),
        scenario(
            "MAX_PIECES",
            "set: { width: 500, height: 500, robots: 10000 }".to_owned(),
        ),
        scenario(
            "MAX_PIECES",
            format!(
                "pieces:\n{}",
                "  - { kind: robot, at: [1, 1] }\n".repeat(10_001)
            ),
        ),
    ]
}

pub fn in_rules() -> Vec<Excess> {
    let entries = |count, entry: &dyn Fn(usize) -> String| {
        each(count, |number| format!("\n  {}", entry(number)))
    };
    let terms = |count, uses: &dyn Fn(usize) -> String| {
        let terms = entries(count, &|number| {
            format!("t{}: {}", number + 1, uses(number))
        });
        format!("score: t{count}\nterms:\n  t0: x{terms}")
    };
    let doubled = |step: &str| {
        let procedures = entries(15, &|number| {
            format!("p{}: [p{number}, p{number}]", number + 1)
        });
        format!("setup: p15\nprocedures:\n  p0: {step}{procedures}")
    };
    let joined = |name: &str| {
        let group = format!("({})", [name; 60].join(" or "));
        vec![group; 60].join(" or ")
    };
    let link = |number: usize| {
        (
            format!("r{number}.yaml"),
            format!("extends: r{}.yaml\n", number + 1),
        )
    };
    let inserting = |limit, steps: String| {
        let text = format!("extends: long.yaml\nsetup: {{ after: {{ act: {steps} }} }}\n");
        let base = format!("extends: robots\nsetup: [{}]\n", "act,".repeat(10_000));
        let mut excess = file(limit, "big.yaml", text);
        excess.files.push(("long.yaml".to_owned(), base));
        excess
    };
    let long_note = format!("{{ note: {} }}", "a".repeat(1 << 20));
    let padded = |(name, text)| (name, format!("{text}# {}\n", "a".repeat(3 << 20)));
    vec![
        variant(
            "MAX_NESTING",
            format!("score: {}", nested(65, "(", "1", ")")),
        ),
        variant(
            "MAX_EXPRESSION_BYTES",
            format!("score: 1{}", " + 1".repeat(1 << 20)),
        ),
        variant(
            "MAX_EXPRESSION_DEPTH",
            format!("score: 1{}", " + 1".repeat(12_000)),
        ),
        variant(
            "MAX_KINDS",
            format!(
                "tiles:{}",
                entries(63, &|number| format!("t{number}: {{ symbol: t{number} }}"))
            ),
        ),
        variant(
            "MAX_KINDS",
            format!(
                "pieces:{}",
                entries(63, &|number| format!("p{number}: {{}}"))
            ),
        ),
        variant("MAX_REGISTERS", "decision: { registers: 101 }".to_owned()),
        variant(
            "MAX_CHOICES",
            format!(
                "actions:{}",
                entries(1_001, &|number| format!("A{number}: {{}}"))
            ),
        ),
        variant(
            "MAX_CHOICES",
            format!(
                "decision:\n ask:{}",
                entries(1_001, &|number| format!(
                    "q{number}: {{ choices: {{ a: 1 }} }}"
                ))
            ),
        ),
        variant(
            "MAX_VARIABLES",
            format!("vars:{}", entries(257, &|number| format!("v{number}: 0"))),
        ),
        variant(
            "MAX_RULE_NODES",
            terms(40, &|number| format!("t{number} + t{number}")),
        ),
        variant(
            "MAX_RULE_NODES",
            doubled(&format!("{{ if: any({}), note: a }}", joined("robot"))),
        ),
        variant("MAX_RULE_BYTES", doubled(&long_note)),
        variant(
            "MAX_RULE_DEPTH",
            format!("score: count(cell along {})", joined("diagonal")),
        ),
        variant(
            "MAX_RULE_DEPTH",
            terms(10_000, &|number| format!("t{number}")),
        ),
        variant(
            "MAX_RULE_VALUES",
            format!("turn: [{}]", "act,".repeat(100_000)),
        ),
        variant(
            "MAX_RULE_VALUES",
            format!("procedures:\n  a0: &a0 [act]{}", entries(5, &tenfold)),
        ),
        inserting("MAX_RULE_VALUES", format!("[{}]", "act,".repeat(10_000))),
        inserting("MAX_RULE_BYTES", long_note),
        Excess {
            limit: "MAX_FILE_BYTES",
            files: (0..3).map(link).map(padded).collect(),
        },
        Excess {
            limit: "MAX_EXTENDS",
            files: (0..17).map(link).collect(),
        },
    ]
}

pub fn in_play() -> Vec<Excess> {
    let each_turn =
        |limit, step: &str| variant(limit, format!("turn: {{ before: {{ act: {step} }} }}"));
    let endless = "format: 1\ngrid: { width: 1, height: 1 }\ntiles: { floor: { symbol: . } }\n\
                   pieces: { idler: { seat: true, count: 1 } }\nactions: { S: {} }\nsetup: { for: idler, do: remove }\n\
                   turn: { for: idler, do: play }\n";
    vec![
        each_turn(
            "MAX_TURN_STEPS",
            "{ repeat: unlimited, for: robot where x < 0, do: remove }",
        ),
        each_turn("MAX_TURN_EVENTS", "{ repeat: unlimited, note: again }"),
        each_turn(
            "MAX_PIECES",
            "{ repeat: unlimited, spawn: robot, at: player }",
        ),
        variant(
            "MAX_TRIGGER_DEPTH",
            "grid: { edge: wrap }\ntiles: { floor: { entering: { move: east } } }".to_owned(),
        ),
        file("MAX_IDLE_ROUNDS", "big.yaml", endless.to_owned()),
    ]
}

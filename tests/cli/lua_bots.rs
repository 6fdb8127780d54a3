//! `--bot FILE.lua`.
#![cfg(feature = "lua")]

use serde_json::Value;

use crate::support::{Folder, Run, assert_has, repository};

fn run(bot: &str, args: &str) -> Run {
    let folder = Folder::new();
    folder.write("bot.lua", bot);
    folder.run(
        &args
            .split(' ')
            .chain(["--bot", "bot.lua"])
            .collect::<Vec<_>>(),
    )
}

fn end(run: Run) -> Value {
    run.exits(0).records().pop().unwrap()
}

#[test]
fn the_example_answers_the_challenge_without_warnings() {
    let bot = std::fs::read_to_string(repository("examples/bots/robots.lua")).unwrap();
    let played = run(&bot, "sim robots --games 2 --format json");
    assert_eq!(played.err, "");
    let report = end(played);
    assert_eq!(report["outcomes"]["win"], 2);
    let best = |seed| {
        end(Folder::new().run(&["solve", "robots", "--format", "json", "--seed", seed]))["end"]["scores"][0].clone()
    };
    assert_eq!(
        report["seats"][0]["score"]["sum"],
        best("0").as_i64().unwrap() + best("1").as_i64().unwrap()
    );
}

#[test]
fn replies_are_read_as_the_challenge_reads_them() {
    let args = "run robots --max-turns 1 --format jsonl";
    for (reply, action) in [
        ("t", "T"),
        ("T ", "S"),
        ("TELEPORT", "L"),
        ("ru", "UR"),
        ("RLDU", "UL"),
        ("", "S"),
        ("down", "D"),
    ] {
        let scripted = Folder::new().run(
            &args
                .split(' ')
                .chain(["--moves", action])
                .collect::<Vec<_>>(),
        );
        let played = run(&format!("function decision() return '{reply}' end"), args);
        assert_eq!(played.records()[1], scripted.records()[1], "{reply}");
    }
}

#[test]
fn the_challenges_call_passes_the_field_and_the_jumps() {
    let bot = "function decision(field, jumps)
      for _, row in ipairs(field) do print(table.concat(row)) end
      print(jumps, math.type(jumps))
      return 'T'
    end";
    let played = run(bot, "run robots --max-turns 1 --format jsonl");
    let board: Vec<Vec<String>> =
        serde_json::from_value(played.records()[0]["state"]["board"].clone()).unwrap();
    let expected: String = board.iter().map(|row| row.concat() + "\n").collect();
    assert!(
        played.err.starts_with(&(expected + "3\tinteger\n")),
        "{}",
        played.err
    );
}

#[test]
fn the_general_call_plays_any_rule_set() {
    let bot = "function decide(request)
      assert(request.new_game == (request.turn == 1) and request.pieces[1].at[1] and request.board[1][1])
      local moves = {}
      for register = 1, request.registers do moves[register] = request.legal[register] end
      for question, answers in pairs(request.questions) do moves[#moves + 1] = question .. '=' .. answers[1] end
      return moves
    end";
    for rules in [
        "robots",
        "bsd-robots",
        "cogo-rally",
        "classic-rally",
        "sokoban",
    ] {
        let played = run(bot, &format!("run {rules} --max-turns 10 --format jsonl"));
        assert_eq!(played.err, "", "{rules}");
        assert!(end(played)["turns"].as_u64().unwrap() > 0, "{rules}");
    }
}

#[test]
fn mistakes_are_shown_at_their_line() {
    let bots = [
        "function decision(field)\n  if field then\nend\n",
        "#!/usr/bin/lua\nfunction decision(field)\n  return field[0][1]\nend\n",
        "function decision()\n  error({})\nend\n",
        "function decision()\n  for _ in pairs(nil) do end\nend\n",
        "\nfunction decision()\nend\n",
        "function decision()\n  return io.read()\nend\n",
        "function decision()\n  table.sort(nil)\nend\n",
        "local function decision() end\n",
        "function decide()\n  return 'X'\nend\n",
        "function decide()\n  return { move = 'U' }\nend\n",
        "local text = 'x'\nfunction decision()\n  while true do text = text .. text end\nend\n",
        "setmetatable({}, { __gc = function() while true do end end })\n",
    ];
    insta::assert_snapshot!(bots.map(|bot| run(bot, "run robots").exits(2).err).concat());
}

#[test]
fn no_loop_runs_for_ever() {
    for body in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "while true do local _ = ('x'):rep(100000) end",
    ] {
        for bot in [
            format!("\n{body}"),
            format!("function decision()\n{body}\nreturn 'S' end"),
        ] {
            let err = run(&bot, "run robots --bot-timeout 0.01").exits(2).err;
            assert!(
                err.contains("did not finish within") && err.contains("bot.lua:2:1"),
                "{bot}: {err}"
            );
        }
    }
}

#[test]
fn habits_that_would_break_the_challenge_are_warned_of_once() {
    let bot = "function sgn() end\nfunction decision(field)\n  local bots = rows\n  io.write('.')\n  return 'S'\nend\n";
    let err = run(bot, "sim robots --games 20 --threads 2").exits(0).err;
    assert_eq!(err.matches("warning").count(), 3, "{err}");
    for part in [
        "`sgn`",
        "bot.lua:1:1",
        "`rows`",
        "bot.lua:3:3",
        "here it is nil",
        "the bot prints",
        "bot.lua:4:3",
    ] {
        assert!(err.contains(part), "{part}: {err}");
    }
    assert_eq!(
        run(
            "rows = 1 function decide() print('hi') return 'S' end",
            "run robots --max-turns 1"
        )
        .err,
        "hi\n"
    );
}

#[test]
fn no_game_depends_on_another_or_on_the_threads() {
    let bot = "math.randomseed(os.time())
    calls = 0
    function decide(request)
      calls = calls + 1
      assert(calls == request.turn and not string.marked == request.new_game)
      string.marked = true
      local set, list = {}, {}
      for _, action in ipairs(request.legal) do set[action] = true end
      for action in pairs(set) do list[#list + 1] = action end
      return math.random(3) == 1 and next(set) or list[(math.random(10) + os.clock() * 5e4 // 1) % 10 + 1]
    end";
    let on = |threads| {
        run(
            bot,
            &format!("sim robots --games 60 --format json --threads {threads}"),
        )
        .exits(0)
        .out
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn the_replaced_library_functions_keep_their_meaning() {
    let bot = "
    local function walk(...) local keys = {} for key in ... do keys[#keys + 1] = tostring(key) end return table.concat(keys, ' ') end
    local mixed = { 'x', false, b = 1, a = 1, [7] = 1, [-1] = 1, [1.5] = 1, [true] = 1, [false] = 1 }
    assert(walk(pairs(mixed)) == '1 2 -1 1.5 7 a b false true' and walk(next, mixed) == walk(pairs(mixed)))
    for _, each in ipairs({ pairs, function(t) return next, t end }) do
      local t, count = { 1, 2, 3, a = 1, [0] = 1 }, 0
      for key in each(t) do t[key], count = nil, count + 1 end
      assert(count == 5 and next(t) == nil)
    end
    assert(walk(pairs(setmetatable({}, { __pairs = function() return ipairs({ 5 }) end }))) == '1')
    for _, length in ipairs({ 101, 128, 129, 777 }) do
      local list = {}
      for index = 1, length do list[index] = { key = math.random(20), index = index } end
      table.sort(list, function(a, b) return a.key < b.key end)
      for at = 2, length do assert(list[at - 1].key * 1000 + list[at - 1].index < list[at].key * 1000 + list[at].index) end
    end
    assert(select(2, pcall(error, 'x')) == 'x' and select(2, xpcall(error, string.upper, 'x')) == 'X')
    assert(not (load or dofile or loadfile or require or io.open or os.execute or debug))
    function decide() return 'S' end";
    run(bot, "run robots").exits(0);
}

#[test]
fn next_visits_each_key_once_in_constant_work_and_repeats() {
    let printed = || {
        run(include_str!("next_bot.lua"), "run robots --max-turns 1")
            .exits(0)
            .err
    };
    let first = printed();
    assert!(first.starts_with(|c: char| c.is_ascii_digit()), "{first}");
    assert_eq!(first, printed());
}

#[test]
fn a_simulation_names_the_first_seed_that_fails() {
    let bot = "function decide(request) assert(request.seed % 16 > 0) return 'S' end";
    let first = (0..)
        .find(|seed| run(bot, &format!("run robots --seed {seed}")).code == 2)
        .unwrap();
    let err = run(bot, "sim robots --games 500 --threads 4").exits(2).err;
    assert!(
        first > 0 && err.contains(&format!("`--seed {first}`")),
        "{first}: {err}"
    );
}

#[test]
fn an_inherited_reply_names_its_action_in_either_case() {
    let folder = Folder::new();
    folder
        .write("base.yaml", "extends: robots\nlua: { exactly: [t] }")
        .write("variant.yaml", "extends: base.yaml")
        .write("bot.lua", "function decision() return 'T' end");
    let run = folder.run(&[
        "run",
        "variant.yaml",
        "--bot",
        "bot.lua",
        "--max-turns",
        "1",
    ]);
    assert_has(&run.out, &["plays T"]);
}

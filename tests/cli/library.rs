//! The library, where its examples do not reach.

use std::sync::Arc;

use gridrules::{Game, MemoryFiles, Play, Severity};

use crate::support::repository;

#[test]
fn an_offer_tells_cards_from_actions() {
    let offer = |rules| {
        Play::new(&Game::load(rules).unwrap(), 0)
            .unwrap()
            .offer(0)
            .unwrap()
            .unwrap()
    };
    let (cards, actions) = (offer("classic-rally"), offer("cogo-rally"));
    assert_eq!(
        (cards.deck, cards.legal.len(), cards.numbers.len()),
        (true, 9, 0)
    );
    assert_eq!(
        (actions.deck, actions.registers, actions.numbers.len()),
        (false, 5, 5)
    );
}

#[test]
fn a_play_that_passed_a_limit_offers_nothing_more() {
    let rules = "extends: robots\nphases:\n  finish: { repeat: unlimited }\n";
    let game = Game::builder_from_text(rules)
        .board("robots-example")
        .build()
        .unwrap();
    let mut play = Play::new(&game, 0).unwrap();
    let fault = play.step(&["S"]).unwrap_err().to_string();
    assert!(
        fault.contains("the phase `finish` takes more than"),
        "{fault}"
    );
    assert_eq!(play.offer(0).unwrap_err().to_string(), fault);
    assert_eq!(play.ending(), None);
}

/// Games with a deck and questions, dealt numbers, picked pieces, turns with moves of two cells, and many rounds.
fn games() -> Vec<Game> {
    let ricochet = repository("examples/ricochet/hall.board");
    let targets = [
        "classic-rally",
        "cogo-rally",
        ricochet.to_str().unwrap(),
        "draughts",
        "sokoban",
    ];
    targets.map(|target| Game::load(target).unwrap()).into()
}

/// Plays a round by index, and gives each seat's program as text.
fn act_round(play: &mut Play, luck: &mut usize) -> Vec<String> {
    let (names, turns) = (play.game().action_names(), play.turns());
    let mut programs = vec![String::new(); play.game().seats()];
    let mut mask = vec![];
    while play.turns() == turns {
        let seat = play.seat_to_act().unwrap().unwrap();
        play.legal_mask(seat, &mut mask).unwrap();
        assert_eq!(mask.len(), names.len());
        let (legal, illegal): (Vec<usize>, Vec<usize>) = (0..mask.len()).partition(|&it| mask[it]);
        *luck = luck.wrapping_mul(6_364_136_223).wrapping_add(1_442_695);
        assert!(
            play.act(seat, illegal[(*luck >> 8) % illegal.len()])
                .is_err()
        );
        let index = legal[(*luck >> 8) % legal.len()];
        play.act(seat, index).unwrap();
        programs[seat] += &format!(" {}", names[index]);
    }
    programs
}

#[test]
fn indexes_play_the_game_that_their_names_do() {
    for game in games() {
        let game = Arc::new(game);
        let mut by_index = Play::owning(Arc::clone(&game), 3).unwrap();
        let mut by_text = Play::new(&game, 3).unwrap();
        let mut luck = 1;
        while by_index.ending().is_none() && by_index.turns() < 60 {
            let programs = act_round(&mut by_index, &mut luck);
            let programs: Vec<&str> = programs.iter().map(String::as_str).collect();
            by_text.step(&programs).unwrap();
            assert_eq!(by_index.position(), by_text.position());
            assert_eq!(by_index.scores(), by_text.scores());
        }
        assert!(by_index.turns() > 5, "{game:?}");

        let mut by_its_moves = Play::new(&game, 3).unwrap();
        for programs in by_index.moves().unwrap() {
            // Where seats take turns a round has one program, and only the mover's is read.
            let for_each_seat = programs.iter().cycle().take(game.seats());
            let programs: Vec<&str> = for_each_seat.map(String::as_str).collect();
            by_its_moves.step(&programs).unwrap();
        }
        assert_eq!(by_its_moves.position(), by_index.position());
    }
}

#[test]
fn undo_goes_back_through_every_round_and_play_goes_on_alike() {
    for game in games() {
        let mut play = Play::new(&game, 5).unwrap();
        let (mut earlier, mut luck) = (vec![], 2);
        while play.ending().is_none() && earlier.len() < 40 {
            let before = play.clone();
            earlier.push((before, act_round(&mut play, &mut luck)));
        }
        for (mut before, programs) in earlier.into_iter().rev() {
            assert!(play.undo().unwrap());
            assert_eq!(play.position(), before.position());
            assert_eq!(play.offer(0).unwrap(), before.offer(0).unwrap());
            let programs: Vec<&str> = programs.iter().map(String::as_str).collect();
            assert_eq!(
                play.step(&programs).unwrap(),
                before.step(&programs).unwrap()
            );
            assert!(play.undo().unwrap());
        }
        assert!(!play.undo().unwrap());
    }
}

#[test]
fn a_seat_with_no_legal_action_can_only_pass() {
    let game = Game::builder("sokoban")
        .board_text("#####\n#@#$.\n#####")
        .build()
        .unwrap();
    let (mut play, mut mask) = (Play::new(&game, 0).unwrap(), vec![]);
    play.legal_mask(0, &mut mask).unwrap();
    assert_eq!(mask, [false, false, false, false, true]);
    play.act(0, 4).unwrap();
    assert_eq!(play.turns(), 1);
}

#[test]
fn planes_show_tiles_pieces_and_variables() {
    let builder = Game::builder("cogo-rally").board_text("S CR\n0 1");
    let (game, mut numbers) = (builder.build().unwrap(), vec![]);
    Play::new(&game, 0).unwrap().planes(&mut numbers);
    let names = game.plane_names();
    assert_eq!(numbers.len(), 4 * names.len());
    let plane = |name: &str| &numbers[4 * names.iter().position(|it| it == name).unwrap()..][..4];
    assert_eq!(plane("floor"), [0, 0, 1, 0]);
    assert_eq!(plane("belt.dir"), [0, 3, 0, 0]);
    assert_eq!(plane("checkpoint.number"), [0, 0, 0, 1]);
    assert_eq!(plane("robot.lives"), [6, 0, 0, 0]);
    for name in ["robot", "robot.seat", "robot.facing", "robot.home"] {
        assert_eq!(plane(name), [1, 0, 0, 0], "{name}");
    }
}

#[test]
fn an_error_lists_its_problems_with_their_places() {
    let files = MemoryFiles::new();
    files.insert("a/slip.yaml", "extends: robots\ngrid: { edge: warp }\n");
    let error = Game::builder("a/slip.yaml")
        .files(files)
        .build()
        .unwrap_err();
    let [problem] = error.diagnostics() else {
        panic!("{error}")
    };
    let place = problem.place().unwrap();
    assert_eq!(
        (place.file.as_str(), place.start, place.end),
        ("a/slip.yaml", (2, 15), (2, 19))
    );
    assert_eq!(problem.severity(), Severity::Error);
    assert_eq!(problem.hints(), ["did you mean `wrap`?"]);
}

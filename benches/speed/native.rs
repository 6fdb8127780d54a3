//! Both games written directly in Rust, with no rule language: the speed an interpreter aims at.
//! Uniformly random play, no trace.

struct Rng(u64);

impl Rng {
    /// SplitMix64, mapped onto `0..n`.
    fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(z ^ (z >> 31)) * n as u128) >> 64) as usize
    }
}

mod robots {
    use super::Rng;

    const W: i32 = 20;
    const H: i32 = 13;
    const STEPS: [(i32, i32); 9] = [
        (0, -1),
        (0, 1),
        (-1, 0),
        (1, 0),
        (-1, -1),
        (1, -1),
        (-1, 1),
        (1, 1),
        (0, 0),
    ];

    fn cell((x, y): (i32, i32)) -> usize {
        (y * W + x) as usize
    }

    /// Plays one game and returns (turns, score).
    pub fn play(rng: &mut Rng) -> (u64, u64) {
        let mut spots = [(0, 0); 6];
        for i in 0..6 {
            spots[i] = loop {
                let spot = (rng.below(W as usize) as i32, rng.below(H as usize) as i32);
                if !spots[..i].contains(&spot) {
                    break spot;
                }
            };
        }
        let [mut me, mut bots @ ..] = spots;
        let mut wreck = [false; (W * H) as usize];
        let (mut alive, mut jumps, mut turns, mut score) = (5, 3, 0, 0);
        loop {
            turns += 1;
            match STEPS.get(rng.below(10)) {
                Some((dx, dy)) => me = ((me.0 + dx).clamp(0, W - 1), (me.1 + dy).clamp(0, H - 1)),
                None if jumps > 0 => (me, jumps) = ((W - 1 - me.0, H - 1 - me.1), jumps - 1),
                None => {}
            }
            if wreck[cell(me)] || bots[..alive].contains(&me) {
                return (turns, score);
            }
            for bot in &mut bots[..alive] {
                *bot = (
                    bot.0 + (me.0 - bot.0).signum(),
                    bot.1 + (me.1 - bot.1).signum(),
                );
            }
            if bots[..alive].contains(&me) {
                return (turns, score);
            }
            for i in 1..alive {
                wreck[cell(bots[i])] |= bots[..i].contains(&bots[i]);
            }
            for i in (0..alive).rev() {
                if wreck[cell(bots[i])] {
                    alive -= 1;
                    bots[i] = bots[alive];
                    score += jumps + 1;
                }
            }
            if alive == 0 {
                return (turns, score);
            }
        }
    }
}

mod rally {
    use super::Rng;

    const SAMPLE: &str = "
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 LU 0 0 0 0 0
        0 0 0 0 0 LL 2 LR 0 0 W 0
        H CL CL CL CL CL CL CL CL CL 0 0
        0 0 0 0 0 CR CR CR CR CR CR H
        0 W 0 0 0 0 0 0 0 0 0 0
        0 W 0 0 0 0 W 0 W 0 0 0
        1 W 0 0 0 0 CR CR CD 0 W 3
        0 W CR CR CR 0 CU H CD W 0 0
        0 LL CR CR CR CR CU CU CL 0 0 0
        0 0 S S S S 0 0 W 0 0 0";
    /// Rows are 16 cells apart, and the board sits inside a ring of `Outside`.
    const STEP: [u8; 4] = [240, 1, 16, 255];
    const NOBODY: u8 = 255;
    const ROBOTS: usize = 4;

    #[derive(Clone, Copy, PartialEq)]
    enum Tile {
        Outside,
        Floor,
        Wall,
        Hole,
        Belt(usize),
        Gun,
        Checkpoint(u8),
    }
    use Tile::*;

    pub struct Board {
        tiles: [Tile; 256],
        guns: Vec<(u8, usize)>,
        starts: Vec<u8>,
    }

    impl Board {
        pub fn sample() -> Self {
            let mut board = Board {
                tiles: [Outside; 256],
                guns: vec![],
                starts: vec![],
            };
            for (i, token) in SAMPLE.split_whitespace().enumerate() {
                let at = (i / 12 + 1) * 16 + i % 12 + 1;
                let dir = || "URDL".find(&token[1..]).unwrap();
                board.tiles[at] = match token.as_bytes()[0] {
                    b'W' => Wall,
                    b'H' => Hole,
                    b'C' => Belt(dir()),
                    b'L' => {
                        board.guns.push((at as u8, dir()));
                        Gun
                    }
                    b'S' => {
                        board.starts.push(at as u8);
                        Floor
                    }
                    b'0' => Floor,
                    digit => Checkpoint(digit - b'0'),
                };
            }
            board
        }
    }

    #[derive(Clone, Copy, Default)]
    struct Robot {
        at: u8,
        home: u8,
        facing: usize,
        lives: u8,
        checkpoints: u8,
        sprint: bool,
        out: bool,
    }

    struct Game<'a> {
        board: &'a Board,
        robots: [Robot; ROBOTS],
        occupant: [u8; 256],
    }

    fn next(at: u8, dir: usize) -> u8 {
        at.wrapping_add(STEP[dir])
    }

    impl Game<'_> {
        fn tile(&self, at: u8) -> Tile {
            self.board.tiles[at as usize]
        }

        fn deadly(&self, at: u8) -> bool {
            matches!(self.tile(at), Hole | Outside)
        }

        fn lift(&mut self, i: usize) {
            self.occupant[self.robots[i].at as usize] = NOBODY;
        }

        fn put(&mut self, i: usize, at: u8) {
            self.robots[i].at = at;
            self.occupant[at as usize] = i as u8;
        }

        fn respawn(&mut self, i: usize) {
            let home = self.robots[i].home;
            if self.occupant[home as usize] == NOBODY {
                return self.put(i, home);
            }
            let (mut seen, mut queue) = ([false; 256], [home; 256]);
            seen[home as usize] = true;
            let (mut ring, mut end) = (0..1, 1);
            loop {
                for k in ring.clone() {
                    for dir in 0..4 {
                        let to = next(queue[k], dir);
                        if !seen[to as usize] && !self.deadly(to) && self.tile(to) != Wall {
                            (seen[to as usize], queue[end]) = (true, to);
                            end += 1;
                        }
                    }
                }
                ring = ring.end..end;
                let free = queue[ring.clone()]
                    .iter()
                    .filter(|&&c| self.occupant[c as usize] == NOBODY);
                if let Some(&at) = free.min() {
                    return self.put(i, at);
                }
            }
        }

        fn fall(&mut self, i: usize) {
            self.robots[i].lives -= self.robots[i].lives / 2;
            self.respawn(i);
        }

        fn walk(&mut self, i: usize, dir: usize, cells: usize) {
            for _ in 0..cells {
                let (mut line, mut len) = ([i; ROBOTS], 1);
                let mut to = next(self.robots[i].at, dir);
                while self.occupant[to as usize] != NOBODY {
                    line[len] = self.occupant[to as usize] as usize;
                    len += 1;
                    to = next(to, dir);
                    if self.tile(to) == Gun {
                        return;
                    }
                }
                if self.tile(to) == Wall {
                    return;
                }
                for &k in line[..len].iter().rev() {
                    self.lift(k);
                    self.put(k, next(self.robots[k].at, dir));
                }
                if self.deadly(to) {
                    self.lift(line[len - 1]);
                    self.fall(line[len - 1]);
                    if len == 1 {
                        return;
                    }
                }
            }
        }

        fn act(&mut self, i: usize, action: usize) {
            let robot = &mut self.robots[i];
            let facing = robot.facing;
            match action {
                0 | 1 => self.walk(i, facing, action + 1),
                2 if std::mem::take(&mut robot.sprint) => self.walk(i, facing, 3),
                2 => {}
                3 => self.walk(i, (facing + 2) % 4, 1),
                4..=6 => robot.facing = (facing + action - 3) % 4,
                _ => robot.lives = (robot.lives + 1).min(6),
            }
        }

        fn beam(&mut self, mut at: u8, dir: usize) {
            while !matches!(self.tile(at), Wall | Outside) {
                if let Some(robot) = self.robots.get_mut(self.occupant[at as usize] as usize) {
                    robot.lives = robot.lives.saturating_sub(1);
                    return;
                }
                at = next(at, dir);
            }
        }

        /// Sends home every robot without lives; true when all of them now sit out.
        fn knock_out(&mut self) -> bool {
            let dead = self.robots.map(|robot| robot.lives == 0);
            if !dead.contains(&true) {
                return false;
            }
            (0..ROBOTS).filter(|&i| dead[i]).for_each(|i| self.lift(i));
            for i in (0..ROBOTS).filter(|&i| dead[i]) {
                (self.robots[i].lives, self.robots[i].out) = (3, true);
                self.respawn(i);
            }
            self.robots.iter().all(|robot| robot.out)
        }

        fn belts(&mut self) {
            let from = self.robots.map(|robot| robot.at);
            let mut to = from.map(|at| match self.tile(at) {
                Belt(dir) if self.tile(next(at, dir)) != Wall => next(at, dir),
                _ => at,
            });
            while to != from {
                let clash = |i: usize, k: usize| {
                    i != k
                        && (to[i] == to[k] && !self.deadly(to[i])
                            || to[i] == from[k] && to[k] == from[i])
                };
                let settled = std::array::from_fn(|i| {
                    if (0..ROBOTS).any(|k| clash(i, k)) {
                        from[i]
                    } else {
                        to[i]
                    }
                });
                if settled == to {
                    break;
                }
                to = settled;
            }
            if to == from {
                return;
            }
            let falls = to.map(|at| self.deadly(at));
            (0..ROBOTS).for_each(|i| self.lift(i));
            (0..ROBOTS)
                .filter(|&i| !falls[i])
                .for_each(|i| self.put(i, to[i]));
            (0..ROBOTS).filter(|&i| falls[i]).for_each(|i| self.fall(i));
        }

        /// One register; true when the game is over.
        fn turn(&mut self, rng: &mut Rng) -> bool {
            let mut order: [usize; ROBOTS] = std::array::from_fn(|i| rng.below(100) * ROBOTS + i);
            order.sort_unstable();
            for i in order.map(|key| key % ROBOTS) {
                let action = rng.below(8);
                if !self.robots[i].out {
                    self.act(i, action);
                }
            }
            for &(at, dir) in &self.board.guns {
                self.beam(at, dir);
            }
            if self.knock_out() {
                return true;
            }
            self.belts();
            for robot in &mut self.robots {
                if self.board.tiles[robot.at as usize] == Checkpoint(robot.checkpoints + 1) {
                    robot.checkpoints += 1;
                    (robot.home, robot.lives, robot.sprint) = (robot.at, 6, true);
                    if robot.checkpoints == 3 {
                        return true;
                    }
                }
            }
            for robot in self.robots.into_iter().filter(|robot| !robot.out) {
                self.beam(next(robot.at, robot.facing), robot.facing);
            }
            self.knock_out()
        }
    }

    /// Plays one game and returns (turns, checkpoints reached by all robots).
    pub fn play(board: &Board, rng: &mut Rng) -> (u64, u64) {
        let mut game = Game {
            board,
            robots: Default::default(),
            occupant: [NOBODY; 256],
        };
        let mut starts: [u8; ROBOTS] = board.starts[..].try_into().unwrap();
        for i in 0..ROBOTS {
            starts.swap(i, i + rng.below(ROBOTS - i));
            game.robots[i] = Robot {
                home: starts[i],
                lives: 6,
                sprint: true,
                ..Robot::default()
            };
            game.put(i, starts[i]);
        }
        let mut turns = 0;
        while turns < 500 {
            if turns % 5 == 0 {
                game.robots.iter_mut().for_each(|robot| robot.out = false);
            }
            turns += 1;
            if game.turn(rng) {
                break;
            }
        }
        (
            turns,
            game.robots
                .iter()
                .map(|robot| u64::from(robot.checkpoints))
                .sum(),
        )
    }
}

/// Plays games of `robots` or `cogo-rally`, and returns the turns and the score in all.
pub fn play(rules: &str, games: u64) -> (u64, u64) {
    let (board, mut rng) = (rally::Board::sample(), Rng(1));
    let is_robots = rules == "robots";
    let (mut turns, mut score) = (0, 0);
    for _ in 0..games {
        let played = if is_robots {
            robots::play(&mut rng)
        } else {
            rally::play(&board, &mut rng)
        };
        turns += played.0;
        score += played.1;
    }
    (turns, score)
}

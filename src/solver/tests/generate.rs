//! Small random rule sets that read all that a search might wrongly leave out of a position.
//!
//! What they read is folded into `memo`, which wins and scores depend on. So the best line is often a particular one,
//! and is lost if the search takes two positions for the same.

use crate::engine::Rng;

pub(crate) struct Generator {
    rng: Rng,
}

/// Numbers that need no subject.
const OF_THE_GAME: &[&str] = &[
    "1",
    "2",
    "memo",
    "lever",
    "turn % 2",
    "turn % 3",
    "round % 2",
    "register",
    "min(turn, 3)",
    "(1 if turn == 3 else 0)",
    "(2 if round > 2 else 0)",
    "(1 if 2 < turn else 0)",
    "count(mark)",
    "count(guard)",
    "guard.x",
    "guard.badge",
    "sum(x * badge of guard)",
    "max(x of guard)",
    "hero.priority",
    "max(priority of hero)",
];
/// Numbers whose subject is a hero.
const OF_A_HERO: &[&str] = &[
    "x",
    "x",
    "gold",
    "priority",
    "priority",
    "seat",
    "nearest(guard).badge",
];
/// Numbers that only steps may use.
const BY_CHANCE: &[&str] = &[
    "random(0, 2)",
    "random(guard).x",
    "count(guard where random(0, 2) < x)",
    "nearest(guard where random(0, 1) == 1 from cell(0, 0)).badge",
];

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::stream(seed, 0),
        }
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.rng.below(count)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn any<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn hero_number(&mut self) -> &'static str {
        let numbers = self.any(&[OF_THE_GAME, OF_A_HERO]);
        self.any(numbers)
    }

    fn hero_test(&mut self) -> String {
        let (number, comparison) = (self.hero_number(), self.any(&["==", "!=", "<", ">="]));
        match self.below(8) {
            0 => self
                .any(&["on(mark)", "not with(guard)", "can_move(east)"])
                .to_owned(),
            _ => format!("{number} {comparison} {}", 1 + self.below(2)),
        }
    }

    fn remember(&mut self, number: &str) -> String {
        let factor = self.any(&[1, 2]);
        format!("{{ set: {{ memo: '(memo * {factor} + {number}) % 5' }} }}")
    }

    /// A step whose subject is a hero.
    fn hero_step(&mut self) -> String {
        let number = if self.one_in(6) {
            self.any(BY_CHANCE)
        } else {
            self.hero_number()
        };
        let direction = self.any(&["east", "west"]);
        match self.below(16) {
            0..=2 => self.remember(number),
            3 | 4 => format!("{{ set: {{ gold: '{number}' }} }}"),
            5 => format!("{{ set: {{ lever: '{number}' }} }}"),
            6..=8 => format!("{{ move: {direction} }}"),
            9 => self
                .any(&[
                    "{ paint: mark }",
                    "{ erase: mark }",
                    "{ erase: bin, at: 'cell(2, 0)' }",
                ])
                .to_owned(),
            10 => "{ if: count(guard) < 3, spawn: guard, at: at + east }".to_owned(),
            11 => format!(
                "{{ beam: {direction}, hit: {{ if: is(guard), do: {} }} }}",
                self.remember("badge")
            ),
            12 => format!(
                "{{ for: guard where badge == {}, do: {} }}",
                self.below(2),
                self.guard_step()
            ),
            13 => format!("{{ if: '{}', do: {} }}", self.hero_test(), self.hero_step()),
            14 => format!("[{}, {}]", self.hero_step(), self.hero_step()),
            _ => "{}".to_owned(),
        }
    }

    /// A step whose subject is a guard.
    fn guard_step(&mut self) -> String {
        match self.below(8) {
            0 => "remove".to_owned(),
            1 => self.remember("x + badge"),
            2 => "{ set: { badge: 1 - badge } }".to_owned(),
            3 => "{ jump: 'cell(2, 0)' }".to_owned(),
            _ => format!("{{ move: {} }}", self.any(&["east", "west"])),
        }
    }

    /// A step of the turn or the round, with no subject.
    fn phase(&mut self) -> String {
        match self.below(8) {
            0 => {
                let kinds = self.any(&["hero", "hero or guard"]);
                let order = self.any(&[
                    "highest priority",
                    "lowest priority",
                    "highest hero.priority",
                ]);
                format!(
                    "{{ for: {kinds}, order: {order}, do: {} }}",
                    self.remember("x")
                )
            }
            1 => {
                let number = self.any(OF_THE_GAME);
                self.remember(number)
            }
            2 => "{ for: guard, move: east, together: { contest: first } }".to_owned(),
            3 => "{ for: hero, set: { gold: 0 } }".to_owned(),
            _ => format!("{{ for: hero, do: {} }}", self.hero_step()),
        }
    }

    fn phases(&mut self, most: usize) -> Vec<String> {
        (0..self.below(most + 1)).map(|_| self.phase()).collect()
    }

    fn action(&mut self, has_deck: bool) -> String {
        match self.below(if has_deck { 2 } else { 6 }) {
            2 => format!(
                "{{ legal: '{}', do: {} }}",
                self.hero_test(),
                self.hero_step()
            ),
            3 => format!("{{ pick: guard, do: {} }}", self.guard_step()),
            4 if self.one_in(2) => "{ pick: floor where x < 2, paint: mark }".to_owned(),
            _ => format!("{{ do: {} }}", self.hero_step()),
        }
    }

    /// The keys of `decision`, and the actions.
    fn decision(&mut self, seats: usize) -> (Vec<String>, Vec<String>) {
        let registers = self.any(&[1, 1, 1, 2, 2, 2, 3]);
        let mut keys = vec![format!("registers: {registers}")];
        let names = &["A", "B", "C"][..2 + self.below(2)];
        let has_deck = self.one_in(4);
        if has_deck {
            let cards = ["A: [1, 2, 3]", "B: [0, 2, 2]", "C: [1, 4]"];
            keys.push(format!("deck: {{ {} }}", cards[..names.len()].join(", ")));
            keys.push(format!("hand: {}", self.any(&["2", "3", "3", "3 - gold"])));
            if self.one_in(2) {
                keys.push(format!("locked: {}", self.any(&["1", "round % 2", "gold"])));
            }
        } else if self.one_in(2) {
            keys.push("deal: { min: 0, max: 2 }".to_owned());
        }
        if seats > 1 && self.one_in(2) {
            keys.push("if: seat == (round - 1) % 2".to_owned());
        } else if self.one_in(6) {
            keys.push(format!("if: '{} or round % 2 == 0'", self.hero_test()));
        }
        if self.one_in(5) {
            let (test, step) = (self.hero_test(), self.remember("choice"));
            keys.push(format!(
                "ask: {{ bid: {{ if: '{test}', choices: {{ low: 0, high: 2 }}, do: {step} }} }}"
            ));
        }
        if self.one_in(2) {
            keys.push(format!("default: {}", self.any(names)));
        }
        let mut actions = vec![];
        // Passes come about only if every action can be illegal at once.
        let shared_test = (!has_deck && self.one_in(4)).then(|| self.hero_test());
        for name in names {
            actions.push(match &shared_test {
                Some(test) => format!("{name}: {{ legal: '{test}', do: {} }}", self.hero_step()),
                None => format!("{name}: {}", self.action(has_deck)),
            });
        }
        (keys, actions)
    }

    pub fn rule_set(&mut self) -> String {
        let seats = self.any(&[1, 1, 2]);
        let (decision, actions) = self.decision(seats);
        let mut round_start = self.phases(1);
        let mut turn = vec![
            self.any(&[
                "{ for: hero, do: play }",
                "{ for: hero, order: highest priority, do: play }",
            ])
            .to_owned(),
        ];
        turn.extend(self.phases(2));
        let mut round_end = self.phases(1);

        // `charge` rises by at most 1 in a turn, which makes the bounds below true.
        turn.push(format!(
            "{{ for: hero, if: '{}', set: {{ charge: charge + 1 }} }}",
            self.hero_test()
        ));
        let charge = self.below(3);
        let win = format!(
            "{{ for: hero, if: 'memo == {} and charge >= {charge} and ({})', end: win, winner: hero }}",
            self.below(5),
            if self.one_in(2) {
                self.hero_test()
            } else {
                "true".to_owned()
            },
        );
        let loss = format!(
            "{{ for: hero, if: 'memo == {} and {}', end: lost }}",
            self.below(5),
            self.hero_test()
        );
        let deadline_form = self.below(3);
        let deadline = match deadline_form {
            0 => format!("{{ if: turn >= {}, end: late }}", 2 + self.below(4)),
            1 => format!("{{ if: round > {}, end: late }}", 1 + self.below(2)),
            _ => format!(
                "{{ if: round >= {}, end: late, winner: hero }}",
                2 + self.below(3)
            ),
        };
        let endings = [(win, 8), (loss, 3), (deadline, 4)];
        for (ending, left_out_one_in) in endings {
            if !self.one_in(left_out_one_in) {
                match self.below(5) {
                    0 => round_start.push(ending),
                    1 | 2 => round_end.push(ending),
                    _ => turn.push(ending),
                }
            }
        }
        let best = match self.below(4) {
            0 => "aim: fewest turns".to_owned(),
            // The last form of deadline gives a win that needs no charge.
            1 if deadline_form < 2 => format!("aim: fewest turns, bound: {charge} - charge"),
            1 | 2 => "aim: most score".to_owned(),
            _ => "aim: most score, bound: 9".to_owned(),
        };
        let score = self.any(&[
            "memo + gold + charge",
            "gold",
            "memo",
            "memo + priority",
            "gold + register",
        ]);
        let edge = self.any(&["block", "wrap"]);
        let [hero_is_solid, guard_is_solid] = [self.one_in(2), self.one_in(2)];
        let pushes = if hero_is_solid { "pushes: 2" } else { "" };
        let badge = self.any(&["0", "x % 2", "x % 2"]);
        let entering = if self.one_in(3) {
            self.remember("x")
        } else {
            "{}".to_owned()
        };
        format!(
            "grid: {{ width: 4, height: 1, edge: {edge} }}
tiles:
  floor: {{ symbol: . }}
  mark: {{ symbol: M, entering: {entering} }}
  bin: {{ symbol: U, shared: true }}
pieces:
  hero:
    seat: true
    count: {seats}
    place: cell(count(hero), 0)
    solid: {hero_is_solid}
    {pushes}
    vars: {{ gold: {{ start: 0, min: 0, max: 3 }}, charge: {{ start: 0, max: 2 }} }}
  guard:
    count: 2
    place: cell(3 - count(guard), 0)
    solid: {guard_is_solid}
    vars: {{ badge: {badge} }}
vars: {{ memo: 0, lever: {{ start: 0, min: 0, max: 2 }} }}
decision: {{ {} }}
actions:
  {}
setup: [{{ paint: bin, at: 'cell(2, 0)' }}]
round_start: [{}]
turn: [{}]
round_end: [{}]
score: {score}
best: {{ {best} }}
",
            decision.join(", "),
            actions.join("\n  "),
            round_start.join(", "),
            turn.join(", "),
            round_end.join(", "),
        )
    }
}

//! A game that its caller steps through.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::actions::{ActionSpace, IndexedMove, find_move};
use super::draft::Draft;
use crate::diagnostic::{Error, Result};
use crate::engine::{Event, Game, Position, Stage};
use crate::players::{GameLoop, Offer, Outcome};
use crate::trace::Ending;
use crate::words::counted;

/// One play of a [`Game`], between two rounds. A clone goes its own way, with the same random numbers to come.
///
/// Play it a round at a time, with moves as text and events to show for them; or a choice at a time, by
/// index and untraced, with [`Play::act`].
///
/// ```
/// use gridrules::{Change, Game, Play};
///
/// let game = Game::builder("sokoban").board_text("#####\n#@$.#\n#####").build()?;
/// let mut play = Play::new(&game, 0)?;
/// assert_eq!(play.offer(0)?.unwrap().legal, ["R"]);
///
/// let before = play.clone();
/// assert!(play.step(&["L"]).is_err());
/// let events = play.step(&["R"])?;
/// assert!(matches!(events[1].change, Change::Move { .. }));
/// assert_eq!(events[2].to_string(), "act: box#1 is pushed east [2,1] -> [3,1]");
///
/// assert_eq!(play.ending().unwrap().outcome, "win");
/// assert!(before.ending().is_none());
/// # Ok::<_, gridrules::Error>(())
/// ```
#[derive(Clone)]
pub struct Play<'game> {
    pub(super) game_loop: GameLoop<GameRef<'game>>,
    scores: Vec<i32>,
    /// A limit that the rules passed, after which the state means nothing.
    fault: Option<Error>,
    /// The rounds in which the caller has moved.
    undo_points: Vec<u32>,
    pub(super) actions: Arc<ActionSpace>,
    /// By seat: what [`Play::act`] has chosen in this round.
    pub(super) drafts: Vec<Draft>,
    /// After so many the outcome is `turn limit`, even in the middle of a round.
    pub(super) max_turns: u32,
}

#[derive(Clone)]
pub(super) enum GameRef<'game> {
    Borrowed(&'game Game),
    Owned(Arc<Game>),
    #[cfg(feature = "cli")]
    Loaded(Arc<crate::load::Loaded>),
}

impl Deref for GameRef<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        match self {
            Self::Borrowed(game) => game,
            Self::Owned(game) => game,
            #[cfg(feature = "cli")]
            Self::Loaded(loaded) => &loaded.game,
        }
    }
}

impl Play<'static> {
    /// As [`Play::new`], but it keeps the game alive itself. Give it a `Game`, or an `Arc` to share one.
    pub fn owning(game: impl Into<Arc<Game>>, seed: u64) -> Result<Self> {
        Self::start(GameRef::Owned(game.into()), seed)
    }
}

impl<'game> Play<'game> {
    /// Sets the game up, and begins its first round. The same seed and moves always give the same game.
    pub fn new(game: &'game Game, seed: u64) -> Result<Self> {
        Self::start(GameRef::Borrowed(game), seed)
    }

    fn start(game: GameRef<'game>, seed: u64) -> Result<Self> {
        let actions = Arc::new(ActionSpace::of(&game));
        let mut play = Self::unstarted(game, actions, u32::MAX);
        play.restart(seed)?;
        Ok(play)
    }

    /// It has no game set up until [`Play::restart`].
    pub(super) fn unstarted(
        game: GameRef<'game>,
        actions: Arc<ActionSpace>,
        max_turns: u32,
    ) -> Self {
        let drafts = vec![Draft::default(); game.seats()];
        let mut game_loop = GameLoop::new(game);
        game_loop.allow_undo();
        Self {
            game_loop,
            scores: vec![],
            fault: None,
            undo_points: vec![],
            actions,
            drafts,
            max_turns,
        }
    }

    /// Starts a new game in place of this one, at a cost that does not grow with the board.
    pub fn restart(&mut self, seed: u64) -> Result<()> {
        self.fault = None;
        self.undo_points.clear();
        self.stop_tracing();
        self.guarded(|play| play.game_loop.restart(seed))?;
        self.game_loop.set_traced(true);
        self.guarded(Self::play_round)
    }

    /// The game that is being played.
    pub fn game(&self) -> &Game {
        &self.game_loop.game
    }

    /// What a seat may choose in this round. `None` if it has nothing to decide, or there is no such seat.
    pub fn offer(&mut self, seat: usize) -> Result<Option<Offer>> {
        self.require_sound()?;
        if !self.game_loop.decides(seat) {
            return Ok(None);
        }
        Ok(Some(self.game_loop.offer(seat)?.offer()))
    }

    /// Plays a round, given a program for each seat in the notation of moves, and returns what happened.
    /// The text for a seat that has nothing to decide is not read. A program that is refused changes nothing.
    /// If the rules pass a limit, the play is spoilt: this and [`Play::offer`] give that error until an undo.
    pub fn step(&mut self, programs: &[&str]) -> Result<Vec<Event>> {
        self.require_sound()?;
        if self.is_over() {
            return Err(Error::new("the game is over"));
        }
        if programs.len() != self.game().seats() {
            let given = counted(programs.len(), "program");
            let seats = counted(self.game().seats(), "seat");
            let message = format!("a round needs a program for each seat, not {given} for {seats}");
            return Err(Error::new(message));
        }
        let mut accepted = vec![];
        for (seat, text) in programs.iter().enumerate() {
            if self.game_loop.decides(seat) {
                accepted.push((seat, self.game_loop.offer(seat)?.read("<program>", text)?));
            }
        }
        for (seat, program) in &accepted {
            self.game_loop.submit(*seat, program);
        }
        self.undo_points.push(self.game_loop.state.round());
        self.game_loop.set_traced(true);
        self.guarded(Self::play_round)?;
        Ok(self.game_loop.state.take_events())
    }

    /// The lowest seat that has yet to [act](Play::act) in this round, or `None` if the game is over or has no
    /// seats. Rounds in which nobody decides are played first.
    pub fn seat_to_act(&mut self) -> Result<Option<usize>> {
        self.pass_idle_rounds()?;
        Ok((0..self.drafts.len()).find(|&seat| self.must_act(seat)))
    }

    /// Makes `mask` a flag for each of [`Game::action_names`]: whether the seat may [act](Play::act) so now.
    /// Some flag is set if and only if the seat has yet to act.
    pub fn legal_mask(&mut self, seat: usize, mask: &mut Vec<bool>) -> Result<()> {
        self.pass_idle_rounds()?;
        self.actions.check_size()?;
        mask.clear();
        mask.resize(self.actions.len(), false);
        for &(index, _) in self.next_moves(seat)? {
            mask[index] = true;
        }
        Ok(())
    }

    /// Makes one choice for a seat, by its index in [`Game::action_names`]: an action for each register, with
    /// the numbers in the order dealt, and then an answer to each question. Once every seat has acted, the
    /// round is played, untraced. An index that is refused changes nothing.
    ///
    /// ```
    /// use gridrules::{Game, Play};
    ///
    /// let mut play = Play::owning(Game::load("classic-rally")?, 7)?;
    /// let mut mask = vec![];
    /// while let Some(seat) = play.seat_to_act()? {
    ///     play.legal_mask(seat, &mut mask)?;
    ///     play.act(seat, mask.iter().position(|&is_legal| is_legal).unwrap())?;
    /// }
    /// assert!(play.ending().is_some() && play.undo()? && play.ending().is_none());
    /// # Ok::<_, gridrules::Error>(())
    /// ```
    pub fn act(&mut self, seat: usize, index: usize) -> Result<()> {
        self.pass_idle_rounds()?;
        self.add_to_draft(seat, index)?;
        if (0..self.drafts.len()).any(|seat| self.must_act(seat)) {
            return Ok(());
        }
        self.play_drafts()
    }

    /// Takes back what has been chosen in this round, or else the last round in which the caller moved.
    /// False if there is nothing to take back.
    pub fn undo(&mut self) -> Result<bool> {
        if self.fault.is_none() && self.drafts.iter().any(Draft::has_begun) {
            self.clear_drafts();
            return Ok(true);
        }
        let Some(round) = self.undo_points.pop() else {
            return Ok(false);
        };
        self.fault = None;
        // The opening events of later rounds came with the step before them.
        self.game_loop.set_traced(round == 1);
        self.guarded(|play| play.game_loop.undo_to(round))?;
        self.guarded(Self::open_round)?;
        Ok(true)
    }

    /// The board, the pieces and the variables.
    pub fn position(&self) -> Position {
        self.game_loop.state.position(self.game())
    }

    /// [`Play::position`] without what the rules hide from a seat. `None` if there is no such seat.
    pub fn seen_by(&self, seat: usize) -> Option<Position> {
        let game = self.game();
        (seat < game.seats()).then(|| game.position_seen_by(&self.game_loop.state, seat))
    }

    /// Makes `planes` the position as numbers: for each of [`Game::plane_names`], a number for each cell in
    /// reading order.
    pub fn planes(&self, planes: &mut Vec<i32>) {
        self.game_loop.state.write_planes(self.game(), planes);
    }

    /// For each round with a decision so far, each seat's program, or where seats take turns only the mover's.
    /// As a scenario's `moves`, they replay the game.
    pub fn moves(&self) -> Result<Vec<Vec<String>>> {
        self.game_loop.moves()
    }

    /// Each seat's score.
    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    /// The number of turns played.
    pub fn turns(&self) -> u32 {
        self.game_loop.state.turn()
    }

    /// How the rules ended the game, if they have.
    pub fn ending(&self) -> Option<Ending> {
        Some(self.ending_as(&self.outcome()?))
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.game_loop.state.verdict() {
            _ if self.fault.is_some() => None,
            Some(verdict) => Some(Outcome::Ruled(verdict)),
            None => self.is_over().then_some(Outcome::TurnLimit),
        }
    }

    pub(super) fn ending_as(&self, outcome: &Outcome) -> Ending {
        outcome.with_scores(self.game(), &self.game_loop.state, self.scores.clone())
    }

    fn is_over(&self) -> bool {
        let state = &self.game_loop.state;
        state.stage() == Stage::Over || state.turn() >= self.max_turns
    }

    fn require_sound(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// Remembers an error that leaves the state without meaning.
    fn guarded(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        work(self).inspect_err(|fault| self.fault = Some(fault.clone()))
    }

    #[inline]
    fn must_act(&self, seat: usize) -> bool {
        self.game_loop.decides(seat) && !self.drafts[seat].is_whole
    }

    /// What the seat may choose next. There is nothing unless it must act.
    #[inline(always)]
    pub(super) fn next_moves(&mut self, seat: usize) -> Result<&[IndexedMove]> {
        match self.must_act(seat) {
            true => self.drafts[seat].next_moves(&self.actions, &mut self.game_loop, seat),
            false => Ok(&[]),
        }
    }

    /// An index that is refused changes nothing.
    pub(super) fn add_to_draft(&mut self, seat: usize, index: usize) -> Result<()> {
        let legal = find_move(self.next_moves(seat)?, index);
        let chosen = legal.ok_or_else(|| self.refusal(seat, index))?;
        self.take_move(seat, chosen);
        Ok(())
    }

    /// It must be one of [`Play::next_moves`].
    #[inline]
    pub(super) fn take_move(&mut self, seat: usize, chosen: IndexedMove) {
        let GameLoop { game, state, .. } = &self.game_loop;
        self.drafts[seat].take_move(chosen, game, state, seat);
    }

    /// Plays the round with the programs that are drafted, and then any in which nobody decides, untraced.
    pub(super) fn play_drafts(&mut self) -> Result<()> {
        for (seat, draft) in self.drafts.iter().enumerate() {
            self.game_loop.submit(seat, &draft.program);
        }
        self.undo_points.push(self.game_loop.state.round());
        self.stop_tracing();
        self.guarded(Self::play_round)?;
        self.play_idle_rounds()
    }

    #[cold]
    pub(super) fn refusal(&self, seat: usize, index: usize) -> Error {
        let last = self.actions.len() - 1;
        let name = (index <= last).then(|| self.actions.name(self.game(), index));
        Error::new(match name {
            None => format!("there is no action {index}: the last is {last}"),
            Some(_) if self.is_over() => "the game is over".to_owned(),
            Some(_) if !self.must_act(seat) => format!("seat {seat} has nothing to choose now"),
            Some(name) => format!("seat {seat} may not choose action {index}, `{name}`, now"),
        })
    }

    fn is_idle(&self) -> bool {
        self.game().seats() > 0 && !self.is_over() && !self.game_loop.state.anyone_decides()
    }

    fn pass_idle_rounds(&mut self) -> Result<()> {
        self.require_sound()?;
        if self.is_idle() {
            self.stop_tracing();
        }
        self.play_idle_rounds()
    }

    /// Plays on until a seat has to decide. Tracing stays as it is.
    pub(super) fn play_idle_rounds(&mut self) -> Result<()> {
        while self.is_idle() {
            self.guarded(Self::play_round)?;
        }
        Ok(())
    }

    fn stop_tracing(&mut self) {
        self.game_loop.state.take_events();
        self.game_loop.set_traced(false);
    }

    /// Plays what is left of this round, and begins the next.
    fn play_round(&mut self) -> Result<()> {
        while !self.is_over() {
            let begins_a_round = self.game_loop.state.stage() == Stage::BetweenRounds;
            self.game_loop.step()?;
            if begins_a_round {
                break;
            }
        }
        self.open_round()
    }

    /// Makes ready for a round that has just begun.
    fn open_round(&mut self) -> Result<()> {
        self.clear_drafts();
        self.scores.resize(self.drafts.len(), 0);
        for (seat, score) in self.scores.iter_mut().enumerate() {
            *score = self.game_loop.state.score(&self.game_loop.game, seat)?;
        }
        Ok(())
    }

    pub(super) fn clear_drafts(&mut self) {
        self.drafts.iter_mut().for_each(Draft::clear);
    }
}

impl fmt::Debug for Play<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Play")
            .field("game", self.game())
            .field("turns", &self.turns())
            .finish_non_exhaustive()
    }
}

//! Play on a terminal, a key at a time.
//!
//! Rule files can bind only characters and arrows, so every command has a key that is neither.

use std::io;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::command::{Command, Console, gist, unused_name};
use super::draft::Draft;
use super::keymap::Keymap;
use super::layout::{Window, wrap};
use super::panel;
use super::scene::Scene;
use super::screen::Screen;
use crate::cli::output::{self, Answer};
use crate::diagnostic::Error;
use crate::engine::{Game, Program};
use crate::grid::{Direction, Point};
use crate::players::View;
use crate::words::printable;

/// How long a turn is shown, in a round of several turns and in a round of one.
const SLOW_SHOWING: Duration = Duration::from_millis(500);
const QUICK_SHOWING: Duration = Duration::from_millis(100);
/// Columns of the board that one key scrolls by.
const PAN_COLUMNS: i32 = 10;
const FOOTER: &str = "F1 help   Backspace undo   ^T hint   ^S save   ^R restart   ^N new   ^Q quit";

pub(super) struct Keyboard {
    screen: Screen,
    keymap: Keymap,
    draft: Draft,
    /// Shown until the next key.
    message: String,
    /// A line that is being typed.
    typed: Option<String>,
    /// A page that covers the board.
    page: Option<Vec<String>>,
    /// The first line shown of what does not fit. Without one, the view follows the seat's piece.
    scroll: Option<usize>,
    /// The cell that the view last followed, and how many columns east of it the player has scrolled.
    focus: Point,
    pan: i32,
}

impl Keyboard {
    pub fn open(game: &Game) -> io::Result<Self> {
        let (screen, keymap, draft) = (Screen::open()?, Keymap::of(&game.rules), Draft::default());
        Ok(Self {
            screen,
            keymap,
            draft,
            message: String::new(),
            typed: None,
            page: None,
            scroll: None,
            focus: Point { x: 0, y: 0 },
            pan: 0,
        })
    }

    /// Returns the first line shown.
    fn draw(&mut self, scene: &Scene, view: Option<&View>) -> io::Result<usize> {
        let (columns, rows) = Screen::size();
        let mut bottom = match view {
            _ if self.page.is_some() => vec![],
            Some(view) => panel::decision(scene, view, &self.draft, &self.keymap, columns),
            None => wrap(scene.farewell().as_slice(), columns),
        };
        bottom.extend(match &self.typed {
            Some(typed) => vec![format!("> {}█", printable(typed))],
            None if self.page.is_some() => vec!["Any key goes back.".to_owned()],
            None if self.message.is_empty() => vec![FOOTER.to_owned()],
            None => wrap(&[printable(&self.message)], columns),
        });

        let piece = scene
            .state
            .pickable_pieces(scene.game)
            .find(|piece| piece.0 == self.draft.piece);
        let cursor = self
            .draft
            .aim
            .map(|aim| aim.1)
            .or(piece.and_then(|piece| piece.3))
            .filter(|_| view.is_some());
        let window = Window {
            columns,
            rows: rows.saturating_sub(bottom.len() + 1),
            scroll: self.scroll,
        };
        let shown = match &self.page {
            Some(page) => window.page(page),
            None => {
                let focus = cursor
                    .or_else(|| scene.state.seat_at(scene.game, view?.seat))
                    .or(scene.home)
                    .unwrap_or(self.focus);
                // A piece that has left the board is looked for where it was last seen.
                self.focus = focus;
                let last_column = i32::from(scene.game.board.width) - 1;
                let x = (i32::from(focus.x) + self.pan).clamp(0, last_column);
                self.pan = x - i32::from(focus.x);
                let focus = Point {
                    x: x as u16,
                    ..focus
                };
                let draw = |room| scene.board_around(cursor, focus, room);
                window.game(draw, &scene.commentary(view.map(|view| view.seat)))
            }
        };
        let heading = format!("{}{}", scene.heading, shown.remark);
        self.screen
            .draw(&[vec![heading], shown.lines, bottom].concat())
            .map(|()| shown.first)
    }

    /// Scrolls from the line `first`, if that is what the key does. Any other key goes back to following the piece.
    fn scroll_key(&mut self, key: KeyCode, first: usize) -> bool {
        let half = Screen::size().1 / 2;
        match key {
            KeyCode::PageUp => self.scroll = Some(first.saturating_sub(half)),
            KeyCode::PageDown => self.scroll = Some(first + half),
            KeyCode::Home => self.pan -= PAN_COLUMNS,
            KeyCode::End => self.pan += PAN_COLUMNS,
            _ => {
                (self.scroll, self.pan) = (None, 0);
                return false;
            }
        }
        true
    }

    fn type_key(&mut self, key: KeyEvent, game: &Game) -> Option<Command> {
        let mut line = self.typed.take()?;
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Enter, _) => {
                return Some(Command::read(game, &line)).filter(|_| !line.trim().is_empty());
            }
            (KeyCode::Esc, _) => return None,
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => _ = line.pop()?,
            (KeyCode::Char('u'), true) => line.clear(),
            (KeyCode::Char('w'), true) => {
                line.truncate(line.trim_end().rfind(' ').map_or(0, |space| space + 1))
            }
            (KeyCode::Char(letter), false) => line.push(letter),
            _ => {}
        }
        self.typed = Some(line);
        None
    }

    /// `None` if the key is not one of the program's own.
    fn own_key(&mut self, key: KeyEvent) -> Option<Option<Command>> {
        let control = key.modifiers == KeyModifiers::CONTROL;
        if !control && self.keymap.action(key.code).is_some() {
            return None;
        }
        let command = self.keymap.command(key);
        let takes_back = matches!(command, Some(Command::Undo));
        match (key.code, control) {
            (code, _) if self.draft.aim.is_some() && (takes_back || code == KeyCode::Esc) => {
                self.draft.aim = None
            }
            _ if takes_back && !self.draft.program.choices.is_empty() => {
                _ = self.draft.program.choices.pop()
            }
            _ if command.is_some() => return Some(command),
            (KeyCode::Esc, _) => self.draft.program.choices.clear(),
            (KeyCode::Tab | KeyCode::BackTab, _) => {
                self.draft.next_piece(key.code == KeyCode::BackTab)
            }
            (KeyCode::Char('e'), true) | (KeyCode::Char(':'), false) => {
                self.typed = Some(String::new())
            }
            (KeyCode::Char('s'), true) => {
                self.typed = Some(format!(":save {}", unused_name().display()))
            }
            (_, true) => {}
            (_, false) => return None,
        }
        Some(None)
    }

    /// Changes the draft. True if it is now to be played.
    fn game_key(&mut self, key: KeyCode, scene: &Scene, view: &View) -> Result<bool, String> {
        let draft = &mut self.draft;
        // Where the game leaves the arrows free, they start to aim its first action that picks a cell.
        let is_arrow = matches!(
            key,
            KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right
        );
        let home = scene
            .state
            .seat_at(scene.game, view.seat)
            .unwrap_or(self.focus);
        if is_arrow
            && draft.aim.is_none()
            && self.keymap.action(key).is_none()
            && let Some(action) = Draft::first_to_aim(view)
        {
            draft.add_action(view, action, home)?;
        }
        // Where one key is a whole program, a hint gives way to any key but Enter.
        if key != KeyCode::Enter && !draft.needs_enter(view) {
            draft.program.choices.clear();
        }
        let item = self
            .keymap
            .spare()
            .zip(&draft.items)
            .find(|(letter, _)| key == KeyCode::Char(*letter));
        match (
            key,
            draft.aim.is_some(),
            self.keymap.action(key),
            item.map(|(_, item)| *item),
        ) {
            (KeyCode::Up, true, ..) => draft.move_aim(view, Direction::North),
            (KeyCode::Down, true, ..) => draft.move_aim(view, Direction::South),
            (KeyCode::Left, true, ..) => draft.move_aim(view, Direction::West),
            (KeyCode::Right, true, ..) => draft.move_aim(view, Direction::East),
            (KeyCode::Enter | KeyCode::Char(' '), true, ..) => draft.settle_aim(view)?,
            (_, true, ..) => {}
            (KeyCode::Enter, ..) if draft.is_full(view) => return Ok(true),
            (KeyCode::Enter, ..) => {
                return Err("choose an action for each register first".to_owned());
            }
            (_, _, Some(action), _) => draft.add_action(view, action, home)?,
            (.., Some(item)) => draft.choose(view, item)?,
            _ => return Err("that key does nothing here; F1 lists the keys".to_owned()),
        }
        Ok(draft.is_full(view) && !draft.needs_enter(view))
    }
}

impl Console for Keyboard {
    fn present(&mut self, _scene: &Scene, view: Option<&View>) -> io::Result<()> {
        self.draft = view
            .map(|view| Draft::new(view, self.draft.piece))
            .unwrap_or_default();
        (self.scroll, self.pan) = (None, 0);
        Ok(())
    }

    fn ask(&mut self, scene: &Scene, view: Option<&View>) -> io::Result<Command> {
        loop {
            let first = self.draw(scene, view)?;
            let Some(key) = self.screen.key()? else {
                continue;
            };
            self.message.clear();
            let has_scrolled = self.scroll_key(key.code, first);
            let command = if has_scrolled || self.page.take().is_some() {
                None
            } else if self.typed.is_some() {
                self.type_key(key, scene.game)
            } else if let Some(command) = self.own_key(key) {
                command
            } else {
                let played = view.map_or(Ok(false), |view| self.game_key(key.code, scene, view));
                let played = played.map_err(|why| self.message = why).unwrap_or(false);
                let view = view.filter(|_| played);
                view.map(|view| Command::Play(view.spell_program(&self.draft.program)))
            };
            if matches!(command, Some(Command::Hint | Command::Play(_))) && view.is_some() {
                "thinking…".clone_into(&mut self.message);
                if scene.game.seats() > 1 || matches!(command, Some(Command::Hint)) {
                    self.draw(scene, view)?;
                }
                self.message.clear();
            }
            if let Some(command) = command {
                return Ok(command);
            }
        }
    }

    fn show_briefly(&mut self, scene: &Scene) -> io::Result<()> {
        self.draw(scene, None)?;
        self.screen.pause(if scene.game.registers() > 1 {
            SLOW_SHOWING
        } else {
            QUICK_SHOWING
        });
        Ok(())
    }

    fn interruption(&mut self) -> io::Result<Option<Command>> {
        let key = self.screen.pause(Duration::ZERO);
        let command = key.and_then(|key| self.keymap.command(key));
        if !matches!(
            command,
            Some(Command::Undo | Command::Restart | Command::NewGame | Command::Quit)
        ) {
            return Ok(None);
        }
        self.screen.key().map(|_| command)
    }

    fn suggest(&mut self, program: &Program, text: &str) -> io::Result<()> {
        self.draft.adopt(program);
        self.tell(&format!("hint: {text}   (Enter plays it, Esc clears it)"))
    }

    fn help(&mut self, game: &Game) -> io::Result<()> {
        self.page = Some(panel::help(
            game,
            &self.keymap,
            output::has_colour(),
            Screen::size().0,
        ));
        Ok(())
    }

    fn tell(&mut self, news: &str) -> io::Result<()> {
        news.clone_into(&mut self.message);
        Ok(())
    }

    fn answer(&mut self, lines: Vec<String>) -> io::Result<()> {
        match &lines[..] {
            [line] => self.message.clone_from(line),
            _ => self.page = Some(lines),
        }
        Ok(())
    }

    fn complain(&mut self, error: &Error) {
        self.message = gist(error);
    }

    fn close(self: Box<Self>, picture: &[String]) -> io::Result<Answer> {
        drop(self);
        output::print_styled(picture.join("\n") + "\n").map(|()| Answer::Yes)
    }
}

//! The whole terminal, taken over and given back however the command ends.

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{execute, queue};

use crate::cli::{interrupt, output};
use crate::locks::lock;

/// Whether the terminal is taken over. It is held while drawing, so that nothing is drawn once it has been given back.
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

fn restore() {
    let mut is_taken = lock(&IS_TAKEN);
    // Failure means that the terminal has gone.
    if std::mem::take(&mut *is_taken) {
        let _ = execute!(
            io::stdout(),
            terminal::EnableLineWrap,
            Show,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
        output::release_messages();
    }
}

pub(super) struct Screen {
    events: Receiver<io::Result<Event>>,
    early: Option<io::Result<Event>>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        interrupt::before_exit(restore);
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            usual(panic);
        }));
        let (sender, events) = mpsc::channel();
        let screen = Self {
            events,
            early: None,
        };
        let mut is_taken = lock(&IS_TAKEN);
        terminal::enable_raw_mode()?;
        *is_taken = true;
        output::hold_messages();
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            Hide,
            terminal::DisableLineWrap
        )?;
        // Keys have a thread of their own, so that Ctrl-C works while a bot thinks.
        std::thread::spawn(move || {
            loop {
                match event::read() {
                    Ok(Event::Key(key))
                        if key == KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL) =>
                    {
                        interrupt::exit()
                    }
                    Ok(Event::Key(key)) if key.is_release() => {}
                    Ok(event) if sender.send(Ok(event.clone())).is_ok() => {}
                    other => return drop(sender.send(other)),
                }
            }
        });
        Ok(screen)
    }

    /// The next key, or `None` if the screen needs drawing again.
    pub fn key(&mut self) -> io::Result<Option<KeyEvent>> {
        let event = self.early.take().or_else(|| self.events.recv().ok());
        Ok(event
            .unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()))?
            .as_key_event())
    }

    /// Waits, unless a key is pressed. The key is returned, and is still the next one.
    pub fn pause(&mut self, time: Duration) -> Option<KeyEvent> {
        let is_resize = |event: &io::Result<Event>| matches!(event, Ok(Event::Resize(..)));
        self.early = self
            .early
            .take()
            .or_else(|| self.events.recv_timeout(time).ok())
            .filter(|it| !is_resize(it));
        self.early.as_ref()?.as_ref().ok()?.as_key_event()
    }

    /// Columns and rows.
    pub fn size() -> (usize, usize) {
        let size = terminal::size()
            .ok()
            .filter(|&(width, height)| width > 0 && height > 0);
        size.map_or((80, 24), |(width, height)| (width.into(), height.into()))
    }

    pub fn draw(&self, lines: &[String]) -> io::Result<()> {
        let mut frame = vec![];
        queue!(frame, terminal::BeginSynchronizedUpdate)?;
        for row in 0..Self::size().1 {
            let line = lines.get(row).map_or("", String::as_str);
            queue!(
                frame,
                MoveTo(0, row as u16),
                Clear(ClearType::CurrentLine),
                crossterm::style::Print(line)
            )?;
        }
        queue!(frame, terminal::EndSynchronizedUpdate)?;
        match *lock(&IS_TAKEN) {
            true => io::stdout()
                .write_all(&frame)
                .and_then(|()| io::stdout().flush()),
            false => Ok(()),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

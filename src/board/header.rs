//! What the header lines above a board come to.

use super::model::Setting;
use super::statements::{Says, Statement};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::MAX_VARIABLES;

/// What stands above a board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Header {
    pub name: Option<String>,
    pub about: Option<String>,
    pub rules: Option<Span>,
    pub settings: Vec<Setting>,
    /// Whether it says that it is only a part of other boards.
    pub is_part: bool,
    /// With this one. It is 0 until the file has been read with a rule set.
    #[cfg(feature = "tools")]
    pub boards_in_file: usize,
}

impl Header {
    /// Takes in the lines above one board.
    pub(super) fn read<'a>(
        &mut self,
        statements: impl Iterator<Item = &'a Statement>,
        errors: &mut Vec<Diagnostic>,
    ) {
        errors.extend(statements.filter_map(|statement| self.take_in(statement).err()));
    }

    /// With the settings of the file's first board that it does not override, before its own.
    pub(super) fn inheriting(&self, first: &Self) -> Self {
        let inherited = first.settings.iter();
        let inherited = inherited.filter(|old| self.setting(old.name.text()).is_none());
        Self {
            settings: inherited.chain(&self.settings).cloned().collect(),
            ..self.clone()
        }
    }

    fn take_in(&mut self, statement: &Statement) -> Result<(), Diagnostic> {
        match &statement.says {
            Says::Name(_) if self.name.is_some() => {
                let message = "a second `name:` for one board";
                return Err(
                    Diagnostic::at(statement.line.clone(), message).hint("keep one of them")
                );
            }
            Says::Name(name) => self.name = Some(name.text().to_owned()),
            Says::About(more) => match &mut self.about {
                Some(about) => about.extend([" ", more.text()]),
                None => self.about = Some(more.text().to_owned()),
            },
            Says::Set(settings) => settings.iter().try_for_each(|setting| self.set(setting))?,
            Says::IsPart => self.is_part = true,
            Says::Nothing | Says::LaterFormat(_) | Says::Rules(_) => {}
            Says::Entry { .. } | Says::Listed(_) => {}
        }
        Ok(())
    }

    fn setting(&self, name: &str) -> Option<&Setting> {
        self.settings
            .iter()
            .find(|setting| setting.name.text() == name)
    }

    fn set(&mut self, setting: &Setting) -> Result<(), Diagnostic> {
        let error = |message: String| Diagnostic::at(setting.name.clone(), message);
        if let Some(first) = self.setting(setting.name.text()) {
            return Err(error(format!("`{}` is set twice", setting.name.text()))
                .hint("keep one of them")
                .related(first.name.clone(), "first set here"));
        }
        if self.settings.len() == MAX_VARIABLES {
            return Err(error(format!(
                "more settings than the limit of {MAX_VARIABLES}"
            )));
        }
        self.settings.push(setting.clone());
        Ok(())
    }
}

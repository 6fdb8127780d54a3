//! The outcomes that rules do not give.

/// Why play stopped in a game that the rules did not end. No `end:` may use one of these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The script ran out, and there are no bots.
    Unfinished,
    IllegalMove,
    TurnLimit,
    /// Seats had to decide, and none of them could.
    NoLegalMove,
}

impl Halt {
    pub const ALL: [Self; 4] = [
        Self::Unfinished,
        Self::IllegalMove,
        Self::TurnLimit,
        Self::NoLegalMove,
    ];

    /// The outcome as traces and reports write it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::IllegalMove => "illegal move",
            Self::TurnLimit => "turn limit",
            Self::NoLegalMove => "no legal move",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|halt| halt.name() == name)
    }
}

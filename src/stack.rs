//! Keeps deep rules from overflowing the caller's stack, which may be small, and is spent fast in a debug build.

const SEGMENT_BYTES: usize = 16 << 20;

/// Runs a stage of loading, on a new stack if this one is short of what the deepest input needs.
/// A stage that recurses calls it again at each level.
pub(crate) fn with_room_to_load<T>(stage: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(4 << 20, SEGMENT_BYTES, stage)
}

/// The same for steps that other steps set off. They need less, so an ordinary thread seldom changes stacks in play.
#[cold]
pub(crate) fn with_room_to_play<T>(steps: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, SEGMENT_BYTES, steps)
}

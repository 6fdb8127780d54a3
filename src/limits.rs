//! Every limit on what users bring. `docs/limits.md` lists them.

/// The newest format of rule files, boards, scenarios, traces and the bot protocol.
pub const FORMAT: u32 = 1;

/// Bytes in a board file, a scenario, or a rule file with all that it extends.
pub const MAX_FILE_BYTES: u64 = 8 << 20;
/// Bytes in the path by which one file names another.
pub const MAX_PATH_BYTES: usize = 4_096;
/// Bytes in a trace or snapshot.
#[cfg(feature = "tools")]
pub const MAX_TRACE_BYTES: u64 = 512 << 20;
/// Bytes in one cell of a board in a JSON Lines trace.
#[cfg(feature = "tools")]
pub const MAX_TRACE_CELL_BYTES: usize = 4_096;
/// Cells along each side of a board.
pub const MAX_BOARD_SIDE: usize = 500;
/// Cells and words in one board file, over all of its boards and notes.
pub const MAX_FILE_CELLS: usize = 2_000_000;
/// Lines in one board file.
pub const MAX_BOARD_LINES: usize = 300_000;
/// Header lines in one board file, legends included.
pub const MAX_HEADER_LINES: usize = 50_000;
/// Bytes in one row of a board.
pub const MAX_ROW_BYTES: usize = 64 << 10;
/// Levels of parts within parts.
pub const MAX_PART_DEPTH: usize = 16;
/// Cells, tiles and pieces in one file's composed boards, and in their parts each time that they are laid.
pub const MAX_PART_CELLS: usize = 8_000_000;
/// What `{number}` in a symbol can carry.
pub const MAX_TILE_NUMBER: u32 = 999;
/// Tags and texts in a level collection in XML.
pub const MAX_XML_NODES: usize = 1_000_000;
/// Attributes of one XML tag.
pub const MAX_XML_ATTRIBUTES: usize = 100;
/// Symbols in a rule set, and legend entries in a board file.
pub const MAX_SYMBOLS: usize = 10_000;
/// Characters in a symbol.
pub const MAX_SYMBOL_LENGTH: usize = 32;
/// Pieces that one symbol stands for.
pub const MAX_SYMBOL_PIECES: usize = 100;
/// Pieces in a game at one time.
pub const MAX_PIECES: usize = 10_000;
/// Levels of nesting in YAML, and of brackets in an expression or in moves.
pub const MAX_NESTING: usize = 64;
/// Keys and values in a YAML file, and as many again copied by its aliases.
pub const MAX_YAML_NODES: usize = 1_000_000;
/// Bytes of text that a YAML file's aliases copy.
pub const MAX_ALIAS_BYTES: usize = 32 << 20;
/// Bytes in one expression.
pub const MAX_EXPRESSION_BYTES: usize = 50_000;
/// Operations in an expression that each work on the result of the last, as in `a + b + c`.
pub const MAX_EXPRESSION_DEPTH: usize = 256;
/// Moves in one text, with counts and groups written out.
pub const MAX_MOVES: usize = 1_000_000;
/// Errors reported for one file.
pub const MAX_ERRORS: usize = 50;

/// Kinds of tile in a rule set, and kinds of piece.
pub const MAX_KINDS: usize = 64;
/// Seats in a game.
pub const MAX_SEATS: usize = 100;
/// Actions in one program.
pub const MAX_REGISTERS: usize = 100;
/// Cards in a hand. A larger `hand` deals this many.
pub const MAX_HAND: usize = 128;
/// Actions and questions in a rule set, answers to a question, and cards in a deck.
pub const MAX_CHOICES: usize = 1_000;
/// Distinct variable names in a rule set.
pub const MAX_VARIABLES: usize = 256;
/// Times that one test of a piece is explained in a turn. The rest are counted.
#[cfg(feature = "tools")]
pub const MAX_EXPLAINED_PIECES: usize = 100;
/// Times that any other test is explained in a turn.
#[cfg(feature = "tools")]
pub const MAX_EXPLAINED_CELLS: usize = 10;
/// Rule sets that `extends` brings together.
pub const MAX_EXTENDS: usize = 16;
/// Keys and values in a rule set and all that it extends, with aliases written out; and as many again that one variant inserts.
pub const MAX_RULE_VALUES: usize = 100_000;
/// Steps and parts of expressions in a rule set, with every term and procedure written out.
pub const MAX_RULE_NODES: usize = 200_000;
/// Bytes of text in a rule set, likewise written out; and in the steps that one variant inserts.
pub const MAX_RULE_BYTES: usize = 16 << 20;
/// Levels of steps and operations, with every term and procedure written out.
pub const MAX_RULE_DEPTH: usize = 320;

/// Work in one turn: each pass of a loop costs one for every step and operation in it.
pub const MAX_TURN_STEPS: i64 = 100_000_000;
/// Events traced in one turn.
pub const MAX_TURN_EVENTS: usize = 500_000;
/// Depth of `entering` steps that set each other off, each counted by how deeply its own steps nest.
pub const MAX_TRIGGER_DEPTH: u32 = 3_000;
/// Rounds in a row in which no seat decides anything.
pub const MAX_IDLE_ROUNDS: u32 = 10_000;
/// Turns after which bots stop, unless `--max-turns` says otherwise.
pub const DEFAULT_MAX_TURNS: u32 = 10_000;
/// Seconds that a Lua or `cmd:` bot has for one decision, unless `--bot-timeout` says otherwise.
#[cfg(feature = "cli")]
pub const DEFAULT_REPLY_SECONDS: f64 = 5.0;
/// The most that `--bot-timeout` can allow.
#[cfg(feature = "cli")]
pub const MAX_REPLY_SECONDS: f64 = 86_400.0;
/// Bytes in a bot's reply.
#[cfg(feature = "cli")]
pub const MAX_REPLY_BYTES: usize = 64 << 10;
/// Instructions that count as one second of a Lua bot's time, on any machine.
#[cfg(feature = "lua")]
pub const LUA_INSTRUCTIONS_PER_SECOND: f64 = 50_000_000.0;
/// Bytes of memory for one Lua bot.
#[cfg(feature = "lua")]
pub const MAX_LUA_BYTES: usize = 256 << 20;
/// Bytes shown of what a Lua bot prints in one game.
#[cfg(feature = "lua")]
pub const MAX_LUA_PRINTED_BYTES: usize = 1 << 20;
/// Entrants in a tournament.
#[cfg(feature = "cli")]
pub const MAX_ENTRANTS: usize = 1_000;
/// Threads that play games at once.
#[cfg(feature = "tools")]
pub const MAX_THREADS: u16 = 1_024;
/// Starts of one board that `check --solvable` tries.
#[cfg(feature = "tools")]
pub const MAX_STARTS: usize = 1_000;
/// Files and folders that the language service looks through, for those that use a file or a name.
#[cfg(feature = "tools")]
pub const MAX_PROJECT_FILES: usize = 50_000;
/// Bytes in a message from an editor.
#[cfg(feature = "cli")]
pub const MAX_EDITOR_MESSAGE_BYTES: u64 = 64 << 20;
/// Edits that `mutate` makes to one rule set.
#[cfg(feature = "tools")]
pub const MAX_EDITS: usize = 20_000;
/// Random games that `mutate` keeps, to hold edits against.
#[cfg(feature = "tools")]
pub const MAX_POOL_GAMES: u32 = 1_000_000;
/// Seeds that `check --solvable` tries from each start.
#[cfg(feature = "cli")]
pub const MAX_SEEDS: u16 = 1_000;
/// Levels that `generate` makes at one time.
#[cfg(feature = "cli")]
pub const MAX_LEVELS: u16 = 1_000;
/// Decisions that `perft` looks ahead.
#[cfg(feature = "cli")]
pub const MAX_PERFT_DEPTH: i64 = 200;
/// Games in one batch of environments.
#[cfg(feature = "cli")]
pub const MAX_ENVIRONMENTS: usize = 100_000;
/// Numbers in what all the games of an environment show at one step, masks included.
#[cfg(feature = "cli")]
pub const MAX_OBSERVED_NUMBERS: usize = 250_000_000;
/// Actions of a game that is played by index, as in an environment.
pub const MAX_DISCRETE_ACTIONS: usize = 5_000_000;

//! A drawing in the formats' own characters, one for each cell: enough to tell a level from an ornament.

pub(super) const WALL: char = '#';
pub(super) const FLOOR: char = ' ';
/// Stands for a character that is no symbol. No text file has it.
pub(super) const UNKNOWN: char = '\0';
pub(super) const UNKNOWN_ROW: &str = "\0";
const PLAYERS: [char; 2] = ['@', '+'];
/// Symbols that frames and banners are also made of.
const ORNAMENTS: [char; 4] = [WALL, '*', '+', '.'];

pub(super) struct Sketch<'a> {
    rows: Vec<&'a str>,
}

impl<'a> FromIterator<&'a str> for Sketch<'a> {
    fn from_iter<I: IntoIterator<Item = &'a str>>(rows: I) -> Self {
        let rows = rows.into_iter().collect();
        Self { rows }
    }
}

impl Sketch<'_> {
    fn symbols(&self) -> impl Iterator<Item = char> {
        let cells = self.rows.iter().flat_map(|row| row.chars());
        cells.filter(|&c| c != FLOOR && c != UNKNOWN)
    }

    pub fn has_wall(&self) -> bool {
        self.symbols().any(|c| c == WALL)
    }

    pub fn has_player(&self) -> bool {
        self.symbols().any(|c| PLAYERS.contains(&c))
    }

    /// Whether it has two different symbols besides the floor.
    pub fn is_varied(&self) -> bool {
        let mut symbols = self.symbols();
        symbols
            .next()
            .is_some_and(|first| symbols.any(|c| c != first))
    }

    /// Whether it shows something that no frame or banner would, such as a player or a box.
    pub fn has_pieces(&self) -> bool {
        self.is_varied() && self.symbols().any(|c| !ORNAMENTS.contains(&c))
    }

    /// Whether it has walls, no words, and the height to enclose something.
    pub fn could_be_a_room(&self) -> bool {
        let has_words = self.rows.iter().any(|row| row.contains(UNKNOWN));
        self.rows.len() >= 3 && self.has_wall() && !has_words
    }

    /// Whether a player could walk off the drawing, which suggests that a row is missing.
    pub fn is_open(&self) -> bool {
        let mut cells: Vec<Vec<char>> = self.rows.iter().map(|row| row.chars().collect()).collect();
        let mut to_visit = Vec::new();
        for (y, row) in cells.iter().enumerate() {
            let players = (0..row.len()).filter(|&x| PLAYERS.contains(&row[x]));
            to_visit.extend(players.map(|x| (x, y)));
        }
        while let Some((x, y)) = to_visit.pop() {
            let Some(cell) = cells.get_mut(y).and_then(|row| row.get_mut(x)) else {
                return true;
            };
            // A cell is walled up as it is visited. A step off the top or the left wraps to a cell that is not there.
            if std::mem::replace(cell, WALL) != WALL {
                to_visit.extend([(x.wrapping_sub(1), y), (x + 1, y)]);
                to_visit.extend([(x, y.wrapping_sub(1)), (x, y + 1)]);
            }
        }
        false
    }
}

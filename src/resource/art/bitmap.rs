//! A picture: rows of one letter to a pixel, and for a pointer a line `hot X Y` before them.

use super::super::Fault;

/// The letter for each of the sixteen colours, in their order. Small letters are the dark ones.
pub const PALETTE: &str = "#BRPGCYWDbrpgcy.";
const TRANSPARENT: char = '_';

#[derive(Debug, PartialEq, Eq)]
pub struct BitmapArt {
    /// Column and row, from the top left.
    pub hot_spot: (usize, usize),
    /// Places in [`PALETTE`], or `None` where the picture is transparent. There is at least one.
    pub rows: Vec<Vec<Option<usize>>>,
}

impl BitmapArt {
    pub fn parse(source: &str) -> Result<Self, Fault> {
        let mut lines = super::lines(source).peekable();
        let hot_line = lines.next_if(|(_, line)| line.starts_with("hot "));
        let mut art = Self { hot_spot: (0, 0), rows: Vec::new() };
        for (number, line) in lines {
            art.add_row(line).map_err(|message| Fault::new(number, message))?;
        }
        if art.rows.is_empty() {
            return Err(Fault::new(1, "the picture has no rows"));
        }
        if let Some((number, line)) = hot_line {
            art.hot_spot = art.read_hot_spot(line).ok_or_else(|| {
                Fault::new(number, "`hot` takes the column and row of a pixel in the picture")
            })?;
        }
        Ok(art)
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    fn add_row(&mut self, line: &str) -> Result<(), String> {
        let row = line.chars().map(pixel).collect::<Result<Vec<_>, _>>()?;
        if !self.rows.is_empty() && row.len() != self.width() {
            return Err(format!("this row has {} pixels, the first {}", row.len(), self.width()));
        }
        self.rows.push(row);
        Ok(())
    }

    fn read_hot_spot(&self, line: &str) -> Option<(usize, usize)> {
        let [_, x, y] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let (x, y) = (x.parse().ok()?, y.parse().ok()?);
        (x < self.width() && y < self.rows.len()).then_some((x, y))
    }
}

fn pixel(letter: char) -> Result<Option<usize>, String> {
    match PALETTE.find(letter) {
        None if letter != TRANSPARENT => {
            Err(format!("{letter:?} is not one of the colours {PALETTE} or {TRANSPARENT}"))
        }
        place => Ok(place),
    }
}

//! The kinds of mistake that the coach can name. Each is the subject of a lesson.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// The move opens a corner, leads to the loss of one, or passes one up.
    Corner,
    XSquare,
    CSquare,
    /// It turns too many discs.
    Greed,
    /// It gives the opponent moves, or leaves its own side short of them.
    Mobility,
    /// It breaks the opponent's wall.
    Wall,
    Edge,
    Wedge,
    /// It uses up a move that could have waited.
    Tempo,
    /// It gives up the last move in a region.
    Parity,
    /// It gives away discs that can never be turned.
    Stable,
    /// It miscounts the last moves of the game.
    Count,
}

impl Theme {
    pub const ALL: [Theme; 12] = {
        use Theme::*;
        [Corner, XSquare, CSquare, Greed, Mobility, Wall, Edge, Wedge, Tempo, Parity, Stable, Count]
    };

    /// What `othello review --explain` prints. Scripts rely on these words.
    pub const fn word(self) -> &'static str {
        self.names().0
    }

    /// The name of the lesson that teaches it: that of its file, without the number.
    pub const fn lesson(self) -> &'static str {
        self.names().1
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Theme::Corner => ("corner", "corners"),
            Theme::XSquare => ("x-square", "x-squares"),
            Theme::CSquare => ("c-square", "c-squares"),
            Theme::Greed => ("greed", "fewer-discs"),
            Theme::Mobility => ("mobility", "mobility"),
            Theme::Wall => ("wall", "frontier"),
            Theme::Edge => ("edge", "edges"),
            Theme::Wedge => ("wedge", "wedges"),
            Theme::Tempo => ("tempo", "tempo"),
            Theme::Parity => ("parity", "parity"),
            Theme::Stable => ("stable", "stable-discs"),
            Theme::Count => ("count", "counting"),
        }
    }
}

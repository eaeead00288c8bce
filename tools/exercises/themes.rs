//! What each lesson's puzzles are about, as a test that a move passes or fails.
//!
//! A lesson has one set of words for all its puzzles. They may claim only what its test checks.

use pm_othello::rules::{Board, Position, Side, Square};

pub struct Theme {
    /// The name of the lesson.
    pub lesson: &'static str,
    /// Whether a legal move does what the lesson teaches.
    pub fits: fn(&Position, Square) -> bool,
}

/// In the order of the course.
pub const THEMES: [Theme; 12] = [
    Theme { lesson: "corners", fits: stops_a_threat },
    Theme { lesson: "fewer-discs", fits: turns_fewest },
    Theme { lesson: "mobility", fits: leaves_fewest_replies },
    Theme { lesson: "x-squares", fits: punishes_an_x_square },
    Theme { lesson: "c-squares", fits: punishes_a_c_square },
    Theme { lesson: "frontier", fits: is_quiet },
    Theme { lesson: "stable-discs", fits: adds_most_stable_discs },
    Theme { lesson: "edges", fits: takes_over_an_edge },
    Theme { lesson: "wedges", fits: is_a_firm_wedge },
    Theme { lesson: "unbalanced-edges", fits: attacks_an_unbalanced_edge },
    Theme { lesson: "tempo", fits: gains_a_tempo },
    Theme { lesson: "waiting-corners", fits: lets_a_corner_wait },
];

impl Theme {
    /// The move that fits, if exactly one does.
    pub fn only_move(&self, position: &Position) -> Option<Square> {
        let mut fitting = position.legal_squares().filter(|&it| (self.fits)(position, it));
        fitting.next().filter(|_| fitting.next().is_none())
    }
}

/// An edge, as seen from one of its two corners.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The corner comes first, and its C-square second.
    pub squares: [Square; 8],
    pub x_square: Square,
}

pub fn edges() -> impl Iterator<Item = Edge> {
    Square::CORNERS.into_iter().flat_map(|corner| {
        let [across, down] = [corner.column(), corner.row()].map(|it| if it == 0 { 1 } else { -1 });
        [(across, 0), (0, down)].map(|(columns, rows)| Edge {
            squares: [0, 1, 2, 3, 4, 5, 6, 7]
                .map(|step| corner.wrapping_offset(columns * step, rows * step)),
            x_square: corner.wrapping_offset(across, down),
        })
    })
}

pub fn after(position: &Position, square: Square) -> Position {
    position.after(square).expect("the move is legal")
}

fn others(position: &Position, square: Square) -> impl Iterator<Item = Square> {
    position.legal_squares().filter(move |&other| other != square)
}

pub fn turned(position: &Position, square: Square) -> impl Iterator<Item = Square> {
    let (before, after) = (position.board, after(position, square).board);
    Square::all().filter(move |&it| it != square && before.get(it) != after.get(it))
}

pub fn can_take_a_corner(position: &Position) -> bool {
    Square::CORNERS.into_iter().any(|corner| position.is_legal(corner))
}

/// After the move the opponent has a reply, and none keeps the mover out of the corner.
fn makes_sure_of(position: &Position, square: Square, corner: Square) -> bool {
    let next = after(position, square);
    !next.must_pass()
        && !next.is_over()
        && next.legal_squares().all(|reply| after(&next, reply).is_legal(corner))
}

fn stops_a_threat(position: &Position, square: Square) -> bool {
    !can_take_a_corner(position)
        && can_take_a_corner(&position.passed())
        && !can_take_a_corner(&after(position, square))
}

fn turns_fewest(position: &Position, square: Square) -> bool {
    let count = turned(position, square).count();
    position.board.empties() >= 36
        && others(position, square).all(|other| turned(position, other).count() > count)
}

fn leaves_fewest_replies(position: &Position, square: Square) -> bool {
    let replies = |square| after(position, square).legal_squares().count();
    let count = replies(square);
    (1..=5).contains(&count) && others(position, square).all(|other| replies(other) >= count + 2)
}

/// Whether the move makes sure of a corner next to an opposing disc on the square that is picked.
fn punishes(position: &Position, square: Square, pick: fn(&Edge) -> Square) -> bool {
    !can_take_a_corner(position)
        && edges().any(|edge| {
            position.board.get(edge.squares[0]).is_none()
                && position.board.get(pick(&edge)) == Some(!position.to_move)
                && makes_sure_of(position, square, edge.squares[0])
        })
}

fn has_an_open_x_square(position: &Position) -> bool {
    let disc = |square| position.board.get(square);
    edges().any(|it| disc(it.squares[0]).is_none() && disc(it.x_square) == Some(!position.to_move))
}

fn punishes_an_x_square(position: &Position, square: Square) -> bool {
    punishes(position, square, |edge| edge.x_square)
}

fn punishes_a_c_square(position: &Position, square: Square) -> bool {
    !has_an_open_x_square(position) && punishes(position, square, |edge| edge.squares[1])
}

pub fn is_inner(board: &Board, disc: Square) -> bool {
    let mut around = (0..9).filter_map(|step| disc.offset(step % 3 - 1, step / 3 - 1));
    around.all(|it| board.get(it).is_some())
}

fn is_quiet(position: &Position, square: Square) -> bool {
    let board = after(position, square).board;
    turned(position, square).all(|disc| is_inner(&board, disc))
}

/// The discs in unbroken lines that run from a side's corners along the edges.
pub fn anchored(board: &Board, side: Side) -> usize {
    let run = |edge: Edge| edge.squares.into_iter().take_while(|&it| board.get(it) == Some(side));
    edges().flat_map(run).fold(0u64, |set, it| set | 1 << it.index()).count_ones() as usize
}

fn adds_most_stable_discs(position: &Position, square: Square) -> bool {
    let count = |square| anchored(&after(position, square).board, position.to_move);
    !can_take_a_corner(position)
        && count(square) >= anchored(&position.board, position.to_move) + 3
        && others(position, square).all(|other| count(other) < count(square))
}

/// The move turns a disc along an edge, and leaves the opponent none there.
pub fn takes_over_an_edge(position: &Position, square: Square) -> bool {
    let has_disc = |board: Board, edge: &Edge| {
        edge.squares.iter().any(|&it| board.get(it) == Some(!position.to_move))
    };
    edges().any(|edge| {
        edge.squares.contains(&square)
            && has_disc(position.board, &edge)
            && !has_disc(after(position, square).board, &edge)
    })
}

pub fn is_a_wedge(position: &Position, square: Square) -> bool {
    let is_theirs = |square| position.board.get(square) == Some(!position.to_move);
    edges().any(|edge| {
        edge.squares.windows(3).any(|it| it[1] == square && is_theirs(it[0]) && is_theirs(it[2]))
    })
}

fn is_a_firm_wedge(position: &Position, square: Square) -> bool {
    let next = after(position, square);
    is_a_wedge(position, square)
        && next.legal_squares().all(|reply| turned(&next, reply).all(|disc| disc != square))
}

/// The X-square at the open end. If the opponent takes that corner, the wedge can follow.
fn attacks_an_unbalanced_edge(position: &Position, square: Square) -> bool {
    let theirs = Some(!position.to_move);
    let unbalanced = [None, None, theirs, theirs, theirs, theirs, theirs, None];
    edges().any(|Edge { squares, x_square }| {
        x_square == square
            && squares.map(|it| position.board.get(it)) == unbalanced
            && after(position, square).after(squares[0]).is_some_and(|it| it.is_legal(squares[1]))
    })
}

pub fn gains_a_tempo(position: &Position, square: Square) -> bool {
    let (before, next) = (position.passed(), after(position, square));
    next.legal_squares().next().is_some() && next.legal_squares().all(|it| before.is_legal(it))
}

/// The one corner that is on offer stays so, and the opponent would have had the square after it.
fn lets_a_corner_wait(position: &Position, square: Square) -> bool {
    let mut corners = Square::CORNERS.into_iter().filter(|&it| position.is_legal(it));
    let (Some(corner), None) = (corners.next(), corners.next()) else { return false };
    square != corner
        && after(position, corner).is_legal(square)
        && makes_sure_of(position, square, corner)
}

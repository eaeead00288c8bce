//! The files of `resources/training/`: reading them, and checking them against the rules.
//!
//! The build script compiles this file too, so it may use only `rules` and `resource`.

use serde::Deserialize;

use crate::resource::Fault;
use crate::rules::{Line, Move, Position, Square};

/// Puzzles are graded from 1 to this.
pub const GRADES: u8 = 5;
const LEVELS: u8 = 12;
const FEWEST_TASKS: usize = 6;

/// A file of `resources/training/lessons/`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonSource {
    pub title: String,
    pub text: String,
    /// What the marked squares are, as in "the empty corners".
    pub marked: String,
    /// The level against which a game is offered when the lesson ends.
    pub beats_level: u8,
    pub tasks: Vec<TaskSource>,
    pub puzzles: Option<PuzzleWords>,
}

/// The words that all the middle-game puzzles of one lesson share.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleWords {
    pub question: String,
    pub right: String,
    pub otherwise: String,
}

/// One position of a lesson. Each of its answers pairs some moves with the words for them. The
/// first move is the person's, and any others are then played out on the board.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskSource {
    /// The game up to the position, as in `f5d6c3`.
    pub game: String,
    /// The squares that show the lesson's subject, until a move is made.
    #[serde(default)]
    pub marks: String,
    pub question: String,
    pub right: Vec<(String, String)>,
    #[serde(default)]
    pub wrong: Vec<(String, String)>,
    /// The words for a legal move that has no answer of its own.
    #[serde(default)]
    pub otherwise: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grade: u8,
    pub position: Position,
    /// The only move that wins.
    pub answer: Square,
    /// By how many discs it wins against the best defence.
    pub margin: i32,
}

/// A line of `middle-game.txt`.
#[derive(Debug)]
pub struct MiddleSource {
    /// An index into the names that the reader was given.
    pub lesson: usize,
    pub position: Position,
    pub answer: Square,
}

impl LessonSource {
    /// # Errors
    /// If a move is illegal, a legal move has no answer or two, or there are too few positions.
    pub fn parse(source: &str) -> Result<LessonSource, Fault> {
        let lesson: LessonSource = ron::from_str(source)?;
        if lesson.tasks.len() < FEWEST_TASKS {
            return Err(Fault::new(1, format!("a lesson needs {FEWEST_TASKS} positions or more")));
        }
        if !(1..=LEVELS).contains(&lesson.beats_level) {
            let line = Fault::line_of(source, "beats_level");
            return Err(Fault::new(line, format!("the level must be from 1 to {LEVELS}")));
        }
        for task in &lesson.tasks {
            let line = Fault::line_of(source, &format!("game: {:?}", task.game));
            task.check().map_err(|message| Fault::new(line, message))?;
        }
        Ok(lesson)
    }
}

impl TaskSource {
    /// # Errors
    /// If the game has an illegal move.
    pub fn position(&self) -> Result<Position, String> {
        let end = replay(Position::start(), &squares(&self.game)?)?;
        Ok(end.play(Move::Pass).unwrap_or(end))
    }

    fn check(&self) -> Result<(), String> {
        let position = self.position()?;
        squares(&self.marks)?;
        let mut answered = Vec::new();
        for (moves, _) in self.right.iter().chain(&self.wrong) {
            let moves = squares(moves)?;
            replay(position, &moves)?;
            match moves.first() {
                None => return Err("an answer has no move".to_owned()),
                Some(first) if answered.contains(first) => {
                    return Err(format!("{first} is answered twice"));
                }
                Some(&first) => answered.push(first),
            }
        }
        match position.legal_squares().find(|square| !answered.contains(square)) {
            _ if self.right.is_empty() => Err("no move is right".to_owned()),
            Some(square) if self.otherwise.is_empty() => Err(format!("{square} has no answer")),
            _ => Ok(()),
        }
    }
}

/// Names of squares, with or without spaces between them.
///
/// # Errors
/// At the first that is not a square.
pub fn squares(names: &str) -> Result<Vec<Square>, String> {
    Square::parse_joined(&names.replace(char::is_whitespace, "")).map_err(|error| error.to_string())
}

fn replay(start: Position, squares: &[Square]) -> Result<Position, String> {
    let line = Line::from_squares(start, squares.iter().copied());
    line.map(|line| *line.end()).map_err(|error| error.to_string())
}

/// Reads `puzzles.txt`, in which a line is a puzzle or a comment.
///
/// # Errors
/// If a line is malformed, has an illegal answer, repeats a position or is out of order.
pub fn parse_puzzles(source: &str) -> Result<Vec<Puzzle>, Fault> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for (line, number) in source.lines().zip(1..).filter(|(line, _)| !line.starts_with("//")) {
        let puzzle = parse_puzzle(line).map_err(|message| Fault::new(number, message))?;
        if puzzles.iter().any(|earlier| earlier.position == puzzle.position) {
            return Err(Fault::new(number, "an earlier puzzle has this position"));
        } else if puzzles.last().is_some_and(|last| last.grade > puzzle.grade) {
            return Err(Fault::new(number, "the grades must rise"));
        }
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

/// Reads `middle-game.txt`. `lessons` names the lessons that have words for puzzles, in order.
///
/// # Errors
/// If a line is malformed, has an illegal answer, repeats a position or is out of order.
pub fn parse_middle_game(source: &str, lessons: &[&str]) -> Result<Vec<MiddleSource>, Fault> {
    let mut puzzles: Vec<MiddleSource> = Vec::new();
    for (line, number) in source.lines().zip(1..).filter(|(line, _)| !line.starts_with("//")) {
        let puzzle = parse_middle(line, lessons).map_err(|message| Fault::new(number, message))?;
        if puzzles.iter().any(|earlier| earlier.position == puzzle.position) {
            return Err(Fault::new(number, "an earlier puzzle has this position"));
        } else if puzzles.last().is_some_and(|last| last.lesson > puzzle.lesson) {
            return Err(Fault::new(number, "the lessons must be in the order of the course"));
        }
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

fn parse_middle(line: &str, lessons: &[&str]) -> Result<MiddleSource, String> {
    let [name, board, side, answer] = line.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected a lesson, a board, a side and a move".to_owned());
    };
    let lesson = lessons.iter().position(|&lesson| lesson == name);
    let lesson = lesson.ok_or(format!("no lesson named {name:?} has words for puzzles"))?;
    let (position, answer) = parse_answered(board, side, answer)?;
    Ok(MiddleSource { lesson, position, answer })
}

fn parse_answered(board: &str, side: &str, answer: &str) -> Result<(Position, Square), String> {
    let position = [board, side].concat().parse::<Position>().map_err(|error| error.to_string())?;
    let answer = answer.parse::<Square>().map_err(|error| error.to_string())?;
    position.play(Move::Place(answer)).map_err(|error| error.to_string())?;
    Ok((position, answer))
}

fn parse_puzzle(line: &str) -> Result<Puzzle, String> {
    let [grade, board, side, answer, margin] = line.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected a grade, a board, a side, a move and a margin".to_owned());
    };
    let grade = grade.parse().ok().filter(|grade| (1..=GRADES).contains(grade));
    let margin = margin.parse().ok().filter(|&margin| margin > 0);
    let (position, answer) = parse_answered(board, side, answer)?;
    Ok(Puzzle {
        grade: grade.ok_or(format!("the grade must be from 1 to {GRADES}"))?,
        position,
        answer,
        margin: margin.ok_or("the margin must be a win")?,
    })
}

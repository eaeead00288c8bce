//! The variations and comments in a game's file: the tree from left to right, as runs of moves.

use serde::{Deserialize, Serialize};

use super::Damage;
use crate::formats::exchange::excerpt;
use crate::game::Tree;
use crate::rules::{Line, Position, Square};

/// Moves that follow one another, up to a comment or the end of a variation.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// How many discs of the path so far come before these. Passes are left out.
    after: usize,
    moves: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
}

pub fn write(tree: &Tree) -> Vec<Run> {
    let mut runs = Vec::new();
    if !tree.is_empty() {
        write_from(tree, 0, Run::default(), &mut runs);
    }
    runs
}

/// `run` holds the moves that lead to `node`, as far as they are not yet written.
fn write_from(node: &Tree, depth: usize, run: Run, runs: &mut Vec<Run>) {
    let mut unfinished = Some(run);
    if !node.comment.is_empty() || node.branches.is_empty() {
        runs.extend(unfinished.take().map(|run| Run { comment: node.comment.clone(), ..run }));
    }
    for (square, next) in &node.branches {
        let mut run = unfinished.take().unwrap_or(Run { after: depth, ..Run::default() });
        run.moves += &square.to_string();
        write_from(next, depth + 1, run, runs);
    }
}

pub fn read(runs: Vec<Run>, start: Position) -> Result<Tree, Damage> {
    let (mut tree, mut path, mut positions) = (Tree::default(), Vec::new(), vec![start]);
    for Run { after, moves, comment } in runs {
        let mut line = Line::new(*positions.get(after).ok_or(Damage::Variations)?);
        path.truncate(after);
        positions.truncate(after + 1);
        for pair in moves.as_bytes().chunks(2) {
            let square = str::from_utf8(pair).ok().and_then(|name| name.parse::<Square>().ok());
            let square = square.ok_or_else(|| Damage::NotASquare(excerpt(&moves)))?;
            line.place(square).map_err(Damage::Illegal)?;
            path.push(square);
            positions.push(*line.end());
        }
        tree.insert(&path).comment = comment;
    }
    Ok(tree)
}

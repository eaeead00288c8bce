//! Edax's FEN tag: rows from 8 down to 1, `p` for Black, `P` for White, digits for empty runs.

use crate::rules::{Board, Position, Side, Square};

pub fn write(position: &Position) -> String {
    let row = |row| {
        let discs = (0..8).filter_map(|column| Square::new(column, row));
        let cells = discs.map(|square| match position.board.get(square) {
            Some(Side::Black) => 'p',
            Some(Side::White) => 'P',
            None => '1',
        });
        let join_run = |row: String, run: usize| row.replace(&"1".repeat(run), &run.to_string());
        (2..=8).rev().fold(cells.collect(), join_run)
    };
    let rows: Vec<String> = (0..8).rev().map(row).collect();
    format!("{} {} - - 0 1", rows.join("/"), position.to_move.initial().to_ascii_lowercase())
}

pub fn read(text: &str) -> Option<Position> {
    let mut fields = text.split_whitespace();
    let rows: Vec<_> = fields.next()?.rsplit('/').take(9).map(row).collect::<Option<_>>()?;
    let to_move = match fields.next()? {
        "b" | "B" => Side::Black,
        "w" | "W" => Side::White,
        _ => return None,
    };
    let discs = rows.concat();
    (rows.len() == 8).then(|| Position { board: Board::from_fn(|it| discs[it.index()]), to_move })
}

fn row(text: &str) -> Option<Vec<Option<Side>>> {
    let mut discs = Vec::new();
    for symbol in text.chars().take(9) {
        match symbol {
            'p' => discs.push(Some(Side::Black)),
            'P' => discs.push(Some(Side::White)),
            _ => discs.resize(discs.len() + symbol.to_digit(9)? as usize, None),
        }
    }
    (discs.len() == 8).then_some(discs)
}

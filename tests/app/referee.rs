//! The rules once more, on text and sharing no code with the program, to check its games against.

const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

fn other(side: u8) -> u8 {
    if side == b'X' { b'O' } else { b'X' }
}

fn turned(board: &[u8], side: u8, square: usize) -> Vec<usize> {
    let mut all = Vec::new();
    for (dx, dy) in DIRECTIONS.into_iter().filter(|_| board[square] == b'-') {
        let steps = (1..).map(|n| (square as i32 % 8 + n * dx, square as i32 / 8 + n * dy));
        let inside = steps.take_while(|(x, y)| (0..8).contains(x) && (0..8).contains(y));
        let ray: Vec<usize> = inside.map(|(x, y)| (8 * y + x) as usize).collect();
        let run = ray.iter().take_while(|&&it| board[it] == other(side)).count();
        if ray.get(run).is_some_and(|&it| board[it] == side) {
            all.extend(&ray[..run]);
        }
    }
    all
}

/// The board string after moves such as `f5` and `pass`, or nothing if one is illegal.
pub fn replay(start: &str, moves: impl IntoIterator<Item = String>) -> Option<String> {
    let (mut board, mut side) = (start.as_bytes()[..64].to_vec(), start.as_bytes()[65]);
    for played in moves {
        if let &[letter, digit] = played.as_bytes() {
            let square = usize::from(8 * (digit - b'1') + letter - b'a');
            let discs = Some(turned(&board, side, square)).filter(|it| !it.is_empty())?;
            discs.into_iter().chain([square]).for_each(|it| board[it] = side);
        } else if (0..64).any(|square| !turned(&board, side, square).is_empty()) {
            return None;
        }
        side = other(side);
    }
    Some(format!("{} {}", String::from_utf8(board).unwrap(), char::from(side)))
}

#[test]
fn the_referee_refuses_an_illegal_move_and_an_unforced_pass() {
    let start = format!("{0}OX------XO{0} X", "-".repeat(27));
    let after = |played: &str| replay(&start, [played.to_owned()]);
    assert_eq!(after("f5"), Some(format!("{}OX------XXX{} O", "-".repeat(27), "-".repeat(26))));
    assert_eq!((after("f6"), after("d4"), after("pass")), (None, None, None));
}

//! Measures how well shallow searches predict deep ones, and prints ProbCut's tables as Rust.
//! `make engine-data` runs it after the weights are fitted.

#[path = "../tests/support/self_play.rs"]
mod self_play;

use pm_othello::engine::pattern::evaluation::weights::{PHASES, phase};

use self_play::{prediction_errors, self_play_position};

const MOST_DEPTH: u8 = 13;
const MIDGAME_POSITIONS: usize = 160;
/// The solver takes over below the first, and beyond the last measuring takes too long.
const TO_THE_END: [u8; 2] = [13, 21];
const ENDGAME_POSITIONS: usize = 80;

fn main() {
    let rng = &mut fastrand::Rng::with_seed(1994);
    println!(
        "//! ProbCut's standard errors in hundredths of a disc. `tools/probcut.rs` writes this file.\n"
    );
    println!("/// By phase, and by depth from 1.");
    println!("pub(super) const MIDGAME_ERRORS: [[u16; {MOST_DEPTH}]; {PHASES}] = [");
    for index in 0..PHASES {
        let span: Vec<u8> = (13..=52).filter(|&empties| phase(empties.into()) == index).collect();
        let depths: Vec<u8> = (1..=MOST_DEPTH).collect();
        let errors = span.iter().cycle().take(MIDGAME_POSITIONS);
        let errors =
            errors.map(|&empties| prediction_errors(&self_play_position(empties, rng), &depths));
        println!("    {:?},", root_mean_squares(errors.collect()));
    }
    println!("];\n\n/// For a search to the end of the game, by empty squares from 1.");
    let [least, most] = TO_THE_END;
    let mut all = Vec::new();
    for empties in least..=most {
        let measure = |_| prediction_errors(&self_play_position(empties, rng), &[empties]);
        all.extend(root_mean_squares((0..ENDGAME_POSITIONS).map(measure).collect()));
    }
    all.splice(..0, vec![all[0]; usize::from(least) - 1]);
    println!("#[rustfmt::skip]\npub(super) const TO_THE_END_ERRORS: [u16; {most}] =\n    {all:?};");
}

/// Of each column.
fn root_mean_squares(rows: Vec<Vec<i32>>) -> Vec<u16> {
    let squares =
        |column: usize| rows.iter().map(|row| f64::from(row[column]).powi(2)).sum::<f64>();
    (0..rows[0].len()).map(|column| (squares(column) / rows.len() as f64).sqrt() as u16).collect()
}

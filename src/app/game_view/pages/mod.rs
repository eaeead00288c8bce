//! The pages of the notebook that stands beside the board.

pub mod exercise_page;
pub mod games_page;
mod graph;
mod graph_foot;
pub mod graph_page;
mod graph_text;
pub mod lines_page;
pub mod move_rows;
pub mod moves_page;
pub mod set_up_page;

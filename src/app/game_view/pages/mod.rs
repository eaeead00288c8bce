//! The pages of the notebook that stands beside the board.

pub mod games_page;
mod graph;
mod graph_foot;
pub mod graph_page;
mod graph_text;
pub mod lines_page;
pub mod move_rows;
pub mod moves_page;
pub mod set_up_page;
pub mod text_page;
pub mod why_page;

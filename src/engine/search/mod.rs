//! Evaluation, alpha-beta search and the endgame solver.

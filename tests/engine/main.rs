//! The engine as its callers see it: the search, the 1994 opponent, the coach, the subcommands
//! and the protocols. Expected values come from the plain board of `rules`, or from other programs.

mod board_facts;
mod champion;
mod claim;
mod classic;
mod coach;
mod explanations;
mod games;
mod gtp;
mod levels;
#[path = "../support/matches.rs"]
mod matches;
mod nboard;
mod opponent_1994;
mod program;
#[path = "../support/quick_engine.rs"]
mod quick_engine;
mod reason_checks;
mod review;
#[path = "../support/samples.rs"]
mod samples;
mod search;
#[path = "../support/self_play.rs"]
mod self_play;
mod subcommands;
mod thinking;

//! The engine as its callers see it: the 1994 opponent, the coach, the subcommands and protocols.

mod opponent_1994;

//! A game with its seats and clocks, the library of games, and the settings.

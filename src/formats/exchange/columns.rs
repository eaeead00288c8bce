//! What tables call their columns, and JSON its fields: in lower case, with only letters and digits,
//! and in order of preference.

/// `moves` beside `transcript` is likely a count, and `game` a number.
pub const MOVES: [&str; 16] = [
    "transcript",
    "gamemoves",
    "movelist",
    "kifu",
    "sequence",
    "moves",
    "movehistory",
    "history",
    "gamerecord",
    "record",
    "notation",
    "zugfolge",
    "züge",
    "coups",
    "棋譜",
    "game",
];
pub const BLACK: [&str; 10] = [
    "black",
    "blackplayer",
    "blackname",
    "playerblack",
    "blackplayername",
    "pb",
    "schwarz",
    "noir",
    "黒",
    "黒番",
];
pub const WHITE: [&str; 11] = [
    "white",
    "whiteplayer",
    "whitename",
    "playerwhite",
    "whiteplayername",
    "pw",
    "weiß",
    "weiss",
    "blanc",
    "白",
    "白番",
];
pub const EVENT: [&str; 6] =
    ["event", "tournament", "tournamentname", "turnier", "tournoi", "大会"];
pub const DATE: [&str; 9] =
    ["date", "played", "created", "createdat", "datum", "日付", "year", "jahr", "année"];
pub const RESULT: [&str; 4] = ["result", "score", "ergebnis", "résultat"];
pub const SIZE: [&str; 2] = ["boardsize", "size"];

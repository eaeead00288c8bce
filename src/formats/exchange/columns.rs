//! What tables call their columns, and JSON its fields: in lower case, with only letters and digits,
//! and in order of preference.

use std::collections::HashMap;

use once_cell::sync::Lazy;

use crate::formats::encoding::fold_char;
use crate::rules::Side;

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

/// What a table's column, or the label of a line, says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// All the moves of a game. `Game` is among these, though it may as well be a game's number.
    Moves,
    /// One move.
    Move,
    /// A move's number.
    Number,
    /// Who made a move.
    Mover,
    /// A side's name, or on a scoresheet its moves.
    Player(Side),
    Discs(Side),
    Event,
    Date,
    Result,
    Size,
    /// Another detail, under its name in PGN.
    Tag(&'static str),
    Comment,
    /// Something said of a move, such as its value or a better one.
    Analysis,
}

const OTHERS: [(Heading, &str); 19] = [
    (Heading::Moves, "partie spiel line"),
    (Heading::Move, "move square played moveplayed zug feld coup 着手"),
    (Heading::Number, "no nr n num number moveno movenumber movenr ply zugnr zugnummer 手数"),
    (Heading::Mover, "player side color colour turn spieler farbe"),
    (Heading::Player(Side::Black), "blackmove"),
    (Heading::Player(Side::White), "whitemove"),
    (Heading::Discs(Side::Black), "blackscore blackdiscs blackdisks scoreblack blackcount"),
    (Heading::Discs(Side::White), "whitescore whitediscs whitedisks scorewhite whitecount"),
    (Heading::Result, "finalscore endstand"),
    (Heading::Tag("Round"), "round runde ronde"),
    (Heading::Tag("Site"), "site place venue location ort"),
    (Heading::Tag("BlackElo"), "blackelo blackrating"),
    (Heading::Tag("WhiteElo"), "whiteelo whiterating"),
    (Heading::Tag("TimeControl"), "timecontrol bedenkzeit"),
    (Heading::Tag("Annotator"), "annotator"),
    (Heading::Tag("Opening"), "opening eröffnung"),
    (Heading::Comment, "comment comments note notes remark remarks annotation ps nb"),
    (Heading::Comment, "kommentar bemerkung anmerkung notiz notizen"),
    (Heading::Analysis, "better best bestmove alternative eval evaluation value time besser zeit"),
];

/// No heading is longer, so longer text is not looked up.
const LONGEST_HEADING: usize = 40;

static HEADINGS: Lazy<HashMap<&str, Heading>> = Lazy::new(|| {
    let lists: [(Heading, &[&str]); 7] = [
        (Heading::Moves, &MOVES),
        (Heading::Player(Side::Black), &BLACK),
        (Heading::Player(Side::White), &WHITE),
        (Heading::Event, &EVENT),
        (Heading::Date, &DATE),
        (Heading::Result, &RESULT),
        (Heading::Size, &SIZE),
    ];
    let listed =
        lists.into_iter().flat_map(|(it, names)| names.iter().map(move |&name| (name, it)));
    let others =
        OTHERS.into_iter().flat_map(|(it, names)| names.split(' ').map(move |name| (name, it)));
    others.chain(listed).collect()
});

impl Heading {
    /// Case, punctuation and anything in parentheses make no difference.
    pub fn of(text: &str) -> Option<Heading> {
        let text = text.trim();
        if text == "#" {
            return Some(Heading::Number);
        }
        let text = Some(text).filter(|it| it.len() <= LONGEST_HEADING)?.split('(').next()?;
        let letters = text.chars().map(fold_char).filter(|it| it.is_alphanumeric());
        HEADINGS.get(letters.flat_map(char::to_lowercase).collect::<String>().as_str()).copied()
    }

    /// Whether it says something of a whole game.
    pub const fn is_detail(self) -> bool {
        use Heading::*;
        !matches!(self, Moves | Move | Number | Mover | Analysis)
    }
}

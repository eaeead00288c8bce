//! ProbCut's standard errors in hundredths of a disc. `examples/probcut.rs` writes this file.

/// By phase, and by depth from 1.
pub(super) const MIDGAME_ERRORS: [[u16; 13]; 6] = [
    [507, 485, 467, 384, 555, 513, 466, 426, 527, 490, 477, 464, 472],
    [455, 397, 416, 375, 554, 530, 461, 370, 526, 477, 462, 432, 423],
    [367, 361, 352, 306, 436, 345, 309, 320, 374, 340, 312, 328, 340],
    [342, 339, 274, 245, 326, 320, 283, 254, 304, 265, 248, 215, 258],
    [269, 245, 201, 173, 219, 210, 183, 165, 201, 189, 186, 165, 191],
    [177, 196, 166, 148, 199, 171, 163, 145, 182, 155, 183, 163, 182],
];

/// For a search to the end of the game, by empty squares from 1.
#[rustfmt::skip]
pub(super) const TO_THE_END_ERRORS: [u16; 21] =
    [574, 574, 574, 574, 574, 574, 574, 574, 574, 574, 574, 574, 574, 477, 480, 359, 401, 347, 388, 354, 318];

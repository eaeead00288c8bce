//! Lines of our own help that belong to one face only. They stand between the IPF comments
//! `.* only NAME` and `.* end only`, where NAME is one of [`FACES`].

use crate::resource::Fault;

/// Named like the menu sets of the game window.
const FACES: [&str; 2] = ["modern", "face_1994"];

/// The source with the other face's lines turned into comments, so that line numbers still hold.
///
/// # Errors
/// If the markers do not pair up, or one names no face.
pub fn for_face(source: &str, face: &str) -> Result<String, Fault> {
    let (mut text, mut open) = (String::new(), None);
    for (line, number) in source.lines().zip(1..) {
        match (line.strip_prefix(".* only "), line.trim_end() == ".* end only", open) {
            (Some(name), _, None) if FACES.contains(&name.trim()) => {
                open = Some((name.trim(), number));
            }
            (Some(_), _, None) => {
                return Err(Fault::new(number, "the face is modern or face_1994"));
            }
            (Some(_), _, Some(_)) => return Err(Fault::new(number, "these blocks do not nest")),
            (None, true, None) => return Err(Fault::new(number, "this ends no block")),
            (None, true, Some(_)) => open = None,
            (None, false, _) => {}
        }
        text += if open.is_none_or(|(name, _)| name == face) { line } else { ".*" };
        text.push('\n');
    }
    match open {
        Some((_, number)) => Err(Fault::new(number, "this block has no \".* end only\"")),
        None => Ok(text),
    }
}

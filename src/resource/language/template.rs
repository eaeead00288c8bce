//! A phrase with placeholders.
//!
//! `{name}` stands for a value, and `{name|disc|discs}` for the form that goes with it if it is a
//! number. In a form, `#` is the value. `{{` and `}}` are braces.

pub enum Piece<'a> {
    Text(&'a str),
    /// `{name}`, or `{name|form|form}`. One without forms stands for the value itself.
    Placeholder {
        name: &'a str,
        forms: Vec<&'a str>,
    },
}

/// # Errors
/// If a brace has no partner.
pub fn pieces(template: &str) -> Result<Vec<Piece<'_>>, String> {
    let (mut pieces, mut rest) = (Vec::new(), template);
    while let Some(brace) = rest.find(['{', '}']) {
        pieces.push(Piece::Text(&rest[..brace]));
        let (mark, after) = rest[brace..].split_at(1);
        if let Some(after) = after.strip_prefix(mark) {
            pieces.push(Piece::Text(mark));
            rest = after;
            continue;
        }
        let closed =
            after.split_once('}').filter(|(inside, _)| mark == "{" && !inside.contains('{'));
        let (inside, after) = closed.ok_or("a brace has no partner")?;
        let mut parts = inside.split('|');
        let name = parts.next().unwrap_or_default();
        pieces.push(Piece::Placeholder { name, forms: parts.collect() });
        rest = after;
    }
    pieces.push(Piece::Text(rest));
    Ok(pieces)
}

/// Replaces each placeholder with its value. Values are not searched for placeholders in turn, so
/// braces in a player's name are safe. `form_for` says which plural form goes with a value.
pub fn fill(
    template: &str,
    value_of: impl Fn(&str) -> String,
    form_for: impl Fn(&str) -> usize,
) -> String {
    let mut text = String::new();
    for piece in pieces(template).unwrap_or_default() {
        match piece {
            Piece::Text(words) => text += words,
            Piece::Placeholder { name, forms } if forms.is_empty() => text += &value_of(name),
            Piece::Placeholder { name, forms } => {
                let value = value_of(name);
                text += &forms[form_for(&value).min(forms.len() - 1)].replace('#', &value);
            }
        }
    }
    text
}

/// The names of the placeholders, in the order of their first appearance.
///
/// # Errors
/// If a brace has no partner, or a plural has not `plural_forms` forms.
pub fn placeholders(template: &str, plural_forms: usize) -> Result<Vec<&str>, String> {
    let mut names = Vec::new();
    for piece in pieces(template)? {
        let Piece::Placeholder { name, forms } = piece else { continue };
        check_name(name)?;
        if !forms.is_empty() && forms.len() != plural_forms {
            return Err(format!("the plural of {{{name}}} needs {plural_forms} forms"));
        } else if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(names)
}

/// # Errors
/// Unless it can name a function or a parameter.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_snake_case = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|next| matches!(next, 'a'..='z' | '0'..='9' | '_'));
    if is_snake_case { Ok(()) } else { Err(format!("{name:?} is not a name in snake_case")) }
}

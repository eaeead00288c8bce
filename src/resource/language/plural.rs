//! Which form of a word goes with a whole number.
//!
//! A rule has a condition for each form but the last, with `;` between them. Conditions are written
//! as in Unicode's CLDR: English has `n = 1`, and Polish `n = 1; n % 10 = 2..4 and n % 100 != 12..14`.

/// How many forms a plural has under `rule`.
///
/// # Errors
/// If the rule is malformed.
pub fn count_forms(rule: &str) -> Result<usize, String> {
    conditions(rule).try_fold(1, |count, condition| match holds(condition, 0) {
        Some(_) => Ok(count + 1),
        None => Err(format!("{:?} is not a condition such as n % 10 = 2..4", condition.trim())),
    })
}

/// The place of the form that goes with `number`.
pub fn form(rule: &str, number: u64) -> usize {
    conditions(rule).take_while(|condition| holds(condition, number) != Some(true)).count()
}

fn conditions(rule: &str) -> impl Iterator<Item = &str> {
    rule.split(';').filter(|condition| !condition.trim().is_empty())
}

/// Reads all of the condition whatever the number, so that any fault in it gives `None`.
fn holds(condition: &str, number: u64) -> Option<bool> {
    let all = |part: &str| {
        part.split(" and ").try_fold(true, |all, it| Some(relation(it, number)? && all))
    };
    condition.split(" or ").try_fold(false, |any, part| Some(all(part)? || any))
}

fn relation(text: &str, number: u64) -> Option<bool> {
    let whole = |digits: &str| digits.trim().parse::<u64>().ok();
    let (left, ranges) = text.split_once('=')?;
    let (left, is_negated) = left.strip_suffix('!').map_or((left, false), |left| (left, true));
    let value = match left.trim().strip_prefix('n')?.trim() {
        "" => number,
        modulus => number.checked_rem(whole(modulus.strip_prefix('%')?)?)?,
    };
    let is_within = ranges.split(',').try_fold(false, |any, range| {
        let (least, most) = range.split_once("..").unwrap_or((range, range));
        Some((whole(least)?..=whole(most)?).contains(&value) || any)
    })?;
    Some(is_within != is_negated)
}

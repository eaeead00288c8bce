//! Which form of a word goes with a whole number, by the rules of Unicode's CLDR.
//!
//! A language is named by its code, such as `pl`. Its forms are those that whole numbers take, in
//! CLDR's order: zero, one, two, few, many, other.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// A language's rules for plurals.
pub struct Plurals {
    rules: PluralRules,
    /// The CLDR categories that a phrase has a form for.
    categories: BTreeSet<u8>,
}

impl Plurals {
    /// # Errors
    /// If CLDR does not know the language.
    pub fn of(code: &str) -> Result<Plurals, String> {
        let language = code.parse::<LanguageIdentifier>().ok();
        let rules = language.and_then(|it| PluralRules::create(it, PluralRuleType::CARDINAL).ok());
        let rules = rules.ok_or_else(|| format!("{code:?} is not a language's code such as de"))?;
        let categories = (0..=100).filter_map(|number| category(&rules, number)).collect();
        Ok(Plurals { rules, categories })
    }

    pub fn count_forms(&self) -> usize {
        self.categories.len()
    }

    /// The place of the form that goes with `number`.
    pub fn form(&self, number: u64) -> usize {
        self.categories.range(..category(&self.rules, number).unwrap_or(u8::MAX)).count()
    }
}

fn category(rules: &PluralRules, number: u64) -> Option<u8> {
    rules.select(number).ok().map(|category| category as u8)
}

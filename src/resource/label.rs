//! Labels, in which `~` comes before the mnemonic.

/// The label as it is shown.
pub fn plain(label: &str) -> String {
    label.replacen('~', "", 1)
}

/// The mnemonic in lower case.
pub fn mnemonic(label: &str) -> Option<char> {
    label.split_once('~')?.1.chars().next()?.to_lowercase().next()
}

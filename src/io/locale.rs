//! Which languages the user has told the system that they read.

/// Locales such as `de_AT.UTF-8` or `de-CH`, the preferred one first.
pub fn preferred() -> Vec<String> {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    match variable("LC_ALL").as_deref() {
        // How a script asks for English, on any system.
        Some("C" | "POSIX") => Vec::new(),
        _ if cfg!(any(windows, target_os = "macos")) => sys_locale::get_locales().collect(),
        // `sys_locale` would list all three, though the first that is set overrules the others.
        _ => {
            let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
            let languages = variable("LANGUAGE").unwrap_or_default();
            languages.split(':').map(str::to_owned).chain(locale).collect()
        }
    }
}

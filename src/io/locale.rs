//! Which languages the user has told the system that they read.

/// Locales such as `de-CH`, the preferred one first.
pub fn preferred() -> Vec<String> {
    // The C locale is how a script asks for English, on any system, and `LC_ALL` overrules all else.
    let is_c = |locale: &str| matches!(locale, "C" | "POSIX");
    if std::env::var("LC_ALL").is_ok_and(|locale| is_c(&locale)) {
        return Vec::new();
    }
    sys_locale::get_locales().take_while(|locale| !is_c(locale)).collect()
}

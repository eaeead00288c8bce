//! Says how to install SDL2 where it is missing, before the linker can fail less helpfully.

use std::env;
use std::path::PathBuf;

use crate::source::fail;

const ADVICE: &str = "the SDL2 library was not found. `make run` installs it, or use one of:
    Debian, Ubuntu   sudo apt-get install libsdl2-dev pkg-config
    Fedora           sudo dnf install SDL2-devel pkgconf-pkg-config
    Arch             sudo pacman -S sdl2 pkgconf
    macOS            brew install sdl2 pkgconf
If SDL2 is in an unusual place, add its folder to LIBRARY_PATH. Or, with cmake installed, add
`--features bundled-sdl` to compile SDL2 into the program.";

pub fn require() {
    println!("cargo::rerun-if-env-changed=LIBRARY_PATH");
    // Windows has no usual place for libraries, nor pkg-config to ask.
    let is_windows = env::var_os("CARGO_CFG_WINDOWS").is_some();
    if is_windows || env::var_os("CARGO_FEATURE_BUNDLED_SDL").is_some() {
        return;
    }
    match pkg_config::Config::new().cargo_metadata(false).probe("sdl2") {
        Ok(sdl) => {
            // Homebrew's folder is not one that the linker searches by itself.
            for folder in sdl.link_paths {
                println!("cargo::rustc-link-search=native={}", folder.display());
            }
        }
        Err(_) if is_where_the_linker_looks() => {}
        Err(_) => fail(ADVICE),
    }
}

/// For a system that has SDL2 but not pkg-config.
fn is_where_the_linker_looks() -> bool {
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let usual = ["/usr/lib", "/usr/lib64", "/usr/local/lib", &multiarch].map(PathBuf::from);
    let given = env::var_os("LIBRARY_PATH").unwrap_or_default();
    env::split_paths(&given).chain(usual).any(|folder| {
        ["libSDL2.so", "libSDL2.dylib", "libSDL2.a"].iter().any(|name| folder.join(name).exists())
    })
}

#!/bin/sh
# Type-checks and lints the program and its tests for a Mac, on Linux. Nothing is linked.
set -eu
. scripts/common.sh

macos=aarch64-apple-darwin
clippy=$cargo
if [ -d "$(rustc --print target-libdir --target $macos)" ]; then
    :
elif has micromamba; then
    # A standard library fits only the compiler that built it, so both come from conda-forge.
    rust=$target/macos-rust
    clippy=$rust/bin/cargo-clippy
    [ -x "$clippy" ] || micromamba create --yes --quiet --no-deps --prefix "$rust" --channel conda-forge \
        rust=1.94.0 "rust-std-$(uname -m)-unknown-linux-gnu=1.94.0" rust-std-$macos=1.94.0
    export PATH="$rust/bin:$PATH" CARGO_TARGET_DIR="$rust/target"
else
    rustup target add $macos
fi

# SQLite's C would need Apple's headers. With these, its crate takes the library for installed.
export LIBSQLITE3_SYS_USE_PKG_CONFIG=1 SQLITE3_LIB_DIR="$target"
$clippy clippy --locked --all-targets --target $macos -- -D warnings

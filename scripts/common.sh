# Shared by the scripts that the Makefile runs, from the top of the repository.
# shellcheck shell=sh disable=SC2034 # The variables are for those scripts.

cargo=${CARGO:-cargo}
target=${CARGO_TARGET_DIR:-$PWD/target}
dist=$target/dist
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
windows=x86_64-pc-windows-gnu

has() { command -v "$1" >/dev/null 2>&1; }

# Runs a Cargo command for Windows. Optimizing at link time fails where the standard library for
# Windows was built without bitcode.
cargo_for_windows() {
    verb=$1
    shift
    CARGO_PROFILE_RELEASE_LTO=false $cargo "$verb" --locked --features bundled-sdl --target $windows "$@"
}

fail() {
    echo "$1" >&2
    exit 1
}

# Whether Rust's standard library for Windows is at hand.
has_windows_target() {
    # shellcheck disable=SC2086 # The flags, which may name a sysroot, are split on purpose.
    [ -d "$(rustc ${CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS:-} --print target-libdir --target $windows)" ]
}

# Makes the folder $1 anew.
fresh_folder() {
    rm -rf "$1"
    mkdir -p "$1"
}

# Writes the licences of all the crates in the program, each text once. The arguments are Cargo's.
notices() {
    echo "Othello is built from these libraries. The small font and the glyphs beyond Latin-1 are the"
    echo "X11 Helvetica of Adobe and DEC, the X11 9x15, and GNU Unifont, as u8g2-fonts has them."
    seen=
    crates=$($cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p} {l}' "$@")
    echo "$crates" | sed '1d; s/ (\*)$//' | sort -u | while read -r name number licence; do
        printf '\n==== %s %s: %s\n' "$name" "$number" "$licence"
        for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${number#v}"; do
            for file in "$folder"/LICEN* "$folder"/COPY* "$folder"/SDL/LICENSE.txt; do
                [ -f "$file" ] || continue
                sum=$(cksum <"$file")
                case $seen in
                    *"[$sum]"*) echo "(${file##*/} is as given above.)" ;;
                    *) seen="${seen}[$sum]" && echo && cat "$file" ;;
                esac
            done
        done
    done
}

# Puts the papers of a download into the folder $1. $2 says how to start; the rest is for Cargo.
add_papers() {
    papers=$1
    sed "s|@VERSION@|$version|; s|@HOW_TO_START@|$2|" packaging/README.txt | fold -s >"$papers/README.txt"
    cp LICENSE "$papers/LICENSE.txt"
    shift 2
    notices "$@" >"$papers/NOTICES.txt"
}

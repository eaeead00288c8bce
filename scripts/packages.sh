#!/bin/sh
# Installs the system packages that `make run` or `make test` needs and this computer lacks.
set -eu

goal=${1:?usage: packages.sh run|test|test-wayland}

has() { command -v "$1" >/dev/null 2>&1; }

if ! has cargo; then
    echo "Rust is not installed. See https://rustup.rs" >&2
    exit 1
fi
if [ "$goal" = test ] && has rustup; then
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
fi

manager=none
for candidate in brew pacman dnf apt-get; do
    if has $candidate; then manager=$candidate; fi
done

missing=
# The names of one package for apt-get, dnf, pacman and brew.
need() {
    case $manager in
        dnf) name=$2 ;;
        pacman) name=$3 ;;
        brew) name=$4 ;;
        *) name=$1 ;;
    esac
    missing="$missing${name:+ $name}"
}

has pkg-config || need pkg-config pkgconf-pkg-config pkgconf pkgconf
pkg-config --exists sdl2 2>/dev/null || need libsdl2-dev SDL2-devel sdl2 sdl2
# The tests in a real window run under X11, on Linux only.
if { [ "$goal" = test ] || [ "$goal" = test-wayland ]; } && [ "$(uname)" = Linux ]; then
    has Xvfb || need xvfb xorg-x11-server-Xvfb xorg-server-xvfb ""
    has openbox || need openbox openbox openbox ""
    has xdotool || need xdotool xdotool xdotool xdotool
    has xclip || need xclip xclip xclip xclip
fi
if [ "$goal" = test-wayland ]; then
    has weston || need weston weston weston ""
fi
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo=sudo
[ $manager = none ] || echo "Installing with $manager:$missing"
# shellcheck disable=SC2086 # The list is split into words on purpose.
case $manager in
    apt-get)
        $sudo apt-get update -qq
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
        ;;
    dnf) $sudo dnf install -y $missing ;;
    pacman) $sudo pacman -S --needed --noconfirm $missing ;;
    brew) brew install $missing ;;
    *)
        echo "Found none of apt-get, dnf, pacman and brew. Please install:$missing" >&2
        exit 1
        ;;
esac

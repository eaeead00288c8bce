#!/bin/sh
# Installs the system packages that a target of the Makefile needs and this computer lacks.
set -eu
. scripts/common.sh

goal=${1:?usage: packages.sh run|test|test-start|test-wayland|dist|windows|test-windows}

has cargo || fail "Rust is not installed. See https://rustup.rs"
if [ "$goal" = test ] && has rustup; then
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
fi
if [ "$goal" = windows ] && ! has_windows_target; then
    has rustup || fail "Rust's $windows target is not installed, and there is no rustup to add it."
    rustup target add "$windows"
fi

manager=none
for candidate in brew pacman dnf apt-get; do
    if has $candidate; then manager=$candidate; fi
done

missing=
# MSYS2, on Windows, has pacman too, but its own names for packages.
if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
    exec pacman -S --needed --noconfirm "$MINGW_PACKAGE_PREFIX-gcc" "$MINGW_PACKAGE_PREFIX-SDL2"
fi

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

# A library by pkg-config's name for it, and then as for `need`.
need_library() {
    pkg-config --exists "$1" 2>/dev/null || need "$2" "$3" "$4" "${5:-}"
}

if [ "$goal" != windows ]; then
    has pkg-config || need pkg-config pkgconf-pkg-config pkgconf pkgconf
    need_library sdl2 libsdl2-dev SDL2-devel sdl2 sdl2
fi
if [ "$goal" = dist ] || [ "$goal" = windows ]; then
    has cmake || need cmake cmake cmake cmake
fi
if [ "$goal" = windows ]; then
    has x86_64-w64-mingw32-g++ || need g++-mingw-w64-x86-64-win32 mingw64-gcc-c++ mingw-w64-gcc mingw-w64
    has zip || need zip zip zip zip
fi
if [ "$goal" = dist ] && [ "$(uname)" = Linux ]; then
    has c++ || need g++ gcc-c++ gcc ""
    # SDL is built for each system whose headers it finds, and loads it only where it is present.
    need_library xext libxext-dev libXext-devel libxext
    need_library xcursor libxcursor-dev libXcursor-devel libxcursor
    need_library xrandr libxrandr-dev libXrandr-devel libxrandr
    need_library wayland-client libwayland-dev wayland-devel wayland
    need_library xkbcommon libxkbcommon-dev libxkbcommon-devel libxkbcommon
    need_library egl libegl-dev mesa-libEGL-devel libglvnd
    need_library alsa libasound2-dev alsa-lib-devel alsa-lib
    need_library libpulse libpulse-dev pulseaudio-libs-devel libpulse
    need_library dbus-1 libdbus-1-dev dbus-devel dbus
    need_library ibus-1.0 libibus-1.0-dev ibus-devel libibus
    if [ -f /etc/debian_version ]; then
        has dpkg-shlibdeps || need dpkg-dev "" "" ""
        has lintian || need lintian "" "" ""
    fi
fi
if [ "$goal" = test-windows ]; then
    [ "$(uname)" = Linux ] || fail "The tests for Windows run under Wine and X11, on Linux only."
    has wine || need "wine wine64" wine wine ""
    has script || need bsdutils util-linux-script util-linux ""
fi
# The tests in a real window run under X11, on Linux only.
if [ "${goal%-*}" = test ] && [ "$(uname)" = Linux ]; then
    has Xvfb || need xvfb xorg-x11-server-Xvfb xorg-server-xvfb ""
    has openbox || need openbox openbox openbox ""
    has xdotool || need xdotool xdotool xdotool xdotool
    has xauth || need xauth xorg-x11-xauth xorg-xauth ""
    has setxkbmap || need x11-xkb-utils setxkbmap xorg-setxkbmap ""
    has xclip || need xclip xclip xclip xclip
fi
if [ "$goal" = test ] && [ "$(uname)" = Linux ]; then
    has shellcheck || need shellcheck ShellCheck shellcheck ""
    # One test makes a network of its own, and one listens as a screen reader does.
    has ip || need iproute2 iproute iproute2 ""
    has dbus-daemon || need dbus dbus-daemon dbus ""
    [ -f /usr/share/dbus-1/services/org.a11y.Bus.service ] ||
        need at-spi2-core at-spi2-core at-spi2-core ""
    /usr/bin/python3 -c "import pyatspi" 2>/dev/null ||
        need python3-pyatspi python3-pyatspi python-atspi ""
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
    *) fail "Found none of apt-get, dnf, pacman and brew. Please install:$missing" ;;
esac

#!/bin/sh
# Runs the test suites for Windows under Wine, and then plays the zip's othello.exe in a real window.
# With `suites` or `window` it does only that; further arguments go to the tests. OTHELLO_EXE
# names another program to play.
set -eu
. scripts/common.sh

part=${1:-all}
[ $# -eq 0 ] || shift

export WINEPREFIX="$target/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine is not to offer .NET or a browser, or to add itself to the user's menus.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
# Only the window's test shows anything, and on a display of its own.
unset DISPLAY WAYLAND_DISPLAY
# This ends what runs in our own prefix, and nothing else.
trap 'wineserver -k || true' EXIT

system=$WINEPREFIX/drive_c/windows/system32
if [ ! -d "$system" ]; then
    wine wineboot --init
    wineserver -w
fi
if [ ! -f "$system/bcryptprimitives.dll" ]; then
    x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" tests/wine/process_prng.c -lbcrypt
fi

if [ "$part" != window ]; then
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
    cargo_for_windows test --tests --no-fail-fast "$@"
    wineserver -w
fi
if [ "$part" != suites ]; then
    fresh_folder "$dist/wine-screenshots"
    OTHELLO_EXE=${OTHELLO_EXE:-$dist/othello-$version-windows-x86_64/othello.exe} \
        OTHELLO_SCREENSHOTS=$dist/wine-screenshots $cargo test --locked --test wine -- "$@"
    echo "The screenshots are in $dist/wine-screenshots"
fi

#!/bin/sh
# Prints the folder that holds sdl2-compat, which is SDL 2's interface on top of SDL 3. Where that
# is not the system's SDL, it is installed from conda-forge into the build folder.
set -eu
. scripts/common.sh

prefix=$target/sdl2-compat
if [ -n "${OTHELLO_SDL_FOLDER:-}" ]; then
    echo "$OTHELLO_SDL_FOLDER"
elif pkg-config --atleast-version=2.32.50 sdl2; then
    pkg-config --variable=libdir sdl2
else
    if [ ! -f "$prefix/lib/libSDL2-2.0.so.0" ]; then
        has micromamba ||
            fail "sdl2-compat is not installed. Install micromamba, or set OTHELLO_SDL_FOLDER to its folder."
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge sdl2=2.32.56 >&2
    fi
    echo "$prefix/lib"
fi

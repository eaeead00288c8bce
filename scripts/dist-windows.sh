#!/bin/sh
# Makes the zip for Windows: one othello.exe with SDL inside.
set -eu
. scripts/common.sh

most_bytes=25000000
name=othello-$version-windows-x86_64
program=$target/$windows/release/othello.exe

cargo_for_windows build --release

headers=$(x86_64-w64-mingw32-objdump -p "$program")
[ "$(wc -c <"$program")" -le $most_bytes ] || fail "othello.exe is larger than $most_bytes bytes."
echo "$headers" | grep -q 'Windows GUI' || fail "othello.exe would open a console."
echo "$headers" | grep -q 'Resource Directory section' || fail "othello.exe has no icon or version."
if echo "$headers" | grep -iE 'DLL Name: (SDL|lib)'; then
    fail "othello.exe needs a DLL that Windows does not have."
fi

fresh_folder "$dist/$name"
cp "$program" "$dist/$name"
add_papers "$dist/$name" "Double-click othello.exe. It needs no installing, and no file beside it." \
    --features bundled-sdl --target $windows
rm -f "$dist/$name.zip"
(cd "$dist" && zip -q -9 -r "$name.zip" "$name")
echo "Made $dist/$name.zip"

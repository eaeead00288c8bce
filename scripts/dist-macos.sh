#!/bin/sh
# Makes the application bundle for a Mac, with SDL inside, and a zip of it. It has never been run.
set -eu
. scripts/common.sh

name=othello-$version-macos-$(uname -m)
folder=$dist/$name
contents=$folder/Othello.app/Contents

echo "This has never been tried on a Mac."
$cargo build --release --locked --features bundled-sdl
fresh_folder "$folder"
mkdir -p "$contents/MacOS" "$contents/Resources"
cp "$target/release/othello" "$contents/MacOS"
sed "s|@VERSION@|$version|" packaging/Info.plist >"$contents/Info.plist"
"$contents/MacOS/othello" icon --scale 16 >"$folder/icon.png"
sips -s format icns "$folder/icon.png" --out "$contents/Resources/othello.icns" >/dev/null
rm "$folder/icon.png"
# A signature without a certificate, which is enough on the Mac that made it.
codesign --force --sign - "$folder/Othello.app"

add_papers "$folder" "Drag Othello to Applications, and open it there." --features bundled-sdl
rm -f "$folder.zip"
ditto -c -k --keepParent "$folder" "$folder.zip"
echo "Made $folder.zip"

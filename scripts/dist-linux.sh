#!/bin/sh
# Makes the archive for any Linux: one othello with SDL inside, and a script to add it to the desktop.
set -eu
. scripts/common.sh

name=othello-$version-linux-$(uname -m)
folder=$dist/$name

$cargo build --release --locked --features bundled-sdl
fresh_folder "$folder/packaging"
cp "$target/release/othello" scripts/install.sh "$folder"

# SDL leaves out, without a word, each system whose headers it did not find.
for function in XOpenDisplay XcursorImageCreate wl_display_connect snd_pcm_open pa_context_connect; do
    grep -q $function "$folder/othello" ||
        fail "SDL was built without $function. Run \`cargo clean --release -p sdl2-sys\`, and then \`make dist\`."
done

cp packaging/othello.desktop packaging/mime-types.xml "$folder/packaging"
add_papers "$folder" "Run ./othello. To add it to your desktop and its menu, run ./install.sh." \
    --features bundled-sdl
tar -C "$dist" --owner=0 --group=0 --numeric-owner -czf "$folder.tar.gz" "$name"
echo "Made $folder.tar.gz"

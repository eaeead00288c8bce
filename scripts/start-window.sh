#!/bin/sh
# Starts the program $1 in a real window, and fails unless it stores its first game and keeps running.
# It needs no tool to work the window, so it runs on any system.
set -eu
. scripts/common.sh

if [ "$(uname)" = Linux ] && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    exec xvfb-run --auto-servernum sh "$0" "$@"
fi

data=$target/start-window
fresh_folder "$data"
"$1" --data-dir "$data" &
game=$!
trap 'kill $game 2>/dev/null' EXIT

# A fault in opening the window, in drawing or in the first tune ends the program within this time.
sleep 10
kill -0 $game 2>/dev/null || fail "The program ended by itself."
[ -n "$("$1" games --data-dir "$data")" ] || fail "The program has stored no game."
echo "The program has run in a window for ten seconds."

#!/bin/sh
# Adds Othello to the desktop: the program, a menu entry, its file types, an icon, a manual page and
# completions. They go under PREFIX, which is ~/.local unless set, and DESTDIR is honoured.
#
#     install.sh [PROGRAM]      PROGRAM is the othello beside this script, unless given
#     install.sh --uninstall    Games and settings stay
set -eu

here=$(dirname "$0")
# In the Linux archive the desktop's files are beside this script.
files=$here/packaging
[ -d "$files" ] || files=$here/../packaging

prefix=${PREFIX:-$HOME/.local}
installed=${BINDIR:-$prefix/bin}/othello
share=${DESTDIR:-}$prefix/share
binary=${DESTDIR:-}$installed
entry=$share/applications/othello.desktop
types=$share/mime/packages/pm-othello.xml
icon=$share/icons/hicolor/64x64/apps/pm-othello.png
page=$share/man/man6/othello.6
bash=$share/bash-completion/completions/othello
zsh=${DESTDIR:-}${ZSH_COMPLETIONS:-$prefix/share/zsh/site-functions}/_othello
fish=$share/fish/vendor_completions.d/othello.fish

program=${1:-$here/othello}
set -- "$binary" "$entry" "$types" "$icon" "$page" "$bash" "$zsh" "$fish"
if [ "$program" = --uninstall ]; then
    rm -f "$@"
else
    for file in "$@"; do mkdir -p "$(dirname "$file")"; done
    install -m 755 "$program" "$binary"
    sed "s|^Exec=othello|Exec=\"$installed\"|" "$files/othello.desktop" >"$entry"
    install -m 644 "$files/mime-types.xml" "$types"
    "$program" icon >"$icon"
    "$program" man-page >"$page"
    "$program" completions bash >"$bash"
    "$program" completions zsh >"$zsh"
    "$program" completions fish >"$fish"
fi

# The desktop learns of file types from caches. For a package, the package manager renews them.
renew() {
    if [ -z "${DESTDIR:-}" ] && [ -d "$2" ] && command -v "$1" >/dev/null 2>&1; then "$1" "$2"; fi
}
renew update-mime-database "$share/mime"
renew update-desktop-database "$share/applications"

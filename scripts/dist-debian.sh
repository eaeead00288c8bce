#!/bin/sh
# Makes the Debian package, which uses the system's SDL, and checks it with lintian.
# Its maintainer is DEBFULLNAME and DEBEMAIL, or else the user that git knows.
set -eu
umask 022
. scripts/common.sh

maintainer_name=${DEBFULLNAME:-$(git config user.name || echo "The pm-othello contributors")}
maintainer_mail=${DEBEMAIL:-$(git config user.email || echo "nobody@pm-othello.invalid")}
maintainer="$maintainer_name <$maintainer_mail>"
architecture=$(dpkg --print-architecture)
package=$dist/pm-othello_${version}_$architecture.deb
work=$dist/debian-work
root=$work/debian/pm-othello
doc=$root/usr/share/doc/pm-othello

$cargo build --release --locked
fresh_folder "$work"
mkdir -p "$root/DEBIAN" "$doc"
DESTDIR=$root PREFIX=/usr BINDIR=/usr/games ZSH_COMPLETIONS=/usr/share/zsh/vendor-completions \
    sh scripts/install.sh "$target/release/othello"
strip --remove-section=.comment "$root/usr/games/othello"

{
    cat LICENSE
    printf '\nThe terms for the libraries and fonts inside the program are in NOTICES.gz.\n'
} >"$doc/copyright"
# shellcheck disable=SC2119 # This build needs no arguments for Cargo.
notices >"$doc/NOTICES"
printf 'pm-othello (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R)" >"$doc/changelog"
gzip -9n "$doc/NOTICES" "$doc/changelog" "$root/usr/share/man/man6/othello.6"

# dpkg-shlibdeps works only inside a source package, of which an empty control file is enough.
: >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/games/othello")
sed "s|@VERSION@|$version|; s|@ARCHITECTURE@|$architecture|; s|@MAINTAINER@|$maintainer|
    s|@KIBIBYTES@|$(du -sk "$root/usr" | cut -f 1)|; s#@DEPENDS@#${depends#*=}#" \
    packaging/debian-control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
rm -r "$work"
lintian --fail-on error "$package"
echo "Made $package"

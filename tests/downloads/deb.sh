#!/usr/bin/env bash
# Tests the .deb in build-deb: Debian's and AppStream's checks, then an install on a newer Debian.
set -euo pipefail
cd "$(dirname "$0")/../.."
cmake/packages/install.sh lintian appstream desktop-file-utils xvfb xdotool python3
export TMPDIR=/tmp
# shellcheck source=display.sh
source tests/downloads/display.sh
debs=(build-deb/yesterself_*.deb)
cp "${debs[-1]}" "$scratch/yesterself.deb"

lintian --allow-root --fail-on error,warning "$scratch/yesterself.deb"
dpkg-deb --extract "$scratch/yesterself.deb" "$scratch/files"
desktop-file-validate "$scratch"/files/usr/share/applications/*.desktop
appstreamcli validate --no-net "$scratch"/files/usr/share/metainfo/*.xml
echo "ok   lintian, the desktop file and the AppStream data"

cp -a "$(tests/downloads/bare_root.sh trixie)" "$scratch/root"
in_root() { (cd "$scratch" && "$OLDPWD/tests/downloads/in_root.sh" "$scratch/root" "$@"); }
in_root apt-get update -qq
in_root env DEBIAN_FRONTEND=noninteractive \
  apt-get install -qq --no-install-recommends ./yesterself.deb >/dev/null
export XDG_DATA_HOME=$scratch/player
python3 tests/downloads/download_test.py "${debs[-1]}" --player-folder "$XDG_DATA_HOME/yesterself" \
  -- "$PWD/tests/downloads/in_root.sh" "$scratch/root"
echo "ok   it installs and runs on Debian $(<"$scratch/root/etc/debian_version")"

#!/usr/bin/env bash
# Tests build-tarball/yesterself-linux.tar.gz: what it links, then its use on Debian 11 and 13.
set -euo pipefail
cd "$(dirname "$0")/../.."
cmake/packages/install.sh xvfb xdotool python3
cmake --build build-tarball --target print_hashes >/dev/null
tarball=build-tarball/yesterself-linux.tar.gz
export TMPDIR=/tmp
# shellcheck source=display.sh
source tests/downloads/display.sh

fail() {
  echo "FAIL $*" >&2
  exit 1
}

tar -xf "$tarball" -C "$scratch"
program=$scratch/yesterself-linux/yesterself
needs=$(objdump -p "$program")
if grep -E 'NEEDED|R(UN)?PATH' <<<"$needs" | grep -Ev ' (ld-linux|lib(c|dl|m|pthread|rt)\.so)'; then
  fail "it needs more than glibc"
fi
newest=$(grep -o 'GLIBC_[0-9.]*' <<<"$needs" | sort -V | tail -n 1)
printf '%s\n' "$newest" GLIBC_2.17 | sort -CV || fail "it needs $newest"
# SDL leaves a driver out, with no error, if its headers were missing.
for library in X11 Xfixes Xi Xrandr wayland-client asound pulse-simple udev; do
  grep -q "lib$library\.so" "$program" || fail "it cannot use lib$library"
done
echo "ok   it needs only $newest, and can load X11, Wayland, ALSA, PulseAudio and udev"

build-tarball/tests/determinism/print_hashes | diff tests/determinism/golden_hashes.txt -
echo "ok   the golden hashes match"

for release in bullseye trixie; do
  root=$(tests/downloads/bare_root.sh $release)
  echo "On Debian $(<"$root/etc/debian_version"):"
  export XDG_DATA_HOME=$scratch/$release
  python3 tests/downloads/download_test.py "$tarball" --player-folder "$XDG_DATA_HOME/yesterself" \
    -- "$PWD/tests/downloads/in_root.sh" "$root"
done

#!/usr/bin/env bash
# Tests build-windows/yesterself-windows.zip: how its programs are linked, then its use under Wine.
set -euo pipefail
cd "$(dirname "$0")/../.."
cmake/packages/install.sh wine wine64 icoutils unzip xvfb xdotool python3
cmake --build build-windows --target print_hashes >/dev/null
zip=build-windows/yesterself-windows.zip
# shellcheck source=display.sh
source tests/downloads/display.sh

fail() {
  echo "FAIL $*" >&2
  exit 1
}

# check_program NAME SUBSYSTEM
check_program() {
  local program=$scratch/$1 headers others
  unzip -q "$zip" "$1" -d "$scratch"
  headers=$(x86_64-w64-mingw32-objdump -p "$program")
  [[ $headers == *"(Windows $2)"* ]] || fail "$1 is not a $2 program"
  others=$(sed -n 's/.*DLL Name: //p' <<<"$headers" | grep -Eiv \
    '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.' ||
    true)
  [[ -z $others ]] || fail "$1 needs $others"
  [[ $(wrestool --list --type=group_icon "$program") ]] || fail "$1 has no icon"
  wrestool -x --raw --type=version "$program" | tr -d '\0' | grep -a "ProductVersion" >/dev/null ||
    fail "$1 has no version"
  [[ $(wrestool -x --raw --type=24 "$program") == *UTF-8\</activeCodePage*PerMonitorV2* ]] ||
    fail "$1 lacks its manifest"
  echo "ok   $1 is a $2 program with its resources, and needs only Windows's own DLLs"
}
check_program yesterself.exe GUI
check_program yesterself-cli.exe CUI

export USER="Zoë Ж" WINEPREFIX=$scratch/wine WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" SDL_AUDIODRIVER=dummy
trap 'wineserver --kill || true; close_display' EXIT
mkdir "$WINEPREFIX"
# A server that ends between two runs can take the second with it.
wineserver --persistent
wine wineboot --init &>/dev/null

wine build-windows/tests/determinism/print_hashes.exe | tr -d '\r' |
  diff tests/determinism/golden_hashes.txt -
echo "ok   the golden hashes match"

python3 tests/downloads/download_test.py "$zip" \
  --player-folder "$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/yesterself" -- wine

# As when Explorer starts it from inside the zip: alone, and with nowhere to print.
wine start /unix "$scratch/yesterself.exe"
timeout 120 xdotool search --sync --name "Yesterself stopped" >/dev/null ||
  fail "without its data, yesterself.exe shows no message"
echo "ok   without its data, yesterself.exe says so in a box"

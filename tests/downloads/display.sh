# shellcheck shell=bash
# Gives the script that sources it a scratch folder and an X display of its own, until it ends.

scratch=$(mktemp -d)
mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset -nolisten tcp 3>"$scratch/display" 2>/dev/null &
xvfb=$!

close_display() {
  kill "$xvfb"
  rm -rf "$scratch"
}
trap close_display EXIT

read -r number <"$scratch/display"
export DISPLAY=:$number LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY

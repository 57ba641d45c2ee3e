#!/usr/bin/env bash
# Redraws the pictures of the README and the manual. Usage: draw.sh PROGRAM
set -euo pipefail
game=$1
images=$(dirname "$(readlink -f "$0")")
root=$images/../..
# shellcheck source=../../tests/downloads/display.sh
source "$root/tests/downloads/display.sh"

# picture NAME SOURCE [OPTION...]
picture() { "$game" shot "${@:2}" --out "$images/$1.png"; }

rooms=(the-stroke-of-twelve tableau all-change salvage swingboats the-night-watch)
for index in "${!rooms[@]}"; do
  "$game" shot "$root"/levels/*/*-"${rooms[index]}".solution.json --tick 420 --size 800x450 \
    --out "$scratch/room$index.png"
done
montage "$scratch"/room?.png -tile 3x -geometry 600x338+3+3 -background '#14122b' -quality 88 \
  "$images/worlds.jpg"

"$game" shot "$root"/levels/1-echoes/*-two-minds.solution.json --loop 3 --size 800x450 \
  --frames 180 --every 5 --out "$scratch/frame.png"
convert -delay 5x60 "$scratch"/frame*.png +dither +remap -layers Optimize "$images/play.gif"

python3 "$root/tests/docs/follow_page.py" "$game" "$root/docs/writing-levels.md" "$scratch"
python3 -c 'import json, sys; print(json.dumps({"map": json.load(sys.stdin)["map"]}))' \
  <"$scratch/attic.json" >"$scratch/attic-room.json"
picture attic-room "$scratch/attic-room.json" --size 800x450
picture attic-puzzle "$scratch/attic.json" --size 800x450
picture attic-solved "$scratch/attic.solution.json" --tick 125 --size 800x450

# The editor has no `shot`, so this one is taken of its window, with a door clicked.
XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy "$game" edit "$root"/levels/4-stillness/*-round-up.json &
editor=$!
xdotool search --sync --name Editor windowmove 0 0 windowsize 1280 720 windowfocus sleep 5 \
  mousemove 632 305 sleep 1 click 1 sleep 3
import -window root -strip "$images/editor.png"
kill "$editor"

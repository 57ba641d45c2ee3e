#!/usr/bin/env bash
# Redraws the pictures of the README and the tutorial. Usage: draw.sh PROGRAM
set -euo pipefail
game=$1
images=$(dirname "$(readlink -f "$0")")
root=$images/../..
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# picture NAME SOURCE [OPTION...]
picture() { "$game" shot "${@:2}" --out "$images/$1.png"; }

picture screenshot "$root"/levels/2-weight/*-heavy-company.solution.json --loop 3 --tick 420

"$game" shot "$root"/levels/1-echoes/*-two-minds.solution.json --loop 3 --size 800x450 \
  --frames 180 --every 5 --out "$scratch/frame.png"
convert -delay 5x60 "$scratch"/frame*.png +dither +remap -layers Optimize "$images/play.gif"

python3 "$root/tests/docs/follow_page.py" "$game" "$root/docs/writing-levels.md" "$scratch"
python3 -c 'import json, sys; print(json.dumps({"map": json.load(sys.stdin)["map"]}))' \
  <"$scratch/attic.json" >"$scratch/attic-room.json"
picture attic-room "$scratch/attic-room.json" --size 800x450
picture attic-puzzle "$scratch/attic.json" --size 800x450
picture attic-solved "$scratch/attic.solution.json" --tick 125 --size 800x450

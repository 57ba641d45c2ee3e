#!/usr/bin/env bash
# Redraws yesterself.ico from the game's icon. It is kept drawn so that a build needs no such tools.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for size in 16 24 32 48 64 256; do
  rsvg-convert -w $size -h $size ../../assets/art/icon.svg -o "$scratch/$size.png"
done
icotool --create --output yesterself.ico "$scratch"/??.png --raw "$scratch/256.png"

#!/usr/bin/env bash
# Writes the Ogg files of the tests, with ffmpeg.
set -euo pipefail
cd "$(dirname "$0")"

# encode NAME RATE SECONDS EXPRESSIONS
encode() {
  ffmpeg -v error -y -f lavfi -i "aevalsrc='$4':s=$2:d=$3" -c:a libvorbis -q:a 0 -bitexact "$1.ogg"
}

# A4, C5, E5 and G5 on the left, a second each, and A3 on the right.
hertz='if(lt(t,1),440,if(lt(t,2),523,if(lt(t,3),659,784)))'
encode rising 44100 4 "0.2*sin(2*PI*t*$hertz)|0.2*sin(2*PI*t*220)"
encode mono 8000 2 '0.2*sin(2*PI*t*440)'
encode too-long 8000 301 0
encode too-fine 96000 1 0
encode too-wide 8000 1 '0|0|0'

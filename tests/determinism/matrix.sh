#!/usr/bin/env bash
# Builds the rules with each compiler and for each machine, and compares their hashes.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
printf '#include "%s"\n' src/sim/*.cpp src/sim/things/*.cpp tests/support/scenes.cpp \
  tests/determinism/print_hashes.cpp >"$scratch/all.cpp"
mkdir "$scratch/sim"
printf '#include "%s"\n' src/sim/things/*.hpp >"$scratch/sim/every_kind.hpp"

# check COMPILER OPTIMISATION [EMULATOR]
check() {
  local program=$scratch/$1$2
  "$1" -std=c++20 "$2" -static -I. -Isrc -Itests -I"$scratch" "$scratch/all.cpp" -o "$program"
  "${@:3}" "$program" | diff tests/determinism/golden_hashes.txt -
  echo "$1 $2: the hashes match"
}

for level in -O0 -O2; do
  check g++ "$level" &
  check clang++-19 "$level"
  wait $!
done
check aarch64-linux-gnu-g++ -O2 qemu-aarch64

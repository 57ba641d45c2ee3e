#!/usr/bin/env bash
# run.sh BUILD_DIR SECONDS [FUZZER...]: runs each fuzzer for that long. What they learn and what
# they find stays in BUILD_DIR/fuzzing; give a finding to its fuzzer to see it again.
set -euo pipefail
build=${1:?usage: run.sh BUILD_DIR SECONDS [FUZZER]...}
seconds=${2:?give the seconds that each fuzzer is to run}
fuzzers=("${@:3}")
((${#fuzzers[@]})) || fuzzers=(level replay plan save code zip text bot bundle music)
tests=$(dirname "$(dirname "$(readlink -f "$0")")")

# Every save is synced, which on a disk takes far longer than the rest of a run.
[[ ! -w /dev/shm ]] || export TMPDIR=/dev/shm

export LSAN_OPTIONS=suppressions=$tests/fuzz/leaks.txt:print_suppressions=0

status=0
for name in "${fuzzers[@]}"; do
  case $name in
    level) seeds=("$tests/formats/1" "$tests/gameplay/levels" "$tests/fuzz/seeds/level") ;;
    replay) seeds=("$tests/formats/1" "$tests/formats/2/golden" "$tests/gameplay/things" "$tests/gameplay/time" "$tests/fuzz/seeds/replay") ;;
    plan) seeds=("$tests/fuzz/seeds/plan") ;;
    code) seeds=("$tests/formats/1/codes" "$tests/formats/2") ;;
    zip | text | bot | bundle) seeds=("$tests/fuzz/seeds/$name") ;;
    music) seeds=("$tests/fuzz/seeds/music" "$tests/audio/ogg" "$tests/../assets/music") ;;
    save) seeds=("$tests/formats/1") ;;
  esac
  work=$build/fuzzing/$name
  mkdir -p "$work/corpus"
  if "$build/tests/fuzz/${name}_fuzzer" "$work/corpus" "${seeds[@]}" -max_total_time="$seconds" \
    -max_len=8192 -timeout=60 -artifact_prefix="$work/" 2>"$work/log"; then
    echo "ok   $name: $(tail -n 1 "$work/log")"
  else
    tail -n 60 "$work/log" >&2
    echo "FAIL $name: see $work"
    status=1
  fi
done
exit $status

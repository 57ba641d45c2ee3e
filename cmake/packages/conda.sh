#!/usr/bin/env bash
# conda.sh NAME PACKAGE...: prints the folder that has these packages of conda-forge, and installs
# them the first time. It is for tools that Debian lacks, or has too old.
set -euo pipefail
folder=${XDG_CACHE_HOME:-$HOME/.cache}/yesterself/$1
packages=("${@:2}")

if [[ $(cat "$folder/installed" 2>/dev/null) != "${packages[*]}" ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "This task needs micromamba on the PATH, to install ${packages[*]}" >&2
    exit 1
  fi
  echo "Installing ${packages[*]} in $folder" >&2
  micromamba create -q -y -p "$folder" -c conda-forge "${packages[@]}" >&2
  echo "${packages[*]}" >"$folder/installed"
fi
echo "$folder"

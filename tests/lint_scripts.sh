#!/usr/bin/env bash
# Lints every shell and Python script of the project, and checks the Python's types.
set -euo pipefail
cd "$(dirname "$0")/.."

# scripts ENDING
scripts() { find cmake docs src tests -name node_modules -prune -o -name "*.$1" -print; }

mapfile -t shell < <(scripts sh)
mapfile -t python < <(scripts py)
shellcheck --external-sources --source-path=SCRIPTDIR run .ci/run "${shell[@]}"
flake8 --max-line-length=100 "${python[@]}"
mypy --strict --cache-dir=/dev/null "${python[@]}"

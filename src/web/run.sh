#!/usr/bin/env bash
# ./run web, ./run serve [PORT], and ./run web-test or web-bench [ARGUMENTS FOR node --test].
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
root=$(readlink -f "$root")
build=$root/build-web
oldest_emscripten=4

install_missing() { "$root/cmake/packages/install.sh" "$@"; }
conda_tool() { "$root/cmake/packages/conda.sh" "$@"; }

has_recent_emscripten() {
  local version
  version=$(em++ -dumpversion 2>/dev/null) && ((${version%%.*} >= oldest_emscripten))
}

# Puts Emscripten, and the Node.js that comes with it, on the PATH.
find_emscripten() {
  has_recent_emscripten && return
  local emscripten
  emscripten=$(conda_tool emscripten emscripten=4.0.9)
  # The Binaryen that comes with that package is too old to optimise its output.
  EM_BINARYEN_ROOT=$(conda_tool binaryen binaryen=121)
  export PATH=$emscripten/bin:$PATH EM_BINARYEN_ROOT
}

# build_targets TARGET...
build_targets() {
  local options sources
  install_missing cmake make dpkg-dev python3 nlohmann-json3-dev libfmt-dev libutfcpp-dev \
    fonts-manrope fonts-droid-fallback fonts-motoya-l-maruberi
  find_emscripten
  sources=$("$root/cmake/fetch_sources.sh")
  read -ra options <<<"--log-level=WARNING ${CMAKE_ARGS:-}"
  emcmake cmake -S "$root" -B "$build" -DYESTERSELF_SOURCES="$sources" \
    -C "$root/src/web/flags.cmake" "${options[@]}" >&2
  cmake --build "$build" -j "$(getconf _NPROCESSORS_ONLN)" --target "$@" >&2
}

check_workflows() {
  if ! command -v actionlint >/dev/null; then
    PATH=$PATH:$(conda_tool actionlint actionlint)/bin
  fi
  actionlint .github/workflows/*.yml
}

case $1 in
  web)
    build_targets site
    echo "The site is in $build/site"
    ;;
  serve)
    build_targets site
    exec python3 -u -m http.server --bind 127.0.0.1 --directory "$build/site" "${2:-8000}"
    ;;
  web-test)
    install_missing chromium
    build_targets site print_hashes
    cd "$root"
    check_workflows
    npm ci --no-audit --no-fund --loglevel=error
    npm run --silent lint
    node --test --test-concurrency=1 --test-reporter=spec "${@:2}" tests/web/*.test.js
    ;;
  web-bench)
    install_missing chromium
    build_targets site
    cd "$root"
    npm ci --no-audit --no-fund --loglevel=error
    node --test --test-reporter=spec "${@:2}" tests/web/frames.bench.js
    ;;
esac

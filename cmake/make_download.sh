#!/usr/bin/env bash
# make_download.sh windows|tarball|deb: builds that download in build-NAME.
set -euo pipefail
cd "$(dirname "$0")/.."
build=build-$1
read -ra options <<<"--log-level=WARNING ${CMAKE_ARGS:-}"

# conda-forge's g++ makes programs for glibc 2.17, where Debian's needs Debian's own glibc.
use_old_glibc() {
  local compiler
  compiler=$(cmake/packages/conda.sh portable-compiler gxx_linux-64=14 sysroot_linux-64=2.17)
  export CC=$compiler/bin/x86_64-conda-linux-gnu-gcc CXX=$compiler/bin/x86_64-conda-linux-gnu-g++
  export LDFLAGS="-static-libstdc++ -static-libgcc"
}

case $1 in
  windows)
    cmake/packages/install.sh g++-mingw-w64-x86-64-posix
    sources=$(cmake/fetch_sources.sh)
    export CMAKE_TOOLCHAIN_FILE=$PWD/cmake/windows/toolchain.cmake
    options+=("-DYESTERSELF_SOURCES=$sources")
    ;;
  tarball)
    use_old_glibc
    sources=$(cmake/fetch_sources.sh)
    options+=("-DYESTERSELF_SOURCES=$sources")
    ;;
  deb)
    cmake/packages/install.sh file
    # Debian's hardening. Each of its releases has another libfmt, so fmt is compiled in.
    export CXXFLAGS="-fstack-protector-strong -D_FORTIFY_SOURCE=2 -DFMT_HEADER_ONLY"
    export LDFLAGS=-Wl,-z,relro,-z,now,--as-needed
    ;;
esac

cmake -B "$build" "${options[@]}"
cmake --build "$build" -j "$(getconf _NPROCESSORS_ONLN)" --target package

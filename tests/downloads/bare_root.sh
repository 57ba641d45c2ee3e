#!/usr/bin/env bash
# bare_root.sh RELEASE: prints the folder of that Debian's least install, plus the X library that
# every desktop has. It is made once, and needs root.
set -euo pipefail
root=${XDG_CACHE_HOME:-$HOME/.cache}/yesterself/roots/$1
if ((EUID != 0)); then
  echo "These tests make and enter Debian roots, so they must run as root" >&2
  exit 1
fi
if [[ ! -e $root/usr/lib/x86_64-linux-gnu/libXext.so.6 || -e $root/debootstrap ]]; then
  "$(dirname "$0")/../../cmake/packages/install.sh" debootstrap
  rm -rf "$root"
  mkdir -p "$root"
  debootstrap --variant=minbase --include=libxext6 "$1" "$root" >/dev/null
fi
echo "$root"

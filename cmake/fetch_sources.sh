#!/usr/bin/env bash
# Unpacks the Debian source packages that SourceLibraries.cmake compiles, once, and prints their
# folder. It asks the archive that the system already uses, and changes nothing in apt's set-up.
set -euo pipefail

packages=(libsdl2 libsdl2-image libsdl2-ttf freetype giflib zlib libogg libvorbis)
sources=${XDG_CACHE_HOME:-$HOME/.cache}/yesterself/sources

# The system's own archive lines for its release, as lines for source packages.
source_lines() {
  # shellcheck disable=SC2016 # apt expands these fields.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' | grep " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) " | sort -u
}

# fetch PACKAGE...
fetch() {
  local package
  scratch=$(mktemp -d "$sources/fetching.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  mkdir -p lists/partial cache/archives/partial
  source_lines >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$scratch/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$scratch/lists" -o "Dir::Cache=$scratch/cache"
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" source --download-only --only-source "$@"
  for package in "$@"; do
    dpkg-source -q --no-check -x "$package"_*.dsc "$package"
    mv "$package" "$sources/"
  done
}

missing=()
for package in "${packages[@]}"; do
  [[ -d $sources/$package ]] || missing+=("$package")
done
if ((${#missing[@]})); then
  if ! command -v dpkg-source >/dev/null; then
    echo "This build needs Debian's apt-get and dpkg-source (dpkg-dev), or these source packages" \
      "unpacked in $sources, each under its own name: ${missing[*]}" >&2
    exit 1
  fi
  echo "Fetching the sources of ${missing[*]}" >&2
  mkdir -p "$sources"
  fetch "${missing[@]}" >&2
fi
echo "$sources"

#!/usr/bin/env bash
# install.sh PACKAGE...: installs those of these Debian packages that are missing, or their
# equivalents in names.txt. It must run on macOS's bash 3.2.
set -euo pipefail
names=$(dirname "$0")/names.txt

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# Each package manager has a way to ask for one package, and a way to add several.
has_apt-get() { [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$1") == *ii* ]]; }
add_apt-get() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}
has_dnf() { rpm -q --whatprovides "$1"; }
add_dnf() { as_root dnf install -y "$@"; }
has_pacman() { pacman -T "$1"; }
add_pacman() { as_root pacman -S --needed --noconfirm "$@"; }
has_brew() { brew list --versions "$1"; }
add_brew() { brew install "$@"; }

# install_with MANAGER COLUMN PACKAGE...
install_with() {
  local package name missing=()
  for package in "${@:3}"; do
    name=$package
    if (($2 > 1)); then
      name=$(awk -v package="$package" -v column="$2" '$1 == package { print $column }' "$names")
    fi
    if [[ -z $name ]]; then
      echo "This task needs your system's equivalent of Debian's $package"
    elif [[ $name != - ]] && ! "has_$1" "$name" &>/dev/null; then
      missing+=("$name")
    fi
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  "add_$1" "${missing[@]}"
}

column=1
for manager in apt-get dnf pacman brew; do
  if command -v "$manager" >/dev/null; then
    install_with "$manager" "$column" "$@" >&2
    exit
  fi
  column=$((column + 1))
done
echo "No package manager that ./run knows: install your system's equivalents of $*" >&2

#!/usr/bin/env bash
# in_root.sh ROOT COMMAND...: runs the command in that root, which shares only /dev, /proc and /tmp.
set -euo pipefail
# shellcheck disable=SC2016 # The inner shell expands them.
exec unshare --mount bash -ec '
  for folder in /dev /proc /tmp; do mount --rbind $folder "$0$folder"; done
  exec chroot "$0" env --chdir="$PWD" "$@"' "$@"

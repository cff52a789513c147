# shellcheck shell=bash
# For the scripts that test a port. Source it after app/setup.sh.

# gives_catalogue TITLE COMMAND...
# `COMMAND FILE` must print seeds 0..199 of each definition in the catalogue as JSON, byte for byte
# as build/mapgen does. tests/catalogue holds that program to the maps of earlier releases.
gives_catalogue() (
  set -o pipefail
  cd "${root:?}/tests/catalogue" || exit
  local file count=0
  for file in *.struct; do
    "${@:2}" "$file" | cmp - <("$root/build/mapgen" "$file" --seeds 0..199 -f json -q) ||
      { echo "FAILED: $1 gives other maps for $file" && exit 1; }
    count=$((count + 1))
  done
  echo "ok: $1 gives the maps of the catalogue's $count definitions"
)

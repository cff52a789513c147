# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# This mapgen beside release 1.0, on the definitions as they were released.

# beside_release FILE MAPS
beside_release() {
  audit_rate 1 "$2" "$1"
  mapgen=$release/build/mapgen audit_rate 1 "$2" "$1"
}

# since_release FILE MAPS TARGET
since_release() {
  local hashes=("$1" --seeds 1..100 -f hash)
  cmp -s <("$mapgen" "${hashes[@]}") <("$release/build/mapgen" "${hashes[@]}") || {
    echo "bench: $1 does not give the maps of release 1.0" >&2
    return 1
  }
  measure beside_release "$1" "$2"
  versus "1.0's $(basename "$1" .struct)" 'release 1.0' "$3"
}

row_release() {
  need_release
  since_release "$here/1.0/village.struct" 1500 4
  since_release "$release/definitions/house.struct" 8000 3
  since_release "$release/definitions/castle.struct" 7000 2
  since_release "$release/definitions/labyrinth.struct" 8000 2
  since_release "$here/1.0/dungeon.struct" 20000 1.5
  since_release "$release/definitions/rogue.struct" 60000 1.3
  since_release "$release/definitions/bsp.struct" 50000 1.3
}

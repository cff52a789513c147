# shellcheck shell=bash
# Text, CSV and JSON that are read, and the files that are written.
gives 2 'would stand for both' verdicts/same-number.struct --seed 1 -f csv

# drawn_with TILESET JQ-TEST: the test is given the Tiled map of two corridors.
drawn_with() {
  local level
  level=$(cd / && mapgen render "$OLDPWD/verdicts/two-corridors.txt" -f tiled \
    --tileset "$OLDPWD/verdicts/$1")
  holds "two-corridors.txt with $1 satisfies $2" test "$(jq "$2" <<<"$level")" = true
}
shown='[.layers[].data | arrays] | transpose | map(map(select(. > 0))[-1] - 1)'
drawn_with edge.tsx "$shown == [0,0,0,0,0, 0,2,10,8,0, 0,0,0,0,0, 0,2,10,8,0, 0,0,0,0,0]"
drawn_with blob.tsx "$shown == [0,0,0,0,0, 0,2,15,13,0, 0,0,0,0,0, 0,2,15,13,0, 0,0,0,0,0]"
drawn_with props.tsx '.tilesets[0].tiles[0].properties | map(.value) |
  (.[0] | map(.value)) == ["wet", 3] and .[1] == 0 and .[2].fx.size == 2 and
  .[2].tint == "#ff102030" and .[2].sound == .[3] and (.[3] | endswith("/verdicts/splash.ogg"))'

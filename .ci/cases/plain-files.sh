# shellcheck shell=bash
# Text, CSV and JSON that are read, and the files that are written.
gives 1 winnable audit --maps verdicts/quest-without-format.json
gives 2 'an empty row' audit --maps verdicts/empty-row.csv --walkable 0
gives 1 '2 regions' audit --maps verdicts/braces.csv --walls 1
for file in pandas-named-columns.csv rows-is-a-count.json; do
  gives 0 '0 of 1 map' audit --maps "verdicts/$file" --walls 1
done
gives 0 '0 of 1 map' audit --maps verdicts/underscores.xsb --input collection --walls '#'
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

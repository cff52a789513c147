# shellcheck shell=bash
# Faults that other generators had, or an earlier release.

gives 2 'struct:4:.* 4, .* 3' hard/short-grid.struct
maps_satisfy '[.[].rows[1] | index("*")] | unique == [range(48; 72)]' hard/range-past-edge.struct \
  --seeds 0..999
maps_satisfy 'map(.rows) | unique | length == 8' hard/eight-ways.struct --seeds 0..199
gives 2 'stamp' check hard/stamp-too-big.struct
holds "the statue blocks about 1 seed in 16, and is blamed first" jq -e '
  .failed > 500 and .failed < 750 and
  all(.failures[].blame | select(.); map(select(.role == "barrier"))[0].line == 10)' \
  < <(mapgen audit hard/blocked-door.struct -q -f json) >/dev/null
maps_satisfy 'all((.rows | add | indices("*") | length) == 2 and
  (.structures | map(select(.name == "gold")) | length) == 2)' hard/second-attempt.struct --seeds 0..199
gives 1 'struct:4: .*hint: ' hard/never-fits.struct --seed 1
gives 2 "struct:3:.*\^.*'size_y'.*struct:4:.*\^.*'floor'" hard/typo.struct

for size in 1x1 2x2 1x9; do
  gives 0 '"solved":true' solve maze --seed 1 --set width="${size%x*}" --set height="${size#*x}" -f json
done
gives 2 'wall' solve maze --seed 1 --from 0,0
gives 2 'chose the ends.*2 regions' solve --maps faults/sealed-stairs.txt --walls '#'
gives 1 'no way' solve --maps faults/sealed-stairs.txt --walls '#' --from @ --to '>'
gives 1 'not run  count' audit faults/never-checked.struct --seeds 0..9
gives 1 'struct:8: coin painted over start' audit faults/painted-over.struct --seeds 0
maps_satisfy '[.[0].structures[] | select(.covered).name] == ["start"]' faults/painted-over.struct
gives 1 'Cut off: 1 cell at 17,1' audit faults/closet.struct --seeds 0
gives 0 '"sum":"8"' audit faults/neighbours-door.struct --seeds 0..19 --allow-disconnected \
  --stat 'count(room:door)' -f json
gives 0 '"sum":"8"' audit --maps - --input json --allow-disconnected --stat 'count(room:door)' \
  -f json < <(mapgen faults/neighbours-door.struct --seeds 0..19 -f json)
gives 2 'known to be a door' audit --maps faults/dead-door.txt --walls '#' --expect 'dead_doors == 0'

well=faults/well-gap.struct
for style in elbow shortest winding tidy natural; do
  for ends in 'from hut  to well' 'from well  to hut' 'connect hut, well'; do
    gives 0 '#\.\.\.\+:O' <(sed "s/shortest/$style/; s/from hut  to well/$ends/" $well) --seed 1
  done
done
for slow in river islands; do
  holds "$slow gives a map in seconds" timeout 5 mapgen faults/$slow.struct --seed 1 -f hash >/dev/null
done
maps_satisfy 'all(.rows | [.[:-1], .[1:]] | transpose |
  all(map(indices("::")) | .[0] - .[1] == .[0]))' \
  <(sed 's/door door/& route tidy/' faults/round-rooms.struct) --seeds 0..1999 --fields rows
holds "a thousand natural roads take seconds at most" timeout 3 mapgen \
  <(sed 's/shortest/natural/' faults/all-shortest.struct) --seed 1 -f hash >/dev/null

gives 2 'nothing in this map blocks' audit --maps faults/wrong-wall.txt --walls '#'
gives 1 'dead_doors is 1' audit --maps faults/dead-door.txt --expect 'dead_doors == 0' --legend tiles
for file in split.csv two-cells.tmx two-cells.json; do
  gives 1 '\(2 regions\)' audit --maps faults/$file --walls 1
  gives 2 'say --input' audit --maps - --walls 1 <faults/$file
done
gives 0 '0 of 2 maps' audit --maps faults/two-good-maps.txt --input collection --walls '#'
gives 0 '0 of 1 map' audit --maps faults/outside.xsb --input collection --walls '#'
gives 1 '--outside' audit --maps faults/trailing-space.lay --walls %
gives 0 PASS audit --maps faults/trailing-space.lay --walls % --outside

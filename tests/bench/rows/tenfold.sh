# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# How time and memory grow with ten times the cells or the count.

# small_and_large 'OPTIONS' 'OPTIONS' ARGUMENT...
small_and_large() {
  local size options
  for size in "$1" "$2"; do
    read -ra options <<<"$size"
    cost "$mapgen" "${@:3}" "${options[@]}"
  done
}

# tenfold WHAT DEFINITION SEEDS 'OPTIONS' 'OPTIONS'
tenfold() {
  need_packages time
  measure small_and_large "$4" "$5" audit "$2" --seeds "1..$3" -j 1
  growth "$1"
}

row_cells() {
  tenfold 'maze, 1 and 10 million cells' maze 10 '--set width=500 --set height=500' \
    '--set width=1582 --set height=1582'
  tenfold 'joined cave, 1 and 10 million cells' cave 10 '--size 1000x1000' '--size 3163x3163'
  tenfold 'town, 4,400 and 44,000 cells' town 200 '--size 100x44' '--size 316x139'
}

row_rooms() {
  tenfold '2,000 and 20,000 connected rooms' "$here/rooms.struct" 10 \
    '--set rooms=2000 --size 640x640' '--set rooms=20000 --size 2024x2024'
}

row_features() {
  local name seeds small large what
  while IFS='|' read -r -u 3 name seeds small large what; do
    name=${name// /}
    [[ $name != '#'* && " ${FEATURES:-$name} " == *" $name "* ]] || continue
    tenfold "${what# }" "$here/tenfold/$name.struct" "${seeds// /}" "$small" "$large"
  done 3<"$here/tenfold/table.txt"
}

# read_small_and_large EXTENSION OPTION...
read_small_and_large() {
  local size
  for size in small large; do
    cost "$mapgen" audit --maps "$work/$size.$1" --allow-disconnected -j 1 "${@:2}"
  done
}

# reading FORMAT EXTENSION OPTION...
reading() {
  "$mapgen" "$here/open-cave.struct" --seed 1 --size 1000x1000 -o "$work/small.$2"
  "$mapgen" "$here/open-cave.struct" --seed 1 --size 3163x3163 -o "$work/large.$2"
  measure read_small_and_large "${@:2}"
  growth "reading $1, 1 and 10 million cells"
}

row_files() {
  need_packages time
  reading CSV csv --walls 2
  reading "Tiled's JSON" tmj
  reading "Tiled's XML" tmx
  quietly "$mapgen" tileset "$here/open-cave.struct" -o "$work/art.tsx"
  measure small_and_large '--size 500x500' '--size 1582x1582' \
    "$here/open-cave.struct" --seed 1 --tileset "$work/art.tsx" -f tiled -j 1
  growth 'writing with a tileset, 0.25 and 2.5 million cells'
}

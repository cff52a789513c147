# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# How time and memory grow with ten times the cells or the count.

# small_and_large DEFINITION 'OPTIONS' 'OPTIONS'
small_and_large() {
  local size options
  for size in "$2" "$3"; do
    read -ra options <<<"$size"
    cost "$mapgen" audit "$1" "${options[@]}" --seeds 1..10 -j 1
  done
}

# tenfold WHAT DEFINITION 'OPTIONS' 'OPTIONS'
tenfold() {
  need_packages time
  measure small_and_large "${@:2}"
  also "$1: time" "$(figure "${median[0]}") and $(figure "${median[2]}") s for 10 maps" \
    "${median[2]} / ${median[0]}" 'at most' 15 x
  also "$1: memory" "$(figure "${median[1]}") and $(figure "${median[3]}") MiB" \
    "${median[3]} / ${median[1]}" 'at most' 12 x
}

row_cells() {
  tenfold 'maze, 1 and 10 million cells' maze '--set width=500 --set height=500' \
    '--set width=1582 --set height=1582'
  tenfold 'joined cave, 1 and 10 million cells' cave '--size 1000x1000' '--size 3163x3163'
}

row_rooms() {
  tenfold '2,000 and 20,000 connected rooms' "$here/rooms.struct" \
    '--set rooms=2000 --size 640x640' '--set rooms=20000 --size 2024x2024'
}

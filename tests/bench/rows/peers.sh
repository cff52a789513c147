# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# mapgen beside the libraries that people otherwise use.

# beside_rot 'WORK WIDTH HEIGHT MAPS' MAPS DEFINITION OPTION...
beside_rot() {
  local peer
  read -ra peer <<<"$1"
  need_npm_peers
  audit_rate 1 "${@:2}"
  node "$here/rot.js" "${peer[@]}"
}

row_rogue() {
  measure beside_rot 'rogue 80 24 10000' 200000 rogue
  versus 'rogue, 80x24' 'rot.js Rogue'
}

row_rogue36() {
  measure beside_rot 'rogue 80 24 10000' 327680 rogue36
  versus 'rogue36' 'rot.js Rogue'
}

row_maze() {
  measure beside_rot 'maze 79 23 10000' 100000 maze --set width=39 --set height=11
  versus 'maze, 79x23' 'rot.js Eller'
}

row_big-maze() {
  measure beside_rot 'maze 2001 2001 3' 40 maze --set width=1000 --set height=1000
  versus 'maze, 2001x2001' 'rot.js Eller'
}

row_cave() {
  measure beside_rot 'joined 80 50 60' 20000 cave --size 80x50
  versus 'cave, 80x50, joined' 'rot.js Cellular, connect'
}

row_big-cave() {
  measure beside_rot 'cave 1024 1024 1' 800 "$here/open-cave.struct" --stat regions
  versus 'cave layout, 1024x1024, 4 steps' 'rot.js Cellular'
}

beside_tcod() {
  audit_rate 1 100000 bsp
  "$work/tcod" 60000
}

row_bsp() {
  local rooms
  need_packages libtcod-dev
  need_program tcod -ltcod
  measure beside_tcod
  rooms=$("$mapgen" audit bsp --stat 'count(room)' -f json -q | grep -o '"mean": *[0-9.]*')
  versus "bsp, 80x24, $(figure "${rooms#*:}") rooms" "libtcod BSP, $(figure "${median[2]}") rooms"
}

# An audit paints only what it is asked about, so --stat makes it lay the tiles.
beside_noise() {
  audit_rate 1 40 "$here/bands.struct" --stat walkable
  "$work/noise" 1024 3
}

row_field() {
  need_packages libtcod-dev
  need_program noise -ltcod
  measure beside_noise
  versus 'field of 4 octaves in 5 bands, 1024x1024' 'libtcod noise'
}

# beside_wfc SIDE MAPS PEER-MAPS
beside_wfc() {
  audit_rate 1 "$2" "$here/wfc.struct" --size "$1x$1" --stat walkable
  node "$here/wfc.js" "$here/wfc.struct" "$1" "$3"
}

# collapse SIDE MAPS PEER-MAPS
collapse() {
  measure beside_wfc "$@"
  versus "wfc, $1x$1" "wavefunctioncollapse, tries a map: $(figure "${median[2]}")"
}

row_wfc() {
  need_npm_peers
  collapse 48 200 4
  collapse 128 30 1
}

opencv_on_maps() { "$work/opencv" "$1" <"$work/maps"; }

# count_regions WORK BLOCKING-GLYPHS MAPS DEFINITION OPTION...
count_regions() {
  "$mapgen" "${@:4}" --seeds "1..$3" >"$work/maps"
  measure opencv_on_maps "$2"
  versus "regions of $1" OpenCV
}

# Many small maps, since a processor learns the branches of a single one.
row_regions() {
  need_packages libopencv-imgproc-dev
  need_program opencv -I"$root/lib/src" -isystem /usr/include/opencv4 \
    "$root/build/lib/libmapgen_internal.a" -lopencv_imgproc -lopencv_core
  count_regions 'a rogue level' ' -|' 1000 rogue36
  count_regions 'a maze, 79x23' '#' 1000 maze --set width=39 --set height=11
  count_regions 'a maze, 2001x2001' '#' 2 maze --set width=1000 --set height=1000
  count_regions 'a cave, 1024x1024' '#' 8 "$here/open-cave.struct"
  measure "$work/opencv" --noise 4096
  versus 'regions of noise, 4096x4096' OpenCV
}

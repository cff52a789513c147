# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# What it costs to take a more general way to a map: rules, a proof, or another language.

rules_and_layout() {
  audit_rate 1 1500 "$here/backtracker.struct"
  audit_rate 1 40000 "$here/maze.struct"
}

row_rewrite() {
  measure rules_and_layout
  also 'time of a maze made by rewrite rules, against the layout' "${median[1]} / ${median[0]}" x
}

row_side() {
  need_library_user proof
  measure "$work/proof" course 1000
  also 'both proofs under gravity, 200x14' "${median[1]} * 1000" ' ms'
}

row_switches() {
  local level slowest=0
  for level in "$here"/switches/*.txt; do
    measure seconds "$mapgen" audit --maps "$level" --legend "$here/switches/rules.struct" -j 1
    slowest=$(calculate "${median[0]} > $slowest ? ${median[0]} : $slowest")
  done
  also 'a level with 4 switches, 6 small keys and 3 events' "$slowest * 1000" ' ms'
}

# library_and_program DEFINITION MAPS
library_and_program() {
  local time
  time=$(seconds "$work/judge" "$1" "$2")
  calculate "$2 / $time"
  audit_rate 1 "$2" "$1"
}

# through_c DEFINITION MAPS
through_c() {
  measure library_and_program "$@"
  also "time for $1 through C, against audit" "${median[1]} / ${median[0]}" x
}

row_c() {
  need_library_user judge
  through_c rogue 50000
  through_c dungeon 15000
}

row_javascript() {
  need_npm_peers
  need_javascript_package
  measure node "$here/tiles.js" "$root/lib/bindings/javascript/dist/index.js" 15000
  versus 'rogue through JavaScript, with its tiles read' 'rot.js Rogue'
}

# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# What it costs to take a more general way to a map: rules, a proof, or another language.

rules_and_layout() {
  audit_rate 1 1500 "$here/backtracker.struct"
  audit_rate 1 40000 "$here/maze.struct"
}

row_rewrite() {
  measure rules_and_layout
  also 'time of the backtracker as rules, against the layout, 79x23' \
    "$(figure "${median[0]}") and $(figure "${median[1]}") maps/s" \
    "${median[1]} / ${median[0]}" 'at most' 25 x
}

# The proofs and the makers of a side view.
row_side() {
  need_library_user proof
  measure "$work/proof" course course 1000
  also 'both proofs under gravity' 'course, 200x14' "${median[1]} * 1000" 'at most' 0.2 ' ms'
  measure audit_rate 1 4000 course
  also 'course' 'made and audited, one thread' "${median[0]}" 'at least' 2000 ' maps/s'
  measure audit_rate 1 600 grotto
  also 'grotto' 'made and audited, one thread' "${median[0]}" 'at least' 300 ' maps/s'
}

row_proof() {
  need_library_user proof
  measure "$work/proof" "$root/definitions/temple.struct" 1000
  also 'time of never_stuck on a temple, against making it' \
    "$(figure "$(calculate "${median[1]} * 1000")") and $(
      figure "$(calculate "${median[0]} * 1000")") ms" \
    "${median[1]} / ${median[0]}" 'at most' 1 x
}

# graph_time DEFINITION MAPS MILLISECONDS
graph_time() {
  measure audit_rate 1 "$2" "$1"
  also "time to make and judge a $1" "$(figure "${median[0]}") maps/s" \
    "1000 / ${median[0]}" 'at most' "$3" ' ms'
}

row_graphs() {
  graph_time temple 5000 0.6
  graph_time gauntlet 3000 10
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
  also "time to generate and judge $1 through C, against audit" \
    "$(figure "${median[0]}") and $(figure "${median[1]}") maps/s" \
    "${median[1]} / ${median[0]}" 'at most' 1.3 x
}

row_c() {
  need_library_user judge
  through_c rogue 50000
  through_c dungeon 1500
}

row_javascript() {
  need_npm_peers
  need_javascript_package
  measure node "$here/tiles.js" "$root/lib/bindings/javascript/dist/index.js" 15000
  versus 'rogue through JavaScript, with its tiles read' 'rot.js Rogue' 2.5
}

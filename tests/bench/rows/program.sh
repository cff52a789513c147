# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# The program as a whole: its threads, its start, its output and its memory.

one_thread_and_two() {
  audit_rate 1 400000 rogue
  audit_rate 2 400000 rogue
}

row_threads() {
  measure one_thread_and_two
  also 'two threads against one, rogue' \
    "$(figure "${median[1]}") and $(figure "${median[0]}") maps/s" \
    "${median[1]} / ${median[0]}" 'at least' 1.8 x
}

ten_times() { for _ in {1..10}; do "$@" || return; done; }

whole_processes() {
  seconds ten_times "$mapgen" rogue --seed 1
  seconds ten_times node -e 'const rows = Array(24).fill("");
    new (require("rot-js").Map.Rogue)(80, 24).create((x, y, wall) => rows[y] += wall ? "#" : ".");
    console.log(rows.join("\n"))'
}

row_process() {
  need_npm_peers
  measure whole_processes
  also 'one map as a whole process, against Node' \
    "$(figure "${median[0]}e2") and $(figure "${median[1]}e2") ms" \
    "${median[1]} / ${median[0]}" 'at least' 10 x
}

count_bytes() { "$@" | wc -c; }

# stream FORMAT MAPS: megabytes a second, through a pipe
stream() {
  local time
  time=$(seconds count_bytes "$mapgen" rogue --seeds "1..$2" -f "$1" -j 1)
  calculate "$(<"$work/output") / $time / 1e6"
}

# huge_text FORMAT SHORT-FORMAT: the text's size in MiB, the cost of writing it, and the cost of a
# far shorter format that needs the same parts of the map
huge_text() {
  local map=("$mapgen" "$here/open-cave.struct" --size 4096x4096 --seed 1)
  calculate "$(count_bytes "${map[@]}" -f "$1") / 2^20"
  cost "${map[@]}" -f "$1"
  cost "${map[@]}" -f "$2"
}

row_streams() {
  local format
  local -A short=([ascii]=hex [json]=hash)
  need_packages time
  measure stream ascii 50000
  also 'ASCII stream' 'rogue, one thread' "${median[0]}" 'at least' 100 ' MB/s'
  measure stream json 10000
  also 'JSON Lines stream' 'rogue, one thread' "${median[0]}" 'at least' 100 ' MB/s'
  for format in ascii json; do
    measure huge_text "$format" "${short[$format]}"
    also "share of a 4096x4096 map's $format held in memory" \
      "$(figure "${median[0]}") MiB of text; peak $(figure "${median[2]}") MiB, and $(
        figure "${median[4]}") for ${short[$format]}" \
      "${median[2]} > ${median[4]} ? 100 * (${median[2]} - ${median[4]}) / ${median[0]} : 0" \
      'at most' 25 %
  done
}

row_memory() {
  local status=0
  need_packages time
  measure cost "$mapgen" audit "$here/open-cave.struct" --size 16384x16384 --seeds 1..1 --stat regions
  also 'memory to count regions of a 16384x16384 cave' "in $(figure "${median[0]}") s" \
    "${median[1]}" 'at most' 1024 ' MiB'
  sed '/allow disconnected/d' "$here/open-cave.struct" >"$work/failing.struct"
  "$mapgen" audit "$work/failing.struct" --size 4096x4096 --seeds 1..1 -q >"$work/output" || status=$?
  ((status == 1))
  also 'report of a failing 4096x4096 map' 'a window around its pocket' \
    "$(wc -l <"$work/output")" 'at most' 100 ' lines'
}

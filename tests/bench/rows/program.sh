# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# The program as a whole: its threads, its start, its output and its memory.

one_thread_and_two() {
  audit_rate 1 400000 rogue
  audit_rate 2 400000 rogue
}

row_threads() {
  measure one_thread_and_two
  also 'two threads against one' "${median[1]} / ${median[0]}" x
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
  also 'one map as a whole process' "${median[0]} * 100" ' ms'
  also 'the same by Node and rot.js' "${median[1]} * 100" ' ms'
}

count_bytes() { "$@" | wc -c; }

# stream FORMAT MAPS: megabytes a second, through a pipe
stream() {
  local time
  time=$(seconds count_bytes "$mapgen" rogue --seeds "1..$2" -f "$1" -j 1)
  calculate "$(<"$work/output") / $time / 1e6"
}

row_streams() {
  local format
  need_packages time
  measure stream ascii 50000
  also 'ASCII through a pipe' "${median[0]}" ' MB/s'
  measure stream json 10000
  also 'JSON Lines through a pipe' "${median[0]}" ' MB/s'
  for format in ascii json; do
    measure cost "$mapgen" "$here/open-cave.struct" --size 4096x4096 --seed 1 -f "$format"
    also "memory to write a 4096x4096 map as $format" "${median[1]}" ' MiB'
  done
}

row_memory() {
  need_packages time
  measure cost "$mapgen" audit "$here/open-cave.struct" --size 16384x16384 --seeds 1..1 --stat regions
  also 'memory to count regions of a 16384x16384 cave' "${median[1]}" ' MiB'
}

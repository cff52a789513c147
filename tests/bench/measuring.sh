# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# Taking measurements. Each function but `measure` prints numbers on one line.

calculate() { awk "BEGIN { OFMT = \"%.9g\"; print ($1) }"; }

# The wall time of a whole process.
seconds() {
  local start=$EPOCHREALTIME
  "$@" >"$work/output" 2>"$work/errors" || {
    echo "bench: failed: $*" >&2
    head -n 20 "$work/errors" "$work/output" >&2
    return 1
  }
  calculate "$EPOCHREALTIME - $start"
}

# Seconds, and peak memory in MiB.
cost() {
  local time
  time=$(seconds /usr/bin/time -f %M -o "$work/memory" "$@")
  echo "$time $(calculate "$(<"$work/memory") / 1024")"
}

# audit_rate THREADS MAPS DEFINITION OPTION...: maps a second
audit_rate() {
  local time
  time=$(seconds "$mapgen" audit "${@:3}" --seeds "1..$2" -j "$1")
  calculate "$2 / $time"
}

# Takes a measurement in each round, and sets `median` to the median of each of its numbers.
measure() {
  local round column
  for ((round = 0; round < rounds; round++)); do "$@" | paste -sd ' '; done >"$work/rounds"
  read -ra median <"$work/rounds"
  for column in "${!median[@]}"; do
    median[column]=$(cut -d ' ' -f $((column + 1)) "$work/rounds" | sort -g |
      sed -n "$((rounds / 2 + 1))p")
  done
}

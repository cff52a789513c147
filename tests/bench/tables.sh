# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# Printing the medians as rows of Markdown tables, each beside its target.

# Three significant digits, with commas.
figure() {
  awk -v number="$1" 'BEGIN {
    number = sprintf("%.3g", number) + 0
    printf(number >= 100 ? "%.0f" : "%g", number)
  }' | sed -E ':comma; s/^([0-9]+)([0-9]{3})/\1,\2/; t comma'
}

# Starts a table, unless it is the one being printed.
table() {
  [[ ${heading:-} != "$1" ]] || return 0
  heading=$1
  printf '\n%s\n%s\n' "$heading" "${heading//[^|]/-}" | sed -E '$s/-+/---/g'
}

# verdict VALUE 'at least'|'at most' TARGET UNIT: the last three cells of a row
verdict() {
  local sign='>=' met=(NO yes)
  [[ $2 == 'at least' ]] || sign='<='
  echo "$(figure "$1")$4 | $2 $3$4 | ${met[$(calculate "$1 $sign $3")]} |"
}

# versus WORK PEER TARGET, after measuring mapgen's rate and then the peer's
versus() {
  table '| work | mapgen, maps/s | peer | peer, maps/s | ratio | target | met |'
  echo "| $1 | $(figure "${median[0]}") | $2 | $(figure "${median[1]}") |" \
    "$(verdict "$(calculate "${median[0]} / ${median[1]}")" 'at least' "$3" x)"
}

# also WHAT MEASURED EXPRESSION 'at least'|'at most' TARGET UNIT
also() {
  table '| what | measured | result | target | met |'
  echo "| $1 | $2 | $(verdict "$(calculate "$3")" "${@:4}")"
}

# growth WHAT WORK, after measuring the small time and memory and then the large
growth() {
  local time memory met=(NO yes)
  time=$(calculate "${median[2]} / ${median[0]}")
  memory=$(calculate "${median[3]} / ${median[1]}")
  table '| ten times the work | seconds | time, at most 15x | MiB | memory, at most 12x | met |'
  echo "| $1 | $(figure "${median[0]}") and $(figure "${median[2]}") $2 | $(figure "$time")x |" \
    "$(figure "${median[1]}") and $(figure "${median[3]}") | $(figure "$memory")x |" \
    "${met[$(calculate "$time <= 15 && $memory <= 12")]} |"
}

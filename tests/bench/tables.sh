# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# Printing the medians as rows of Markdown tables.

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

# duration SECONDS
duration() {
  awk -v time="$1" 'BEGIN { if (time < 100) printf "%.0f s", time; else printf "%.0f min", time / 60 }'
}

# versus WORK PEER, after measuring mapgen's rate and then the peer's
versus() {
  table '| work | maps/s | peer | its maps/s | ratio |'
  echo "| $1 | $(figure "${median[0]}") | $2 | $(figure "${median[1]}") |" \
    "$(figure "$(calculate "${median[0]} / ${median[1]}")")x |"
}

# also WHAT EXPRESSION UNIT
also() {
  table '| what | result |'
  echo "| $1 | $(figure "$(calculate "$2")")$3 |"
}

# growth WHAT, after measuring the small time and memory and then the large
growth() {
  table '| ten times the work | time | memory |'
  echo "| $1 | $(figure "$(calculate "${median[2]} / ${median[0]}")")x |" \
    "$(figure "$(calculate "${median[3]} / ${median[1]}")")x |"
}

# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# The rate of each bundled definition.

row_definitions() {
  local file name maps
  for file in "$root"/definitions/*.struct; do
    name=$(basename "$file" .struct)
    # Enough seeds for half a second, so that start-up is a small part of the time.
    maps=$(calculate "int($(audit_rate 1 200 "$name") / 20) + 1")
    maps=$(calculate "int($(audit_rate 1 $((4 * maps)) "$name") / 2) + 1")
    measure audit_rate 1 "$maps" "$name"
    table '| definition | seeds/s | a million seeds |'
    echo "| \`$name\` | $(figure "${median[0]}") | $(duration "$(calculate "1e6 / ${median[0]}")") |"
  done
}

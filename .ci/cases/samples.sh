# shellcheck shell=bash
# Wave function collapse.

# collapse SAMPLE SETTINGS RELATIONS: a definition that fills a map from samples/SAMPLE.txt.
collapse() {
  echo "include \"tiles\"  plan { flags ROTATE|MIRROR  stamp { $(sed 's/.*/"&"/' "samples/$1.txt") } }
    more { flags FILL  layout wfc { sample plan  $2 } }
    map { size_x 24  size_y 24  attempts 1  relations { $3  more { } } }"
}

# Prints each 3x3 square of the maps on standard input, which blank lines separate.
squares() {
  awk '{ a = b; b = c; c = $0; rows = $0 == "" ? 0 : rows + 1
         for (x = 1; rows >= 3 && x + 2 <= length(c); ++x) seen[substr(a, x, 3) substr(b, x, 3) substr(c, x, 3)] }
       END { for (square in seen) print square }' | sort
}

# The sample two by two, so that its edges are joined, in all eight orientations.
sample_squares() {
  jq -Rnr '[inputs | . + . | explode] | . + . | (., transpose) | (., reverse) | (., map(reverse)) |
    (.[] | implode), ""' "samples/$1.txt" | squares
}

for known in rooms:64 cellars:295; do
  sample=${known%:*}
  holds "$sample has ${known#*:} windows" test "$(sample_squares "$sample" | wc -l)" = "${known#*:}"
  holds "1,000 maps have just the windows of $sample" cmp <(sample_squares "$sample") \
    <(collapse "$sample" '' '' | mapgen - --seeds 0..999 | squares)
done
gives 1 "sample 'plan' cannot fill" - --seed 1 < <(collapse cellars 'keep door' 'door { size_x 2 }')

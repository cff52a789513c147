# shellcheck shell=bash
# shellcheck disable=SC2154 # .ci/check-cases has the variables
# Graphs of rooms. MAPGEN_GRAPH_SEEDS=N makes the first check quicker.

holds "Edgar's graphs come out exactly as drawn" env MAPGEN_GRAPHS=graphs/edgar.txt \
  MAPGEN_GRAPH_SEEDS="${MAPGEN_GRAPH_SEEDS:-10000}" \
  "$here/../${MAPGEN_BUILD:-build}/tests/graphs_tests" --minimal -tc='listed graphs*'

changed=$(mktemp)
# The same rooms, joined by a graph in place of routes.
{
  sed '/^map {/,$d; s/^combat { flags /&DEAL|/' graphs/six-routes.struct
  echo 'map { size_x 70  size_y 44  quest { from start  to stairs }
    layout graph {
      nodes { start_room { }  combat { as c1 }  combat { as c2 }  combat { as c3 }
              shop { }  boss_room { } }
      link start_room, c1, c2, c3, c1
      link c2, shop
      link c3, boss_room
    } }'
} >"$changed"
gives 0 'PASS.*graph_kept' audit "$changed" --seeds 0..999
# shellcheck disable=SC2016 # the variables are jq's
maps_satisfy 'all(. as $map | [.routes[] | [$map.structures[.from, .to] | .also[0] // .name]] ==
    [["start_room", "c1"], ["c1", "c2"], ["c2", "c3"], ["c3", "c1"], ["c2", "shop"],
     ["c3", "boss_room"]] and
  ([.structures[] | select(.via == "combat").name] | unique | length) == 3)' \
  "$changed" --seeds 0..199

gives 1 FAIL audit graphs/pierced-vault.struct --seeds 0..999 --allow-no-quest
sed 's/^vault { flags /&SEALED|/' graphs/pierced-vault.struct >"$changed"
gives 0 PASS audit "$changed" --seeds 0..999 --allow-no-quest
rm "$changed"

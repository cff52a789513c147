# shellcheck shell=bash
# shellcheck disable=SC2016
# What a definition says is in the map, or is refused.

gives 1 'failed  winnable' audit verdicts/thing-on-lock.struct --seeds 0..199
maps_satisfy 'all(.rows[1] == "#@mR>r#")' \
  verdicts/thing-on-lock.struct --seeds 0..199
maps_satisfy 'all(.rows | add | contains("R"))' verdicts/monsters-in-vault.struct --seeds 0..999
maps_satisfy 'all(. as $map | any(.routes[0].cells[]; $map.rows[.[1]][.[0]:.[0] + 1] == "Z"))' \
  verdicts/lock-between-stamps.struct --seeds 0..19
gives 0 '#@rR#' verdicts/lock-at-bend.struct --seed 0
gives 0 PASS audit verdicts/lock-at-bend.struct --seeds 0..9

gives 2 "error: '50,000' is the set of 50 and 0.*'50, 0'" check faults/thousands.struct
gives 2 "error: 'y 1' is a comment.*space before" check faults/semicolons.struct
gives 2 "error: the size of 'door' has no effect.*leave its size out" check faults/wide-door.struct

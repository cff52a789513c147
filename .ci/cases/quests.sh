# shellcheck shell=bash
# Locks, keys and ledges.

# quest_is STATUS WINNABLE NEVER-STUCK MAP...
quest_is() {
  local map
  for map in "${@:4}"; do
    gives "$1" "winnable: min $2 .*never_stuck: min $3 " audit --maps "$folder/$map.txt" \
      --legend "$folder/rules.struct" --stat winnable --stat never_stuck
  done
}
folder=quests
quest_is 0 1 1 either-order portal pit-past-the-goal
quest_is 1 1 0 wasted-key pit no-return
quest_is 1 0 0 key-behind-lock
gives 0 PASS audit --maps quests/narrow-gap.txt --legend quests/rules.struct \
  --expect 'reachable(start, goal)' --expect 'not reachable(start, goal, width 2)'
gives 1 '756 of 1000 seeds failed' audit quests/collapse.struct --seeds 0..999 \
  --expect 'reachable(start, stairs, without crumble)'

# Switches, events and prices.
folder=play
quest_is 0 1 1 two-switches purse-pays-toll
quest_is 1 1 0 flips-for-ever event-shuts-way toll-before-club
quest_is 1 0 0 bars-in-a-row one-gem-short

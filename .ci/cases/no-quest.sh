# shellcheck shell=bash
# Locks, ledges and one-way portals with no quest.

gives 2 'is a lock.*without a quest' audit verdicts/no-quest.struct
gives 2 'is a lock.*without a quest' audit --maps verdicts/no-quest.txt --legend things
gives 1 'failed  winnable' audit --maps verdicts/no-quest.txt --legend things --quest start,stairs
gives 2 'leads one way.*without a quest' audit verdicts/one-way-portal.struct

gives 1 "give 'town' its own 'attempts'" verdicts/crowded-town.struct --seed 1
gives 1 'wall painted the barrier, in the room placed at verdicts/room-over-route.struct:8' \
  audit verdicts/room-over-route.struct --seeds 0

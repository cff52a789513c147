# shellcheck shell=bash
# Locks, ledges and one-way portals with no quest.

gives 2 'is a lock.*without a quest' audit verdicts/no-quest.struct
gives 2 'is a lock.*without a quest' audit --maps verdicts/no-quest.txt --legend things
gives 1 'failed  winnable' audit --maps verdicts/no-quest.txt --legend things --quest start,stairs
gives 2 'leads one way.*without a quest' audit verdicts/one-way-portal.struct

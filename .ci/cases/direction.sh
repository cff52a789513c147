# shellcheck shell=bash
# Rules that a thing, a ledge or a one-way portal hid from the proof.

gives 1 'failed  winnable' audit verdicts/thing-on-lock.struct --seeds 0..9
gives 1 'failed  reachable' audit verdicts/one-way-portal.struct --seeds 0 --allow-no-quest
gives 1 'failed  explorable.*failed  reachable.*ledge_east' audit verdicts/sealed-by-ledge.struct \
  --seeds 0..9
gives 0 PASS audit verdicts/cliff.struct --seeds 0

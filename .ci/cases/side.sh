# shellcheck shell=bash
# Gravity. Each level of side/ is turned into a definition, and its three verdicts must be those of
# the oracle beside it.

# Its first line has the settings, and the rest are rows in the oracle's own characters.
side_definition() {
  local settings setting gravity='' wrap='' boots=''
  read -r -a settings <"$1"
  for setting in "${settings[@]}"; do
    case $setting in
      wrap=1) wrap='wrap x' ;;
      b=*) setting=${setting#b=} && boots="grants { jump ${setting%,*}  leap ${setting#*,} }" ;;
      *) gravity+="${setting/=/ }  " ;;
    esac
  done
  echo 'include "platforms"  shelf { glyph "="  physics platform }'
  echo "blue_key { glyph \"b\"  flags THING  $boots }"
  echo "map { gravity { $gravity }  $wrap  quest { from start  to stairs }  legend { \"=\" shelf }  stamp {"
  tail -n +2 "$1" | tr '~!-' 'wAT' | sed 's/.*/"&"/'
  echo '} }'
}

side_verdicts() {
  side_definition "$1" | mapgen audit - --seeds 0 -q --stat winnable --stat never_stuck --stat might_win |
    sed -n -E 's/^([a-z_]+): min ([01]) .*/\1=\2/p' | xargs echo "$1"
}

for side_level in side/*.txt; do
  holds "the verdicts on $side_level" \
    test "$(side_verdicts "$side_level")" = "$(python3 side/oracle.py "$side_level")"
done

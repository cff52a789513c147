# shellcheck shell=bash
# Tiled, LDtk, legends and lists: an audit takes in all that a file says, or refuses it.

rules=(--walls Walls --legend verdicts/rules.struct)
gives 2 "makes both 'secret_door' and 'wall'" \
  audit --maps verdicts/shared-glyph.txt --legend verdicts/shared-glyph.struct
gives 2 '--ignore Gates' audit --maps verdicts/misspelt-class.tmx "${rules[@]}"
gives 2 'only one rule' audit --maps verdicts/two-locks.tmx "${rules[@]}"
gives 2 "did you mean 'Rocks'" audit --maps verdicts/misspelt-list.tmx --walls Walls,Rock
gives 2 'wall between cells' audit --maps verdicts/fence-line.tmx --walls Walls,fence

gives 1 '2 regions' audit --maps verdicts/hidden-layer.tmx
gives 1 '2 regions' audit --maps verdicts/collision-shape.tmx
gives 1 '2 regions' audit --maps verdicts/class-default.tmx --walls solid
gives 1 '2 regions' audit --maps verdicts/tile-offset.tmx --walls Walls,Rock

gives 0 PASS audit --maps verdicts/object-overrides-tile.tmx --walls solid
gives 0 PASS audit --maps verdicts/ldtk-half-offset.ldtk --walls wall
gives 0 PASS audit --maps verdicts/hidden-navigation.tmx --walkable Nav
gives 0 PASS audit verdicts/meadow.struct --seeds 0..9

written=$(mktemp -d)
for extension in json tmj tmx; do
  mapgen -q verdicts/wrap.struct --seed 1 -o "$written/wrap.$extension"
  gives 0 'passed  winnable' audit --maps "$written/wrap.$extension"
  mapgen -q verdicts/meadow.struct --seed 1 -o "$written/meadow.$extension"
  gives 0 PASS audit --maps "$written/meadow.$extension"
done
rm -r "$written"

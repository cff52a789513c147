# shellcheck shell=bash
# A tileset of each kind for scene.struct. Source it after app/setup.sh.

# noise FILE WIDTH HEIGHT SEED FILTER...: the filter turns noise into the alpha channel.
noise() {
  local plane
  for plane in 1 2 3 4; do pgmnoise -randomseed="$4$plane" "$2" "$3" >$plane.pgm; done
  "${@:5}" <4.pgm | pamdepth -quiet 255 >alpha.pam
  pamstack -quiet -tupletype=RGB_ALPHA 1.pgm 2.pgm 3.pgm alpha.pam | pamtopng >"art/$1"
}

# make_tilesets FILTER...: writes art/{blob,corner,edge,collection}.tsj, with the program $mapgen.
# The filter is for the images of the collection.
make_tilesets() {
  local name
  mkdir art
  "${mapgen:?}" tileset "${root:?}/tests/engines/scene.struct" -q -o art/blob.tsj
  noise noise.png 160 160 1 pamthreshold -simple -threshold=0.33
  noise a.png 16 16 2 pamfunc -min=255
  noise b.png 16 16 3 "$@"
  noise c.png 16 16 4 "$@"
  noise tall.png 24 40 5 "$@"
  for name in corner edge collection; do
    jq -n --arg name $name -f "$root/tests/engines/tilesets.jq" >art/$name.tsj
  done
}

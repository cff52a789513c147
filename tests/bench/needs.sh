# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# Installing and building what the rows run. Each row asks for what it needs.

need_npm_peers() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ -d $NODE_PATH/rot-js && -d $NODE_PATH/wavefunctioncollapse ]] ||
    npm install --prefix "$work" --no-audit --no-fund --save-exact \
      rot-js@2.2.1 wavefunctioncollapse@2.1.0 >&2
}

# need_program NAME COMPILER-ARGUMENT...
need_program() {
  [[ $work/$1 -nt $here/$1.cpp && $work/$1 -nt $mapgen ]] && return
  "${CXX:-c++}" -std=c++20 -O3 -DNDEBUG "$here/$1.cpp" -o "$work/$1" "${@:2}"
}

# need_library_user NAME: a program that sees only the public header
need_library_user() {
  need_program "$1" -I"$root/lib/include" "$root/build/lib/libmapgen_core.a"
}

need_javascript_package() { "$root/lib/bindings/javascript/build"; }

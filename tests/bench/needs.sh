# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run has the variables
# Installing and building what the rows run. Each row asks for what it needs.

need_rot() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ -d $NODE_PATH/rot-js ]] || npm install --prefix "$work" --no-audit --no-fund rot-js@2.2.1 >&2
}

# need_program NAME PACKAGE COMPILER-ARGUMENT...
need_program() {
  [[ $work/$1 -nt $here/$1.cpp && $work/$1 -nt $mapgen ]] && return
  need_packages "$2"
  "${CXX:-c++}" -std=c++20 -O3 -DNDEBUG "$here/$1.cpp" -o "$work/$1" "${@:3}"
}

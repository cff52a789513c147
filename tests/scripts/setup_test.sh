#!/usr/bin/env bash
# Tests app/setup.sh in a tiny project, with stand-ins for apt and sudo.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch"/{app,bin}
cp "$(dirname "$0")/../../app/"{run,setup.sh} "$scratch/app"
cd "$scratch"
unset CXX CXXFLAGS CMAKE_GENERATOR CMAKE_CXX_COMPILER_LAUNCHER MAPGEN_APT_IS_UPDATED
PATH=$scratch/bin:$PATH
failures=0

# stand_in PROGRAM SCRIPT
stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

# prints PATTERN SCRIPT: the script runs after app/setup.sh, and its status ends its output.
prints() {
  local output
  output=$(bash -euc "source app/setup.sh; $2" app/run 2>&1 && echo "=0" || echo "=$?")
  # shellcheck disable=SC2053 # a pattern
  [[ ${output//$'\n'/ } == $1 ]] && return
  printf 'FAILED: %s\nshould print: %s\nbut prints: %s\n' "$2" "$1" "$output"
  failures=$((failures + 1))
}

# shellcheck disable=SC2016 # for the stand-in
stand_in dpkg-query 'test "$3" != absent && echo installed'
stand_in apt-get 'echo "$*" | tee -a apt.log'
stand_in id 'echo 0'
prints '=0' 'need_packages present'
prints 'mapgen: installing absent =0' 'need_packages present absent'
prints '* update * install * absent =0' 'cat apt.log'
stand_in apt-get 'echo "no such package"; exit 100'
prints '*no such package =1' 'need_packages absent'
stand_in id 'echo 1000'
stand_in sudo 'exit 1'
prints '*As root, run:   apt-get install absent =2' 'need_packages present absent'

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(tiny CXX)
file(GLOB sources CONFIGURE_DEPENDS m*.cpp)
add_executable(mapgen ${sources})
add_executable(other absent.cpp)
END
echo 'int main(int count, char**) { return count; }' >main.cpp
echo '#error only the program is wanted' >absent.cpp
prints '*Building CXX object * =3' 'app/run one two'
prints '=1' 'app/run'
prints '*only the program is wanted*=2' 'build build'
echo '#warning mind' >>main.cpp
prints '=1' 'app/run 2>/dev/null'
prints '*main.cpp:2:2: warning: *=0' 'cat build/build.log'

exit $((failures > 0))

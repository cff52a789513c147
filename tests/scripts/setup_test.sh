#!/usr/bin/env bash
# Tests app/setup.sh in a tiny project, with stand-ins for apt, sudo and the system's files.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch"/{app,bin}
cp "$(dirname "$0")/../../app/"{run,setup.sh} "$scratch/app"
cd "$scratch"
unset CXX CXXFLAGS CMAKE_BUILD_PARALLEL_LEVEL CMAKE_CXX_COMPILER_LAUNCHER MAPGEN_APT_IS_UPDATED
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

# has_cores COUNT PROC-SELF-CGROUP [FILE TEXT]...
has_cores() {
  local count=$1
  rm -rf system
  install -D <(echo "$2") system/proc/self/cgroup
  for (( ; $# > 2; )); do
    shift 2
    install -D <(echo "$2") "system/sys/fs/cgroup/$1"
  done
  prints "$count =0" 'usable_cores system'
}

stand_in nproc 'echo 8'
prints '8 =0' 'usable_cores nowhere'
has_cores 8 0::/ cpu.max 'max 100000'
has_cores 2 0::/ cpu.max '150000 100000'
has_cores 1 0::/ cpu.max '1000 100000'
has_cores 8 0::/ cpu.max '6400000 100000'
has_cores 3 0::/a/b a/b/cpu.max '500000 100000' a/cpu.max '300000 100000'
has_cores 4 $'5:cpuset:/\n4:cpu,cpuacct:/hidden' cpu/cpu.cfs_quota_us 200000 cpu/cpu.cfs_period_us 50000
has_cores 8 4:cpu:/ cpu/cpu.cfs_quota_us -1 cpu/cpu.cfs_period_us 100000
rm bin/nproc

# shellcheck disable=SC2016 # for the stand-in
stand_in dpkg-query 'test "$3" != absent && test "$3" != sh && echo installed'
stand_in apt-get 'echo "$*" | tee -a apt.log'
stand_in id 'echo 0'
prints '=0' 'need_packages present'
prints 'mapgen: installing absent =0' 'need_packages present absent'
prints '* update * install * absent =0' 'cat apt.log'
stand_in apt-get 'echo "no such package"; exit 100'
prints '*no such package =1' 'need_packages absent'
stand_in id 'echo 1000'
stand_in sudo 'exit 1'
prints '*As root, run:   apt-get install absent =2' 'need_packages present absent sh'
prints '=0' 'need_packages sh'

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(tiny CXX)
add_executable(mapgen main.cpp)
add_executable(other absent.cpp)
END
echo 'int main(int count, char**) { return count; }' >main.cpp
echo '#error only the program is wanted' >absent.cpp
# shellcheck disable=SC2016 # for the stand-in
stand_in ccache 'case $1 in --get-config) echo cache ;; *) touch cached; exec "$@" ;; esac'
prints 'mapgen: a first build *mapgen: building in build: *% =3' 'app/run one two'
prints '=1' 'app/run'
prints '=0' 'test -e build/cached'
prints '*only the program is wanted*=2' 'build build'
echo '#warning mind' >>main.cpp
prints '*main.cpp:2:2: warning: *=0' \
  'CMAKE_CXX_COMPILER_LAUNCHER=env build own --target mapgen; cat own/warnings.log'
prints '=1' 'test -e own/cached'

exit $((failures > 0))

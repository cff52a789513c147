# shellcheck shell=bash
# What app/run, tests/run and their kin share. Everything here prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# need_packages DEBIAN-PACKAGE...
# Installs those that are missing. On other systems, notes them for `build` to name if it fails.
need_packages() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    unchecked_packages+=("$@")
    return
  fi
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "mapgen: installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  # One broken source of packages need not stop the others from serving.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

need_build_packages() {
  need_packages g++ make cmake libcli11-dev nlohmann-json3-dev libspdlog-dev libpng-dev \
    libncurses-dev libpugixml-dev zlib1g-dev libzstd-dev
}

# Whether a package that apt cannot be asked about seems to be there.
has_package() {
  local -A header=([libcli11-dev]=CLI/CLI.hpp [nlohmann-json3-dev]=nlohmann/json.hpp
    [libspdlog-dev]=spdlog/spdlog.h [libpng-dev]=png.h [libncurses-dev]=curses.h
    [libpugixml-dev]=pugixml.hpp [zlib1g-dev]=zlib.h [libzstd-dev]=zstd.h
    [doctest-dev]=doctest/doctest.h)
  if [[ $1 == *-dev ]]; then
    "${CXX:-c++}" -std=c++20 -E -x c++ - <<<"#include <${header[$1]:-$1}>"
  else
    command -v "${1/g++/c++}"
  fi
} &>/dev/null

name_missing_packages() {
  local package missing=()
  for package in ${unchecked_packages[@]+"${unchecked_packages[@]}"}; do
    has_package "$package" || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || echo "mapgen: please install what Debian calls: ${missing[*]}"
}

# build FOLDER CMAKE-OPTION...
# Configures and builds, and shows the tools' output only if they fail.
build() {
  local folder=$root/$1
  shift
  mkdir -p "$folder"
  (
    # Both sides of `app/run ... | app/run ...` get here at once.
    if command -v flock >/dev/null; then flock 9; fi
    [[ -e $folder/mapgen ]] || echo "mapgen: building in $folder, which takes a few minutes"
    { cmake -S "$root" -B "$folder" "$@" && cmake --build "$folder" --parallel "$cores"; } \
      >"$folder/build.log" 2>&1 && exit
    grep -v -E '^(\[ *[0-9]+%\]|-- )' "$folder/build.log"
    name_missing_packages
    exit 2
  ) 9>"$folder/build.lock"
} >&2 </dev/null

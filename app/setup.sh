# shellcheck shell=bash
# What app/run, tests/run and their kin share: `need_packages` installs what is missing, `build`
# configures and builds, and $cores says how many jobs to run. They print only to standard error,
# so that app/run can stand in a pipe, and show a tool's own output only when it fails.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# usable_cores SYSTEM-ROOT
# The processors that this process may run on, or fewer if its cgroup or one above it has a quota.
usable_cores() {
  local count controllers group folder quota period
  count=$(OMP_NUM_THREADS='' OMP_THREAD_LIMIT='' nproc || getconf _NPROCESSORS_ONLN)
  while IFS=: read -r _ controllers group; do
    [[ -z $controllers || ,$controllers, == *,cpu,* ]] || continue
    group=${group%/}/
    while [[ $group == */* ]]; do
      group=${group%/*}
      folder=$1/sys/fs/cgroup${controllers:+/cpu}$group
      if [[ -z $controllers ]]; then
        read -r quota period <"$folder/cpu.max"
      else
        read -r quota <"$folder/cpu.cfs_quota_us" && read -r period <"$folder/cpu.cfs_period_us"
      fi || continue
      [[ $quota == [1-9]* ]] || continue
      ((count * period <= quota)) || count=$(((quota + period - 1) / period))
    done
  done <"$1/proc/self/cgroup" || true
  echo "$count"
} 2>/dev/null

cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(usable_cores /)}

# quietly COMMAND...
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" >&2 && false; }
}

# need_packages DEBIAN-PACKAGE...
# Installs those that are missing. On other systems, notes them for `build` to name if it fails.
need_packages() {
  local package missing=()
  if ! command -v apt-get >/dev/null; then
    unchecked_packages+=("$@")
    return
  fi
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if [[ $(id -u) == 0 ]]; then
    install_packages env "${missing[@]}"
  elif command -v sudo >/dev/null && { sudo -n true 2>/dev/null || sudo -v; }; then
    install_packages sudo "${missing[@]}"
  else
    read -r -a missing <<<"$(absent_packages "${missing[@]}")"
    ((${#missing[@]} > 0)) || return 0
    echo "mapgen: some packages are missing, and installing them takes root. As root, run:"
    echo "  apt-get install ${missing[*]}"
    exit 2
  fi
} >&2 </dev/null

# install_packages env|sudo DEBIAN-PACKAGE...
install_packages() {
  local apt=("$1" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3
    -o DPkg::Lock::Timeout=600)
  echo "mapgen: installing ${*:2}"
  # One broken source of packages need not stop the others from serving.
  [[ -n ${MAPGEN_APT_IS_UPDATED:-} ]] || quietly "${apt[@]}" update || true
  export MAPGEN_APT_IS_UPDATED=1
  quietly "${apt[@]}" install -y --no-install-recommends "${@:2}"
}

need_build_packages() {
  need_packages g++ ninja-build cmake libcli11-dev nlohmann-json3-dev libspdlog-dev libpng-dev \
    libncurses-dev libpugixml-dev zlib1g-dev libzstd-dev
}

# Whether a package seems to be there, though apt did not bring it.
has_package() {
  local header="" programs=("$1")
  case $1 in
    libcli11-dev) header=CLI/CLI.hpp ;;
    nlohmann-json3-dev) header=nlohmann/json.hpp ;;
    libspdlog-dev) header=spdlog/spdlog.h ;;
    libpng-dev) header=png.h ;;
    libncurses-dev) header=curses.h ;;
    libpugixml-dev) header=pugixml.hpp ;;
    zlib1g-dev) header=zlib.h ;;
    libzstd-dev) header=zstd.h ;;
    doctest-dev) header=doctest/doctest.h ;;
    g++) programs=("${CXX:-c++}") ;;
    ninja-build) programs=(ninja make) ;;
  esac
  if [[ -n $header ]]; then
    "${CXX:-c++}" -std=c++20 -E -x c++ - <<<"#include <$header>"
  else
    command -v "${programs[@]}"
  fi
} &>/dev/null

# absent_packages DEBIAN-PACKAGE...
absent_packages() {
  local package
  for package; do has_package "$package" || printf '%s ' "$package"; done
}

# Sets what CMake reads from the environment when it meets a new folder, unless the user has.
choose_build_tools() {
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  # ccache fails outright where it cannot write, as in a home that is read-only.
  local cache
  if cache=$(ccache --get-config cache_dir) && mkdir -p "$cache" && [[ -w $cache ]]; then
    export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER-ccache}
  fi
} 2>/dev/null

# show_progress FOLDER
# Reads the output of Make or Ninja. A terminal gets one line that changes, and a log a line for
# each fifth. A build with nothing to compile shows nothing.
show_progress() {
  local line shown=0 pattern='^\[ *([0-9]+)%\] Building'
  while IFS= read -r line; do
    [[ $line =~ $pattern ]] || continue
    if [[ -t 2 && ${TERM:-dumb} != dumb ]]; then
      printf '\rmapgen: building in %s: %d%%\e[K' "$1" "${BASH_REMATCH[1]}"
      shown=-1
    elif ((BASH_REMATCH[1] / 20 > shown)); then
      echo "mapgen: building in $1: ${BASH_REMATCH[1]}%"
      shown=$((BASH_REMATCH[1] / 20))
    fi
  done
  ((shown >= 0)) || printf '\r\e[K'
}

# build FOLDER [--target NAME] CMAKE-OPTION...
# A folder keeps the options that it was given before. The compiler's warnings gather in its
# warnings.log.
build() {
  local name=$1 folder=$root/$1 target=all missing
  shift
  if [[ ${1:-} == --target ]]; then target=$2 && shift 2; fi
  mkdir -p "$folder"
  (
    set -o pipefail
    # Both sides of `app/run ... | app/run ...` get here at once.
    if command -v flock >/dev/null; then flock 9; fi
    [[ -e $folder/CMakeCache.txt ]] || echo "mapgen: a first build takes a minute or two"
    if (($# > 0)) || [[ ! -e $folder/build.ninja && ! -e $folder/Makefile ]]; then
      choose_build_tools
      quietly cmake -S "$root" -B "$folder" "$@" || exit
    fi
    status=0
    # A compiler cache that stays on as a server must not keep the lock.
    LC_ALL=C NINJA_STATUS='[%p] ' cmake --build "$folder" --parallel "$cores" --target "$target" \
      2>&1 9>&- | tee "$folder/build.log" | show_progress "$name" || status=$?
    grep -E ':[0-9]+: warning: ' "$folder/build.log" >>"$folder/warnings.log" || true
    ((status == 0)) || grep -v -E '^(\[ *[0-9]+%\]|-- )' "$folder/build.log"
    exit $status
  ) 9>"$folder/build.lock" && return
  missing=$(absent_packages ${unchecked_packages[@]+"${unchecked_packages[@]}"})
  [[ -z $missing ]] || echo "mapgen: please install what Debian calls: $missing"
  return 2
} >&2 </dev/null

# shellcheck shell=bash
# What app/run, tests/run and their kin share: `need_packages` installs what is missing, and `build`
# configures and builds. They print only to standard error, so that app/run can stand in a pipe.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
# For tools that do not count the processors themselves, as Ninja does.
# shellcheck disable=SC2034 # for the scripts that source this one
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || echo 1)}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" >&2 && false; }
}

# need_packages DEBIAN-PACKAGE...
# On a system without apt it does nothing, and CMake names what is missing.
need_packages() {
  local package missing=() as_root=env
  command -v apt-get >/dev/null || return 0
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  [[ $(id -u) == 0 ]] || as_root=sudo
  if ! $as_root true; then
    echo "mapgen: some packages are missing, and installing them takes root. As root, run:"
    echo "  apt-get install ${missing[*]}"
    exit 2
  fi
  local apt=("$as_root" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3
    -o DPkg::Lock::Timeout=600)
  echo "mapgen: installing ${missing[*]}"
  # One broken source of packages need not stop the others from serving.
  [[ -n ${MAPGEN_APT_IS_UPDATED:-} ]] || quietly "${apt[@]}" update || true
  export MAPGEN_APT_IS_UPDATED=1
  quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
} >&2 </dev/null

need_build_packages() {
  need_packages g++ ninja-build cmake libcli11-dev nlohmann-json3-dev libspdlog-dev libpng-dev \
    libncurses-dev libpugixml-dev zlib1g-dev libzstd-dev
}

# build FOLDER [--target NAME] CMAKE-OPTION...
# A folder keeps the options that it was given before. Ninja's output is shown, and gathers in the
# folder's build.log. A build with nothing to do shows nothing.
build() {
  local folder=$root/$1 target=all
  shift
  if [[ ${1:-} == --target ]]; then target=$2 && shift 2; fi
  mkdir -p "$folder"
  (
    set -o pipefail
    # Both sides of `app/run ... | app/run ...` get here at once.
    if command -v flock >/dev/null; then flock 9; fi
    if (($# > 0)) || [[ ! -e $folder/cmake_install.cmake ]]; then
      quietly cmake -S "$root" -B "$folder" "$@" || exit
    fi
    # A compiler cache that stays on as a server must not keep the lock.
    LC_ALL=C cmake --build "$folder" --target "$target" 2>&1 9>&- |
      { grep --line-buffered -v -e 'Re-checking globbed' -e '^ninja: no work' || true; } |
      tee -a "$folder/build.log"
  ) 9>"$folder/build.lock" || return 2
} >&2 </dev/null

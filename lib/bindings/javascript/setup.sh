# shellcheck shell=bash
# What the scripts of the JavaScript package and of the playground need, beyond app/setup.sh.

# shellcheck source=app/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../app/setup.sh"

# Installs the locked packages of the current folder, unless that is done.
need_node_modules() {
  if ! command -v npm >/dev/null; then
    echo "mapgen: please install Node.js, 20.19 or later, with npm"
    exit 2
  fi
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    quietly npm ci --no-audit --no-fund --ignore-scripts
} >&2 </dev/null

# Puts emcc on the path. conda-forge's brings its own node and python, so call this in a subshell.
need_emscripten() {
  local version=4.0.9
  local prefix=$root/.cache/emscripten-$version
  if command -v emcc >/dev/null; then return; fi
  if [[ ! -e $prefix/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "mapgen: please install Emscripten 4 (emcc), or micromamba, which this script can fetch it with"
      exit 2
    fi
    echo "mapgen: installing Emscripten $version in $prefix"
    rm -rf "$prefix"
    quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge \
      "emscripten=$version"
    touch "$prefix/complete"
  fi
  export PATH=$prefix/bin:$PATH
} >&2 </dev/null

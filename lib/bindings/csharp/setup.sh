# shellcheck shell=bash
# What the scripts of the C# package need, beyond app/setup.sh.

# shellcheck source=app/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../app/setup.sh"

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
# No compiler stays on as a server once a script has ended.
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false

# Puts dotnet on the path. False if there is none, and no micromamba to fetch it with.
find_dotnet() {
  local prefix=$root/.cache/dotnet-8
  if command -v dotnet >/dev/null; then return; fi
  if [[ ! -e $prefix/complete ]]; then
    command -v micromamba >/dev/null || return 1
    echo "mapgen: installing the .NET SDK in $prefix"
    rm -rf "$prefix"
    quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge \
      dotnet-sdk=8 || exit 2
    touch "$prefix/complete"
  fi
  export DOTNET_ROOT=$prefix/lib/dotnet PATH=$prefix/lib/dotnet:$PATH
} >&2 </dev/null

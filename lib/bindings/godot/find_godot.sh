# shellcheck shell=bash
# `find_godot` sets $godot to a command that runs Godot 4.4 or later, or fails. It takes the one on
# the path, and otherwise that of Debian's testing suite.
#
# That package needs a newer C library than a stable system has. So it is not installed, but unpacked
# into the cache with all that it depends on, and started through its own loader.

godot_cache=${XDG_CACHE_HOME:-$HOME/.cache}/mapgen/godot

# From the mirror that this system already uses, with lists and a status file of its own.
unpack_godot() (
  set -e
  # shellcheck disable=SC2016 # apt's own placeholder
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sed -n 1p)
  [[ -n $mirror ]] || exit
  mkdir -p "$godot_cache"
  state=$(mktemp -d "$godot_cache/apt.XXXXXX")
  trap 'rm -rf "$state"' EXIT
  mkdir -p "$state"/{lists/partial,archives/partial,parts,root}
  touch "$state/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror testing main" \
    >"$state/sources.list"
  apt=(apt-get -qq -o Acquire::Retries=3 -o "Dir::State=$state" -o "Dir::State::status=$state/status"
    -o "Dir::Cache=$state" -o "Dir::Etc::SourceList=$state/sources.list"
    -o "Dir::Etc::SourceParts=$state/parts" -o "APT::Sandbox::User=$(id -un)")
  # The system's hooks would clean and index its own cache.
  printf '#clear %s;\n' APT::Update::Post-Invoke APT::Update::Post-Invoke-Success >"$state/apt.conf"
  apt+=(-c "$state/apt.conf")
  quietly "${apt[@]}" update --error-on=any || exit
  quietly "${apt[@]}" install -y --download-only --no-install-recommends godot libgl1 \
    libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2 libxkbcommon0 || exit
  for package in "$state"/archives/*.deb; do dpkg-deb -x "$package" "$state/root" || exit; done
  mv -T "$state/root" "$godot_cache/root"
)

is_recent_godot() { [[ $("${godot[@]}" --version 2>/dev/null) =~ ^4\.([4-9]|[1-9][0-9]) ]]; }

find_godot() {
  godot=(godot)
  if is_recent_godot; then return; fi
  if [[ ! -d $godot_cache/root ]]; then
    command -v apt-get >/dev/null || return
    echo "mapgen: unpacking Godot into $godot_cache" >&2
    unpack_godot || return
  fi
  local libraries
  libraries=$godot_cache/root/usr/lib/$(uname -m)-linux-gnu
  godot=(env "LIBGL_DRIVERS_PATH=$libraries/dri" "$libraries"/ld-linux*.so.?
    --library-path "$libraries:$libraries/pulseaudio" "$godot_cache/root/usr/bin/godot")
  is_recent_godot
}

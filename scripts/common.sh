# shellcheck shell=bash
# Shared by the scripts in this folder. Everything here prints to standard error.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of the named Debian packages that are missing.
install_packages() {
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs what the build needs, and configures it once.
configure() {
  local packages
  mapfile -t packages <"$root/scripts/packages"
  install_packages "${packages[@]}"
  [[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset default --log-level=WARNING >&2
}

# Builds the named targets, silently when they are up to date.
build() {
  configure
  ninja -C "$root/build" "$@" | sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}

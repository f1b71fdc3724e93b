# shellcheck shell=bash
# Sourced by build-wasm.sh and tests/run.sh: installs the pinned tools and puts them on PATH.

export LINLAB_CACHE="${LINLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/linlab}"
TOOLS="$LINLAB_CACHE/tools"

BUILD_PACKAGES=(emscripten=4.0.9 eigen=5.0.1 cmake=4 ninja=1 nodejs=24)
TEST_PACKAGES=(catch2=3.16 clangxx=21 clang-tools=21 compiler-rt=21 shellcheck=0.11 actionlint=1.7)
PEER_PACKAGES=(python=3.12 scikit-learn=1 statsmodels=0 r-base=4 r-e1071=1 r-quantreg r-glmnet r-sandwich matplotlib-base nbclient ipykernel)
# The Emscripten package pins binaryen 117, which cannot link it at -O3.
BINARYEN_PACKAGE=binaryen=121

MICROMAMBA_RELEASE=2.9.0-0
MICROMAMBA_SITE="${LINLAB_MICROMAMBA_SITE:-https://github.com/mamba-org/micromamba-releases/releases/download}"

fail() {
  echo "linlab: $1" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

conda_platform() {
  case "$(uname -sm)" in
    "Linux x86_64") echo linux-64 ;;
    "Linux aarch64") echo linux-aarch64 ;;
    "Darwin x86_64") echo osx-64 ;;
    "Darwin arm64") echo osx-arm64 ;;
    *) return 1 ;;
  esac
}

sha256_of() {
  if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1"
}

# fetch_micromamba FILE: the file appears only once it is whole and matches its published checksum.
fetch_micromamba() {
  local file="$1" part="$1.$$.part" platform address published
  local download=(curl --fail --silent --location --connect-timeout 20 --speed-time 60)
  local way_on="install micromamba, mamba or conda, then run this again."
  platform="$(conda_platform)" || fail "there is no micromamba to fetch for $(uname -sm); $way_on"
  address="$MICROMAMBA_SITE/$MICROMAMBA_RELEASE/micromamba-$platform"
  if ! {
    published="$("${download[@]}" "$address.sha256")" &&
      "${download[@]}" --create-dirs --output "$part" "$address"
  } 2>/dev/null; then
    rm -f "$part"
    fail "curl could not fetch $address into $LINLAB_CACHE; check the connection, or $way_on"
  fi
  if [[ "$(sha256_of "$part")" != "${published:0:64} "* ]]; then
    rm -f "$part"
    fail "the download of $address does not match its checksum; try again, or $way_on"
  fi
  chmod +x "$part" && mv "$part" "$file"
}

package_manager() {
  local name fetched="$LINLAB_CACHE/micromamba-$MICROMAMBA_RELEASE/micromamba"
  for name in micromamba mamba conda; do
    command -v "$name" && return
  done
  [[ -x "$fetched" ]] || fetch_micromamba "$fetched"
  echo "$fetched"
}

# install_packages PREFIX PACKAGE...: does nothing once PREFIX has them all.
install_packages() {
  local prefix="$1" package manager action=install missing=()
  shift
  for package in "$@"; do
    grep -qsxF "$package" "$prefix/installed.txt" || missing+=("$package")
  done
  [[ ${#missing[@]} -eq 0 ]] && return
  manager="$(package_manager)" || exit 1
  # A fetched micromamba keeps its downloads in the cache too.
  [[ "$manager" != "$LINLAB_CACHE"/* ]] || export MAMBA_ROOT_PREFIX="$LINLAB_CACHE/mamba"
  [[ -d "$prefix/conda-meta" ]] || action=create
  echo "Installing ${missing[*]} into $prefix"
  "$manager" "$action" --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@"
  printf '%s\n' "$@" >"$prefix/installed.txt"
}

use_build_tools() {
  if [[ -n "${EMSDK:-}" ]] && has em++; then
    has cmake || fail "install CMake 3.24 or later; an emsdk does not include it."
    has npm || fail "install Node.js 22 or later, with npm."
    return
  fi
  install_packages "$TOOLS" "${BUILD_PACKAGES[@]}"
  install_packages "$LINLAB_CACHE/binaryen" "$BINARYEN_PACKAGE"
  export PATH="$TOOLS/bin:$PATH"
  export CMAKE_GENERATOR=Ninja
  export Eigen3_DIR="$TOOLS/share/eigen3/cmake"
  export EM_BINARYEN_ROOT="$LINLAB_CACHE/binaryen"
  export EM_LLVM_ROOT="$TOOLS/bin"
  export EM_NODE_JS="$TOOLS/bin/node"
}

use_test_tools() {
  install_packages "$TOOLS" "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  export PATH="$TOOLS/bin:$PATH"
}

# Python and R, which only run the lab's exported scripts and the notebooks.
use_peers() {
  install_packages "$LINLAB_CACHE/peers" "${PEER_PACKAGES[@]}"
  export PEERS="$LINLAB_CACHE/peers/bin"
}

use_npm_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts
}

install_from_debian() {
  has apt-get && [[ $EUID -eq 0 ]] && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# Chromium from PATH or $CHROMIUM; failing that Debian's if we may install it, or else Playwright's.
use_browser() {
  [[ -n "${CHROMIUM:-}" ]] || has chromium || has chromium-browser || has google-chrome && return
  install_from_debian chromium fonts-noto-cjk fonts-dejavu-core ||
    node_modules/.bin/playwright install chromium ||
    fail "install Chromium, or set CHROMIUM to its path."
}

use_other_browsers() {
  has firefox-esr && has WebKitWebDriver && has xvfb-run && return
  local packages=(firefox-esr webkit2gtk-driver xvfb xauth)
  install_from_debian "${packages[@]}" || fail "install Debian's ${packages[*]}."
}

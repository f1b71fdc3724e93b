# shellcheck shell=bash
# Sourced by build-wasm.sh and tests/run.sh: installs the pinned tools and puts them on PATH.

LINLAB_CACHE="${LINLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/linlab}"
TOOLS="$LINLAB_CACHE/tools"

BUILD_PACKAGES=(emscripten=4.0.9 eigen=5.0.1 cmake=4 ninja=1 nodejs=24)
TEST_PACKAGES=(catch2=3.16 clangxx=21 clang-tools=21 compiler-rt=21 shellcheck=0.11 actionlint=1.7)
PEER_PACKAGES=(python=3.12 scikit-learn=1 statsmodels=0 r-base=4 r-e1071=1 r-quantreg matplotlib-base nbclient ipykernel)
# The Emscripten package pins binaryen 117, which cannot link it at -O3.
BINARYEN_PACKAGE=binaryen=121

fail() {
  echo "linlab: $1" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

package_manager() {
  local name
  for name in micromamba mamba conda; do
    command -v "$name" && return
  done
  fail "install micromamba, mamba or conda (https://mamba.readthedocs.io), then run this again."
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

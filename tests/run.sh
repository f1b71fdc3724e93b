#!/usr/bin/env bash
# Runs every layer of tests, or only those named: tests/run.sh [LAYER...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/toolchain.sh
source tools/toolchain.sh

LAYERS=(lint types native sanitize package api agreement lessons site lab teach notebooks browser tidy)
# A full run takes one in SHARES of these layers' cases; TURN says which. By name they run whole.
ROTATING_LAYERS=(accessibility rough engines scripts)
SLOW_LAYERS=(scale install bench)
JOBS="$(getconf _NPROCESSORS_ONLN)"

# conda-forge's Catch2 links only with its own compiler.
configure_native() {
  local folder="$1"
  shift
  [[ -f "$folder/CTestTestfile.cmake" ]] ||
    cmake -S . -B "$folder" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_PREFIX_PATH="$TOOLS" "$@"
}

test_native() {
  configure_native "$@"
  cmake --build "$1" --parallel "$JOBS"
  ctest --test-dir "$1" --parallel "$JOBS" --output-on-failure --no-tests=error |
    grep -v -e " Passed " -e " Start "
}

built=""
build_once() {
  [[ -n "$built" ]] || ./build-wasm.sh
  built=yes
}

node_tests() {
  node --import ./tools/tsx-hook.ts --test --test-reporter=spec "tests/$1/*.test.js"
}

browser_tests() {
  build_once
  use_browser
  node_modules/.bin/playwright test --config tests/browser --project="$1"
}

layer_lint() {
  node_modules/.bin/biome ci --error-on-warnings
  find engine tests \( -name '*.cpp' -o -name '*.h' \) -exec clang-format --dry-run --Werror {} +
  shellcheck --external-sources .ci/run build-wasm.sh tests/*.sh tools/*.sh
  actionlint .github/workflows/*.yml
}

layer_types() { node_modules/.bin/tsc --project .; }
layer_native() { test_native build/native; }
layer_sanitize() { test_native build/sanitize -DLINLAB_SANITIZE=ON; }

layer_package() {
  configure_native build/native
  tests/package.sh
}

layer_api() {
  build_once
  node_tests api
}

layer_agreement() {
  build_once
  configure_native build/native
  cmake --build build/native --parallel "$JOBS" --target linlab_fingerprint
  node_tests agreement
}

layer_lessons() {
  [[ -n "${LESSONS:-}" && -f dist/index.js ]] || build_once
  node_tests lessons
}

layer_lab() {
  build_once
  node_tests lab
}

layer_teach() {
  build_once
  node_tests teach
}

layer_site() {
  build_once
  node_tests site
}

layer_notebooks() {
  build_once
  use_peers
  node_tests notebooks
}

layer_browser() { browser_tests browser; }

layer_tidy() {
  build_once
  configure_native build/native
  node tools/tidy.ts
}

layer_accessibility() { browser_tests accessibility; }
layer_rough() { browser_tests rough; }
layer_scale() { browser_tests scale; }

layer_engines() {
  build_once
  use_other_browsers
  xvfb-run --auto-servernum node --test --test-concurrency=1 "tests/engines/*.test.js"
}

layer_scripts() {
  build_once
  use_peers
  node_tests scripts
}

layer_install() {
  build_once
  node_tests install
}

layer_bench() {
  build_once
  use_browser
  use_peers
  configure_native build/native
  cmake --build build/native --parallel "$JOBS" --target linlab_bench
  (cd tests/bench && use_npm_packages)
  node tests/bench/solvers.js
  node tests/bench/paths.js
  node tests/bench/linear-svm.js
  node tests/bench/growth.js
  node tests/bench/levels.js
  node tests/bench/native.js
  node tests/bench/pages.js
  node tests/bench/lab.js
  node --import ./tools/tsx-hook.ts tests/bench/marking.js
}

if [[ $# -eq 0 ]]; then
  set -- "${LAYERS[@]}" "${ROTATING_LAYERS[@]}"
  export SHARES="${SHARES:-12}"
  export TURN="${TURN:-$(git log -1 --format=%ct 2>/dev/null || date +%j)}"
  echo "The rotating layers take the share of TURN=$TURN SHARES=$SHARES"
fi
for layer in "$@"; do
  declare -F "layer_$layer" >/dev/null ||
    fail "there is no layer $layer; choose from: ${LAYERS[*]} ${ROTATING_LAYERS[*]} ${SLOW_LAYERS[*]}"
done

use_build_tools
use_test_tools
use_npm_packages
for layer in "$@"; do
  echo "== $layer"
  started=$SECONDS
  "layer_$layer"
  echo "== $layer passed in $((SECONDS - started)) s"
done

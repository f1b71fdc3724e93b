#!/usr/bin/env bash
# Builds the engine, the package and the site into dist/. With --serve, then serves the site.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=tools/toolchain.sh
source tools/toolchain.sh

case "${1:-}" in
  "" | --serve) ;;
  *) fail "usage: ./build-wasm.sh [--serve]" ;;
esac

use_build_tools
use_npm_packages

[[ -f build/wasm/module.cjs ]] || emcmake cmake -S . -B build/wasm
cmake --build build/wasm --parallel "$(getconf _NPROCESSORS_ONLN)"
node tools/build-package.ts
node tools/build-site.ts

if [[ "${1:-}" == --serve ]]; then
  exec node dist/cli.js serve
fi

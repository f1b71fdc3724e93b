#!/usr/bin/env bash
# npm runs this before packing, and when it installs the package from a git URL.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# A git install prepares twice, and the second time finds the first one's work.
[[ "${npm_command:-}" != pack && -f dist/site/index.html ]] || ./build-wasm.sh

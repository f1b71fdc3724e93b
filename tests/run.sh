#!/usr/bin/env bash
# Runs every layer of tests, or only those named: tests/run.sh [LAYER...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/toolchain.sh
source tools/toolchain.sh
use_build_tools
node --import ./tools/tsx-hook.ts tests/lessons/lessons.test.js

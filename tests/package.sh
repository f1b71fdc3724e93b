#!/usr/bin/env bash
# Builds the C++ example of docs/cpp.md outside the checkout: against the installed package, and
# with FetchContent under g++. It installs from build/native, which must be configured.
set -euo pipefail
root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
jobs="$(getconf _NPROCESSORS_ONLN)"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

fail() {
  echo "package: $1" >&2
  exit 1
}

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    fail "failed: $*"
  }
}

cp -r "$root/tests/package" "$work/consumer"
awk '/^```cpp/ { inside = 1; next } inside && /^```/ { exit } inside' "$root/docs/cpp.md" >"$work/example"
grep '^#include' "$work/example" >"$work/consumer/includes.inc"
grep -v '^#include' "$work/example" >"$work/consumer/example.inc"

# consume NAME CMAKE_OPTION...
consume() {
  local build="$work/$1"
  shift
  quietly cmake -S "$work/consumer" -B "$build" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
  quietly cmake --build "$build" --parallel "$jobs"
  "$build/app" || fail "the example gave a wrong answer"
  if grep '"command".*consumer/main.cpp' "$build/compile_commands.json" | grep -E ' -(W|O|ffp|fsan|DNDEBUG)'; then
    fail "the library's flags reached the consumer"
  fi
  [[ "$(ctest --test-dir "$build" --show-only)" == *"Total Tests: 0"* ]] ||
    fail "the library's tests reached the consumer"
}

quietly cmake --build "$root/build/native" --parallel "$jobs" --target linlab
quietly cmake --install "$root/build/native" --prefix "$work/staged"
# A package can be moved, and finds its Eigen without help.
mv "$work/staged" "$work/prefix"
(
  unset Eigen3_DIR
  consume installed -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_PREFIX_PATH="$work/prefix"
)
echo "package: find_package works"

# Without optimization the library builds in half the time.
consume fetched -DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=None -DLINLAB_SOURCE="$root"
echo "package: FetchContent works"

#!/usr/bin/env bash
# ./run.sh [ARGS]  installs what is missing, builds into build/ and starts build/aoe with ARGS.
# ./run.sh test    does the same, and runs all tests.
# ./run.sh peers   measures the packed detector against other libraries.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$root/build
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"

# Progress goes to standard error, so that `./run.sh query --json` prints only JSON.
compile() {
    local target=$1 log
    shift
    if [[ ! -f $build/aoe ]]; then echo "Building AoE Sandbox..." >&2; fi
    # A build folder that was made at another path cannot be reused.
    if ! grep -qxsF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
    fi
    if ! log=$(cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release "$@" 2>&1 &&
        cmake --build "$build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
}

case "${1:-}" in
test)
    need "${PROGRAM_NEEDS[@]}" "${TEST_NEEDS[@]}"
    compile all -DAOE_BUILD_TESTS=ON
    cd "$build" && exec ctest --output-on-failure --parallel 2 "${@:2}"
    ;;
peers)
    need "${PROGRAM_NEEDS[@]}" "${PEER_NEEDS[@]}"
    build=$root/build-peers
    compile peers -DAOE_BUILD_PROGRAM=OFF -DAOE_BUILD_PEERS=ON
    exec "$build/peers" "${@:2}"
    ;;
*)
    need "${PROGRAM_NEEDS[@]}"
    compile aoe_program
    exec "$build/aoe" "$@"
    ;;
esac

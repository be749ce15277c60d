#!/usr/bin/env bash
# ./run.sh [ARGS]  installs what is missing, builds into build/ and starts build/aoe with ARGS.
# ./run.sh test    does the same, and runs all tests.
# ./run.sh lab     opens the program with your own detector in C. See docs/lab.md.
# ./run.sh pictures draws the manual's pictures anew.
# ./run.sh peers   measures the library against others and a plain grid; `peers frames`, the window against pygame.
# ./run.sh web     builds the page, build/aoe.html.
# ./run.sh windows builds build/aoe.exe, and a zip of it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$root/build
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
# shellcheck source=cmake/cross.sh
source "$root/cmake/cross.sh"

# A build folder that was made at another path cannot be reused.
forget_moved_build() {
    if ! grep -qxsF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$1/CMakeCache.txt"; then
        rm -rf "$1/CMakeCache.txt" "$1/CMakeFiles"
    fi
}

# Progress goes to standard error, so that `./run.sh query --json` prints only JSON.
compile() {
    local target=$1 log
    shift
    if [[ ! -f $build/aoe ]]; then echo "Building AoE Sandbox..." >&2; fi
    forget_moved_build "$build"
    if ! log=$(cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release "$@" 2>&1 &&
        cmake --build "$build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
    if [[ $target == aoe-lab ]]; then grep -A4 warning: <<<"$log" >&2 || true; fi
}

# Linked into the program, a detector can be timed. Make goes by dates, which a copied file may keep,
# so the file is always compiled afresh.
run_linked_lab() {
    local source_file=$1
    shift
    rm -f "$build/aoe-lab"
    if [[ -d $build/lab/CMakeFiles/aoe-lab.dir ]]; then find "$build/lab/CMakeFiles/aoe-lab.dir" -name '*.o' -delete; fi
    compile aoe-lab "-DAOE_LAB_SOURCE=$source_file"
    if [[ $1 != list && " $* " != *" --detector"* && $* != *.json* ]]; then set -- "$@" --detector mine; fi
    exec "$build/aoe-lab" "$@"
}

case "${1:-}" in
test)
    need "${PROGRAM_NEEDS[@]}" "${TEST_NEEDS[@]}"
    compile all -DAOE_BUILD_TESTS=ON
    # Many tests wait for a window or a time limit, so one more runs than there are cores.
    cd "$build" && exec ctest --output-on-failure --parallel "$(($(getconf _NPROCESSORS_ONLN) + 1))" "${@:2}"
    ;;
web) build_web "${@:2}" ;;
windows) build_windows "${@:2}" ;;
lab)
    need "${PROGRAM_NEEDS[@]}"
    source_file=${AOE_LAB:-$root/lab/detector.c}
    [[ $source_file == /* ]] || source_file=$PWD/$source_file
    if [[ ! -f $source_file ]]; then echo "$source_file: there is no such file" >&2 && exit 1; fi
    shift
    if [[ $# == 0 ]]; then set -- --count 300; fi
    case $1 in
    query | pairs | render | generate | bench | list) run_linked_lab "$source_file" "$@" ;;
    esac
    compile aoe_program
    AOE_LAB_LIBRARY=$build/libaoe.a exec "$build/aoe" "$@" --program "$source_file"
    ;;
pictures)
    need "${PROGRAM_NEEDS[@]}"
    compile aoe_program
    exec "$root/docs/pictures/draw.sh" "$build/aoe"
    ;;
peers)
    if [[ ${2:-} == frames ]]; then
        need "${PROGRAM_NEEDS[@]}" "file:/usr/lib/python3/dist-packages/pygame python3-pygame - - -"
        compile aoe_program
        exec /usr/bin/python3 "$root/tests/peers/frames.py" "$build/aoe"
    fi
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

# shellcheck shell=bash disable=SC2034
# Sourced by run.sh and .ci/run: finds out which system packages are missing, and installs them.
#
# An entry is "probe apt brew dnf pacman", with - where a system has no such package. A probe is a
# command, lib:<pkg-config module>, header:<path> or file:<pattern>.
# After a leading ? the package is optional. A new name also goes into tests/project/packages.ini.

PROGRAM_NEEDS=(
    "cc build-essential - gcc gcc"
    "make make - make make"
    "cmake cmake cmake cmake cmake"
    "pkg-config pkg-config pkgconf pkgconf-pkg-config pkgconf"
    "lib:sdl2 libsdl2-dev sdl2-compat SDL2-devel sdl2-compat"
    "lib:SDL2_ttf libsdl2-ttf-dev sdl2_ttf SDL2_ttf-devel sdl2_ttf"
    "lib:jansson libjansson-dev jansson jansson-devel jansson"
    "lib:libpng libpng-dev libpng libpng-devel libpng"
    "lib:libjpeg libjpeg-dev jpeg-turbo libjpeg-turbo-devel libjpeg-turbo"
    "lib:expat libexpat1-dev expat expat-devel expat"
    "lib:zlib zlib1g-dev zlib zlib-devel zlib"
    "lib:libzstd libzstd-dev zstd libzstd-devel zstd"
    "lib:libzip libzip-dev libzip libzip-devel libzip"
    "lib:libutf8proc libutf8proc-dev utf8proc utf8proc-devel libutf8proc"
    "?lib:cairo-ft libcairo2-dev cairo cairo-devel cairo"
    "?lib:cgif libcgif-dev cgif libcgif-devel libcgif"
    # Without these, cmake/cmark/ builds cmark-gfm.
    "?lib:libcmark-gfm libcmark-gfm-dev cmark-gfm - cmark-gfm"
    "?header:cmark-gfm-core-extensions.h libcmark-gfm-extensions-dev - - -"
)
TEST_NEEDS=(
    "lib:cmocka libcmocka-dev cmocka libcmocka-devel cmocka"
    "python3 python3 python python3 python"
    "c++ g++ - gcc-c++ gcc"
    "git git git git git"
    "?javac default-jdk-headless openjdk java-latest-openjdk-devel jdk-openjdk"
    "?Xvfb xvfb - xorg-x11-server-Xvfb xorg-server-xvfb"
    "?xdotool xdotool - xdotool xdotool"
    "?pdftotext poppler-utils poppler poppler-utils poppler"
    "?rsvg-convert librsvg2-bin librsvg librsvg2-tools librsvg"
)

# The benchmark is written for Debian's versions, such as Box2D 2.4.
PEER_NEEDS=(
    "c++ g++ - gcc-c++ gcc"
    "header:nanoflann.hpp libnanoflann-dev - - -"
    "header:boost/geometry.hpp libboost-dev - - -"
    "header:box2d/b2_dynamic_tree.h libbox2d-dev - - -"
)

is_present() {
    case $1 in
    lib:*) pkg-config --exists "${1#lib:}" 2>/dev/null ;;
    header:*) [[ -f /usr/include/${1#header:} || -f /usr/local/include/${1#header:} || -f /opt/homebrew/include/${1#header:} ]] ;;
    file:*) compgen -G "${1#file:}" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

apt_get() {
    local as_root=(env)
    if [[ $(id -u) != 0 ]]; then as_root=(sudo env); fi
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends "$@" >&2 </dev/null
}

need() {
    local entry probe deb mac rpm arch required=() optional=() brew="" dnf="" pacman=""
    for entry in "$@"; do
        read -r probe deb mac rpm arch <<<"$entry"
        if is_present "${probe#\?}"; then continue; fi
        if [[ $probe == \?* ]]; then optional+=("$deb"); else required+=("$deb"); fi
        if [[ $mac != - ]]; then brew+=" $mac"; fi
        if [[ $rpm != - ]]; then dnf+=" $rpm"; fi
        if [[ $arch != - ]]; then pacman+=" $arch"; fi
    done
    if ((${#required[@]} + ${#optional[@]} == 0)); then return; fi

    if command -v apt-get >/dev/null; then
        # An optional package alone is not worth a password prompt on every start.
        if [[ ${#required[@]} == 0 && $(id -u) != 0 ]] && ! sudo -n true 2>/dev/null; then
            echo "Optional, and missing: sudo apt-get install ${optional[*]}" >&2
            return
        fi
        echo "Installing ${required[*]} ${optional[*]}" >&2
        apt_get update || true
        if ((${#required[@]} > 0)) && ! apt_get install "${required[@]}"; then
            echo "Could not install them. As root, run: apt-get install ${required[*]}" >&2
            exit 1
        fi
        for deb in "${optional[@]}"; do
            apt_get install "$deb" || echo "Going on without $deb." >&2
        done
    elif ((${#required[@]} > 0)); then
        echo "Some packages are missing. Install them with your system's line, and run this again:" >&2
        echo "  sudo apt-get install ${required[*]}" >&2
        if [[ $brew ]]; then echo "  brew install$brew" >&2; fi
        if [[ $dnf ]]; then echo "  sudo dnf install$dnf" >&2; fi
        if [[ $pacman ]]; then echo "  sudo pacman -S --needed$pacman" >&2; fi
        exit 1
    fi
}

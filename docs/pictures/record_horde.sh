#!/usr/bin/env bash
# Records the real window for the README: the horde under brute force, and then under the grid.
# It takes the program's path, and needs Xvfb, xdotool, ffmpeg and gifsicle, and a machine that is otherwise idle.
set -euo pipefail
aoe=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")"
size=1280x720

if [[ ${2:-} != inside ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 ${size}x24" "./$(basename "${BASH_SOURCE[0]}")" "$aoe" inside
fi

XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
"$aoe" horde --present --size $size &
program=$!
trap 'kill $program; wait; rm -r "$XDG_DATA_HOME"' EXIT
window=$(xdotool search --sync --onlyvisible --name "^AoE Sandbox")
xdotool windowmove "$window" 0 0 windowfocus "$window"

# The crowd settles under the grid, and brute force's bars then fill the graph.
xdotool sleep 1 key 2 sleep 4 key 1 sleep 6
xdotool sleep 3 key 2 &
ffmpeg -loglevel error -f x11grab -draw_mouse 0 -video_size $size -framerate 20 -t 5.6 -i "$DISPLAY" \
    -codec rawvideo "$XDG_DATA_HOME/film.nut"
ffmpeg -loglevel error -i "$XDG_DATA_HOME/film.nut" \
    -filter_complex "scale=800:-1:flags=area,split[a][b];[a]palettegen=max_colors=64[p];[b][p]paletteuse=dither=none" -f gif - |
    gifsicle -O3 --lossy=80 >horde.gif

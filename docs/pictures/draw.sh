#!/usr/bin/env bash
# Draws the manual's pictures with the program that is given. `./run.sh pictures` calls this.
set -euo pipefail
aoe=$1
cd "$(dirname "${BASH_SOURCE[0]}")"

# Each detector answers the same cast on the same few entities.
draw_detector() {
    "$aoe" render - --present --size 1120x560 -o "$1.png" <<SCENE
{"format": 1, "detector": "$1", "diagram": true, "table": false, "big_figure": "none", $2}
SCENE
}

flat='"world": [800, 800], "options": {"capacity": 2, "cell": 200, "depth": 3}, "casts": ["circle:590,265,100"],
      "entities": [[130, 150], [330, 270], [500, 70], [735, 110], [450, 255], [560, 235], [545, 335],
                   [660, 300], [100, 520], [300, 540], [120, 700], [640, 620], [720, 730], [470, 690]]'
"$aoe" list detectors | while read -r name _; do
    if [[ $name != packed ]]; then draw_detector "$name" "$flat"; fi
done
draw_detector packed '"world": [800, 800], "generator": {"count": 200}, "casts": ["circle:560,260,130"]'
draw_detector octree '"mode": "3d", "world": [800, 800], "generator": {"count": 16},
                      "options": {"capacity": 3}, "casts": ["sphere:560,560,520,230"]'

"$aoe" render --distribution clustered --cast circle:645,400,110 --prune --detector pr-quadtree \
    --compare brute,grid,pr-quadtree --size 1600x900 -o first.png
"$aoe" render lecture --slide 19 --size 1120x630 -o front.gif
"$aoe" render dungeon --present --size 1120x630 -o dungeon.png
"$aoe" render space --present --size 1120x630 -o space.png

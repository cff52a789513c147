# The tileset $name, for scene.struct. Its images are noise, in which any wrong tile or flip shows.

# Labels four sides (from place 0) or four corners (from 1) by the bits of each shape.
def wang($type; $colors; $first; $shapes; $inside; $outside):
  {name: ($type + "-" + $colors[-1]), type: $type, tile: -1,
   colors: [$colors[] | {name: ., color: "#808080", probability: 1, tile: -1}],
   wangtiles: [$shapes | to_entries[] | .value as $bits | {
     tileid: ($first + .key),
     wangid: [range(8) | if (. % 2 == 1) != ($type == "corner") then 0
                         elif ($bits / pow(2; . / 2 | floor) | floor) % 2 == 1 then $inside
                         else $outside end]}]};

# With turns, these six give all sixteen.
[0, 1, 3, 5, 7, 15] as $few
| [{id: 40, type: "Door"}, {id: 41, type: "imp"}, {id: 42, type: "imp", probability: 0.5},
   {id: 43, type: "tree", animation: [{tileid: 44, duration: 90}, {tileid: 43, duration: 90}],
    properties: [{name: "notes", type: "file", value: "notes/tree.txt"}],
    objectgroup: {type: "objectgroup", draworder: "index", name: "", opacity: 1, visible: true,
                  x: 0, y: 0, objects: [
      {id: 1, x: 2, y: 3.5, width: 8, height: 6, ellipse: true},
      {id: 2, x: 1, y: 1, width: 0, height: 0, polygon: [{x: 0, y: 0}, {x: 9, y: 1}, {x: 4, y: 7}]}
      | . + {name: "", type: "", rotation: 0, visible: true}]}}] as $plain
| {type: "tileset", version: "1.8", name: $name, image: "noise.png", imagewidth: 160,
   imageheight: 160, tilewidth: 16, tileheight: 16, margin: 0, spacing: 0} +
{
  # One opaque set of two colours, and one that lies over it.
  corner: {
    margin: 1, spacing: 2, objectalignment: "center", tiles: $plain,
    transformations: {hflip: true, vflip: false, rotate: true, preferuntransformed: false},
    wangsets: [wang("corner"; ["Floor", "Wall"]; 0; $few; 2; 1),
               wang("corner"; ["water"]; 10; $few[1:]; 1; 0)]},
  edge: {
    tilewidth: 12, tileheight: 20, tileoffset: {x: 3, y: -2},
    tiles: ($plain + [{id: 45, type: "floor"}, {id: 46, type: "wall"}, {id: 47, type: "water"}]),
    transformations: {hflip: true, vflip: true, rotate: false, preferuntransformed: true},
    wangsets: [wang("edge"; ["wall"]; 0; [range(1; 16)]; 1; 0),
               wang("edge"; ["water"]; 20; [1, 2, 3, 5, 7, 10, 11, 15]; 1; 0)]},
  # Separate images, some of them larger than a cell, and half see-through over an opaque ground.
  collection: {
    image: null, imagewidth: null, imageheight: null, columns: 0, tilewidth: 24, tileheight: 40,
    tiles: [["floor", "a"], ["wall", "b"], ["water", "c"], ["door", "a"], ["tree", "tall"],
            ["imp", "tall"], ["void", "a"]] | [to_entries[] | {
      id: (.key * 3), type: .value[0], image: (.value[1] + ".png")}]}
}[$name]
| del(.[] | nulls)

// node phaser.cjs LEVEL.tmj MAP.json: Phaser's own parser must find that map in that level.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');

const read = (path) => JSON.parse(fs.readFileSync(path, 'utf8'));
const [level, map] = process.argv.slice(2).map(read);
// This module probes the browser as it loads, and the parser never asks it anything.
require.cache[require.resolve(`${process.env.PHASER}/src/device`)] = {exports: {}, loaded: true};
const parse = require(`${process.env.PHASER}/src/tilemaps/parsers/tiled/ParseJSONTiled`);

// It only warns of what it cannot load, such as an external tileset or a packed layer.
const warnings = [];
console.warn = (message) => warnings.push(message);
const loaded = parse('level', level, false);
assert.deepEqual(warnings.filter((message) => !message.startsWith('Image tile area')), []);
assert.deepEqual([loaded.width, loaded.height], [map.width, map.height]);

const tileLayers = level.layers.filter((layer) => layer.type === 'tilelayer');
assert.equal(loaded.layers.length, tileLayers.length);
loaded.layers.forEach((layer, index) => {
  const source = tileLayers[index];
  assert.deepEqual([layer.x, layer.y], [source.offsetx ?? 0, source.offsety ?? 0]);
  assert.deepEqual(layer.data.flat().map((tile) => tile.index),
                   source.data.map((gid) => gid % 2 ** 29 || -1));
});

const classOf = (gid) =>
  loaded.tilesets[loaded.tiles[gid][2]].getTileData(gid).type.toLowerCase();
const doors = loaded.layers.find((layer) => layer.name === 'tiles').data.flat()
  .filter((tile) => tile.index > 0 && map.rows[tile.y][tile.x] === '+');
assert.deepEqual(doors.map((tile) => classOf(tile.index)), ['door', 'door', 'door']);

const things = loaded.objects.find((layer) => layer.name === 'things').objects.map((thing) => [
  classOf(thing.gid), thing.x / loaded.tileWidth, thing.y / loaded.tileHeight - 1,
  thing.properties.find((property) => property.name === 'hp').value]);
const imps = map.structures.filter((one) => one.name === 'imp');
assert.equal(imps.length, 9);
assert.deepEqual(things.sort(), imps.map((imp) => ['imp', imp.x, imp.y, imp.data.hp]).sort());

@tool
extends RefCounted
## Turns a [TileSet] into the plain dictionary that [method Mapgen.autotile] takes, and back.
##
## [codeblock]
## {
##     art = [{name, probability, place = [source, atlas x, atlas y, alternative]}],
##     sets = [{name, terrains = [{name, joins}], art = [[index in art, eight labels]]}],
##     pairs = [{tile, art}],
## }
## [/codeblock]
## A label is a terrain's index plus 1, or 0 for none.

## In the order of the labels.
const PEERING_BITS: Array[TileSet.CellNeighbor] = [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
	TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
]


## A tile's name is its custom data [code]name[/code], or else that of the terrain at its centre.
static func describe(tile_set: TileSet) -> Dictionary:
	var joins: Dictionary = tile_set.get_meta("mapgen_joins", {})
	var sets: Array[Dictionary] = []
	for index: int in tile_set.get_terrain_sets_count():
		var terrains: Array[Dictionary] = []
		for terrain: int in tile_set.get_terrains_count(index):
			var name: String = tile_set.get_terrain_name(index, terrain)
			terrains.append({"name": name, "joins": joins.get(name, "")})
		sets.append({"name": "set%d" % index, "terrains": terrains, "art": []})
	var description: Dictionary = {"art": [], "sets": sets}
	for index: int in tile_set.get_source_count():
		var id: int = tile_set.get_source_id(index)
		var source: TileSetAtlasSource = tile_set.get_source(id) as TileSetAtlasSource
		for tile: int in source.get_tiles_count() if source else 0:
			var at: Vector2i = source.get_tile_id(tile)
			for variant: int in source.get_alternative_tiles_count(at):
				var alternative: int = source.get_alternative_tile_id(at, variant)
				var data: TileData = source.get_tile_data(at, alternative)
				_add_art(tile_set, data, [id, at.x, at.y, alternative], description)
	return description


## The names of a description's art and terrains, in lower case.
static func names_in(description: Dictionary) -> Dictionary[String, bool]:
	var names: Dictionary[String, bool] = {}
	for art: Dictionary in description.art:
		names[str(art.name).to_lower()] = true
	for terrain_set: Dictionary in description.sets:
		for terrain: Dictionary in terrain_set.terrains:
			names[str(terrain.name).to_lower()] = true
	return names


## Placeholder art for a map's legend, with its terrains. Null if the map has too many tiles.
static func make_starter(map: Mapgen) -> TileSet:
	var starter: Dictionary = map.draw_starter()
	if starter.is_empty():
		return null
	var side: int = starter.tile_side
	var columns: int = starter.columns
	var rows: int = starter.rows
	var pixels: PackedByteArray = starter.pixels
	var image: Image = Image.create_from_data(
		columns * side, rows * side, false, Image.FORMAT_RGBA8, pixels
	)
	var tile_set: TileSet = _with_atlas(ImageTexture.create_from_image(image), Vector2i(side, side))
	tile_set.add_custom_data_layer()
	tile_set.set_custom_data_layer_name(0, "name")
	tile_set.set_custom_data_layer_type(0, TYPE_STRING)
	var source: TileSetAtlasSource = tile_set.get_source(0)
	var tiles: Array[TileData] = []
	for art: Dictionary in starter.art:
		@warning_ignore("integer_division")
		var at: Vector2i = Vector2i(tiles.size() % columns, tiles.size() / columns)
		source.create_tile(at)
		tiles.append(source.get_tile_data(at, 0))
		tiles[-1].set_custom_data("name", art.name)
		tiles[-1].probability = art.probability
	for terrain_set: Dictionary in starter.sets:
		_add_blob(tile_set, terrain_set, tiles)
	return tile_set


## For [method Mapgen.get_collision_data]: a solid tile, and a platform.
static func make_barriers(size: Vector2i) -> TileSet:
	var image: Image = Image.create_empty(2 * size.x, size.y, false, Image.FORMAT_RGBA8)
	image.fill(Color(1, 0, 0, 0.4))
	var tile_set: TileSet = _with_atlas(ImageTexture.create_from_image(image), size)
	tile_set.add_physics_layer()
	var source: TileSetAtlasSource = tile_set.get_source(0)
	var half: Vector2 = size / 2.0
	for is_one_way: bool in [false, true]:
		var at: Vector2i = Vector2i(int(is_one_way), 0)
		source.create_tile(at)
		# Godot merges shapes that touch, so platforms above each other must not fill their cells.
		var bottom: float = -half.y / 2 if is_one_way else half.y
		var corners: PackedVector2Array = [
			-half, Vector2(half.x, -half.y), Vector2(half.x, bottom), Vector2(-half.x, bottom)
		]
		var data: TileData = source.get_tile_data(at, 0)
		data.add_collision_polygon(0)
		data.set_collision_polygon_points(0, 0, corners)
		data.set_collision_polygon_one_way(0, 0, is_one_way)
	return tile_set


static func _add_art(
	tile_set: TileSet, data: TileData, place: PackedInt32Array, description: Dictionary
) -> void:
	var art: Array = description.art
	var name: String = ""
	if tile_set.get_custom_data_layer_by_name("name") >= 0:
		name = str(data.get_custom_data("name"))
	if data.terrain_set >= 0:
		if name.is_empty() and data.terrain >= 0:
			name = tile_set.get_terrain_name(data.terrain_set, data.terrain)
		var labels: Array[int] = []
		for bit: TileSet.CellNeighbor in PEERING_BITS:
			var is_used: bool = data.is_valid_terrain_peering_bit(bit)
			labels.append(data.get_terrain_peering_bit(bit) + 1 if is_used else 0)
		# A tile with a centre alone is a lone cell or a plain tile, and goes by its name.
		if labels.max() > 0:
			var in_set: Array = description.sets[data.terrain_set].art
			in_set.append([art.size()] + labels)
	art.append({"name": name, "probability": data.probability, "place": place})


static func _with_atlas(texture: Texture2D, size: Vector2i) -> TileSet:
	var source: TileSetAtlasSource = TileSetAtlasSource.new()
	source.texture = texture
	source.texture_region_size = size
	var tile_set: TileSet = TileSet.new()
	tile_set.tile_size = size
	tile_set.add_source(source, 0)
	return tile_set


## Each of the starter's sets has one terrain.
static func _add_blob(tile_set: TileSet, blob: Dictionary, tiles: Array[TileData]) -> void:
	var index: int = tile_set.get_terrain_sets_count()
	var name: String = blob.terrains[0].name
	tile_set.add_terrain_set()
	tile_set.add_terrain(index)
	tile_set.set_terrain_name(index, 0, name)
	var joins: Dictionary = tile_set.get_meta("mapgen_joins", {})
	joins[name] = blob.terrains[0].joins
	tile_set.set_meta("mapgen_joins", joins)
	for data: TileData in tiles:
		if data.get_custom_data("name") == name:
			data.terrain_set = index
			data.terrain = 0
	for labels: PackedInt32Array in blob.art:
		for place: int in PEERING_BITS.size():
			tiles[labels[0]].set_terrain_peering_bit(PEERING_BITS[place], labels[place + 1] - 1)

@tool
extends RefCounted
## Builds the nodes of one map: its layers, its objects and its rooms.
##
## They have the groups and metadata that [code]mapgen -f godot[/code] gives those of a scene.

const TileSets := preload("tile_sets.gd")

## Why [method build] gave no nodes.
var error: String = ""

var _map: Mapgen
var _tile_set: TileSet
var _scenes: Dictionary[String, PackedScene]
var _legend: Array
var _layers: Dictionary[String, TileMapLayer] = {}
var _room_names: Dictionary[int, String] = {}
var _counts: Dictionary[String, int] = {}


func _init(map: Mapgen, tile_set: TileSet, scenes: Dictionary[String, PackedScene]) -> void:
	_map = map
	_tile_set = tile_set
	_scenes = scenes
	_legend = map.get_legend()


## Gives the level's children, which are in no tree yet.
func build(art: Dictionary[String, String], collides: bool) -> Array[Node2D]:
	var nodes: Array[Node2D] = []
	if _tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		error = "the TileSet's tile shape is not Square"
		push_error(error)
		return nodes
	var description: Dictionary = TileSets.describe(_tile_set)
	description.pairs = _pairs(art, description)
	for data: Dictionary in _map.autotile(description):
		var name: String = data.name
		var cells: PackedByteArray = data.tile_map_data
		var layer: TileMapLayer = _new_layer(name, _tile_set, cells)
		if data.is_offset:
			layer.position = -_tile_set.tile_size / 2.0
		_layers[name] = layer
		nodes.append(layer)
	if nodes.is_empty():
		error = _map.get_message()
		return nodes
	nodes.append(_build_rooms())
	_add_objects()
	if collides:
		var barriers: TileSet = TileSets.make_barriers(_tile_set.tile_size)
		nodes.append(_new_layer("collision", barriers, _map.get_collision_data()))
		nodes[-1].visible = false
	return nodes


## A tile that has a scene needs no art.
func _pairs(art: Dictionary[String, String], description: Dictionary) -> Array[Dictionary]:
	var pairs: Array[Dictionary] = []
	var names: Dictionary[String, bool] = TileSets.names_in(description)
	for tile: Dictionary in _legend:
		if _scene_for(_names_of(tile)) and not names.has(str(tile.name).to_lower()):
			pairs.append({"tile": tile.name, "art": "none"})
	for tile: String in art:
		pairs.append({"tile": tile, "art": art[tile]})
	return pairs


func _new_layer(name: String, tile_set: TileSet, cells: PackedByteArray) -> TileMapLayer:
	var layer: TileMapLayer = TileMapLayer.new()
	layer.name = name
	layer.tile_set = tile_set
	layer.tile_map_data = cells
	return layer


func _build_rooms() -> Node2D:
	var parent: Node2D = Node2D.new()
	parent.name = "rooms"
	for index: int in _map.get_rooms():
		var room: Dictionary = _map.get_structure(index)
		var box: Rect2i = room.bounds
		var rectangle: RectangleShape2D = RectangleShape2D.new()
		rectangle.size = box.size * _tile_set.tile_size
		var shape: CollisionShape2D = CollisionShape2D.new()
		shape.name = "shape"
		shape.shape = rectangle
		var area: Area2D = Area2D.new()
		area.collision_layer = 0
		area.add_child(shape)
		for name: String in _names_of(room):
			if _scenes.get(name):
				area.add_child(_scenes[name].instantiate())
		_place(area, _names_of(room), box, {"name": room.name, "box": box, "data": room.data})
		parent.add_child(area)
		_room_names[index] = area.name
	return parent


func _add_objects() -> void:
	var is_listed: Dictionary[int, bool] = {}
	for object: Dictionary in _map.get_objects():
		var tile: int = object.tile
		var cell: Vector2i = object.cell
		var structure: int = object.structure
		is_listed[tile] = true
		_add_object(tile, cell, _map.get_structure(structure))
	# Any other tile, such as a tree, is an object only if it has a scene.
	var cells: PackedInt32Array = _map.get_tiles()
	var width: int = _map.get_size().x
	for tile: int in _legend.size():
		var entry: Dictionary = _legend[tile]
		var at: int = cells.find(tile) if _scene_for(_names_of(entry)) else -1
		while at >= 0 and not is_listed.has(tile):
			@warning_ignore("integer_division")
			_add_object(tile, Vector2i(at % width, at / width), {})
			at = cells.find(tile, at + 1)


func _add_object(index: int, cell: Vector2i, structure: Dictionary) -> void:
	var tile: Dictionary = _legend[index]
	# A name that this copy was given with `as` chooses its scene before the tile's own do.
	var names: Array[String] = _names_of(tile)
	for name: String in _names_of(structure):
		if not names.has(name):
			names.insert(names.size() if name == structure.via else 0, name)
	var scene: PackedScene = _scene_for(names)
	var node: Node = scene.instantiate() if scene else Node2D.new()
	var layer: TileMapLayer = _layers["things" if tile.is_thing else "tiles"]
	# Of two things in a cell, only the upper is drawn.
	if not tile.is_thing or _map.get_tile_at(cell).name == tile.name:
		_move_art(layer, cell, node.get_node_or_null("Art") if scene else node)
	var joins: Array = []
	for room: int in structure.get("joins", []):
		joins.append(NodePath("../../rooms/" + _room_names[room]))
	var conditions: Array = tile.conditions
	var metadata: Dictionary = {
		"name": tile.name,
		"cell": cell,
		"rule": tile.rule,
		"rule_value": tile.rule_value,
		"worth": tile.worth,
		"conditions": conditions.duplicate(true),
		"data": structure.get("data", {}),
		"joins": joins,
	}
	_place(node, names, Rect2i(cell, Vector2i.ONE), metadata)
	layer.add_child(node)


## A layer of one cell keeps all that the tile has, such as its animation and its shapes.
func _move_art(layer: TileMapLayer, cell: Vector2i, holder: Node) -> void:
	var source: int = layer.get_cell_source_id(cell)
	if holder and source >= 0:
		var art: TileMapLayer = _new_layer("art", _tile_set, PackedByteArray())
		var at: Vector2i = layer.get_cell_atlas_coords(cell)
		art.set_cell(Vector2i.ZERO, source, at, layer.get_cell_alternative_tile(cell))
		art.position = -_tile_set.tile_size / 2.0
		holder.add_child(art)
	layer.erase_cell(cell)


func _place(node: Node, groups: Array[String], cells: Rect2i, metadata: Dictionary) -> void:
	var name: String = str(metadata.name).validate_node_name()
	_counts[name] = _counts.get(name, 0) + 1
	node.name = "%s_%d" % [name, _counts[name]]
	node.set("position", Rect2(cells).get_center() * Vector2(_tile_set.tile_size))
	for group: String in groups:
		node.add_to_group(group)
	for key: String in metadata:
		node.set_meta(key, metadata[key])


## Of a tile or a structure. Its own name comes before those that it shares with others.
func _names_of(entry: Dictionary) -> Array[String]:
	var names: Array[String] = []
	for name: String in [entry.get("name", "")] + entry.get("also", []) + [entry.get("via", "")]:
		if not name.is_empty() and not names.has(name):
			names.append(name)
	return names


func _scene_for(names: Array[String]) -> PackedScene:
	for name: String in names:
		if _scenes.get(name):
			return _scenes[name]
	return null

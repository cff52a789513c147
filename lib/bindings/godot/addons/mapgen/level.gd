@tool
class_name MapgenLevel
extends Node2D
## A level that is generated from a mapgen definition, in the game and as a preview in the editor.
##
## Its children are built anew each time, and are not saved with the scene.

## The nodes of a new level are in the tree.
signal built

const Nodes := preload("nodes.gd")
const TileSets := preload("tile_sets.gd")

## A .struct file, or the name of a bundled definition.
@export_file("*.struct") var definition: String = "":
	set(value):
		definition = value
		_queue_preview()
@warning_ignore("shadowed_global_identifier")
@export var seed: int = 0:
	set(value):
		seed = value
		_queue_preview()
## Which of a stack of levels to show, from 1.
@export_range(1, 1000) var level: int = 1:
	set(value):
		level = value
		_queue_preview()
## Values for the definition's params, by name.
@export var params: Dictionary[String, Variant] = {}:
	set(value):
		params = value
		_queue_preview()
## A tile is drawn by the terrain of its name, or else by the tiles whose custom data
## [code]name[/code] is that. Without a TileSet the level has placeholder art.
@export var tile_set: TileSet:
	set(value):
		tile_set = value
		_queue_preview()
## For a tile's name, another name to look for in the TileSet, or [code]none[/code].
@export var art: Dictionary[String, String] = {}:
	set(value):
		art = value
		_queue_preview()
## For the name of a tile, a scene to take its place; a child [code]Art[/code] of that gets the
## tile's art. For the name of a room, a scene to put in its middle.
@export var scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		scenes = value
		_queue_preview()
## Adds the hidden layer [code]collision[/code], which blocks just where the map does.
@export var collides: bool = true
## Off for a game that calls [method build] or [method show_map] itself.
@export var builds_when_ready: bool = true

## The map that is shown, or null.
var map: Mapgen
## Why the latest level was not built, or "".
var error: String = ""

var _nodes: Array[Node2D] = []
var _is_preview_queued: bool = false


func _ready() -> void:
	if Engine.is_editor_hint():
		_queue_preview()
	elif builds_when_ready:
		build()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if error.is_empty() else [error]


## Generates the level and shows it. A seed that gives no map, or one that fails the definition's
## checks, leaves the level empty.
func build() -> bool:
	var made: Mapgen = Mapgen.new()
	# Params come first, since some work only together.
	for key: String in params:
		made.set_param(key, params[key])
	if not made.load(_definition_path()):
		return _fail(made.get_message())
	if not made.generate(seed):
		push_error(made.get_message())
		return _fail(made.get_message())
	if not made.judge():
		var why: String = "seed %d fails %s" % [seed, made.get_message().replace("\n", ", ")]
		push_error(why)
		return _fail(why)
	return show_map(made) if made.select_level(level) else _fail(made.get_message())


## Shows a map that was generated elsewhere, as on another thread. It does not judge it.
func show_map(made: Mapgen) -> bool:
	var tiles: TileSet = tile_set if tile_set else TileSets.make_starter(made)
	if not tiles:
		return _fail(made.get_message())
	var builder: Nodes = Nodes.new(made, tiles, scenes)
	var nodes: Array[Node2D] = builder.build(art, collides)
	if nodes.is_empty():
		return _fail(builder.error)
	_replace(made, nodes, "")
	built.emit()
	return true


## The cell that holds a global position.
func get_cell_at(at: Vector2) -> Vector2i:
	var layer: TileMapLayer = get_node_or_null("tiles")
	return layer.local_to_map(layer.to_local(at)) if layer else Vector2i(-1, -1)


## The structure of the room that holds a global position: the root between rooms, and an empty
## dictionary beyond the map.
func get_room_at(at: Vector2) -> Dictionary:
	return map.get_structure(map.get_room_at(get_cell_at(at))) if map else {}


## The editor stores a chosen file by its id.
func _definition_path() -> String:
	var id: int = ResourceUID.text_to_id(definition)
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else definition


func _fail(why: String) -> bool:
	_replace(null, [], why)
	return false


func _replace(made: Mapgen, nodes: Array[Node2D], why: String) -> void:
	for node: Variant in _nodes:
		if is_instance_valid(node):
			var old: Node2D = node
			remove_child(old)
			old.queue_free()
	map = made
	error = why
	_nodes = nodes
	# The user's own children are drawn above the level.
	for index: int in nodes.size():
		add_child(nodes[index])
		move_child(nodes[index], index)
	update_configuration_warnings()


func _queue_preview() -> void:
	if Engine.is_editor_hint() and is_inside_tree() and not _is_preview_queued:
		_is_preview_queued = true
		_preview.call_deferred()


func _preview() -> void:
	_is_preview_queued = false
	if definition.is_empty():
		_fail("Choose a definition.")
	else:
		build()

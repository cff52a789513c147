extends "suite.gd"
## Mapgen and MapgenLevel, given what they are meant for. res://levels has the program's answers.

const TileSets := preload("res://addons/mapgen/tile_sets.gd")


func run() -> void:
	_check_reading()
	_check_threads()
	_check_own_tile_set()
	_check_scenes()
	for name: String in ["temple", "course", "island"]:
		await _check_against_scene(name)
	_write_catalogue()


func _check_reading() -> void:
	var json: Dictionary = read_json("res://levels/rogue.json")
	var map: Mapgen = Mapgen.new()
	check(map.load("rogue") and map.generate("2") and map.judge(), true, "rogue")
	check(map.get_size(), Vector2i(json.width, json.height), "the size")
	var tiles: Array = []
	for row: Array in json.tiles:
		tiles += row
	check(map.get_tiles(), PackedInt32Array(tiles), "the cells")
	check(map.get_structure_count(), len(json.structures), "the count of structures")
	check(map.get_routes()[0].cells[1].x, int(json.routes[0].cells[1][0]), "a route's cell")
	check(map.measure("count(stairs)"), 1, "a measure")
	for room: int in map.get_rooms():
		var box: Rect2i = map.get_structure(room).box
		check(room == 0 or map.get_room_at(box.get_center()) == room, true, "the room at its middle")
	check(map.get_room_at(Vector2i(-1, 0)), -1, "the room beyond the map")
	check(map.get_tile_at(Vector2i(999, 0)).name, "void", "the tile beyond the map")

	check(map.load("castle") and map.set_param("rooms", 8) and map.generate(-1), true, "castle")
	check(map.get_params().rooms, 8, "a param")
	check(JSON.parse_string(map.render("json")).seed, "18446744073709551615", "the seed -1")


func _check_threads() -> void:
	var generate: Callable = func(number: int) -> String:
		var map: Mapgen = Mapgen.new()
		return map.render("hash") if map.load("res://temple.struct") and map.generate(number) else ""
	var threads: Array[Thread] = []
	for number: int in 4:
		threads.append(Thread.new())
		threads[-1].start(generate.bind(number))
	for number: int in 4:
		var found: String = threads[number].wait_to_finish()
		check(not found.is_empty() and found == generate.call(number), true, "a thread's map")


## As a user makes one in Godot: terrains, but no custom data. The walls match sides, and tile N
## has those of the bits of N.
func _check_own_tile_set() -> void:
	var tile_set: TileSet = TileSet.new()
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, TileSet.TERRAIN_MODE_MATCH_SIDES)
	for name: String in ["Brick", "Floor"]:
		tile_set.add_terrain(0)
		tile_set.set_terrain_name(0, tile_set.get_terrains_count(0) - 1, name)
	var source: TileSetAtlasSource = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create_empty(272, 16, false, Image.FORMAT_RGB8))
	tile_set.add_source(source, 7)
	for number: int in 17:
		source.create_tile(Vector2i(number, 0))
		var data: TileData = source.get_tile_data(Vector2i(number, 0), 0)
		data.terrain_set = 0
		data.terrain = 0 if number < 16 else 1
		for side: int in 4:
			if number & 1 << side:
				data.set_terrain_peering_bit(TileSets.PEERING_BITS[2 * side], 0)
	var level: MapgenLevel = _new_level("res://levels/pillars.struct")
	level.tile_set = tile_set
	level.art = {"wall": "brick"}
	root.add_child(level)
	var layer: TileMapLayer = level.get_node("tiles")
	var steps: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]
	var shapes: Dictionary[int, bool] = {}
	for y: int in range(1, level.map.get_size().y - 1):
		for x: int in range(1, level.map.get_size().x - 1):
			var cell: Vector2i = Vector2i(x, y)
			var shape: int = 0
			for side: int in 4:
				shape |= int(not level.map.get_tile_at(cell + steps[side]).walkable) << side
			shape = -1 if level.map.get_tile_at(cell).walkable else shape
			shapes[shape] = true
			check(layer.get_cell_atlas_coords(cell).x, shape, "the tile at %s" % cell)
	check(shapes.size(), 17, "the count of shapes that were met")
	level.free()


func _check_scenes() -> void:
	var level: MapgenLevel = _new_level("temple")
	var player: PackedScene = load("res://player.tscn")
	level.scenes = {"monster": player, "statue": player, "porch": player}
	level.add_child(Camera2D.new())
	root.add_child(level)
	var count: int = level.get_child_count()
	check(level.build() and level.get_child_count() == count, true, "a second build's children")
	check(level.get_child(-1) is Camera2D, true, "the user's child being on top")
	for name: String in ["monster", "statue"]:
		var nodes: Array[Node] = get_nodes_in_group(name)
		check(nodes.size(), level.map.measure("count(%s)" % name), "the count of " + name)
		check(nodes[0] is CharacterBody2D and nodes[0].has_node("Art/art"), true, "its scene")
	check(get_first_node_in_group("porch").has_node("Player"), true, "the room's scene")
	var start: Node2D = get_first_node_in_group("start")
	check(level.get_room_at(start.global_position).name, "porch", "the start's room")

	var label: PackedScene = PackedScene.new()
	var source: Label = Label.new()
	label.pack(source)
	source.free()
	level.scenes = {"gold": player, "prize": label}
	var map: Mapgen = Mapgen.new()
	map.load_text("two", """include "things"
		map { size_x 2  size_y 1  relations { floor { flags FILL }  gold { as prize }  gold { } } }""")
	check(map.generate(1) and level.show_map(map), true, "a level of two things")
	var classes: Array = []
	for node: Node in get_nodes_in_group("gold"):
		classes.append(node.get_class())
	classes.sort()
	check(classes, ["CharacterBody2D", "Label"], "the scenes of a tile and of its name from `as`")
	level.free()


## With the scene's own TileSet and with none, the node builds what the program wrote.
func _check_against_scene(name: String) -> void:
	var scene: Node2D = (load("res://levels/%s-art.tscn" % name) as PackedScene).instantiate()
	var wanted: Dictionary = _summary(scene)
	for tile_set: TileSet in [(scene.get_node("tiles") as TileMapLayer).tile_set, null]:
		var level: MapgenLevel = _new_level(name)
		level.tile_set = tile_set
		root.add_child(level)
		var found: Dictionary = _summary(level)
		check(found.size(), wanted.size(), name + ": the count of nodes and cells")
		for key: Variant in wanted:
			check(found.get(key), wanted[key], "%s: %s" % [name, key])
		var json: Dictionary = read_json("res://levels/%s-art.json" % name)
		check(await wrong_collisions(level, json), [], name + ": the list of wrong collisions")
		level.free()
	scene.free()


## Leaves out which of the tiles that fit a cell was drawn.
func _summary(level: Node2D) -> Dictionary:
	var summary: Dictionary = {}
	for layer_name: String in ["under", "ground", "tiles"]:
		var layer: TileMapLayer = level.get_node(layer_name)
		for cell: Vector2i in layer.get_used_cells():
			var data: TileData = layer.get_cell_tile_data(cell)
			var look: Array = [data.get_custom_data("name")]
			for bit: TileSet.CellNeighbor in TileSets.PEERING_BITS if data.terrain_set >= 0 else []:
				look.append(data.get_terrain_peering_bit(bit))
			summary[[layer_name, cell]] = look
	for parent: String in ["tiles", "things", "rooms"]:
		for node: Node2D in level.get_node(parent).get_children():
			var groups: Array = Array(node.get_groups()).map(str)
			groups.sort()
			var facts: Dictionary = {"position": node.position, "groups": groups}
			for key: String in node.get_meta_list():
				facts[key] = node.get_meta(key)
			summary[level.get_path_to(node)] = facts
	return summary


func _new_level(definition: String) -> MapgenLevel:
	var level: MapgenLevel = MapgenLevel.new()
	level.definition = definition
	level.seed = 2
	return level


## Seeds 0..199 of each definition in res://catalogue, for the script to compare.
func _write_catalogue() -> void:
	for file: String in DirAccess.get_files_at("res://catalogue"):
		var map: Mapgen = Mapgen.new()
		if file.get_extension() != "struct" or not map.load("res://catalogue/" + file):
			continue
		var out: FileAccess = FileAccess.open("res://catalogue/%s.jsonl" % file, FileAccess.WRITE)
		for number: int in 200:
			map.generate(number)
			for level: int in map.get_level_count():
				map.select_level(level + 1)
				out.store_string(map.render("json"))

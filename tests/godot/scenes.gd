extends "suite.gd"
## Loads each NAME.tscn of res://levels, and holds it to the NAME.png and NAME.json of the same map.


func run() -> void:
	for file: String in DirAccess.get_files_at("res://levels"):
		if file.get_extension() != "tscn":
			continue
		var stem: String = "res://levels/" + file.get_basename()
		var map: Dictionary = read_json(stem + ".json")
		var picture: Image = Image.new()
		picture.load_png_from_buffer(FileAccess.get_file_as_bytes(stem + ".png"))
		var level: Node2D = (load(stem + ".tscn") as PackedScene).instantiate()
		var view: SubViewport = SubViewport.new()
		view.size = picture.get_size()
		view.transparent_bg = true
		view.render_target_update_mode = SubViewport.UPDATE_ONCE
		view.add_child(level)
		root.add_child(view)
		check(await wrong_collisions(level, map), [], file + ": the list of wrong collisions")
		check(await _wrong_pixels(view, level, picture), 0, file + ": the count of wrong pixels")
		_check_objects(level, map, file)
		view.free()


func _wrong_pixels(view: SubViewport, level: Node2D, picture: Image) -> int:
	# A picture grows at its top and left for a set of corners.
	var cell: Vector2i = (level.get_node("tiles") as TileMapLayer).tile_set.tile_size
	level.position = picture.get_size() - cell * level.get_meta("size")
	view.render_target_update_mode = SubViewport.UPDATE_ONCE
	await RenderingServer.frame_post_draw
	var drawn: Image = view.get_texture().get_image()
	picture.convert(Image.FORMAT_RGBA8)
	picture.premultiply_alpha()
	var ours: PackedInt32Array = picture.get_data().to_int32_array()
	var theirs: PackedInt32Array = drawn.get_data().to_int32_array()
	var count: int = 0
	for index: int in ours.size() if ours != theirs else 0:
		count += int(ours[index] != theirs[index])
	return count


## Each thing and door of the JSON has a node on its cell, with its data and its rooms.
func _check_objects(level: Node2D, map: Dictionary, file: String) -> void:
	var cell_size: Vector2 = (level.get_node("tiles") as TileMapLayer).tile_set.tile_size
	var tiles: Dictionary = {}
	for tile: Dictionary in map.legend:
		tiles[tile.name] = tile
	for structure: Dictionary in map.structures:
		var tile: Dictionary = tiles.get(structure.name, {})
		var is_object: bool = tile.get("thing", false) or tile.get("kind", "") == "door"
		if not is_object or structure.has("covered") or structure.width * structure.height > 1:
			continue
		var cell: Vector2i = Vector2i(structure.x, structure.y)
		var what: String = "%s: the %s at %s" % [file, structure.name, cell]
		var nodes: Array[Node] = get_nodes_in_group(structure.name).filter(
			func(one: Node) -> bool: return one.get_meta("cell", Vector2i.MAX) == cell
		)
		check(nodes.size(), 1, what + ": the count of nodes")
		for node: Node2D in nodes:
			var middle: Vector2 = (Vector2(cell) + Vector2(0.5, 0.5)) * cell_size
			check(level.to_local(node.global_position), middle, what)
			var data: Dictionary = node.get_meta("data")
			check(JSON.parse_string(JSON.stringify(data, "", true, true)), structure.data, what)
			var rules: Array = ["needs", "takes", "way", "switch"].filter(
				func(rule: String) -> bool: return tile.has(rule)
			)
			for rule: String in rules:
				check(node.get_meta("rule"), rule, what)
			var joined: Array = []
			for path: NodePath in node.get_meta("joins"):
				joined.append((node.get_node(path) as Area2D).get_meta("name"))
			var rooms: Array = structure.get("joins", [])
			check(joined, rooms.map(func(at: int) -> String: return map.structures[at].name), what)

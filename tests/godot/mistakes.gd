extends "suite.gd"
## What a user gets wrong gives a message, and leaves an empty level. The script that runs this also
## looks for the messages in the engine's own output.


func run() -> void:
	_write("user://broken.struct", "map {\n  size_x wide\n}\n")
	_write("user://empty.struct", "")
	_write("user://part.struct", "\ufeffinclude \"tiles\"\r\nlava { glyph \"~\" }\r\n")
	_write("user://lava.struct", "include \"part\"\nparam n 1\nmap { size_x 3  size_y 1\n"
			+ "relations { floor { flags FILL }  lava { count $n  on floor } }\nexpect count(lava) < 2 }")
	var level: MapgenLevel = MapgenLevel.new()
	level.definition = "user://lava.struct"
	root.add_child(level)
	check(level.error, "", "the error of a good level")
	var barren: TileSet = (level.get_node("tiles") as TileMapLayer).tile_set.duplicate(true)
	barren.remove_custom_data_layer(0)
	var hexagons: TileSet = TileSet.new()
	hexagons.tile_shape = TileSet.TILE_SHAPE_HEXAGON

	_refuses(level, "definition", "user://broken.struct", "broken.struct:2:")
	_refuses(level, "definition", "user://empty.struct", "empty.struct")
	_refuses(level, "definition", "res://absent.struct", "absent.struct: there is no such file")
	_refuses(level, "definition", "res://levels", "there is no such file")
	_refuses(level, "definition", "", "''")
	_refuses(level, "params", Dictionary({"m": 1}, TYPE_STRING, "", null, TYPE_NIL, "", null), "'m'")
	_refuses(level, "params", Dictionary({"n": 2}, TYPE_STRING, "", null, TYPE_NIL, "", null), "seed 0 fails count(lava) < 2")
	_refuses(level, "params", Dictionary({"n": 9}, TYPE_STRING, "", null, TYPE_NIL, "", null), "lava.struct:4")
	_refuses(level, "level", 2, "there is no level 2")
	_refuses(level, "tile_set", barren, "no art for 'floor'")
	_refuses(level, "tile_set", TileSet.new(), "the tileset has no art")
	_refuses(level, "tile_set", hexagons, "not Square")
	check(level.show_map(Mapgen.new()), false, "showing no map")
	level.free()

	var map: Mapgen = Mapgen.new()
	check(map.generate(1) or map.judge(), false, "generating without a definition")
	check([map.get_tiles().size(), map.get_legend(), map.get_objects()], [0, [], []], "no map")
	check([map.get_structure(1 << 40), map.find_win(), map.measure("x")], [{}, {}, null], "no map")
	check(map.load("cave") and not map.generate(1.5) and map.generate(1), true, "a float as a seed")
	var odd: Array = [{}, {"art": 3}, {"art": [null, "x", {"place": 1}], "sets": [{"art": [[9], 1]}]}]
	for tileset: Dictionary in odd:
		check(map.autotile(tileset), [], "the layers of %s" % tileset)
	check(map.render("png"), "", "a PNG")


func _refuses(level: MapgenLevel, property: String, value: Variant, message: String) -> void:
	var before: Variant = level.get(property)
	level.set(property, value)
	check([level.build(), level.get_child_count()], [false, 0], "%s %s" % [property, value])
	check(message if level.error.contains(message) else level.error, message, "the error")
	level.set(property, before)
	check(level.build(), true, "the level after the mistake is undone")


func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)

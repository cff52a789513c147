extends SceneTree
## Times a MapgenLevel against Godot's own autotiling, on the same cave and the same TileSet.


func _initialize() -> void:
	var map: Mapgen = Mapgen.new()
	var level: MapgenLevel = MapgenLevel.new()
	level.builds_when_ready = false
	root.add_child(level)
	await process_frame
	if not (map.load("cave") and map.set_size(Vector2i(128, 128)) and map.generate(1) and level.show_map(map)):
		return quit(1)
	level.tile_set = (level.get_node("tiles") as TileMapLayer).tile_set
	var walls: Array[Vector2i] = (level.get_node("tiles") as TileMapLayer).get_used_cells()
	var ours: Array[int] = []
	var theirs: Array[int] = []
	for attempt: int in 9:
		var layer: TileMapLayer = TileMapLayer.new()
		layer.tile_set = level.tile_set
		map.generate(1)
		var start: int = Time.get_ticks_usec()
		layer.set_cells_terrain_connect(walls, 0, 0)
		theirs.append(Time.get_ticks_usec() - start)
		start = Time.get_ticks_usec()
		level.show_map(map)
		ours.append(Time.get_ticks_usec() - start)
		layer.free()
		await process_frame
	print("128x128 cells, of which %d are walls; the best of 9" % walls.size())
	print("set_cells_terrain_connect, walls alone  %6.1f ms" % (theirs.min() / 1000.0))
	print("MapgenLevel.show_map, the whole level   %6.1f ms" % (ours.min() / 1000.0))
	print("%.0f times as fast" % (float(theirs.min()) / ours.min()))
	quit()

extends SceneTree
## What the test scripts share. Each overrides [method run], and ends by printing "passed".

var _failures: int = 0
var _checks: int = 0


func _initialize() -> void:
	await process_frame
	@warning_ignore("redundant_await")
	await run()
	if _failures == 0 and _checks > 0:
		print("passed %d checks" % _checks)
	quit(mini(_failures, 1))


func run() -> void:
	pass


func check(found: Variant, wanted: Variant, what: String) -> void:
	_checks += 1
	if typeof(found) != typeof(wanted) or found != wanted:
		_failures += 1
		print("FAILED: %s is %s, not %s" % [what, str(found).left(400), str(wanted).left(400)])


func read_json(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))


## The cells where a level's collisions are not what the map's JSON asks for. Each is probed at its
## middle and its corners, and a floor is also met from above and from below.
func wrong_collisions(level: Node2D, map: Dictionary) -> Array[Vector2i]:
	var size: Vector2 = (level.get_node("tiles") as TileMapLayer).tile_set.tile_size
	var probe: CharacterBody2D = CharacterBody2D.new()
	var dot: CollisionShape2D = CollisionShape2D.new()
	dot.shape = RectangleShape2D.new()
	dot.shape.set("size", Vector2.ONE)
	probe.add_child(dot)
	probe.collision_layer = 0
	level.add_child(probe)
	await physics_frame
	await physics_frame
	var wrong: Array[Vector2i] = []
	var query: PhysicsPointQueryParameters2D = PhysicsPointQueryParameters2D.new()
	for y: int in range(-1, map.height + 1):
		for x: int in range(-1, map.width + 1):
			var wanted: String = _barrier(map, x, y)
			var is_right: bool = true
			for spot: Vector2 in [Vector2(0.47, 0.52), Vector2(0.04, 0.95), Vector2(0.95, 0.06)]:
				query.position = (Vector2(x, y) + spot) * size
				var is_hit: bool = not level.get_world_2d().direct_space_state.intersect_point(query).is_empty()
				var is_floor: bool = wanted == "one way" and spot.y < 0.25
				is_right = is_right and is_hit == (wanted == "solid" or is_floor)
			if wanted == "one way" and _barrier(map, x, y - 1) != "solid":
				var middle: Vector2 = Vector2(x + 0.5, y + 0.6) * size
				var above: Vector2 = Vector2(x + 0.5, y - 0.3) * size
				is_right = is_right and probe.test_move(Transform2D(0, above), middle - above)
				is_right = is_right and not probe.test_move(Transform2D(0, middle), above - middle)
			if not is_right:
				wrong.append(Vector2i(x, y))
	probe.free()
	return wrong


func _barrier(map: Dictionary, x: int, y: int) -> String:
	if x < 0 or x >= map.width:
		return "none" if map.wrap in ["x", "both"] else "solid"
	if y < 0 or y >= map.height:
		return "none" if map.wrap in ["y", "both"] or map.has("gravity") else "solid"
	if not map.legend[map.tiles[y][x]].walkable:
		return "solid"
	var physics: String = _physics(map, x, y)
	var is_ladder_top: bool = physics == "ladder" and (y == 0 or _physics(map, x, y - 1) != physics)
	return "one way" if physics.ends_with("platform") or is_ladder_top else "none"


func _physics(map: Dictionary, x: int, y: int) -> String:
	var tile: Dictionary = map.legend[map.tiles[y][x]]
	var ground: Dictionary = map.legend[map.under[y][x]] if tile.get("thing") else tile
	return ground.get("physics", "")

extends "suite.gd"
## Plays the example by its keys, along what `mapgen solve` wrote to res://levels/solved-SEED.json.

const Game := preload("res://game.gd")
const ACTIONS: Dictionary[Vector2i, String] = {
	Vector2i.UP: "ui_up",
	Vector2i.RIGHT: "ui_right",
	Vector2i.DOWN: "ui_down",
	Vector2i.LEFT: "ui_left",
}

var _game: Game


func run() -> void:
	_game = (load("res://game.tscn") as PackedScene).instantiate()
	root.add_child(_game)
	var level: MapgenLevel = _game.get_node("Level")
	var actions: Dictionary[String, bool] = {}
	# Space leads from each temple that is won to the next seed's.
	for number: int in range(2, 8):
		check(level.seed, number, "the seed")
		var solved: Dictionary = read_json("res://levels/solved-%d.json" % number)
		check(await _follow(solved, true), len(solved.path), "seed %d: the cells walked" % number)
		check(_game.has_won, true, "seed %d: the win" % number)
		check(_game.held["key"], 0, "seed %d: the small keys that are left" % number)
		check(len(level.map.find_win().positions), len(solved.path), "the addon's own way")
		for event: Dictionary in solved.events:
			actions[event.action] = true
		_press("ui_accept")
	check(actions.has_all(["takes", "opens", "flips", "drops"]), true, "every kind of event")

	var first: Dictionary = read_json("res://levels/solved-2.json")
	level.seed = 2
	level.build()
	await _follow(first, false)
	check(_next_to("blue_bar"), true, "a player who flips nothing standing at the bars")
	for key: String in ["key", "bombs", "boss_key"]:
		level.build()
		for node: Node in get_nodes_in_group(key):
			node.set_meta("worth", 0)
		await _follow(first, true)
		var lock: String = {"key": "lock", "bombs": "cracked_wall", "boss_key": "boss_door"}[key]
		check(_next_to(lock), true, "a player without %s standing at its lock" % key)
	level.build()
	await _check_stops()


## Gives the number of the way's cells that the player stood on.
func _follow(solved: Dictionary, flips: bool) -> int:
	await physics_frame
	await physics_frame
	var path: Array = solved.path
	var events: Array = solved.events
	var next: int = 0
	for index: int in path.size():
		var cell: Vector2i = Vector2i(path[index][0], path[index][1])
		if cell != _game.cell:
			_press(ACTIONS[cell - _game.cell])
		if cell != _game.cell:
			return index
		while next < events.size() and Vector2i(events[next].x, events[next].y) == cell:
			if events[next].action == "flips" and flips:
				_press("ui_accept")
			next += 1
	return path.size()


## Walls stop the player, and so does the ledge, which leads into the first room.
func _check_stops() -> void:
	await physics_frame
	await physics_frame
	var ledge: Vector2i = get_first_node_in_group("one_way").get_meta("cell")
	var start: Vector2i = _game.cell
	var toward: Vector2i = (ledge - start).sign()
	for step: Vector2i in [toward, -toward]:
		for count: int in 30:
			_press(ACTIONS[step])
		check(_game.cell, start + 5 * step, "the end of a walk along %s" % step)


func _next_to(group: String) -> bool:
	return get_nodes_in_group(group).any(
		func(node: Node) -> bool: return _game.cell.distance_to(node.get_meta("cell")) == 1
	)


func _press(action: String) -> void:
	var event: InputEventAction = InputEventAction.new()
	event.action = action
	event.pressed = true
	root.push_input(event)

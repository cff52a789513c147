extends Node2D
## Walks a generated temple. Walls are the engine's own collisions. Keys, locks, switches and ledges
## act by the metadata of their nodes, so the script knows none of their names.

const CELL: int = 16
const STEPS: Dictionary[String, Vector2i] = {
	"ui_up": Vector2i.UP,
	"ui_right": Vector2i.RIGHT,
	"ui_down": Vector2i.DOWN,
	"ui_left": Vector2i.LEFT,
}
const WAYS: Dictionary[String, Vector2i] = {
	"north": Vector2i.UP,
	"east": Vector2i.RIGHT,
	"south": Vector2i.DOWN,
	"west": Vector2i.LEFT,
}

var cell: Vector2i
var has_won: bool
## How many are held of each key that a lock asks about. A switch that is on counts as one.
var held: Dictionary[String, int]

var _level: MapgenLevel
var _player: CharacterBody2D
var _objects: Dictionary[Vector2i, Node2D]


func _unhandled_input(event: InputEvent) -> void:
	if not _player:
		return
	for action: String in STEPS:
		if event.is_action_pressed(action, true) and not has_won:
			_step(STEPS[action])
	if event.is_action_pressed("ui_accept"):
		if has_won:
			_level.seed += 1
			_level.build()
		elif _rule_at(cell) == "switch":
			var state: String = _objects[cell].get_meta("rule_value")
			held[state] = 1 - held.get(state, 0)
	_show_state()


func _on_level_built() -> void:
	_level = $Level
	_player = get_tree().get_first_node_in_group("start")
	cell = _player.get_meta("cell")
	has_won = false
	held = {}
	_objects = {}
	for node: Node2D in $Level/tiles.get_children() + $Level/things.get_children():
		if node != _player:
			_objects[node.get_meta("cell")] = node
		for condition: Dictionary in node.get_meta("conditions"):
			held[condition.key] = 0
	_show_state()


func _step(step: Vector2i) -> void:
	if _player.test_move(_player.global_transform, step * CELL):
		return
	# A ledge is entered and left only in its own direction.
	for at: Vector2i in [cell, cell + step]:
		if _rule_at(at) == "way" and WAYS[_objects[at].get_meta("rule_value")] != step:
			return
	var object: Node2D = _objects.get(cell + step)
	if object and not _is_open(object):
		return
	cell += step
	_player.position += Vector2(step * CELL)
	if object:
		_enter(object)


func _enter(object: Node2D) -> void:
	var goal: String = _level.map.get_quest().to
	has_won = object.is_in_group(goal)
	var is_used_up: bool = false
	if object.get_meta("rule") == "takes":
		var price: Dictionary = object.get_meta("conditions")[0]
		held[price.key] -= price.count
		is_used_up = true
	elif object.get_meta("rule") != "switch":
		for key: String in held:
			if object.is_in_group(key):
				held[key] += object.get_meta("worth")
				is_used_up = true
	if is_used_up:
		_objects.erase(cell)
		object.queue_free()


func _rule_at(at: Vector2i) -> String:
	return _objects[at].get_meta("rule") if _objects.has(at) else ""


func _is_open(object: Node2D) -> bool:
	for condition: Dictionary in object.get_meta("conditions"):
		if (held[condition.key] >= condition.count) == condition.is_negated:
			return false
	return true


func _show_state() -> void:
	for object: Node2D in _objects.values():
		if object.get_meta("rule") == "needs":
			object.modulate.a = 0.25 if _is_open(object) else 1.0
	var words: PackedStringArray = ["Arrows walk, and Space flips a crystal."]
	if has_won:
		words = ["The treasure is yours! Space makes a new temple."]
	for key: String in held:
		if held[key] > 0:
			words.append("%s: %d" % [key.capitalize(), held[key]])
	($Status as Label).text = "     ".join(words)

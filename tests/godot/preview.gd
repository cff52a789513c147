@tool
extends Node
## Opened in the editor: the level shows itself, follows a change of seed, and saves no children.


func _ready() -> void:
	var level: MapgenLevel = $Level
	await level.built
	var first: String = level.map.render("ascii")
	level.seed += 1
	await level.built
	var saved: PackedScene = PackedScene.new()
	saved.pack(self)
	if level.map.render("ascii") != first and saved.get_state().get_node_count() == 2:
		print("passed with %d children" % level.get_child_count())
	get_tree().quit()

extends "suite.gd"
## Takes a scene, which must show a level with a start, and perhaps a file for a picture of it.


func run() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	root.add_child((load("res://" + arguments[0]) as PackedScene).instantiate())
	check(get_nodes_in_group("start").size(), 1, "the count of starts")
	if arguments.size() > 1:
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(arguments[1])

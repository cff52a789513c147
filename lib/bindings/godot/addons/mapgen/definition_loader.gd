@tool
class_name MapgenDefinitionLoader
extends ResourceFormatLoader
## Makes a .struct file count as a resource, since Godot neither lists nor exports any other file.
##
## The engine finds this loader by its class name. [Mapgen] reads the file itself.


func _get_recognized_extensions() -> PackedStringArray:
	return ["struct"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() == "struct" else ""


func _load(path: String, _original: String, _use_threads: bool, _cache_mode: int) -> Variant:
	if not FileAccess.file_exists(path):
		return ERR_FILE_NOT_FOUND
	return Resource.new()

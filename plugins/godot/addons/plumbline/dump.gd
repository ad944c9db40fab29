## Writes the collision of a level as a Plumbline scene, for its editor and its audit.
##
## [codeblock]
## await get_tree().process_frame  # CSG has no collision until a frame has passed.
## PlumblineDump.save(self, "user://level.scene.json")
## [/codeblock]
class_name PlumblineDump
extends RefCounted

const Items := preload("items.gd")
const Joints := preload("joints.gd")
const Paths := preload("paths.gd")
const Spelling := preload("spelling.gd")


## Writes the level, which must be in the tree. What Plumbline cannot hold is pushed as warnings. The old file stays if it fails.
static func save(level: Node, path: String) -> Error:
	if level == null or not level.is_inside_tree():
		push_error("Plumbline: cannot write %s: the level is not in the tree" % path)
		return ERR_INVALID_PARAMETER
	var items: Items = Items.new(level)
	var text: String = _text(_scene(items))
	for warning: String in items.warnings:
		push_warning("Plumbline: " + warning)
	var draft: String = path + ".part"
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	var error: Error = FileAccess.get_open_error()
	if file:
		error = OK if file.store_string(text) else ERR_FILE_CANT_WRITE
		file.close()
		error = DirAccess.rename_absolute(draft, path) if error == OK else error
		if error != OK:
			DirAccess.remove_absolute(draft)
	if error != OK:
		push_error("Plumbline: cannot write %s: %s" % [path, error_string(error)])
	return error


static func _scene(items: Items) -> Dictionary:
	var scene: Dictionary = {"format": "plumbline-scene", "version": 1, "name": items.level.name, "settings": items.settings()}
	for key: String in ["layers", "groups", "bodies", "joints", "characters", "markers"]:
		scene[key] = []
	var solids: Dictionary = _solids(items)
	var bodies: Dictionary = {}
	for node: Node3D in solids:
		solids[node].merge(items.filter(node))
		scene["characters" if node is CharacterBody3D else "bodies"].append(solids[node])
		if not node is CharacterBody3D:
			bodies[node.get_instance_id()] = _grouped(solids[node], node, items)
	for node: Node in items.nodes():
		if node is AnimationPlayer:
			Paths.add(node as AnimationPlayer, bodies)
		elif node is Joint3D:
			var joint: Dictionary = Joints.describe(node as Joint3D, bodies, items)
			if not joint.is_empty():
				scene["joints"].append(joint)
		elif not items.marker(node).is_empty():
			scene["markers"].append(_grouped(items.marker(node), node, items))
		elif node is SoftBody3D:
			items.warn(node, "a soft body is left out")
		elif node.has_meta("streamed"):
			scene["groups"].append(items.blank(node).merged({"loaded": node.get_meta("loaded", true), "streamed": node.get_meta("streamed")}))
		elif node.has_meta("streaming_follow"):
			_add_streaming(node, solids, scene)
	for node: Node3D in solids:
		_ride(node, solids)
	scene["layers"] = items.layers.names
	scene["shapes"] = items.shapes.named
	return scene


## The bodies and characters by their nodes, still without their filters.
static func _solids(items: Items) -> Dictionary:
	var solids: Dictionary = {}
	for node: Node in items.nodes():
		# A disabled node is out of the world. In a collider group, that is how an export says "not loaded".
		if items.collides(node) and (not Items.is_disabled(node as Node3D) or not _group_of(node, items).is_empty()):
			var item: Dictionary = items.character(node as CharacterBody3D) if node is CharacterBody3D else items.body(node as Node3D)
			if not item.is_empty():
				solids[node] = item
				items.layers.filter_of(node as Node3D)
	return solids


static func _add_streaming(node: Node, solids: Dictionary, scene: Dictionary) -> void:
	for item: Dictionary in solids.values():
		if item["id"] == node.get_meta("streaming_follow"):
			scene["streaming"] = {"follow": item["id"], "radius": node.get_meta("streaming_radius")}


static func _grouped(item: Dictionary, node: Node, items: Items) -> Dictionary:
	var group: String = _group_of(node, items)
	if not group.is_empty():
		item["group"] = group
	return item


static func _group_of(node: Node, items: Items) -> String:
	if node == items.level:
		return ""
	if node.has_meta("streamed"):
		return items.id_of(node)
	# Only an export's metadata names a collider group.
	var exported: bool = node.owner != null and (node.owner.has_meta("prefab") or node.owner.has_meta("layer_names"))
	return node.get_meta("group") if exported and node.has_meta("group") else _group_of(node.get_parent(), items)


## Makes an area, or an animated body below another, the child of the nearest solid above it.
static func _ride(node: Node3D, solids: Dictionary) -> void:
	var above: Node3D = node.get_parent_node_3d()
	while above and not solids.has(above):
		above = above.get_parent_node_3d()
	var item: Dictionary = solids[node]
	if above == null or node is CharacterBody3D or item.has("path") or item.has("spin"):
		return
	if node is Area3D or (item["type"] == "kinematic" and solids[above].get("type") == "kinematic"):
		var frame: Transform3D = Spelling.rigid(above.global_transform)
		if above is CharacterBody3D:
			frame = Items.feet_of(above as CharacterBody3D, Items.solid_of(above as CharacterBody3D))
		item["parent"] = solids[above]["id"]
		Spelling.placed(item, frame.inverse() * Spelling.rigid(node.global_transform))


## One line for each item, as Plumbline writes a scene.
static func _text(scene: Dictionary) -> String:
	var members: PackedStringArray = []
	for key: String in scene:
		var spelt: String
		if key in ["bodies", "joints", "characters", "markers"]:
			var list: Array = scene[key]
			spelt = "[\n    %s]" % ",\n    ".join(list.map(Spelling.line))
		else:
			spelt = Spelling.line(scene[key])
		members.append('  "%s": %s' % [key, spelt])
	return "{\n%s\n}\n" % ",\n".join(members)

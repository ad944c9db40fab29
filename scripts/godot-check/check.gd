## Loads each level of cases.json, and writes what Godot makes of it into the folder that the setting check/out names.
## scripts/CheckGodot.java writes the cases and judges the answers.
extends Node3D

const Busy := preload("res://busy.gd")
const Dump := preload("res://addons/plumbline/dump.gd")
const Items := preload("res://addons/plumbline/items.gd")
const Spelling := preload("res://addons/plumbline/spelling.gd")

var _out: String = ProjectSettings.get_setting("check/out")
var _pictures: Pictures = Pictures.new()


## Reads textures, which otherwise need the editor to import them first.
class Pictures:
	extends ResourceFormatLoader

	func _get_recognized_extensions() -> PackedStringArray:
		return ["png", "jpg", "jpeg"]

	func _handles_type(type: StringName) -> bool:
		return type == &"Texture2D"

	func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
		var image: Image = Image.new()
		var bytes: PackedByteArray = FileAccess.get_file_as_bytes(path)
		var error: Error = image.load_png_from_buffer(bytes) if path.ends_with("png") else image.load_jpg_from_buffer(bytes)
		if error != OK:
			return error
		return ImageTexture.create_from_image(image)


func _ready() -> void:
	ResourceLoader.add_resource_format_loader(_pictures, true)
	await get_tree().physics_frame
	var busy: Busy = Busy.new()
	add_child(busy)
	await busy.play(_out)
	busy.free()
	for level: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://cases.json")):
		print("level ", level["name"])
		var gravity: Vector3 = _vector(level["gravity"])
		PhysicsServer3D.area_set_param(get_world_3d().space, PhysicsServer3D.AREA_PARAM_GRAVITY, gravity.length())
		PhysicsServer3D.area_set_param(get_world_3d().space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR, gravity.normalized())
		var answers: Dictionary = await _standing(level)
		answers.merge(await _moving(level))
		FileAccess.open(_out.path_join("%s.json" % level["name"]), FileAccess.WRITE).store_string(JSON.stringify(answers))
	ResourceLoader.remove_resource_format_loader(_pictures)
	get_tree().quit()


func _open(file: String) -> Node:
	if file.ends_with(".tscn"):
		return (load(file) as PackedScene).instantiate()
	var document: GLTFDocument = GLTFDocument.new()
	var state: GLTFState = GLTFState.new()
	if document.append_from_file(file, state) != OK:
		push_error("Godot cannot read " + file)
		return Node3D.new()
	var level: Node = document.generate_scene(state)
	# Godot's editor sets neither, so a user's script must: one player plays one animation.
	for player: AnimationPlayer in level.find_children("*", "AnimationPlayer", true, false):
		for animation: StringName in player.get_animation_list():
			var own: AnimationPlayer = player.duplicate()
			if animation.ends_with("loop"):
				own.get_animation(animation).loop_mode = Animation.LOOP_LINEAR
			own.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
			own.autoplay = animation
			player.add_sibling(own)
	# OMI has no key for this, which the export lists.
	for holder: CollisionShape3D in level.find_children("*", "CollisionShape3D", true, false):
		if holder.shape is ConcavePolygonShape3D:
			(holder.shape as ConcavePolygonShape3D).backface_collision = true
	return level


## Dumps the level, and then holds it still to ask it for rays, routes and meshes.
func _standing(level: Dictionary) -> Dictionary:
	var root: Node = _open(level["file"])
	for player: AnimationPlayer in root.find_children("*", "AnimationPlayer", true, false):
		player.active = false
	add_child(root)
	Dump.save(root, _out.path_join("%s.scene.json" % level["name"]))
	var items: Items = Items.new(root)
	var ghosts: Array[RID] = []
	var meshes: int = 0
	for node: Node in items.nodes():
		if node is Joint3D:
			node.queue_free()
		elif node is RigidBody3D:
			(node as RigidBody3D).freeze = true
		elif node is CharacterBody3D and not node.get_meta("inner_body", true):
			ghosts.append((node as CharacterBody3D).get_rid())
		elif node is MeshInstance3D and (node as MeshInstance3D).get_aabb().has_surface():
			meshes += 1
	# The navigation server takes some frames to join its regions.
	for frame: int in 10:
		await get_tree().physics_frame
	var answers: Dictionary = {"rays": [], "routes": [], "meshes": meshes}
	for ray: Dictionary in level["rays"]:
		var query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(_vector(ray["from"]), _vector(ray["to"]), ray["mask"], ghosts)
		query.collide_with_areas = ray["areas"]
		var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(query)
		answers["rays"].append({"distance": query.from.distance_to(hit["position"]), "body": items.id_of(hit["collider"])} if hit else {})
	for route: Array in level["routes"]:
		var way: PackedVector3Array = NavigationServer3D.map_get_path(get_world_3d().navigation_map, _vector(route[0]), _vector(route[1]), true)
		answers["routes"].append(not way.is_empty() and way[-1].distance_to(_vector(route[1])) < 0.3)
	root.free()
	return answers


## Lets the level run, and gives each body's pose and what each area sees at the ticks that are asked for.
func _moving(level: Dictionary) -> Dictionary:
	var root: Node = _open(level["file"])
	add_child(root)
	var items: Items = Items.new(root)
	var samples: Array[Dictionary] = []
	var tick: int = 0
	for wanted: float in level["ticks"]:
		while tick < wanted:
			await get_tree().physics_frame
			tick += 1
		var poses: Dictionary = {}
		for node: CollisionObject3D in root.find_children("*", "CollisionObject3D", true, false):
			var pose: Dictionary = Spelling.placed({}, node.global_transform)
			if node is Area3D:
				var inside: Array[Node3D] = (node as Area3D).get_overlapping_bodies()
				pose["sees"] = inside.map(items.id_of)
			poses[items.id_of(node) if level["file"].ends_with(".tscn") else String(node.name)] = pose
		samples.append(poses)
	root.free()
	return {"samples": samples}


func _vector(xyz: Array) -> Vector3:
	return Vector3(xyz[0], xyz[1], xyz[2])

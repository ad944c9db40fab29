## Describes nodes as the bodies and characters of a Plumbline scene, in world space, and gives them ids.
extends RefCounted

const Layers := preload("layers.gd")
const Shapes := preload("shapes.gd")
const Spelling := preload("spelling.gd")

## A character's keys that Godot has no property for, by the names of the metadata that may hold them.
const CHARACTER_METADATA: Dictionary = {
	"character_type": "type",
	"inner_body": "innerBody",
	"step_height": "stepHeight",
	"walk_speed": "walkSpeed",
	"jump_speed": "jumpSpeed",
	"crouch_height": "crouchHeight",
	"push_force": "pushForce",
	"mass": "mass",
}
## How many things are named with one warning.
const MOST_NAMED: int = 5

var level: Node
var layers: Layers
var shapes: Shapes
## What Plumbline does not hold, or holds roughly. Each text is here once.
var warnings: Array[String] = []

var _ids: Dictionary = {}
var _taken: Dictionary = {}
var _joined: Dictionary = {}
var _warned: Dictionary = {}


func _init(its_level: Node) -> void:
	level = its_level
	var exported: PackedStringArray = []
	for node: Node in nodes():
		if node.has_meta("layer_names") and exported.is_empty():
			exported = node.get_meta("layer_names")
		if node is Joint3D:
			add_joint(node as Joint3D)
	layers = Layers.new(exported, warn)
	shapes = Shapes.new(warn)


## The level and all below it, parents first.
func nodes() -> Array[Node]:
	var all: Array[Node] = [level]
	all.append_array(level.find_children("*", "", true, false))
	return all


## The subject is a node or an id.
func warn(subject: Variant, text: String) -> void:
	var id: String = id_of(subject) if subject is Node else subject
	var named: Array = _warned.get_or_add(text, [])
	if named.size() < MOST_NAMED and not named.has(id):
		named.append(id)
		warnings.append("%s%s: %s" % [id, ", and any like it" if named.size() == MOST_NAMED else "", text])


## Whether the node is of a kind that has a body, and is in the level's own world.
func collides(node: Node) -> bool:
	if not node is Node3D or (node as Node3D).get_world_3d() != level.get_viewport().find_world_3d():
		return false
	if node is CSGShape3D:
		return (node as CSGShape3D).use_collision and (node as CSGShape3D).is_root_shape()
	return node is CollisionObject3D or node is GridMap


## Whether Godot has taken the node out of the world because it is disabled.
static func is_disabled(node: Node3D) -> bool:
	return node is CollisionObject3D and not node.can_process() and not _space_of(node as CollisionObject3D).is_valid()


static func _space_of(node: CollisionObject3D) -> RID:
	return PhysicsServer3D.area_get_space(node.get_rid()) if node is Area3D else PhysicsServer3D.body_get_space(node.get_rid())


## The id that a node was exported with, or else its path from the level. No two nodes ever have the same.
func id_of(node: Node) -> String:
	var key: int = node.get_instance_id()
	if not _ids.has(key):
		var wanted: String = _exported_id(node)
		if wanted.is_empty():
			wanted = _path_of(node)
		var count: int = _taken.get(wanted, 0)
		var id: String = wanted
		while _taken.has(id):
			count += 1
			id = "%s #%d" % [wanted, count + 1]
		_taken[wanted] = count
		_taken[id] = _taken.get(id, 0)
		_ids[key] = id
	return _ids[key]


## Godot names the second bullet @RigidBody3D@9, so such a node goes by its scene's file, or else by its class.
func _path_of(node: Node) -> String:
	var own: String = node.name
	if own.begins_with("@"):
		var file: String = node.scene_file_path.get_file().get_basename()
		own = node.get_class() if file.is_empty() else file.to_pascal_case()
	var above: Node = node.get_parent()
	return own if node == level or above == null or above == level else "%s/%s" % [_path_of(above), own]


## Frees what is kept for a node that is no more. Its id stays taken.
func forget(key: int) -> void:
	_ids.erase(key)
	_joined.erase(key)


static func _exported_id(node: Node) -> String:
	var holder: Node = node.owner
	var own: String = str(node.get_meta("id", node.name))
	if holder != null and holder.has_meta("layer_names"):
		return own
	var outer: String = _exported_id(holder) if holder != null and holder.has_meta("prefab") else ""
	return "" if outer.is_empty() else outer + "/" + own


## An item that has only its id and the game's own data.
func blank(node: Node) -> Dictionary:
	var item: Dictionary = {"id": id_of(node)}
	if node.has_meta("properties"):
		item["properties"] = node.get_meta("properties")
	return item


func settings() -> Dictionary:
	var space: RID = level.get_viewport().find_world_3d().space
	var strength: float = PhysicsServer3D.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY)
	var down: Vector3 = PhysicsServer3D.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR)
	return {"gravity": Spelling.vector(down * strength), "tickRate": Engine.physics_ticks_per_second}


## The node's layer and mask. Every node's filter must have been asked for first, or the mask lacks the later ones.
func filter(node: Node3D) -> Dictionary:
	var own: Layers.Filter = layers.filter_of(node)
	var mask: Variant = layers.mask_of(own)
	return {"layer": own.name} if mask == null else {"layer": own.name, "mask": mask}


## A body without its filter, or nothing if it has no shape.
func body(node: Node3D) -> Dictionary:
	var shape: Variant = shapes.of_node(node) if Spelling.is_sound(node.global_transform) else null
	if shape == null:
		return {}
	var item: Dictionary = Spelling.placed(blank(node), node.global_transform)
	item["shape"] = shape
	item["type"] = type_of(node)
	if node is Area3D:
		item["sensor"] = true
		if node.get_meta("kill_zone", false):
			item["killZone"] = true
		return item
	var material: PhysicsMaterial = node.get("physics_material" if node is GridMap else "physics_material_override")
	item["friction"] = Spelling.number(maxf(material.friction, 0)) if material else 1.0
	item["restitution"] = Spelling.number(clampf(material.bounce, 0, 1)) if material else 0.0
	var has_exceptions: bool = node is PhysicsBody3D and not (node as PhysicsBody3D).get_collision_exceptions().is_empty()
	if has_exceptions and not _joined.has(node.get_instance_id()):
		warn(node, "its collision exceptions are left out")
	if item["type"] == "dynamic":
		_add_motion(node as RigidBody3D, item)
	elif node is StaticBody3D:
		item["velocity"] = Spelling.vector((node as StaticBody3D).constant_linear_velocity)
		item["angularVelocity"] = Spelling.vector((node as StaticBody3D).constant_angular_velocity)
	return item


## A joint makes an exception of its two bodies, which the joint itself stands for.
func add_joint(joint: Joint3D) -> void:
	for end: Node in [joint.get_node_or_null(joint.node_a), joint.get_node_or_null(joint.node_b)]:
		if end:
			_joined[end.get_instance_id()] = true


## A value that changes when the node's description does, apart from its pose, motion and filter.
func fingerprint(node: Node3D) -> Array:
	var marks: Array = shapes.fingerprint(node)
	if node is RigidBody3D:
		var rigid: RigidBody3D = node
		marks.append_array([rigid.freeze, rigid.freeze_mode, rigid.mass, rigid.gravity_scale, rigid.continuous_cd])
	elif node is CharacterBody3D:
		marks.append_array([(node as CharacterBody3D).up_direction, (node as CharacterBody3D).floor_max_angle])
	return marks


## A marker, or nothing if the node is none.
func marker(node: Node) -> Dictionary:
	if node is Marker3D and Spelling.is_sound((node as Marker3D).global_transform):
		return Spelling.placed(blank(node), (node as Marker3D).global_transform)
	return {}


func type_of(node: Node3D) -> String:
	if node is RigidBody3D:
		var rigid: RigidBody3D = node
		if rigid.freeze:
			return "static" if rigid.freeze_mode == RigidBody3D.FREEZE_MODE_STATIC else "kinematic"
		for part: Shapes.Part in Shapes.parts_of(node):
			if part.shape is ConcavePolygonShape3D or part.shape is HeightMapShape3D:
				warn(node, "it is written as kinematic, since a dynamic body cannot have a mesh")
				return "kinematic"
		return "dynamic"
	return "kinematic" if node is AnimatableBody3D or node is PhysicalBone3D else "static"


static func _add_motion(node: RigidBody3D, item: Dictionary) -> void:
	item["mass"] = maxf(Spelling.number(node.mass), Spelling.LENGTH_STEP)
	if Spelling.is_known(node.linear_velocity) and Spelling.is_known(node.angular_velocity):
		item["velocity"] = Spelling.vector(node.linear_velocity)
		item["angularVelocity"] = Spelling.vector(node.angular_velocity)
	item["gravityScale"] = Spelling.number(node.gravity_scale)
	item["linearDamping"] = _damping(node.linear_damp, node.linear_damp_mode, "linear")
	item["angularDamping"] = _damping(node.angular_damp, node.angular_damp_mode, "angular")
	item["lockRotation"] = node.lock_rotation or (node.axis_lock_angular_x and node.axis_lock_angular_y and node.axis_lock_angular_z)
	item["ccd"] = node.continuous_cd
	if node.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM:
		item["centreOfMass"] = Spelling.vector(node.center_of_mass)


static func _damping(own: float, mode: RigidBody3D.DampMode, kind: String) -> float:
	var usual: float = ProjectSettings.get_setting("physics/3d/default_%s_damp" % kind)
	return Spelling.number(maxf(own + (usual if mode == RigidBody3D.DAMP_MODE_COMBINE else 0.0), 0))


## The box around a character's shapes, in its own frame with its scale. It is empty if there are none.
static func solid_of(node: CharacterBody3D) -> AABB:
	var solid: AABB = AABB()
	for part: Shapes.Part in Shapes.parts_of(node):
		var place: Transform3D = Transform3D(Basis.from_scale(node.global_basis.get_scale()), Vector3.ZERO) * part.place
		var box: AABB = place * _bounds(part.shape)
		solid = solid.merge(box) if solid.has_volume() else box
	return solid


static func _bounds(shape: Shape3D) -> AABB:
	var size: Vector3 = Vector3.ZERO
	if shape is BoxShape3D:
		size = (shape as BoxShape3D).size
	elif shape is SphereShape3D:
		size = Vector3.ONE * 2 * (shape as SphereShape3D).radius
	elif shape is CapsuleShape3D or shape is CylinderShape3D:
		var radius: float = shape.get("radius")
		var height: float = shape.get("height")
		size = Vector3(2 * radius, height, 2 * radius)
	else:
		return shape.get_debug_mesh().get_aabb()
	return AABB(-size / 2, size)


## A character's pose, whose origin is its lowest point.
static func feet_of(node: CharacterBody3D, solid: AABB) -> Transform3D:
	return Spelling.rigid(node.global_transform).translated_local(solid.get_center() * Vector3(1, 0, 1) + solid.position * Vector3.UP)


## A character without its filter, or nothing if it has no shape.
func character(node: CharacterBody3D) -> Dictionary:
	var solid: AABB = solid_of(node)
	if not solid.has_volume() or not Spelling.is_sound(node.global_transform):
		return {}
	var parts: Array[Shapes.Part] = Shapes.parts_of(node)
	var width: float = maxf(solid.size.x, solid.size.z)
	var boxy: bool = parts[0].shape is BoxShape3D or solid.size.y < width - Spelling.LENGTH_STEP
	var exact: bool = parts[0].shape is BoxShape3D or (not boxy and (parts[0].shape is CapsuleShape3D or parts[0].shape is SphereShape3D))
	var item: Dictionary = Spelling.placed(blank(node), feet_of(node, solid))
	item["shape"] = "box" if boxy else "capsule"
	if parts.size() > 1 or not exact or not is_equal_approx(solid.size.x, solid.size.z):
		warn(node, "a character is an upright capsule or a square box, so its shapes are written as one %s" % item["shape"])
	var radius: float = Spelling.number(width / 2)
	var height: float = maxf(Spelling.number(solid.size.y), 0.0 if boxy else 2 * radius)
	item["radius"] = radius
	item["height"] = height
	item["up"] = Spelling.vector(node.up_direction)
	item["maxSlope"] = minf(Spelling.degrees(node.floor_max_angle), 89)
	item["snapDistance"] = Spelling.number(node.floor_snap_length)
	# Godot's character neither climbs steps nor crouches by itself.
	item["stepHeight"] = 0.0
	item["crouchHeight"] = height
	for key: String in CHARACTER_METADATA:
		if node.has_meta(key):
			item[CHARACTER_METADATA[key]] = node.get_meta(key)
	return item

## One body or character, as a reader of the trace so far has it. What differs from that goes into the draft.
extends RefCounted

const Draft := preload("draft.gd")
const Items := preload("items.gd")
const Layers := preload("layers.gd")
const Spelling := preload("spelling.gd")

## Metres below a character in which its floor is looked for.
const FLOOR_REACH: float = 0.05
## The keys of an item that are its state in a tick. The others say what it is.
const STATE: Array[String] = ["position", "rotation", "velocity", "angularVelocity"]

var node: Node3D
var key: int
var rid: RID
var id: String
## What it was last described as. It is empty while the trace's world does not hold it.
var item: Dictionary = {}
## How often it has been added, and where it stood the last time.
var additions: int = 0
var first_pose: Transform3D
## The last round of the world in which it was looked at.
var last_round: int = 0
## For how many ticks the engine has been moving it.
var ticks_awake: int = 0
## The instance id of what a character stands on, or 0.
var floor_key: int = 0

var _items: Items
var _draft: Draft
var _part: String
var _written: Dictionary = {}
var _marks: Array = []
var _filter: Layers.Filter
var _transform: Transform3D
var _solid: AABB
var _is_new: bool = false
var _has_moved: bool = false
## Whether move_and_slide moves the character. Otherwise Godot knows neither its velocity nor its ground.
var _slides: bool = false


func _init(its_node: Node3D, items: Items, draft: Draft) -> void:
	node = its_node
	key = node.get_instance_id()
	rid = (node as CollisionObject3D).get_rid() if node is CollisionObject3D else RID()
	id = items.id_of(node)
	_items = items
	_draft = draft
	_part = "characters" if node is CharacterBody3D else "bodies"


func is_there() -> bool:
	return not item.is_empty()


func is_static() -> bool:
	return not _has_moved and (not node is CollisionObject3D or (node is StaticBody3D and not node is AnimatableBody3D))


## Drafts its changes. It returns true if it has to be added, which waits until the tick's layers are known.
func update() -> bool:
	if Items.is_disabled(node) or (node is CSGShape3D and not _items.collides(node)):
		remove()
		return false
	var transform: Transform3D = node.global_transform
	var moved: bool = transform != _transform
	if (moved or not is_there()) and not Spelling.is_sound(transform):
		_items.warn(node, "its pose is no number, is out of range or has no size, so it is out of the trace while that lasts")
		remove()
		return false
	_has_moved = _has_moved or (moved and is_there())
	_transform = transform
	var marks: Array = _items.fingerprint(node)
	if marks != _marks:
		_marks = marks
		_describe()
		moved = true
	if not is_there():
		return false
	if _is_new:
		_filter = _items.layers.filter_of(node)
		additions += 1
		first_pose = Spelling.rigid(transform)
		_written = {"position": item["position"], "rotation": item["rotation"]}
		_update_state(false)
		return true
	if _items.layers.filter_of(node) != _filter:
		update_filter()
	_update_state(moved)
	return false


func _describe() -> void:
	var next: Dictionary = _items.character(node as CharacterBody3D) if node is CharacterBody3D else _items.body(node)
	if node is CharacterBody3D:
		_solid = Items.solid_of(node as CharacterBody3D)
	var changed: Array = next.keys().filter(func(name: String) -> bool: return not STATE.has(name) and not _same(next[name], item.get(name)))
	var keeps_its_keys: bool = item.keys().all(func(name: String) -> bool: return next.has(name) or STATE.has(name))
	if node is CharacterBody3D:
		changed.erase("crouchHeight")
	if not is_there() or not keeps_its_keys or (node is CharacterBody3D and changed not in [[], ["height"]]):
		var marks: Array = _marks
		remove()
		_marks = marks
		_is_new = not next.is_empty()
	else:
		for name: String in changed:
			_draft.put_field(_part, id, name, next[name])
	item = next


func add() -> void:
	_is_new = false
	_written.merge({"layer": _filter.name, "mask": _items.layers.mask_of(_filter)})
	_draft.append("addCharacters" if node is CharacterBody3D else "add", item.merged(_items.filter(node)))


func remove() -> void:
	if is_there():
		_draft.append("remove", id)
	item = {}
	_marks = []
	ticks_awake = 0


func update_filter() -> void:
	if is_there():
		_filter = _items.layers.filter_of(node)
		_set_field("layer", _filter.name)
		_set_field("mask", _items.layers.mask_of(_filter))


func _update_state(moved: bool) -> void:
	if moved:
		var pose: Transform3D = Items.feet_of(node as CharacterBody3D, _solid) if node is CharacterBody3D else _transform
		_set_field("position", Spelling.vector(pose.origin))
		_set_field("rotation", Spelling.rotation(pose.basis))
	if node is CharacterBody3D:
		_update_character(node as CharacterBody3D, moved)
	elif item["type"] != "static":
		var asleep: bool = item["type"] == "dynamic" and PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_SLEEPING)
		ticks_awake = 0 if asleep else ticks_awake + 1
		_set_field("asleep", asleep)
		_set_field("velocity", Spelling.known(PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY)))
		_set_field("angularVelocity", Spelling.known(PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY)))
	elif _has_moved or _written.has("velocity"):
		# Godot has no velocity for an area or a static body that the game moves.
		_set_field("velocity", null)
		_set_field("angularVelocity", null)
		_set_field("asleep", false)


func _update_character(character: CharacterBody3D, moved: bool) -> void:
	_slides = _slides or character.is_on_floor() or character.get_real_velocity() != Vector3.ZERO
	floor_key = 0
	var ground: Variant = null
	if character.is_on_floor():
		ground = "walkable"
		var below: KinematicCollision3D = KinematicCollision3D.new()
		if character.test_move(_transform, -character.up_direction * FLOOR_REACH, below, character.safe_margin, true, 4):
			for index: int in below.get_collision_count():
				if floor_key == 0 or below.get_angle(index, character.up_direction) <= character.floor_max_angle:
					floor_key = below.get_collider_id(index)
	elif _slides and character.motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED:
		ground = "steep" if character.is_on_wall() and character.get_wall_normal().dot(character.up_direction) > 0.01 else "air"
	_set_field("velocity", Spelling.known(character.get_real_velocity() if moved else Vector3.ZERO) if _slides else null)
	_set_field("ground", ground)


## Says what a character stands on, by its id or null.
func stand_on(body: Variant) -> void:
	_set_field("groundBody", body)


func _set_field(name: String, value: Variant) -> void:
	if not _written.has(name) or not _same(_written[name], value):
		_written[name] = value
		_draft.put_field(_part, id, name, value)


## Godot's == fails on values of two types.
static func _same(a: Variant, b: Variant) -> bool:
	return typeof(a) == typeof(b) and a == b

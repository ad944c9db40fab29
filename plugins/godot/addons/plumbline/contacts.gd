## Finds which pairs touch in each tick, and drafts their events.
extends RefCounted

const Draft := preload("draft.gd")
const Spelling := preload("spelling.gd")
const Watched := preload("watched.gd")
const World := preload("world.gd")

const MOST_POINTS: int = 32

var _world: World
var _draft: Draft
var _about_impulses: String
## The pairs that touch, by their two instance ids in rising order.
var _touching: Dictionary[Array, Touch] = {}
var _before: Dictionary[Array, Touch] = {}


class Touch:
	var a: Watched
	var b: Watched
	var additions: int
	## The one whose account of the contact is taken, since both bodies may give one.
	var witness: Watched
	var points: Array[Array] = []
	## From a towards b, at the deepest point.
	var normal: Vector3
	var depth: float = -INF
	var impulse: float = 0

	func is_current() -> bool:
		return a.is_there() and b.is_there() and a.additions + b.additions == additions


func _init(world: World, draft: Draft, engine: String) -> void:
	var fault: String = "estimates" if engine == "Jolt Physics" else "those of the tick before"
	_about_impulses = "the impulses that %s reports are %s" % [engine, fault]
	_world = world
	_draft = draft


## Has the engine report the contacts of the next step. A body whose game monitors them keeps its own number, so that the
## game gets the signals that it would without a recorder.
func prepare(solids: bool) -> void:
	for each: Watched in _world.movers.values():
		var rigid: RigidBody3D = each.node as RigidBody3D
		if rigid:
			var wanted: int = rigid.max_contacts_reported
			wanted = maxi(wanted, MOST_POINTS) if solids and not rigid.contact_monitor else wanted
			if PhysicsServer3D.body_get_max_contacts_reported(each.rid) != wanted:
				PhysicsServer3D.body_set_max_contacts_reported(each.rid, wanted)


func update(solids: bool) -> void:
	_before = _touching
	_touching = {}
	if not solids:
		_draft.warn("contacts between solids were not recorded, at least for a time")
	for each: Watched in _world.movers.values():
		if not each.is_there():
			continue
		if each.node is Area3D:
			_of_area(each, each.node as Area3D)
		elif each.node is CharacterBody3D:
			_of_character(each, each.node as CharacterBody3D, solids)
		elif solids and each.item["type"] == "dynamic" and each.ticks_awake > 0:
			_of_body(each)
	for pair: Array in _before:
		var touch: Touch = _before[pair]
		if solids and touch.is_current() and not _touching.has(pair) and _is_dormant(touch):
			touch.points.clear()
			_touching[pair] = touch
		elif not _touching.has(pair) or not touch.is_current():
			_draft.append("events", {"kind": "exit", "a": touch.a.id, "b": touch.b.id})
	for pair: Array in _touching:
		_write(_touching[pair], _before.has(pair) and _before[pair].is_current())


## Jolt Physics reports nothing of a body that sleeps, or that was woken after the step.
static func _is_dormant(touch: Touch) -> bool:
	for each: Watched in [touch.a, touch.b]:
		if each.node is Area3D or each.node is CharacterBody3D or (each.item["type"] == "dynamic" and each.ticks_awake > 1):
			return false
	return touch.a.item["type"] == "dynamic" or touch.b.item["type"] == "dynamic"


func _write(touch: Touch, stays: bool) -> void:
	if stays and touch.points.is_empty():
		return
	var event: Dictionary = {"kind": "stay" if stays else "enter", "a": touch.a.id, "b": touch.b.id}
	if not touch.points.is_empty():
		event.merge({"points": touch.points, "normal": Spelling.vector(touch.normal), "depth": Spelling.number(touch.depth)})
		# Godot gives 0 for an impulse that it has not worked out yet.
		if touch.impulse > 0 and is_finite(touch.impulse):
			event["impulse"] = Spelling.number(touch.impulse)
			_draft.warn(_about_impulses)
	_draft.append("events", event)


func _of_area(each: Watched, area: Area3D) -> void:
	if area.monitoring:
		for body: Node3D in area.get_overlapping_bodies():
			_touch(each, body.get_instance_id())
		for other: Area3D in area.get_overlapping_areas():
			_touch(each, other.get_instance_id())


func _of_character(each: Watched, character: CharacterBody3D, solids: bool) -> void:
	var ground: Watched = _world.find(each.floor_key)
	each.stand_on(type_convert(null, TYPE_NIL) if ground == null else ground.id)
	if not solids:
		return
	if ground:
		_touch(each, ground.key)
	for slide: int in character.get_slide_collision_count():
		var collision: KinematicCollision3D = character.get_slide_collision(slide)
		for index: int in collision.get_collision_count():
			var touch: Touch = _touch(each, collision.get_collider_id(index))
			_add_point(touch, each, collision.get_position(index), collision.get_normal(index), collision.get_depth(), 0)


func _of_body(each: Watched) -> void:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(each.rid)
	var count: int = state.get_contact_count()
	if each.ticks_awake > 1 and count >= PhysicsServer3D.body_get_max_contacts_reported(each.rid):
		_world.items.warn(each.node, "it may have had more contacts than the %d that it reports" % count)
	for index: int in count:
		var own: Vector3 = state.get_contact_local_position(index)
		var theirs: Vector3 = state.get_contact_collider_position(index)
		var normal: Vector3 = state.get_contact_local_normal(index)
		var impulse: float = absf(state.get_contact_impulse(index).dot(normal))
		_add_point(_touch(each, state.get_contact_collider_id(index)), each, (own + theirs) / 2, normal, (theirs - own).dot(normal), impulse)


## The normal points at the witness.
static func _add_point(touch: Touch, witness: Watched, point: Vector3, normal: Vector3, depth: float, impulse: float) -> void:
	if touch == null or touch.witness not in [null, witness] or not Spelling.is_known(point) or not Spelling.is_known(normal * depth):
		return
	touch.witness = witness
	# Each triangle of a mesh has its own points, and neighbours share some.
	if not touch.points.has(Spelling.vector(point)):
		touch.points.append(Spelling.vector(point))
	touch.impulse += impulse
	if depth > touch.depth:
		touch.depth = depth
		touch.normal = normal if touch.b == witness else -normal


func _touch(each: Watched, key: int) -> Touch:
	var other: Watched = _world.find(key)
	if other == null or other == each:
		if _world.id_held(key).is_empty():
			_world.items.warn(each.node, "it touched something that the trace does not hold")
		return null
	var pair: Array[int] = [mini(each.key, key), maxi(each.key, key)]
	if not _touching.has(pair):
		var touch: Touch = Touch.new()
		var is_first: bool = _before[pair].a.key == each.key if _before.has(pair) else each.node is Area3D
		touch.a = each if is_first else other
		touch.b = other if is_first else each
		touch.additions = each.additions + other.additions
		_touching[pair] = touch
	return _touching[pair]

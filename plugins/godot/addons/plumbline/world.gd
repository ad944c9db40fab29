## Follows the bodies, characters and joints of a level, and drafts what has changed since the last tick.
extends RefCounted

const Draft := preload("draft.gd")
const Items := preload("items.gd")
const Joints := preload("joints.gd")
const Spelling := preload("spelling.gd")
const Watched := preload("watched.gd")

var items: Items
## What the trace's world holds or may come to hold, by the nodes' instance ids. The movers are looked at in every tick.
var watched: Dictionary[int, Watched] = {}
var movers: Dictionary[int, Watched] = {}
var cast_nodes: Dictionary[int, Node3D] = {}

var _draft: Draft
var _arrived: Dictionary[int, bool] = {}
var _left: Dictionary[int, bool] = {}
var _by_rid: Dictionary[RID, Watched] = {}
## What left the level in this tick and the one before, which Godot's answers may still name.
var _gone: Dictionary[int, String] = {}
var _gone_before: Dictionary[int, String] = {}
var _statics_to_visit: Array[int] = []
var _added: Array[Watched] = []
## For each joint's instance id, its two ends as they were when it was written, and its id if it was.
var _joints: Dictionary[int, Dictionary] = {}
var _settings: Dictionary
var _round: int = 0
var _layers_written: int = 0
var _filters_written: int = 0
var _shapes_written: int = 0


func _init(its_items: Items, draft: Draft) -> void:
	items = its_items
	_draft = draft
	_settings = items.settings()
	items.nodes().map(_on_node_added)
	items.level.get_tree().node_added.connect(_on_node_added)
	items.level.get_tree().node_removed.connect(_on_node_removed)


func _on_node_added(node: Node) -> void:
	if node is Node3D and (node == items.level or (is_instance_valid(items.level) and items.level.is_ancestor_of(node))):
		_arrived[node.get_instance_id()] = true


func _on_node_removed(node: Node) -> void:
	if watched.has(node.get_instance_id()) or cast_nodes.has(node.get_instance_id()):
		_left[node.get_instance_id()] = true


## Looks at all that moves, and at this many static bodies, or at all of them if it is negative.
func update(statics: int) -> void:
	_round += 1
	_gone_before = _gone
	_gone = {}
	_welcome()
	for key: int in _left:
		if not _is_in_level(instance_from_id(key)):
			_forget(key)
	_left.clear()
	for each: Watched in movers.values():
		_look_at(each)
	var count: int = watched.size() - movers.size()
	if statics >= 0 and count > statics:
		_draft.warn("there are over %d static bodies, which take turns, so a change to one may show some ticks late" % statics)
		count = statics
	else:
		_statics_to_visit.clear()
	for visit: int in count:
		if _statics_to_visit.is_empty():
			_statics_to_visit.assign(watched.keys().filter(func(key: int) -> bool: return not movers.has(key)))
		var each: Watched = watched.get(_statics_to_visit.pop_back())
		if each:
			_look_at(each)


## Takes in the nodes that have come into the level.
func _welcome() -> void:
	for key: int in _arrived:
		var node: Node3D = instance_from_id(key)
		if not _is_in_level(node):
			continue
		if node is RayCast3D or node is ShapeCast3D:
			cast_nodes[key] = node
		elif node is Joint3D:
			_joints.get_or_add(key, {})
			items.add_joint(node as Joint3D)
		elif node is SoftBody3D:
			items.warn(node, "a soft body is left out")
		elif not watched.has(key) and (items.collides(node) or (node is CSGShape3D and (node as CSGShape3D).is_root_shape())):
			var each: Watched = Watched.new(node, items, _draft)
			watched[key] = each
			if each.rid.is_valid():
				_by_rid[each.rid] = each
			# It is a mover until it has been looked at.
			movers[key] = each
	_arrived.clear()


func _is_in_level(node: Node) -> bool:
	return node != null and node.is_inside_tree() and (node == items.level or items.level.is_ancestor_of(node))


func _forget(key: int) -> void:
	cast_nodes.erase(key)
	var each: Watched = watched.get(key)
	if each:
		_gone[key] = id_held(key)
		each.remove()
		watched.erase(key)
		movers.erase(key)
		_by_rid.erase(each.rid)
	if not is_instance_id_valid(key):
		items.forget(key)


func _look_at(each: Watched) -> void:
	if each.last_round == _round:
		return
	each.last_round = _round
	if each.update():
		_added.append(each)
	if each.is_static():
		movers.erase(each.key)
	else:
		movers[each.key] = each


## The thing of this instance id, brought up to date; or null if the trace's world does not hold it.
func find(key: int) -> Watched:
	var each: Watched = watched.get(key)
	if each:
		_look_at(each)
	return each if each and each.is_there() else null


## The id of what the trace's world holds or has lately held, by its instance id; or nothing.
func id_held(key: int) -> String:
	var each: Watched = watched.get(key)
	return each.id if each and each.additions > 0 else _gone.get(key, _gone_before.get(key, ""))


## The id that the trace has for a body of the physics server, or nothing.
func id_of_rid(rid: RID) -> String:
	return _by_rid[rid].id if _by_rid.has(rid) and _by_rid[rid].is_there() else ""


## The scene of tick 0, which is made of what has been drafted as new.
func first_scene() -> Dictionary:
	var scene: Dictionary = {"format": "plumbline-scene", "version": 1, "name": items.level.name, "settings": _settings}
	scene["layers"] = _draft.take_part("layers", [])
	scene["shapes"] = _draft.take_part("shapes", {})
	scene["bodies"] = _draft.take_part("add", [])
	scene["characters"] = _draft.take_part("addCharacters", [])
	scene["joints"] = _draft.take_part("addJoints", [])
	scene["markers"] = items.nodes().map(items.marker).filter(func(marker: Dictionary) -> bool: return not marker.is_empty())
	_draft.take_part("gravity", null)
	return scene


## Drafts what depends on all of the tick: new things with their masks, joints, and the layers and shapes that they name.
func finish() -> void:
	for each: Watched in _added:
		each.add()
	if items.layers.count() > _filters_written:
		_filters_written = items.layers.count()
		for each: Watched in movers.values():
			each.update_filter()
	_added.clear()
	for key: int in _joints.keys():
		_update_joint(key)
	for name: String in items.layers.names.slice(_layers_written):
		_draft.append("layers", name)
	_layers_written = items.layers.names.size()
	if items.shapes.named.size() > _shapes_written:
		for name: String in items.shapes.named.keys().slice(_shapes_written):
			_draft.put("shapes", name, items.shapes.named[name])
			items.shapes.named[name] = null
		_shapes_written = items.shapes.named.size()
	var settings: Dictionary = items.settings()
	if settings["gravity"] != _settings["gravity"]:
		_draft.put_whole("gravity", settings["gravity"])
	if settings["tickRate"] != _settings["tickRate"]:
		_draft.warn("the tick rate changed, and the trace keeps its first one")
	_settings = settings
	items.warnings.map(_draft.warn)
	items.warnings.clear()


func _update_joint(key: int) -> void:
	var node: Joint3D = instance_from_id(key)
	var written: Dictionary = _joints[key]
	var bodies: Dictionary = {}
	var ends: Array = []
	for path: NodePath in [node.node_a, node.node_b] if _is_in_level(node) else []:
		var end: Node = null if path.is_empty() else node.get_node_or_null(path)
		var each: Watched = watched.get(end.get_instance_id()) if end else null
		if each and each.is_there() and not end is CharacterBody3D:
			bodies[each.key] = each.item
			ends.append([each.id, each.additions, each.item["type"]])
	if written.get("ends", []) != ends:
		# A joint goes by itself with a body that is removed.
		if written.has("id") and not written["bodies"].any(_was_removed):
			_draft.append("remove", written["id"])
		written.clear()
		written["ends"] = ends
		var joint: Dictionary = Joints.describe(node, bodies, items) if not ends.is_empty() else {}
		if not joint.is_empty():
			written["id"] = joint["id"]
			written["bodies"] = bodies.keys().map(func(body: int) -> Array: return [watched[body], watched[body].additions])
			_draft.append("addJoints", _as_when_added(joint, watched[bodies.keys()[0]]))
	if not _is_in_level(node):
		_joints.erase(key)


static func _was_removed(end: Array) -> bool:
	var body: Watched = end[0]
	return not body.is_there() or body.additions != end[1]


## A trace has a joint's anchor and axis for its first body as that was when it was added.
static func _as_when_added(joint: Dictionary, body: Watched) -> Dictionary:
	var back: Transform3D = body.first_pose * Spelling.rigid(body.node.global_transform).inverse()
	joint["anchor"] = Spelling.vector(back * Spelling.to_vector(joint["anchor"]))
	if joint.has("axis"):
		joint["axis"] = Spelling.vector(back.basis * Spelling.to_vector(joint["axis"]))
	return joint

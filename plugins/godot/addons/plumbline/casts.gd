## Collects what the game asks in a tick with Godot's answers, and drafts them once the tick's bodies and layers are known.
extends RefCounted

const Draft := preload("draft.gd")
const Shapes := preload("shapes.gd")
const Spelling := preload("spelling.gd")
const World := preload("world.gd")

var _world: World
var _draft: Draft
var _asked: Array[Asked] = []


class Asked:
	var id: String
	var keys: Dictionary
	var mask: int
	var bodies: bool
	var areas: bool
	var excluded: Array[RID] = []
	## Each hit has an instance id as its body, until it is drafted.
	var block: Dictionary = {}
	var touches: Array[Dictionary] = []


func _init(world: World, draft: Draft) -> void:
	_world = world
	_draft = draft


func of_enabled_nodes() -> void:
	for key: int in _world.cast_nodes:
		var node: Node3D = instance_from_id(key)
		if node and node.is_inside_tree() and node.get("enabled") and node.can_process() and node.is_physics_processing_internal():
			of_node(node)


func of_node(node: Node3D) -> void:
	if not (node is RayCast3D or node is ShapeCast3D) or not node.is_inside_tree():
		push_error("Plumbline: %s is no RayCast3D or ShapeCast3D in the tree" % node)
		return
	var id: String = _world.items.id_of(node)
	var motion: Vector3 = node.global_basis * (node.get("target_position") as Vector3)
	var asked: Asked
	if node is RayCast3D:
		var ray_node: RayCast3D = node
		asked = _ask(id, node, _way({"type": "ray"}, node.global_position, motion))
		if asked and ray_node.is_colliding():
			var point: Vector3 = ray_node.get_collision_point()
			asked.block = _hit(ray_node.get_collider(), point.distance_to(node.global_position), point, ray_node.get_collision_normal())
	else:
		var shape_node: ShapeCast3D = node
		asked = _ask(id, node, _shaped(id, shape_node.shape, node.global_transform, motion))
		for index: int in shape_node.get_collision_count() if asked else 0:
			var distance: float = motion.length() * shape_node.get_closest_collision_safe_fraction()
			var hit: Dictionary = _hit(
					shape_node.get_collider(index), distance, shape_node.get_collision_point(index), shape_node.get_collision_normal(index))
			if motion == Vector3.ZERO:
				asked.touches.append(hit)
			elif index == 0:
				asked.block = hit
	if asked and node.get("exclude_parent") and node.get_parent() is CollisionObject3D:
		asked.excluded.append((node.get_parent() as CollisionObject3D).get_rid())
	elif asked and node is RayCast3D and not (node as RayCast3D).hit_from_inside:
		_exclude_carrier(node as RayCast3D, asked)


## Godot's ray leaves the body that it starts in, and games rely on that for a ray deep in a body's own nodes.
static func _exclude_carrier(node: RayCast3D, asked: Asked) -> void:
	var above: Node = node.get_parent()
	while above and not above is CollisionObject3D:
		above = above.get_parent()
	if above == null or above == node.get_collider():
		return
	var query: PhysicsPointQueryParameters3D = PhysicsPointQueryParameters3D.new()
	query.position = node.global_position
	query.collision_mask = node.collision_mask
	query.collide_with_areas = node.collide_with_areas
	for hit: Dictionary in node.get_world_3d().direct_space_state.intersect_point(query):
		if hit["collider"] == above:
			asked.excluded.append(hit["rid"])
			return


func ray(id: String, query: PhysicsRayQueryParameters3D, hit: Dictionary) -> void:
	var asked: Asked = _ask(id, query, _way({"type": "ray"}, query.from, query.to - query.from))
	if asked and not hit.is_empty():
		asked.block = _hit(hit["collider"], query.from.distance_to(hit["position"]), hit["position"], hit["normal"])


## Godot's answer names no body, so it is asked what the shape meets where it stops.
func sweep(id: String, query: PhysicsShapeQueryParameters3D, fractions: PackedFloat32Array, space: PhysicsDirectSpaceState3D) -> void:
	var start: Transform3D = query.transform
	var motion: Vector3 = query.motion
	var keys: Dictionary = _shaped(id, query.shape as Shape3D, start, motion)
	if keys.get("type") == "overlap":
		keys = _way(keys.merged({"type": "sweep"}, true), start.origin, motion)
	var asked: Asked = _ask(id, query, keys)
	if asked and fractions[0] < 1:
		var margin: float = query.margin
		query.transform = start.translated(motion * fractions[1])
		query.motion = Vector3.ZERO
		query.margin = margin + 2 * Shapes.THINNEST
		var rest: Dictionary = space.get_rest_info(query)
		query.transform = start
		query.motion = motion
		query.margin = margin
		var collider: Object = instance_from_id(rest.get("collider_id", 0))
		asked.block = _hit(collider, motion.length() * fractions[0], rest.get("point", Vector3.INF), rest.get("normal", Vector3.INF))


func overlap(id: String, query: PhysicsShapeQueryParameters3D, hits: Array[Dictionary], most: int) -> void:
	_add_touches(_ask(id, query, _shaped(id, query.shape as Shape3D, query.transform, Vector3.ZERO)), hits, most)


func point(id: String, query: PhysicsPointQueryParameters3D, hits: Array[Dictionary], most: int) -> void:
	var keys: Dictionary = {"type": "overlap", "shape": {"type": "sphere", "radius": Shapes.THINNEST}, "origin": Spelling.vector(query.position)}
	_add_touches(_ask(id, query, keys if Spelling.is_known(query.position) else {}), hits, most)


static func _add_touches(asked: Asked, hits: Array[Dictionary], most: int) -> void:
	if asked:
		asked.keys["maxTouches"] = maxi(most, 0)
		for hit: Dictionary in hits:
			asked.touches.append(_hit(hit["collider"], 0, Vector3.INF, Vector3.INF))


## The source is a cast node or a query's parameters, which name their filters alike. Without keys there is no query.
func _ask(id: String, source: Object, keys: Dictionary) -> Asked:
	if keys.is_empty() or id.is_empty():
		_draft.warn("%s: the query is left out: it needs an id, numbers that are in range, and a convex Shape3D if any" % id)
		return null
	var asked: Asked = Asked.new()
	asked.id = id
	asked.keys = keys
	asked.mask = source.get("collision_mask")
	asked.bodies = source.get("collide_with_bodies")
	asked.areas = source.get("collide_with_areas")
	if not source is Node:
		asked.excluded.assign(source.get("exclude"))
	_asked.append(asked)
	return asked


static func _way(keys: Dictionary, origin: Vector3, motion: Vector3) -> Dictionary:
	if not Spelling.is_known(origin) or not Spelling.is_known(motion):
		return {}
	var direction: Vector3 = Vector3.DOWN if motion.is_zero_approx() else motion
	return keys.merged({"origin": Spelling.vector(origin), "direction": Spelling.vector(direction), "distance": Spelling.number(motion.length())})


func _shaped(id: String, shape: Shape3D, place: Transform3D, motion: Vector3) -> Dictionary:
	if shape == null or shape is ConcavePolygonShape3D or shape is HeightMapShape3D or not Spelling.is_sound(place):
		return {}
	var child: Dictionary = _world.items.shapes.of_shape(id, shape, place)
	if child.is_empty():
		return {}
	var keys: Dictionary = {"shape": child["shape"], "rotation": child["rotation"], "origin": child["position"]}
	return keys.merged({"type": "overlap"}) if motion == Vector3.ZERO else _way(keys.merged({"type": "sweep"}), place.origin, motion)


static func _hit(collider: Object, distance: float, at: Vector3, normal: Vector3) -> Dictionary:
	var hit: Dictionary = {"body": collider.get_instance_id() if collider else 0, "distance": Spelling.number(distance)}
	if Spelling.is_known(at):
		hit["point"] = Spelling.vector(at)
	if Spelling.is_known(normal) and normal != Vector3.ZERO:
		hit["normal"] = Spelling.vector(normal)
	return hit


func finish() -> void:
	# A static body that is waiting for its turn may bring a new layer.
	for asked: Asked in _asked:
		for hit: Dictionary in asked.touches + [asked.block]:
			_world.find(hit.get("body", 0))
	var times: Dictionary[String, int] = {}
	for asked: Asked in _asked:
		times[asked.id] = times.get(asked.id, 0) + 1
		# A cast whose block is lost would read as a miss.
		if not asked.block.is_empty() and not _name_body(asked.block, asked.id):
			continue
		var query: Dictionary = asked.keys
		query["mask"] = _world.items.layers.mask_of_query(asked.mask, asked.bodies, asked.areas)
		if asked.areas:
			query["sensors"] = "block"
		var ignored: Array = asked.excluded.map(_world.id_of_rid).filter(func(id: String) -> bool: return not id.is_empty())
		if not ignored.is_empty():
			query["ignore"] = ignored
		query["block"] = null
		if not asked.block.is_empty():
			query["block"] = asked.block
		# Godot lists a body once for each of its shapes.
		var touches: Dictionary = {}
		for hit: Dictionary in asked.touches:
			if _name_body(hit, asked.id):
				touches.get_or_add(hit["body"], hit)
		if not touches.is_empty():
			query["touches"] = touches.values()
		_draft.put("queries", asked.id if times[asked.id] == 1 else "%s #%d" % [asked.id, times[asked.id]], query)
	_asked.clear()


func _name_body(hit: Dictionary, query: String) -> bool:
	hit["body"] = _world.id_held(hit["body"])
	if hit["body"] == "":
		_draft.warn("%s: an answer is left out, since it hit something that the trace does not hold" % query)
	return hit["body"] != ""

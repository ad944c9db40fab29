## Reads the animations that play by themselves as the paths and spins of the bodies that they move.
extends RefCounted

const Spelling := preload("spelling.gd")

const MODES: Dictionary = {Animation.LOOP_NONE: "once", Animation.LOOP_LINEAR: "loop", Animation.LOOP_PINGPONG: "pingpong"}


## Adds to the bodies, which are given by their nodes' instance ids.
static func add(player: AnimationPlayer, bodies: Dictionary) -> void:
	var base: Node = player.get_node_or_null(player.root_node)
	if base == null or not player.has_animation(player.autoplay) or player.speed_scale <= 0:
		return
	var animation: Animation = player.get_animation(player.autoplay)
	var tracks_by_node: Dictionary = {}
	for track: int in animation.get_track_count():
		var target: Node = base.get_node_or_null(NodePath(animation.track_get_path(track).get_concatenated_names()))
		var kind: String = _kind(animation, track)
		if target and bodies.has(target.get_instance_id()) and not kind.is_empty():
			tracks_by_node.get_or_add(target, {})[kind] = track
	for node: Node3D in tracks_by_node:
		var body: Dictionary = bodies[node.get_instance_id()]
		if body["type"] == "dynamic":
			continue
		body["type"] = "kinematic"
		var tracks: Dictionary = tracks_by_node[node]
		if player.autoplay == &"spin" and tracks.keys() == ["rotation"]:
			_add_spin(node, body, animation, tracks, player.speed_scale)
		else:
			_add_path(node, body, animation, tracks, player.speed_scale)


## "position", "rotation", or nothing for a track that moves no node.
static func _kind(animation: Animation, track: int) -> String:
	var property: String = animation.track_get_path(track).get_concatenated_subnames()
	if not animation.track_is_enabled(track) or animation.track_get_key_count(track) == 0:
		return ""
	match animation.track_get_type(track):
		Animation.TYPE_POSITION_3D when property.is_empty():
			return "position"
		Animation.TYPE_ROTATION_3D when property.is_empty():
			return "rotation"
		Animation.TYPE_VALUE when property in ["position", "rotation"]:
			return property
	return ""


## The export writes a spin as one whole turn, in quarters.
static func _add_spin(node: Node3D, body: Dictionary, animation: Animation, tracks: Dictionary, speed: float) -> void:
	var quarter: Basis = _pose(node, animation, tracks, animation.length / 4).basis * _pose(node, animation, tracks, 0).basis.inverse()
	var turn: Quaternion = quarter.get_rotation_quaternion()
	var axis: Vector3 = Vector3(turn.x, turn.y, turn.z).normalized() * signf(turn.w)
	body["spin"] = Spelling.vector(axis * TAU * speed / animation.length)


static func _add_path(node: Node3D, body: Dictionary, animation: Animation, tracks: Dictionary, speed: float) -> void:
	var times: Array[float] = [0.0, animation.length]
	for track: int in tracks.values():
		for key: int in animation.track_get_key_count(track):
			times.append(clampf(animation.track_get_key_time(track, key), 0, animation.length))
	times.sort()
	var keys: Array[Dictionary] = []
	for time: float in times:
		if keys.is_empty() or Spelling.number(time / speed) > keys[-1]["time"]:
			keys.append(Spelling.placed({"time": Spelling.number(time / speed)}, _pose(node, animation, tracks, time)))
			if not tracks.has("rotation"):
				keys[-1].erase("rotation")
	body["path"] = {"keys": keys, "mode": MODES[animation.loop_mode]}


## Where the animation puts the node in the world.
static func _pose(node: Node3D, animation: Animation, tracks: Dictionary, time: float) -> Transform3D:
	var pose: Transform3D = node.transform
	for kind: String in tracks:
		var track: int = tracks[kind]
		match animation.track_get_type(track):
			Animation.TYPE_POSITION_3D:
				pose.origin = animation.position_track_interpolate(track, time)
			Animation.TYPE_ROTATION_3D:
				pose.basis = Basis(animation.rotation_track_interpolate(track, time))
			_ when kind == "position":
				pose.origin = animation.value_track_interpolate(track, time)
			_:
				pose.basis = Basis.from_euler(animation.value_track_interpolate(track, time), node.rotation_order)
	var above: Node3D = node.get_parent_node_3d()
	return Spelling.rigid(above.global_transform * pose if above else pose)

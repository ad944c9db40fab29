## Describes joints. Godot measures the second body against the first, clockwise about Z and forwards along X.
extends RefCounted

const Items := preload("items.gd")
const Spelling := preload("spelling.gd")


## The joint, or nothing if it holds no dynamic body. The bodies that the scene has are given by their nodes' instance ids.
static func describe(node: Joint3D, bodies: Dictionary, items: Items) -> Dictionary:
	var a: Dictionary = _end(node, node.node_a, bodies)
	var b: Dictionary = _end(node, node.node_b, bodies)
	if a.get("type") != "dynamic" and b.get("type") != "dynamic":
		return {}
	var joint: Dictionary = items.blank(node)
	joint["a"] = (b if a.is_empty() else a)["id"]
	if not a.is_empty() and not b.is_empty():
		joint["b"] = b["id"]
	joint["anchor"] = Spelling.vector(node.global_position)
	joint["collide"] = not node.exclude_nodes_from_collision
	# With its ends swapped, a joint turns and slides the other way.
	var frame: Basis = node.global_basis.orthonormalized() * (-1.0 if a.is_empty() else 1.0)
	if node is HingeJoint3D:
		_hinge(node as HingeJoint3D, joint, frame)
	elif node is SliderJoint3D:
		_slider(joint, frame.x, node.get("linear_limit/lower_distance"), node.get("linear_limit/upper_distance"))
	elif node is ConeTwistJoint3D:
		var cone: ConeTwistJoint3D = node
		var twist: float = minf(Spelling.degrees(cone.twist_span), 180)
		joint.merge({"type": "ball", "axis": Spelling.vector(frame.x)})
		joint["limits"] = [0, minf(Spelling.degrees(cone.swing_span), 180)]
		if twist < 180:
			joint["twist"] = [-twist, twist]
	elif node is Generic6DOFJoint3D:
		_generic(node as Generic6DOFJoint3D, joint, frame, items)
	else:
		joint["type"] = "ball"
	return joint


static func _end(joint: Joint3D, path: NodePath, bodies: Dictionary) -> Dictionary:
	var node: Node = null if path.is_empty() else joint.get_node_or_null(path)
	return bodies.get(node.get_instance_id(), {}) if node else {}


static func _hinge(node: HingeJoint3D, joint: Dictionary, frame: Basis) -> void:
	joint.merge({"type": "hinge", "axis": Spelling.vector(frame.z)})
	var lower: float = node.get_param(HingeJoint3D.PARAM_LIMIT_LOWER)
	var upper: float = node.get_param(HingeJoint3D.PARAM_LIMIT_UPPER)
	if node.get_flag(HingeJoint3D.FLAG_USE_LIMIT) and lower <= upper:
		joint["limits"] = [Spelling.degrees(lower), Spelling.degrees(upper)]
	if node.get_flag(HingeJoint3D.FLAG_ENABLE_MOTOR):
		joint["motor"] = {
			"speed": Spelling.degrees(node.get_param(HingeJoint3D.PARAM_MOTOR_TARGET_VELOCITY)),
			"maxForce": Spelling.number(node.get_param(HingeJoint3D.PARAM_MOTOR_MAX_IMPULSE) * Engine.physics_ticks_per_second),
		}


static func _slider(joint: Dictionary, axis: Vector3, lower: float, upper: float) -> void:
	joint.merge({"type": "slider", "axis": Spelling.vector(-axis)})
	if lower <= upper:
		joint["limits"] = [Spelling.number(lower), Spelling.number(upper)]


static func _generic(node: Generic6DOFJoint3D, joint: Dictionary, frame: Basis, items: Items) -> void:
	var sliding: Array[String] = _loose_axes(node, "linear_limit_%s/", "_distance")
	var turning: Array[String] = _loose_axes(node, "angular_limit_%s/", "_angle")
	if turning.is_empty() and sliding.is_empty():
		joint["type"] = "fixed"
	elif turning.is_empty() and sliding.size() == 1:
		var limit: String = "linear_limit_%s/" % sliding[0]
		var motor: String = "linear_motor_%s/" % sliding[0]
		var upper: float = node.get(limit + "upper_distance") if node.get(limit + "enabled") else -INF
		_slider(joint, frame["xyz".find(sliding[0])], node.get(limit + "lower_distance"), upper)
		if node.get(motor + "enabled"):
			joint["motor"] = {"speed": node.get(motor + "target_velocity"), "maxForce": node.get(motor + "force_limit")}
	else:
		joint["type"] = "ball"
		items.warn(node, "it is written as a ball joint with no limits")


static func _loose_axes(node: Generic6DOFJoint3D, pattern: String, unit: String) -> Array[String]:
	var loose: Array[String] = []
	for axis: String in ["x", "y", "z"]:
		var limit: String = pattern % axis
		if not node.get(limit + "enabled") or node.get(limit + "lower" + unit) != node.get(limit + "upper" + unit):
			loose.append(axis)
	return loose

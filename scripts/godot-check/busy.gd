## A game that does to its world what a recorder could get wrong. scripts/CheckGodotTraces.java knows what happens when.
extends Node3D

const Dump := preload("res://addons/plumbline/dump.gd")
const Recorder := preload("res://addons/plumbline/recorder.gd")

const RAYS: int = 2000

var _recorder: Recorder = Recorder.new()
var _random: RandomNumberGenerator = RandomNumberGenerator.new()
var _grid: GridMap = GridMap.new()
var _walker: CharacterBody3D = CharacterBody3D.new()
var _capsule: CapsuleShape3D = CapsuleShape3D.new()


## Writes busy.pltrace and busy.scene.json.
func play(folder: String) -> void:
	_random.seed = 1
	_build()
	_recorder.path = folder.path_join("busy.pltrace")
	add_child(_recorder)
	while _recorder.tick < 200 and _recorder.is_recording():
		await get_tree().physics_frame
		if _recorder.tick == 1:
			Dump.save(self, folder.path_join("busy.scene.json"))
		_step(_recorder.tick)
	_recorder.note("the end")
	_recorder.stop()


func _build() -> void:
	_add(StaticBody3D.new(), "floor", Vector3(0, -0.5, 0), _box(Vector3(30, 1, 30)))
	_add(StaticBody3D.new(), "trapdoor", Vector3(-5, 2, 5), _box(Vector3(2, 0.2, 2)))
	_add(RigidBody3D.new(), "perched", Vector3(-5, 2.6, 5), _box(Vector3.ONE)).set("can_sleep", false)
	_add(RigidBody3D.new(), "sleeper", Vector3(0, 0.5, 5), _box(Vector3.ONE)).set("mass", 10)
	_add(RigidBody3D.new(), "ghost", Vector3(3, 0.5, 5), _box(Vector3.ONE)).set("can_sleep", false)
	_add(Area3D.new(), "zone", Vector3(6, 2, 5), _box(Vector3(2, 1, 2)))
	_add(_walker, "walker", Vector3(-5, 1, 10), _capsule)
	var feeler: ShapeCast3D = ShapeCast3D.new()
	feeler.name = "feeler"
	feeler.shape = SphereShape3D.new()
	feeler.target_position = Vector3(0, -1, 0)
	_walker.add_child(feeler)
	var cave: CSGBox3D = CSGBox3D.new()
	cave.size = Vector3(4, 3, 4)
	cave.use_collision = true
	var hollow: CSGSphere3D = CSGSphere3D.new()
	hollow.radius = 2.2
	hollow.operation = CSGShape3D.OPERATION_SUBTRACTION
	cave.add_child(hollow)
	cave.rotation = Vector3(0.2, 0.7, 0)
	_add(cave, "cave", Vector3(-6, 2, -6), null)
	var wedge: ConvexPolygonShape3D = ConvexPolygonShape3D.new()
	wedge.points = [Vector3(-1, -1, -1), Vector3(1, -1, -1), Vector3(-1, -1, 1), Vector3(1, -1, 1), Vector3(1, 1, 0.5)]
	_grid.mesh_library = MeshLibrary.new()
	_grid.mesh_library.create_item(0)
	_grid.mesh_library.set_item_shapes(0, [wedge, Transform3D.IDENTITY, _box(Vector3.ONE / 2), Transform3D(Basis(), Vector3.UP / 2)])
	_grid.cell_scale = 0.8
	_grid.rotation.y = 0.4
	for turn: int in 24:
		_grid.set_cell_item(Vector3i(turn % 4, turn % 3, -floori(turn / 6.0)), 0, turn)
	_add(_grid, "grid", Vector3(1, 0, -5), null)
	_add(StaticBody3D.new(), "giant", Vector3(-1, 2, -6), CylinderShape3D.new()).scale = Vector3.ONE * 1.5


func _step(tick: int) -> void:
	_walker.velocity = Vector3(1, 0 if _walker.is_on_floor() else -1, 0)
	_walker.move_and_slide()
	match tick:
		1:
			_recorder.value("mood", "calm \"\\v\u000b\u0001 ünï")
			_cast_rays()
		10:
			_add(RigidBody3D.new(), "ball", Vector3(6, 4, 5), SphereShape3D.new()).set("collision_layer", 3)
		20:
			_add(RigidBody3D.new(), "bob", Vector3(10, 4, 10), SphereShape3D.new())
			var hinge: HingeJoint3D = HingeJoint3D.new()
			hinge.node_a = "../bob"
			_add(hinge, "hinge", Vector3(11, 4, 10), null)
		30:
			($trapdoor.get_child(0) as CollisionShape3D).disabled = true
		40:
			($ghost as RigidBody3D).collision_layer = 4
			($ghost as RigidBody3D).collision_mask = 4
		50:
			_capsule.height = 1.2
		60:
			_ask_shapes()
		70:
			($trapdoor.get_child(0) as CollisionShape3D).disabled = false
			_grid.set_cell_item(Vector3i(0, 5, 0), 0)
		80:
			$giant.reparent($cave)
			$hinge.free()
		150:
			$ball.free()
			_recorder.value("mood", NAN)
		160:
			_add(RigidBody3D.new(), "ball", Vector3(6, 4, 5), SphereShape3D.new())
			$perched.process_mode = Node.PROCESS_MODE_DISABLED


## From above, since Godot's rays pass through the backs of a CSG's faces.
func _cast_rays() -> void:
	for ray: int in RAYS:
		var to: Vector3 = Vector3(_random.randf_range(-9, 9), -0.5, _random.randf_range(-12, -3))
		var from: Vector3 = to + Vector3(_random.randf_range(-4, 4), 9, _random.randf_range(-4, 4))
		_recorder.intersect_ray("ray", PhysicsRayQueryParameters3D.create(from, to))


func _ask_shapes() -> void:
	var query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
	query.shape = _box(Vector3.ONE / 2)
	query.transform.origin = Vector3(0, 3, 5)
	query.motion = Vector3(0, -4, 0)
	_recorder.cast_motion("drop", query)
	query.transform.origin = Vector3(0, 0.1, 5)
	query.motion = Vector3.ZERO
	query.exclude = [($floor as StaticBody3D).get_rid()]
	_recorder.intersect_shape("blast", query)
	var point: PhysicsPointQueryParameters3D = PhysicsPointQueryParameters3D.new()
	point.position = Vector3(6.9, 2, 5)
	point.collide_with_areas = true
	_recorder.intersect_point("pin", point)


func _add(node: Node3D, title: String, at: Vector3, shape: Shape3D) -> Node3D:
	node.name = title
	node.position = at
	if shape:
		var holder: CollisionShape3D = CollisionShape3D.new()
		holder.shape = shape
		node.add_child(holder)
	add_child(node)
	return node


static func _box(size: Vector3) -> BoxShape3D:
	var box: BoxShape3D = BoxShape3D.new()
	box.size = size
	return box

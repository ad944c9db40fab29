## Turns the collision of a node into a Plumbline shape. Plumbline has no scale, so each shape is stretched by its own.
extends RefCounted

const Spelling := preload("spelling.gd")

## Metres. A WorldBoundaryShape3D has no end, so a box of this width and depth stands for it.
const BOUNDARY: Vector3 = Vector3(2000, 10, 2000)
const MOST_LEAVES: int = 65536
## Metres. Plumbline refuses a hull that is thinner.
const THINNEST: float = 0.001

## The hulls, meshes and height fields so far, by name. Bodies share them.
var named: Dictionary = {}

var _warn: Callable
var _names: Dictionary = {}
var _versions: Dictionary[int, int] = {}
var _last_version: int = 0


## One shape of a node, and where it is in that node's frame.
class Part:
	var shape: Shape3D
	var place: Transform3D

	func _init(its_shape: Shape3D, its_place: Transform3D) -> void:
		shape = its_shape
		place = its_place


## The warning's callable takes a node or an id, and a text.
func _init(warn: Callable) -> void:
	_warn = warn


## CSG and GridMap nodes make their bodies in the physics server, with no collision node.
static func parts_of(node: Node3D) -> Array[Part]:
	var parts: Array[Part] = []
	if node is CollisionObject3D:
		var body: CollisionObject3D = node
		for holder: int in body.get_shape_owners():
			if not body.is_shape_owner_disabled(holder):
				for index: int in body.shape_owner_get_shape_count(holder):
					parts.append(Part.new(body.shape_owner_get_shape(holder, index), body.shape_owner_get_transform(holder)))
	elif node is GridMap:
		var grid: GridMap = node
		var known: PackedInt32Array = grid.mesh_library.get_item_list() if grid.mesh_library else PackedInt32Array()
		for cell: Vector3i in grid.get_used_cells():
			if known.has(grid.get_cell_item(cell)):
				var basis: Basis = grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
				var listed: Array = grid.mesh_library.get_item_shapes(grid.get_cell_item(cell))
				for index: int in range(0, listed.size(), 2):
					var shape: Shape3D = listed[index]
					var place: Transform3D = listed[index + 1]
					parts.append(Part.new(shape, Transform3D(basis, grid.map_to_local(cell)) * place))
	elif node is CSGShape3D:
		var baked: ConcavePolygonShape3D = (node as CSGShape3D).bake_collision_shape()
		if baked:
			parts.append(Part.new(baked, Transform3D.IDENTITY))
	return parts


## A value that changes when the node's collision does, and is quicker to get than the collision.
func fingerprint(node: Node3D) -> Array:
	var marks: Array = [node.global_basis.get_scale().snappedf(0.0001)]
	if node is GridMap:
		marks.append_array([hash(node.get("data")), (node as GridMap).mesh_library, (node as GridMap).cell_size])
	elif node is CSGShape3D:
		marks.append((node as CSGShape3D).get_meshes())
	else:
		# This runs for every body in every tick, so it makes no parts.
		var body: CollisionObject3D = node
		for holder: int in body.get_shape_owners():
			if not body.is_shape_owner_disabled(holder):
				marks.append(body.shape_owner_get_transform(holder))
				for index: int in body.shape_owner_get_shape_count(holder):
					marks.append(_version(body.shape_owner_get_shape(holder, index)))
	return marks


## The shape in the frame of the node's pose, or null if the node has none that Plumbline can hold.
func of_node(node: Node3D) -> Variant:
	var stretch: Transform3D = Spelling.rigid(node.global_transform).inverse() * node.global_transform
	stretch.origin = Vector3.ZERO
	var children: Array[Dictionary] = []
	for part: Part in parts_of(node):
		var place: Transform3D = stretch * part.place
		var child: Dictionary = of_shape(node, part.shape, place) if Spelling.is_sound(place) else {}
		if not child.is_empty():
			children.append(child)
	if children.size() > MOST_LEAVES:
		_warn.call(node, "only the first %d of its %d shapes are kept" % [MOST_LEAVES, children.size()])
		children = children.slice(0, MOST_LEAVES)
	if children.is_empty():
		return null
	var centred: bool = children[0]["position"] == [0.0, 0.0, 0.0] and children[0]["rotation"] == [0.0, 0.0, 0.0, 1.0]
	return children[0]["shape"] if centred and children.size() == 1 else {"type": "compound", "children": children}


## A child of a compound, with its shape, position and rotation; or nothing, with a warning about the node or id.
func of_shape(node: Variant, shape: Shape3D, place: Transform3D) -> Dictionary:
	if shape is WorldBoundaryShape3D:
		var plane: Plane = place * (shape as WorldBoundaryShape3D).plane
		_warn.call(node, "its endless boundary is a box %d m wide" % BOUNDARY.x)
		var below: Vector3 = plane.get_center() - plane.normal * BOUNDARY.y / 2
		var box: Dictionary = {"type": "box", "size": Spelling.vector(BOUNDARY)}
		return Spelling.placed({"shape": box}, Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), below))
	var pose: Transform3D = Spelling.rigid(place)
	var stretch: Basis = pose.basis.inverse() * place.basis
	var spelt: Variant = _primitive(shape, stretch)
	if spelt == null:
		var key: Array = [_version(shape), stretch.x.snappedf(1e-5), stretch.y.snappedf(1e-5), stretch.z.snappedf(1e-5)]
		if not _names.has(key):
			_names[key] = _name(_faceted(shape, stretch))
		spelt = _names[key]
	if spelt == null:
		_warn.call(node, "its %s is left out: it is empty or flat, or Plumbline has no such shape" % shape.get_class())
		return {}
	if spelt is String and (shape is SphereShape3D or shape is CapsuleShape3D or shape is CylinderShape3D):
		_warn.call(node, "its %s is scaled unevenly, and is written as a hull" % shape.get_class())
	return Spelling.placed({"shape": spelt}, pose)


## Tells a shape from all others, and from itself before a change.
func _version(shape: Shape3D) -> int:
	var id: int = shape.get_instance_id()
	if not _versions.has(id):
		_renew(id)
		shape.changed.connect(_renew.bind(id))
	return _versions[id]


func _renew(id: int) -> void:
	_last_version += 1
	_versions[id] = _last_version


func _name(spelt: Dictionary) -> Variant:
	if spelt.is_empty():
		return null
	var name: String = "%s-%d" % [spelt["type"], named.size() + 1]
	named[name] = spelt
	return name


static func _along_axes(stretch: Basis) -> bool:
	return stretch.is_equal_approx(Basis.from_scale(Vector3(stretch.x.x, stretch.y.y, stretch.z.z)))


static func _primitive(shape: Shape3D, stretch: Basis) -> Variant:
	var scale: Vector3 = stretch.get_scale().abs()
	var circular: bool = is_equal_approx(scale.x, scale.z)
	var even: bool = circular and is_equal_approx(scale.x, scale.y)
	if not _along_axes(stretch):
		return null
	if shape is BoxShape3D:
		return {"type": "box", "size": Spelling.vector(((shape as BoxShape3D).size * scale).maxf(THINNEST))}
	if shape is SphereShape3D and even:
		return {"type": "sphere", "radius": _length((shape as SphereShape3D).radius * scale.x)}
	if (shape is CapsuleShape3D and even) or (shape is CylinderShape3D and circular):
		var radius: float = shape.get("radius")
		var height: float = shape.get("height")
		var spelt: Dictionary = {"type": "cylinder", "radius": _length(radius * scale.x), "height": _length(height * scale.y)}
		if shape is CapsuleShape3D:
			spelt.merge({"type": "capsule", "height": maxf(_length(height * scale.y), 2 * _length(radius * scale.x))}, true)
		return spelt
	return null


static func _length(metres: float) -> float:
	return Spelling.number(maxf(metres, THINNEST))


static func _faceted(shape: Shape3D, stretch: Basis) -> Dictionary:
	if shape is ConcavePolygonShape3D:
		return _mesh((shape as ConcavePolygonShape3D).get_faces(), stretch)
	if shape is HeightMapShape3D:
		return _terrain(shape as HeightMapShape3D, stretch)
	if shape is ConvexPolygonShape3D:
		return _hull((shape as ConvexPolygonShape3D).points, stretch)
	return _hull(_outline(shape), stretch)


## Points on the surface of a primitive.
static func _outline(shape: Shape3D) -> PackedVector3Array:
	var points: PackedVector3Array = []
	if shape is BoxShape3D:
		var size: Vector3 = (shape as BoxShape3D).size
		for corner: int in 8:
			points.append(AABB(-size / 2, size).get_endpoint(corner))
	elif shape is SphereShape3D or shape is CapsuleShape3D or shape is CylinderShape3D:
		var radius: float = shape.get("radius")
		var height: float = 2 * radius if shape is SphereShape3D else shape.get("height")
		var rounding: float = 0.0 if shape is CylinderShape3D else radius
		for ring: int in 1 if shape is CylinderShape3D else 5:
			var y: float = height / 2 - rounding + rounding * sin(ring * PI / 8)
			for side: int in 16:
				var out: Vector2 = Vector2.from_angle(side * TAU / 16) * radius * cos(ring * PI / 8)
				points.append_array([Vector3(out.x, y, out.y), Vector3(out.x, -y, out.y)])
	return points


static func _hull(points: PackedVector3Array, stretch: Basis) -> Dictionary:
	var stretched: PackedVector3Array = Transform3D(stretch, Vector3.ZERO) * points
	if _is_flat(stretched):
		return {}
	return {"type": "hull", "points": Array(stretched).map(Spelling.vector)}


## Looks for the point furthest from a point, then from their line, and then from their plane.
static func _is_flat(points: PackedVector3Array) -> bool:
	var axes: Array[Vector3] = []
	while axes.size() < 3:
		var furthest: Vector3 = Vector3.ZERO
		for point: Vector3 in points:
			var off: Vector3 = point - points[0]
			for axis: Vector3 in axes:
				off = off.slide(axis)
			furthest = off if off.length() > furthest.length() else furthest
		if furthest.length() < THINNEST:
			return true
		axes.append(furthest.normalized())
	return false


static func _mesh(corners: PackedVector3Array, stretch: Basis) -> Dictionary:
	var numbers: Dictionary = {}
	var triangles: Array[Array] = []
	# Godot's fronts are clockwise, unless they are mirrored.
	var order: Array = [0, 1, 2] if stretch.determinant() < 0 else [2, 1, 0]
	for first: int in range(0, corners.size() - 2, 3):
		if (corners[first + 1] - corners[first]).cross(corners[first + 2] - corners[first]) != Vector3.ZERO:
			var triangle: Array[int] = []
			for corner: int in order:
				triangle.append(numbers.get_or_add(stretch * corners[first + corner], numbers.size()))
			triangles.append(triangle)
	if triangles.is_empty():
		return {}
	return {"type": "mesh", "vertices": numbers.keys().map(Spelling.vector), "triangles": triangles}


static func _terrain(map: HeightMapShape3D, stretch: Basis) -> Dictionary:
	var data: PackedFloat32Array = map.map_data
	var width: int = map.map_width
	if width < 2 or map.map_depth < 2:
		return {}
	if not _along_axes(stretch) or stretch.determinant() < 0:
		return _mesh(_terrain_corners(map), stretch)
	var rows: Array[Array] = []
	for z: int in map.map_depth:
		var row: Array = []
		for height: float in data.slice(z * width, (z + 1) * width):
			row.append(type_convert(null, TYPE_NIL) if is_nan(height) else Spelling.number(height * stretch.y.y))
		rows.append(row)
	var size: Array[float] = [Spelling.number((width - 1) * stretch.x.x), Spelling.number((map.map_depth - 1) * stretch.z.z)]
	return {"type": "heightfield", "size": size, "diagonal": "falling", "heights": rows}


static func _terrain_corners(map: HeightMapShape3D) -> PackedVector3Array:
	var data: PackedFloat32Array = map.map_data
	var middle: Vector3 = Vector3(map.map_width - 1, 0, map.map_depth - 1) / 2
	var corners: PackedVector3Array = []
	for z: int in map.map_depth - 1:
		for x: int in map.map_width - 1:
			for steps: Array in [[[0, 0], [1, 0], [0, 1]], [[1, 0], [1, 1], [0, 1]]]:
				var triangle: PackedVector3Array = []
				for step: Array in steps:
					var at: Vector2i = Vector2i(x + step[0], z + step[1])
					triangle.append(Vector3(at.x, data[at.y * map.map_width + at.x], at.y) - middle)
				if (triangle[0] + triangle[1] + triangle[2]).is_finite():
					corners.append_array(triangle)
	return corners

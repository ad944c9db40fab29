## Spells Godot's values as Plumbline's files have them.
extends RefCounted

## Metres. Rounding to it turns a 32-bit float back into the decimal that a designer typed.
const LENGTH_STEP: float = 0.00001
const ROTATION_STEP: float = 0.0000001
## Metres. Plumbline refuses a longer length.
const FURTHEST: float = 1e9


static func number(value: float) -> float:
	return snappedf(value, LENGTH_STEP)


static func vector(value: Vector3) -> Array[float]:
	return [number(value.x), number(value.y), number(value.z)]


## Whether it is made of numbers that Plumbline takes.
static func is_known(value: Vector3) -> bool:
	return value.is_finite() and value.length() <= FURTHEST


## The vector, or null for an unknown one.
static func known(value: Vector3) -> Variant:
	if is_known(value):
		return vector(value)
	return null


static func to_vector(spelt: Array[float]) -> Vector3:
	return Vector3(spelt[0], spelt[1], spelt[2])


static func rotation(basis: Basis) -> Array[float]:
	var q: Quaternion = basis.get_rotation_quaternion()
	var parts: Array[float] = []
	for part: float in [q.x, q.y, q.z, q.w]:
		parts.append(snappedf(part, ROTATION_STEP))
	return parts


static func degrees(radians: float) -> float:
	return snappedf(rad_to_deg(radians), 0.001)


## The transform without its scale, shear or mirror.
static func rigid(transform: Transform3D) -> Transform3D:
	return Transform3D(Basis(transform.basis.get_rotation_quaternion()), transform.origin)


## Whether it is made of numbers, and flattens nothing.
static func is_sound(transform: Transform3D) -> bool:
	return transform.is_finite() and is_known(transform.origin) and absf(transform.basis.determinant()) > 1e-12


## Adds a position and a rotation to an item, and returns the item.
static func placed(item: Dictionary, pose: Transform3D) -> Dictionary:
	item["position"] = vector(pose.origin)
	item["rotation"] = rotation(pose.basis)
	return item


## One line of JSON. Godot leaves most control characters in its strings and writes one as \v, which JSON does not allow.
static func line(value: Variant) -> String:
	var text: String = JSON.stringify(value, "", false)
	if text.contains("\\v"):
		var pieces: Array = Array(text.split("\\\\"))
		text = "\\\\".join(pieces.map(func(piece: String) -> String: return piece.replace("\\v", "\\u000b")))
	var bytes: PackedByteArray = text.to_utf8_buffer()
	for code: int in range(1, 32):
		if bytes.has(code):
			text = text.replace(char(code), "\\u%04x" % code)
	return text

## Turns Godot's layer and mask bits into Plumbline's layers and masks.
##
## A Godot body may be on several layers and a Plumbline body is on one, so each distinct filter becomes a layer. In Godot a
## pair meets if the mask of a body that moves has a layer of the other. The mask of a static or animated body does nothing,
## and an area goes by its own mask alone.
extends RefCounted

const MOST_LAYERS: int = 64
const DEFAULT: String = "default"

## The names so far, in the order that they came.
var names: Array[String] = []

var _warn: Callable
var _bit_names: Array[String] = []
var _filters: Dictionary = {}
var _masks: Dictionary = {}


class Filter:
	var name: String
	var bits: int
	var mask: int
	var area: bool
	## Whether it moves by itself, and so has a mask that counts.
	var active: bool


## The names that an exported level carries serve for the layers that the project has not named.
func _init(exported: PackedStringArray, warn: Callable) -> void:
	_warn = warn
	for bit: int in 32:
		var name: String = ProjectSettings.get_setting("layer_names/3d_physics/layer_%d" % (bit + 1), "")
		if name.is_empty():
			name = exported[bit] if bit < exported.size() else "layer %d" % (bit + 1)
		_bit_names.append(name)


static func is_active(node: Node3D) -> bool:
	return node is CharacterBody3D or node is Area3D or node is PhysicalBone3D or (node is RigidBody3D and not node.get("freeze"))


func filter_of(node: Node3D) -> Filter:
	var bits: int = node.get("collision_layer")
	var area: bool = node is Area3D
	var active: bool = is_active(node)
	var mask: int = node.get("collision_mask") if active and (not area or node.get("monitoring")) else 0
	var key: Vector4i = Vector4i(bits, mask, int(area), int(active))
	if not _filters.has(key):
		var filter: Filter = Filter.new()
		filter.bits = bits
		filter.mask = mask
		filter.area = area
		filter.active = active
		filter.name = _new_name(node, filter)
		_filters[key] = filter
		_masks.clear()
	return _filters[key]


## How many different filters there have been.
func count() -> int:
	return _filters.size()


## The layers that a filter deals with, or null for all. The list grows when a new filter comes.
func mask_of(filter: Filter) -> Variant:
	if not filter.active:
		return null
	if not _masks.has(filter):
		_masks[filter] = _names_where(_meets.bind(filter))
	return _masks[filter]


func mask_of_query(mask: int, bodies: bool, areas: bool) -> Array[String]:
	return _names_where(func(other: Filter) -> bool: return other.bits & mask != 0 and (areas if other.area else bodies))


static func _meets(other: Filter, own: Filter) -> bool:
	if own.area:
		return own.mask & other.bits != 0
	return other.area or own.mask & other.bits != 0 or other.mask & own.bits != 0


func _names_where(test: Callable) -> Array[String]:
	var found: Array[String] = []
	for filter: Filter in _filters.values():
		if test.call(filter) and not found.has(filter.name):
			found.append(filter.name)
	return found


func _new_name(node: Node3D, filter: Filter) -> String:
	var name: String = _spell(filter.bits, " + ", "no layer")
	if names.has(name):
		var kind: String = "area, " if filter.area else ""
		name += " (%smask: %s)" % [kind, _spell(filter.mask, ", ", "none")] if filter.active else " (static)"
	while names.has(name):
		name += "'"
	if names.size() - names.count(DEFAULT) == MOST_LAYERS - 1 and name != DEFAULT:
		_warn.call(node, "it shares the layer %s, since Plumbline holds %d different filters" % [names[-1], MOST_LAYERS])
		return names[-1]
	names.append(name)
	return name


func _spell(bits: int, between: String, none: String) -> String:
	var listed: PackedStringArray = []
	for bit: int in 32:
		if bits & (1 << bit) != 0:
			listed.append(_bit_names[bit])
	if listed.size() > 6:
		return "0x%x" % bits
	return between.join(listed) if bits != 0 else none

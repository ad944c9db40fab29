## Records the physics of a running game as a trace, which Plumbline opens.
##
## Add it to a level, or as an autoload to record every level. Each physics frame is a tick, and shows the world as it stands
## after every other node's [method Node._physics_process].
class_name PlumblineRecorder
extends Node

const Casts := preload("casts.gd")
const Contacts := preload("contacts.gd")
const Draft := preload("draft.gd")
const Items := preload("items.gd")
const Spelling := preload("spelling.gd")
const World := preload("world.gd")

const LAST_PRIORITY: int = 0x7fffffff

## The file, which is replaced.
@export var path: String = "user://game.pltrace"
## Whether it starts by itself. Otherwise, call [method start].
@export var autostart: bool = true
## What is recorded: this node and all below it. By default it is the recorder's parent.
@export var level: Node
## Whether to record which solids touch, which can cost as much as the step. What areas see is always recorded.
@export var contacts: bool = true
## Whether to record each enabled [RayCast3D] and [ShapeCast3D] in every tick.
@export var casts: bool = true
## How many static bodies are looked at for changes in each tick. Beyond that they take turns.
@export_range(1, 10000, 1, "or_greater") var statics_per_tick: int = 500

## The tick that is being made. The first is 0.
var tick: int = 0

var _file: FileAccess
var _draft: Draft
var _world: World
var _contacts: Contacts
var _casts: Casts
var _values: Dictionary = {}


func _ready() -> void:
	process_physics_priority = LAST_PRIORITY
	if autostart:
		start()


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE:
		stop()
		request_ready()


func _physics_process(_delta: float) -> void:
	if _file and tick == 0:
		# CSG makes its collision in a deferred call, which comes before this one.
		_end_tick.call_deferred()
	else:
		_end_tick()


## Starts a new trace. The recorder must be in the tree.
func start() -> Error:
	stop()
	var root: Node = level if is_instance_valid(level) else get_parent()
	if not is_inside_tree() or not root.is_inside_tree():
		push_error("Plumbline: cannot record %s: the recorder or its level is not in the tree" % path)
		return ERR_UNCONFIGURED
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file == null:
		var error: Error = FileAccess.get_open_error()
		push_error("Plumbline: cannot write %s: %s" % [path, error_string(error)])
		return error
	tick = 0
	_values.clear()
	_draft = Draft.new()
	_world = World.new(Items.new(root), _draft)
	_contacts = Contacts.new(_world, _draft, _physics_engine())
	_casts = Casts.new(_world, _draft)
	print("Plumbline: recording to ", _file.get_path_absolute())
	return OK


## Ends the trace. Values and notes of an unfinished tick are kept.
func stop() -> void:
	if _file and tick > 0 and not _draft.is_empty():
		_write(_draft.take({"tick": tick}))
	_close()


func is_recording() -> bool:
	return _file != null


## Sets one of the game's own values, which holds until it changes. It is a number, a truth, or else is written as text.
func value(title: String, content: Variant) -> void:
	var spelt: Variant = content
	if content is float and not is_finite(content):
		spelt = null
	elif not (content == null or content is float or content is int or content is bool):
		spelt = str(content)
	if _file and not is_same(_values.get(title), spelt):
		_values[title] = spelt
		_draft.put("values", title, spelt)


## Writes a note on this tick, at a place in the world if one is given.
func note(text: String, where: Vector3 = Vector3.INF) -> void:
	if _file:
		_draft.append("notes", {"text": text, "position": Spelling.vector(where)} if Spelling.is_known(where) else {"text": text})


## Writes a note that is also a bookmark on the timeline.
func bookmark(text: String) -> void:
	if _file:
		_draft.append("notes", {"text": text, "bookmark": true})


## Records the present answer of a [RayCast3D] or [ShapeCast3D], such as one that is disabled and updated by force.
func cast(node: Node3D) -> void:
	if _file:
		_casts.of_node(node)


## [method PhysicsDirectSpaceState3D.intersect_ray], recorded under the id. These four also answer when nothing is recorded.
func intersect_ray(id: String, query: PhysicsRayQueryParameters3D) -> Dictionary:
	var hit: Dictionary = _space().intersect_ray(query)
	if _file:
		_casts.ray(id, query, hit)
	return hit


## [method PhysicsDirectSpaceState3D.cast_motion], recorded under the id.
func cast_motion(id: String, query: PhysicsShapeQueryParameters3D) -> PackedFloat32Array:
	var fractions: PackedFloat32Array = _space().cast_motion(query)
	if _file and fractions.size() == 2:
		_casts.sweep(id, query, fractions, _space())
	return fractions


## [method PhysicsDirectSpaceState3D.intersect_shape], recorded under the id.
func intersect_shape(id: String, query: PhysicsShapeQueryParameters3D, max_results: int = 32) -> Array[Dictionary]:
	var hits: Array[Dictionary] = _space().intersect_shape(query, max_results)
	if _file:
		_casts.overlap(id, query, hits, max_results)
	return hits


## [method PhysicsDirectSpaceState3D.intersect_point], recorded under the id as an overlap of a tiny ball.
func intersect_point(id: String, query: PhysicsPointQueryParameters3D, max_results: int = 32) -> Array[Dictionary]:
	var hits: Array[Dictionary] = _space().intersect_point(query, max_results)
	if _file:
		_casts.point(id, query, hits, max_results)
	return hits


func _space() -> PhysicsDirectSpaceState3D:
	return (level if is_instance_valid(level) else self).get_viewport().find_world_3d().direct_space_state


func _end_tick() -> void:
	if _file == null:
		return
	if not is_instance_valid(_world.items.level) or not _world.items.level.is_inside_tree():
		stop()
		return
	if Engine.time_scale != 1:
		_draft.warn("Engine.time_scale was not 1, so some ticks are longer or shorter than the trace says")
	_world.update(statics_per_tick if tick > 0 else -1)
	if tick > 0:
		_contacts.update(contacts)
	_contacts.prepare(contacts)
	if casts:
		_casts.of_enabled_nodes()
	_casts.finish()
	_world.finish()
	_write(_draft.take({"tick": tick} if tick > 0 else _header()))
	tick += 1


func _header() -> Dictionary:
	var engine: String = "Godot %s, %s" % [Engine.get_version_info()["string"], _physics_engine()]
	return {"format": "plumbline-trace", "version": 1, "engine": engine, "scene": _world.first_scene()}


static func _physics_engine() -> String:
	var chosen: String = ProjectSettings.get_setting("physics/3d/physics_engine", "DEFAULT")
	return "GodotPhysics3D" if chosen == "DEFAULT" else chosen


## Each line is handed to the system at once, so that a window can follow the file and a crash loses nothing.
func _write(line: Dictionary) -> void:
	if _file.store_line(Spelling.line(line)):
		_file.flush()
	else:
		push_error("Plumbline: cannot write %s, so the trace ends at tick %d" % [path, tick])
		_close()


func _close() -> void:
	_file = null
	_world = null
	_contacts = null
	_casts = null

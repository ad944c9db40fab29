## A game that plays itself. The player shoots a crate off a ledge onto a plate, which should open the gate. It stays shut.
## The trace goes to the file that is named after "--" on the command line, or else to user://game.pltrace.
extends Node3D

const Recorder := preload("res://addons/plumbline/recorder.gd")

const SHOT_TICK: int = 30
const WALK_TICK: int = 100
const LAST_TICK: int = 240
const WORLD_AND_PROPS: int = 0b101

var _ammo: int = 3
var _gate_open: bool = false
var _stuck: bool = false

@onready var _recorder: Recorder = $PlumblineRecorder
@onready var _player: CharacterBody3D = $Player
@onready var _feeler: RayCast3D = $Player/Feeler
@onready var _crate: RigidBody3D = $Crate
@onready var _gate: AnimatableBody3D = $Gate


func _ready() -> void:
	($Plate as Area3D).body_entered.connect(_on_plate_pressed)
	if not OS.get_cmdline_user_args().is_empty():
		_recorder.path = OS.get_cmdline_user_args()[0]
	if _recorder.start() != OK:
		get_tree().quit(1)


func _physics_process(delta: float) -> void:
	if _recorder.tick == SHOT_TICK:
		_shoot()
	_player.velocity.x = 4 if _recorder.tick >= WALK_TICK else 0
	_player.velocity += _player.get_gravity() * delta
	_player.move_and_slide()
	if _gate_open:
		_gate.position.y = move_toward(_gate.position.y, 3.5, 3 * delta)
	if _feeler.get_collider() == _gate and not _stuck:
		_stuck = true
		_recorder.note("the gate is still shut", _feeler.get_collision_point())
	_recorder.value("ammo", _ammo)
	_recorder.value("gate open", _gate_open)
	if _recorder.tick == LAST_TICK:
		get_tree().quit()


func _shoot() -> void:
	_ammo -= 1
	var eye: Vector3 = _player.global_position + Vector3(0, 0.6, 0)
	var aim: Vector3 = eye.direction_to(_crate.global_position)
	var hit: Dictionary = _recorder.intersect_ray("shot", PhysicsRayQueryParameters3D.create(eye, eye + 20 * aim, WORLD_AND_PROPS))
	if hit.get("collider") == _crate:
		_crate.apply_central_impulse(35 * aim)


func _on_plate_pressed(_body: Node3D) -> void:
	_gate_open = true

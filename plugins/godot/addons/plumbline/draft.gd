## The parts of a trace's line that is being made.
extends RefCounted

const MOST_WARNINGS: int = 1000

var _parts: Dictionary = {}
var _warned: Dictionary = {}


func append(part: String, entry: Variant) -> void:
	var entries: Array = _parts.get_or_add(part, [])
	entries.append(entry)


func put(part: String, name: String, entry: Variant) -> void:
	_parts.get_or_add(part, {})[name] = entry


func put_field(part: String, id: String, key: String, entry: Variant) -> void:
	var entries: Dictionary = _parts.get_or_add(part, {})
	entries.get_or_add(id, {})[key] = entry


func put_whole(part: String, entry: Variant) -> void:
	_parts[part] = entry


## Gives one part and drops it, or else gives the fallback.
func take_part(part: String, fallback: Variant) -> Variant:
	var entries: Variant = _parts.get(part, fallback)
	_parts.erase(part)
	return entries


## Each text is written once, so that a mistake in every tick does not fill the file.
func warn(text: String) -> void:
	if _warned.size() < MOST_WARNINGS and not _warned.has(text):
		_warned[text] = true
		append("warnings", text)


func is_empty() -> bool:
	return _parts.is_empty()


## The whole line, which begins with these members. The draft is then empty.
func take(first: Dictionary) -> Dictionary:
	first.merge(_parts)
	_parts = {}
	return first

package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link World} about characters. */
abstract sealed class WorldCharacters extends WorldJoints permits World {
    /** Empty where the game has said that there is to be none. */
    private final Map<BodyId, Optional<CharacterListener>> listeners = new HashMap<>();

    WorldCharacters(double tickRate) {
        super(tickRate);
    }

    /** Adds a character, which queries see at once. It is removed by its body. */
    public CharacterBody add(CharacterDef def) {
        checkUnlocked();
        int slot = physics.characters.add(Require.given("def", def).spec, def.placing);
        BodyId body = identify(slot, def.placing.name);
        physics.characters.sense(slot);
        if (watcher != null) {
            watcher.called(calls -> calls.added(body));
        }
        return character(body);
    }

    /** All characters, in the order that they were added. */
    public List<CharacterBody> characters() {
        return physics.characters.table.ids().stream().map(this::character).toList();
    }

    /** The character that a body stands for. */
    public CharacterBody character(BodyId body) {
        if (!isCharacter(body)) {
            throw Require.refusal("body", "a character's", body);
        }
        return new CharacterBody((World) this, physics.characters, body);
    }

    /** Whether characters keep the casts and decisions of their last tick. It changes no result, and is off at first. */
    public void traceCharacters(boolean on) {
        physics.characters.trace.on = on;
    }

    final void listen(BodyId character, @Nullable CharacterListener listener) {
        CharacterContact view = new CharacterContact(bodies);
        physics.characters.listen(
                slotToChange(character), listener == null ? null : contact -> view.isAcceptedBy(listener, contact));
        listeners.put(character, Optional.ofNullable(listener));
        if (watcher != null && listener != null) {
            watcher.called(calls -> calls.callbackSet(character));
        }
    }

    final boolean hasListener(BodyId body) {
        return listeners.getOrDefault(body, Optional.empty()).isPresent();
    }

    /** Those of the living characters, for a snapshot. */
    final Map<BodyId, Optional<CharacterListener>> listeners() {
        return listeners.isEmpty()
                ? Map.of()
                : listeners.entrySet().stream()
                        .filter(entry -> contains(entry.getKey()))
                        .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    final void adoptListeners(Map<BodyId, Optional<CharacterListener>> saved) {
        for (Map.Entry<BodyId, Optional<CharacterListener>> entry : saved.entrySet()) {
            if (!listeners.containsKey(entry.getKey()) && entry.getValue().isPresent()) {
                listen(entry.getKey(), entry.getValue().get());
            }
        }
    }
}

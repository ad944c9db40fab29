package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import java.util.List;

/** The calls of a {@link World} about characters. */
abstract sealed class WorldCharacters extends WorldJoints permits World {
    WorldCharacters(double tickRate) {
        super(tickRate);
    }

    /** Adds a character, which queries see at once. It is removed by its body. */
    public CharacterBody add(CharacterDef def) {
        int slot = physics.characters.add(Require.given("def", def).spec, def.placing);
        BodyId body = identify(slot, def.placing.name);
        physics.characters.sense(slot);
        if (watcher != null) {
            watcher.added(body);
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
}

package dev.plumbline.scene.field;

import static dev.plumbline.scene.field.Field.optional;
import static dev.plumbline.scene.field.ValueType.JSON;
import static dev.plumbline.scene.field.ValueType.ROTATION;
import static dev.plumbline.scene.field.ValueType.WORD;
import static dev.plumbline.scene.field.ValueType.name;
import static dev.plumbline.scene.field.ValueType.names;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.field.Field.Getter;
import dev.plumbline.scene.field.Field.Setter;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;
import java.util.function.BiFunction;

/** The fields that several kinds of item have. */
final class CommonFields {
    static final String ROTATION_HELP = "About X, Y and Z, applied Z first, then X, then Y.";

    private CommonFields() {}

    static <T extends Item> Field<T, String> id(BiFunction<T, String, T> set) {
        return Field.<T, String>of("id", WORD, Item::id, set).required().help("Any text, unique in the scene.");
    }

    static <T extends Item> Field<T, FreeJson> properties(Setter<T, FreeJson> set) {
        return Field.<T, FreeJson>optional("properties", JSON, Item::properties, set)
                .notNull()
                .label("Game data")
                .help(Heading.GAME_DATA, "Any JSON for the game, such as {\"loot\": 3}.");
    }

    static <T> Field<T, Vec3> position(Getter<T, Vec3> get, BiFunction<T, Vec3, T> set) {
        return Field.of("position", vector(Unit.METRES), get, set).help("In the world.");
    }

    static <T> Field<T, Rotation> rotation(Getter<T, Rotation> get, BiFunction<T, Rotation, T> set) {
        return Field.of("rotation", ROTATION, get, set).help(ROTATION_HELP);
    }

    static <T> Field<T, String> layer(Getter<T, String> get, BiFunction<T, String, T> set) {
        return Field.of("layer", name(Target.LAYER), get, set).help(Heading.COLLISION, "Its row of the layer matrix.");
    }

    static <T> Field<T, List<String>> mask(Heading heading, Getter<T, List<String>> get, Setter<T, List<String>> set) {
        return optional("mask", names(Target.LAYER), get, set)
                .absence("all")
                .help(heading, "The layers that it deals with. It ignores the others, whatever the matrix says.");
    }

    static <T> Field<T, String> group(Getter<T, String> get, Setter<T, String> set) {
        return optional("group", name(Target.GROUP), get, set).help("The collider group that it is loaded with.");
    }
}

package dev.plumbline.scene.json;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.Table;
import java.io.IOException;

/** Reads items, and reports keys that may not stand together. */
final class ItemReader {

    private ItemReader() {}

    /** The scene, with the list at the current token as its items of this kind. */
    static <T extends Item> Scene list(JsonIn in, ItemKind<T> kind, Scene scene) throws IOException {
        return kind.withItems(scene, Items.of(in.list(() -> item(in, kind.table()))));
    }

    static <T extends Item> T item(JsonIn in, Table<T> table) throws IOException {
        Keys keys = new Keys(in, table.keys());
        T item = FieldReader.read(in, keys, table);
        if (item instanceof Body body) {
            if (keys.has("density")) {
                keys.refuse("mass", BodyFields.MASS_OR_DENSITY);
            }
            return table.type().cast(sharing(in, in.traced ? TraceLine.withoutZeroMass(body) : body));
        } else if (item instanceof SceneQuery query
                && !in.report.isUnread(in.place().key("type"))) {
            queryKeys(keys, query.type());
        }
        return item;
    }

    /** An equal body that shares all but its id, shape and pose with one read lately, which keeps a million small. */
    private static Body sharing(JsonIn in, Body body) {
        return withOwnParts(in.share(withOwnParts(body, BodyFields.BODY.blank())), body);
    }

    private static Body withOwnParts(Body body, Body from) {
        return body.withId(from.id())
                .withShape(from.shape())
                .withPosition(from.position())
                .withRotation(from.rotation());
    }

    static void queryKeys(Keys keys, SceneQuery.Type type) {
        if (type == SceneQuery.Type.OVERLAP) {
            keys.refuse("direction", "an overlap has no direction; a sweep does");
            keys.refuse("distance", "an overlap has no distance; a sweep does");
        } else {
            keys.require("direction", "distance");
        }
        if (type == SceneQuery.Type.RAY) {
            keys.refuse("shape", "a ray has no shape; a sweep does");
            keys.refuse("rotation", "a ray has no rotation; a sweep does");
        }
    }
}

package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.text.JsonText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Reads prefabs and instances. What an override's keys mean depends on the kind of its part, whose prefab may come later in
 * the file, so overrides are kept as text until all has been read.
 */
final class PrefabReader {
    private static final List<String> LISTS =
            PartKind.ALL.stream().map(PartKind::key).toList();
    private static final List<String> INSTANCE_KEYS = Stream.concat(
                    SceneFields.INSTANCE.keys().stream(), Stream.of("overrides"))
            .toList();

    private record Unread(Place place, int line, String json) {}

    private final JsonIn in;
    private final IdentityHashMap<Instance, Map<String, Unread>> unread = new IdentityHashMap<>();

    PrefabReader(JsonIn in) {
        this.in = in;
    }

    Prefab prefab() throws IOException {
        Prefab prefab = Prefab.EMPTY;
        Keys keys = new Keys(in, LISTS);
        while (keys.next()) {
            prefab = list(Objects.requireNonNull(PartKind.withKey(keys.name())), prefab);
        }
        return prefab;
    }

    private <T extends Item> Prefab list(PartKind<T> kind, Prefab prefab) throws IOException {
        return kind.equals(PartKind.INSTANCES)
                ? prefab.withInstances(instances())
                : kind.withItems(prefab, Items.of(in.list(() -> ItemReader.item(in, kind.table()))));
    }

    Items<Instance> instances() throws IOException {
        return Items.of(in.list(this::instance));
    }

    private Instance instance() throws IOException {
        Table<Instance> table = SceneFields.INSTANCE;
        Instance instance = table.blank();
        Map<String, Unread> overrides = Map.of();
        Keys keys = new Keys(in, INSTANCE_KEYS);
        while (keys.next()) {
            if (keys.name().equals("overrides")) {
                overrides = in.map(() -> new Unread(in.place(), in.line(), JsonText.copy(in.parser)));
            } else {
                instance = FieldReader.field(in, table.fields().get(keys.index()), instance);
            }
        }
        keys.require("id", "prefab");
        instance = instance.withPrefab(in.share(instance.prefab()));
        if (!overrides.isEmpty()) {
            unread.put(instance, overrides);
        }
        return instance;
    }

    /** The scene, once all of it has been read, with the overrides of its instances. */
    Scene withOverrides(Scene scene) throws IOException {
        if (unread.isEmpty()) {
            return scene;
        }
        Expander expander = new Expander(scene.prefabs(), scene.shapes());
        Map<String, Prefab> prefabs = new LinkedHashMap<>();
        for (Map.Entry<String, Prefab> entry : scene.prefabs().entrySet()) {
            prefabs.put(entry.getKey(), withOverrides(entry.getValue(), expander));
        }
        return scene.withPrefabs(prefabs).withOwn(withOverrides(scene.own(), expander));
    }

    private Prefab withOverrides(Prefab holder, Expander expander) throws IOException {
        List<Instance> instances = new ArrayList<>();
        for (Instance instance : holder.instances()) {
            Map<String, PartOverride> overrides = new LinkedHashMap<>();
            for (Map.Entry<String, Unread> entry :
                    unread.getOrDefault(instance, Map.of()).entrySet()) {
                Expander.Part part = expander.part(instance, entry.getKey());
                if (part == null) {
                    in.report.unknownPart(entry.getValue().place, expander, instance, entry.getKey());
                } else {
                    overrides.put(
                            entry.getKey(),
                            override(
                                    entry.getValue(),
                                    ItemKind.of(part.defined()).table()));
                }
            }
            instances.add(overrides.isEmpty() ? instance : instance.withOverrides(overrides));
        }
        return holder.withInstances(Items.of(instances));
    }

    private <T extends Item> PartOverride override(Unread text, Table<T> table) throws IOException {
        Report report = new Report();
        try (JsonParser parser = JsonIn.FACTORY.createParser(text.json)) {
            parser.nextToken();
            PartOverride override = override(in.later(parser, report, text.line), table);
            in.report.addAll(text.place, report);
            return override;
        }
    }

    private static <T extends Item> PartOverride override(JsonIn in, Table<T> table) throws IOException {
        T values = table.blank();
        List<String> given = new ArrayList<>();
        Keys keys = new Keys(in, table.keys());
        while (keys.next()) {
            Field<T, ?> field = table.fields().get(keys.index());
            if (!PartKind.canOverride(field.key())) {
                in.refuse("an override cannot change a part's " + field.key());
                continue;
            }
            // Here null takes away a value that the prefab has, so every key that may be left out takes it.
            values = field.isOptional() && in.at(JsonToken.VALUE_NULL)
                    ? field.set(values, null)
                    : FieldReader.field(in, field, values);
            given.add(field.key());
            if (given.contains("mass") && given.contains("density") && values instanceof Body) {
                keys.refuse("mass", BodyFields.MASS_OR_DENSITY);
                given.remove("mass");
            }
        }
        return new PartOverride(given, values);
    }
}

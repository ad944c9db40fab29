package dev.plumbline.scene.behaviour;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.plugin.Plugins;
import dev.plumbline.scene.text.SettingsJson;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The behaviours that are installed. */
public final class Behaviours {
    private Behaviours() {}

    /** By name. One from the plugin folder takes the place of a bundled one with its name. */
    public static List<Behaviour> installed() {
        return List.copyOf(byName().values());
    }

    public static @Nullable Behaviour find(String name) {
        return byName().get(name);
    }

    /** Why a use cannot run in a scene: its script is not installed, or its settings are wrong. Empty if it can. */
    public static List<String> problems(Scene scene, SceneBehaviour use) {
        Map<String, Behaviour> installed = byName();
        Behaviour behaviour = installed.get(use.use());
        Suggestions suggestions = new Suggestions();
        if (behaviour == null) {
            return List.of("no installed plugin provides " + Words.quote(use.use())
                    + suggestions.suggest(use.use(), installed.keySet()));
        }
        List<String> problems = new ArrayList<>();
        List<String> keys = behaviour.settings().stream().map(Setting::name).toList();
        if (keys.isEmpty()) {
            return problems;
        } else if (!SettingsJson.isObject(use.settings())) {
            return List.of("its settings must be an object with keys among " + String.join(", ", keys));
        }
        for (String key : SettingsJson.members(use.settings()).keySet()) {
            if (!keys.contains(key)) {
                problems.add("it has no setting " + Words.quote(key) + suggestions.suggest(key, keys));
            }
        }
        for (Setting<?> setting : behaviour.settings()) {
            try {
                requireKnown(scene, setting, setting.read(use));
            } catch (IllegalArgumentException wrong) {
                problems.add(String.valueOf(wrong.getMessage()));
            }
        }
        return problems;
    }

    /** Throws an IllegalArgumentException if the value names something that the scene does not have. */
    private static void requireKnown(Scene scene, Setting<?> setting, Object value) {
        for (Object name : value instanceof List<?> list ? list : List.of(value)) {
            if (name instanceof String id && !id.isEmpty() && !exists(scene, setting.kind(), id)) {
                String kind = setting.kind() == Setting.Kind.MARKERS ? "marker" : Words.of(setting.kind());
                throw new IllegalArgumentException("the setting " + setting.name() + " names " + Words.quote(id)
                        + ", which is no " + kind + " of the scene");
            }
        }
    }

    private static boolean exists(Scene scene, Setting.Kind kind, String id) {
        return switch (kind) {
            case BODY ->
                scene.bodies().has(id)
                        || scene.characters().has(id)
                        || scene.addedBodies().stream()
                                .anyMatch(added -> added.id().equals(id));
            case CHARACTER -> scene.characters().has(id);
            case GROUP -> scene.groups().has(id);
            case MARKERS -> scene.markers().has(id);
            case LAYER -> scene.layerNames().contains(id);
            case NUMBER, FLAG, VECTOR, TEXT -> true;
        };
    }

    private static Map<String, Behaviour> byName() {
        Map<String, Behaviour> found = new TreeMap<>();
        for (Behaviour behaviour : Plugins.all(Behaviour.class)) {
            try {
                requireNoState(behaviour.getClass());
                Objects.requireNonNull(behaviour.description(), "its description is null");
                behaviour.settings().forEach(setting -> Objects.requireNonNull(setting, "a setting is null"));
                found.put(Objects.requireNonNull(behaviour.name(), "it has no name"), behaviour);
            } catch (RuntimeException | Error e) {
                Plugins.setAside(behaviour, e);
            }
        }
        return found;
    }

    /** A field that changes would not be restored by a seek, and the run would quietly differ each time. */
    private static void requireNoState(Class<?> script) {
        for (Class<?> type = script; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic() && !Modifier.isFinal(field.getModifiers())) {
                    throw new IllegalStateException("the field " + field.getName()
                            + " must be final; keep what changes with tick.remember and tick.recall");
                }
            }
        }
    }
}

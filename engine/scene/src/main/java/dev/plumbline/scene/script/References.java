package dev.plumbline.scene.script;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.text.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The settings of behaviours that name things of the scene. */
public final class References {
    private static final Set<Setting.Kind> IDS =
            EnumSet.of(Setting.Kind.BODY, Setting.Kind.CHARACTER, Setting.Kind.GROUP, Setting.Kind.MARKERS);

    private References() {}

    /** Throws an IllegalArgumentException if the value names something that the scene does not have. */
    public static void check(Scene scene, Setting<?> setting, Object value) {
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
                        || scene.actions().stream()
                                .anyMatch(action -> action.effect() instanceof Action.Add add
                                        && add.target().equals(id));
            case CHARACTER -> scene.characters().has(id);
            case GROUP -> scene.groups().has(id);
            case MARKERS -> scene.markers().has(id);
            case LAYER -> scene.layerNames().contains(id);
            case NUMBER, FLAG, VECTOR, TEXT -> true;
        };
    }

    /** A copy whose installed behaviours name each id as the function says. An empty name drops it. */
    public static Scene withIds(Scene scene, UnaryOperator<String> renamed) {
        return changed(scene, IDS, renamed);
    }

    /** The same for layers. */
    public static Scene withLayers(Scene scene, UnaryOperator<String> renamed) {
        return changed(scene, Set.of(Setting.Kind.LAYER), renamed);
    }

    private static Scene changed(Scene scene, Set<Setting.Kind> kinds, UnaryOperator<String> renamed) {
        return scene.withBehaviours(scene.behaviours().map(use -> {
            Behaviour behaviour = Behaviours.find(use.use());
            SceneBehaviour changed = use;
            for (Setting<?> setting : behaviour == null ? List.<Setting<?>>of() : behaviour.settings()) {
                changed = kinds.contains(setting.kind()) ? changed(changed, setting, renamed) : changed;
            }
            return changed;
        }));
    }

    private static SceneBehaviour changed(SceneBehaviour use, Setting<?> setting, UnaryOperator<String> renamed) {
        try {
            if (setting.kind() == Setting.Kind.MARKERS) {
                Setting<List<String>> list = Setting.markers(setting.name(), "");
                List<String> next = list.read(use).stream()
                        .map(renamed)
                        .filter(id -> !id.isEmpty())
                        .toList();
                return next.equals(list.read(use)) ? use : list.write(use, next);
            }
            Setting<String> one = Setting.text(setting.name(), "", "");
            String id = one.read(use);
            return id.isEmpty() || renamed.apply(id).equals(id) ? use : one.write(use, renamed.apply(id));
        } catch (IllegalArgumentException ofAnotherKind) {
            return use;
        }
    }
}

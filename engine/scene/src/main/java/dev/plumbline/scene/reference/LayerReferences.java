package dev.plumbline.scene.reference;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.ValueType;
import java.util.List;
import java.util.function.UnaryOperator;

/** The walk over all that names a layer, the list of layers and the matrix aside. */
public final class LayerReferences {
    private LayerReferences() {}

    /** Changes each single layer with one function, and each mask and touch list with the other. */
    public static Scene map(Scene scene, UnaryOperator<String> layers, UnaryOperator<List<String>> lists) {
        NameWalk walk = new NameWalk() {
            @Override
            public String name(Field<?, ?> field, String name) {
                return field.type().target() == ValueType.Target.LAYER ? layers.apply(name) : name;
            }

            @Override
            public List<String> names(Field<?, ?> field, List<String> names) {
                return field.type().target() == ValueType.Target.LAYER ? lists.apply(names) : names;
            }
        };
        Scene mapped = ItemKind.mapAll(
                scene,
                item -> item instanceof SceneBehaviour use
                        ? SettingReferences.withLayers(use, layers)
                        : walk.object(ItemKind.of(item).table(), item));
        return mapped.withActions(actions(scene.actions(), walk))
                .withChecks(scene.checks().stream()
                        .map(check -> new Check(
                                check.name(),
                                check.kind(),
                                condition(check.condition(), layers),
                                check.ticks(),
                                actions(check.actions(), walk)))
                        .toList());
    }

    /** Whether a condition tests for a layer. */
    public static boolean names(String condition, String layer) {
        return !condition(condition, name -> name.equals(layer) ? "" : name).equals(condition);
    }

    private static String condition(String text, UnaryOperator<String> layers) {
        try {
            return Parser.withLayers(text, layers);
        } catch (ConditionException malformed) {
            // The validator reports it.
            return text;
        }
    }

    private static List<Action> actions(List<Action> actions, NameWalk walk) {
        return actions.stream()
                .map(action -> action.withEffect(walk.effect(action.effect())))
                .toList();
    }
}

package dev.plumbline.scene.reference;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The walk over all that names a layer, the list of layers and the matrix aside. */
public final class LayerReferences {
    private final UnaryOperator<String> layers;
    private final UnaryOperator<List<String>> lists;

    private LayerReferences(UnaryOperator<String> layers, UnaryOperator<List<String>> lists) {
        this.layers = layers;
        this.lists = lists;
    }

    /** Changes each single layer with one function, and each mask and touch list with the other. */
    public static Scene map(Scene scene, UnaryOperator<String> layers, UnaryOperator<List<String>> lists) {
        return new LayerReferences(layers, lists).scene(scene);
    }

    private Scene scene(Scene scene) {
        return scene.withBodies(scene.bodies().map(this::body))
                .withCharacters(scene.characters()
                        .map(character -> character
                                .withLayer(layers.apply(character.layer()))
                                .withMask(mask(character.mask()))))
                .withQueries(scene.queries()
                        .map(query -> query.withLayer(layer(query.layer()))
                                .withMask(mask(query.mask()))
                                .withTouch(lists.apply(query.touch()))))
                .withBehaviours(scene.behaviours().map(use -> SettingReferences.withLayers(use, layers)))
                .withActions(actions(scene.actions()))
                .withChecks(scene.checks().stream()
                        .map(check -> new Check(
                                check.name(), check.kind(), check.condition(), check.ticks(), actions(check.actions())))
                        .toList());
    }

    private List<Action> actions(List<Action> actions) {
        return actions.stream()
                .map(action -> action.withEffect(effect(action.effect())))
                .toList();
    }

    private Action.Effect effect(Action.Effect effect) {
        if (effect instanceof Action.Change set) {
            return new Action.Change(
                    set.target(),
                    set.type(),
                    set.velocity(),
                    set.angularVelocity(),
                    layer(set.layer()),
                    mask(set.mask()));
        }
        return effect instanceof Action.Add add ? new Action.Add(body(add.body())) : effect;
    }

    private Body body(Body body) {
        return body.withLayer(layers.apply(body.layer())).withMask(mask(body.mask()));
    }

    private @Nullable String layer(@Nullable String layer) {
        return layer == null ? null : layers.apply(layer);
    }

    private @Nullable List<String> mask(@Nullable List<String> mask) {
        return mask == null ? null : lists.apply(mask);
    }
}

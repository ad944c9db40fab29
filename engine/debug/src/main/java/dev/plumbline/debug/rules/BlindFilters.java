package dev.plumbline.debug.rules;

import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A sensor or a query whose filter leaves it no layer to meet. An empty layer counts, since a game may fill it. */
final class BlindFilters implements Rule {
    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        Scene scene = layout.scene();
        Set<String> refiltered = scene.actions().stream()
                .map(Action::effect)
                .filter(effect ->
                        effect instanceof Action.Change change && (change.layer() != null || change.mask() != null))
                .map(Action.Effect::target)
                .collect(Collectors.toSet());
        for (Body body : scene.bodies()) {
            if (body.sensor()
                    && !body.reference()
                    && !refiltered.contains(body.id())
                    && isBlind(scene, body.layer(), body.mask())) {
                found.accept(finding(scene, body.withMask(null), body.layer(), body.mask(), body.startPosition()));
            }
        }
        for (SceneQuery query : scene.queries()) {
            if (isBlind(scene, query.layer(), query.mask())) {
                Item carrier = query.attach() == null ? null : scene.find(query.attach());
                Vec3 at = carrier instanceof Body body
                        ? body.startPosition()
                        : carrier instanceof SceneCharacter character ? character.position() : query.origin();
                found.accept(finding(scene, query.withMask(null), query.layer(), query.mask(), at));
            }
        }
    }

    private static boolean isBlind(Scene scene, @Nullable String layer, @Nullable List<String> mask) {
        return (mask == null ? scene.layerNames() : mask)
                .stream().allMatch(other -> layer != null && scene.matrix().get(layer, other) == Response.IGNORE);
    }

    private static Finding finding(
            Scene scene, Item opened, @Nullable String layer, @Nullable List<String> mask, Vec3 at) {
        String cause = mask != null && mask.isEmpty()
                ? "its mask is empty"
                : "the matrix has its layer, " + layer + ", ignore "
                        + (mask == null ? "every layer" : "all of its mask");
        return Repair.offer(
                Finding.of(
                        "blind-filter", opened.id() + " can never meet anything: " + cause, at, List.of(opened.id())),
                isBlind(scene, layer, null) ? null : Repair.of("Give " + opened.id() + " every layer", opened));
    }
}

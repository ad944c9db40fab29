package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Where some props come to rest when they alone fall, with everything else held still and every group loaded.
 *
 * @param lost the props that found nothing to land on, and were left where they were
 */
public record Settling(Scene scene, List<String> lost) {
    private static final int LONGEST_SECONDS = 30;

    /** A prop this far under the lowest body is falling for ever. In metres. */
    private static final double ABYSS = 50;

    public static Settling of(Scene scene, Collection<String> ids, DoubleConsumer progress) {
        Set<String> props = SceneItems.bodies(scene, ids).stream()
                .filter(body -> SceneItems.isSolid(body) && body.path() == null)
                .filter(body -> !Leaves.local(scene, body).hasMesh())
                .map(Body::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (props.isEmpty()) {
            throw new Refusal("Nothing selected can fall: meshes, sensors, art and bodies on paths stay put.");
        }
        Bounds level = scene.bodies().stream()
                .map(body -> Leaves.inWorld(scene, body).bounds())
                .reduce(Bounds::union)
                .orElseThrow();
        Predicate<Frame.BodyState> fallen = state ->
                state.position().distanceTo(level.centre()) > level.size().length() + ABYSS;
        Simulation simulation = Simulation.of(frozen(scene, props));
        double ticks = LONGEST_SECONDS * scene.settings().tickRate();
        List<Frame.BodyState> states;
        long moving;
        do {
            for (int i = 0; i < 10; i++) {
                simulation.step();
            }
            states = simulation.frame().bodies().values().stream()
                    .filter(state -> props.contains(state.id()))
                    .toList();
            moving = states.stream()
                    .filter(state -> !state.asleep() && !fallen.test(state))
                    .count();
            progress.accept(Math.max(simulation.tick() / ticks, 1 - moving / (double) props.size()));
        } while (moving > 0 && simulation.tick() < ticks);

        Map<String, Pose> motions = new LinkedHashMap<>();
        List<String> lost = new ArrayList<>();
        for (Frame.BodyState state : states) {
            if (fallen.test(state)) {
                lost.add(state.id());
            } else {
                Pose landed = new Pose(state.position(), state.rotation());
                motions.put(state.id(), landed.times(Poses.of(scene, state.id()).inverse()));
            }
        }
        return new Settling(Moves.moved(scene, motions), lost);
    }

    private static Scene frozen(Scene scene, Set<String> props) {
        return Scene.empty()
                .withSettings(scene.settings().withSleep(true))
                .withLayers(scene.layers())
                .withMatrix(scene.matrix())
                .withShapes(scene.shapes())
                .withBodies(scene.bodies()
                        .map(body -> body.withPosition(body.startPosition())
                                .withRotation(body.startRotation())
                                .withPath(null)
                                .withSpin(Vec3.ZERO)
                                .withVelocity(Vec3.ZERO)
                                .withAngularVelocity(Vec3.ZERO)
                                .withGroup(null)
                                .withGravityScale(1)
                                .withType(props.contains(body.id()) ? BodyType.DYNAMIC : BodyType.STATIC)));
    }
}

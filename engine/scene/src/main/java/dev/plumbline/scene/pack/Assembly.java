package dev.plumbline.scene.pack;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.check.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Puts the regions of a pack together again. */
final class Assembly {
    private final String name;
    private final List<Problem> damage = new ArrayList<>();
    private final Scene joined;

    Assembly(LevelPack pack, Contents contents) throws IOException {
        name = contents.name;
        List<Body> bodies = new ArrayList<>();
        List<Marker> markers = new ArrayList<>();
        Map<String, Integer> order = new HashMap<>();
        Map<String, ShapeDef> found = new HashMap<>(contents.common.shapes());
        for (String id : pack.regionIds()) {
            try {
                Region region = pack.region(id);
                bodies.addAll(region.bodies());
                markers.addAll(region.markers());
                order.putAll(region.order);
                found.putAll(region.scene().shapes());
            } catch (SceneException e) {
                damage.addAll(e.problems());
            }
        }
        Comparator<Item> asPacked = Comparator.comparingInt(item -> order.getOrDefault(item.id(), 0));
        bodies.sort(asPacked);
        markers.sort(asPacked);
        Map<String, ShapeDef> shapes = new LinkedHashMap<>();
        contents.shapeOrder.forEach(shape -> shapes.computeIfAbsent(shape, found::get));
        joined = contents.common.withShapes(shapes).withBodies(Items.of(bodies)).withMarkers(Items.of(markers));
    }

    Scene whole() throws SceneException {
        if (!damage.isEmpty()) {
            throw new SceneException(name, damage);
        }
        Validator.require(joined, name);
        return joined;
    }

    Scene salvaged(Consumer<String> leftOut) throws SceneException {
        if (damage.isEmpty()) {
            return whole();
        }
        damage.forEach(problem -> leftOut.accept(problem.toString()));
        Scene scene = joined;
        // Leaving out a query may in turn leave a check without its subject.
        for (List<Problem> problems = Validator.check(scene); !problems.isEmpty(); problems = Validator.check(scene)) {
            Scene smaller = without(scene, problems);
            if (smaller.equals(scene)) {
                throw new SceneException(name, problems);
            }
            problems.forEach(problem -> leftOut.accept("what needs a damaged region is left out: " + problem));
            scene = smaller;
        }
        return scene;
    }

    private static Scene without(Scene scene, List<Problem> problems) {
        boolean unfollowed =
                problems.stream().anyMatch(problem -> problem.place().startsWith("streaming"));
        return scene.without(problems.stream()
                        .map(Problem::id)
                        .filter(Objects::nonNull)
                        .toList())
                .withActions(Report.sound(scene.actions(), "actions", problems))
                .withChecks(Report.sound(scene.checks(), "checks", problems))
                .withStreaming(unfollowed ? null : scene.streaming());
    }
}

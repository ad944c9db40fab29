package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.explore.GroupLoading;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dynamic body or a character that is in the world while its floor is not, and so falls. */
final class UnloadedFloors implements Rule {
    /** A floor further below than this, in metres, does not hold what is over it. */
    private static final double DEEPEST = 100;

    /** Another floor that is no more than this much lower, in metres, holds it as well. */
    private static final double SAME_FLOOR = 0.35;

    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        Scene scene = layout.scene();
        if (GroupLoading.loadsAll(scene)) {
            return;
        }
        Set<String> loaded = new HashSet<>(GroupLoading.atStart(scene));
        scene.actions().stream()
                .filter(action -> action.tick() == 1 && action.effect() instanceof Action.Load)
                .forEach(action -> loaded.add(action.effect().target()));
        Map<String, Bounds> extents = new HashMap<>();
        layout.solids()
                .forEach(body -> extents.merge(
                        Objects.requireNonNullElse(body.group(), ""), layout.bounds(body), Bounds::union));
        for (Body body : layout.solids(BodyType.DYNAMIC)) {
            if (body.gravityScale() > 0 && scene.joints().stream().noneMatch(joint -> joint.joins(body.id()))) {
                check(layout, body, body.group(), layout.bounds(body), loaded, extents, found);
            }
        }
        for (SceneCharacter character : scene.characters()) {
            check(layout, character, null, CharacterSolid.of(character).bounds(), loaded, extents, found);
        }
    }

    private static void check(
            StartLayout layout,
            Item item,
            @Nullable String own,
            Bounds bounds,
            Set<String> loaded,
            Map<String, Bounds> extents,
            Consumer<Finding> found) {
        List<Body> floors = floors(layout, item, bounds);
        if (floors.isEmpty()
                || floors.stream()
                        .anyMatch(
                                floor -> floor.group() == null || floor.group().equals(own))) {
            return;
        }
        Body floor = floors.get(0);
        String group = Objects.requireNonNull(floor.group());
        boolean atStart = (own == null || loaded.contains(own))
                && floors.stream().noneMatch(each -> loaded.contains(each.group()));
        if (atStart
                || (own == null
                        && floors.stream().allMatch(each -> unloadsUnder(layout.scene(), item, each, extents)))) {
            String text = Words.name(item.id()) + " falls: its floor, " + Words.name(floor.id()) + ", is in the group "
                    + Words.name(group)
                    + (atStart ? ", which is not loaded at the start" : ", which streaming can unload");
            Finding finding = Finding.of("unsupported", text, bounds.centre(), List.of(item.id(), floor.id(), group));
            found.accept(Repair.offer(
                    finding,
                    item instanceof Body body && body.parent() == null
                            ? Repair.of("Put " + item.id() + " in " + group, body.withGroup(group))
                            : null));
        }
    }

    /** The scenery under its middle and its corners, nearest first, as far down as could hold it. */
    private static List<Body> floors(StartLayout layout, Item item, Bounds bounds) {
        Vec3 up = layout.up();
        List<StartLayout.BodyHit> hits = Stream.concat(Stream.of(bounds.centre()), bounds.corners().stream())
                .map(point -> point.lerp(bounds.centre(), 0.1))
                .map(point -> point.plus(up.times(bounds.centre().minus(point).dot(up))))
                .distinct()
                .flatMap(from -> Stream.ofNullable(layout.ray(
                        from,
                        up.negated(),
                        DEEPEST,
                        other -> other.type() != BodyType.DYNAMIC && layout.collide(item, other))))
                .sorted(Comparator.comparingDouble(StartLayout.BodyHit::distance))
                .toList();
        return hits.stream()
                .filter(hit -> hit.distance() <= hits.get(0).distance() + SAME_FLOOR)
                .map(StartLayout.BodyHit::body)
                .distinct()
                .toList();
    }

    /** Whether the level reaches far enough from a streamed floor for it to unload. It never does under what streaming follows. */
    private static boolean unloadsUnder(Scene scene, Item item, Body floor, Map<String, Bounds> extents) {
        Streaming streaming = scene.streaming();
        String group = Objects.requireNonNull(floor.group());
        if (streaming == null
                || streaming.follow().equals(item.id())
                || !scene.groups().require(group).streamed()) {
            return false;
        }
        Bounds kept =
                Objects.requireNonNull(extents.get(group)).expanded(new Vec3(1, 1, 1).times(streaming.unloadRadius()));
        return extents.values().stream()
                .anyMatch(extent -> !kept.contains(extent.min()) || !kept.contains(extent.max()));
    }
}

package dev.plumbline.debug.rules;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two colliders of one form in one place that do the same job, as a copy that was never moved leaves. */
final class Duplicates implements Rule {
    /** In metres. */
    private static final double SAME_PLACE = 0.001;

    private static final double CELL = 0.1;

    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        Scene scene = layout.scene();
        Map<List<Long>, List<Body>> cells = new HashMap<>();
        for (Body body : scene.bodies()) {
            WorkerThread.stopIfInterrupted();
            if (body.reference()) {
                continue;
            }
            // Not its origin, which all the meshes of an imported level may share.
            Vec3 at = body.startPose()
                    .apply(Shapes.build(scene, body.shape()).bounds().centre());
            Optional<Body> original = cellsAround(at).stream()
                    .flatMap(cell -> cells.getOrDefault(cell, List.of()).stream())
                    .filter(other -> same(scene, body, other))
                    .findFirst();
            if (original.isPresent()) {
                String id = original.get().id();
                found.accept(Repair.offer(
                        Finding.of(
                                "duplicate",
                                body.id() + " is a copy of " + id + ", in the same place",
                                at,
                                List.of(body.id(), id)),
                        Repair.deleting(layout, List.of(body.id(), id))));
            } else {
                cells.computeIfAbsent(List.of(cell(at.x()), cell(at.y()), cell(at.z())), cell -> new ArrayList<>())
                        .add(body);
            }
        }
    }

    private static long cell(double coordinate) {
        return Math.round(coordinate / CELL);
    }

    private static List<List<Long>> cellsAround(Vec3 at) {
        List<List<Long>> cells = new ArrayList<>();
        for (long x = cell(at.x() - SAME_PLACE); x <= cell(at.x() + SAME_PLACE); x++) {
            for (long y = cell(at.y() - SAME_PLACE); y <= cell(at.y() + SAME_PLACE); y++) {
                for (long z = cell(at.z() - SAME_PLACE); z <= cell(at.z() + SAME_PLACE); z++) {
                    cells.add(List.of(x, y, z));
                }
            }
        }
        return cells;
    }

    /** One wall for bullets and another for players are no duplicates, nor are two sensors that mean different things. */
    static boolean same(Scene scene, Body a, Body b) {
        return a.startPosition().distanceTo(b.startPosition()) <= SAME_PLACE
                && a.type() == b.type()
                && a.sensor() == b.sensor()
                && a.layer().equals(b.layer())
                && Objects.equals(a.mask(), b.mask())
                && Objects.equals(a.path(), b.path())
                && a.spin().equals(b.spin())
                && (!a.sensor() || Objects.equals(a.properties(), b.properties()))
                && sameForm(Leaves.inWorld(scene, a), Leaves.inWorld(scene, b));
    }

    private static boolean sameForm(List<Leaf> a, List<Leaf> b) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> sameForm(a.get(i), b.get(i)));
    }

    /** A turn that maps a shape onto itself makes no difference. */
    private static boolean sameForm(Leaf a, Leaf b) {
        if (a.shape() instanceof ShapeDef.Box && b.shape() instanceof ShapeDef.Box) {
            List<Vec3> corners = b.vertices(Tessellator.FINE);
            return a.vertices(Tessellator.FINE).stream()
                    .allMatch(corner -> corners.stream().anyMatch(other -> near(corner, other)));
        } else if (!a.shape().equals(b.shape())
                || !near(a.pose().position(), b.pose().position())) {
            return false;
        } else if (a.shape() instanceof ShapeDef.Capsule || a.shape() instanceof ShapeDef.Cylinder) {
            return Stream.of(Vec3.Y, Vec3.Y.negated())
                    .anyMatch(end -> near(a.pose().apply(Vec3.Y), b.pose().apply(end)));
        }
        return a.shape() instanceof ShapeDef.Sphere
                || Stream.of(Vec3.X, Vec3.Y)
                        .allMatch(axis -> near(a.pose().apply(axis), b.pose().apply(axis)));
    }

    private static boolean near(Vec3 a, Vec3 b) {
        return a.distanceTo(b) <= 2 * SAME_PLACE;
    }
}

package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.surface.NearPairs;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Cuts the room of some bodies out of others, and hollows bodies out. */
public final class Carving {
    /**
     * A scene after carving.
     *
     * @param cut the bodies that lost something
     * @param spared those that the cutters may reach, but whose meshes or terrain cannot be cut
     */
    public record Carved(Deletion rest, List<String> cut, List<String> spared) {}

    private Carving() {}

    /**
     * Takes the cutters' room out of other bodies, and deletes the cutters with any body that they hold whole. What is
     * left of a body is still that one body, so all that refers to it stays true.
     */
    public static Carved carved(Scene scene, List<Body> cutters, List<Body> among) {
        List<Polyhedron> holes = cutters.stream()
                .flatMap(cutter -> Brushes.solids(scene, cutter).stream())
                .toList();
        List<Bounds> reach = holes.stream().map(Polyhedron::bounds).toList();
        Predicate<Bounds> isNear = box -> reach.stream().anyMatch(hole -> NearPairs.gap(hole, box) < -Polyhedron.SAME);
        Set<String> gone = cutters.stream().map(Body::id).collect(Collectors.toCollection(LinkedHashSet::new));
        List<Body> changed = new ArrayList<>();
        List<String> cut = new ArrayList<>();
        List<String> spared = new ArrayList<>();
        for (Body body : among) {
            if (gone.contains(body.id()) || body.art() != null) {
                continue;
            }
            Predicate<Leaf> near = leaf -> isNear.test(leaf.bounds().transformed(body.startPose()));
            if (Leaves.local(scene, body).stream().anyMatch(leaf -> !leaf.isConvex() && near.test(leaf))) {
                spared.add(body.id());
            }
            List<ShapeDef.Child> parts =
                    Brushes.parts(scene, body, near.and(Leaf::isConvex), (solid, pose) -> without(solid, pose, holes));
            if (parts != null) {
                cut.add(body.id());
                if (parts.isEmpty()) {
                    gone.add(body.id());
                } else {
                    changed.add(Brushes.withParts(scene, body, parts));
                }
            }
        }
        if (cut.isEmpty()) {
            throw new Refusal("Nothing is cut by " + Words.things(gone) + ". "
                    + (spared.isEmpty()
                            ? "It must overlap a convex body by more than a millimetre."
                            : whySpared(spared)));
        }
        return new Carved(Deletion.of(SceneItems.withAll(scene, changed), gone), cut, spared);
    }

    public static String whySpared(List<String> spared) {
        return "Meshes and terrain cannot be carved: " + Words.some(spared, 3) + ".";
    }

    private static List<Polyhedron> without(Polyhedron solid, Pose pose, List<Polyhedron> holes) {
        List<Polyhedron> pieces = List.of(solid);
        for (Polyhedron hole : holes) {
            Polyhedron local = hole.transformed(pose.inverse());
            pieces = pieces.stream()
                    .flatMap(piece -> piece.minus(local, Brushes.up(pose)).stream())
                    .toList();
        }
        return pieces;
    }

    /**
     * A floor, walls and a ceiling in place of each convex body, inside its faces. Scenery becomes a named body for each,
     * and what referred to it refers to the floor. Anything else, and a part of an instance, stays one body.
     */
    public static EditResult hollowed(Scene scene, List<Body> bodies, double thickness) {
        Scene edited = scene;
        List<String> made = new ArrayList<>();
        for (Body body : bodies) {
            if (!Brushes.isConvex(scene, body)) {
                throw new Refusal(body.id() + " is not one convex solid, so it cannot be hollowed out.");
            }
            Leaf leaf = Leaves.local(scene, body).get(0);
            Pose pose = body.startPose().times(leaf.pose());
            List<Polyhedron.Wall> walls = Polyhedron.of(leaf.shape()).hollowed(thickness, Brushes.up(pose));
            if (walls.isEmpty()) {
                throw new Refusal(body.id() + " is too thin for walls of one grid step. Choose a finer grid.");
            }
            Body shell = body.withShape(new ShapeDef.Compound(walls.stream()
                    .map(wall -> Brushes.placed(wall.solid(), leaf.pose()))
                    .toList()));
            edited = edited.with(shell);
            if (!SceneItems.isScenery(body) || scene.instanceOf(body.id()) != null) {
                made.add(body.id());
                continue;
            }
            String room = BrushNames.room(edited, body.id());
            IntFunction<String> names = i -> BrushNames.joined(
                    room, BrushNames.ofRoom(pose.rotation().rotate(walls.get(i).normal())));
            EditResult apart = Compounds.separated(edited, List.of(shell), whole -> names);
            String first = Ids.fresh(apart.scene(), names.apply(0));
            edited = Ids.rename(apart.scene(), body.id(), first);
            made.add(first);
            made.addAll(apart.ids().subList(1, walls.size()));
        }
        return new EditResult(edited, made);
    }
}

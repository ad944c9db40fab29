package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts bodies with a plane, and merges bodies into one convex solid. */
public final class Clipping {
    /** Which side of the plane stays. */
    public enum Keep {
        BACK,
        FRONT,
        BOTH
    }

    /** A scene after an edit that may have deleted bodies, and the bodies to select. */
    public record Outcome(Deletion rest, List<String> ids) {}

    private Clipping() {}

    /**
     * Cuts bodies, and deletes those that are wholly on the side that goes. If both sides stay, the larger piece is still
     * the body, and the other is named after its side.
     */
    public static Outcome clipped(Scene scene, List<Body> bodies, Plane given, Keep keep) {
        Plane plane = keep == Keep.FRONT ? given.flipped() : given;
        IdAllocator names = new IdAllocator(scene);
        List<Body> kept = new ArrayList<>();
        List<String> gone = new ArrayList<>();
        boolean crossed = false;
        for (Body body : bodies) {
            requireSolid(scene, body, "clipped");
            List<ShapeDef.Child> back = side(scene, body, plane, Polyhedron.Halves::back);
            List<ShapeDef.Child> front = side(scene, body, plane, Polyhedron.Halves::front);
            if (back == null || front == null) {
                if (back == null || keep == Keep.BOTH) {
                    kept.add(body);
                } else {
                    gone.add(body.id());
                }
                continue;
            }
            crossed = true;
            if (keep != Keep.BOTH) {
                kept.add(Brushes.withParts(scene, body, back));
                continue;
            }
            double share = volume(back) / (volume(back) + volume(front));
            boolean larger = share > 0.5 - 1e-9;
            String other = names.fresh(BrushNames.joined(
                    body.id(),
                    BrushNames.side(larger ? plane.normal() : plane.normal().negated())));
            kept.add(piece(scene, body, back, share).withId(larger ? body.id() : other));
            kept.add(piece(scene, body, front, 1 - share).withId(larger ? other : body.id()));
        }
        if (!crossed) {
            throw new Refusal("The plane does not pass through "
                    + Words.things(bodies.stream().map(Body::id).toList()) + ".");
        }
        return new Outcome(
                Deletion.of(SceneItems.withAll(scene, kept), gone),
                kept.stream().map(Body::id).toList());
    }

    private static @Nullable List<ShapeDef.Child> side(
            Scene scene, Body body, Plane plane, Function<Polyhedron.Halves, @Nullable Polyhedron> half) {
        return Brushes.parts(
                scene,
                body,
                Leaf::isConvex,
                (solid, pose) -> Stream.ofNullable(half.apply(solid.split(plane.transformed(pose.inverse()))))
                        .toList());
    }

    private static double volume(List<ShapeDef.Child> parts) {
        return parts.stream()
                .mapToDouble(part -> Shapes.build(part.shape()).volume())
                .sum();
    }

    private static Body piece(Scene scene, Body whole, List<ShapeDef.Child> parts, double share) {
        Double mass = whole.mass();
        Body piece = Brushes.withParts(scene, whole.withCentreOfMass(null), parts);
        return mass == null ? piece : piece.withMass(mass * share);
    }

    private static void requireSolid(Scene scene, Body body, String verb) {
        if (body.art() != null || Leaves.local(scene, body).hasMesh()) {
            throw new Refusal(body.id() + " has a model, a mesh or terrain, so it cannot be " + verb + ".");
        }
    }

    /** The first body becomes the convex hull of them all, and keeps its id and settings. The others are deleted. */
    public static Outcome merged(Scene scene, List<Body> bodies) {
        Body first = bodies.get(0);
        Pose into = first.startPose().inverse();
        List<Vec3> corners = new ArrayList<>();
        for (Body body : bodies) {
            requireSolid(scene, body, "merged");
            Brushes.solids(scene, body)
                    .forEach(solid -> corners.addAll(solid.transformed(into).corners()));
        }
        Polyhedron hull = Polyhedron.around(corners);
        if (hull == null) {
            throw new Refusal("These bodies are too thin for how far apart they are, so their hull would be flat.");
        }
        return new Outcome(
                Deletion.of(
                        scene.with(Brushes.withParts(scene, first, List.of(hull.toShape()))),
                        bodies.stream().skip(1).map(Body::id).toList()),
                List.of(first.id()));
    }
}

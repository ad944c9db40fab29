package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.fit.FitSettings;
import dev.plumbline.scene.fit.Fitter;
import dev.plumbline.scene.fit.PartShapes;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.shape.Farthest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Makes a simple collider that encloses a body's shape, which is usually a mesh of art. */
public enum ColliderFit {
    BOX,
    SPHERE,
    CAPSULE,
    HULL;

    /** A new body for each of these, in its group and on its layer. */
    public EditResult around(Scene scene, List<Body> bodies) {
        IdAllocator names = new IdAllocator(scene);
        List<Body> made = new ArrayList<>();
        Models models = new Models();
        for (Body body : bodies) {
            List<Vec3> points = Leaves.of(scene, looks(models, body), Pose.IDENTITY).stream()
                    .flatMap(leaf -> leaf.vertices(Tessellator.FINE).stream())
                    .toList();
            ShapeDef.Child fitted = around(body.id(), points);
            Pose pose = Poses.of(scene, body).times(fitted.pose());
            made.add(Body.of(names.fresh(body.id() + "-" + name().toLowerCase(Locale.ROOT)), fitted.shape())
                    .withPosition(Rounding.tidy(pose.position()))
                    .withRotation(Poses.rotation(pose.rotation()))
                    .withLayer(body.layer())
                    .withGroup(body.group()));
        }
        return EditResult.adding(scene, made);
    }

    private static ShapeDef looks(Models models, Body body) {
        try {
            return models.shape(body);
        } catch (IOException e) {
            throw new Refusal("Nothing fits " + body.id() + ": " + e.getMessage());
        }
    }

    private ShapeDef.Child around(String id, List<Vec3> points) {
        return switch (this) {
            case BOX -> box(points);
            case SPHERE -> sphere(points);
            case CAPSULE -> capsule(points);
            case HULL -> hull(id, points);
        };
    }

    /** Upright, as art is, and turned about Y to the whole degree that makes it smallest. */
    private static ShapeDef.Child box(List<Vec3> points) {
        List<Vec3> outer = outermost(points);
        double least = Double.POSITIVE_INFINITY;
        Pose best = Pose.IDENTITY;
        for (int degrees = 0; degrees < 90; degrees++) {
            Pose turned = new Pose(Vec3.ZERO, Quat.aboutAxis(Vec3.Y, degrees));
            Vec3 size = boundsIn(turned, outer).size();
            if (size.x() * size.z() < least * 0.999) {
                least = size.x() * size.z();
                best = turned;
            }
        }
        Bounds box = boundsIn(best, points);
        Vec3 size = box.size().map(length -> Math.max(Sizes.LEAST, Rounding.tidy(length)));
        return new ShapeDef.Child(new ShapeDef.Box(size), best.apply(box.centre()), Poses.rotation(best.rotation()));
    }

    private static Bounds boundsIn(Pose frame, List<Vec3> points) {
        Pose into = frame.inverse();
        return Bounds.around(points.stream().map(into::apply).toList());
    }

    /** Bădoiu and Clarkson's walk towards the farthest point, unless the middle of the box is as good. */
    private static ShapeDef.Child sphere(List<Vec3> points) {
        List<Vec3> outer = outermost(points);
        Vec3 middle = Bounds.around(outer).centre();
        Vec3 centre = middle;
        for (int step = 2; step < 200; step++) {
            centre = centre.lerp(Farthest.from(centre, outer), 1.0 / step);
        }
        if (radius(outer, middle) <= radius(outer, centre)) {
            centre = middle;
        }
        return new ShapeDef.Child(new ShapeDef.Sphere(roundedUp(radius(points, centre))), centre, Rotation.NONE);
    }

    private static double radius(List<Vec3> points, Vec3 centre) {
        return Farthest.from(centre, points).distanceTo(centre);
    }

    /** Along the longest side of the fitted box, and as short as its radius allows. */
    private static ShapeDef.Child capsule(List<Vec3> points) {
        ShapeDef.Child box = box(points);
        Vec3 longest = Vec3.unit(Shapes.build(box.shape()).bounds().size().longestAxis());
        Pose frame = box.pose().times(new Pose(Vec3.ZERO, Quat.between(Vec3.Y, longest)));
        Pose into = frame.inverse();
        List<Vec3> local = points.stream().map(into::apply).toList();
        double radius = roundedUp(
                local.stream().mapToDouble(p -> Math.hypot(p.x(), p.z())).max().orElseThrow());
        double half = 0;
        for (Vec3 p : local) {
            double cap = Math.sqrt(Math.max(0, radius * radius - p.x() * p.x() - p.z() * p.z()));
            half = Math.max(half, Math.abs(p.y()) - cap);
        }
        return new ShapeDef.Child(
                new ShapeDef.Capsule(radius, Math.max(2 * radius, roundedUp(2 * (half + radius)))),
                frame.position(),
                Poses.rotation(frame.rotation()));
    }

    private static ShapeDef.Child hull(String id, List<Vec3> points) {
        try {
            return PartShapes.hull(Fitter.enclosing(corners(points), FitSettings.DEFAULT.maxPoints()));
        } catch (IllegalArgumentException e) {
            throw new Refusal("No hull fits " + id + ": " + e.getMessage());
        }
    }

    private static List<Vec3> corners(List<Vec3> points) {
        return Vec3.listOf(Shape.hull(Vec3.flatten(points)).hullTriangles()).stream()
                .distinct()
                .toList();
    }

    /** Fewer points with the same outline, for searches that look at all of them many times. */
    private static List<Vec3> outermost(List<Vec3> points) {
        try {
            return corners(points);
        } catch (IllegalArgumentException flat) {
            return points;
        }
    }

    private static double roundedUp(double metres) {
        return Math.max(Sizes.LEAST, Math.ceil(metres * 1e4 - 1e-3) / 1e4);
    }
}

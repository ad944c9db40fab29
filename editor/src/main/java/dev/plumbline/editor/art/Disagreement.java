package dev.plumbline.editor.art;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.Subdivision.Corner;
import dev.plumbline.editor.geometry.PolygonClip;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.surface.BodySurfaces;
import dev.plumbline.scene.surface.BodySurfaces.Member;
import dev.plumbline.scene.surface.BodySurfaces.Nearest;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How far a scene's art is from its collision at tick 0, as paint. It is made off the UI thread, and then only read. */
public final class Disagreement {
    /** Up to this many metres apart they agree, and from this many the colour is at its strongest. */
    public static final double AGREES = 0.02;

    public static final double FULL = 0.5;

    /** A collider that is this many metres from all art gets a pane. */
    public static final double PANE = 0.15;

    public static final int DECORATION = 0xFF6FA878;

    private static final int AGREEING = 0xFFD8D8D4;

    /** The pointer's measure looks so far, in metres. */
    private static final double FARTHEST = 5;

    /** Cutting adds about so many triangles at most, and none that is smaller than so many metres. */
    private static final double BUDGET = 200_000;

    private static final double FINEST = 0.0625;
    private static final int MOST_PANE_FACES = 20_000;

    /** All that a body's paint depends on. */
    private record Input(Member body, List<Member> near, double step) {}

    private final BodySurfaces art;
    private final BodySurfaces collision;
    private final BodySet solids = new BodySet();
    private final Hits hits = new Hits();
    private final Map<String, Input> inputs = new HashMap<>();
    private final Map<String, Drawing> drawings = new HashMap<>();
    private final Map<String, List<List<Vec3>>> panes = new HashMap<>();

    /**
     * Art that is not loaded gets no paint, and so keeps its placeholder.
     *
     * @param before one whose paint is kept where nothing near it has changed
     */
    public Disagreement(Scene scene, ArtSet loaded, @Nullable Disagreement before) {
        List<Member> seen = new ArrayList<>();
        List<Member> colliders = new ArrayList<>();
        for (Body body : scene.bodies()) {
            ShapeDef shape = shapeOf(scene, loaded, body);
            if (shape != null && (body.reference() || !body.sensor())) {
                (body.reference() ? seen : colliders).add(new Member(body, shape, body.startPose()));
            }
        }
        art = new BodySurfaces(seen, before == null ? null : before.art);
        collision = new BodySurfaces(colliders, before == null ? null : before.collision);
        for (Member member : collision.members()) {
            Pose pose = member.pose();
            solids.add(BodyDef.of(Shapes.build(scene, member.body().shape()))
                    .position(pose.position())
                    .rotation(pose.rotation()));
        }
        double step = step();
        art.members().forEach(member -> paint(input(member, collision, step), before));
        collision.members().stream()
                .filter(member -> member.body().type() == BodyType.STATIC)
                .forEach(member -> glaze(input(member, art, 2 * step), before));
    }

    private static @Nullable ShapeDef shapeOf(Scene scene, ArtSet loaded, Body body) {
        Art named = body.art();
        return named == null ? Shapes.expand(scene, body.shape()) : loaded.mesh(named);
    }

    /** A power of two, so that few edits change it. */
    private double step() {
        Map<ShapeDef, Double> areas = new HashMap<>();
        double area = 0;
        for (Member member : art.members()) {
            area += areas.computeIfAbsent(
                    member.shape(),
                    shape -> art.surface(member).faces().stream()
                            .mapToDouble(Polygon::area)
                            .sum());
        }
        double step = FINEST;
        while (4 * area / (step * step) > BUDGET) {
            step *= 2;
        }
        return step;
    }

    private Input input(Member member, BodySurfaces others, double step) {
        Input input = new Input(
                member, others.around(Leaves.of(member.shape(), member.pose()).bounds(), FULL), step);
        inputs.put(member.body().id(), input);
        return input;
    }

    private void paint(Input input, @Nullable Disagreement before) {
        Member member = input.body;
        String id = member.body().id();
        Drawing drawing = before != null && input.equals(before.inputs.get(id)) ? before.drawings.get(id) : null;
        if (drawing == null) {
            boolean meant = member.body().decoration();
            List<Corner> corners = Subdivision.of(
                    member, art.surface(member).faces(), collision, meant ? List.of() : input.near, input.step);
            ShapeDef.Mesh mesh = new ShapeDef.Mesh(
                    Vec3.flatten(corners.stream().map(Corner::local).toList()),
                    IntStream.range(0, corners.size()).toArray());
            Map<Vec3, Integer> colours = new HashMap<>();
            drawing = Drawing.of(Patches.painted(
                    mesh,
                    i -> meant
                            ? DECORATION
                            : colours.computeIfAbsent(
                                    corners.get(i).local(),
                                    local -> colour(signed(
                                            member.pose().apply(local),
                                            corners.get(i).nearest(),
                                            FULL)))));
        }
        drawings.put(id, drawing);
    }

    /** Finds the parts of a collider that have no art near them to be painted. Undersides are left out. */
    private void glaze(Input input, @Nullable Disagreement before) {
        Member member = input.body;
        String id = member.body().id();
        List<List<Vec3>> found = before != null && input.equals(before.inputs.get(id)) ? before.panes.get(id) : null;
        if (found == null) {
            found = new ArrayList<>();
            List<Polygon> faces = collision.surface(member).faces().stream()
                    .filter(face ->
                            member.pose().rotation().rotate(face.normal()).y() > -0.9)
                    .toList();
            // The collider may be far larger than the art that the step was chosen for.
            double step = Math.max(
                    input.step, collision.surface(member).bounds().size().maxComponent() / 512);
            List<Corner> corners =
                    faces.size() > MOST_PANE_FACES ? List.of() : Subdivision.of(member, faces, art, input.near, step);
            for (int i = 0; i < corners.size(); i += 3) {
                List<Vec3> pane = farPart(corners.subList(i, i + 3), member.pose());
                if (pane.size() >= 3) {
                    found.add(pane);
                }
            }
        }
        panes.put(id, found);
    }

    /** The part of a triangle that gets a pane, in the world. Its distance is taken as linear between its corners. */
    private static List<Vec3> farPart(List<Corner> triangle, Pose pose) {
        List<Vec3> part = new ArrayList<>();
        PolygonClip.keep(
                triangle,
                // A corner that is exactly at the distance gets no pane.
                corner -> Math.nextUp(PANE) - corner.distance(),
                (from, to, share) -> new Corner(from.local().lerp(to.local(), share), null),
                corner -> part.add(pose.apply(corner.local())));
        return part;
    }

    /** The distance to the nearest collider, negative inside a solid or just behind a sheet. */
    private double signed(Vec3 point, @Nullable Nearest nearest, double most) {
        double distance = nearest == null ? most : nearest.distance();
        boolean inside = distance > AGREES
                && (solids.any(Query.ray().from(point).along(Vec3.Y, 0), hits)
                        || (nearest != null && point.minus(nearest.point()).dot(nearest.normal()) < -0.9 * distance));
        return inside ? -distance : distance;
    }

    /** Yellow to red for art that is so many metres outside the collision, and cyan to blue for a negative number. */
    public static int colour(double metres) {
        double size = Math.abs(metres);
        int weak = metres > 0 ? 0xFFFFD23F : 0xFF5FE0F0;
        int strong = metres > 0 ? 0xFFE0201C : 0xFF2038E8;
        return size < 3 * AGREES
                ? Ink.mixed(AGREEING, weak, Math.max(0, (size - AGREES) / (2 * AGREES)))
                : Ink.mixed(weak, strong, Math.min(1, (size - 3 * AGREES) / (FULL - 3 * AGREES)));
    }

    /** By a reference body's id, its painted surface. */
    public Map<String, Drawing> drawings() {
        return Map.copyOf(drawings);
    }

    /** By a static collider's id, its convex polygons in the world that are far from all art. */
    public Map<String, List<List<Vec3>>> panes() {
        return Map.copyOf(panes);
    }

    /** The measure at a point of a body, in its frame. Null for a body that is not painted, or a collider near art. */
    public @Nullable String describe(String id, Vec3 local) {
        Input input = inputs.get(id);
        if (input == null) {
            return null;
        }
        Vec3 point = input.body.pose().apply(local);
        if (!input.body.body().reference()) {
            double metres = art.distance(point, FARTHEST);
            return metres <= PANE ? null : "collider " + measure(metres) + " from the art";
        } else if (input.body.body().decoration()) {
            return "decoration";
        }
        double metres = signed(point, collision.nearest(point, FARTHEST), FARTHEST);
        return Math.abs(metres) <= AGREES
                ? "art within " + Words.length(AGREES) + " of the collision"
                : "art " + measure(Math.abs(metres)) + (metres > 0 ? " outside" : " inside") + " the collision";
    }

    private static String measure(double metres) {
        return (metres >= FARTHEST ? "over " : "") + Words.length(metres);
    }
}

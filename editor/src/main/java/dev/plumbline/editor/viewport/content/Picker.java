package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.Drawing;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.geometry.BackFaces;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is under the pointer with the engine's own casts, on a body set that mirrors the picture. */
public final class Picker {
    /** How near a corner the pointer must be to snap to it, in pixels. */
    private static final double CORNER_REACH = 14;

    private static final double FAR = 1e8;

    /** Terrain gives way to a surface that is less than this far behind it, in metres, as it does in the picture. */
    private static final double FLUSH = 1e-3;

    private static final int MOST_BACKS = 32;

    private final Picture picture;
    private final BodySet bodies = new BodySet();
    private final Hits hits = new Hits();
    private final Map<String, Mirrored> mirrored = new HashMap<>();
    private final Set<String> changed = new LinkedHashSet<>();
    private final Map<String, BackFaces> backFaces = new HashMap<>();
    private Cutaway cutaway = Cutaway.NOTHING;

    private record Met(Spot spot, boolean unseen) {}

    private record Mirrored(BodyId body, ShapeDef shape) {}

    public Picker(Picture picture) {
        this.picture = picture;
        picture.listen((id, now) -> changed.add(id));
    }

    /** What is cut away is not picked. */
    public void cutAt(Cutaway wanted) {
        cutaway = wanted;
    }

    private void catchUp() {
        for (String id : changed) {
            Placed now = picture.get(id);
            Mirrored was = mirrored.get(id);
            if (was != null && now != null && was.shape().equals(now.shape())) {
                bodies.place(was.body(), now.pose().position(), now.pose().rotation());
                continue;
            }
            if (was != null) {
                bodies.remove(was.body());
                mirrored.remove(id);
                backFaces.remove(id);
            }
            if (now != null) {
                BodyDef def = BodyDef.of(Shapes.build(now.shape()))
                        .name(id)
                        .type(now.moves() ? BodyType.KINEMATIC : BodyType.STATIC)
                        .position(now.pose().position())
                        .rotation(now.pose().rotation());
                mirrored.put(id, new Mirrored(bodies.add(def), now.shape()));
            }
        }
        changed.clear();
    }

    /** Everything along a line of sight, nearest first. */
    public List<Spot> all(Ray ray) {
        return cast(Query.ray(), ray, placed -> true, Response.TOUCH);
    }

    /** The nearest place that things can be put on, leaving these things out. */
    public @Nullable Spot surface(Ray ray, Set<String> without) {
        return surface(ray, surfacesBut(without));
    }

    /** The nearest place that things can be put on, among the wanted things. */
    public @Nullable Spot surface(Ray ray, Predicate<Placed> wanted) {
        Predicate<Placed> surfaces = wanted.and(Placed::isSurface);
        List<Spot> spots = new ArrayList<>(cast(Query.ray(), ray, surfaces, Response.BLOCK));
        if (!spots.isEmpty() && isTerrain(spots.get(0).id())) {
            spots.addAll(cast(Query.ray(), ray, surfaces.and(placed -> !isTerrain(placed.id())), Response.BLOCK));
        }
        return spots.stream().min(nearestFirst(ray)).orElse(null);
    }

    private boolean isTerrain(@Nullable String id) {
        Placed placed = id == null ? null : picture.get(id);
        return placed != null && placed.shape() instanceof ShapeDef.HeightField;
    }

    private Comparator<Spot> nearestFirst(Ray ray) {
        return Comparator.comparingDouble(
                spot -> spot.point().dot(ray.direction()) + (isTerrain(spot.id()) ? FLUSH : 0));
    }

    /** What rides on a thing is left out with it, or the thing would land on its own art. */
    private Predicate<Placed> surfacesBut(Set<String> ids) {
        return placed -> placed.isSurface() && !picture.goesWith(placed, ids);
    }

    private Placed placed(Hit hit) {
        return Objects.requireNonNull(picture.get(hit.body().name()));
    }

    private List<Spot> cast(Query query, Ray ray, Predicate<Placed> wanted, Response response) {
        List<Met> found = met(query, ray, wanted, response);
        for (int i = 0; i < MOST_BACKS && found.stream().anyMatch(Met::unseen); i++) {
            // A cast gives one hit for each body, so it goes on from just behind each back that is not shown.
            found = found.stream()
                    .flatMap(met -> !met.unseen()
                            ? Stream.of(met)
                            : met(
                                    Query.ray(),
                                    new Ray(
                                            met.spot()
                                                    .point()
                                                    .plus(ray.direction().times(1e-3)),
                                            ray.direction()),
                                    response == Response.BLOCK
                                            ? wanted
                                            : placed -> placed.id()
                                                    .equals(met.spot().id()),
                                    Response.BLOCK)
                                    .stream())
                    .toList();
        }
        return found.stream().map(Met::spot).sorted(nearestFirst(ray)).toList();
    }

    private List<Met> met(Query query, Ray ray, Predicate<Placed> wanted, Response response) {
        catchUp();
        Section plane = cutaway.section();
        double beyond = plane == null ? -1 : plane.beyond(ray.origin());
        double closing = plane == null ? 0 : -ray.direction().dot(plane.normal());
        boolean cut = beyond > 0;
        if (cut && closing * FAR <= beyond) {
            return List.of();
        }
        double length = !cut && closing < 0 ? Math.min(FAR, beyond / closing) : FAR;
        // What the eye is inside is not seen, but a solid that the section cuts shows its cut face.
        query.from(cut ? ray.at(beyond / closing) : ray.origin())
                .along(ray.direction(), length)
                .callback((hit, proposed) ->
                        (cut || !hit.startedInside()) && placed(hit).look().isSeen() && wanted.test(placed(hit))
                                ? response
                                : Response.IGNORE);
        Stream<Hit> found = bodies.query(query, hits)
                ? Stream.of(hits.block())
                : IntStream.range(0, hits.touchCount()).mapToObj(hits::touch);
        return found.map(hit -> new Met(
                        new Spot(
                                hit.body().name(),
                                hit.point(),
                                hit.startedInside() && plane != null ? plane.normal() : hit.normal()),
                        isUnseenBack(hit, ray.direction())))
                .toList();
    }

    private boolean isUnseenBack(Hit hit, Vec3 direction) {
        Placed placed = placed(hit);
        Drawing art = placed.art();
        if (cutaway.meshBacks() || hit.triangle() < 0 || (art != null && art.doubleSided())) {
            return false;
        }
        return backFaces
                .computeIfAbsent(placed.id(), id -> new BackFaces(Leaves.of(placed.shape(), Pose.IDENTITY)))
                .isBehind(
                        hit.child(),
                        hit.triangle(),
                        placed.pose().rotation().inverse().rotate(direction));
    }

    /** The surface along a line of sight, or else the grid, or else a place in the air as far off as the target. */
    public Spot ground(Camera camera, Ray ray) {
        Spot spot = surface(ray, Set.of());
        if (spot != null) {
            return spot;
        }
        Vec3 normal = Grid.normal(camera);
        Vec3 point = ray.onPlane(Vec3.ZERO, normal);
        if (point == null || camera.depth(point) > Math.max(100, 20 * camera.distance())) {
            point = ray.at(camera.target().minus(ray.origin()).dot(ray.direction()));
        }
        return new Spot(null, point, normal);
    }

    /** The visible corner that is nearest to a pixel, if one is near, leaving these things out. */
    public @Nullable Vec3 vertexNear(Camera camera, Pixel pixel, Set<String> without) {
        Ray ray = camera.ray(pixel);
        double radius = CORNER_REACH * camera.metresPerPixel(ground(camera, ray).point());
        Map<Vec3, Double> near = new LinkedHashMap<>();
        for (Spot spot : cast(Query.sweep(Shape.sphere(radius)), ray, surfacesBut(without), Response.TOUCH)) {
            Placed placed = Objects.requireNonNull(picture.get(Objects.requireNonNull(spot.id())));
            Solids.eachVertex(placed.shape(), placed.pose(), corner -> {
                Pixel seen = camera.project(corner);
                if (seen != null && seen.distanceTo(pixel) <= CORNER_REACH) {
                    near.put(corner, seen.distanceTo(pixel));
                }
            });
        }
        return near.keySet().stream()
                .sorted(Comparator.comparing(near::get))
                .filter(corner -> isSeen(camera, corner, without))
                .findFirst()
                .orElse(null);
    }

    private boolean isSeen(Camera camera, Vec3 point, Set<String> without) {
        Spot first = surface(camera.ray(Objects.requireNonNull(camera.project(point))), without);
        return cutaway.beyond(point) <= 0
                && (first == null
                        || camera.depth(first.point()) > camera.depth(point) - 2 * camera.metresPerPixel(point));
    }

    /**
     * How far a ball gets along a line, up to {@code most}, before it meets a wall from either side. Colliders count even
     * where only art is shown. Dynamic bodies do not, since a camera would jump at each one that flies past.
     */
    public double room(Ray ray, double most, double radius) {
        catchUp();
        double room = most;
        // A ball that starts in a wall, as beside a very thin character, tells nothing. The ray still does.
        for (Query query : List.of(Query.sweep(Shape.sphere(radius)), Query.ray())) {
            query.from(ray.origin())
                    .along(ray.direction(), most)
                    .callback(
                            (hit, proposed) -> !hit.startedInside() && isWall(hit) ? Response.BLOCK : Response.IGNORE);
            if (bodies.query(query, hits)) {
                double distance = hits.block().distance();
                room = distance < room ? Math.max(distance / 2, distance - radius / 4) : room;
            }
        }
        return room;
    }

    private boolean isWall(Hit hit) {
        Placed placed = placed(hit);
        return placed.item() instanceof Body body
                && !body.reference()
                && body.type() != BodyType.DYNAMIC
                && !placed.look().seeThrough()
                && cutaway.beyond(hit.point()) <= 0;
    }

    /** How far a thing falls to land on a surface, negative if it has sunk into one. Null if there is none below. */
    public @Nullable Double drop(Placed placed, Set<String> without) {
        catchUp();
        List<Double> falls = new ArrayList<>();
        Predicate<Placed> wanted = surfacesBut(without);
        Leaves.of(placed.shape(), placed.pose()).forEach(leaf -> {
            Pose at = leaf.pose();
            // A mesh cannot be swept, so its box stands for it.
            Shape shape = leaf.collider();
            Vec3 size = shape.bounds().size().map(length -> Math.max(Sizes.LEAST, length));
            Query sweep = Query.sweep(shape.isConvex() ? shape : Shape.box(size.x(), size.y(), size.z()))
                    .from(
                            shape.isConvex()
                                    ? at.position()
                                    : at.apply(shape.bounds().centre()))
                    .rotation(at.rotation())
                    .along(Vec3.Y.times(-1), FAR)
                    .callback((hit, proposed) -> wanted.test(placed(hit))
                                    && (!hit.startedInside() || hit.normal().y() > 0.5)
                            ? Response.BLOCK
                            : Response.IGNORE);
            if (bodies.nearest(sweep, hits)) {
                Hit hit = hits.block();
                falls.add(hit.startedInside() ? -hit.depth() / hit.normal().y() : hit.distance());
            }
        });
        return falls.stream().min(Double::compare).orElse(null);
    }
}

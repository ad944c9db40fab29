package dev.plumbline.scene.surface;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The surfaces of many bodies, for measuring a level's art against its collision. Bodies of one shape share one surface,
 * which is made when it is first needed. Any thread may ask.
 */
public final class BodySurfaces {
    /** How far the faces may be from a round shape, in metres. */
    private static final double PRECISION = 0.005;

    private static final ThreadLocal<Hits> SCRATCH = ThreadLocal.withInitial(Hits::new);

    /** A body as some shape, which holds no names, at some pose. */
    public record Member(Body body, ShapeDef shape, Pose pose) {}

    /** The nearest point of a member's surface, and the face that it is on. The face is in the member's frame. */
    public record Nearest(Member member, Vec3 point, double distance, Polygon face) {
        public Vec3 normal() {
            return member.pose.rotation().rotate(face.normal());
        }
    }

    private final List<Member> members = new ArrayList<>();
    private final BodySet boxes = new BodySet();
    private final Map<ShapeDef, Surface> surfaces = new ConcurrentHashMap<>();

    /** A mesh with no area is left out. */
    public BodySurfaces(List<Member> all) {
        this(all, null);
    }

    /** One that takes over the surfaces that an earlier one has made. */
    public BodySurfaces(List<Member> all, @Nullable BodySurfaces earlier) {
        Map<ShapeDef, Bounds> local = new HashMap<>();
        for (Member member : all) {
            if (!(member.shape instanceof ShapeDef.Mesh mesh) || Meshes.hasArea(mesh)) {
                Bounds box = local.computeIfAbsent(
                                member.shape,
                                shape -> Leaves.of(shape, Pose.IDENTITY).bounds())
                        .transformed(member.pose);
                members.add(member);
                Surface made = earlier == null ? null : earlier.surfaces.get(member.shape);
                if (made != null) {
                    surfaces.put(member.shape, made);
                }
                boxes.add(BodyDef.of(padded(box.size(), PRECISION)).position(box.centre()));
            }
        }
    }

    private static Shape padded(Vec3 size, double margin) {
        return Shape.box(size.x() + 2 * margin, size.y() + 2 * margin, size.z() + 2 * margin);
    }

    public List<Member> members() {
        return members;
    }

    /** The outside of a member, in its own frame. */
    public Surface surface(Member member) {
        return surfaces.computeIfAbsent(
                member.shape, shape -> Surface.outsideOf(Leaves.of(shape, Pose.IDENTITY), PRECISION));
    }

    /** The members whose boxes come within a margin of a box, in their order. */
    public List<Member> around(Bounds box, double margin) {
        Hits hits = SCRATCH.get();
        hits.setMaxTouches(members.size() + 1);
        boxes.query(Query.overlap(padded(box.size(), margin)).from(box.centre()), hits);
        return IntStream.range(0, hits.touchCount())
                .map(i -> hits.touch(i).body().index())
                .sorted()
                .mapToObj(members::get)
                .toList();
    }

    /** The nearest point of any member, if one is within so many metres. */
    public @Nullable Nearest nearest(Vec3 point, double within) {
        return nearest(point, within, around(new Bounds(point, point), within));
    }

    /** The same among some members, which saves finding them for each of many points. */
    public @Nullable Nearest nearest(Vec3 point, double within, List<Member> among) {
        Nearest best = null;
        double least = within;
        for (Member member : among) {
            Vec3 local = member.pose.rotation().inverse().rotate(point.minus(member.pose.position()));
            Surface surface = surface(member);
            Bounds box = surface.bounds();
            if (local.zip(box.min(), Math::max).zip(box.max(), Math::min).distanceTo(local) < least) {
                Surface.Nearest found = surface.nearest(local);
                if (found.distance() < least) {
                    least = found.distance();
                    best = new Nearest(member, member.pose.apply(found.point()), least, found.face());
                }
            }
        }
        return best;
    }

    /** How far the nearest member is, or {@code most} if that is less. */
    public double distance(Vec3 point, double most) {
        Nearest nearest = nearest(point, most);
        return nearest == null ? most : nearest.distance;
    }
}

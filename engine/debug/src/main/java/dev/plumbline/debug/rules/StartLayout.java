package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Hits;
import dev.plumbline.core.PairRuling;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.geometry.BackFaces;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.run.PairRulings;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A scene's solid bodies as they start, and the questions that the rules ask of them. */
public final class StartLayout {
    /** In metres. Bodies that have settled rest a few millimetres inside one another. */
    static final double RESTING_DEPTH = 0.02;

    private static final int MOST_TOUCHES = 256;

    /** Where a shape or a ray met a body. */
    record BodyHit(Body body, Vec3 point, Vec3 normal, double distance, double depth, int child, int triangle) {}

    private final Scene scene;
    private final BodySet set = new BodySet();
    private final Hits hits = new Hits(MOST_TOUCHES);
    private final IdentityHashMap<Body, Bounds> bounds = new IdentityHashMap<>();
    private final List<Body> solids = new ArrayList<>();
    private final Map<String, BackFaces> backFaces = new HashMap<>();
    private final PairRulings rulings;
    private final Set<String> referredTo;
    private final Set<String> referredToFromOutside;

    StartLayout(Scene scene) {
        this.scene = scene;
        rulings = new PairRulings(scene);
        for (Body body : scene.bodies()) {
            if (SceneItems.isSolid(body)) {
                WorkerThread.stopIfInterrupted();
                BodyId id = set.add(BodyDef.of(Shapes.build(scene, body.shape()))
                        .name(body.id())
                        .position(body.startPosition())
                        .rotation(body.startRotation().quat()));
                bounds.put(body, set.bounds(id));
                solids.add(body);
            }
        }
        // That a body was imported is no use of it.
        Set<Section> sections = EnumSet.complementOf(EnumSet.of(Section.IMPORTS));
        referredTo = References.ids(scene, sections);
        referredToFromOutside =
                scene.instances().isEmpty() ? referredTo : References.ids(scene.withPrefabs(Map.of()), sections);
    }

    Scene scene() {
        return scene;
    }

    /** Against gravity, or Y where there is none. */
    Vec3 up() {
        Vec3 gravity = scene.settings().gravity();
        return gravity.length() == 0 ? Vec3.Y : gravity.normalized().negated();
    }

    /** The bodies that are neither sensors nor reference art. */
    List<Body> solids() {
        return solids;
    }

    List<Body> solids(BodyType type) {
        return solids.stream().filter(body -> body.type() == type).toList();
    }

    /** Whether anything but the parts of instances names it. */
    boolean isReferredToFromOutside(String id) {
        return referredToFromOutside.contains(id);
    }

    boolean isReferredTo(String id) {
        return referredTo.contains(id);
    }

    Bounds bounds(Body solid) {
        return Objects.requireNonNull(bounds.get(solid));
    }

    /** The engine's ruling on two solids or characters. */
    PairRuling ruling(Item first, Item second) {
        return rulings.of(first, second);
    }

    /** Whether two are different, and at least one stops the other. */
    boolean collide(Item first, Item second) {
        return !first.id().equals(second.id()) && ruling(first, second).response() == Response.BLOCK;
    }

    /** The wanted bodies that the convex leaves are at least so deep in, each once, deepest first. */
    List<BodyHit> overlaps(List<Leaf> leaves, double depth, Predicate<Body> wanted) {
        WorkerThread.stopIfInterrupted();
        List<BodyHit> found = new ArrayList<>();
        for (Leaf leaf : leaves) {
            if (leaf.isConvex()) {
                set.query(
                        Query.overlap(leaf.collider())
                                .from(leaf.pose().position())
                                .rotation(leaf.pose().rotation())
                                .measureDepth(true),
                        hits);
                for (int i = 0; i < hits.touchCount(); i++) {
                    found.add(bodyHit(hits.touch(i)));
                }
            }
        }
        found.sort(Comparator.comparingDouble(hit -> -hit.depth()));
        Set<String> seen = new HashSet<>();
        found.removeIf(hit -> hit.depth() < depth
                || !wanted.test(hit.body())
                || !seen.add(hit.body().id()));
        return found;
    }

    /** The nearest wanted body along a ray. */
    @Nullable
    BodyHit ray(Vec3 from, Vec3 direction, double distance, Predicate<Body> wanted) {
        WorkerThread.stopIfInterrupted();
        set.query(Query.ray().from(from).along(direction, distance).touchLayers(-1L), hits);
        for (int i = 0; i < hits.touchCount(); i++) {
            BodyHit hit = bodyHit(hits.touch(i));
            if (wanted.test(hit.body())) {
                return hit;
            }
        }
        return null;
    }

    /** Whether a ray came at a triangle of a mesh from behind. */
    boolean isBackFace(BodyHit hit) {
        Body body = hit.body();
        return hit.triangle() >= 0
                && backFaces
                        .computeIfAbsent(body.id(), id -> new BackFaces(Leaves.inWorld(scene, body)))
                        .isBehind(hit.child(), hit.triangle(), hit.normal().negated());
    }

    /** A body's leaves in the world, moved from where it starts. */
    Leaves leavesMoved(Body body, Vec3 by) {
        return Leaves.of(scene, body.shape(), Pose.at(by).times(body.startPose()));
    }

    private BodyHit bodyHit(Hit hit) {
        return new BodyHit(
                scene.bodies().require(hit.body().name()),
                hit.point(),
                hit.normal(),
                hit.distance(),
                hit.depth(),
                hit.child(),
                hit.triangle());
    }
}

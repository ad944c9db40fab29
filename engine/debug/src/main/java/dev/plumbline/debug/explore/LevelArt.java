package dev.plumbline.debug.explore;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.surface.BodySurfaces;
import dev.plumbline.scene.surface.BodySurfaces.Member;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.surface.Surface;
import dev.plumbline.scene.work.WorkerThread;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A level's art, placed where the audit has the colliders that it rides on. Any thread may read it. */
final class LevelArt {
    /** The layer, in {@link #shapes}, of art that should stop the character. */
    static final int SOLID = 1;

    /** A collider has art if this share of it has some along it, within so many metres. */
    private static final double COVERED = 0.2;

    private static final double ALONG = 0.5;
    private static final int SAMPLES = 200;

    final BodySurfaces all;
    /** The art that should stop the character. */
    final BodySurfaces solid;

    final BodySurfaces collision;
    /** All art, for casts. A body's name is its id. */
    final BodySet shapes = new BodySet();
    /** By the cause, the bodies whose model cannot be read. */
    final Map<String, List<Body>> unread = new LinkedHashMap<>();

    private final AuditLevel level;
    private final BodySurfaces placeholders;
    private final Map<String, Member> colliders = new LinkedHashMap<>();
    /** By a collider's id, a body that rides on it. */
    private final Map<String, Body> riders = new HashMap<>();

    private final Set<String> unknown = new HashSet<>();

    LevelArt(AuditLevel level) {
        this.level = level;
        Scene scene = level.scene;
        for (AuditLevel.Solid each : level.solids) {
            Body body = each.body();
            colliders.putIfAbsent(body.id(), new Member(body, Shapes.expand(scene, body.shape()), each.pose()));
        }
        Models models = new Models();
        List<Member> seen = new ArrayList<>();
        List<Member> stopping = new ArrayList<>();
        List<Member> missing = new ArrayList<>();
        for (Body body : scene.bodies()) {
            WorkerThread.stopIfInterrupted();
            Item above = body.reference() ? Parents.carrier(scene, body) : null;
            String carrier = above == null ? "" : above.id();
            if (!body.reference() || above instanceof SceneCharacter) {
                continue;
            }
            Member under = colliders.get(carrier);
            Pose pose = under == null
                    ? body.startPose()
                    : under.pose().times(under.body().startPose().inverse()).times(body.startPose());
            boolean stops = !body.decoration() && (under != null || carrier.isEmpty());
            try {
                Member member = new Member(body, Shapes.expand(scene, models.shape(body)), pose);
                seen.add(member);
                if (stops) {
                    stopping.add(member);
                    riders.putIfAbsent(carrier, body);
                }
            } catch (IOException e) {
                unread.computeIfAbsent(String.valueOf(e.getMessage()), cause -> new ArrayList<>())
                        .add(body);
                missing.add(new Member(body, Shapes.expand(scene, body.shape()), pose));
                unknown.add(carrier);
            }
        }
        all = new BodySurfaces(seen);
        solid = new BodySurfaces(stopping);
        placeholders = new BodySurfaces(missing);
        collision = new BodySurfaces(List.copyOf(colliders.values()));
        Set<String> stoppers = new HashSet<>();
        stopping.forEach(member -> stoppers.add(member.body().id()));
        for (Member member : all.members()) {
            shapes.add(BodyDef.of(Shapes.build(member.shape()))
                    .name(member.body().id())
                    .position(member.pose().position())
                    .rotation(member.pose().rotation())
                    .layer(stoppers.contains(member.body().id()) ? SOLID : 0));
        }
    }

    /** Whether art that cannot be read might be what shows a point of a collider. */
    boolean isUnknown(String collider, Vec3 point) {
        return unknown.contains(collider)
                || (!unread.isEmpty()
                        && !placeholders.around(new Bounds(point, point), ALONG).isEmpty());
    }

    /** What a body has in common with its copies: its model, or that of its art, or else only its id. */
    Object likeness(String id) {
        Body body = riders.getOrDefault(id, level.scene.bodies().require(id));
        return body.art() == null ? id : body.art().withScale(Vec3.ZERO);
    }

    /** Whether art stands for a collider. Art that only stands on it, or that it stands on, does not. */
    boolean covers(String id) {
        Member collider = colliders.get(id);
        if (collider == null || riders.containsKey(id)) {
            return true;
        }
        Pose pose = collider.pose();
        List<Polygon> faces = collision.surface(collider).faces().stream()
                .filter(face -> pose.rotation().rotate(face.normal()).dot(level.up) > -0.7)
                .toList();
        int covered = 0;
        for (Surface.Sample sample : Surface.samples(faces, SAMPLES)) {
            BodySurfaces.Nearest art = all.nearest(pose.apply(sample.point()), ALONG);
            Vec3 normal = pose.rotation().rotate(sample.face().normal());
            covered += art != null && art.normal().dot(normal) > 0.7 ? 1 : 0;
        }
        return covered >= COVERED * SAMPLES;
    }
}

package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One group of a loaded level. */
final class LevelGroup<B> {

    final ColliderGroup group;
    final List<LevelBody<B>> bodies = new ArrayList<>();
    boolean loaded;
    private final Map<LevelBody<B>, Bounds> moving = new LinkedHashMap<>();
    private @Nullable Bounds fixed;

    LevelGroup(ColliderGroup group) {
        this.group = group;
    }

    void add(Scene scene, LevelBody<B> member) {
        bodies.add(member);
        if (member.body.type() == BodyType.STATIC && member.body.parent() == null) {
            fixed = union(fixed, Leaves.inWorld(scene, member.body).bounds());
        } else {
            moving.put(member, Leaves.local(scene, member.body).bounds());
        }
    }

    /** Whether streaming wants it in the world. */
    boolean isNear(Vec3 point, Streaming streaming, WorldReader<B> reader) {
        Bounds bounds = fixed;
        for (Map.Entry<LevelBody<B>, Bounds> member : moving.entrySet()) {
            if (!member.getKey().removed) {
                bounds = union(
                        bounds, member.getValue().transformed(member.getKey().pose(reader)));
            }
        }
        return bounds != null
                && point.zip(bounds.min(), Math::max)
                                .zip(bounds.max(), Math::min)
                                .distanceTo(point)
                        <= (loaded ? streaming.unloadRadius() : streaming.radius());
    }

    private static Bounds union(@Nullable Bounds some, Bounds more) {
        return some == null ? more : some.union(more);
    }
}

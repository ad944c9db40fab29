package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a scene of an engine's world. */
final class LevelDump {
    private LevelDump() {}

    /** Shapes, poses, filters and masses are the engine's. What it does not know of comes from the level, if there is one. */
    static <B> Formats.Imported of(WorldReader<B> reader, @Nullable BulletLevel<B, ?> level, double tickRate) {
        WorldCopy<B> copy = new WorldCopy<>(reader, level, object -> null);
        if (level != null) {
            level.plan.scene.characters().forEach(character -> copy.layers.layer(level.plan.filters.of(character)));
        }
        Scene scene = copy.scene(tickRate);
        if (level != null) {
            level.plan.scene.groups().stream()
                    .filter(group -> !level.isLoaded(group.id()))
                    .forEach(group ->
                            copy.losses.add(new Loss(Loss.Kind.LOST, group.id(), "its bodies, as it is not loaded")));
        }
        return new Formats.Imported(
                level == null ? scene : withLevel(scene, level, copy.layers), List.copyOf(copy.losses));
    }

    private static Scene withLevel(Scene world, BulletLevel<?, ?> level, ReadLayers layers) {
        Scene source = level.plan.scene;
        Streaming streaming = source.streaming();
        Items<Body> bodies = world.bodies().map(body -> {
            Body authored = source.bodies().find(body.id());
            if (authored == null || authored.type() != body.type()) {
                return body;
            }
            String parent = authored.parent();
            Body whole = body.withGroup(authored.group())
                    .withSpin(authored.spin())
                    .withPath(authored.path())
                    .withParent(
                            parent != null
                                            && (world.bodies().has(parent)
                                                    || source.characters().has(parent))
                                    ? parent
                                    : null);
            return body.type() == BodyType.KINEMATIC
                    ? whole.withVelocity(authored.velocity()).withAngularVelocity(authored.angularVelocity())
                    : whole;
        });
        return world.withGroups(source.groups())
                .withBodies(bodies)
                .withMarkers(source.markers())
                .withAccepted(source.accepted())
                .withCharacters(source.characters().map(character -> {
                    FilterBits bits = level.plan.filters.of(character);
                    return character.withLayer(layers.layer(bits)).withMask(layers.mask(bits));
                }))
                .withStreaming(
                        streaming != null
                                        && (bodies.has(streaming.follow())
                                                || source.characters().has(streaming.follow()))
                                ? streaming
                                : null);
    }
}

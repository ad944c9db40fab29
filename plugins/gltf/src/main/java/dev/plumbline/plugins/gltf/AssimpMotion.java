package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.plugins.support.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVectorKey;

/** Writes the animations of Assimp's nodes as glTF. Exporters key every field of every node, so those that stay still are left out. */
final class AssimpMotion {
    private static final double STILL = 1e-5;

    private final DocumentWriter output;
    private final Map<String, List<Track>> tracks = new HashMap<>();

    private record Key(double seconds, List<Float> value) {}

    /** The keys of one of glTF's fields of a node, and the animation that they go in. */
    private record Track(ObjectNode take, String field, List<Key> keys) {
        boolean moves() {
            List<Float> first = keys.get(0).value;
            return keys.stream()
                    .anyMatch(key -> IntStream.range(0, first.size())
                            .anyMatch(i -> Math.abs(key.value.get(i) - first.get(i))
                                    > STILL * Math.max(1, Math.abs(first.get(i)))));
        }
    }

    AssimpMotion(AIScene scene, DocumentWriter output) {
        this.output = output;
        for (AIAnimation animation : AssimpCalls.list(scene.mAnimations(), AIAnimation::create)) {
            ObjectNode take = DocumentWriter.object();
            take.putArray("channels");
            output.add("animations", take);
            double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : 25;
            for (AINodeAnim channel : AssimpCalls.list(animation.mChannels(), AINodeAnim::create)) {
                List<Track> fields = List.of(
                                new Track(take, "translation", vectors(channel.mPositionKeys(), rate)),
                                new Track(take, "rotation", turns(channel.mRotationKeys(), rate)),
                                new Track(take, "scale", vectors(channel.mScalingKeys(), rate)))
                        .stream()
                        .filter(track -> !track.keys.isEmpty())
                        .toList();
                if (fields.stream().anyMatch(Track::moves)) {
                    tracks.computeIfAbsent(channel.mNodeName().dataString(), name -> new ArrayList<>())
                            .addAll(fields);
                }
            }
        }
    }

    private static List<Key> vectors(AIVectorKey.@Nullable Buffer given, double rate) {
        List<Key> keys = new ArrayList<>();
        for (int i = 0; given != null && i < given.limit(); i++) {
            AIVector3D v = given.get(i).mValue();
            add(keys, given.get(i).mTime() / rate, List.of(v.x(), v.y(), v.z()));
        }
        return keys;
    }

    private static List<Key> turns(AIQuatKey.@Nullable Buffer given, double rate) {
        List<Key> keys = new ArrayList<>();
        for (int i = 0; given != null && i < given.limit(); i++) {
            AIQuaternion q = given.get(i).mValue();
            add(keys, given.get(i).mTime() / rate, List.of(q.x(), q.y(), q.z(), q.w()));
        }
        return keys;
    }

    /** glTF's times rise from 0, as floats. Of the keys that then fall together, the last counts. */
    private static void add(List<Key> keys, double seconds, List<Float> value) {
        double time = (float) Math.max(0, seconds);
        while (!keys.isEmpty() && keys.get(keys.size() - 1).seconds >= time) {
            keys.remove(keys.size() - 1);
        }
        keys.add(new Key(time, value));
    }

    boolean moves(String node) {
        return tracks.containsKey(node);
    }

    /** Gives the node its pose at the start, and its animations. */
    void write(String name, ObjectNode node, int index) {
        for (Track track : tracks.getOrDefault(name, List.of())) {
            if (!node.has(track.field)) {
                ArrayNode start = node.putArray(track.field);
                track.keys.get(0).value.forEach(value -> start.add(Numbers.widen(value)));
            }
            if (track.moves()) {
                double[] values = track.keys.stream()
                        .flatMapToDouble(key -> key.value.stream().flatMapToDouble(DoubleStream::of))
                        .toArray();
                double[] times = track.keys.stream().mapToDouble(Key::seconds).toArray();
                ArrayNode samplers = track.take.withArrayProperty("samplers");
                ObjectNode channel =
                        track.take.withArrayProperty("channels").addObject().put("sampler", samplers.size());
                channel.putObject("target").put("node", index).put("path", track.field);
                samplers.addObject()
                        .put("input", output.floats(times, 1, 0))
                        .put("output", output.floats(values, values.length / times.length, 0));
            }
        }
    }
}

package dev.plumbline.examples.streaming;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.pack.LevelPack;
import dev.plumbline.scene.pack.PackListener;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Walks a character from the marker "start" of a level pack to "finish", with only the regions near it in the world. */
public final class StreamingGame {
    /** Metres. Regions leave further out than they come in, so that none flickers. */
    private static final double LOAD_WITHIN = 10;

    private static final double UNLOAD_BEYOND = 14;
    private static final double SPEED = 4;
    private static final int MOST_TICKS_TO_A_CORNER = 6_000;

    private final LevelPack pack;
    private final Consumer<String> log;
    private final World world;
    private final Map<String, List<BodyId>> resident = new HashMap<>();

    private StreamingGame(LevelPack pack, Consumer<String> log) throws IOException {
        this.pack = pack;
        this.log = log;
        // This gives the level's settings and matrix too.
        world = Simulation.of(pack.region(LevelPack.ALWAYS_LOADED).scene()).world();
    }

    public static void main(String[] args) throws IOException {
        System.out.println("arrived at " + play(Path.of(args[0]), System.out::println));
    }

    /** Returns where the character ends up. */
    static Vec3 play(Path file, Consumer<String> log) throws IOException {
        List<Vec3> path = plan(file, log);
        try (LevelPack pack = LevelPack.open(file)) {
            return new StreamingGame(pack, log).walk(path);
        }
    }

    /** The navigation meshes are small, so all are kept, and a path can lead through regions that are not loaded. */
    private static List<Vec3> plan(Path file, Consumer<String> log) throws IOException {
        NavigationMesh ground = new NavigationMesh();
        Map<String, Vec3> places = new HashMap<>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            LevelPack.read(in, file.toString(), new PackListener() {
                @Override
                public void navigation(String region, byte[] mesh) {
                    ground.add(region, mesh);
                }

                @Override
                public void entities(String region, List<Marker> markers) {
                    markers.forEach(marker -> places.put(marker.id(), marker.position()));
                }

                @Override
                public void damaged(String region, SceneException cause) {
                    log.accept(String.valueOf(cause.getMessage()));
                }
            });
        }
        Vec3 start = places.get("start");
        Vec3 finish = places.get("finish");
        List<Vec3> path = start == null || finish == null ? List.of() : ground.path(start, finish, 1);
        if (path.isEmpty()) {
            throw new IOException(file + " has no way from a marker \"start\" to a marker \"finish\"");
        }
        return path;
    }

    private Vec3 walk(List<Vec3> path) throws IOException {
        stream(path.get(0));
        CharacterBody hero = world.add(CharacterDef.of(CharacterType.MOVER).position(path.get(0)));
        for (Vec3 corner : path) {
            for (int tick = 0; tick < MOST_TICKS_TO_A_CORNER; tick++) {
                Vec3 at = hero.position();
                Vec3 left = new Vec3(corner.x() - at.x(), 0, corner.z() - at.z());
                if (left.length() < 0.1) {
                    break;
                }
                stream(at);
                hero.walk(left.normalized().times(SPEED));
                world.step();
            }
        }
        return hero.position();
    }

    private void stream(Vec3 around) throws IOException {
        for (String id : pack.regionIds()) {
            Bounds bounds = pack.bounds(id);
            if (bounds == null || id.equals(LevelPack.ALWAYS_LOADED)) {
                continue;
            }
            double distance = distance(around, bounds);
            if (distance <= LOAD_WITHIN && !resident.containsKey(id)) {
                resident.put(
                        id,
                        pack.region(id).definitions().stream().map(world::add).toList());
                log.accept("load " + id);
            } else if (distance > UNLOAD_BEYOND && resident.containsKey(id)) {
                resident.remove(id).forEach(world::remove);
                log.accept("unload " + id);
            }
        }
    }

    private static double distance(Vec3 point, Bounds box) {
        return point.distanceTo(new Vec3(
                Math.max(box.min().x(), Math.min(box.max().x(), point.x())),
                Math.max(box.min().y(), Math.min(box.max().y(), point.y())),
                Math.max(box.min().z(), Math.min(box.max().z(), point.z()))));
    }
}

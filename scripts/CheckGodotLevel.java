import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Audit;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** One level of {@link CheckGodot}: what Godot is asked about it, and how its answers are judged. */
final class CheckGodotLevel {
    private static final int RAYS = 2000;
    private static final double RAY_TOLERANCE = 0.002;
    private static final int ROUTES = 50;

    /** Metres. A ray whose answer changes when it is moved this far grazes an edge, and is not asked. */
    private static final double GRAZE = 0.0002;

    private record Ray(SceneQuery query, Frame.QueryHit hit) {}

    private record Route(Vec3 from, Vec3 to, boolean exists) {}

    final Path file;
    final String name;

    private final String exported;
    private final boolean isTscn;
    private final List<Loss> losses;
    private final boolean hasHeightMaps;
    private final Scene scene;
    private final CheckGodotMotion motion;
    private final List<Ray> rays = new ArrayList<>();
    private final List<Route> routes = new ArrayList<>();
    private final Map<Scene, List<Finding>> audits = new HashMap<>();
    private final Random random = new Random(1);

    /** A scene is exported to the ending. A glTF file goes to Godot as it is, and is compared with Plumbline's import of it. */
    CheckGodotLevel(Path file, String name, Path project, String ending) throws IOException {
        this.file = file;
        this.name = name;
        String given = file.toString().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT);
        boolean isModel = given.equals("glb") || given.equals("gltf");
        exported = name + "." + (isModel ? given : ending);
        isTscn = exported.endsWith(".tscn");
        Scene whole = isModel
                ? Formats.importFile(file, null, Map.of()).scene()
                : SceneFiles.read(file).scene();
        if (isModel) {
            losses = List.of();
            Files.copy(file, project.resolve(exported));
            for (JsonNode buffer : given.equals("gltf")
                    ? CheckGodot.JSON.readTree(file.toFile()).path("buffers")
                    : List.<JsonNode>of()) {
                String uri = buffer.path("uri").asText();
                if (uri.matches("[\\w .-]+") && !Files.exists(project.resolve(uri))) {
                    Files.copy(file.resolveSibling(uri), project.resolve(uri));
                }
            }
        } else {
            losses = Formats.exportFile(whole, project.resolve(exported), isTscn ? null : "omi", Map.of());
        }
        scene = held(whole);
        hasHeightMaps = lists("through a height map");
        Scene loaded = scene.withStreaming(null)
                .withGroups(scene.groups()
                        .map(group -> group.withLoaded(
                                !isTscn || group.loaded() || (group.streamed() && scene.streaming() != null))));
        loaded = isTscn ? loaded : loaded.withCharacters(Items.empty());
        motion = new CheckGodotMotion(loaded, losses, isTscn);
        chooseRays(loaded);
        if (isTscn) {
            chooseRoutes(whole, loaded);
        }
    }

    /** Whether the export listed a loss with these words. */
    boolean lists(String words) {
        return losses.stream().anyMatch(loss -> loss.text().contains(words));
    }

    /** The scene without what no export holds. */
    private static Scene held(Scene whole) {
        Scene flat = whole.flattened()
                .withActions(List.of())
                .withChecks(List.of())
                .withAccepted(List.of())
                .withBehaviours(Items.empty())
                .withQueries(Items.empty());
        List<Body> bodies =
                flat.bodies().stream().filter(body -> !body.reference()).toList();
        Scene bare = flat.withBodies(Items.of(bodies));
        return bare.withJoints(Items.of(bare.joints().stream()
                .filter(joint -> bare.bodies().has(joint.a())
                        && (joint.b() == null || bare.bodies().has(joint.b())))
                .toList()));
    }

    /** Rays from all sides at random points of random bodies. Some have a mask, and some hit sensors. */
    private void chooseRays(Scene loaded) {
        Simulation simulation = Simulation.of(loaded);
        for (int tries = 0;
                rays.size() < RAYS && tries < 50 * RAYS && !loaded.bodies().isEmpty();
                tries++) {
            Bounds box = Leaves.inWorld(loaded, pick(loaded.bodies())).bounds();
            Vec3 target = box.min().plus(box.size().map(side -> side * random.nextDouble()));
            Vec3 direction = Vec3.ZERO.map(none -> random.nextGaussian()).normalized();
            double back =
                    0.5 + random.nextDouble() * Math.min(20, 2 + box.size().length());
            SceneQuery ray = SceneQuery.of("ray", SceneQuery.Type.RAY)
                    .withOrigin(target.minus(direction.times(back)))
                    .withDirection(direction)
                    .withDistance(back + 5)
                    .withSensors(random.nextBoolean() ? Response.BLOCK : Response.IGNORE);
            if (isTscn && loaded.layerNames().size() <= 32 && random.nextInt(4) == 0) {
                ray = ray.withMask(loaded.layerNames().stream()
                        .filter(layer -> random.nextBoolean())
                        .toList());
            }
            Frame.QueryHit hit = simulation.ask(ray).block();
            boolean grazes = grazes(simulation, ray, hit, GRAZE, RAY_TOLERANCE)
                    || (hasHeightMaps && grazes(simulation, ray, hit, RAY_TOLERANCE, 50 * RAY_TOLERANCE));
            if ((hit == null || !hit.startedInside()) && !grazes) {
                rays.add(new Ray(ray, hit));
            }
        }
    }

    private static boolean grazes(Simulation simulation, SceneQuery ray, Frame.QueryHit hit, double by, double change) {
        Vec3 across = ray.direction().perpendicular().normalized().times(by);
        Vec3 up = ray.direction().cross(across);
        return List.of(across, across.negated(), up, up.negated()).stream()
                .map(shift ->
                        simulation.ask(ray.withOrigin(ray.origin().plus(shift))).block())
                .anyMatch(other -> Math.abs(distance(other) - distance(hit)) > change);
    }

    private static double distance(Frame.QueryHit hit) {
        return hit == null ? -1 : hit.distance();
    }

    /** Pairs of points on the navigation mesh. The second is the nearest of a few, since Godot gives up a long search. */
    private void chooseRoutes(Scene whole, Scene loaded) {
        NavigationMesh mesh = new NavigationMesh();
        try {
            NavigationMesh.bake(scene, NavigationMesh.walkerOf(whole)).forEach((region, bytes) -> {
                if (!loaded.groups().has(region)
                        || loaded.groups().require(region).loaded()) {
                    mesh.add(region, bytes);
                }
            });
        } catch (IllegalArgumentException notBaked) {
            return;
        }
        List<Vec3> points = mesh.polygons().stream()
                .map(NavigationMesh.Polygon::triangles)
                .map(corners ->
                        corners.get(0).plus(corners.get(1)).plus(corners.get(2)).times(1.0 / 3))
                .toList();
        for (int tries = 0; routes.size() < ROUTES && tries < 100 * ROUTES && !points.isEmpty(); tries++) {
            Vec3 from = pick(points);
            Vec3 to = pick(points);
            if (from.distanceTo(to) < 40) {
                routes.add(new Route(from, to, !mesh.path(from, to, 0.2).isEmpty()));
            }
        }
    }

    private <T> T pick(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    Map<String, Object> questions() {
        return Map.of(
                "name",
                name,
                "file",
                "res://" + exported,
                "gravity",
                xyz(scene.settings().gravity()),
                "ticks",
                CheckGodotMotion.TICKS,
                "rays",
                rays.stream().map(ray -> question(ray.query)).toList(),
                "routes",
                routes.stream()
                        .map(route -> List.of(xyz(route.from), xyz(route.to)))
                        .toList());
    }

    private Map<String, Object> question(SceneQuery ray) {
        long mask = ray.mask() == null
                ? 0xFFFFFFFFL
                : ray.mask().stream()
                        .mapToLong(layer -> 1L << scene.layerNames().indexOf(layer))
                        .sum();
        return Map.of(
                "from",
                xyz(ray.origin()),
                "to",
                xyz(ray.origin().plus(ray.direction().times(ray.distance()))),
                "mask",
                mask,
                "areas",
                ray.sensors() == Response.BLOCK);
    }

    private static double[] xyz(Vec3 v) {
        return new double[] {v.x(), v.y(), v.z()};
    }

    /** Adds what is wrong to the faults, and says what was compared. */
    String judge(JsonNode answers, Path dump, String engine, List<String> faults) {
        String moved = motion.judge(answers.get("samples"), engine, faults);
        String audited = isTscn ? ", " + judgeAudit(dump, faults) : "";
        if (isTscn
                && answers.get("meshes").asInt() == 0
                && scene.bodies().stream().anyMatch(body -> !body.sensor())) {
            faults.add("there is no mesh to see");
        }
        for (int i = 0; i < routes.size(); i++) {
            Route route = routes.get(i);
            if (answers.get("routes").get(i).asBoolean() != route.exists) {
                faults.add(
                        "Godot finds " + (route.exists ? "no" : "a") + " way from " + route.from + " to " + route.to);
            }
        }
        double worst = 0;
        int lost = 0;
        for (int i = 0; i < rays.size(); i++) {
            Ray ray = rays.get(i);
            JsonNode theirs = answers.get("rays").get(i);
            double off = Math.abs(theirs.path("distance").asDouble(-1) - distance(ray.hit));
            double tolerance = RAY_TOLERANCE;
            if (hasHeightMaps && ray.hit != null && isTerrain(ray.hit)) {
                Vec3 up = scene.bodies()
                        .require(ray.hit.body())
                        .startRotation()
                        .quat()
                        .rotate(Vec3.Y);
                if (engine.equals("Jolt Physics")) {
                    // Jolt rounds the heights, at worst to 255 steps from the lowest to the highest. So its hit is
                    // measured from our surface and not along the ray.
                    Body terrain = scene.bodies().require(ray.hit.body());
                    tolerance = Math.max(
                            tolerance,
                            Leaves.local(scene, terrain).bounds().size().y() / 255 / 2);
                    off *= theirs.has("distance") ? Math.abs(ray.hit.normal().dot(ray.query.direction())) : 1;
                } else if (ray.hit.normal().dot(up) < 0) {
                    lost++;
                    continue;
                }
            }
            worst = Math.max(worst, off);
            if (off > tolerance) {
                faults.add("the ray from " + ray.query.origin() + " along " + ray.query.direction() + " hits "
                        + (ray.hit == null ? "nothing" : ray.hit.body() + " at " + ray.hit.distance())
                        + ", but in Godot " + theirs);
            }
        }
        return String.format(
                Locale.ROOT,
                "%d rays within %.2f mm%s, %d routes, %s%s",
                rays.size() - lost,
                1000 * worst,
                lost == 0 ? "" : " (and " + lost + " from below a height map, listed as lost)",
                routes.size(),
                moved,
                audited);
    }

    private boolean isTerrain(Frame.QueryHit hit) {
        Body body = scene.bodies().find(hit.body());
        return body != null
                && Leaves.local(scene, body).stream().anyMatch(leaf -> leaf.shape() instanceof ShapeDef.HeightField);
    }

    private String judgeAudit(Path dump, List<String> faults) {
        List<Finding> before = audit(scene);
        try {
            List<Finding> after = new ArrayList<>(audit(SceneFiles.read(dump).scene()));
            for (Finding finding : before) {
                after.stream()
                        .filter(other -> other.kind().equals(finding.kind())
                                && Set.copyOf(other.ids()).equals(Set.copyOf(finding.ids()))
                                && other.position().distanceTo(finding.position()) < 0.5)
                        .findFirst()
                        .ifPresentOrElse(after::remove, () -> faults.add("the dump lacks: " + finding.text()));
            }
            after.forEach(finding -> faults.add("only the dump has: " + finding.text()));
        } catch (SceneException e) {
            faults.add("the dump does not open: " + e.getMessage());
        }
        return before.size() + " findings";
    }

    private List<Finding> audit(Scene level) {
        return audits.computeIfAbsent(level, key -> {
            List<Finding> findings = new ArrayList<>(LevelRules.check(level));
            if (!level.characters().isEmpty()) {
                findings.addAll(Audit.explore(level, null, 1, share -> {}).findings());
            }
            return findings;
        });
    }
}

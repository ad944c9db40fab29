package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Bodies;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.HalfSpace;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Meshes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes a scene of a map's entities. */
final class MapScene {
    private static final Pattern SENSORS = Pattern.compile("trigger.*|func_water|func_ladder");
    private static final Pattern NOT_SOLID = Pattern.compile("func_(detail_)?illusionary.*");
    private static final Pattern SCENERY = Pattern.compile("worldspawn|func_(group|detail.*|wall|static|geo)");

    private final Transfer transfer;

    private final List<MapEntity> entities;
    private final MapGroups nesting;
    private final UniqueNames ids = new UniqueNames("-");
    private final IdentityHashMap<MapEntity, String> groupIds = new IdentityHashMap<>();

    /** Those of the entity whose brushes are being made. It may have thousands of keys, and of brushes. */
    private final Map<MapContents, FreeJson> sharedProperties = new EnumMap<>(MapContents.class);

    private final List<ColliderGroup> groups = new ArrayList<>();
    private final List<Body> bodies = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();

    MapScene(Transfer transfer, List<MapEntity> entities) {
        this.transfer = transfer;

        this.entities = entities;
        this.nesting = new MapGroups(transfer, entities);
    }

    Scene make() throws SceneException {
        if (entities.isEmpty()) {
            throw transfer.error(0, "it holds no entities to import");
        }
        List<MapEntity> kept = new ArrayList<>();
        for (MapEntity entity : entities) {
            MapEntity omitted = nesting.omittedLayer(entity);
            if (omitted == null) {
                kept.add(entity);
            } else {
                transfer.lost(name(omitted), "all that is in the layer, which is marked to be omitted from export");
            }
        }
        kept.stream().filter(entity -> entity.isWorld() || entity.isGroup()).forEach(this::group);
        for (MapEntity entity : kept) {
            if (!entity.brushes().isEmpty() || !entity.patches().isEmpty()) {
                solids(entity);
            } else if (!groupIds.containsKey(entity)) {
                marker(entity);
            }
        }
        if (!bodies.isEmpty()) {
            transfer.lost(null, "the textures, which a map only names");
        }
        return Scene.empty()
                .withName(transfer.baseName())
                .withGroups(Items.of(groups))
                .withBodies(Items.of(bodies))
                .withMarkers(Items.of(markers));
    }

    private static String name(MapEntity entity) {
        String given = entity.get(entity.isGroup() ? "_tb_name" : "targetname").strip();
        return !given.isEmpty() ? given : entity.className().isEmpty() ? "entity" : entity.className();
    }

    private void group(MapEntity entity) {
        String id = ids.take(name(entity));
        groupIds.put(entity, id);
        groups.add(ColliderGroup.of(id).withProperties(properties(entity, MapContents.SOLID)));
        if (nesting.parent(entity) != null) {
            transfer.rough(id, "it stands beside the layer or group that held it, since groups do not nest");
        }
        if (entity.keys().containsKey("_tb_transformation")) {
            transfer.rough(id, "the linked group is a copy of its own");
        }
    }

    private @Nullable String groupOf(MapEntity entity) {
        return groupIds.get(groupIds.containsKey(entity) ? entity : nesting.parent(entity));
    }

    private void marker(MapEntity entity) throws SceneException {
        String id = ids.take(name(entity));
        markers.add(Marker.of(id)
                .withPosition(origin(entity))
                .withRotation(facing(entity, id))
                .withGroup(groupOf(entity))
                .withProperties(properties(entity, MapContents.SOLID)));
    }

    private Vec3 origin(MapEntity entity) throws SceneException {
        Vec3 metres = Vec3.at(numbers(entity, "origin", 3), 0).times(transfer.number(MapImporter.SCALE.name()));
        LimitCounter.requireInRange(metres, place(entity, "origin"));
        return Rounding.denoise(MeshOptions.Z_UP_TO_Y_UP.apply(metres));
    }

    /** The turn that points −Z where the entity looks. An entity at a yaw of 0 looks along X. */
    private Rotation facing(MapEntity entity, String id) {
        try {
            if (!entity.get("angles").isBlank()) {
                // Pitch, yaw and roll, with a positive pitch downwards.
                double[] angles = numbers(entity, "angles", 3);
                return turn(-angles[0], angles[1], -angles[2]);
            }
            double yaw = numbers(entity, "angle", 1)[0];
            // -1 stands for up, and -2 for down.
            return yaw == -1 ? turn(90, 0, 0) : yaw == -2 ? turn(-90, 0, 0) : turn(0, yaw, 0);
        } catch (SceneException e) {
            // Released games have such maps, and each game may give these keys a meaning of its own.
            transfer.lost(id, "where it looks, since its angle is not one number, or its angles not three");
            return turn(0, 0, 0);
        }
    }

    private static Rotation turn(double pitch, double yaw, double roll) {
        return Rotation.ofAngles(Rounding.denoise(new Vec3(
                Math.IEEEremainder(pitch, 360), Math.IEEEremainder(yaw - 90, 360), Math.IEEEremainder(roll, 360))));
    }

    /** Zeros if the key is missing. */
    private double[] numbers(MapEntity entity, String key, int count) throws SceneException {
        double[] numbers = new double[count];
        if (entity.get(key).isBlank()) {
            return numbers;
        }
        String[] words = entity.get(key).strip().split("\\s+", -1);
        if (words.length != count) {
            throw place(entity, key)
                    .error("it must be " + Transfer.count(count, "number") + ", not " + Texts.excerpt(entity.get(key)));
        }
        for (int i = 0; i < count; i++) {
            numbers[i] = LineReader.number(words[i], place(entity, key));
        }
        return numbers;
    }

    private SourceLocation place(MapEntity entity, String key) {
        return cause -> transfer.error(entity.keyLines().getOrDefault(key, entity.line()), key + ": " + cause);
    }

    private void solids(MapEntity entity) throws SceneException {
        boolean own = groupIds.containsKey(entity);
        sharedProperties.clear();
        for (MapEntity.Brush brush : entity.brushes()) {
            if (isWanted(entity, brush.contents(), brush.line())) {
                ShapeDef.Child solid = solid(brush);
                if (solid != null) {
                    Body body = Body.of(ids.take(own ? "brush" : name(entity)), solid.shape())
                            .withPosition(solid.position())
                            .withRotation(solid.rotation());
                    add(brush.local() ? moved(body, entity) : body, entity, brush.contents());
                }
            }
        }
        for (MapEntity.Patch patch : entity.patches()) {
            ShapeDef.Mesh mesh = MapPatch.mesh(patch.rows());
            if (!Meshes.hasArea(mesh)) {
                transfer.lost(null, "the patch of line " + patch.line() + ", which has no area");
            } else if (isSensor(entity, patch.contents())) {
                transfer.lost(null, "the patch of line " + patch.line() + ", since a sensor needs a volume");
            } else if (isWanted(entity, patch.contents(), patch.line())) {
                String id = ids.take(own ? "patch" : name(entity));
                transfer.rough(id, "the curved patch is made of flat faces");
                add(Body.of(id, mesh), entity, patch.contents());
            }
        }
    }

    private boolean isWanted(MapEntity entity, MapContents contents, int line) {
        String why =
                switch (entity.className().equals("func_areaportal") ? MapContents.HINT : contents) {
                    case BLANK, HINT -> "only guides the map's compiler";
                    case ORIGIN -> "only marks where its entity turns";
                    case OTHER_CLIP -> "stops monsters, bots or shots, and not the player";
                    default -> "";
                };
        if (!why.isEmpty()) {
            transfer.lost(null, "the brush of line " + line + ", which " + why);
        }
        return why.isEmpty();
    }

    private ShapeDef.@Nullable Child solid(MapEntity.Brush brush) throws SceneException {
        ShapeDef.Child shape = HalfSpace.solid(brush.planes());
        if (shape == null || !MeshBodies.isBuildable(shape.shape())) {
            transfer.lost(
                    null,
                    "the brush of line " + brush.line()
                            + (shape == null ? ", whose faces enclose no volume" : ", which is too thin to build"));
            return null;
        }
        return shape;
    }

    /** Doom 3 gives an entity's brushes about its origin, with its three axes as {@code rotation}. */
    private Body moved(Body body, MapEntity entity) throws SceneException {
        double[] axes = numbers(entity, "rotation", 9);
        Vec3 x = MeshOptions.Z_UP_TO_Y_UP.apply(Vec3.at(axes, 0)).normalized();
        Vec3 up = MeshOptions.Z_UP_TO_Y_UP.apply(Vec3.at(axes, 2)).normalized();
        Quat turn = x.cross(up).length() > 0.5 ? Quat.fromAxes(x, up).normalized() : Quat.IDENTITY;
        return Bodies.placed(body, new Pose(origin(entity), turn).times(body.startPose()));
    }

    private static boolean is(Pattern classes, MapEntity entity) {
        return classes.matcher(entity.className().toLowerCase(Locale.ROOT)).matches();
    }

    private static boolean isSensor(MapEntity entity, MapContents contents) {
        return is(SENSORS, entity) || contents.isLiquid() || contents == MapContents.TRIGGER;
    }

    private void add(Body body, MapEntity entity, MapContents contents) {
        boolean sensor = isSensor(entity, contents);
        boolean seenOnly = !sensor && (is(NOT_SOLID, entity) || contents == MapContents.MIST);
        if (seenOnly) {
            transfer.rough(body.id(), "it is reference art, since it is not solid in the game");
        } else if (contents.isLiquid()) {
            transfer.rough(body.id(), "the liquid is a sensor");
        } else if (!sensor && contents == MapContents.CLIP) {
            transfer.rough(body.id(), "the clip brush is solid for everything, rays too");
        } else if (!sensor && !is(SCENERY, entity)) {
            transfer.rough(body.id(), "the " + Texts.excerpt(entity.className()) + " stands still where it is drawn");
        }
        // The keys of a layer, a group or the world are on its group.
        MapEntity keyed = groupIds.containsKey(entity) ? MapEntity.NONE : entity;
        bodies.add(body.withSensor(sensor)
                .withReference(seenOnly)
                .withGroup(groupOf(entity))
                .withProperties(sharedProperties.computeIfAbsent(contents, key -> properties(keyed, key))));
    }

    /** The entity's keys, without TrenchBroom's own, and the name of a liquid or of clip. */
    private static @Nullable FreeJson properties(MapEntity entity, MapContents contents) {
        Map<String, String> keys = new LinkedHashMap<>(entity.keys());
        keys.keySet().removeIf(key -> key.startsWith("_tb_") || (entity.isGroup() && key.equals("classname")));
        if (contents.isLiquid() || contents == MapContents.CLIP) {
            keys.putIfAbsent("contents", contents.name().toLowerCase(Locale.ROOT));
        }
        return keys.isEmpty()
                ? null
                : FreeJson.parse(keys.entrySet().stream()
                        .map(key -> json(key.getKey()) + ":" + json(key.getValue()))
                        .collect(Collectors.joining(",", "{", "}")));
    }

    private static String json(String text) {
        return Texts.quote(text, "\\u%04x");
    }
}

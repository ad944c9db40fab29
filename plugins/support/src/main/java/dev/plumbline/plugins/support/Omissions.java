package dev.plumbline.plugins.support;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Response;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Leaves;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** Reports the parts of a scene that a format does not hold, in the same words for every format. */
public final class Omissions {
    private static final Body PLAIN = Body.of("plain", new ShapeDef.Sphere(1));

    /** What some formats hold and others do not. */
    public enum Feature {
        GRAVITY,
        GROUPS,
        JOINTS,
        MARKERS,
        CHARACTERS,
        PROPERTIES,
        FILTERS,
        MATERIALS,
        COMBINE_RULES,
        MOTION,
        SENSORS,
        PATHS,
        CONVEYORS,
        CCD,
        DAMPING,
        GRAVITY_SCALE,
        LOCK_ROTATION,
        PARENTS,
        KILL_ZONES,
        STREAMING,
        HEIGHT_FIELDS
    }

    private final Scene scene;
    private final Transfer transfer;
    private final Set<Feature> missing;

    private Omissions(Scene scene, Transfer transfer, Set<Feature> missing) {
        this.scene = scene;
        this.transfer = transfer;
        this.missing = missing;
    }

    /** Reports each use of a missing feature, and of what only Plumbline has. */
    public static void report(Scene scene, Transfer transfer, Feature... missing) {
        Omissions omissions = new Omissions(scene, transfer, Set.of(missing));
        omissions.settings();
        omissions.items();
        scene.bodies().forEach(omissions::body);
    }

    /** For a format that holds streaming and unloaded groups as data that its readers do not act on. */
    public static void streamingAsMetadata(Scene scene, Transfer transfer) {
        for (ColliderGroup group : scene.groups()) {
            if (!group.loaded() || group.streamed()) {
                transfer.rough(
                        group.id(),
                        "that it is unloaded or streamed is only metadata, so its bodies are in the world until a game acts");
            }
        }
    }

    private void settings() {
        Settings usual = Settings.defaults();
        if (missing.contains(Feature.GRAVITY) && !scene.settings().gravity().equals(usual.gravity())) {
            transfer.lost(
                    null, "the gravity of " + Numbers.list(scene.settings().gravity()));
        }
        if (scene.settings().tickRate() != usual.tickRate() || !scene.settings().sleep()) {
            transfer.lost(null, "the settings for tick rate and sleep");
        }
        if (scene.settings().sleepSpeed() != usual.sleepSpeed()
                || scene.settings().bounceSpeed() != usual.bounceSpeed()) {
            transfer.lost(null, "the speeds under which bodies sleep and do not bounce");
        }
        if (missing.contains(Feature.STREAMING) && scene.streaming() != null) {
            transfer.lost(null, "the streaming of groups");
        }
        if (!scene.settings().guardActions()) {
            transfer.lost(null, "that actions are not guarded");
        }
        if (!scene.actions().isEmpty()) {
            transfer.lost(null, Transfer.count(scene.actions().size(), "action"));
        }
        scene.addedBodies().forEach(body -> transfer.lost(body.id(), "the body, which an action adds"));
        if (!scene.accepted().isEmpty()) {
            transfer.lost(null, Transfer.count(scene.accepted().size(), "accepted finding"));
        }
        scene.checks().forEach(check -> transfer.lost(null, "the check \"" + check.name() + "\""));
        for (FilterMatrix.Entry entry : scene.matrix().entries()) {
            String pair = "the layers " + entry.a() + " and " + entry.b();
            if (missing.contains(Feature.FILTERS)) {
                transfer.lost(null, "that " + pair + " do not block each other");
            } else if (entry.response() == Response.TOUCH) {
                transfer.rough(null, pair + " pass through each other, and report no touch");
            }
        }
        if (!missing.contains(Feature.MATERIALS)
                && scene.bodies().stream()
                                .filter(body -> !body.sensor())
                                .mapToDouble(Body::friction)
                                .distinct()
                                .count()
                        > 1) {
            transfer.rough(null, "a pair's friction, which the format does not take as the root of the product");
        }
    }

    private void items() {
        scene.queries().forEach(query -> transfer.lost(query.id(), "the query"));
        scene.behaviours().forEach(behaviour -> transfer.lost(behaviour.id(), "the behaviour"));
        whole(Feature.GROUPS, scene.groups(), "the group");
        whole(Feature.JOINTS, scene.joints(), "the joint");
        whole(Feature.MARKERS, scene.markers(), "the marker");
        whole(Feature.CHARACTERS, scene.characters(), "the character");
        for (ColliderGroup group : scene.groups()) {
            if (missing.contains(Feature.STREAMING) && (!group.loaded() || group.streamed())) {
                transfer.rough(group.id(), "its bodies are always in the world, though it is unloaded or streamed");
            }
        }
    }

    private void whole(Feature feature, List<? extends Item> items, String text) {
        if (missing.contains(feature)) {
            items.forEach(item -> transfer.lost(item.id(), text));
        }
    }

    private void body(Body body) {
        boolean dynamic = body.type() == BodyType.DYNAMIC;
        MotionPath path = body.path();
        StringJoiner lost = new StringJoiner(", ");
        note(lost, Feature.MOTION, body.type() != BodyType.STATIC, "its type and motion");
        note(lost, Feature.SENSORS, body.sensor(), "that it is a sensor");
        note(lost, Feature.PATHS, path != null, "its path");
        note(
                lost,
                Feature.CONVEYORS,
                !dynamic && body.velocity().length() + body.angularVelocity().length() > 0,
                "its velocity as a conveyor");
        note(lost, Feature.FILTERS, !body.layer().equals(PLAIN.layer()) || body.mask() != null, "its layer and mask");
        note(
                lost,
                Feature.MATERIALS,
                body.friction() != PLAIN.friction() || body.restitution() != 0,
                "its friction and restitution");
        note(
                lost,
                Feature.COMBINE_RULES,
                body.frictionCombine() != null || body.restitutionCombine() != null,
                "its rules for combining friction and restitution");
        note(lost, Feature.CCD, body.ccd(), "ccd");
        note(
                lost,
                Feature.DAMPING,
                dynamic && (body.linearDamping() != 0 || body.angularDamping() != PLAIN.angularDamping()),
                "its damping");
        note(lost, Feature.GRAVITY_SCALE, dynamic && body.gravityScale() != 1, "its gravity scale");
        note(lost, Feature.LOCK_ROTATION, dynamic && body.lockRotation(), "its locked rotation");
        note(lost, Feature.PROPERTIES, body.properties() != null, "its properties");
        if (body.rollingResistance() > 0) {
            lost.add("its rolling resistance");
        }
        note(lost, Feature.MOTION, body.centreOfMass() != null, "its centre of mass");
        note(lost, Feature.PARENTS, body.parent() != null, "that it rides on " + body.parent());
        note(lost, Feature.KILL_ZONES, body.killZone(), "that it is a kill zone");
        if (lost.length() > 0) {
            transfer.lost(body.id(), lost.toString());
        }
        if (missing.contains(Feature.HEIGHT_FIELDS)
                && Leaves.local(scene, body).stream().anyMatch(leaf -> leaf.shape() instanceof ShapeDef.HeightField)) {
            transfer.rough(body.id(), "its height field is written as a mesh of the same triangles");
        }
        if (path != null && !missing.contains(Feature.PATHS) && (path.teleport() || path.sweep())) {
            transfer.rough(body.id(), "its path is a plain animation, which neither teleports nor sweeps");
        }
    }

    private void note(StringJoiner lost, Feature feature, boolean used, String text) {
        if (used && missing.contains(feature)) {
            lost.add(text);
        }
    }

    /** Reports coordinates that 32-bit floats miss by more than the 0.1 mm to which rays are true. */
    public static void floats(String id, double[] coordinates, Transfer transfer) {
        double worst = Arrays.stream(coordinates)
                .map(value -> Math.abs(value - (float) value))
                .max()
                .orElse(0);
        if (worst > 1e-4) {
            transfer.rough(id, String.format(Locale.ROOT, "32-bit coordinates move it by up to %.1f mm", 1000 * worst));
        }
    }
}

package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.plugins.bullet.binding.BodyPlan;
import dev.plumbline.plugins.bullet.binding.FilterRule;
import dev.plumbline.plugins.support.LeafLimit;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.format.FileFormat;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Works out what a scene is in Bullet's terms, and lists what Bullet cannot hold. */
final class LevelPlan {
    private record Target(String name, String title, List<String> extensions) implements FileFormat {}

    /** The scene as it was given. */
    final Scene source;
    /** The same without prefabs and reference art. */
    final Scene scene;

    final FilterPlan filters;
    private final Transfer losses;
    private final Map<String, MassFrame> masses = new HashMap<>();
    private final Set<String> jointed = new HashSet<>();
    private final boolean bouncy;

    LevelPlan(Scene source, FilterRule rule) throws SceneException {
        this.source = source;
        losses = Transfer.reading(Path.of("level"), new Target("bullet", "Bullet", List.of()));
        Validator.require(source, source.name().isEmpty() ? "the level" : source.name());
        scene = solidPart(source.flattened());
        LeafLimit.require(scene, losses);
        filters = new FilterPlan(scene, rule, losses);
        World scales = new World();
        for (Body body : scene.bodies()) {
            if (body.type() == BodyType.DYNAMIC) {
                masses.put(body.id(), MassFrame.of(scene, body, scales));
            }
        }
        for (Joint joint : scene.joints()) {
            jointed.add(joint.a());
            jointed.add(Objects.requireNonNullElse(joint.b(), ""));
        }
        bouncy = scene.bodies().stream().anyMatch(body -> body.type() == BodyType.DYNAMIC && body.restitution() > 0);
        listLosses();
    }

    Transfer losses() {
        return losses;
    }

    MassFrame mass(String id) {
        return masses.getOrDefault(id, MassFrame.NONE);
    }

    BodyPlan body(Body body) {
        MassFrame mass = mass(body.id());
        boolean dynamic = body.type() == BodyType.DYNAMIC;
        List<Leaf> parts =
                List.copyOf(Leaves.of(scene, body.shape(), mass.frame().inverse()));
        if (dynamic && parts.size() == 1 && parts.get(0).shape() instanceof ShapeDef.Hull) {
            // Bullet sweeps only convex bodies, which a hull in a compound is not.
            parts = List.of(
                    new Leaf(new ShapeDef.Hull(Vec3.flatten(parts.get(0).vertices(Tessellator.FINE))), Pose.IDENTITY));
        }
        FilterBits bits = filters.of(body);
        // Bullet multiplies two frictions, where a scene takes the root of the product. It multiplies restitutions too.
        return new BodyPlan(
                body.id(),
                parts,
                body.startPose().times(mass.frame()),
                body.type(),
                body.sensor(),
                body.sensor() && !dynamic && !jointed.contains(body.id()),
                body.type() == BodyType.STATIC && body.parent() == null && body.group() == null,
                bits.group(),
                bits.mask(),
                Math.sqrt(body.friction()),
                bouncy && !dynamic ? 1 : body.restitution(),
                dynamic ? dynamics(body, mass, parts) : null);
    }

    private BodyPlan.Dynamics dynamics(Body body, MassFrame mass, List<Leaf> parts) {
        Settings settings = scene.settings();
        boolean swept = isSwept(body) && (body.ccd() || !jointed.contains(body.id()));
        return new BodyPlan.Dynamics(
                mass.mass(),
                mass.inertia(),
                body.velocity(),
                body.lockRotation() ? Vec3.ZERO : body.angularVelocity(),
                1 - Math.exp(-body.linearDamping()),
                1 - Math.exp(-body.angularDamping()),
                body.gravityScale() == 1 ? null : settings.gravity().times(body.gravityScale()),
                body.lockRotation(),
                swept ? 0.9 * innerRadius(parts.get(0)) : 0,
                settings.sleep() ? settings.sleepSpeed() : 0);
    }

    private boolean isSwept(Body body) {
        Leaves parts = Leaves.of(scene, body.shape(), mass(body.id()).frame().inverse());
        return !body.sensor()
                && parts.size() == 1
                && (parts.get(0).pose().isIdentity() || parts.get(0).shape() instanceof ShapeDef.Hull);
    }

    /** Of the largest ball about the origin that a convex part holds. */
    private static double innerRadius(Leaf part) {
        if (!(part.shape() instanceof ShapeDef.Hull)) {
            return part.bounds().size().minComponent() / 2;
        }
        return Math.max(
                0,
                part.triangles(Tessellator.FINE).stream()
                        .mapToDouble(face -> face.normal().dot(face.a()))
                        .min()
                        .orElse(0));
    }

    /** Leaves out art, and the joints that only an action adds. */
    private Scene solidPart(Scene flat) {
        Set<String> gone = new HashSet<>();
        flat.bodies().stream().filter(Body::reference).forEach(body -> gone.add(body.id()));
        if (!gone.isEmpty()) {
            losses.lost(null, "reference art, which is for the game to draw");
        }
        for (Action action : flat.actions()) {
            if (action.effect() instanceof Action.AddJoint late) {
                losses.lost(late.target(), "the joint, which an action adds");
                gone.add(late.target());
            }
        }
        List<Body> orphans = new ArrayList<>();
        for (Body body : flat.bodies()) {
            Body carrier = body;
            while (carrier.parent() != null && gone.contains(carrier.parent())) {
                carrier = flat.bodies().require(carrier.parent());
            }
            if (!Objects.equals(carrier.parent(), body.parent()) && !body.reference()) {
                orphans.add(body.withParent(carrier.parent()));
            }
        }
        return flat.withBodies(flat.bodies().withAll(orphans)).without(gone);
    }

    private void listLosses() {
        // What a level does itself, or hands to the game, is taken out, so that it is not listed as a file's would be.
        Scene rest = scene.withStreaming(null)
                .withGroups(Items.empty())
                .withSettings(
                        Settings.defaults().withBounceSpeed(scene.settings().bounceSpeed()))
                .withBodies(scene.bodies()
                        .map(body -> body.withFriction(0)
                                .withKillZone(false)
                                .withPath(null)
                                .withParent(
                                        body.parent() != null
                                                        && scene.characters().has(body.parent())
                                                ? body.parent()
                                                : null)));
        Omissions.report(rest, losses, Omissions.Feature.CHARACTERS, Omissions.Feature.COMBINE_RULES);
        if (scene.bodies().stream().anyMatch(body -> body.restitution() > 0) && !masses.isEmpty()) {
            losses.rough(
                    null,
                    "restitution: a dynamic body bounces off a static or kinematic one by its own alone, and two dynamic bodies by the product of theirs");
        }
        for (Body body : scene.bodies()) {
            Leaves parts = Leaves.inWorld(scene, body);
            Omissions.floats(body.id(), Vec3.flatten(parts.bounds().corners()), losses);
            if (parts.stream().anyMatch(part -> part.isConvex() && BodyPlan.isHuge(part.shape()))) {
                losses.rough(
                        body.id(),
                        "it is too large for a convex shape in Bullet: its edges are rounded, and a ray can pass through it. A mesh would be exact");
            }
            if (parts.hasMesh() && body.sensor()) {
                losses.rough(body.id(), "a sensor that is a mesh sees only what crosses its surface");
            } else if (parts.hasMesh()) {
                losses.rough(null, "meshes and height fields collide on both sides");
            }
            if (body.path() != null && body.path().sweep()) {
                losses.rough(body.id(), "its path does not stop at what is in its way");
            }
            if (body.path() != null
                    && (body.path().teleport() || body.path().mode() == MotionPath.Mode.LOOP)
                    && jointed.contains(body.id())) {
                losses.rough(body.id(), "when its path teleports, what is joined to it is dragged after it");
            }
            if (body.ccd() && body.type() == BodyType.DYNAMIC && isSwept(body)) {
                losses.rough(body.id(), "ccd sweeps only a ball inside it");
            } else if (body.ccd()) {
                losses.lost(body.id(), "ccd");
            }
        }
    }
}

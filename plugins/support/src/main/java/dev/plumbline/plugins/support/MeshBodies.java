package dev.plumbline.plugins.support;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.PrimitiveFit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes bodies of the named meshes of a file that has no physics of its own. */
public final class MeshBodies {
    public static final FormatOption SCALE = FormatOption.number("scale", "Metres in one unit of the file", 1);
    public static final FormatOption BODIES =
            FormatOption.choice("bodies", "One body for each object, or one in all", "each", "one");
    public static final FormatOption COLLISION = FormatOption.choice(
            "collision", "Follow names such as UCX_ and -col, or collide with every mesh", "marked", "all");

    private final Transfer transfer;
    private final UniqueNames ids;
    private final LimitCounter limits;

    /** Many parts may have one mesh, which is then worked on once. */
    private final Map<CollisionName.Role, IdentityHashMap<ShapeDef.Mesh, ShapeDef.Child>> fitted =
            new EnumMap<>(CollisionName.Role.class);

    /** A mesh in metres, in its own frame. */
    public record Part(
            String name,
            ShapeDef.Mesh mesh,
            Pose pose,
            @Nullable FreeJson properties) {}

    /** The transfer's format must have the options {@link #BODIES} and {@link #COLLISION}. */
    public MeshBodies(Transfer transfer, UniqueNames ids, LimitCounter limits) {
        this.transfer = transfer;
        this.ids = ids;
        this.limits = limits;
    }

    /** Whether names such as UCX_ and -noimp count. */
    public static boolean followsNames(Transfer transfer) {
        return transfer.option(COLLISION.name()).equals("marked");
    }

    /** Whether the user asked for one body in all. */
    public static boolean merges(Transfer transfer) {
        return transfer.option(BODIES.name()).equals("one");
    }

    /** A body for each part that is to collide, or as reference art to be seen, in order, with the part that it came from. */
    public Map<Body, Part> make(List<Part> parts) throws SceneException {
        List<CollisionName> names = parts.stream()
                .map(part -> followsNames(transfer) ? CollisionName.of(part.name) : CollisionName.unmarked(part.name))
                .toList();
        boolean anyVisible = names.stream().anyMatch(CollisionName::visible);
        boolean reference = transfer.asReference();
        boolean onlyMarked = names.stream().anyMatch(CollisionName::isGodotCollision);
        boolean grouped = parts.stream().map(Part::name).anyMatch(CollisionName::isAmongGroups);
        Set<String> replaced =
                names.stream().flatMap(name -> name.standsFor(grouped).stream()).collect(Collectors.toSet());
        Map<Body, Part> bodies = new LinkedHashMap<>();
        IdentityHashMap<ShapeDef.Mesh, Boolean> hasArea = new IdentityHashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            CollisionName.Role role = names.get(i).role();
            if (role == CollisionName.Role.SKIP) {
                transfer.lost(part.name, "left out, as its name asks");
            } else if (role == CollisionName.Role.HELPER
                    && !(reference && names.get(i).visible())) {
                transfer.lost(
                        part.name,
                        "it does not collide, since it is named as a navigation mesh or an occluder; the option"
                                + " collision=all makes it");
            } else if (reference && anyVisible && !names.get(i).visible()) {
                transfer.lost(
                        part.name, "left out, since it is named as collision only; the option collision=all keeps it");
            } else if (!reference
                    && role == CollisionName.Role.UNMARKED
                    && (onlyMarked
                            || (!replaced.isEmpty()
                                    && names.get(i).spellings(grouped).anyMatch(replaced::contains)))) {
                transfer.lost(
                        part.name,
                        (transfer.withArt() ? "its collision" : "left out")
                                + ", since other meshes are named as the collision; the option collision=all keeps it");
            } else if (!hasArea.computeIfAbsent(part.mesh, Meshes::hasArea)) {
                transfer.lost(part.name, "left out, since it has no triangle with an area");
            } else {
                bodies.put(body(ids.take(names.get(i).base()), part, reference ? CollisionName.Role.MESH : role), part);
            }
        }
        return bodies;
    }

    /** The bodies as they are, or merged into one if the user asked for that. */
    public static List<Body> arranged(List<Body> bodies, Transfer transfer) {
        return merges(transfer) && bodies.size() > 1 ? List.of(merged(bodies, transfer)) : bodies;
    }

    private Body body(String id, Part part, CollisionName.Role role) throws SceneException {
        IdentityHashMap<ShapeDef.Mesh, ShapeDef.Child> known =
                fitted.computeIfAbsent(role, key -> new IdentityHashMap<>());
        ShapeDef.Child placed = known.get(part.mesh);
        if (placed == null) {
            placed = fit(part, role);
            known.put(part.mesh, placed);
        }
        boolean solid = !(placed.shape() instanceof ShapeDef.Mesh);
        if (!solid && role != CollisionName.Role.MESH && role != CollisionName.Role.UNMARKED) {
            transfer.rough(id, "it is too flat for the solid that its name asks for, and is a static mesh");
        }
        return Bodies.placed(Body.of(id, placed.shape()), part.pose.times(placed.pose()))
                .withType(solid && role == CollisionName.Role.RIGID ? BodyType.DYNAMIC : BodyType.STATIC)
                .withProperties(part.properties);
    }

    /** The solid that the role asks for, or the mesh itself. */
    private ShapeDef.Child fit(Part part, CollisionName.Role role) throws SceneException {
        ShapeDef.Child placed =
                switch (role) {
                    case BOX -> PrimitiveFit.box(part.mesh);
                    case SPHERE -> PrimitiveFit.sphere(part.mesh);
                    case CAPSULE -> PrimitiveFit.capsule(part.mesh);
                    case HULL, RIGID -> unmoved(new ShapeDef.Hull(part.mesh.vertices()));
                    default -> unmoved(part.mesh);
                };
        if (placed.shape() instanceof ShapeDef.Hull hull) {
            SourceLocation place = cause -> transfer.error(0, Texts.excerpt(part.name) + ": " + cause);
            limits.count(ImportLimit.HULL_POINTS, hull.pointCount(), place);
        }
        return placed.shape() instanceof ShapeDef.Mesh || isBuildable(placed.shape()) ? placed : unmoved(part.mesh);
    }

    /** Whether the engine can build the shape. A hull that is flat or too small is the usual reason why not. */
    public static boolean isBuildable(ShapeDef shape) {
        return Validator.check(Scene.empty(), Body.of("shape", shape)).isEmpty();
    }

    private static ShapeDef.Child unmoved(ShapeDef shape) {
        return new ShapeDef.Child(shape, Vec3.ZERO, Rotation.NONE);
    }

    private static Body merged(List<Body> bodies, Transfer transfer) {
        List<ShapeDef.Mesh> meshes = new ArrayList<>();
        List<ShapeDef.Child> children = new ArrayList<>();
        for (Body body : bodies) {
            if (body.shape() instanceof ShapeDef.Mesh mesh) {
                meshes.add(Affine.of(body.startPose()).apply(mesh));
            } else {
                children.add(new ShapeDef.Child(body.shape(), body.position(), body.rotation()));
            }
            if (body.type() != BodyType.STATIC || body.properties() != null) {
                transfer.lost(body.id(), "its own motion and properties, since it is part of one static body");
            }
        }
        if (children.isEmpty()) {
            return Body.of(transfer.baseName(), Meshes.joined(meshes));
        } else if (!meshes.isEmpty()) {
            children.add(unmoved(Meshes.joined(meshes)));
        }
        return Body.of(transfer.baseName(), new ShapeDef.Compound(children));
    }
}

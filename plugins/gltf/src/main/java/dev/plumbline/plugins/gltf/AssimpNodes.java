package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.geometry.Affine;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AICamera;
import org.lwjgl.assimp.AILight;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;

/** Writes the nodes of Assimp's scene as glTF, in metres and with Y up, as the artist's outliner shows them. */
final class AssimpNodes {
    /** Assimp makes a node of each part of an FBX transform, such as a pivot, and puts this in its name. */
    private static final String PART = "_$AssimpFbx$_";

    /** The relative error of a few products of floats. */
    private static final double NOISE = 4e-7;

    private final AIScene scene;
    private final DocumentWriter output;
    private final boolean fbx;
    private final FbxOutline outline;
    private final AssimpMeshes meshes;
    private final AssimpMotion motion;
    private final Set<String> bones = new HashSet<>();
    private final Set<String> camerasAndLights = new HashSet<>();

    /** @param above from the frame of the node's own parent to that of the parent which was written */
    private record Pending(AINode node, @Nullable ObjectNode parent, Affine above, boolean underBone) {}

    /** The outline is null for Collada. */
    AssimpNodes(AIScene scene, DocumentWriter output, @Nullable FbxOutline outline) throws IOException {
        this.scene = scene;
        this.output = output;
        this.fbx = outline != null;
        this.outline = outline == null ? FbxOutline.NONE : outline;
        meshes = new AssimpMeshes(scene, output);
        motion = new AssimpMotion(scene, output);
        for (AIMesh mesh : meshes.all()) {
            AssimpCalls.list(mesh.mBones(), AIBone::create)
                    .forEach(bone -> bones.add(bone.mName().dataString()));
        }
        AssimpCalls.list(scene.mCameras(), AICamera::create)
                .forEach(each -> camerasAndLights.add(each.mName().dataString()));
        AssimpCalls.list(scene.mLights(), AILight::create)
                .forEach(each -> camerasAndLights.add(each.mName().dataString()));
    }

    void write() throws IOException {
        AINode root = scene.mRootNode();
        if (root == null) {
            throw new IOException("it has no scene");
        }
        Deque<Pending> pending = new ArrayDeque<>();
        // Collada's root is the scene, with its unit and its up axis as a transform.
        push(root, null, fbx ? fbxAxes() : transform(root), false, pending);
        while (!pending.isEmpty()) {
            write(pending.pop(), pending);
        }
    }

    /** FBX gives its unit in centimetres, and which of its axes point right, up and to the front. */
    private Affine fbxAxes() throws IOException {
        ObjectNode settings = AssimpCalls.metadata(scene.mMetaData());
        double metres = settings.path("UnitScaleFactor").asDouble(1) / 100;
        Vec3[] axes = {Vec3.ZERO, Vec3.ZERO, Vec3.ZERO};
        List<String> keys = List.of("CoordAxis", "UpAxis", "FrontAxis");
        for (int i = 0; i < 3; i++) {
            double sign = settings.path(keys.get(i) + "Sign").asInt(1) < 0 ? -1 : 1;
            axes[Math.floorMod(settings.path(keys.get(i)).asInt(i), 3)] = Vec3.ZERO.with(i, sign * metres);
        }
        if (!(metres > 0) || List.of(axes).contains(Vec3.ZERO)) {
            throw new IOException("its GlobalSettings give no unit, or not three different axes");
        }
        return new Affine(axes[0], axes[1], axes[2], Vec3.ZERO);
    }

    private static void push(
            AINode node, @Nullable ObjectNode written, Affine above, boolean underBone, Deque<Pending> pending) {
        List<AINode> children = AssimpCalls.list(node.mChildren(), AINode::create);
        for (int i = children.size() - 1; i >= 0; i--) {
            pending.push(new Pending(children.get(i), written, above, underBone));
        }
    }

    private void write(Pending next, Deque<Pending> pending) throws IOException {
        AINode node = next.node;
        String name = node.mName().dataString();
        boolean part = name.contains(PART);
        String owner = part ? name.substring(0, name.indexOf(PART)) : name;
        boolean bone = node.mNumMeshes() == 0 && (next.underBone || bones.contains(owner) || outline.isBone(owner));
        // A skin stays as it was modelled, so its bones do too.
        boolean moves = !bone && motion.moves(name);
        Affine place = next.above.times(transform(node));
        if (!Double.isFinite(place.apply(new Vec3(1, 1, 1)).length())) {
            throw new IOException("the transform of " + Texts.excerpt(owner) + " is not finite");
        }
        if (node.mNumMeshes() == 0 && (bone || (part && !moves))) {
            if (motion.moves(name)) {
                ModelJob.note(output, ModelImporter.LOST, "", "the animation of bones");
            }
            push(node, next.parent, place, bone, pending);
            return;
        }
        ObjectNode given = AssimpCalls.metadata(node.mMetadata());
        // Assimp names a Collada node that has only an id.
        String label =
                name.startsWith("$ColladaAutoName$") ? given.path("Collada_id").asText() : name;
        ObjectNode json = DocumentWriter.object().put("name", part ? owner + " pivot" : label);
        if (moves) {
            // Keys are in the frame of the node's own parent.
            ObjectNode frame = DocumentWriter.object();
            attach(placed(frame, next.above), next.parent);
            motion.write(name, json, attach(json, frame));
        } else {
            attach(placed(json, place), next.parent);
        }
        fill(json, node);
        if (fbx && !part) {
            noteUnread(node, given);
            json.set("extras", artistsProperties(given));
        }
        if (outline.isLodGroup(name) && node.mNumChildren() > 1) {
            ModelJob.note(output, ModelImporter.LOST, name, "its levels of detail after the first");
            pending.push(new Pending(
                    AssimpCalls.list(node.mChildren(), AINode::create).get(0), json, Affine.IDENTITY, false));
        } else {
            push(node, json, Affine.IDENTITY, false, pending);
        }
    }

    private ObjectNode artistsProperties(ObjectNode given) {
        ObjectNode kept = given.deepCopy();
        // The first is the text that 3ds Max keeps with an object.
        kept.properties()
                .removeIf(entry -> entry.getKey().equals("UserProperties")
                        ? entry.getValue().asText().isBlank()
                        : !outline.isArtists(entry.getKey()));
        return kept;
    }

    /** Lists what an FBX node has that Assimp passes over in silence. */
    private void noteUnread(AINode node, ObjectNode given) {
        String name = node.mName().dataString();
        if (node.mNumMeshes() == 0 && outline.isCurvedSurface(name)) {
            ModelJob.note(output, ModelImporter.LOST, name, "its NURBS surface; export it as polygons");
        }
        if (!given.path("RotationActive").asBoolean(true)
                || given.path("RotationSpaceForLimitOnly").asBoolean()) {
            ModelJob.note(
                    output,
                    ModelImporter.ROUGH,
                    name,
                    "its rotation order and pre-rotation count, though the file turns them off");
        }
        // Type 1 takes the parent's whole transform, as glTF does. Type 0 takes its scale without shear, and type 2
        // leaves that out.
        int inherits = given.path("InheritType").asInt(0);
        Vec3 scale = scaleAbove(node);
        if (inherits == 2 ? differ(scale, 1) : inherits == 0 && differ(scale, scale.x()) && isTurned(node)) {
            ModelJob.note(
                    output,
                    ModelImporter.ROUGH,
                    name,
                    "it takes its parent's scale in another way than the file asks; apply that scale");
        }
    }

    private static boolean differ(Vec3 scale, double from) {
        return scale.distanceTo(new Vec3(from, from, from)) > 1e-4 * from;
    }

    /** The scale of the parent that the artist sees. */
    private static Vec3 scaleAbove(AINode node) {
        AINode parent = node.mParent();
        while (parent != null && parent.mName().dataString().contains(PART)) {
            parent = parent.mParent();
        }
        return (parent == null || parent.mParent() == null ? Affine.IDENTITY : whole(parent)).scale();
    }

    private static boolean isTurned(AINode node) {
        Affine local = whole(node);
        return Math.abs(local.x().normalized().x() * local.y().normalized().y()) < 1 - 1e-6;
    }

    /** A node's transform with all of its parts. */
    private static Affine whole(AINode node) {
        String parts = node.mName().dataString() + PART;
        Affine local = transform(node);
        for (AINode up = node.mParent(); up != null && up.mName().dataString().startsWith(parts); up = up.mParent()) {
            local = transform(up).times(local);
        }
        return local;
    }

    private int attach(ObjectNode node, @Nullable ObjectNode parent) {
        if (parent == null) {
            return output.attach(node, null, Pose.IDENTITY);
        }
        int index = output.add("nodes", node);
        parent.withArrayProperty("children").add(index);
        return index;
    }

    private void fill(ObjectNode json, AINode node) {
        List<Integer> parts = new ArrayList<>();
        for (IntBuffer given = node.mMeshes(); given != null && given.hasRemaining(); ) {
            parts.add(given.get());
        }
        if (!parts.isEmpty()) {
            json.put("mesh", meshes.mesh(parts));
        }
        if (parts.stream().anyMatch(part -> meshes.all().get(part).mNumBones() > 0)) {
            ModelJob.note(
                    output,
                    ModelImporter.ROUGH,
                    json.path("name").asText(),
                    "it is in the pose that it was modelled in, without its skin");
        }
        if (camerasAndLights.contains(node.mName().dataString())) {
            // The reader of glTF treats the two alike, and looks no further.
            json.put("camera", 0);
        }
    }

    private static ObjectNode placed(ObjectNode node, Affine place) {
        ArrayNode matrix = node.putArray("matrix");
        for (Vec3 axis : List.of(clean(place.x()), clean(place.y()), clean(place.z()))) {
            matrix.add(axis.x()).add(axis.y()).add(axis.z()).add(0);
        }
        matrix.add(place.origin().x())
                .add(place.origin().y())
                .add(place.origin().z())
                .add(1);
        return node;
    }

    /** Blender turns each object by 90° in floats, which would leave a level floor a little askew. */
    private static Vec3 clean(Vec3 column) {
        Vec3 axis = column.normalized().nearestAxis();
        return column.normalized().distanceTo(axis) < NOISE
                ? axis.times(Numbers.widen((float) column.length()))
                : column;
    }

    private static Affine transform(AINode node) {
        AIMatrix4x4 m = node.mTransformation();
        return new Affine(
                vector(m.a1(), m.b1(), m.c1()),
                vector(m.a2(), m.b2(), m.c2()),
                vector(m.a3(), m.b3(), m.c3()),
                vector(m.a4(), m.b4(), m.c4()));
    }

    private static Vec3 vector(float x, float y, float z) {
        return new Vec3(Numbers.widen(x), Numbers.widen(y), Numbers.widen(z));
    }
}

package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A glTF file that is being imported. */
final class Document {
    private static final Pattern COMPRESSION =
            Pattern.compile("KHR_draco_mesh_compression|(EXT|KHR)_meshopt_compression");
    private static final Pattern LOOKS = Pattern.compile(".*(material|texture|light|technique|audio|image|xmp).*");
    private static final Set<String> READ = Set.of(
            Dialect.KHR.bodies,
            Dialect.KHR.shapes,
            Dialect.OMI.bodies,
            Dialect.OMI.shapes,
            Dialect.OMI_JOINTS,
            Instances.EXTENSION,
            "KHR_mesh_quantization",
            // These two only say how to arrange nodes and faces.
            "GODOT_single_root",
            "FB_ngon_encoding");

    final JsonValue root;
    final Transfer transfer;
    final ModelFolder folder;
    final Buffers buffers;
    final Accessors accessors;
    final LimitCounter limits = new LimitCounter();

    /** The nodes that colliders have named as their geometry. They need not be in the scene. */
    final BitSet geometryNodes = new BitSet();

    /** Null if the file has no physics, or its physics is not wanted. */
    final @Nullable Dialect dialect;

    private Document(JsonFile.Text text, @Nullable ByteBuffer binary, Transfer transfer, ModelFolder folder)
            throws IOException {
        this.transfer = transfer;
        this.root = JsonFile.parse(text, transfer, limits);
        this.folder = folder;
        this.buffers = new Buffers(root, folder, binary);
        this.accessors = new Accessors(root, buffers);
        checkVersion();
        checkExtensions();
        MeshoptViews.decode(root, buffers);
        DracoPrimitives.decode(root, buffers);
        Instances.expand(root, accessors, limits);

        this.dialect = chooseDialect();
    }

    static Document read(Transfer transfer, ModelFolder folder) throws IOException {
        if (Glb.isGlb(transfer)) {
            return of(Glb.read(transfer), transfer, folder);
        }
        return new Document(transfer::openText, null, transfer, folder);
    }

    static Document of(Glb glb, Transfer transfer, ModelFolder folder) throws IOException {
        return new Document(() -> new StringReader(glb.json()), glb.binary(), transfer, folder);
    }

    private void checkVersion() throws SceneException {
        JsonValue version = root.get("asset").get("version");
        if (!version.exists()) {
            throw version.error("is missing, so this is not a glTF file");
        } else if (!version.node.asText().matches("2(\\..*)?")) {
            throw version.error("it is glTF " + Texts.excerpt(version.node.asText()) + ", and only glTF 2 is read");
        }
    }

    private void checkExtensions() throws SceneException {
        JsonValue required = root.get("extensionsRequired");
        for (String name : required.texts()) {
            if (!COMPRESSION.matcher(name).matches()
                    && !READ.contains(name)
                    && !LOOKS.matcher(name).matches()) {
                throw required.error("the file cannot be read without the extension " + name);
            }
        }
        for (String name : root.get("extensionsUsed").texts()) {
            if (!READ.contains(name)
                    && (!LOOKS.matcher(name).matches() || name.contains("audio"))
                    && !COMPRESSION.matcher(name).matches()) {
                transfer.lost(null, "what the extension " + name + " holds");
            }
        }
    }

    private @Nullable Dialect chooseDialect() throws SceneException {
        boolean khr = false;
        boolean omi = false;
        boolean visible = false;
        for (JsonValue node : root.get("nodes").items()) {
            khr |= node.extension(Dialect.KHR.bodies).exists();
            omi |= node.extension(Dialect.OMI.bodies).exists();
            visible |= node.has("mesh");
        }
        if (!khr && !omi) {
            return null;
        } else if (visible && transfer.asReference()) {
            transfer.lost(null, "the file's colliders and physics, since reference art is its visible meshes");
            return null;
        } else if (khr && omi) {
            transfer.lost(null, "the file's OMI physics, since it has Khronos physics too");
        }
        return khr ? Dialect.KHR : Dialect.OMI;
    }

    /** One of the lists that the bodies' extension keeps for the whole file. */
    JsonValue physicsList(String key) throws SceneException {
        return root.extension(Objects.requireNonNull(dialect).bodies).get(key);
    }

    /** Whether another program wrote it. */
    boolean isForeign() throws SceneException {
        return !generator().equals(DocumentWriter.GENERATOR) && !generator().equals(DocumentWriter.OMI_GENERATOR);
    }

    /** Whether its OMI velocities are in the frame of the node, as our first version wrote them. */
    boolean hasLocalOmiVelocities() throws SceneException {
        return generator().equals(DocumentWriter.GENERATOR);
    }

    private String generator() throws SceneException {
        return root.get("asset").get("generator").text();
    }

    /** Metres in a unit of the file. */
    double scale() {
        return transfer.number(MeshBodies.SCALE.name());
    }
}

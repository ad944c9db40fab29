package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.plugins.support.Art;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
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
            "KHR_mesh_quantization");

    final Json root;
    final Transfer transfer;
    final Accessors accessors;

    /** Null for a file without physics. */
    final @Nullable Dialect dialect;

    private Document(Reader text, @Nullable ByteBuffer binary, Transfer transfer) throws IOException {
        this.transfer = transfer;
        this.root = new Json(parse(text, transfer), transfer);
        this.accessors = new Accessors(root, new Buffers(root, transfer.file(), binary));
        checkVersion();
        checkExtensions();
        this.dialect = uses(Dialect.KHR) ? Dialect.KHR : uses(Dialect.OMI) ? Dialect.OMI : null;
    }

    static Document read(Transfer transfer) throws IOException {
        if (Glb.isGlb(transfer.file())) {
            Glb glb = Glb.read(transfer);
            // Some programs pad with zeros and not spaces.
            String json =
                    StandardCharsets.UTF_8.decode(glb.json()).toString().trim().replaceFirst("^\uFEFF", "");
            return new Document(new StringReader(json), glb.binary(), transfer);
        }
        try (Reader text = transfer.openText()) {
            return new Document(text, null, transfer);
        }
    }

    private static JsonNode parse(Reader text, Transfer transfer) throws IOException {
        try {
            JsonNode root = Json.MAPPER.readTree(text);
            if (!root.isObject()) {
                throw transfer.error(0, "it is not glTF, which is a JSON object or a GLB container");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw transfer.error(
                    0, "the JSON is over a limit: " + e.getOriginalMessage().replaceAll(", from `.*`", ""));
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            String cause = e.getOriginalMessage()
                    .replaceAll("(?s)( \\((start marker|for |bound as|of type)|: enable `|\\n).*", "");
            throw transfer.error(Math.max(0, line), "it is not valid JSON: " + cause);
        } catch (NumberFormatException e) {
            throw transfer.error(0, "the JSON holds a number that is out of range");
        }
    }

    private void checkVersion() throws SceneException {
        Json version = root.get("asset").get("version");
        if (!version.exists()) {
            throw version.error("is missing, so this is not a glTF file");
        } else if (!version.node.asText().matches("2(\\..*)?")) {
            throw version.error("it is glTF " + version.node.asText() + ", and only glTF 2 is read");
        }
    }

    private void checkExtensions() throws SceneException {
        Json required = root.get("extensionsRequired");
        for (String name : required.texts()) {
            if (COMPRESSION.matcher(name).matches()) {
                throw required.error(
                        "the geometry is compressed with " + name + "; export it again without compression");
            } else if (!READ.contains(name) && !LOOKS.matcher(name).matches()) {
                throw required.error("the file cannot be read without the extension " + name);
            }
        }
        for (String name : root.get("extensionsUsed").texts()) {
            if (!READ.contains(name)
                    && !LOOKS.matcher(name).matches()
                    && !COMPRESSION.matcher(name).matches()) {
                transfer.lost(null, "what the extension " + name + " holds");
            }
        }
    }

    private boolean uses(Dialect candidate) throws SceneException {
        for (Json node : root.get("nodes").items()) {
            if (node.extension(candidate.bodies).exists()) {
                return true;
            }
        }
        return false;
    }

    /** One of the lists that the bodies' extension keeps for the whole file. */
    Json physicsList(String key) throws SceneException {
        return root.extension(Objects.requireNonNull(dialect).bodies).get(key);
    }

    /** Metres in a unit of the file. */
    double scale() {
        return transfer.number(Art.SCALE.name());
    }
}

package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Imports a format that Assimp turns into glTF in a child process, so that all in it means what it does in glTF. */
public abstract class ModelImporter extends NamedFormat implements Importer, ModelReader {
    /** In the converted file's {@code asset.extras}: the lists of what the conversion lost, and what it holds roughly. */
    static final String LOST = "lost";

    static final String ROUGH = "rough";

    static final String BINARY_FBX = "Kaydara FBX Binary";

    private static final FormatOption SCALE =
            FormatOption.number(MeshBodies.SCALE.name(), "Multiplies the size that the file's own unit gives", 1);

    /** A bound on the folders of a texture's path that are tried. */
    private static final int MOST_FOLDERS = 8;

    private ModelImporter(String name, String title, String extension) {
        super(name, title, List.of(extension), List.of(SCALE, MeshBodies.BODIES, MeshBodies.COLLISION));
    }

    /** Autodesk's FBX, binary or text. */
    public static final class Fbx extends ModelImporter {
        public Fbx() {
            super("fbx", "FBX", "fbx");
        }
    }

    /** Khronos' Collada. */
    public static final class Collada extends ModelImporter {
        public Collada() {
            super("collada", "Collada", "dae");
        }
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        return new SceneReader(convert(transfer, new ModelFolder(transfer.file()))).read();
    }

    @Override
    public Model readModel(Transfer transfer, ModelFolder folder) throws IOException {
        Document document = convert(transfer, folder);
        for (JsonValue image : document.root.get("images").items()) {
            if (image.has("uri")) {
                ((ObjectNode) image.node)
                        .put("uri", find(image.get("uri").text(), folder).replace("%", "%25"));
            }
        }
        return new ArtReader(document).read();
    }

    private Document convert(Transfer transfer, ModelFolder folder) throws IOException {
        byte[] extension = extensions().get(0).getBytes(StandardCharsets.US_ASCII);
        byte[] glb = ChildProcess.ofModels(title())
                .run(List.of(extension, content(transfer)), cause -> transfer.error(0, cause))
                .get(0);
        Document document = Document.of(Glb.read(Glb.littleEndian(glb.clone()), transfer), transfer, folder);
        report(document.root.get("asset").get("extras"), transfer);
        return document;
    }

    /** Assimp takes text only as UTF-8. */
    private byte[] content(Transfer transfer) throws IOException {
        if (new String(ModelFile.head(transfer, BINARY_FBX.length()), StandardCharsets.ISO_8859_1).equals(BINARY_FBX)) {
            return Files.readAllBytes(transfer.file());
        }

        String text = ModelFile.text(transfer);
        if (text.isBlank()) {
            throw transfer.error(0, "it is empty");
        } else if (this instanceof Collada) {
            ColladaGaps.report(text, transfer);
        }
        return text.replaceFirst("\\A(<\\?xml[^>]*?)\\s+encoding=[\"'][^\"']*[\"']", "$1")
                .getBytes(StandardCharsets.UTF_8);
    }

    private static void report(JsonValue notes, Transfer transfer) throws SceneException {
        for (JsonValue note : notes.get(LOST).items()) {
            transfer.lost(
                    note.has("id") ? note.get("id").text() : null,
                    note.get("text").text());
        }
        for (JsonValue note : notes.get(ROUGH).items()) {
            transfer.rough(
                    note.has("id") ? note.get("id").text() : null,
                    note.get("text").text());
        }
    }

    /**
     * These formats name a texture by its path on the artist's machine. The longest end of that path which is a file in the
     * model's folder is taken, or else the file's name in {@code textures}, or else its name alone.
     */
    private static String find(String path, ModelFolder folder) {
        List<String> parts = List.of(path.split("[/\\\\]", -1));
        String name = parts.get(parts.size() - 1);
        List<String> places = new ArrayList<>();
        for (int from = Math.max(0, parts.size() - MOST_FOLDERS); from < parts.size(); from++) {
            places.add(String.join("/", parts.subList(from, parts.size())));
        }
        places.addAll(List.of("textures/" + name, "Textures/" + name));
        return places.stream()
                .filter(place -> isThere(place, folder))
                .findFirst()
                .orElse(name);
    }

    private static boolean isThere(String name, ModelFolder folder) {
        try {
            folder.file(name);
            return true;
        } catch (ModelFolder.Refused e) {
            return false;
        }
    }
}

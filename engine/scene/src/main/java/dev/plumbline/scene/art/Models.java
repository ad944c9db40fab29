package dev.plumbline.scene.art;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.shape.Placeholder;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The models as one job sees them: make one for a job, and ask it for any number of bodies, on any threads but the UI's. It
 * looks at each file once. All jobs share one copy of a model for as long as its files stay the same. Every exception's
 * message names the file and the cause.
 */
public final class Models {
    /** A small file can show one mesh very often. */
    private static final long MAX_TRIANGLES = 10_000_000;

    private final Map<String, ModelCache.Reading> readings = new ConcurrentHashMap<>();
    private final Map<Art, ShapeDef.Mesh> meshes = new ConcurrentHashMap<>();

    /** Make one for each job. The files behind it are cached for the whole program. */
    public Models() {}

    /** A submesh, and the transform from its frame to a body's. */
    public record Shown(Submesh submesh, Affine transform) {
        /** The submesh in the body's frame. */
        public Submesh placed() {
            return submesh.transformed(transform);
        }
    }

    static @Nullable Importer importerOf(Path file) {
        try {
            return Formats.importer(file, null);
        } catch (SceneException unknownExtension) {
            return null;
        }
    }

    /** The model in the file that an {@link Art} names. */
    public Model model(String file) throws IOException {
        ModelCache.Reading reading = readings.get(file);
        if (reading == null) {
            reading = ModelCache.get(file);
            readings.put(file, reading);
        }
        Model model = reading.model();
        if (model == null) {
            throw new IOException(reading.failure());
        }
        return model;
    }

    /** The submeshes that the art shows. */
    public List<Shown> shown(Art art) throws IOException {
        Model model = model(art.model());
        String name = art.node();
        Model.Node only = name == null ? null : model.node(name);
        if (name != null && only == null) {
            throw new IOException(art.model() + ": it has no mesh named " + Words.quote(name));
        }
        List<Shown> shown = new ArrayList<>();
        long triangles = 0;
        for (Model.Node node : only == null ? model.shown() : List.of(only)) {
            Affine place = Affine.scaling(art.scale())
                    .times(only == null ? node.transform() : node.transform().stretch());
            for (Submesh surface : node.submeshes()) {
                shown.add(new Shown(surface, place));
                triangles += surface.mesh().triangleCount();
            }
            if (triangles > MAX_TRIANGLES) {
                throw new IOException(art.model() + ": it shows more triangles than the limit of 10,000,000");
            }
        }
        if (triangles == 0) {
            throw new IOException(art.model() + ": " + (name == null ? "it" : Words.quote(name)) + " has no triangles");
        }
        return shown;
    }

    /** The art's triangles in its body's frame, welded. Equal art gives one object. */
    public ShapeDef.Mesh mesh(Art art) throws IOException {
        ShapeDef.Mesh mesh = meshes.get(art);
        if (mesh == null) {
            ShapeDef.Mesh joined = Meshes.joined(shown(art).stream()
                    .map(each -> each.transform().apply(each.submesh().mesh()))
                    .toList());
            mesh = Meshes.welded(joined.vertices(), joined.triangles());
            meshes.put(art, mesh);
        }
        return mesh;
    }

    /** What a body looks like: the triangles of its art if it names any, or else its own shape. */
    public ShapeDef shape(Body body) throws IOException {
        Art art = body.art();
        return art == null ? body.shape() : mesh(art);
    }

    /** A reference body at the origin that shows the art. Its shape is the box around the art. */
    public Body body(String id, Art art) throws IOException {
        Bounds bounds = Bounds.around(Vec3.listOf(mesh(art).vertices()));
        return Body.of(id, Placeholder.around(bounds)).withReference(true).withArt(art);
    }

    /** The models asked for so far of which a file has since changed, come or gone. A new {@code Models} sees them anew. */
    public List<String> changed() {
        return readings.entrySet().stream()
                .filter(entry -> !entry.getValue().isCurrent())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }
}

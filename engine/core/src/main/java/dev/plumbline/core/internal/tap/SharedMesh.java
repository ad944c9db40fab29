package dev.plumbline.core.internal.tap;

import dev.plumbline.core.Shape;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a scene's mesh in little memory. It is kept out of the public API, where a shape cannot be changed. */
public final class SharedMesh {
    /** A smaller mesh would save under 42 MB by being indexed. */
    private static final int FEWEST_INDEXED = 500_000;

    private static volatile boolean indexing;
    private static volatile @Nullable Maker maker;

    /** Checks the arrays, and keeps them. */
    public interface Maker {
        Shape mesh(double[] vertices, int[] triangles, boolean indexed);
    }

    private SharedMesh() {}

    /** The shape's class calls this as it is loaded. */
    public static void makeWith(Maker function) {
        maker = function;
    }

    /** Makes the large meshes that this program builds from now on indexed. No result changes, but queries take about a tenth longer. */
    public static void indexLargeOnes() {
        indexing = true;
    }

    /** As {@link Shape#mesh}, without the copies. Nothing may change the arrays afterwards. */
    public static Shape of(double[] vertices, int[] triangles) {
        try {
            MethodHandles.lookup().ensureInitialized(Shape.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("Shape is a public class of this module", e);
        }
        return Objects.requireNonNull(maker)
                .mesh(vertices, triangles, indexing && triangles.length / 3 >= FEWEST_INDEXED);
    }
}

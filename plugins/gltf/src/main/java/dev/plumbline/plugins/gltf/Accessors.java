package dev.plumbline.plugins.gltf;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;

/**
 * Reads a document's accessors, which are its arrays of numbers. JglTF decodes them, one at a time and after they are
 * checked here: its model of a whole file gives no place for an error, and misreads a sparse accessor with an offset.
 */
final class Accessors {
    /** The most bytes that glTF allows from one element to the next. */
    private static final int MAX_STRIDE = 252;

    private final JsonValue root;
    private final Buffers buffers;

    Accessors(JsonValue root, Buffers buffers) {
        this.root = root;
        this.buffers = buffers;
    }

    static String type(int width) {
        return switch (width) {
            case 1 -> "SCALAR";
            case 16 -> "MAT4";
            default -> "VEC" + width;
        };
    }

    /** How many elements the accessor that the reference names says that it has. */
    int count(JsonValue reference) throws SceneException {
        JsonValue accessor = reference.in(root.get("accessors"));
        int count = accessor.get("count").count();
        if (accessor.has("bufferView")) {
            long bytes = view(accessor).get("byteLength").count();
            if (count > bytes) {
                throw overfull(accessor, count, bytes);
            }
        }
        return count;
    }

    private JsonValue view(JsonValue accessor) throws SceneException {
        return accessor.get("bufferView").in(root.get("bufferViews"));
    }

    private static SceneException overfull(JsonValue accessor, int count, long bytes) {
        return accessor.error("it promises " + Transfer.count(count, "element") + ", more than its view of "
                + Transfer.count(bytes, "byte") + " holds");
    }

    /** The accessor's numbers, {@code width} for each element. The caller has held its {@link #count} to a limit. */
    double[] read(JsonValue reference, int width) throws SceneException {
        JsonValue accessor = reference.in(root.get("accessors"));
        if (!accessor.get("type").text().equalsIgnoreCase(type(width))) {
            throw accessor.get("type").error("must be " + type(width) + " for " + reference.place());
        }
        int count = accessor.get("count").count();
        JsonValue sparse = accessor.get("sparse");
        double[] values;
        if (accessor.has("bufferView")) {
            values = elements(accessor, accessor, count, width);
        } else if (sparse.exists()) {
            values = new double[count * width];
        } else {
            throw accessor.error("it promises " + Transfer.count(count, "element") + ", but has no bufferView");
        }
        if (sparse.exists()) {
            int changes = sparse.get("count").count();
            if (changes > count) {
                throw sparse.get("count").error("must be at most the accessor's count, " + count);
            }
            double[] where = elements(sparse.get("indices"), sparse.get("indices"), changes, 1);
            double[] what = elements(sparse.get("values"), accessor, changes, width);
            for (int i = 0; i < changes; i++) {
                if (!isIndex(where[i], count)) {
                    throw sparse.error("there is no element " + Numbers.text(where[i]));
                }
                System.arraycopy(what, width * i, values, width * (int) where[i], width);
            }
        }
        return values;
    }

    static boolean isIndex(double value, int count) {
        return value >= 0 && value < count && value == (int) value;
    }

    /** The source gives the view and the offset, and the format the component type. They differ for sparse values. */
    private double[] elements(JsonValue source, JsonValue format, int count, int width) throws SceneException {
        int type = format.get("componentType").count();
        if (type < GltfConstants.GL_BYTE || type > GltfConstants.GL_FLOAT || type == GltfConstants.GL_INT) {
            throw format.get("componentType").error(type + " is not a type of glTF");
        }
        ElementType element = ElementType.valueOf(type(width));
        int size = element.getByteStride(type);
        JsonValue view = view(source);
        int given = view.get("byteStride").count(0);
        int stride = given == 0 ? size : given;
        if (stride < size || stride > MAX_STRIDE) {
            throw view.get("byteStride").error("must be at least " + size + " and at most " + MAX_STRIDE);
        }
        int start = source.get("byteOffset").count(0);
        long length = count == 0 ? 0 : (count - 1L) * stride + size;
        if (start + length > view.get("byteLength").count()) {
            throw overfull(source, count, view.get("byteLength").count());
        }
        AccessorData data =
                AccessorDatas.create(type, buffers.read(view, start, (int) length), 0, count, element, stride);
        boolean normalized = format.get("normalized").flag() && type != GltfConstants.GL_FLOAT;
        boolean signed = type == GltfConstants.GL_BYTE || type == GltfConstants.GL_SHORT;
        double largest = (1L << (Byte.SIZE * size / width - (signed ? 1 : 0))) - 1;
        double[] values = new double[count * width];
        for (int i = 0; i < values.length; i++) {
            double value = component(data, i);
            if (!Double.isFinite(value)) {
                throw source.error("element " + i / width + " is not a finite number");
            }
            values[i] = normalized ? Math.max(-1, value / largest) : value;
        }
        return values;
    }

    private static double component(AccessorData data, int index) {
        if (data instanceof AccessorByteData bytes) {
            return bytes.getInt(index);
        } else if (data instanceof AccessorShortData shorts) {
            return shorts.getInt(index);
        } else if (data instanceof AccessorIntData ints) {
            return (double) ints.getLong(index);
        }
        return Numbers.widen(((AccessorFloatData) data).get(index));
    }
}

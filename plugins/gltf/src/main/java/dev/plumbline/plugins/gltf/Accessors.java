package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Budget;
import dev.plumbline.plugins.support.Limit;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads the arrays of numbers of a document. */
final class Accessors {
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;

    private final Json root;
    private final Buffers buffers;
    private final Budget budget;

    Accessors(Json root, Buffers buffers, Budget budget) {
        this.root = root;
        this.buffers = buffers;
        this.budget = budget;
    }

    static String type(int width) {
        return width == 1 ? "SCALAR" : "VEC" + width;
    }

    /** How many elements the accessor that the reference names says that it has. */
    int count(Json reference) throws SceneException {
        Json accessor = reference.in(root.get("accessors"));
        int count = accessor.get("count").count();
        if (accessor.has("bufferView")) {
            long bytes = buffers.view(accessor.get("bufferView").in(root.get("bufferViews")))
                    .length();
            if (count > bytes) {
                throw overfull(accessor, count, bytes);
            }
        }
        return count;
    }

    private static SceneException overfull(Json accessor, int count, long bytes) {
        return accessor.error("it promises " + Numbers.count(count, "element") + ", more than its view of "
                + Numbers.count(bytes, "byte") + " holds");
    }

    /** The numbers of the accessor that the reference names, which must have this many for each element. */
    double[] read(Json reference, int width) throws SceneException {
        Json accessor = reference.in(root.get("accessors"));
        if (!accessor.get("type").text().equalsIgnoreCase(type(width))) {
            throw accessor.get("type").error("must be " + type(width) + " for " + reference.place());
        }
        int count = accessor.get("count").count();
        Json sparse = accessor.get("sparse");
        double[] values;
        if (accessor.has("bufferView")) {
            values = elements(accessor, accessor, count, width);
        } else if (sparse.exists()) {
            values = allocate(accessor, count, width, 0);
        } else {
            throw accessor.error("it promises " + Numbers.count(count, "element") + ", but has no bufferView");
        }
        if (sparse.exists()) {
            int changes = sparse.get("count").count();
            double[] where = elements(sparse.get("indices"), sparse.get("indices"), changes, 1);
            double[] what = elements(sparse.get("values"), accessor, changes, width);
            for (int i = 0; i < changes; i++) {
                if (where[i] < 0 || where[i] >= count) {
                    throw sparse.error("there is no element " + (long) where[i]);
                }
                System.arraycopy(what, width * i, values, width * (int) where[i], width);
            }
        }
        return values;
    }

    private double[] allocate(Json place, int count, int width, long bytes) throws SceneException {
        budget.count(Limit.ACCESSOR_NUMBERS, (long) count * width, place);
        budget.count(Limit.BUFFER_BYTES, bytes, place);
        budget.requireRoom(bytes + 2L * Double.BYTES * count * width, place);
        return new double[count * width];
    }

    private double[] elements(Json source, Json form, int count, int width) throws SceneException {
        Json view = source.get("bufferView").in(root.get("bufferViews"));
        Span whole = buffers.view(view);
        int type = form.get("componentType").count();
        int size =
                switch (type) {
                    case BYTE, UNSIGNED_BYTE -> 1;
                    case SHORT, UNSIGNED_SHORT -> 2;
                    case UNSIGNED_INT, FLOAT -> 4;
                    default -> throw form.get("componentType").error(type + " is not a type of glTF");
                };
        int stride = Math.max(size * width, view.get("byteStride").count(0));
        int start = source.get("byteOffset").count(0);
        long length = count == 0 ? 0 : (count - 1L) * stride + (long) size * width;
        if (start + length > whole.length()) {
            throw overfull(source, count, whole.length());
        }
        boolean normalized = form.get("normalized").flag() && type != FLOAT;
        double largest = (1L << (8 * size - (type == BYTE || type == SHORT ? 1 : 0))) - 1;
        double[] values = allocate(source, count, width, length);
        ByteBuffer bytes;
        try {
            bytes = whole.slice(start, length).read();
        } catch (IOException e) {
            throw view.error("its buffer cannot be read: " + e.getMessage());
        }
        for (int i = 0; i < values.length; i++) {
            double value = component(bytes, i / width * stride + i % width * size, type);
            if (!Double.isFinite(value)) {
                throw source.error("element " + i / width + " is not a finite number");
            }
            values[i] = normalized ? Math.max(-1, value / largest) : value;
        }
        return values;
    }

    private static double component(ByteBuffer bytes, int at, int type) {
        return switch (type) {
            case BYTE -> bytes.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at));
            case SHORT -> bytes.getShort(at);
            case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(at));
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
            default -> Numbers.widen(bytes.getFloat(at));
        };
    }
}

package dev.plumbline.core.internal.save;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.JointId;
import dev.plumbline.core.Shape;
import dev.plumbline.core.internal.shape.Geometry;

/** Takes handles and shapes apart, and makes handles again, which only the public package can do. */
@SuppressWarnings("exports")
public interface Handles {
    /** All that tells one handle from another. */
    record Parts(int index, long serial, long stamp, String name) {
        /** A character keeps the serial of its ground in a double. */
        static final long LAST_SERIAL = 1L << 53;

        void write(PropertyWriter out) {
            out.whole("index", index);
            out.whole("serial", serial);
            out.whole("stamp", stamp);
            out.text("name", name);
        }

        static Parts read(PropertyReader in, int places) {
            return new Parts(
                    in.index("index", places),
                    in.whole("serial", 0, 1, LAST_SERIAL),
                    in.whole("stamp", 0),
                    in.text("name"));
        }
    }

    Parts of(BodyId body);

    Parts of(JointId joint);

    BodyId body(Parts parts);

    JointId joint(Parts parts);

    Geometry geometry(Shape shape);
}

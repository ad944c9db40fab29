package dev.plumbline.scene.binary;

import java.io.IOException;

/** Bytes that are not what was written. The message gives the cause, and whoever catches it adds file and place. */
public final class Damage extends IOException {
    private static final long serialVersionUID = 1;

    public Damage(String cause) {
        super(cause);
    }
}

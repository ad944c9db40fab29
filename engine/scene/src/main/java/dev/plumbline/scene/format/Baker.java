package dev.plumbline.scene.format;

import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.util.Map;

/** The extension point for data that is worked out from a scene and stored in its level pack, region by region. */
public interface Baker {
    /** The name under which a region holds the data. Of two bakers with one name, the later found is used. */
    String attachment();

    /**
     * The bytes of each region that has any, by the region's id. It tells the transfer of what it could not bake. One
     * instance serves every export, on any thread.
     */
    Map<String, byte[]> bake(Scene scene, Transfer transfer) throws IOException;
}

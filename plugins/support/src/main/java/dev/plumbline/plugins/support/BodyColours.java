package dev.plumbline.plugins.support;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import java.util.HashMap;
import java.util.Map;

/** The colours in which exports show colliders: the layer's own, or else one for each type of body. */
public final class BodyColours {
    private static final int SENSOR = 0x5fd08a;

    private final Map<String, Integer> ofLayers = new HashMap<>();

    public BodyColours(Scene scene) {
        for (Layer layer : scene.layers()) {
            String colour = layer.color();
            if (colour != null) {
                ofLayers.put(layer.name(), Integer.parseInt(colour.substring(1), 16));
            }
        }
    }

    /** As 0xRRGGBB, in sRGB. */
    public int of(Body body) {
        int ofType =
                switch (body.type()) {
                    case STATIC -> 0xb4b9c0;
                    case KINEMATIC -> 0x6f9fe0;
                    case DYNAMIC -> 0xe0a458;
                };
        return ofLayers.getOrDefault(body.layer(), body.sensor() ? SENSOR : ofType);
    }
}

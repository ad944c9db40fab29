package dev.plumbline.scene.check;

import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a scene's JSON.
 *
 * @param step a key, or an Integer for a position in a list
 */
public record Place(@Nullable Place parent, Object step) {
    public static final Place ROOT = new Place(null, "");

    public Place key(String key) {
        return new Place(this, key);
    }

    public Place index(int index) {
        return new Place(this, index);
    }

    /** A place within the value here, given from that value as the root. */
    Place then(Place within) {
        return within.parent == null ? this : new Place(then(within.parent), within.step);
    }

    /** Whether it is right under one of the scene's instances, where its parts are reported. */
    boolean isInInstance() {
        Place list = parent == null ? null : parent.parent;
        return list != null && list.step.equals("instances") && ROOT.equals(list.parent);
    }

    /** How many lists and objects are around it. */
    public int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    List<Object> steps() {
        List<Object> steps = new ArrayList<>();
        for (Place place = this; place.parent != null; place = place.parent) {
            steps.add(0, place.step);
        }
        return steps;
    }

    /** Steps as in {@code bodies[3].shape}. */
    static String spell(List<Object> steps) {
        StringBuilder text = new StringBuilder();
        for (Object step : steps) {
            if (step instanceof String key) {
                text.append(text.length() == 0 ? "" : ".").append(key.matches("[\\w-]{1,60}") ? key : Words.quote(key));
            } else {
                text.append('[').append(step).append(']');
            }
        }
        return text.toString();
    }
}

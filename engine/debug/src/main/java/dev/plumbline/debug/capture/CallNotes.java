package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Response;
import dev.plumbline.core.World;
import dev.plumbline.debug.recording.Aside;
import dev.plumbline.debug.recording.CallList;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Joint;
import java.util.ArrayList;
import java.util.List;

/** Collects a game's calls as actions, with the asides that a scene needs to repeat them. */
final class CallNotes {
    private final World world;
    private final SceneIds naming;
    private final List<Action.Effect> actions = new ArrayList<>();
    private final List<Joint> joints = new ArrayList<>();
    private final List<Aside> asides = new ArrayList<>();
    private long layersNoted;

    CallNotes(WorldDescriber describer) {
        world = describer.world;
        naming = describer.naming;
        layersNoted = naming.namedLayers();
    }

    void add(Action.Effect effect) {
        actions.add(effect);
    }

    void add(Joint joint) {
        joints.add(joint);
    }

    void aside(Aside.Kind kind, long number, String... words) {
        asides.add(new Aside(actions.size(), kind, List.of(words), number));
    }

    /** Notes a body's mask if it has layers that have no name yet. Call it just after the action that gives the mask. */
    void noteMask(BodyId body) {
        if ((world.mask(body) & ~naming.namedLayers()) != 0) {
            aside(Aside.Kind.MASK, world.mask(body), naming.body(body));
        }
    }

    /** Notes the layers that have come into use. No call has changed their cells so far, or that would have named them. */
    void noteLayers() {
        for (long fresh = naming.namedLayers() & ~layersNoted; fresh != 0; fresh &= fresh - 1) {
            int layer = Long.numberOfTrailingZeros(fresh);
            layersNoted |= 1L << layer;
            aside(Aside.Kind.LAYER, layer, naming.layer(layer));
            for (long rest = layersNoted; rest != 0; rest &= rest - 1) {
                int other = Long.numberOfTrailingZeros(rest);
                if (world.response(layer, other) != Response.BLOCK) {
                    aside(
                            Aside.Kind.CELL,
                            List.of(Response.values()).indexOf(world.response(layer, other)),
                            naming.layer(layer),
                            naming.layer(other));
                }
            }
        }
    }

    /** All that has been collected. */
    CallList list() {
        noteLayers();
        return actions.isEmpty() && asides.isEmpty() && joints.isEmpty()
                ? CallList.NONE
                : new CallList(actions, joints, asides);
    }

    void clear() {
        actions.clear();
        joints.clear();
        asides.clear();
    }
}

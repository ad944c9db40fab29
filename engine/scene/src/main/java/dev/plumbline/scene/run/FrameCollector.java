package dev.plumbline.scene.run;

import dev.plumbline.core.BlockedMove;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies what a world holds at the end of a tick into a frame. */
public final class FrameCollector {
    private final World world;
    private final Tap tap;
    private final Definitions definitions;
    private final BodyRegistry registry;

    public FrameCollector(World world, Definitions definitions, BodyRegistry registry) {
        this.world = world;
        tap = Tap.of(world);
        this.definitions = definitions;
        this.registry = registry;
    }

    /** Adds the bodies and events, which are the bulk of a frame. */
    public void describeBulk(Frame.Builder frame) {
        for (BodyId body : registry.listed()) {
            if (!world.isCharacter(body)) {
                frame.body(state(body));
            }
        }
        events().forEach(frame::event);
    }

    public void describeRest(Scene scene, Frame.Builder frame) {
        for (CharacterBody character : world.characters()) {
            BodyId body = character.body();
            if (!world.isLoaded(body)) {
                continue;
            }
            frame.character(FrameParts.BY_NAME.character(
                    world, body, definitions.layerName(world.layer(body)), definitions.layerNames(world.mask(body))));
        }
        registry.describe(frame);
        registry.joints.describe(frame);
        for (ColliderGroup group : scene.groups()) {
            if (world.group(group.id()).isLoaded()) {
                frame.loadedGroup(group.id());
            }
        }
        for (BlockedMove move : world.blockedMoves()) {
            frame.move(FrameParts.BY_NAME.move(move));
        }
        world.warnings().forEach(frame::warning);
        tap.exemptions()
                .forEach(pair -> frame.exemption(
                        new Frame.Exemption(pair.a().name(), pair.b().name(), pair.byFilter(), List.of())));
    }

    /** The bodies that a frame lists, and those of the characters, as they are now. */
    public List<Frame.BodyState> bodies() {
        return registry.listed().stream().map(this::state).toList();
    }

    /** Null unless a body or a character with this id is in the world. */
    public Frame.@Nullable BodyState body(String id) {
        BodyId body = registry.find(id);
        return body == null || !world.isLoaded(body) ? null : state(body);
    }

    private Frame.BodyState state(BodyId body) {
        return FrameParts.BY_NAME.body(
                world, body, definitions.layerName(world.layer(body)), definitions.layerNames(world.mask(body)));
    }

    public List<Frame.Event> events() {
        return FrameParts.BY_NAME.events(tap);
    }
}

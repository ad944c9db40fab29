package dev.plumbline.plugins.gdx;

import com.badlogic.gdx.physics.bullet.dynamics.CustomActionInterface;
import com.badlogic.gdx.physics.bullet.dynamics.InternalTickCallback;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells the levels and recorders of one world of its steps. It hears of a step's end as an action, of which a world has
 * any number. A world has only one {@link InternalTickCallback}, which a level with lifts or conveyors takes if it is free.
 */
final class GdxSteps {
    private static final IdentityHashMap<btDynamicsWorld, GdxSteps> OF_WORLD = new IdentityHashMap<>();

    private final btDynamicsWorld world;
    private final List<WorldReader.Steps> listeners = new CopyOnWriteArrayList<>();
    private final CustomActionInterface after;
    private final CustomActionInterface last;
    private @Nullable InternalTickCallback before;
    private boolean wanted;
    private boolean passedOn;
    private boolean begun;

    private GdxSteps(btDynamicsWorld world) {
        this.world = world;
        last = action(this::end);
        // Bullet runs actions in order, those added meanwhile included. So the end comes after every character's move.
        after = action(seconds -> world.addAction(last));
        world.addAction(after);
    }

    private static CustomActionInterface action(DoubleConsumer step) {
        return new CustomActionInterface() {
            @Override
            public void updateAction(float seconds) {
                step.accept(seconds);
            }

            @Override
            public void debugDraw() {}
        };
    }

    private void end(double seconds) {
        world.removeAction(last);
        // Nothing may have told of the step's start.
        begin(seconds);
        begun = false;
        listeners.forEach(listener -> listener.after(seconds));
    }

    private void takeCallback() {
        wanted = true;
        if (world.getWorldUserInfo() == 0) {
            before = new InternalTickCallback(world, true) {
                @Override
                public void onInternalTick(btDynamicsWorld stepped, float seconds) {
                    begin(seconds);
                }
            };
        }
    }

    static synchronized void beforeStep(btDynamicsWorld world, float seconds) {
        // A callback is handed a new wrapper of its world each time.
        for (GdxSteps steps : List.copyOf(OF_WORLD.values())) {
            if (steps.world.getCPointer() == world.getCPointer()) {
                steps.passedOn = true;
                steps.begin(seconds);
            }
        }
    }

    static synchronized Runnable listen(btDynamicsWorld world, WorldReader.Steps listener) {
        GdxSteps steps = OF_WORLD.computeIfAbsent(world, GdxSteps::new);
        steps.listeners.add(listener);
        if (listener.setsVelocities()) {
            steps.takeCallback();
        }
        return () -> leave(steps, listener);
    }

    /** Whether a level needs to hear of a step's start, and the game has the callback and has not passed it on. */
    static synchronized boolean isTaken(btDynamicsWorld world) {
        GdxSteps steps = OF_WORLD.get(world);
        return steps != null
                && steps.wanted
                && !steps.passedOn
                && (steps.before == null || world.getWorldUserInfo() != steps.before.getCPointer());
    }

    private static synchronized void leave(GdxSteps steps, WorldReader.Steps listener) {
        steps.listeners.remove(listener);
        if (steps.listeners.isEmpty()) {
            OF_WORLD.remove(steps.world);
            steps.dispose();
        }
    }

    private void begin(double seconds) {
        if (!begun) {
            begun = true;
            listeners.forEach(listener -> listener.before(seconds));
        }
    }

    private void dispose() {
        if (!world.isDisposed()) {
            world.removeAction(after);
            world.removeAction(last);
            if (before != null && world.getWorldUserInfo() == before.getCPointer()) {
                before.detach();
                world.setWorldUserInfo(0);
            }
        }
        after.dispose();
        last.dispose();
        if (before != null) {
            before.dispose();
        }
    }
}

package dev.plumbline.debug.capture;

import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.core.internal.tap.Watcher;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The captures that watch one world, such as a file's and an attached window's. Each began at its own tick and ends by
 * itself. A world has one watcher, so several stand behind a proxy, which no new call of {@link Watcher} can miss.
 */
final class Captures implements InvocationHandler {
    private final List<Capture> all;

    private Captures(List<Capture> all) {
        this.all = all;
    }

    static List<Capture> of(World world) {
        Watcher watcher = Tap.of(world).watcher();
        if (watcher instanceof Capture only) {
            return List.of(only);
        }
        return watcher == null ? List.of() : ((Captures) Proxy.getInvocationHandler(watcher)).all;
    }

    static void set(World world, List<Capture> all) {
        Tap.of(world)
                .setWatcher(
                        switch (all.size()) {
                            case 0 -> null;
                            case 1 -> all.get(0);
                            default ->
                                (Watcher) Proxy.newProxyInstance(
                                        Watcher.class.getClassLoader(),
                                        new Class<?>[] {Watcher.class},
                                        new Captures(all));
                        });
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        Object result = null;
        try {
            for (Capture capture : all) {
                result = method.invoke(capture, arguments);
            }
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        return result;
    }
}

package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A method that changes a world must be recorded as an action. The world's hash tells which do. */
class EveryCallTest {
    /** What sets only the game's own objects and code. A cut lists the code as left out. */
    private static final Set<String> NO_STATE =
            Set.of("setUserData", "setContactFilter", "setListener", "readPose", "readVelocityAt");

    private static final int MOST_TRIES = 200;

    @TempDir
    Path folder;

    @Test
    void everyMethodThatChangesAWorldHasAnAction() throws IOException {
        Path file = folder.resolve("calls.plrec");
        List<String> neverChanged = new ArrayList<>();
        List<String> unrecorded = new ArrayList<>();
        RandomGame start = new RandomGame(1);
        start.populate();
        start.play(60);
        for (Method method : RandomGame.METHODS) {
            boolean verb = method.getReturnType() == void.class && !NO_STATE.contains(method.getName());
            RandomGame game = new RandomGame(1).withCallbacks();
            game.resume(start);
            if (!verb && !changes(game, method)) {
                continue;
            }
            int changedAt = 0;
            try (Recorder recorder = Recorder.start(game.world, file)) {
                for (int i = 0; i < MOST_TRIES && changedAt == 0; i++) {
                    long before = game.world.hash();
                    game.call(method);
                    changedAt = game.world.hash() == before ? 0 : (int) game.world.tick() + 1;
                    game.world.step();
                    if (changedAt == 0 && verb) {
                        game.play(3);
                        game.world.step();
                    }
                }
            }
            try (Recording recording = Recording.open(file)) {
                if (changedAt > 0 && recording.actionsAt(changedAt).isEmpty()) {
                    unrecorded.add(RandomGame.signature(method));
                } else if (changedAt == 0 && verb) {
                    neverChanged.add(RandomGame.signature(method));
                }
            }
        }
        assertThat(unrecorded)
                .as("methods that change a world, and tell no call of Calls")
                .isEmpty();
        assertThat(neverChanged)
                .as("methods that RandomGame could not make change anything")
                .isEmpty();
    }

    private static boolean changes(RandomGame game, Method method) {
        long before = game.world.hash();
        for (int i = 0; i < 20; i++) {
            game.call(method);
        }
        return game.world.hash() != before;
    }
}

package dev.plumbline.editor.live;

import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.debug.live.ListedGame;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Waits for a game of some name to start. It is for one thread at a time. */
final class GameSearch {
    private static final long LOOK_MILLIS = 100;

    /** While a game is still there, only its peers need noting, which is in no hurry. */
    private static final long SLOW_LOOK_MILLIS = 500;

    private final GameFolder folder;
    private final String name;

    /** Those that ran beside the game before, such as its peer in a network game, and those that were tried. */
    private final Set<ListedGame> passedOver = new HashSet<>();

    GameSearch(GameFolder folder, String name) {
        this.folder = folder;
        this.name = name;
    }

    String name() {
        return name;
    }

    /** Gives a game that started after {@code before} was gone, or with null any game of the name. */
    ListedGame next(@Nullable ListedGame before) throws IOException, InterruptedException {
        while (true) {
            List<ListedGame> games = folder.games();
            boolean stillThere = before != null && games.contains(before);
            if (stillThere) {
                passedOver.addAll(games);
            }
            Optional<ListedGame> found = games.stream()
                    .filter(game -> game.name().equals(name) && passedOver.add(game))
                    .findFirst();
            if (found.isPresent()) {
                return found.get();
            }
            Thread.sleep(stillThere ? SLOW_LOOK_MILLIS : LOOK_MILLIS);
        }
    }
}

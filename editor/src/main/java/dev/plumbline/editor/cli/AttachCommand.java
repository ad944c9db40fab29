package dev.plumbline.editor.cli;

import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.debug.live.ListedGame;
import dev.plumbline.editor.window.EditorApp;
import dev.plumbline.scene.json.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "attach", description = "Opens the editor on a running game, or lists the games.")
final class AttachCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "A game's name or process number. The window waits for a name that is not running yet."
                    + " The default is the only game.")
    @Nullable
    String wanted;

    @Option(names = "--list", description = "Prints the games that can be attached to, and opens no window.")
    boolean list;

    @Option(names = "--json", description = "Prints the list as one line of JSON for each game.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        List<ListedGame> games = GameFolder.ofThisUser().games().stream()
                .filter(game ->
                        wanted == null || wanted.equals(game.name()) || wanted.equals(String.valueOf(game.process())))
                .toList();
        if (list || json) {
            print(games);
        } else if (games.size() > 1) {
            throw new IOException("say which game, by its name or process number: "
                    + games.stream().map(ListedGame::title).collect(Collectors.joining(", ")));
        } else if (games.size() == 1) {
            Display.require("the editor");
            EditorApp.attach(attachment -> attachment.attach(games.get(0)));
        } else {
            String name = nameToAwait();
            Display.require("the editor");
            EditorApp.attach(attachment -> attachment.await(name));
        }
        return Main.FINE;
    }

    private String nameToAwait() throws IOException {
        if (wanted == null) {
            throw new IOException("no game is listening; give a game's name to wait for it");
        } else if (wanted.matches("\\d+")) {
            throw new IOException("no game is listening in process " + wanted);
        }
        try {
            GameFolder.requireName(wanted);
        } catch (IllegalArgumentException e) {
            throw new IOException("a game's " + e.getMessage(), e);
        }
        return wanted;
    }

    private void print(List<ListedGame> games) throws IOException {
        if (games.isEmpty() && !json) {
            console().error("No game is listening.");
        }
        for (ListedGame game : games) {
            JsonObject object = new JsonObject().put("name", game.name()).put("process", game.process());
            console().line(json ? object.toString() : game.title());
        }
    }
}

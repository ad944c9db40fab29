package dev.plumbline.editor.live;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.live.ListedGame;
import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.command.DebugCommands;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;

/** The commands for attaching to a game, and the button that lists the games and shows how the attached one is. */
public final class AttachControls {
    private static final String MENU = "Debug";
    private static final String NO_GAME = "No game is listening";
    private static final String HOW = "A game opts in with DebugPort.open(world, \"name\").";

    private final Attachment attachment;
    private final Prompts prompts;

    public AttachControls(Attachment attachment, Prompts prompts) {
        this.attachment = attachment;
        this.prompts = prompts;
    }

    public void addTo(Commands commands, DebugCommands debug) {
        commands.add(
                Command.of(MENU, "Attach to a game…", this::ask),
                Command.of(MENU, "Detach from the game", attachment::detach).when(attachment::isActive),
                Command.of(MENU, "Save the game's earlier run…", () -> saveEarlier(debug))
                        .when(() -> attachment.earlierRun() != null));
    }

    private void saveEarlier(DebugCommands debug) {
        Path earlier = Objects.requireNonNull(attachment.earlierRun());
        debug.saveRecording("earlier-run", file -> () -> {
            try (Recording run = Recording.open(earlier)) {
                Recording.write(run, run.firstTick(), run.lastTick(), file);
            }
            return file;
        });
    }

    private void ask() {
        try {
            List<ListedGame> games = attachment.games();
            if (games.isEmpty()) {
                prompts.fail(NO_GAME, HOW);
            } else {
                prompts.ask(
                        "Attach to which game?",
                        "The window shows it in place of the document.",
                        games.stream()
                                .map(game -> new Prompts.Choice(game.title(), () -> choose(game)))
                                .toArray(Prompts.Choice[]::new));
            }
        } catch (IOException e) {
            prompts.fail("The games cannot be listed", String.valueOf(e.getMessage()));
        }
    }

    private void choose(ListedGame game) {
        if (!attachment.isAttachedTo(game)) {
            attachment.attach(game);
        }
    }

    public Region button() {
        MenuButton button = Ui.whole(Ui.named(Ui.styled(new MenuButton(), "tool", "attach"), "attach"));
        button.setFocusTraversable(false);
        button.setMnemonicParsing(false);
        button.setOnShowing(event -> button.getItems().setAll(items()));
        attachment.state().addListener((property, before, now) -> show(button));
        show(button);
        return button;
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        try {
            for (ListedGame game : attachment.games()) {
                items.add(Ui.check(game.title(), attachment.isAttachedTo(game), () -> choose(game)));
            }
            if (items.isEmpty()) {
                items.addAll(List.of(remark(NO_GAME + "."), remark(HOW)));
            }
        } catch (IOException e) {
            items.add(Ui.item("The games cannot be listed…", this::ask));
        }
        if (attachment.isActive()) {
            Attachment.State state = attachment.state().getValue();
            boolean waits = state == Attachment.State.AWAITED || state == Attachment.State.GONE;
            items.add(new SeparatorMenuItem());
            items.add(Ui.item(waits ? "Stop waiting for " + attachment.name() : "Detach", attachment::detach));
        }
        return items;
    }

    private static MenuItem remark(String text) {
        MenuItem item = Ui.item(text, () -> {});
        item.setDisable(true);
        return item;
    }

    /** The top bar has no room for the longest names, and the window's title has the whole one. */
    private static String shortened(String name) {
        return name.length() > 12 ? name.substring(0, 11) + "…" : name;
    }

    private record Look(String icon, String words, String help) {}

    private void show(MenuButton button) {
        Attachment.State state = attachment.state().getValue();
        Look look =
                switch (state) {
                    case NONE -> new Look("lan-connect", "", "Attach to a game that is running on this machine");
                    case AWAITED -> new Look("timer-sand", "awaited", "Waiting for the game to start and take a step");
                    case RUNNING ->
                        new Look("record-circle", "running", "Pause, or going back in time, holds the game");
                    case PAUSING -> new Look("timer-sand", "pausing", "The game will pause before its next step");
                    case PAUSED -> new Look("pause-circle", "paused", "The game is waiting. Play or Step moves it on");
                    case GONE -> new Look("lan-disconnect", "gone", "The window attaches again when the game restarts");
                    case DETACHED -> new Look("lan-disconnect", "detached", "The window shows the ticks that it had");
                };
        button.setText(look.words.isEmpty() ? "Attach" : shortened(attachment.name()) + ": " + look.words);
        button.setGraphic(Ui.icon(look.icon));
        Ui.tip(button, look.help);
        for (Attachment.State each : Attachment.State.values()) {
            Ui.mark(button, Words.of(each), each == state);
        }
    }
}

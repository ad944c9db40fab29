package dev.plumbline.editor.command;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.tool.Follower;
import dev.plumbline.editor.tool.Tools;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.scene.input.KeyEvent;

/** All the commands of a window, in the order and the sections in which its menus list them. */
public final class Commands {
    private final Editor editor;
    private final List<List<Command>> sections = new ArrayList<>();
    private final List<Consumer<Command>> listeners = new ArrayList<>();

    /** Begins with the commands that work on the level and its run. */
    public Commands(Editor editor, Tools tools, Driver driver) {
        this.editor = editor;
        new EditCommands(editor, tools).addTo(this);
        new AddCommands(editor, tools).addTo(this);
        new ArrangeCommands(editor).addTo(this);
        new BrushCommands(editor, tools).addTo(this);
        new ShapeCommands(editor).addTo(this);
        new PartCommands(editor).addTo(this);
        new ToolCommands(editor.toolSettings(), tools).addTo(this);
        new ViewCommands(editor.viewport(), new Follower(editor.viewport(), () -> tools.busy() || driver.hasCamera()))
                .addTo(this);
        new RunCommands(editor.playback(), driver).addTo(this);
    }

    /** Adds a section, which a line parts from the one before it in the same menu. */
    public void add(Command... section) {
        add(Arrays.stream(section));
    }

    public void add(Stream<Command> section) {
        sections.add(section.toList());
    }

    /** Adds a section whose commands come and go. It must have a submenu to itself, and never be empty. */
    public void addChanging(ObservableList<Command> section) {
        sections.add(section);
    }

    public List<List<Command>> sections() {
        return Collections.unmodifiableList(sections);
    }

    public List<Command> all() {
        return sections.stream().flatMap(List::stream).toList();
    }

    public Command titled(String title) {
        return all().stream()
                .filter(command -> command.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no command is titled " + title));
    }

    public Optional<Command> boundTo(KeyEvent event) {
        return all().stream()
                .filter(command -> command.keys().stream().anyMatch(keys -> keys.match(event)))
                .findFirst();
    }

    /** Tells of each command once it has run. */
    public void afterEach(Consumer<Command> listener) {
        listeners.add(listener);
    }

    /** Runs it if it is enabled and no drag is under way. If it is refused, the user is told why. */
    public void run(Command command) {
        if (command.enabled().getAsBoolean() && !editor.session().previewing()) {
            editor.notices().attempt(command.action());
            listeners.forEach(listener -> listener.accept(command));
        }
    }
}

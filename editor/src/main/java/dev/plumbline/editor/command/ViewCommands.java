package dev.plumbline.editor.command;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.tool.Follower;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Colouring;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.text.Words;
import java.util.Arrays;
import java.util.List;

/** The camera, the section plane, and what is shown. */
record ViewCommands(ViewportModel viewport, Follower follower) {
    private static final String MENU = "View";

    void addTo(Commands commands) {
        Workbench workbench = viewport.workbench();
        ViewState view = workbench.view();
        commands.add(
                Command.of(MENU, "Frame the selection", () -> viewport.frame(workbench.selected()))
                        .on("F"),
                Command.of(MENU, "Frame everything", () -> viewport.frame(List.of()))
                        .on("Home"),
                Command.toggling(MENU, "Follow the selection", follower.on()).on("Shift+F"),
                Command.of(MENU, "Perspective view", () -> viewport.camera().set(camera().inPerspective()))
                        .on("1")
                        .checkedIf(() -> !camera().flat()),
                flat("Top view", "2", Vec3.Y),
                flat("Front view", "3", Vec3.Z),
                flat("Side view", "4", Vec3.X),
                Command.of(MENU, "Section plane", this::toggleSection)
                        .on("Shift+X")
                        .checkedIf(() -> viewport.section().get() != null));
        commands.add(split("One view", "5", 1), split("Two views", "6", 2), split("Four views", "7", 4));
        commands.add(
                Command.of(MENU, "Hide", () -> ViewState.toggle(view.hidden(), workbench.selected()))
                        .on("H")
                        .when(workbench::hasSelection),
                Command.of(MENU, "Isolate", () -> view.toggleIsolation(workbench.selected()))
                        .on("Shift+H")
                        .when(() -> view.isIsolating() || workbench.hasSelection())
                        .checkedIf(view::isIsolating),
                Command.of(MENU, "Lock", () -> ViewState.toggle(view.locked(), workbench.selected()))
                        .on("L")
                        .when(workbench::hasSelection),
                Command.of(MENU, "Show and unlock everything", view::reset).on("Shortcut+Shift+H"));
        commands.add(Command.of(
                        MENU,
                        "Art, collision or both",
                        () -> viewport.showing().set(viewport.showing().get().next()))
                .on("T")
                .when(viewport.art()::hasArt));
        commands.add(Command.of(
                        MENU,
                        "Paint art by distance from collision",
                        () -> viewport.disagreement()
                                .setOn(!viewport.disagreement().isOn()))
                .on("Shift+T")
                .checkedIf(viewport.disagreement()::isOn)
                .when(() -> viewport.art().hasArt() || viewport.disagreement().isOn()));
        commands.add(Arrays.stream(Note.values())
                .map(note -> Command.of(MENU + "/Show", "Show " + Words.of(note), () -> viewport.toggle(note))
                        .checkedIf(() -> viewport.shows(note))));
        commands.add(Arrays.stream(Colouring.values())
                .map(by -> Command.of(
                                MENU + "/Colour",
                                "Colour by " + Words.of(by),
                                () -> viewport.colouring().set(by))
                        .checkedIf(() -> viewport.colouring().get() == by)));
    }

    private Camera camera() {
        return viewport.camera().get();
    }

    private Command split(String title, String key, int count) {
        return Command.of(MENU + "/Views", title, () -> viewport.views().split(count))
                .on(key)
                .checkedIf(() -> viewport.views().size() == count);
    }

    private Command flat(String title, String key, Vec3 side) {
        return Command.of(MENU, title, () -> viewport.camera().set(camera().from(side)))
                .on(key)
                .checkedIf(() -> camera().isFrom(side));
    }

    /** It starts through the middle of the level, taking off the top, or in a front or side view the near half. */
    private void toggleSection() {
        Bounds level = Extents.ofAll(viewport.picture());
        Vec3 normal = Grid.normal(camera());
        Section middle = new Section(normal, level == null ? 0 : level.centre().dot(normal));
        viewport.section().set(viewport.section().get() == null ? middle : null);
    }
}

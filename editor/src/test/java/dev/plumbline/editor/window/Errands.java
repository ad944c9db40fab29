package dev.plumbline.editor.window;

import static dev.plumbline.editor.window.WindowTest.all;
import static dev.plumbline.editor.window.WindowTest.ask;
import static dev.plumbline.editor.window.WindowTest.fx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.editor.art.Swatches;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Views;
import dev.plumbline.editor.run.FallingGame;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.SculptBrush;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;

/**
 * Uses of the tools that clicks at random would seldom get through. Each counts only once its outcome has been seen, and
 * leaves the window as it is for the {@link Monkey}: inside a prefab, say, or attached to a game.
 */
final class Errands {
    /**
     * @param needs the things of the workshop that it works on. While the document has them, it is tried there first, on
     *     whatever the monkey has left. With none, it always starts from the untouched level.
     */
    record Errand(String name, Steps steps, String... needs) {}

    interface Steps {
        void run() throws IOException;
    }

    /** How often each has had its outcome. */
    final Map<String, Integer> done = new TreeMap<>();

    private final PanelsTest user;
    private final Editor editor;
    private final Workshop workshop;
    private final Path games;
    private final Random random;
    private final AtomicInteger reloads = new AtomicInteger();
    private Process game;

    Errands(PanelsTest user, Path games, Random random) throws IOException {
        this.user = user;
        this.games = games;
        this.random = random;
        editor = user.editor;
        workshop = new Workshop(user.folder).write();
        list().forEach(errand -> done.put(errand.name(), 0));
        fx(() -> editor.viewport().art().onChange(files -> reloads.incrementAndGet()));
    }

    List<Errand> list() {
        return new ArrayList<>(List.of(
                new Errand("art reloaded", this::reloadArt),
                new Errand("art painted", this::paintArt, "statue"),
                new Errand("kit imported and placed", this::placeFromKit),
                new Errand("prefab made", () -> edit("Make the prefab", "Make a prefab", "crate"), "crate"),
                new Errand("override applied", this::applyOverride, "a/post"),
                new Errand("prefab edited in place", this::editInPlace, "a/post"),
                new Errand("room drawn", this::drawRoom, "floor"),
                new Errand("clipped", this::clip, "block"),
                new Errand("reshaped", this::reshape, "block"),
                new Errand("carved", () -> edit("Carve", "Carve with the selection", "cutter"), "cutter"),
                new Errand("hollowed", () -> edit("Hollow", "Hollow out", "block"), "block"),
                new Errand("sculpted", this::sculpt, "hill"),
                new Errand("collider fitted", this::fit, "statue"),
                new Errand("audit followed an edit", this::followEdits),
                new Errand("navigation baked", this::bake),
                new Errand("edited in four views", this::splitViews, "block"),
                new Errand("exported to Godot", this::export),
                new Errand("trace opened and cut", this::cutTrace),
                new Errand("runs compared", this::compare),
                new Errand("game attached", this::attach)));
    }

    /** Throws if it does not work even on the untouched level. */
    void run(Errand errand) throws IOException {
        endGame();
        boolean hasNeeds = ask(() -> errand.needs().length > 0
                && editor.playback().can(Run.Ability.EDIT)
                && editor.session().inPlace().get() == null
                && Arrays.stream(errand.needs()).allMatch(editor.scene().bodies()::has));
        if (!hasNeeds || !worksHere(errand)) {
            Scene level = workshop.level();
            fx(() -> user.window.documents().show(level, "workshop", true));
            prepare();
            errand.steps().run();
        }
        done.merge(errand.name(), 1, Integer::sum);
    }

    private boolean worksHere(Errand errand) throws IOException {
        prepare();
        try {
            errand.steps().run();
            return true;
        } catch (AssertionError missed) {
            // One with a cause is an exception of the window's, and not just a thing that the monkey has moved away.
            if (missed.getCause() != null) {
                throw missed;
            }
            user.closeOtherWindows();
            return false;
        }
    }

    void endGame() {
        if (game != null) {
            game.destroyForcibly().onExit().join();
            game = null;
        }
    }

    /** Undoes what the monkey may have done to the view and the tools, and leaves the document as it is. */
    private void prepare() {
        fx(() -> {
            user.window.tools().cancel();
            user.window.tools().stamp().take(null);
            user.window.tools().tool().set(Tool.SELECT);
            editor.toolSettings().snapping().step().set(0.25);
            editor.viewport().section().set(null);
        });
        command("Back to editing", "One view", "Reset the panel sizes", "Show and unlock everything", "Viewport panel");
        fx(() -> editor.viewport()
                .camera()
                .set(editor.viewport().camera().get().facing(10, -50, false).lookingAt(new Vec3(0, 0, -2), 24)));
        user.rest();
    }

    private void command(String... titles) {
        for (String title : titles) {
            fx(() -> user.window.commands().run(user.window.commands().titled(title)));
        }
    }

    private void switchOn(String title) {
        if (!ask(() -> user.window.commands().titled(title).checked().getAsBoolean())) {
            command(title);
        }
    }

    /** Requires that the work ends in an undo step whose name has these words. */
    private void step(String words, Runnable work) {
        long before = ask(editor.session()::nextStep);
        work.run();
        user.rest();
        fx(() -> {
            assertThat(editor.session().nextStep())
                    .as("%s: %s", words, editor.notices().latest().getValue())
                    .isGreaterThan(before);
            assertThat(editor.session().undoable().findFirst().orElse("")).contains(words);
        });
    }

    private void edit(String words, String command, String id) {
        user.select(id);
        step(words, () -> command(command));
    }

    private void nudge(String id) {
        user.select(id);
        command("Viewport panel");
        step("Nudge", () -> user.push(KeyCode.PAGE_UP));
    }

    private void reloadArt() throws IOException {
        int before = reloads.get();
        Swatches.quarters(
                workshop.texture(), random.ints(4).map(rgb -> rgb | 0xFF000000).toArray());
        user.eventually(() -> {
            editor.viewport().art().lookAtDisk();
            assertThat(reloads.get()).isGreaterThan(before);
        });
        command("Art, collision or both");
    }

    private void paintArt() {
        switchOn("Paint art by distance from collision");
        user.rest();
        fx(() -> assertThat(editor.viewport().painted().get()).containsKey("statue"));
    }

    private void placeFromKit() {
        user.chosen = workshop.kit();
        command("Import a kit…");
        user.expectDialog("2 models");
        step("Import kit", () -> user.clickText("Import"));
        user.closeOtherWindows();
        user.eventually(() -> assertThat(all(".prefab-tile .image-view"))
                .hasSize(3)
                .allMatch(view -> ((ImageView) view).getImage() != null));
        Point2D tile = ask(() -> {
            Node node = all(".prefab-tile").get(random.nextInt(3));
            return node.localToScreen(node.getLayoutBounds().getCenterX(), 20);
        });
        step("Place", () -> user.pull(tile, user.screen(random.nextDouble(0, 3), 0, 0)));
    }

    private void applyOverride() {
        nudge("a/post");
        step("Apply", () -> command("Apply the overrides"));
    }

    private void editInPlace() {
        Scene before = ask(editor.session()::committed);
        user.select("a");
        command("Edit the prefab");
        nudge("a/post");
        fx(() -> assertThat(editor.session().committed().prefabs()).isNotEqualTo(before.prefabs()));
    }

    private void drawRoom() {
        command("Draw polygon room");
        step("Draw", () -> {
            Vec3 first = new Vec3(-1, 0, 1);
            for (Vec3 corner :
                    List.of(first, new Vec3(-1, 0, 3.5), new Vec3(random.nextDouble(-5, -4), 0, 3.5), first)) {
                user.clickAt(user.screen(corner));
            }
            user.figures("2");
        });
    }

    private void clip() {
        user.select("block");
        command("Clip tool");
        user.pull(user.screen(-3.5, 2, 0.5), user.screen(-2.5, 2, random.nextDouble(-0.8, 0)));
        step("Clip", () -> command("Apply the clip"));
    }

    private void reshape() {
        user.select("block");
        command("Vertex tool");
        user.rest();
        step(" block", () -> user.pull(user.screen(-2, 2, 1), user.screen(-1.5, 2, random.nextDouble(1.5, 2))));
    }

    private void sculpt() {
        SculptBrush.Mode mode = List.of(SculptBrush.Mode.RAISE, SculptBrush.Mode.LOWER, SculptBrush.Mode.CUT)
                .get(random.nextInt(3));
        fx(() -> user.window.tools().sculptor().brush().set(new SculptBrush(mode, 1, 1)));
        command("Sculpt tool");
        step("hill", () -> user.pull(user.screen(-2, 0, -7), user.screen(2, 0, random.nextDouble(-9, -6))));
    }

    private void fit() {
        user.select("statue");
        command("Fit tool");
        user.rest();
        step("statue", () -> command("Apply the fit"));
    }

    private void followEdits() {
        command("Problems panel");
        user.click("#explore", "Explore");
        user.expectWords("#problems-status", "player stood at");
        if (!ask(() -> ((ToggleButton) all("#follow-edits").get(0)).isSelected())) {
            user.click("#follow-edits");
        }
        Object first = ask(editor.view().exploration()::get);
        nudge("block");
        user.eventually(() -> assertThat(editor.view().exploration().get()).isNotSameAs(first));
        user.expectWords("#problems-status", "player stood at");
    }

    private void bake() {
        command("Show the navigation mesh");
        switchOn("Show the navigation mesh");
        user.eventually(
                () -> assertThat(editor.viewport().decals().get("navigation")).isNotEmpty());
    }

    private void splitViews() {
        user.select();
        command("Four views", "Frame everything");
        user.rest();
        user.clickAt(ask(() -> {
            Views views = editor.viewport().views();
            Pixel pixel = views.camera(1).project(new Vec3(-2.5, 2, 0.5));
            Views.Cell cell = views.cell(1);
            return user.window.viewport().area().localToScreen(cell.x() + pixel.x(), cell.y() + pixel.y());
        }));
        step("Nudge block", () -> user.push(KeyCode.PAGE_UP));
    }

    private void export() throws IOException {
        Path file = Files.createDirectories(user.folder.resolve("godot")).resolve("level.tscn");
        Files.deleteIfExists(file);
        user.chosen = file;
        command("Export…");
        user.click(".dialog-pane .list-cell", "(.tscn)");
        user.clickText("Choose the file…");
        user.eventually(() -> assertThat(file).exists());
        user.rest();
    }

    private void cutTrace() throws IOException {
        fx(() -> user.window.documents().open(workshop.trace()));
        user.eventually(
                () -> assertThat(editor.playback().lastTick().getValue()).isEqualTo(Workshop.TRACED_TICKS));
        int from = 1 + random.nextInt(60);
        Path part = user.folder.resolve("part.plrec");
        Files.deleteIfExists(part);
        user.chosen = part;
        fx(() -> editor.playback().debug().loop().set(new DebugState.Range(from, from + 40)));
        command("Plots panel", "Save as a recording…");
        user.rest();
        fx(() -> user.window.documents().open(part));
        user.expectPausedAt(from);
        if (random.nextBoolean()) {
            command("Take this tick out as a scene");
            user.expectAt("runner", from / 20.0, 0, 0);
        }
    }

    private void compare() {
        user.chosen = user.folder.resolve("workshop.scene.json");
        nudge("crate");
        user.seek(40);
        command("Compare with…", "Why panel");
        user.expectWords("#comparison", "Differs at");
    }

    private void attach() throws IOException {
        game = FallingGame.start(games);
        user.click("#attach");
        user.choose("falling (process " + game.pid() + ")");
        user.expectWords("#attach", "falling: paused");
        command("Play");
        user.eventually(() -> assertThat(user.frame().tick()).isGreaterThan(5));
    }
}

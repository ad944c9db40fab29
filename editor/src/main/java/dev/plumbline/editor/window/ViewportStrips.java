package dev.plumbline.editor.window;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.editor.art.ArtLibrary;
import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.exchange.KitWatcher;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.model.Views;
import dev.plumbline.editor.prefab.PrefabCommands;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.Viewport;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.content.Showing;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.edit.InPlace;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The controls and readouts that float over the viewport, each shown only while it has a use. */
final class ViewportStrips {

    private final Editor editor;
    private final Tools tools;
    private final Buttons buttons;
    private final ViewSwitches switches;
    private final FlowPane strips = Ui.styled(new FlowPane(), "strips");

    private ViewportStrips(Editor editor, Tools tools, Buttons buttons) {
        this.editor = editor;
        this.tools = tools;
        this.buttons = buttons;
        switches = new ViewSwitches(editor.viewport().views(), buttons.commands(), buttons);
    }

    /** The viewport with its strips on top. */
    static Region over(
            Viewport viewport,
            Editor editor,
            Tools tools,
            Driver driver,
            Buttons buttons,
            Command findArt,
            KitWatcher kits,
            boolean solid) {
        ViewportStrips made = new ViewportStrips(editor, tools, buttons);
        made.addSettings();
        made.addArt(findArt);
        made.addOpenPrefab();
        made.addKitChanges(kits);
        made.addSection();
        made.addMessage(
                "no-3d",
                () -> solid ? "" : "This computer offers no 3D graphics, so the level is drawn as a wireframe.");
        made.addMessage(
                "run-failure",
                () -> editor.playback().failure().get().isEmpty()
                        ? ""
                        : "The simulation stopped: "
                                + editor.playback().failure().get());
        made.addMessage("advice", () -> made.advice(driver));
        made.strips.setPickOnBounds(false);
        Label readout = Ui.named(Ui.label("", "strip", "readout"), "pointer-readout");
        readout.setMouseTransparent(true);
        buttons.onRefresh(() -> {
            readout.setText(made.underPointer());
            readout.setVisible(!readout.getText().isEmpty());
        });
        StackPane.setAlignment(readout, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(readout, new Insets(7));
        StackPane stack = new StackPane(viewport.area(), made.strips, readout);
        stack.setAlignment(Pos.TOP_LEFT);
        Views views = editor.viewport().views();
        buttons.onRefresh(() -> made.strips.setMaxWidth(views.cell(0).width()));
        for (int view = 1; view < 4; view++) {
            Region corner = made.switches.floating(view);
            stack.getChildren().add(corner);
            viewport.keepClearOf(corner);
        }
        for (Node strip : made.strips.getChildren()) {
            viewport.keepClearOf((Region) strip);
            strip.visibleProperty()
                    .addListener((property, before, now) -> Platform.runLater(editor.viewport()::repaint));
        }
        viewport.keepClearOf(readout);
        stack.setMinSize(200, 120);
        return stack;
    }

    private HBox add(BooleanSupplier shown, Node... nodes) {
        HBox strip = Ui.styled(new HBox(nodes), "strip");
        strips.getChildren().add(strip);
        buttons.onRefresh(() -> Ui.show(strip, shown.getAsBoolean()));
        return strip;
    }

    private void addSettings() {
        add(
                        () -> true,
                        switches.of(0),
                        buttons.menu("views", "One, two or four views   5 6 7", "view-grid-outline", "View/Views"),
                        buttons.menu("overlays", "What is drawn", "eye-outline", "View/Show"),
                        buttons.menu("colours", "What the colours stand for", "palette-outline", "View/Colour"),
                        buttons.of("Section plane", "box-cutter", ""),
                        buttons.of("Follow the selection", "target", ""))
                .getStyleClass()
                .add("icons");
    }

    private void addArt(Command find) {
        ViewportModel view = editor.viewport();
        ArtLibrary art = view.art();
        add(
                art::hasArt,
                buttons.choice(
                        "showing",
                        "Art, collision or both   T",
                        () -> List.of(Showing.values()),
                        Showing::title,
                        view.showing()::get,
                        view.showing()::set));
        addMessage("art-loading", () -> art.isLoading() ? "Loading art…" : "");
        addMessage("art-measuring", view.disagreement().status()::getValue);
        Label missing = Ui.named(new Label("", Ui.icon("alert")), "art-problems");
        add(() -> !art.problems().getValue().isEmpty(), missing, buttons.of(find, "magnify", "Find…", () -> false));
        buttons.onRefresh(() -> missing.setText(
                Words.count(art.problems().getValue().size(), "file") + " of the art cannot be read: see Problems"));
    }

    private void addKitChanges(KitWatcher kits) {
        Label label = Ui.named(new Label(), "kit-changes");
        label.setMaxWidth(360);
        buttons.onRefresh(
                () -> label.setText("In the kit, " + Words.some(kits.changes().getValue(), 3)));
        add(
                () -> !kits.changes().getValue().isEmpty() && editor.playback().can(Run.Ability.EDIT),
                label,
                buttons.of(kits.updating(), "refresh", "Import again", () -> false));
    }

    private void addOpenPrefab() {
        Label label = Ui.named(new Label("", Ui.icon("puzzle-edit-outline")), "open-prefab");
        add(() -> editor.session().inPlace().get() != null, label, buttons.of(PrefabCommands.FINISH, "check", "Done"));
        editor.document().addListener((property, before, now) -> {
            InPlace opened = editor.session().inPlace().get();
            if (opened != null && !editor.session().previewing()) {
                Items<Instance> all = editor.session().committed().instances();
                String prefab = all.require(opened.instance()).prefab();
                long placed = all.stream()
                        .filter(each -> each.prefab().equals(prefab))
                        .count();
                label.setText("Editing the prefab " + prefab + ", for " + Words.count(placed, "instance"));
            }
        });
    }

    private Section section() {
        return Objects.requireNonNullElse(editor.viewport().section().get(), new Section(Vec3.Y, 0));
    }

    private void addSection() {
        Slider slider = Ui.named(new Slider(), "section-offset");
        Label figure = Ui.label("", "readout");
        List<Vec3> sides = Stream.of(Vec3.Y, Vec3.X, Vec3.Z)
                .flatMap(v -> Stream.of(v, v.times(-1)))
                .toList();
        Node side = buttons.<Vec3>choice(
                "section-side",
                "The side that is cut away",
                () -> sides,
                normal -> (normal.dot(new Vec3(1, 1, 1)) > 0 ? "+" : "−") + Words.axis(normal.longestAxis()),
                () -> section().normal(),
                normal -> editor.viewport()
                        .section()
                        .set(new Section(normal, level().centre().dot(normal))));
        add(() -> editor.viewport().section().get() != null, new Label("Cut away"), side, slider, figure);
        boolean[] following = {false};
        editor.viewport().section().addListener((property, before, now) -> {
            following[0] = true;
            if (now != null && (before == null || !before.normal().equals(now.normal()))) {
                double a = level().min().dot(now.normal());
                double b = level().max().dot(now.normal());
                slider.setMin(Math.min(a, b));
                // A slider with no length gives NaN when it is dragged.
                slider.setMax(a == b ? a + 1 : Math.max(a, b));
                slider.setBlockIncrement(editor.toolSettings().snapping().step().get());
                slider.setValue(now.offset());
            }
            following[0] = false;
            figure.setText(Words.metres(section().offset() * section().normal().dot(new Vec3(1, 1, 1)), 2));
        });
        slider.valueProperty().addListener((property, before, now) -> {
            if (!following[0]) {
                editor.viewport().section().set(new Section(section().normal(), now.doubleValue()));
            }
        });
    }

    private Bounds level() {
        return Objects.requireNonNullElse(Extents.ofAll(editor.viewport().picture()), new Bounds(Vec3.ZERO, Vec3.ZERO));
    }

    private void addMessage(String id, Supplier<String> text) {
        Label label = Ui.named(new Label(), id);
        label.setWrapText(true);
        label.maxWidthProperty().bind(strips.widthProperty().subtract(130));
        add(() -> !text.get().isEmpty(), label).setMouseTransparent(true);
        buttons.onRefresh(() -> label.setText(text.get()));
    }

    private String advice(Driver driver) {
        String driven = driver.driven().getValue();
        if (driven != null) {
            return "Driving " + driven + ": WASD walks, Space jumps, C crouches, a drag looks round, Esc stops";
        } else if (driver.hasCamera()) {
            return "Playing the finding's inputs. Esc stops, and gives the camera back";
        } else if (driver.isOffered()) {
            return "WASD or the arrows take over a character";
        } else if (!editor.playback().can(Run.Ability.EDIT)) {
            return "";
        } else if (editor.playback().tick() > 0 && !editor.playback().playing().get() && editor.hasSelection()) {
            return "Edits change the start, and the run is played again up to tick "
                    + editor.playback().tick();
        } else if (editor.viewport().picture().all().isEmpty() && tools.tool().get() != Tool.DRAW) {
            if (!editor.scene().prefabs().isEmpty()) {
                return tools.stamp().isInHand()
                        ? ""
                        : "Click a picture in the Prefabs panel, and then click or drag here";
            }
            return "Press B and drag to draw a floor, or right-click to add something";
        }
        return "";
    }

    /** The surface, its place and its slope, and whether the first character could walk on it. */
    private String underPointer() {
        Pointer pointer = tools.pointer();
        if (pointer == null || tools.busy()) {
            return "";
        }
        Camera camera = editor.viewport().camera().get();
        Spot spot = editor.viewport().picker().ground(camera, camera.ray(pointer.at()));
        if (spot.id() == null) {
            return Words.coordinates(spot.point());
        }
        Optional<SceneCharacter> walker = editor.scene().characters().isEmpty()
                ? Optional.empty()
                : Optional.of(editor.viewport().picture().moment().walker());
        double slope = walker.map(SceneCharacter::up).orElse(Vec3.Y).degreesTo(spot.normal());
        String verdict = walker.map(one -> ", " + Paints.verdict(one.canStandOn(spot.normal())))
                .orElse("");
        return spot.id() + "   " + Words.coordinates(spot.point()) + "   slope " + Words.degrees(slope) + verdict;
    }
}

package dev.plumbline.editor.exchange;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.view.Ink;
import dev.plumbline.editor.view.Sketch;
import dev.plumbline.editor.view.Stroke;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.concurrent.Task;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Draws the navigation mesh that a level pack would get, in a colour for each region, and bakes it again after edits. */
public final class NavigationView {
    private static final String BAKING = "Baking the navigation mesh";
    /** Past this, only those nearest to the camera's target are drawn. */
    private static final int MOST_DRAWN = 2_500;

    private static final int[] COLOURS = {0xFF19C3E6, 0xFF59D96B, 0xFFE86FD8, 0xFFF2C744, 0xFF8E8CFF};

    private final Editor editor;
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final PauseTransition quiet = new PauseTransition(Duration.millis(300));
    private List<Patch> patches = List.of();
    private @Nullable Task<?> baking;

    private record Patch(String region, List<Vec3> corners, Vec3 centre, int colour) {}

    public NavigationView(Editor editor) {
        this.editor = editor;
        quiet.setOnFinished(event -> bake());
        shown.addListener((property, before, now) -> {
            patches = List.of();
            bake();
            editor.repaint();
        });
        editor.document().addListener((property, before, now) -> {
            if (shown.get()) {
                quiet.playFromStart();
            }
        });
        editor.drawings().add(this::draw);
    }

    public void addTo(Commands commands) {
        commands.add(Command.toggling("View/Show", "Show the navigation mesh", shown));
    }

    private void bake() {
        if (baking != null) {
            baking.cancel();
            baking = null;
        }
        if (!shown.get()) {
            return;
        }
        Scene scene = editor.scene();
        SceneCharacter walker = NavigationMesh.walkerOf(scene);
        editor.jobs().start(BAKING, progress -> patches(scene, walker), this::show, failure -> {
            show(List.of());
            editor.complain("There is no navigation mesh: " + failure.getMessage() + ".");
        });
        baking = editor.jobs().running().get(editor.jobs().running().size() - 1);
    }

    private void show(List<Patch> baked) {
        patches = baked;
        editor.repaint();
    }

    private static List<Patch> patches(Scene scene, SceneCharacter walker) {
        NavigationMesh mesh = new NavigationMesh();
        NavigationMesh.bake(scene, walker).forEach(mesh::add);
        Map<String, Integer> numbers = new HashMap<>();
        return mesh.polygons().stream()
                .map(polygon -> {
                    List<Vec3> corners = polygon.corners();
                    numbers.putIfAbsent(polygon.region(), numbers.size());
                    Vec3 centre = corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
                    int colour = COLOURS[numbers.getOrDefault(polygon.region(), 0) % COLOURS.length];
                    return new Patch(polygon.region(), corners, centre, colour);
                })
                .toList();
    }

    private void draw(Sketch sketch) {
        Section section = editor.section().get();
        Vec3 target = sketch.camera().target();
        patches.stream()
                .filter(patch -> section == null || section.beyond(patch.centre) <= 0)
                .filter(patch -> !editor.view().hidden().get().contains(patch.region))
                .sorted(Comparator.comparingDouble(patch -> patch.centre.distanceTo(target)))
                .limit(MOST_DRAWN)
                .forEach(patch -> {
                    sketch.fill(patch.corners, Ink.faded(patch.colour, 0.4));
                    Stroke edge = Stroke.solid(Ink.faded(patch.colour, 0.7), 1);
                    sketch.polyline(patch.corners, edge);
                    sketch.line(patch.corners.get(patch.corners.size() - 1), patch.corners.get(0), edge);
                });
    }
}

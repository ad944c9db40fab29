package dev.plumbline.editor.exchange;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Draws the navigation mesh that a level pack would get, in a colour for each region, and bakes it again after edits. */
public final class NavigationView {
    private static final String BAKING = "Baking the navigation mesh";

    private static final int[] COLOURS = {0xFF19C3E6, 0xFF59D96B, 0xFFE86FD8, 0xFFF2C744, 0xFF8E8CFF};

    private final Editor editor;
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final PauseTransition quiet = new PauseTransition(Duration.millis(300));
    private Worker.@Nullable Job<?> baking;

    public NavigationView(Editor editor) {
        this.editor = editor;
        quiet.setOnFinished(event -> bake());
        shown.addListener((property, before, now) -> {
            show(List.of());
            bake();
        });
        ChangeListener<Object> edited = (property, before, now) -> {
            if (shown.get()) {
                quiet.playFromStart();
            }
        };
        editor.document().addListener(edited);
        editor.view().hidden().addListener(edited);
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
        Set<String> hidden = editor.view().hidden().get();
        SceneCharacter walker = NavigationMesh.walkerOf(scene);
        baking = editor.jobs().start(BAKING, progress -> decals(scene, walker, hidden), this::show, why -> {
            show(List.of());
            editor.notices().complain("There is no navigation mesh: " + Words.sentence(why));
        });
    }

    private void show(List<Decal> baked) {
        editor.viewport().decals().put("navigation", baked);
        editor.viewport().repaint();
    }

    private static List<Decal> decals(Scene scene, SceneCharacter walker, Set<String> hidden) {
        NavigationMesh mesh = new NavigationMesh();
        try {
            NavigationMesh.bake(scene, walker).forEach(mesh::add);
        } catch (IllegalArgumentException unbakeable) {
            throw new Refusal(String.valueOf(unbakeable.getMessage()));
        }
        hidden.forEach(mesh::remove);
        // The mesh follows the ground only to within some cells.
        Vec3 lift = Vec3.Y.times(walker.height() / 25);
        List<Decal> decals = new ArrayList<>();
        for (NavigationMesh.Polygon polygon : mesh.polygons()) {
            int colour = COLOURS[(scene.groups().positionOf(polygon.region()) + 1) % COLOURS.length];
            List<Vec3> ground = polygon.triangles().stream().map(lift::plus).toList();
            for (int i = 0; i < ground.size(); i += 3) {
                decals.add(new Decal(ground.subList(i, i + 3), Ink.faded(colour, 0.5)));
            }
            List<Vec3> corners = polygon.corners();
            for (int i = 0; i < corners.size(); i++) {
                Vec3 from = corners.get(i).plus(lift.times(1.1));
                Vec3 to = corners.get((i + 1) % corners.size()).plus(lift.times(1.1));
                Vec3 half = Vec3.Y.cross(to.minus(from)).normalized().times(walker.radius() / 20);
                decals.add(new Decal(
                        List.of(from.minus(half), to.minus(half), to.plus(half), from.plus(half)),
                        Ink.mixed(colour, Ink.DARK, 0.45)));
            }
        }
        return decals;
    }
}

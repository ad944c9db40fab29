package dev.plumbline.editor.command;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.edit.ColliderFit;
import dev.plumbline.scene.edit.Compounds;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.PathEdits;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Commands that make colliders from others, and that give bodies a path or mark them as art. */
record ShapeCommands(Editor editor) {
    private static final String MENU = "Arrange";

    void addTo(Commands commands) {
        commands.add(Arrays.stream(ColliderFit.values())
                .map(fit -> Command.of(MENU + "/Fit", "Fit a " + Words.of(fit), () -> fit(fit))
                        .when(() -> !bodies().isEmpty())));
        commands.add(
                Command.of(MENU, "Combine into a compound", this::combine)
                        .on("Shortcut+J")
                        .when(() -> bodies().size() > 1 && bodies().stream().allMatch(body -> body.art() == null)),
                Command.of(
                                MENU,
                                "Take apart",
                                () -> editor.edit(
                                        "Take apart " + Words.items(bodies()),
                                        Compounds.separated(editor.scene(), bodies())))
                        .on("Shortcut+Shift+J")
                        .when(() -> bodies().stream().anyMatch(body -> Compounds.isCompound(editor.scene(), body))),
                Command.of(MENU, "Reference art", this::toggleReference)
                        .when(() -> !bodies().isEmpty())
                        .checkedIf(this::allReference),
                Command.of(MENU, "Add a path key", this::addKey).on("K").when(() -> editor.single() instanceof Body));
    }

    private List<Body> bodies() {
        return SceneItems.bodies(editor.scene(), editor.selected());
    }

    private void fit(ColliderFit fit) {
        Scene scene = editor.scene();
        List<Body> bodies = bodies();
        String name = "Fit a " + Words.of(fit) + " to " + Words.items(bodies());
        editor.editLater(name, progress -> fit.around(scene, bodies), outcome -> editor.edit(name, outcome));
    }

    private void combine() {
        List<Body> bodies = bodies();
        Deletion rest = Deletion.of(
                Compounds.combined(editor.scene(), bodies),
                bodies.stream().skip(1).map(Body::id).toList());
        editor.edit(
                "Combine " + Words.items(bodies()), rest, List.of(bodies.get(0).id()));
    }

    private boolean allReference() {
        return !bodies().isEmpty() && bodies().stream().allMatch(Body::reference);
    }

    private void toggleReference() {
        boolean art = !allReference();
        String name = "Make " + Words.items(bodies()) + (art ? " reference art" : " collision");
        Scene scene = editor.scene();
        List<Body> bodies = bodies();
        if (art || bodies.stream().allMatch(body -> body.art() == null)) {
            editor.edit(
                    name,
                    SceneItems.withAll(
                            scene,
                            bodies.stream()
                                    .map(body -> body.withReference(art).withDecoration(art && body.decoration()))
                                    .toList()));
            return;
        }
        // A model's triangles become the shape, since the body's own is only a box around them.
        editor.editLater(
                name,
                progress -> {
                    Models models = new Models();
                    List<Body> solid = new ArrayList<>();
                    for (Body body : bodies) {
                        solid.add(body.withShape(models.shape(body))
                                .withArt(null)
                                .withReference(false)
                                .withDecoration(false)
                                .withParent(null));
                    }
                    return SceneItems.withAll(scene, solid);
                },
                edited -> editor.edit(name, edited));
    }

    /** After the picked key or the last. A body without a path gets its first two. */
    private void addKey() {
        Body body = (Body) Objects.requireNonNull(editor.single());
        int last = PathEdits.keys(body).size() - 1;
        int picked = editor.toolSettings().pickedKeyOf(body);
        int after = picked < 0 ? last : picked;
        Body keyed = last < 0
                ? PathEdits.started(
                        body,
                        editor.viewport().camera().get().right().nearestAxis().times(3))
                : PathEdits.keyAdded(body, after);
        editor.edit("Add a key to " + body.id(), editor.scene().with(keyed));
        editor.toolSettings().pickedKey().set(Math.max(1, after + 1));
    }
}

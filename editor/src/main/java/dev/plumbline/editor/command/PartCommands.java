package dev.plumbline.editor.command;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.ToolSettings;
import dev.plumbline.editor.tool.PickedPart;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.CompoundParts;
import dev.plumbline.scene.edit.ShapeKind;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.text.Words;
import java.util.Objects;
import java.util.stream.Stream;

/** Commands on the parts of a compound. */
record PartCommands(Editor editor) {
    private static final String MENU = "Arrange";

    void addTo(Commands commands) {
        commands.add(Command.of(
                        MENU, "Edit the parts", () -> pick(PickedPart.of(editor) == null ? 0 : ToolSettings.NO_KEY))
                .on("Shift+J")
                .when(this::hasCollider)
                .checkedIf(() -> PickedPart.of(editor) != null));
        commands.add(Stream.of(ShapeKind.BOX, ShapeKind.SPHERE, ShapeKind.CAPSULE, ShapeKind.CYLINDER)
                .map(kind -> Command.of(MENU + "/Add a part", "Add a " + Words.of(kind) + " part", () -> add(kind))
                        .when(this::hasCollider)));
    }

    private boolean hasCollider() {
        return editor.single() instanceof Body body && body.art() == null && !editor.isLocked(body);
    }

    /** The new part stands on top of the body, where it can be seen, and is a third of its width. */
    private void add(ShapeKind kind) {
        Body body = (Body) Objects.requireNonNull(editor.single());
        Bounds box = Leaves.of(editor.scene(), body.shape(), Pose.IDENTITY).bounds();
        double side = Math.max(0.05, Rounding.toDecimals(box.size().maxComponent() / 3, 2));
        Vec3 top = Rounding.tidy(box.centre().with(1, box.max().y() + side / 2));
        add(
                "Add a part to " + body.id(),
                body,
                new ShapeDef.Child(
                        kind.convert(editor.scene(), new ShapeDef.Box(side, side, side)), top, Rotation.NONE));
    }

    private void add(String name, Body body, ShapeDef.Child part) {
        int index = CompoundParts.of(editor.scene(), body).size();
        editor.edit(name, CompoundParts.added(editor.scene(), body, part));
        pick(index);
    }

    void duplicate(PickedPart part) {
        add("Duplicate " + part.name(), part.body(), part.child());
    }

    void delete(PickedPart part) {
        editor.edit("Delete " + part.name(), CompoundParts.removed(editor.scene(), part.body(), part.index()));
    }

    void pick(int index) {
        editor.toolSettings().pickedPart().set(index);
    }
}

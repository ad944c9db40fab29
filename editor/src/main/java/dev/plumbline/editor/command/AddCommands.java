package dev.plumbline.editor.command;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Snaps;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.NewItems;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.edit.Terrains;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The Add menu. Each thing is put on the surface that the tools aim at. */
record AddCommands(Editor editor, Tools tools) {
    private static final String MENU = "Add";

    void addTo(Commands commands) {
        commands.add(EnumSet.range(Block.BOX, Block.CURVED_WALL).stream().map(this::block));
        commands.add(EnumSet.range(Block.CRATE, Block.LIFT).stream().map(this::block));
        commands.add(
                adding(
                        MENU + "/Terrain",
                        "Flat terrain",
                        spot -> editor.toolSettings().filed(Terrains.flat(editor.scene(), spot.point()))),
                Command.of(MENU + "/Terrain", "Terrain from the selection", this::terrainFromAbove)
                        .when(() -> !SceneItems.bodies(editor.scene(), editor.selected())
                                .isEmpty()));
        commands.add(Arrays.stream(SceneCharacter.Type.values())
                .map(type -> adding(
                        MENU + "/Character",
                        Words.capital(Words.of(type)) + " character",
                        spot -> NewItems.character(editor.scene(), type, spot.point(), spot.normal()))));
        commands.add(Arrays.stream(SceneQuery.Type.values())
                .map(type -> adding(
                        MENU + "/Query",
                        Words.capital(Words.of(type)) + " query",
                        spot -> NewItems.query(
                                editor.scene(),
                                type,
                                spot.point(),
                                spot.normal(),
                                editor.viewport().camera().get().right()))));
        commands.add(Arrays.stream(JointType.values())
                .map(type ->
                        adding(MENU + "/Joint", Words.capital(Words.of(type)) + " joint", spot -> joint(type, spot))));
        commands.add(
                adding(
                        MENU,
                        "Marker",
                        spot -> NewItems.marker(editor.scene(), spot.point())
                                .withGroup(editor.toolSettings().targetGroup().get())),
                adding(MENU, "Collider group", spot -> ColliderGroup.of(Ids.fresh(editor.scene(), "group"))));
    }

    private Command block(Block block) {
        return adding(
                MENU,
                block.title(),
                spot -> editor.toolSettings()
                        .filed(NewItems.block(editor.scene(), block, spot.point(), spot.normal())));
    }

    /** Art counts by its model's triangles. */
    private void terrainFromAbove() {
        Scene scene = editor.scene();
        Picture picture = editor.viewport().picture();
        List<Body> bodies = SceneItems.bodies(scene, editor.selected());
        List<Leaf> leaves = new ArrayList<>();
        for (Body body : bodies) {
            Placed shown = picture.asAuthored(body.id());
            leaves.addAll(Leaves.of(scene, shown == null ? body.shape() : shown.shape(), body.startPose()));
        }
        String name = "Make terrain from " + Words.items(bodies);
        editor.editLater(
                name,
                progress -> Terrains.fromAbove(scene, leaves),
                made -> editor.edit(
                        name,
                        EditResult.adding(scene, List.of(editor.toolSettings().filed(made)))));
    }

    /** Joins the selected bodies, or with none selected hangs the one that is aimed at from the world. */
    private Joint joint(JointType type, Spot spot) {
        Collection<String> ids = editor.hasSelection()
                ? editor.selectedMainBodies()
                : Stream.ofNullable(spot.id()).toList();
        List<Body> bodies = SceneItems.bodies(editor.scene(), ids).stream()
                .filter(body -> !body.reference())
                .toList();
        boolean onOne = bodies.stream().anyMatch(body -> body.id().equals(spot.id()));
        Vec3 middle = Vec3.mean(bodies.stream().map(Body::startPosition).toList());
        return NewItems.joint(editor.scene(), type, bodies, onOne ? spot.point() : middle);
    }

    private Command adding(String menu, String title, Function<Spot, Item> make) {
        return Command.of(menu, title, () -> {
            Item item = make.apply(Snaps.ground(editor, tools.aim()));
            editor.edit("Add " + item.id(), EditResult.adding(editor.scene(), List.of(item)));
        });
    }
}

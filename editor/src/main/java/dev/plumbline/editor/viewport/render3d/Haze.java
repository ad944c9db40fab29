package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.HeightBands;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Material;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;

/** Draws the sheets of {@link HeightBands}. They lie among the other see-through faces, to be sorted with them. */
final class Haze {
    private final Group seeThrough;
    private final List<MeshView> sheets = new ArrayList<>();
    private final TriangleMesh square;
    private List<?> shownFor = List.of();
    private HeightBands bands = HeightBands.NONE;

    Haze(Group seeThrough) {
        this.seeThrough = seeThrough;
        MeshBuffer buffer = new MeshBuffer();
        buffer.flatPolygon(
                List.of(new Vec3(-1, 0, -1), new Vec3(-1, 0, 1), new Vec3(1, 0, 1), new Vec3(1, 0, -1)), Vec3.ZERO);
        square = buffer.build();
    }

    void show(HeightBands wanted, Camera camera, boolean light) {
        List<?> key = List.of(wanted, camera, light);
        if (key.equals(shownFor) || wanted.count() + sheets.size() == 0) {
            return;
        }
        shownFor = key;
        bands = wanted;
        seeThrough.getChildren().removeAll(sheets);
        sheets.clear();
        Material material = Materials.material(HeightBands.haze(light), wanted.sheetOpacity());
        double reach = camera.metresPerPixel(camera.target()) * Math.max(camera.width(), camera.height());
        for (int i = 0; i < wanted.count(); i++) {
            MeshView sheet = new MeshView(square);
            Affine place = new Affine();
            Affines.set(
                    place,
                    Vec3.X.times(reach),
                    Vec3.Y,
                    Vec3.Z.times(reach),
                    camera.target().with(1, wanted.heightOf(i)));
            sheet.getTransforms().add(place);
            sheet.setMaterial(material);
            sheet.setCullFace(CullFace.NONE);
            sheets.add(sheet);
        }
        seeThrough.getChildren().addAll(sheets);
    }

    void sortFrom(Vec3 eye) {
        for (int i = 0; i < sheets.size(); i++) {
            sheets.get(i).setViewOrder(eye.y() - bands.heightOf(i));
        }
    }
}

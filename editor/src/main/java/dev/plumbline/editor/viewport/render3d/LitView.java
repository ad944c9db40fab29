package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.content.HeightBands;
import dev.plumbline.editor.viewport.content.Picker;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.scene.SceneCharacter;
import java.util.Collection;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DepthTest;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** The lit solids of a picture, on a clear background. It takes no input. */
public final class LitView {
    /** JavaFX's parallel camera has no depth range to set, so a flat view is a very long lens. In degrees. */
    static final double FLAT_FIELD = 0.1;
    /** Lines, and then see-through faces, are drawn this share nearer than they are, to win over the faces under them. */
    private static final double LINE_LIFT = 0.002;

    private static final double CLEAR_LIFT = 0.001;

    /** Terrain is drawn this share further off than it is, so that a floor which is flush with it does not flicker. */
    private static final double TERRAIN_SINK = 0.0005;

    /** The light that falls on every face, in the dark theme and in the light one. */
    private static final Color DUSK = Color.color(0.4, 0.41, 0.44);

    private static final Color DAY = Color.color(0.62, 0.62, 0.63);

    /** The same under the haze of a top view, which takes much of it away again. */
    private static final Color OVER_HAZE = Color.color(0.72, 0.72, 0.73);

    private final Pieces pieces = new Pieces();
    private final ArtNodes art = new ArtNodes();
    private final PerspectiveCamera lens = new PerspectiveCamera(true);
    private final Affine lensPose = new Affine();
    private final Affine centring = new Affine();
    private final Affine lineLift = new Affine();
    private final Affine clearLift = new Affine();
    private final Affine terrainSink = new Affine();
    private final DirectionalLight headlight = new DirectionalLight(Color.gray(0.2));
    private final AmbientLight ambient = new AmbientLight(DUSK);
    private final Haze haze = new Haze(pieces.seeThrough());
    private final Picture picture;
    private final SubScene view;
    private final Shadows shadows;
    private final TerrainLayer terrain;
    private @Nullable SceneCharacter walker;
    private final Decals decals = new Decals();
    private @Nullable Camera aimedBy;
    private Vec3 eye = Vec3.ZERO;

    public LitView(Picture picture) {
        this.picture = picture;
        shadows = new Shadows(picture);
        terrain = new TerrainLayer(picture, pieces, terrainSink);
        pieces.seeThrough().getChildren().addAll(shadows.node(), decals.node());
        Group lit = new Group(pieces.opaque(), art.opaque(), art.blended());
        pieces.hiddenLines().setDepthTest(DepthTest.DISABLE);
        Group world = new Group(lit, pieces.hiddenLines(), pieces.lines(), pieces.seeThrough());
        world.getTransforms().add(centring);
        pieces.lines().getTransforms().add(lineLift);
        pieces.seeThrough().getTransforms().add(clearLift);
        lens.getTransforms().add(lensPose);
        Group root = new Group(world, lens);
        DirectionalLight sun = new DirectionalLight(Color.color(0.5, 0.48, 0.44));
        sun.setDirection(new Point3D(Shadows.SUN.x(), Shadows.SUN.y(), Shadows.SUN.z()));
        DirectionalLight sky = new DirectionalLight(Color.color(0.1, 0.12, 0.16));
        sky.setDirection(new Point3D(0.3, -0.2, 1));
        for (LightBase light : List.of(ambient, sun, sky, headlight)) {
            light.getScope().add(lit);
            root.getChildren().add(light);
        }
        AmbientLight even = new AmbientLight(Color.WHITE);
        even.getScope().addAll(List.of(pieces.hiddenLines(), pieces.lines(), pieces.seeThrough()));
        root.getChildren().add(even);
        // Smoothing is most of the cost of a frame where there is no graphics card.
        boolean jagged = Boolean.getBoolean("plumbline.jagged");
        view = new SubScene(root, 1, 1, true, jagged ? SceneAntialiasing.DISABLED : SceneAntialiasing.BALANCED);
        view.setCamera(lens);
        view.setMouseTransparent(true);
        picture.listen(pieces);
        picture.listen(art);
        picture.listen(shadows);
    }

    public static boolean isSupported() {
        return Platform.isSupported(ConditionalFeature.SCENE3D);
    }

    public Node node() {
        return view;
    }

    /** Stops following the picture. */
    public void close() {
        List.of(pieces, art, shadows).forEach(picture::forget);
    }

    /** Lights the level for the light theme or the dark one, and lays these bands of haze over it. */
    public void light(boolean light, HeightBands bands, Camera camera) {
        ambient.setColor(bands.count() > 0 ? OVER_HAZE : light ? DAY : DUSK);
        pieces.materials().brighten(light);
        haze.show(bands, camera, light);
    }

    /** Casts the shadows on what a picker finds, or with null takes them away. */
    public void shade(@Nullable Picker picker, Cutaway cutaway) {
        shadows.cast(picker, cutaway);
    }

    /** Colours terrain by what a character can walk, or with null by its body's colour alone. */
    public void colourTerrainFor(@Nullable SceneCharacter character) {
        walker = character;
    }

    public void paint(Collection<List<Decal>> layers, Cutaway cutaway) {
        decals.show(layers, cutaway);
    }

    /** Shows the picture through this camera. It returns false while there is more to build. */
    public boolean show(Camera camera, Cutaway cutaway) {
        // Setting a transform, even to what it was, makes JavaFX draw the whole view again.
        if (!camera.equals(aimedBy)) {
            aimedBy = camera;
            aim(camera);
        }
        pieces.cutAt(cutaway);
        haze.sortFrom(eye);
        art.cutAt(cutaway);
        Frustum frustum = new Frustum(camera);
        art.lookThrough(frustum);
        decals.cull(frustum);
        boolean built = terrain.show(walker, camera, cutaway);
        built &= art.build();
        art.sortFrom(eye);
        built &= pieces.build();
        pieces.sortFrom(eye);
        pieces.cull(frustum);
        return built;
    }

    private void aim(Camera camera) {
        double field = camera.flat() ? FLAT_FIELD : Camera.FIELD_OF_VIEW;
        double distance = camera.distance() * slope(Camera.FIELD_OF_VIEW) / slope(field);
        double drawnBack = distance - camera.distance();
        Vec3 back = camera.forward().times(-distance);
        eye = camera.target().plus(back);
        view.setWidth(camera.width());
        view.setHeight(camera.height());
        lens.setFieldOfView(field);
        lens.setNearClip(Math.max(distance / 1000, camera.near() + drawnBack));
        lens.setFarClip(camera.far() + drawnBack);
        // The graphics card works in floats, so the world is moved to put the target at the origin.
        Affines.set(centring, Vec3.X, Vec3.Y, Vec3.Z, camera.target().times(-1));
        Affines.set(lensPose, camera.right(), camera.up().times(-1), camera.forward(), back);
        Affines.shrink(lineLift, eye, 1 - LINE_LIFT * camera.distance() / distance);
        Affines.shrink(clearLift, eye, 1 - CLEAR_LIFT * camera.distance() / distance);
        Affines.shrink(terrainSink, eye, 1 + TERRAIN_SINK * camera.distance() / distance);
        headlight.setDirection(new Point3D(
                camera.forward().x(), camera.forward().y(), camera.forward().z()));
    }

    private static double slope(double field) {
        return Math.tan(Math.toRadians(field / 2));
    }
}

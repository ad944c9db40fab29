package dev.plumbline.scene.text;

import java.util.List;

/** The formats that are read as art. */
public final class ModelFormats {
    /** Kits often come in several formats at once. The first of these that a model has is read. */
    public static final List<String> EXTENSIONS = List.of("glb", "gltf", "obj", "fbx", "dae");

    /** The same, for a sentence. */
    public static final String FILE = ".glb, .gltf, .obj, .fbx or .dae file";

    private ModelFormats() {}
}

package dev.plumbline.plugins.gltf;

import java.util.List;

/** The two families of physics extensions, and the names of their parts. */
enum Dialect {
    KHR("gltf", "glTF with Khronos physics", "KHR_physics_rigid_bodies", "KHR_implicit_shapes"),
    OMI("omi", "glTF with OMI physics", "OMI_physics_body", "OMI_physics_shape");

    static final List<String> EXTENSIONS = List.of("glb", "gltf");
    static final String OMI_JOINTS = "OMI_physics_joint";

    final String format;
    final String title;
    final String bodies;
    final String shapes;

    Dialect(String format, String title, String bodies, String shapes) {
        this.format = format;
        this.title = title;
        this.bodies = bodies;
        this.shapes = shapes;
    }
}

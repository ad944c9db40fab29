package dev.plumbline.plugins.usd;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A prim of a USD text file, with its attributes and children. */
final class Prim {
    private final String type;
    private final String name;
    private final String path;
    private final List<String> schemas = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private final List<String> transforms = new ArrayList<>();
    private final List<Prim> children = new ArrayList<>();
    private final UniqueNames childNames = new UniqueNames("_");
    private String specifier = "def";
    private String reference = "";
    private boolean instanceable;

    Prim(String type, String name, String parentPath) {
        this.type = type;
        this.name = name;
        this.path = parentPath + "/" + name;
    }

    /** The target of a relationship to it. */
    String target() {
        return "<" + path + ">";
    }

    /** The name becomes an ASCII identifier, which every release of USD reads. */
    Prim child(String type, String wanted) {
        String identifier = wanted.replaceAll("[^A-Za-z0-9_]", "_").replaceFirst("^(?=\\d)", "_");
        Prim child = new Prim(type, childNames.take(identifier), path);
        children.add(child);
        return child;
    }

    /** The prim of one of the scene's items, which keeps its id and properties as text. */
    Prim child(String type, Item item, Transfer transfer) {
        Prim child = child(type, item.id()).set("custom string plumbline:id", quote(item.id()));
        if (item.id().contains("/")) {
            // A level of prefabs has thousands of these, which would bury every other loss.
            transfer.rough(
                    null, "the parts of instances have _ for / in their prims' names, and their ids in plumbline:id");
        } else if (!child.name.equals(item.id())) {
            transfer.rough(item.id(), "its prim is named " + child.name + ", and has the id in plumbline:id");
        }
        FreeJson properties = item.properties();
        return properties == null ? child : child.set("custom string plumbline:properties", quote(properties.text()));
    }

    /** Makes it a class, which is not a part of the stage and is there only for others to refer to. */
    Prim asClass() {
        specifier = "class";
        return this;
    }

    /** Gives it all the attributes of another prim, which the file then holds once. */
    Prim referTo(Prim other) {
        reference = other.target();
        return this;
    }

    /** Gives it the children of another prim, which a reader then holds once too. */
    Prim instanceOf(Prim other) {
        instanceable = true;
        return referTo(other);
    }

    Prim apply(String schema) {
        schemas.add(quote(schema));
        return this;
    }

    Prim set(String declaration, String spelt) {
        lines.add(declaration + " = " + spelt);
        return this;
    }

    Prim set(String declaration, double value) {
        return set(declaration, Numbers.text(value));
    }

    Prim set(String declaration, Vec3 value) {
        return set(declaration, tuple(value));
    }

    Prim set(String declaration, Quat q) {
        return set(declaration, "(" + Numbers.list(q.w(), q.x(), q.y(), q.z()) + ")");
    }

    Prim place(Pose pose) {
        if (pose.isIdentity()) {
            return this;
        }
        transforms.addAll(List.of(quote("xformOp:translate"), quote("xformOp:orient")));
        return set("double3 xformOp:translate", pose.position()).set("quatd xformOp:orient", pose.rotation());
    }

    Prim scale(Vec3 scale) {
        transforms.add(quote("xformOp:scale"));
        return set("double3 xformOp:scale", scale);
    }

    Prim triangles(ShapeDef.Mesh mesh) {
        return set("uniform token subdivisionScheme", "\"none\"")
                .set(
                        "point3f[] points",
                        array(Vec3.listOf(mesh.vertices()).stream().map(Prim::tuple)))
                .set(
                        "int[] faceVertexCounts",
                        Collections.nCopies(mesh.triangleCount(), 3).toString())
                .set("int[] faceVertexIndices", Arrays.toString(mesh.triangles()));
    }

    /** Declares an output of a shader, and gives the target of a connection to it. */
    String output(String type, String name) {
        lines.add(type + " outputs:" + name);
        return "<" + path + ".outputs:" + name + ">";
    }

    static String tuple(Vec3 value) {
        return "(" + Numbers.list(value) + ")";
    }

    static String array(Stream<String> values) {
        return values.collect(Collectors.joining(", ", "[", "]"));
    }

    static String quote(String text) {
        return Texts.quote(text, "\\%03o");
    }

    void writeTo(Writer out, String indent) throws IOException {
        String inner = indent + "    ";
        out.write("\n" + indent + specifier + " " + type + " " + quote(name));
        String metadata = (schemas.isEmpty() ? "" : inner + "prepend apiSchemas = " + array(schemas.stream()) + "\n")
                + (instanceable ? inner + "instanceable = true\n" : "")
                + (reference.isEmpty() ? "" : inner + "prepend references = " + reference + "\n");
        if (!metadata.isEmpty()) {
            out.write(" (\n" + metadata + indent + ")");
        }
        out.write("\n" + indent + "{\n");
        for (String line : lines) {
            out.write(inner + line + "\n");
        }
        if (!transforms.isEmpty()) {
            out.write(inner + "uniform token[] xformOpOrder = " + array(transforms.stream()) + "\n");
        }
        for (Prim child : children) {
            child.writeTo(out, inner);
        }
        out.write(indent + "}\n");
    }
}

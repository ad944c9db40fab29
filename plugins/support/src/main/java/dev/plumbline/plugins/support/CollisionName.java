package dev.plumbline.plugins.support;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What an artist says about a mesh by naming it, with Godot's suffixes or Unreal's prefixes.
 *
 * @param base the name without the mark
 * @param visible whether the mesh is also meant to be seen
 */
public record CollisionName(Role role, String base, boolean unreal, boolean visible) {
    private static final String MARK = "(?i:(convcolonly|convcol|colonly|col|rigid|noimp|navmesh|occonly|occ))";

    /** Older Blender writes an object's name to OBJ with its mesh's name after it, and few people rename meshes. */
    private static final String BLENDER_MESH =
            "_(?:Cube|Plane|Circle|Sphere|Icosphere|Cylinder|Cone|Torus|Grid|Mesh|Suzanne)(?:\\.\\d{3})?";

    /** Each has the name's start, the mark, and the end that is kept. Copies are numbered after the mark: Wall-col.001. */
    private static final List<Pattern> GODOT = List.of(
            Pattern.compile("(.+)[-_$]" + MARK + "([\\d._\\s]*+)"),
            Pattern.compile("(.+)[-_]" + MARK + "((?:\\.\\d+)?)" + BLENDER_MESH),
            Pattern.compile("(.+)-" + MARK + "((?:\\.\\d+)?)_.+"),
            Pattern.compile("(.+?)\\$" + MARK + "(.*)"));

    /** Maya writes an object's groups, path and namespace around its name: {@code group1 ns:UCX_Wall}. */
    private static final Pattern UNREAL = Pattern.compile("(?:.*?[\\s:|])??(UCX|UBX|USP|UCP)_(.+)");

    /** What the mesh becomes. */
    public enum Role {
        UNMARKED,
        MESH,
        HULL,
        RIGID,
        BOX,
        SPHERE,
        CAPSULE,
        SKIP,
        /** A navigation mesh or an occluder, which does not collide. */
        HELPER
    }

    public static CollisionName of(String name) {
        Matcher unreal = UNREAL.matcher(name);
        if (unreal.matches()) {
            return new CollisionName(role(unreal.group(1)), unreal.group(2), true, false);
        }
        for (Pattern pattern : GODOT) {
            Matcher godot = pattern.matcher(name);
            if (godot.matches()) {
                String mark = godot.group(2).toLowerCase(Locale.ROOT);
                boolean hidden = mark.endsWith("only") || mark.equals("noimp") || mark.equals("navmesh");
                return new CollisionName(role(mark), godot.group(1) + godot.group(3), false, !hidden);
            }
        }
        return unmarked(name);
    }

    static CollisionName unmarked(String name) {
        return new CollisionName(Role.UNMARKED, name, false, true);
    }

    private static Role role(String mark) {
        return switch (mark.toLowerCase(Locale.ROOT)) {
            case "col", "colonly" -> Role.MESH;
            case "rigid" -> Role.RIGID;
            case "noimp" -> Role.SKIP;
            case "navmesh", "occ", "occonly" -> Role.HELPER;
            case "ubx" -> Role.BOX;
            case "usp" -> Role.SPHERE;
            case "ucp" -> Role.CAPSULE;
            default -> Role.HULL;
        };
    }

    /**
     * The {@link #spellings} of the visible meshes that this one may be the collision of. UCX_Wall_02 is that of Wall.
     *
     * @param grouped whether the file's names are lists of groups, with the object's own among them
     */
    List<String> standsFor(boolean grouped) {
        if (!unreal) {
            return List.of();
        }
        String own = grouped ? base.replaceFirst("\\s.*", "") : base;
        return Stream.of(own, own.replaceFirst(BLENDER_MESH + "$", ""))
                .flatMap(name -> Stream.of(
                        name, name.replaceFirst("([._]\\d+){1,2}(?= |$)", ""), name.replaceFirst("[._]\\d+$", "")))
                .toList();
    }

    /** The name, and what it may be without what Blender and Maya add. */
    Stream<String> spellings(boolean grouped) {
        return (grouped ? Stream.of(base.split("\\s")) : Stream.of(base))
                .flatMap(name ->
                        Stream.of(name, name.replaceFirst(BLENDER_MESH + "$", ""), name.replaceFirst("^.*[:|]", "")));
    }

    /** Whether Unreal's prefix stands after a group or a namespace, as Maya writes it. */
    static boolean isAmongGroups(String name) {
        Matcher unreal = UNREAL.matcher(name);
        return unreal.matches() && unreal.start(1) > 0;
    }

    /** In a file with such a mark, Godot gives unmarked meshes no collision. */
    boolean isGodotCollision() {
        return !unreal && role != Role.UNMARKED && role != Role.SKIP && role != Role.HELPER;
    }
}

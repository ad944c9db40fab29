package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.geometry.Leaves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names for what the brush tools make, such as hall-wall-north. North is -Z, which is up the screen in the top view. */
public final class BrushNames {
    private static final List<String> WINDS =
            List.of("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest");

    /** A face that leans less than this from level, as the cosine, is a floor or a ceiling. */
    private static final double LEVEL = 0.7;

    /** In metres. Nothing thicker is taken for a floor, a wall or a beam. */
    private static final double SLAB = 1;

    private BrushNames() {}

    /** A point of the compass, or top or bottom. */
    static String side(Vec3 direction) {
        if (Math.abs(direction.y()) > LEVEL * direction.length()) {
            return direction.y() > 0 ? "top" : "bottom";
        }
        double eighths = StrictMath.atan2(direction.x(), -direction.z()) / (Math.PI / 4);
        return WINDS.get(Math.floorMod(Math.round(eighths), WINDS.size()));
    }

    /** The part of a room whose outside looks along a unit direction. */
    static String ofRoom(Vec3 outwards) {
        return outwards.y() < -LEVEL ? "floor" : outwards.y() > LEVEL ? "ceiling" : "wall-" + side(outwards);
    }

    /** A name with a word after it. A part of an instance lends only the last of its path. */
    static String joined(String name, String word) {
        return name.isEmpty() ? word : Ids.lastName(name) + "-" + word;
    }

    /** What the parts of a room begin with: its name, or if that says only what shape it has, one that no room has yet. */
    static String room(Scene scene, String name) {
        return name.matches("|(.*/)?(box|block|hull|sphere|capsule|cylinder|room)(-\\d+)?")
                ? Ids.fresh(name.startsWith("room") ? name : "room", room -> Ids.isTaken(scene, room + "-floor"))
                : name;
    }

    /** What a box of this size is for, going by its proportions. */
    static String ofBox(Vec3 size) {
        double narrow = Math.min(size.x(), size.z());
        double wide = Math.max(size.x(), size.z());
        if (size.y() <= SLAB && 3 * size.y() <= narrow) {
            return "floor";
        } else if (size.y() >= 2.5 * wide) {
            return "pillar";
        } else if (narrow <= SLAB && wide >= 3 * narrow) {
            return size.y() >= 2 * narrow ? "wall" : "beam";
        }
        return "box";
    }

    /** A wall that stands out towards a side of a floor is named after that side, and after the floor's room. */
    public static Body onFloor(Scene scene, Body wall, @Nullable String under) {
        if (under == null || !wall.id().matches("(.*-)?wall(-\\d+)?") || !(scene.find(under) instanceof Body floor)) {
            return wall;
        }
        Bounds box = Leaves.inWorld(scene, wall).bounds();
        Bounds ground = Leaves.inWorld(scene, floor).bounds();
        int across = box.size().x() < box.size().z() ? 0 : 2;
        double out = box.centre().minus(ground.centre()).get(across);
        String name = wall.id().replaceFirst("-\\d+$", "");
        if (name.equals("wall") && under.endsWith("-floor")) {
            name = joined(under.substring(0, under.length() - "-floor".length()), name);
        }
        boolean atSide = Math.abs(out) > ground.size().get(across) / 4;
        return wall.withId(Ids.fresh(scene, atSide ? joined(name, side(Vec3.ZERO.with(across, out))) : name));
    }
}

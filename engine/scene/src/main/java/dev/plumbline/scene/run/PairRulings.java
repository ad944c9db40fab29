package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.PairRuling;
import dev.plumbline.core.Query;
import dev.plumbline.core.Ruling;
import dev.plumbline.core.World;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Asks the engine how two of a scene's bodies or characters deal with each other, or a query with one, as if all groups were loaded. Only the
 * two are put into a world, so an answer costs the same in a scene of any size. For one thread at a time.
 */
public final class PairRulings {
    private final Definitions definitions;
    private final World world;
    private final Map<List<String>, List<Joint>> joints = new HashMap<>();

    public PairRulings(Scene scene) {
        this(scene, joint -> true);
    }

    /** For a later tick, at which not all joints may hold. */
    public PairRulings(Scene scene, Predicate<Joint> holds) {
        definitions = new Definitions(scene.withGroups(Items.empty()));
        world = definitions.world();
        for (Joint joint : scene.joints()) {
            if (joint.b() != null && !joint.collide() && holds.test(joint)) {
                joints.computeIfAbsent(key(joint.a(), joint.b()), pair -> new ArrayList<>())
                        .add(joint);
            }
        }
    }

    /** The ruling on two bodies or characters, neither of them reference art. They may differ from those in the scene, as they do later in a run. */
    public PairRuling of(Item first, Item second) {
        BodyId a = add(first);
        BodyId b = add(second);
        for (Joint joint : joints(first, second)) {
            world.add(joint.a().equals(first.id()) ? Definitions.joint(joint, a, b) : Definitions.joint(joint, b, a));
        }
        boolean firstRides = rides(first, second);
        if (firstRides || rides(second, first)) {
            BodyId child = firstRides ? a : b;
            BodyId parent = firstRides ? b : a;
            if (!world.isSensor(child)) {
                // A run may have given the parent another type since the child got on.
                world.setType(parent, BodyType.KINEMATIC);
            }
            world.setParent(child, parent);
        }
        PairRuling ruling = world.ruling(a, b);
        world.remove(firstRides ? a : b);
        world.remove(firstRides ? b : a);
        return ruling;
    }

    /** The ruling of a query's filter on a body or a character. */
    public Ruling of(SceneQuery query, Item item) {
        BodyId body = add(item);
        Query asked = definitions.query(query);
        if (item.id().equals(query.attach()) || query.ignore().contains(item.id())) {
            asked.ignore(body);
        }
        Ruling ruling = world.ruling(asked, body);
        world.remove(body);
        return ruling;
    }

    private static boolean rides(Item child, Item parent) {
        return child instanceof Body body
                && body.type() != BodyType.DYNAMIC
                && parent.id().equals(body.parent());
    }

    /** The joints that keep two items from colliding, in the scene's order. */
    public List<Joint> joints(Item first, Item second) {
        return joints.getOrDefault(key(first.id(), second.id()), List.of());
    }

    private BodyId add(Item item) {
        if (item instanceof SceneCharacter character) {
            return world.add(definitions.character(character)).body();
        } else if (item instanceof Body body && !body.reference()) {
            return world.add(definitions.body(body).group(null));
        }
        throw new IllegalArgumentException(item.id() + " is neither a simulated body nor a character");
    }

    private static List<String> key(String a, String b) {
        return a.compareTo(b) <= 0 ? List.of(a, b) : List.of(b, a);
    }
}

package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.PartOverride;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actions that put a child on its parent, where a scene's own {@code parent} will not do. */
public final class Adoption {
    private Adoption() {}

    /** Only a kinematic body takes on a solid child, but it keeps that through a change of type. */
    public static List<Action.Effect> of(Body child, String parentId, @Nullable Body parent) {
        Action.Effect adopt = Action.Change.of(child.id())
                .withOthers(new PartOverride(List.of("parent"), child.withParent(parentId)));
        if (child.sensor() || parent == null || parent.type() == BodyType.KINEMATIC) {
            return List.of(adopt);
        }
        return List.of(
                new Action.Change(parentId, BodyType.KINEMATIC, null, null, null, null),
                adopt,
                new Action.Change(parentId, parent.type(), parent.velocity(), parent.angularVelocity(), null, null));
    }
}

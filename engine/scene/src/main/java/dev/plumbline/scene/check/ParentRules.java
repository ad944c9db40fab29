package dev.plumbline.scene.check;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that tie a child to its parent. */
final class ParentRules {
    private final Scene scene;
    private final Report report;
    private final Names names;

    ParentRules(Scene scene, Report report, Names names) {
        this.scene = scene;
        this.report = report;
        this.names = names;
    }

    /** @param added whether an action adds the body */
    void check(Place place, Body body, boolean added) {
        String id = body.parent();
        Item parent = id == null ? null : names.find(ValueType.Target.ANY_BODY_OR_CHARACTER, id);
        if (id == null || parent == null) {
            return;
        }
        String cause = cause(body, parent, added);
        if (cause != null) {
            report.add(place.key("parent"), cause.replace("%s", Words.quote(id)));
        } else if (body.path() != null) {
            report.add(place.key("path"), "a child goes where its parent goes, so it cannot have a path");
        } else if (parent instanceof Body above
                && above.group() != null
                && body.group() != null
                && !above.group().equals(body.group())) {
            report.add(
                    place.key("group"),
                    "a child is loaded with its parent, which is in the group " + Words.quote(above.group()));
        }
    }

    private @Nullable String cause(Body body, Item parent, boolean added) {
        List<Item> chain = Parents.ancestors(scene, body);
        if (body.id().equals(parent.id())) {
            return "a body cannot be its own parent";
        } else if (chain.stream().anyMatch(above -> above.id().equals(body.id()))) {
            return "%s itself rides on " + Words.quote(body.id()) + ", and parents cannot form a cycle";
        } else if (chain.size() > Parents.MOST_LEVELS) {
            return "its parents form a cycle, or a chain longer than the limit of " + Parents.MOST_LEVELS;
        } else if (!added && chain.isEmpty()) {
            return "%s is added by an action, so it is not there when its child loads";
        } else if (added && parent instanceof Body art && art.reference()) {
            return "%s is reference art, which an action cannot add a child to";
        } else if (Parents.canRide(body, parent)) {
            return null;
        }
        return body.sensor()
                ? "a child goes where its parent goes, so it cannot be dynamic"
                : "a solid child and its parent %s must both be kinematic bodies; a sensor or reference art may have any parent";
    }
}

package dev.plumbline.editor.run;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Difference;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first difference between two runs, for people.
 *
 * @param text what the open run has and what the other has, to be followed by the other's name
 * @param place where to look, if it has a place
 */
record DifferenceText(String text, @Nullable Vec3 place) {
    private static final Pattern LONG_NUMBER = Pattern.compile("-?\\d+\\.\\d{5,}(?:[eE]-?\\d+)?");

    static DifferenceText of(Difference difference, Scene scene, Frame frame, Scene otherScene, Frame other) {
        String id = difference.id();
        Frame.QueryResult here = frame.queries().get(id);
        Frame.QueryResult there = other.queries().get(id);
        if (here != null || there != null) {
            return ofQuery(difference, here, there);
        }
        Joint joint = scene.joints().find(id);
        String thing = joint == null ? id : joint.a();
        Vec3 place = Present.position(scene, frame, thing);
        String text =
                switch (difference.field()) {
                    case "present" ->
                        id
                                + (difference.first().equals("true")
                                        ? " is in the world, but is not"
                                        : " is not in the world, but is");
                    case "events" ->
                        id
                                + (difference.first().equals("none")
                                        ? " has no " + difference.second() + ", but has one"
                                        : " has " + (difference.first().startsWith("e") ? "an " : "a ")
                                                + difference.first() + ", but has none");
                    default ->
                        id + "’s " + difference.field() + " is " + against(difference.first(), difference.second());
                };
        return new DifferenceText(text, place != null ? place : Present.position(otherScene, other, thing));
    }

    private static DifferenceText ofQuery(
            Difference difference, Frame.@Nullable QueryResult here, Frame.@Nullable QueryResult there) {
        String id = difference.id();
        if (here == null || there == null) {
            String text = id + (here != null ? " is asked, but is not" : " is not asked, but is");
            return new DifferenceText(
                    text, Objects.requireNonNullElse(here, there).origin());
        }
        boolean block = difference.field().equals("block");
        List<Frame.QueryHit> ours = block ? Stream.ofNullable(here.block()).toList() : here.touches();
        List<Frame.QueryHit> theirs = block ? Stream.ofNullable(there.block()).toList() : there.touches();
        int index = 0;
        while (index < Math.min(ours.size(), theirs.size()) && isSame(ours.get(index), theirs.get(index))) {
            index++;
        }
        Frame.QueryHit one = index < ours.size() ? ours.get(index) : null;
        Frame.QueryHit other = index < theirs.size() ? theirs.get(index) : null;
        if (one == null && other == null) {
            String text = here.overflow()
                    ? " touches more than it keeps, but does not"
                    : " keeps all its touches, but does not";
            return new DifferenceText(id + text, here.origin());
        }
        String verb = block ? " is blocked by " : index == 0 ? " touches " : " next touches ";
        // The nearer of two hits is the one that the other run lacks.
        Frame.QueryHit nearer = one == null || (other != null && other.distance() < one.distance()) ? other : one;
        Vec3 point = Objects.requireNonNull(nearer).point();
        return new DifferenceText(id + verb + hits(one, other), point.isFinite() ? point : here.origin());
    }

    private static boolean isSame(Frame.QueryHit one, Frame.QueryHit other) {
        return one.body().equals(other.body())
                && one.distance() == other.distance()
                && !differ(one.point(), other.point())
                && !differ(one.normal(), other.normal());
    }

    /** What a trace leaves unknown differs from nothing. */
    private static boolean differ(Vec3 one, Vec3 other) {
        return one.isFinite() && other.isFinite() && !one.equals(other);
    }

    /** Two hits, by the first thing in which they differ. */
    private static String hits(Frame.@Nullable QueryHit one, Frame.@Nullable QueryHit other) {
        if (one == null || other == null || !one.body().equals(other.body())) {
            return hit(one) + ", against " + hit(other);
        }
        boolean distance = one.distance() != other.distance();
        boolean point = differ(one.point(), other.point());
        Function<Frame.QueryHit, String> figure = hit ->
                distance ? JsonObject.text(hit.distance()) + " m" : JsonObject.text(point ? hit.point() : hit.normal());
        return one.body()
                + (distance || point ? " at " : " with the normal ")
                + against(figure.apply(one), figure.apply(other));
    }

    private static String hit(Frame.@Nullable QueryHit hit) {
        return hit == null ? "nothing" : hit.body() + " at " + Words.length(hit.distance());
    }

    /** With their numbers cut to four decimals, unless that would hide how they differ. */
    private static String against(String value, String other) {
        boolean hides = rounded(value).equals(rounded(other));
        return hides ? value + ", against " + other : rounded(value) + ", against " + rounded(other);
    }

    private static String rounded(String json) {
        return LONG_NUMBER.matcher(json).replaceAll(number -> Words.number(Double.parseDouble(number.group()), 4));
    }
}

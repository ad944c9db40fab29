package dev.plumbline.scene;

import dev.plumbline.core.Response;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How each pair of layers deals with each other. It is symmetric and immutable, and a pair not listed blocks. */
public final class FilterMatrix {
    public static final FilterMatrix ALL_BLOCK = of(List.of());

    private final Map<List<String>, Entry> entries = new LinkedHashMap<>();

    /** One pair of layers, in either order. */
    public record Entry(String a, String b, Response response) {}

    private FilterMatrix() {}

    /** Where a pair is listed twice, the later entry holds. */
    public static FilterMatrix of(List<Entry> entries) {
        FilterMatrix matrix = new FilterMatrix();
        for (Entry entry : entries) {
            if (entry.response() == Response.BLOCK) {
                matrix.entries.remove(key(entry.a(), entry.b()));
            } else {
                matrix.entries.merge(
                        key(entry.a(), entry.b()), entry, (old, next) -> new Entry(old.a(), old.b(), next.response()));
            }
        }
        return matrix;
    }

    /** The pairs that do not block. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    public Response get(String a, String b) {
        Entry entry = entries.get(key(a, b));
        return entry == null ? Response.BLOCK : entry.response();
    }

    public FilterMatrix with(String a, String b, Response response) {
        List<Entry> all = new ArrayList<>(entries.values());
        all.add(new Entry(a, b, response));
        return of(all);
    }

    private static List<String> key(String a, String b) {
        return a.compareTo(b) <= 0 ? List.of(a, b) : List.of(b, a);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FilterMatrix that
                && entries.size() == that.entries.size()
                && entries.values().stream().allMatch(entry -> that.get(entry.a(), entry.b()) == entry.response());
    }

    @Override
    public int hashCode() {
        return entries.keySet().hashCode();
    }

    @Override
    public String toString() {
        return entries.values().toString();
    }
}

package dev.plumbline.plugins.godot;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The resources of all the files of one export. Equal resources have one id in every file, so two properties are equal if they
 * are spelt alike. Each file then holds only the resources that it uses.
 */
final class Resources {
    /** Users' text cannot match, since a quotation mark in it is escaped. */
    private static final Pattern REFERENCE = Pattern.compile("Resource\\(\"(\\w+)\"\\)");

    /** A resource in the file, with its properties as the text; or one outside it, with its path as the text. */
    record Resource(String type, boolean external, String text) {}

    private final Map<Resource, String> ids = new HashMap<>();
    private final Map<String, Resource> byId = new HashMap<>();

    /** Adds a resource unless an equal one is there, and returns a reference to it. */
    String add(String type, Section properties) {
        return "SubResource(\"" + id(new Resource(type, false, properties.lines())) + "\")";
    }

    /** Returns a reference to a file in the scene's folder. */
    String external(String type, String path) {
        return "ExtResource(\"" + id(new Resource(type, true, path)) + "\")";
    }

    private String id(Resource resource) {
        return ids.computeIfAbsent(resource, key -> {
            String id = key.type + "_" + (byId.size() + 1);
            byId.put(id, key);
            return id;
        });
    }

    /** By id, the resources that this text refers to, each after those that it refers to itself. */
    Map<String, Resource> usedBy(CharSequence text) {
        Map<String, Resource> used = new LinkedHashMap<>();
        collect(text, used);
        return used;
    }

    private void collect(CharSequence text, Map<String, Resource> used) {
        Matcher reference = REFERENCE.matcher(text);
        while (reference.find()) {
            String id = reference.group(1);
            if (!used.containsKey(id)) {
                Resource resource = Objects.requireNonNull(byId.get(id));
                collect(resource.text, used);
                used.put(id, resource);
            }
        }
    }
}

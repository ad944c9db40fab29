package dev.plumbline.plugins.support;

import dev.plumbline.scene.format.FileFormat;
import dev.plumbline.scene.format.FormatOption;
import java.util.List;

/** A format whose description never changes. */
public abstract class NamedFormat implements FileFormat {
    private final String name;
    private final String title;
    private final List<String> extensions;
    private final List<FormatOption> options;

    protected NamedFormat(String name, String title, List<String> extensions, List<FormatOption> options) {
        this.name = name;
        this.title = title;
        this.extensions = extensions;
        this.options = options;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final List<String> extensions() {
        return extensions;
    }

    @Override
    public final List<FormatOption> options() {
        return options;
    }
}

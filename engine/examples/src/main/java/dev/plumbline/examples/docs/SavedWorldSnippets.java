package dev.plumbline.examples.docs;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.LoadReport;
import dev.plumbline.core.SavedWorldException;
import dev.plumbline.core.Shape;
import dev.plumbline.core.World;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/** The code of docs/saved-worlds.md. */
final class SavedWorldSnippets {
    private SavedWorldSnippets() {}

    static void save(PrintStream out) {
        World world = new World();
        BodyId crate = world.add(BodyDef.of(Shape.box(1, 1, 1)).name("crate").type(BodyType.DYNAMIC));
        world.step();
        try {
            // snippet: save
            byte[] bytes = world.save();

            World loaded = new World();
            LoadReport report = loaded.load(bytes);
            report.warnings().forEach(out::println);
            out.println(report.exact() + " " + (loaded.hash() == world.hash())); // true true
            out.println(crate.equals(loaded.find("crate"))); // true
            // end snippet
        } catch (SavedWorldException e) {
            throw new UncheckedIOException(e);
        }
    }
}

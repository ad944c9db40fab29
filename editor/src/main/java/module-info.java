/** The editor and the command line. It exports nothing. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic") // TwelveMonkeys names its modules in its manifests.
module dev.plumbline.editor {
    requires static org.jspecify;
    requires atlantafx.base;
    requires com.twelvemonkeys.imageio.core;
    requires com.twelvemonkeys.imageio.webp;
    requires dev.plumbline.core;
    requires dev.plumbline.debug;
    requires dev.plumbline.inspectors;
    requires dev.plumbline.plugins.navmesh;
    requires dev.plumbline.scene;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires java.xml;
    requires javafx.controls;
    requires jdk.management;
    requires org.apache.commons.configuration2;
    requires org.commonmark;
    requires org.commonmark.ext.gfm.tables;
    requires org.kordamp.ikonli.javafx;
    requires org.kordamp.ikonli.materialdesign2;

    opens dev.plumbline.editor.cli to
            info.picocli;
}

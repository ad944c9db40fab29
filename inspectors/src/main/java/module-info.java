/** The editor's panels. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The editor is compiled after this module, so it cannot be found yet.
module dev.plumbline.inspectors {
    requires transitive dev.plumbline.debug;
    requires transitive javafx.controls;
    requires org.kordamp.ikonli.javafx;
    requires org.kordamp.ikonli.materialdesign2;

    exports dev.plumbline.inspectors.plugin;
    exports dev.plumbline.inspectors to
            dev.plumbline.editor;
    exports dev.plumbline.inspectors.form to
            dev.plumbline.editor;
    exports dev.plumbline.inspectors.ui to
            dev.plumbline.editor;
}

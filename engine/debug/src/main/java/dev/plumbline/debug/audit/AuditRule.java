package dev.plumbline.debug.audit;

import dev.plumbline.scene.Scene;
import java.util.List;

/**
 * A rule of a plugin's, which the audit and the editor apply along with their own. It is found with {@link
 * java.util.ServiceLoader} or in the plugin folder, and may be called on any thread.
 */
public interface AuditRule {
    /** What is wrong with a valid scene as it stands. The editor asks after every edit, so it should be quick. */
    List<Finding> check(Scene scene);
}

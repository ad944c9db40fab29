package dev.plumbline.inspectors;

import dev.plumbline.debug.audit.Finding;

/**
 * A file that the scene names and that cannot be used, as the Problems panel lists it.
 *
 * @param find asks the user where the file is
 */
public record FileWarning(Finding finding, Runnable find) {}

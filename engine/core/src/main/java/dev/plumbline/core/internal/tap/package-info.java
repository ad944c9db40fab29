/** What frames and the recorder read from a world beyond its public API. It is exported to those modules alone. */
package dev.plumbline.core.internal.tap;

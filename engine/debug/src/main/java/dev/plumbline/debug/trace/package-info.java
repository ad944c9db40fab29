/**
 * Traces, which are what games on other engines write: the parts of their writer, and the reader that turns one into a
 * recording as it goes.
 */
package dev.plumbline.debug.trace;

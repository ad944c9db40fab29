/**
 * The audit's rules that need no run: one class for each kind of mistake, with its repair. They ask their questions of
 * a {@link StartLayout}, which holds the scene's solid bodies as they start.
 */
package dev.plumbline.debug.rules;

/** The audit's public face: how to ask for one, what it finds, and the rule that a plugin may add. */
package dev.plumbline.debug.audit;

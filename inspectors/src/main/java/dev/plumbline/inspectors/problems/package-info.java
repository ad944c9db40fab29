/** The Problems panel, which lists what the level audit finds. */
package dev.plumbline.inspectors.problems;

/** The Breakpoints and Checks panels, and the field in which a condition is typed. */
package dev.plumbline.inspectors.conditions;

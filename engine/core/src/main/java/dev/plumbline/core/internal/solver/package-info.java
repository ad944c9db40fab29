/** Gathers the awake bodies into islands, solves their contacts and joints, and puts still islands to sleep. */
package dev.plumbline.core.internal.solver;

/** The table of joints. The solver package enforces them. */
package dev.plumbline.core.internal.joint;

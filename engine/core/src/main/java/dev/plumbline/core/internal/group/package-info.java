/** Takes bodies out of the world and brings them back, alone or as groups that stream. */
package dev.plumbline.core.internal.group;

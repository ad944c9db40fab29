/** Shares loops among threads, and times the phases of a tick. */
package dev.plumbline.core.internal.work;

/** Continuous collision: keeps what moves within one tick from passing through other bodies. */
package dev.plumbline.core.internal.ccd;

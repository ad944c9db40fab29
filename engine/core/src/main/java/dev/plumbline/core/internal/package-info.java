/**
 * What every part of the engine shares: its tolerances, and the checks of arguments. Nothing in or below this package
 * is public API.
 */
package dev.plumbline.core.internal;

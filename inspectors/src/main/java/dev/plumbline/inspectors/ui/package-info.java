/** The controls, lists and background work that several panels share. Nothing here belongs to one panel. */
package dev.plumbline.inspectors.ui;

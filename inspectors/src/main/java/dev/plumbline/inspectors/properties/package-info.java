/** The Properties panel, and the form of each kind of thing. */
package dev.plumbline.inspectors.properties;

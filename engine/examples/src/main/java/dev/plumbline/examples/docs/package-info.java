/** The code that the docs show, kept here so that it is compiled. */
package dev.plumbline.examples.docs;

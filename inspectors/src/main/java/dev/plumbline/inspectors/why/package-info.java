/** The Why panel, and the parts by which other panels ask why two things did or did not meet. */
package dev.plumbline.inspectors.why;

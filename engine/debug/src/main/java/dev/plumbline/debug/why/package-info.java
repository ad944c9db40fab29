/** Works out the answers of {@code Why}: one case each for a query, a pair and a character. */
package dev.plumbline.debug.why;

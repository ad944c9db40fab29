/** Conditions over a whole run: deciding checks, searching, and the file that holds a recording's checks. */
package dev.plumbline.debug.check;

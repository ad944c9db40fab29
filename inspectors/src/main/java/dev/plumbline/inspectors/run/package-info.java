/** The Events, Queries and Character panels, which show what happened at a tick or over the whole run. */
package dev.plumbline.inspectors.run;

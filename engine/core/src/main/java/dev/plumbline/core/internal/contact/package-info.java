/** Which bodies meet and where: the pair filter, the broad and narrow phases, manifolds and events. */
package dev.plumbline.core.internal.contact;

package dev.plumbline.debug.recording;

import java.util.List;

/**
 * Definitions that later ticks do not use, so that whoever has dropped the earlier ticks can drop them too.
 *
 * @param bodies by number, as the joints are
 * @param ids of things that have left the world
 * @param shapes by name
 */
record Retired(List<Integer> bodies, List<Integer> joints, List<String> ids, List<String> shapes) {}

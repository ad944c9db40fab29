package dev.plumbline.core.internal.query;

import dev.plumbline.core.Response;
import dev.plumbline.core.internal.body.Bodies;

/** Decides what a body is to a cast, before any geometry is tested. */
public interface BodyFilter {
    /** The layers outside which every body is ignored. */
    long layers(Bodies bodies);

    Response respond(Bodies bodies, int body);
}

package dev.plumbline.plugins.gltf;

import java.io.IOException;
import java.util.List;

/** Work that calls native code, and so runs only in a {@link ChildProcess}. Its class has a constructor with no arguments. */
interface NativeJob {
    /** Returns the output. Bad input gives an exception with the cause in words for users. */
    List<byte[]> run(List<byte[]> input) throws IOException;
}

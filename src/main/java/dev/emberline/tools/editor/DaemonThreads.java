package dev.emberline.tools.editor;

import java.util.concurrent.ThreadFactory;

/** Background threads, which never keep the editor from quitting. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread daemon = new Thread(work, "emberline-" + name);
            daemon.setDaemon(true);
            return daemon;
        };
    }
}

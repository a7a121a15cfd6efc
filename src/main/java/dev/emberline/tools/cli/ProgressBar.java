package dev.emberline.tools.cli;

import dev.emberline.core.param.Names;
import dev.emberline.tools.export.Progress;
import java.io.Console;
import java.io.PrintWriter;
import java.util.Locale;

/** One line that redraws itself as an export goes on, and is erased at the end. */
final class ProgressBar implements Progress.Listener, AutoCloseable {
    private static final int CELLS = 24;

    /** A line that wraps cannot be redrawn. */
    private static final int LONGEST_NAME = 28;

    private final PrintWriter out;
    private final String name;
    private final boolean shown;
    private String line = "";

    ProgressBar(PrintWriter out, String name, boolean shown) {
        this.out = out;
        this.name = EffectCommand.printable(name.substring(0, Math.min(LONGEST_NAME, name.length())));
        this.shown = shown;
    }

    @SuppressWarnings("SystemConsoleNull") // it is null before Java 22
    static boolean onTerminal() {
        Console console = System.console();
        try {
            // From Java 22 on there can be a console without a terminal.
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }

    @Override
    public void reached(Progress.Phase phase, double share) {
        int full = (int) (share * CELLS);
        show(String.format(
                Locale.ROOT,
                "%s [%s%s] %3d%% %s",
                name,
                "#".repeat(full),
                "-".repeat(CELLS - full),
                (int) (share * 100),
                Names.label(phase)));
    }

    @Override
    public void close() {
        show("");
    }

    private void show(String next) {
        if (shown && !next.equals(line)) {
            out.print("\r" + next + " ".repeat(Math.max(0, line.length() - next.length()))
                    + (next.isEmpty() ? "\r" : ""));
            out.flush();
            line = next;
        }
    }
}

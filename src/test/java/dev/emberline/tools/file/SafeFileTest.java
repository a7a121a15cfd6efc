package dev.emberline.tools.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Jvm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SafeFileTest {
    private static final int SIZE = 300_000;

    @TempDir
    Path folder;

    /** Saves two contents in turn, until it is killed. */
    static final class Saver {
        public static void main(String[] args) throws IOException {
            for (int turn = 0; turn < 100_000; turn++) {
                SafeFile.write(Path.of(args[0]), content(turn % 2));
                if (turn == 0) {
                    System.out.println("saving");
                }
            }
        }

        static byte[] content(int which) {
            byte[] bytes = new byte[SIZE + which];
            Arrays.fill(bytes, (byte) which);
            return bytes;
        }
    }

    /** {@code -Dkills=200} for the full count. */
    @Test
    void aProcessKilledWhileSavingLeavesTheOldFileOrTheNew() throws IOException {
        Path file = folder.resolve("a.json");
        Random random = new Random(1);
        for (int kill = 0; kill < Integer.getInteger("kills", 20); kill++) {
            try (Jvm saver = Jvm.start(Map.of(), "-XX:TieredStopAtLevel=1", Saver.class, file)) {
                saver.awaitLine("saving");
                LockSupport.parkNanos(random.nextInt(10_000_000));
            }
            byte[] left = Files.readAllBytes(file);
            assertThat(Arrays.equals(left, Saver.content(0)) || Arrays.equals(left, Saver.content(1)))
                    .as("the file of %d bytes is whole after kill %d", left.length, kill)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(SafeFile.Point.class)
    void aSaveThatFailsLeavesTheOldFileAndNothingElse(SafeFile.Point failing) throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        assertThatThrownBy(() -> SafeFile.write(file, new byte[9], point -> {
                    if (point == failing) {
                        throw new IOException("No space left on device");
                    }
                }))
                .hasMessage(file + ": cannot be written: no space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingFollowsALinkAndKeepsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "old"),
                link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        SafeFile.write(link, "new".getBytes(StandardCharsets.UTF_8));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aMoveThatFailsLeavesNothingBehind() throws IOException {
        Path file = folder.resolve("a.json");
        assertThatThrownBy(() -> SafeFile.write(file, new byte[9], point -> {
                    if (point == SafeFile.Point.FORCED) {
                        Files.createDirectories(file.resolve("in the way"));
                    }
                }))
                .hasMessageStartingWith(file + ": cannot be written: ");
        assertThat(folder.toFile().list()).containsExactly("a.json");
    }

    @Test
    void aFolderThatHasVanishedIsNamedAndNotMadeAgain() {
        Path file = folder.resolve("drive/a.json");
        assertThatThrownBy(() -> SafeFile.write(file, new byte[9]))
                .hasMessage(file + ": cannot be written: there is no such file or folder");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAMissingFileStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("drive/a.json"));
        assertThatThrownBy(() -> SafeFile.write(link, new byte[9])).hasMessageContaining("no such file or folder");
        Files.createDirectory(folder.resolve("drive"));
        SafeFile.write(link, new byte[9]);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("drive/a.json")).hasSize(9);
    }
}

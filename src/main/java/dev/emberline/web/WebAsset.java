package dev.emberline.web;

import dev.emberline.draw.Texture;
import dev.emberline.runtime.EffectAsset;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/**
 * Loads an {@link EffectAsset} from files that arrive one by one. The page calls {@link #read} and hands in what that asks for,
 * until it asks for nothing, and then does the same with {@link #readImages}.
 */
public final class WebAsset {
    private final String name;
    private final String text;
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, Texture> images = new HashMap<>();
    private final Map<String, String> failures = new HashMap<>();
    private final Set<String> wanted = new LinkedHashSet<>();
    private @Nullable EffectAsset asset;

    /** The name is what errors call it. */
    @JSExport
    public WebAsset(String name, String text) {
        this.name = name;
        this.text = text;
    }

    EffectAsset asset() {
        return Objects.requireNonNull(asset);
    }

    /** Reads the effect, or else returns the paths of the nested effects that it still needs. */
    @JSExport
    public String[] read() throws IOException {
        wanted.clear();
        try {
            asset = EffectAsset.fromText(text, name, path -> find(files, path));
        } catch (IOException failure) {
            if (wanted.isEmpty()) {
                throw failure;
            }
        }
        return wanted.toArray(new String[0]);
    }

    /** Gives the effect the images that have been handed in, and returns the paths of those that it still needs. */
    @JSExport
    public String[] readImages() {
        wanted.clear();
        asset = asset().withTextures(path -> find(images, path));
        return wanted.toArray(new String[0]);
    }

    private <T> T find(Map<String, T> arrived, String path) throws IOException {
        T found = arrived.get(path);
        if (found == null) {
            if (!failures.containsKey(path)) {
                wanted.add(path);
            }
            throw new IOException(failures.get(path));
        }
        return found;
    }

    @JSExport
    public void addFile(String path, String content) {
        files.put(path, content);
    }

    /** Each pixel is 0xAABBGGRR, with straight alpha. */
    @JSExport
    public void addImage(String path, int width, int height, int[] pixels) {
        images.put(path, Texture.of(width, height, Resources.swapRedAndBlue(pixels)));
    }

    @JSExport
    public void addFailure(String path, String cause) {
        failures.put(path, cause);
    }

    @JSExport
    public String name() {
        return asset().name();
    }

    @JSExport
    public boolean isLooping() {
        return asset().isLooping();
    }

    @JSExport
    public String[] emitters() {
        return asset().emitters().toArray(new String[0]);
    }

    @JSExport
    public String[] inputs() {
        return asset().inputs().toArray(new String[0]);
    }

    @JSExport
    public String[] warnings() {
        return asset().warnings().toArray(new String[0]);
    }
}

package dev.emberline.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.runtime.EffectAsset;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Loads effects and their images, at once or through an {@link AssetManager}. An effect holds no OpenGL object, so it
 * can be loaded on any thread and needs no disposal.
 *
 * <pre>{@code
 * assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));
 * assets.load("effects/torch.json", EffectAsset.class);
 * }</pre>
 */
public final class EffectLoader extends AsynchronousAssetLoader<EffectAsset, EffectLoader.Parameters> {
    /** Tells an {@link AssetManager} to take an effect's images from an atlas, which it then loads first. */
    public static final class Parameters extends AssetLoaderParameters<EffectAsset> {
        private @Nullable String atlasFile;

        /** With no atlas, for the sake of {@code loadedCallback}. */
        public Parameters() {}

        public Parameters(String atlasFile) {
            this.atlasFile = atlasFile;
        }
    }

    private @Nullable EffectAsset loaded;

    public EffectLoader(FileHandleResolver resolver) {
        super(resolver);
    }

    /**
     * Loads an effect, and the image files and nested effects that it names, which are relative to it.
     *
     * @throws GdxRuntimeException if it or an image is missing or not valid; the message names which, and the cause
     */
    public static EffectAsset load(FileHandle file) {
        return read(file, null);
    }

    /**
     * As {@link #load(FileHandle)}, but looks for each image in an atlas first. For {@code art/spark.png} that is the
     * region {@code art/spark}, or else {@code spark}. The atlas stays the game's, and must outlive the effect's use.
     */
    public static EffectAsset load(FileHandle file, TextureAtlas atlas) {
        return read(file, atlas);
    }

    @Override
    @SuppressWarnings("rawtypes") // libGDX declares it so.
    public Array<AssetDescriptor> getDependencies(String name, FileHandle file, @Nullable Parameters parameters) {
        Array<AssetDescriptor> needed = new Array<>();
        if (parameters != null && parameters.atlasFile != null) {
            needed.add(new AssetDescriptor<>(parameters.atlasFile, TextureAtlas.class));
        }
        return needed;
    }

    @Override
    public void loadAsync(AssetManager manager, String name, FileHandle file, @Nullable Parameters parameters) {
        String atlasFile = parameters == null ? null : parameters.atlasFile;
        loaded = read(file, atlasFile == null ? null : manager.get(atlasFile, TextureAtlas.class));
    }

    @Override
    public EffectAsset loadSync(AssetManager manager, String name, FileHandle file, @Nullable Parameters parameters) {
        EffectAsset asset = Objects.requireNonNull(loaded);
        loaded = null;
        return asset;
    }

    private static EffectAsset read(FileHandle file, @Nullable TextureAtlas atlas) {
        EffectAsset asset;
        try {
            asset = new FileHandleOrigin(file).load().withTextures(new GameImages(file.parent(), atlas));
        } catch (IOException failure) {
            throw new GdxRuntimeException(failure.getMessage(), failure);
        }
        if (!asset.imageProblems().isEmpty()) {
            throw new GdxRuntimeException(file.path() + ": " + String.join("; ", asset.imageProblems()));
        }
        return asset;
    }
}

package dev.emberline.backend.software;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.mesh.MeshTemplate;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.draw.Camera;
import dev.emberline.modules.Refraction;
import dev.emberline.modules.TextureSheet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Colours some pixels of one shaded item by its {@link Material}, as {@code surface.frag} does. */
final class SurfaceShader {
    private static final int CAPACITY = Fragments.CAPACITY, MOST_IMAGES = 8, MOST_NUMBERS = 8;

    final Fragments pixels = new Fragments();

    /** Where each of {@link SurfaceVertices}' values is interpolated to. */
    final float[][] varyings = new float[SurfaceVertices.VARYINGS][];

    /** The particle's premultiplied colour; after {@link #shade}, the pixel's. */
    final float[][] color = new float[4][CAPACITY];

    /** For a strip: how far each pixel lies from its first rung to its second. */
    final float[] along = new float[CAPACITY];

    private final float[] weights = new float[CAPACITY];
    private final ImageSampler[] samplers =
            Stream.generate(ImageSampler::new).limit(MOST_IMAGES).toArray(ImageSampler[]::new);
    private final ImageSampler nextFrame = new ImageSampler();
    private final float[][] numbers = new float[MOST_NUMBERS][CAPACITY];
    private @Nullable SurfaceBatch batch;
    private ItemArrays items = new ItemArrays();
    private int item;
    private float nextShare;

    SurfaceShader() {
        int at = 0;
        for (float[][] group : List.of(
                pixels.surface,
                new float[][] {weights},
                color,
                pixels.position,
                pixels.normal,
                pixels.right,
                pixels.down)) {
            System.arraycopy(group, 0, varyings, at, group.length);
            at += group.length;
        }
        pixels.numbers = numbers;
    }

    Material material() {
        return Objects.requireNonNull(batch).material();
    }

    /** Takes up one of a batch's items. */
    void begin(ItemArrays source, SurfaceBatch of, int index) {
        items = source;
        batch = of;
        item = index;
        Material material = of.material();
        boolean framed = material.has(TextureSheet.STRIP_FRAME), whole = material.strips && !framed;
        float[] uv = framed ? items.numbers(TextureSheet.STRIP_FRAME) : items.uvs;
        float left = whole ? 0 : uv[4 * item],
                top = whole ? 0 : uv[4 * item + 1],
                right = whole ? 1 : uv[4 * item + 2],
                bottom = whole ? 1 : uv[4 * item + 3];
        for (int slot = 0; slot < material.images.length; slot++) {
            samplers[slot].select(material.images[slot], left, top, right, bottom);
        }
        nextShare = 0;
        if (material.has(TextureSheet.NEXT_FRAME)) {
            float[] next = items.numbers(TextureSheet.NEXT_FRAME);
            nextShare = next[3 * item + 2];
            nextFrame.select(
                    material.images[0],
                    left + next[3 * item],
                    top + next[3 * item + 1],
                    right + next[3 * item],
                    bottom + next[3 * item + 1]);
        }
    }

    /** Writes how far some of a template's vertices move along their normals. False if no step moves them. */
    boolean moveVertices(MeshTemplate template, int first, int count, float arc, float[] out) {
        boolean moves = false;
        for (ShadingStep.Use use : material().uses) {
            moves |= use.step().stage == ShadingStep.Stage.VERTEX;
        }
        for (int from = 0; moves && from < count; from += CAPACITY) {
            pixels.count = Math.min(CAPACITY, count - from);
            for (int i = 0; i < pixels.count; i++) {
                int at = MeshTemplate.FLOATS * (first + from + i);
                pixels.surface[0][i] = template.vertices[at + MeshTemplate.U]
                        / (template.bend == MeshTemplate.Bend.HELIX ? Math.max(arc, 1e-6f) : 1);
                pixels.surface[1][i] = template.vertices[at + MeshTemplate.V];
                pixels.surface[2][i] = pixels.surface[3][i] = 0;
            }
            run(ShadingStep.Stage.VERTEX);
            System.arraycopy(pixels.value, 0, out, from, pixels.count);
        }
        return moves;
    }

    /** Works out {@link #color} for some pixels, whose {@link #varyings} have been filled in. */
    void shade(int count, SurfaceView view) {
        Material material = material();
        pixels.count = count;
        pixels.light = view.light;
        FloatArrays.quotient(pixels.surface[0], pixels.surface[0], weights, count);
        for (int c = 0; c < 2; c++) {
            FloatArrays.clamp(pixels.surface[c], material.coordinateLimits[c], material.coordinateLimits[2 + c], count);
            float[] spans = pixels.surface[2 + c];
            for (int i = 0; i < count; i++) {
                spans[i] = 1 / Math.max(spans[i], 0.001f);
            }
        }
        for (int c = 0; c < 4; c++) {
            FloatArrays.copy(pixels.main[c], pixels.surface[c], count);
        }
        if (material.readsNormal) {
            findDirections(material, view.camera);
        }
        run(ShadingStep.Stage.COORDINATE);
        sampleMain(count);
        run(ShadingStep.Stage.COLOR);
        float[] alpha = pixels.color[3];
        for (int c = 0; c < 3; c++) {
            FloatArrays.product(color[c], color[material.has(Refraction.STEP) ? 3 : c], pixels.color[c], count);
            FloatArrays.multiply(color[c], alpha, count);
        }
        FloatArrays.multiply(alpha, pixels.opaque, count);
        FloatArrays.multiply(color[3], alpha, count);
    }

    private void findDirections(Material material, Camera camera) {
        int n = pixels.count;
        pixels.normalize(pixels.normal);
        pixels.normalize(pixels.right);
        pixels.normalize(pixels.down);
        for (int c = 0; c < 3; c++) {
            FloatArrays.affine(
                    pixels.eye[c],
                    pixels.position[c],
                    camera.isPerspective() ? -1 : 0,
                    (float) (camera.isPerspective() ? camera.eye(c) : camera.back(c)),
                    n);
        }
        pixels.normalize(pixels.eye);
        if (material.roundU == 0) {
            return;
        }
        float[] x = pixels.places[0], y = pixels.places[1], z = pixels.places[2];
        FloatArrays.affine(x, pixels.surface[0], 2, -1, n);
        FloatArrays.affine(y, pixels.surface[1], 2 * material.roundV, -material.roundV, n);
        for (int i = 0; i < n; i++) {
            z[i] = (float) Math.sqrt(Math.max(0, 1 - x[i] * x[i] - y[i] * y[i]));
        }
        for (int c = 0; c < 3; c++) {
            FloatArrays.sumOfProducts(pixels.normal[c], pixels.normal[c], z, pixels.right[c], x, n);
            FloatArrays.addProduct(pixels.normal[c], pixels.down[c], y, n);
        }
        pixels.normalize(pixels.normal);
    }

    /** A premultiplied texel becomes a straight one whose alpha is at least its brightness, so that pure light keeps its colour. */
    private void sampleMain(int n) {
        float[][] texel = pixels.color;
        samplers[0].sample(pixels.main, n, texel);
        if (nextShare > 0) {
            nextFrame.sample(pixels.main, n, pixels.sampled);
            FloatArrays.fill(weights, nextShare, n);
            for (int c = 0; c < 4; c++) {
                FloatArrays.mix(texel[c], pixels.sampled[c], weights, n);
            }
        }
        float[] red = texel[0], green = texel[1], blue = texel[2], alpha = texel[3], inverse = weights;
        FloatArrays.affine(pixels.opaque, alpha, 1, 1e-9f, n);
        for (int i = 0; i < n; i++) {
            alpha[i] = Math.max(Math.max(alpha[i], red[i]), Math.max(green[i], blue[i]));
        }
        for (int i = 0; i < n; i++) {
            inverse[i] = 1 / (alpha[i] + 1e-9f);
        }
        FloatArrays.multiply(pixels.opaque, inverse, n);
        for (int c = 0; c < 3; c++) {
            FloatArrays.multiply(texel[c], inverse, n);
        }
        FloatArrays.copy(pixels.texel[0], red, n);
        FloatArrays.copy(pixels.texel[1], green, n);
    }

    private void run(ShadingStep.Stage stage) {
        SurfaceBatch running = Objects.requireNonNull(batch);
        int image = 0, constant = 0;
        for (ShadingStep.Use use : running.material().uses) {
            ShadingStep step = use.step();
            image += use.image().isPresent() ? 1 : 0;
            if (step.stage == stage) {
                pixels.image = samplers[image];
                System.arraycopy(running.constants, constant, pixels.constants, 0, use.constantCount());
                spreadNumbers(step, running.material().strips);
                step.function.accept(pixels);
            }
            constant += use.constantCount();
        }
    }

    private void spreadNumbers(ShadingStep step, boolean strip) {
        float[] all = items.numbers(step);
        for (int i = 0; i < step.numbers; i++) {
            float own = all[step.numbers * item + i];
            if (strip) {
                float before = all[step.numbers * (item - 1) + i];
                FloatArrays.affine(numbers[i], along, own - before, before, pixels.count);
            } else {
                FloatArrays.fill(numbers[i], own, pixels.count);
            }
        }
    }
}

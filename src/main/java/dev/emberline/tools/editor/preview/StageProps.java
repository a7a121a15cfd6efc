package dev.emberline.tools.editor.preview;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.DrawableEmitter;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.play.Player;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Trails;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.value.Rgba;
import java.util.HashMap;
import java.util.Map;

/** What the 3D preview draws besides the effect: a solid floor, a figure for scale, and a grid that lies behind the particles. */
public final class StageProps {
    /** The grid's cells from its middle to its edge. */
    private static final int CELLS = 10;

    /** About how many pixels of the screen a cell is wide. */
    private static final double CELL_PIXELS = 44;

    private static final class Shapes {
        static final Effect ALL = BundledEffects.resource("/dev/emberline/tools/editor/props.json");
        static final DrawableEmitter LINES = new DrawableEmitter(
                new CompiledEmitter(ModuleSet.MINIMAL.with(Trails.TEXTURE, "trail")), name -> Texture.builtin("trail"));
    }

    private final Map<String, Player> players = new HashMap<>();

    /** The grid's spacing in a view that is some pixels of the screen high. */
    public static double gridStep(Viewpoint viewpoint, double pixels) {
        return Nudge.roundStep(viewpoint.height() / pixels * CELL_PIXELS);
    }

    /** Whether marks on a background should be dark. */
    public static boolean isLight(Rgba background) {
        return 0.3 * background.get(0) + 0.6 * background.get(1) + 0.1 * background.get(2) > 0.55;
    }

    void draw(DrawList list, Camera camera, PreviewRenderer.View view, Settings<StageSettings> stage) {
        Viewpoint from = view.viewpoint();
        if (from.view() != StageSettings.View.ORBIT || view.shading() == PreviewRenderer.Shading.OVERDRAW) {
            return;
        }
        if (stage.get(StageSettings.FLOOR)) {
            // It lies a little low, so that marks on the ground show on it.
            drawProp(
                    "floor",
                    new Vec3(
                            from.center().x(),
                            -0.002 * from.height(),
                            from.center().z()),
                    from.height(),
                    list,
                    camera);
        }
        if (stage.get(StageSettings.FIGURE)) {
            drawProp("figure", new Vec3(-1.6, 0, 0), 1, list, camera);
        }
        if (view.gridPixels() > 0) {
            drawGrid(
                    list,
                    camera,
                    view,
                    !stage.get(StageSettings.FLOOR) && isLight(stage.get(StageSettings.BACKGROUND)));
        }
    }

    private void drawProp(String name, Vec3 at, double scale, DrawList list, Camera camera) {
        Player player = players.computeIfAbsent(
                name,
                key -> new Player(
                        new LoadedEffect(
                                Shapes.ALL.withEmitters(Shapes.ALL.emitters().stream()
                                        .filter(part -> part.name().startsWith(key))
                                        .toList()),
                                Texture::builtin),
                        false));
        player.teleport(at.x(), at.y(), at.z());
        player.setScale(scale);
        player.seek(0, SeekMonitor.PATIENT);
        player.draw(list, camera);
    }

    private static void drawGrid(DrawList list, Camera camera, PreviewRenderer.View view, boolean dark) {
        Viewpoint from = view.viewpoint();
        double step = gridStep(from, view.gridPixels());
        double slope = from.height()
                / view.gridPixels()
                / camera.depth(
                        from.center().x(), from.center().y(), from.center().z());
        Vec3 middle = new Vec3(
                Math.rint(from.center().x() / step), 0, Math.rint(from.center().z() / step));
        for (int axis = 0; axis < 3; axis += 2) {
            for (int cell = -CELLS; cell <= CELLS; cell++) {
                Vec3 point = middle.with(axis, middle.get(axis) + cell), along = Vec3.ZERO.with(2 - axis, CELLS);
                Rgba ink = new Rgba((dark ? 0 : 0xFFFFFF00) | (point.get(axis) == 0 ? 0x44 : 0x18));
                BatchList.of(list)
                        .writer
                        .addLine(
                                Shapes.LINES,
                                camera,
                                point.minus(along).times(step),
                                point.plus(along).times(step),
                                slope,
                                ink);
            }
        }
    }
}

package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.RandomEffects;
import dev.emberline.backend.software.Scene;
import dev.emberline.backend.software.ScreenFaces;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.model.Effect;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Meshes against shapes and pixels worked out by hand. A particle is 4 wide, so a ring's radius is 2. */
class MeshTest {
    private static final String FADES = "renderer: {texture: 'fades.png', filter: 'nearest'},",
            QUARTERS = "renderer: {texture: 'quarters.png', filter: 'nearest'},";
    private static final String TRIANGLE =
            "models: [{name: 'sail', positions: [0, 0, 0, 0.5, 0, 0, 0, 0.5, 0], triangles: [0, 1, 2]%s}]";

    @Test
    void aRingCoversItsAreaAndAnArcOnlyCutsIt() {
        // A polygon of 32 sides has 0.9936 of its circle's area, and a unit is 8 pixels.
        double whole = 0.9936 * Math.PI * (4 - 1) * 64;
        assertThat(new Scene("mesh: {}").light()).isCloseTo(whole, within(3.0));
        new Scene("mesh: {arcStart: 90, arc: 90}")
                .shows(-1, 1, 255)
                .shows(1, 1, 0)
                .shows(-1, -1, 0)
                .shows(-0.4, 0.4, 0);
    }

    @Test
    void uRunsAlongTheArcAndTheTexturesTopIsOutside() {
        new Scene(FADES + "mesh: {}")
                .shows(1, 1, 51)
                .shows(-1, 1, 102)
                .shows(-1, -1, 153)
                .shows(1, -1, 255);
        new Scene(QUARTERS + "mesh: {}").shows(0, 1.8, 255, 0, 0).shows(0, 1.2, 0, 0, 255);
        // From +Y a lathe also runs counter-clockwise from +X, so its front half has the second half of u.
        new Scene(FADES + "mesh: {type: 'lathe', cull: 'back'}")
                .shows(-1, 0, 153)
                .shows(1, 0, 255);
        new Scene(FADES + "mesh: {type: 'lathe', cull: 'front'}")
                .shows(-1, 0, 102)
                .shows(1, 0, 51);
    }

    @Test
    void eachShapeFitsItsCube() {
        new Scene("mesh: {type: 'box'}").fills(-2, -2, 2, 2);
        new Scene("mesh: {type: 'lathe'}").fills(-2, -2, 2, 2);
        new Scene("mesh: {type: 'sphere', latitudes: [0, 90]}")
                .shows(0, 1.8, 255)
                .shows(1.6, 1.6, 0)
                .shows(0, -0.2, 0);
        new Scene("mesh: {type: 'lathe', profile: {curve: [{time: 0, value: 1}, {time: 1, value: 0}]}}")
                .shows(1.6, -1.8, 255)
                .shows(0.8, 0, 255)
                .shows(1.2, 0, 0);
        // The band is 0.8 wide, and climbs 3.2 in one turn from +X. Half its length ends at −X and y = 0.
        new Scene("mesh: {type: 'helix', turns: 1}")
                .shows(1.9, -1.5, 255)
                .shows(0, 0.8, 255)
                .shows(0, 0, 0);
        new Scene("mesh: {type: 'helix', turns: 1, arc: 180}")
                .shows(0, -0.8, 255)
                .shows(0, 0.8, 0);
    }

    @Test
    void depthIsTheWidthUnlessItIsGiven() {
        String side = "mesh: {type: 'box'}, main: {startRotationY: 90, startSize: 3, startSizeY: 2%s}";
        new Scene(side.formatted("")).fills(-1.5, -1, 1.5, 1);
        new Scene(side.formatted("") + ", sizeOverLifetime: {x: 2}").fills(-1.5, -1, 1.5, 1);
        new Scene(side.formatted(", startSizeZ: 1") + ", sizeOverLifetime: {size: 2, z: 2}").fills(-2, -2, 2, 2);
        // From the side, a ring's lift of a quarter of its depth lies to the right.
        new Scene("mesh: {lift: 0.25}, main: {startRotationY: 90}")
                .shows(0.9, 1.8, 255)
                .shows(0.1, 1.8, 0)
                .shows(-0.3, 0, 0);
    }

    @Test
    void aMeshLiesInTheAxesOfItsEmitterTheViewOrItsVelocity() {
        String bar =
                "transform: {rotation: [0, 0, 90]}, mesh: {type: 'box', facing: '%s'}, main: {startSize: 1, startSizeY: 4%s}";
        new Scene(bar.formatted("emitter", "")).fills(-2, -0.5, 2, 0.5);
        new Scene(bar.formatted("emitter", ", simulationSpace: 'world'")).fills(-2, -0.5, 2, 0.5);
        new Scene(bar.formatted("view", "")).fills(-0.5, -2, 0.5, 2);
        new Scene(bar.formatted("velocity", "") + ", velocityOverLifetime: {x: 1}").fills(-0.5, -2, 0.5, 2);
    }

    @Test
    void aClearMeshDrawsItsFarSideFirstEvenWhenMirrored() {
        // At (1, 1) the far side is red and the near side green, each half clear.
        Scene scene = new Scene(QUARTERS + "mesh: {type: 'lathe'}, main: {startColor: '#ffffff80'}");
        scene.shows(1, 1, 64, 128, 0);
        scene.instance.setFlipX(true);
        scene.shows(1, 1, 64, 128, 0);
    }

    @Test
    void colourRunsAcrossAndTheEndsFade() {
        new Scene(
                        "mesh: {type: 'lathe', cull: 'back', colorAcross: {gradient: {colors: [{time: 0, color: '#ff0000'}, {time: 1, color: '#0000ff'}]}}}")
                .shows(0, 1.0625, 60, 0, 195);
        new Scene("mesh: {type: 'box', cull: 'back', fadeEnds: [0.5, 0.25]}")
                .shows(-0.9375, 0, 135)
                .shows(0.5, 0, 255)
                .shows(1.5625, 0, 112);
    }

    @Test
    void rippleMovesVerticesAlongTheirNormals() {
        // (0.4 − 0.5) × 2.5 takes a quarter off a radius of a half.
        new Scene("mesh: {type: 'lathe'}, mask: {texture: 'grey.png', use: 'dissolve'}, ripple: {amount: 2.5}")
                .fills(-1, -2, 1, 2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSolidHidesWhatIsBehindItWhateverTheOrder(boolean perspective) {
        String solid =
                "mesh: {type: 'box', solid: true}, main: {startSize: 2, startColor: '#ff0000c0'}, renderer: {blend: 'additive', order: 9}";
        for (String clear : List.of("", "mesh: {inner: 0},")) {
            Scene behind = new Scene(solid, clear + "main: {startColor: '#00ff00'}"),
                    before =
                            new Scene(
                                    solid,
                                    clear + "transform: {position: [0, 0, 1.5]}, main: {startColor: '#00ff0080'}");
            (perspective ? behind.from(0, 0, 5) : behind)
                    .shows(0.3, 0.3, 255, 0, 0)
                    .shows(1.3, 0, 0, 255, 0);
            (perspective ? before.from(0, 0, 5) : before).shows(0.3, 0.3, 127, 128, 0);
        }
    }

    @Test
    void solidsCutThroughEachOtherAndCutTheirAlphaAtAHalf() {
        String disc = "mesh: {inner: 0, solid: true}, main: {startRotationY: %d, startColor: '%s'}";
        new Scene(disc.formatted(30, "#ff0000"), disc.formatted(-30, "#00ff00"))
                .shows(-1, 0, 255, 0, 0)
                .shows(1, 0, 0, 255, 0);
        new Scene(FADES + "mesh: {type: 'box', solid: true, cull: 'back'}")
                .shows(-0.5, 0, 0)
                .shows(0.5, 0, 255);
    }

    @Test
    void edgesAreSmoothAndTrianglesLeaveNoSeams() {
        int[] argb = new Scene("mesh: {inner: 0}, main: {startColor: '#ffffff80'}").render();
        assertThat(IntStream.of(argb).map(pixel -> pixel & 0xFF).distinct())
                .containsExactlyInAnyOrder(0, 32, 64, 96, 128);
        assertThat(IntStream.range(0, 400).map(i -> argb[(22 + i / 20) * Scene.SIDE + 22 + i % 20] & 0xFF))
                .containsOnly(128);
    }

    @Test
    void aTextureIsPerspectiveCorrectAndTheNearPlaneClips() {
        // From 1 above the floor's middle line and 4 back, its centre shows at the picture's middle, not halfway up its
        // outline.
        new Scene(QUARTERS + "mesh: {type: 'box', cull: 'back'}, main: {startSize: 7, startSizeY: 0}")
                .from(0, 1, 4)
                .shows(-0.5, 0.1, 255, 0, 0)
                .shows(-0.5, -0.1, 0, 0, 255);
        new Scene("mesh: {type: 'box'}, main: {startSize: 20, startColor: '#ffffff80'}")
                .from(1, 2, 3)
                .shows(0, 0, 128)
                .shows(-3.9, 3.9, 128)
                .shows(3.9, -3.9, 128);
    }

    @Test
    void aModelKeepsItsUnitsAndItsColoursAndTakesTheMiddleTexel() {
        String sail = "mesh: {type: 'model', model: 'sail'}";
        Scene.with(TRIANGLE.formatted(""), FADES + sail)
                .shows(0.5, 0.5, 153)
                .shows(1.2, 1.2, 0)
                .shows(-0.2, 0.5, 0);
        Scene.with(TRIANGLE.formatted(", colors: [1, 0, 0, 0.5, 1, 0, 0, 0.5, 1, 0, 0, 0.5]"), sail)
                .shows(0.5, 0.5, 128, 0, 0);
    }

    @Test
    void aModelEmitsUniformlyByAreaAlongItsNormals() {
        Scene scene = Scene.with(
                "models: [{name: 'm', positions: [0, 0, 0, 1, 0, 0, 0, 1, 0, -3, 0, 0], triangles: [0, 1, 2, 3, 0, 2]}]",
                "shape: {type: 'model', model: 'm'}, main: {startSpeed: 1}, emission: {bursts: [{count: 4000}]}");
        List<Vec3> places = Particle.all(scene.at(1).instance).stream()
                .map(Particle::position)
                .toList();
        assertThat(places)
                .allMatch(at -> Math.abs(at.z() - 1) < 1e-5
                        && at.y() >= 0
                        && at.y() <= 1 - Math.max(at.x(), -at.x() / 3) + 1e-5);
        assertThat(places.stream().filter(at -> at.x() > 0).count()).isBetween(900L, 1100L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "name: 'a', positions: [0, 0, 0], triangles: [0, 0, 1] | /models/0/triangles/2: must be the index of a vertex, from 0 to 0, but is 1",
                "name: 'a', positions: [0, 0], triangles: [0, 0, 0] | /models/0/positions: must have three numbers",
                "name: 'a', positions: [0, 0, 0] | /models/0/triangles: a model needs some triangles",
                "name: 'a', positions: [0, 'x', 0], triangles: [0, 0, 0] | /models/0/positions/1: must be a number",
                "name: 'a', positions: [0, 0, 0], uvs: [1], triangles: [0, 0, 0] | /models/0/uvs: must have 2 numbers for each",
                "positions: [0, 0, 0], triangles: [0, 0, 0] | /models/0/name: a model needs a name",
                "name: 'b', positions: [0, 0, 0], triangles: [0, 0, 0] | /emitters/0/mesh/model: there is no model called"
            })
    void aBadModelIsRefusedWithItsPlaceAndCause(String model, String message) {
        assertThatThrownBy(() -> Scene.with("models: [{" + model + "}]", "mesh: {type: 'model', model: 'a'}"))
                .hasMessageContaining(message);
    }

    @Test
    void copiesOfASolidShareOneBatchAcrossInstances() {
        EffectAsset asset =
                new Scene("mesh: {type: 'rock', solid: true}, emission: {bursts: [{count: 9}]}", "").instance.asset();
        EffectWorld world = new EffectWorld();
        IntStream.range(0, 5).forEach(i -> world.spawn(asset).seek(0));
        DrawList list = new DrawList();
        world.draw(list, new Camera());
        assertThat(BatchList.of(list).solids)
                .singleElement()
                .satisfies(batch -> assertThat(batch.count).isEqualTo(45));
    }

    @Property(tries = 150, seed = "19")
    void everyCornerOfAMeshLiesWithinItsEmittersBounds(@ForAll long seed) {
        Effect effect = new RandomEffects(seed)
                .procedural()
                .withModules(0, modules -> modules.switched(Modules.owner(ParticleMesh.KIND), true));
        EffectInstance instance = Effects.rig(effect).instance().seek(0.9);
        Bounds box = instance.bounds(new Bounds());
        // Screen coordinates are floats, so the view is fitted to the box to keep their rounding below its margin.
        double reach = 2
                        * IntStream.range(0, 2)
                                .mapToDouble(c -> box.isEmpty() ? 1 : Math.max(-box.min(c), box.max(c)))
                                .max()
                                .orElseThrow()
                + 1e-3;
        Camera camera = new Camera().setOrthographic(0, 0, 2 * reach, 2 * reach);
        DrawList list = new DrawList();
        instance.draw(list, camera);
        ScreenFaces.forEach(list, camera, 20_000, 20_000, corners -> {
            for (double[] corner : corners) {
                assertThat((corner[0] / 1e4 - 1) * reach).isBetween(box.min(0), box.max(0));
                assertThat((1 - corner[1] / 1e4) * reach).isBetween(box.min(1), box.max(1));
            }
        });
    }
}

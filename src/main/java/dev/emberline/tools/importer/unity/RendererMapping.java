package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.modules.Variety;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Maps the Renderer module, but for its materials. */
record RendererMapping(UnitySystem source, YamlNode renderer, EmitterDraft emitter) {
    private static final int MESH = 4;

    /** By Unity's number. */
    private static final List<Renderer.Mode> MODES = List.of(
            Renderer.Mode.BILLBOARD,
            Renderer.Mode.STRETCHED,
            Renderer.Mode.HORIZONTAL,
            Renderer.Mode.VERTICAL,
            Renderer.Mode.BILLBOARD,
            Renderer.Mode.NONE);

    /**
     * Unity's default limit on a particle's share of the view. It is kept for particles of more than {@link #LARGE} metres. A smaller one reaches it only
     * when the camera is nearer than that, as it is in a preview that frames the effect.
     */
    private static final double USUAL_SHARE = 0.5, LARGE = 4;

    /** Needs the start values and the sizes. */
    static void apply(UnitySystem source, MeshAssets meshes) {
        YamlNode renderer = source.renderer();
        EmitterDraft emitter = source.emitter();
        boolean off = !renderer.flag("m_Enabled", true);
        if (off && source.placement().inCanvas()) {
            emitter.nearlyKept("Renderer", "it is off, but a UI script is taken to draw the particles");
        }
        Renderer.Mode mode = renderer.exists() && (!off || source.placement().inCanvas())
                ? source.choice(renderer.get("m_RenderMode"), "Render Mode", MODES)
                : Renderer.Mode.NONE;
        emitter.set(Renderer.MODE, mode);

        if (mode == Renderer.Mode.NONE) {
            renderer.children().forEach(YamlNode::markRead);
        } else {
            new RendererMapping(source, renderer, emitter).particles(meshes);
        }
    }

    private void particles(MeshAssets meshes) {
        Vec3 pivot = renderer.vector("m_Pivot", Vec3.ZERO), flip = renderer.vector("m_Flip", Vec3.ZERO);
        boolean stretched = emitter.get(Renderer.MODE) == Renderer.Mode.STRETCHED;
        renderer.ignore(
                "m_LengthScale",
                "m_VelocityScale",
                "m_CameraVelocityScale",
                "m_FreeformStretching",
                "m_RotateWithStretchDirection",
                "m_MinParticleSize",
                "m_MaxParticleSize",
                "m_Mesh1",
                "m_Mesh2",
                "m_Mesh3");
        if (!source.particles().isModel() || !mesh(meshes, pivot)) {
            quads(pivot, stretched);
        }
        if (source.particles().alignment() == ParticleAxes.Alignment.WORLD
                && !source.placement().keepsWorldAxes()) {
            emitter.approximated(
                    "Render Alignment", "particles turn with the emitter instead of keeping to the world's axes");
        }
        int sort = renderer.whole("m_SortMode", 0);
        emitter.set(
                Renderer.SORT,
                sort == 0 || sort == 3
                        ? Renderer.Sort.YOUNGEST_IN_FRONT
                        : sort == 2 ? Renderer.Sort.OLDEST_IN_FRONT : Renderer.Sort.DEPTH);
        if (sort > 4) {
            emitter.approximated("Sort Mode", "nearer particles are in front, not behind");
        }
        emitter.setIfUsed(stretched ? Variety.MIRROR_Y : Variety.MIRROR_X, flip.x());
        emitter.setIfUsed(stretched ? Variety.MIRROR_X : Variety.MIRROR_Y, flip.y());
        source.dropUnless(0, renderer.get("m_MaskInteraction"), "Masking", "there are no sprite masks");
    }

    /** A billboard that faces its direction is a quad mesh here. Tells whether the mesh could be read. */
    private boolean mesh(MeshAssets meshes, Vec3 pivot) {
        boolean isMesh = renderer.whole("m_RenderMode", 0) == MESH;
        YamlNode reference = isMesh
                ? renderer.get("m_Mesh")
                : YamlNode.parse("{fileID: " + BuiltinMeshes.QUAD + ", guid: " + BuiltinMeshes.GUID + "}", "", 1);
        try {
            emitter.set(
                    ParticleMesh.MODEL, meshes.add(reference, source.particles().toOurs(), pivot, emitter));
        } catch (IOException lost) {
            emitter.dropped("Mesh", lost.getMessage() + "; quads stand in");
            return false;
        }
        emitter.set(ParticleMesh.KIND, ParticleMesh.Type.MODEL);
        emitter.set(
                ParticleMesh.FACING,
                source.particles().isFixed()
                        ? ParticleMesh.Facing.EMITTER
                        : source.particles().alignment() == ParticleAxes.Alignment.VELOCITY
                                ? ParticleMesh.Facing.VELOCITY
                                : ParticleMesh.Facing.VIEW);
        if (isMesh
                && Stream.of("m_Mesh1", "m_Mesh2", "m_Mesh3")
                        .map(renderer::get)
                        .anyMatch(other -> other.id() != 0
                                && (other.id() != reference.id()
                                        || !other.guid().equals(reference.guid())))) {
            emitter.approximated("Meshes", "every particle is the first of them");
        }
        return true;
    }

    private void quads(Vec3 pivot, boolean stretched) {
        if (emitter.get(Renderer.MODE) == Renderer.Mode.BILLBOARD
                && source.particles().isFixed()) {
            emitter.set(Renderer.ALIGNMENT, Renderer.Alignment.EMITTER);
            if (RotationMapping.liesFlat(source)) {
                emitter.set(Renderer.MODE, Renderer.Mode.HORIZONTAL);
            }
        }
        emitter.set(Renderer.PIVOT, new Vec2(pivot.x(), stretched ? stretch(pivot.y()) : pivot.y()));
        if (pivot.z() != 0) {
            emitter.dropped("Pivot Z", "a quad is not moved out of its plane");
        }
        if (renderer.whole("m_RenderMode", 0) != MESH) {
            limitSize();
        }
    }

    /** Returns our pivot, which is in lengths. Unity's is in sizes, from a quad whose head is at the particle. */
    private double stretch(double pivot) {
        double perSize = renderer.number("m_LengthScale", 2), perSpeed = renderer.number("m_VelocityScale", 0);
        double size = Scalars.mean(emitter.get(Main.START_SIZE_Y).orElse(emitter.get(Main.START_SIZE)));
        double length = size * perSize + Math.abs(Scalars.mean(emitter.get(Main.START_SPEED))) * perSpeed;
        boolean freeform = renderer.flag("m_FreeformStretching");
        emitter.set(Renderer.LENGTH_SCALE, perSize);
        emitter.set(Renderer.SPEED_SCALE, perSpeed);
        source.dropUnless(
                0, renderer.get("m_CameraVelocityScale"), "Camera Scale", "the camera's movement stretches nothing");
        if (freeform) {
            emitter.approximated("Freeform Stretching", "quads stretch along their velocity, and do not spin");
        }
        emitter.nearlyKept(
                "Stretched Billboard",
                freeform
                        ? "it is centred on the particle"
                        : "its head is taken to be at the particle, and its pivot to be in sizes");
        return (freeform ? 0 : -0.5) + (Math.abs(length) < 1e-9 ? 0 : pivot * size / length);
    }

    private void limitSize() {
        double share = renderer.number("m_MaxParticleSize", USUAL_SHARE),
                size =
                        Scalars.max(emitter.get(Main.START_SIZE))
                                * Scalars.max(emitter.get(SizeOverLifetime.SIZE))
                                * source.placement().scale();
        if (share < USUAL_SHARE || size * USUAL_SHARE > LARGE * share) {
            emitter.set(Renderer.MAX_VIEW_SHARE, Optional.of(share));
        }
        source.dropUnless(0, renderer.get("m_MinParticleSize"), "Min Particle Size", "far particles keep shrinking");
    }
}

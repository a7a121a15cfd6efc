package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Lists;
import dev.emberline.math.Vec3;
import dev.emberline.tools.importer.draft.ImportException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the GameObjects of a file are, in Unity's axes, once their ancestors' transforms are applied. */
final class Hierarchy {
    private static final int DEEPEST = 200;
    private static final double FARTHEST = 1e12;

    /**
     * A GameObject's place.
     *
     * @param line its id and those of its ancestors, the root first
     * @param linear its whole turn and scale
     * @param turn its turn alone
     * @param active whether it and its ancestors are active. A root does not count, as games switch that on.
     * @param complete false if an ancestor lies in a model or a missing prefab, whose transforms are unknown
     * @param inCanvas whether UI layout places it or an ancestor
     * @param removed whether an instance has removed it or an ancestor
     */
    record Node(
            List<Long> line,
            Vec3 position,
            Matrix3 linear,
            Matrix3 turn,
            Vec3 ownScale,
            boolean active,
            boolean complete,
            boolean inCanvas,
            boolean removed) {
        Vec3 point(Vec3 local) {
            return position.plus(linear.apply(local));
        }
    }

    private final UnityObjects objects;
    private final boolean isScene;
    private final Map<Long, Node> known = new HashMap<>();

    /** A prefab's root is at the origin, where a game's {@code Instantiate} puts it. A scene keeps its positions. */
    Hierarchy(UnityObjects objects, boolean isScene) {
        this.objects = objects;
        this.isScene = isScene;
    }

    /** The place of a GameObject. */
    Node of(long gameObject) {
        return objects.component(gameObject, UnityFile.TRANSFORM, UnityFile.RECT_TRANSFORM)
                .map(transform -> node(transform, 0))
                .orElse(origin(false));
    }

    String name(long gameObject) {
        return objects.find(gameObject)
                .map(owner -> owner.body().get("m_Name").text())
                .orElse("");
    }

    private static Node origin(boolean complete) {
        return new Node(
                List.of(), Vec3.ZERO, Matrix3.IDENTITY, Matrix3.IDENTITY, Vec3.ONE, true, complete, false, false);
    }

    private Node node(UnityObjects.Item item, int depth) {
        Node cached = known.get(item.id());
        if (cached != null) {
            return cached;
        }
        YamlNode transform = item.body();
        if (depth == DEEPEST) {
            throw new ImportException(
                    item.place(), "the hierarchy has a cycle, or is deeper than the limit of " + DEEPEST);
        }
        long father = transform.get("m_Father").id();
        Node parent = father == 0
                ? origin(true)
                : objects.find(father).map(above -> node(above, depth + 1)).orElse(origin(false));
        Optional<UnityObjects.Item> owner = objects.find(item.owner());
        Vec3 scale = transform.vector("m_LocalScale", Vec3.ONE);
        Matrix3 turn = Matrix3.quaternion(transform.get("m_LocalRotation"));
        Node node = new Node(
                owner.isPresent() ? Lists.appended(parent.line, item.owner()) : parent.line,
                father == 0 && !isScene
                        ? Vec3.ZERO
                        : parent.point(
                                transform.vector("m_AnchoredPosition", transform.vector("m_LocalPosition", Vec3.ZERO))),
                parent.linear.after(turn).after(Matrix3.scaling(scale)),
                parent.turn.after(turn),
                scale,
                parent.active
                        && (father == 0
                                || owner.map(found -> found.body().flag("m_IsActive", true))
                                        .orElse(true)),
                parent.complete && item.state() != UnityObjects.State.GUESSED,
                parent.inCanvas || item.type() == UnityFile.RECT_TRANSFORM,
                parent.removed
                        || owner.filter(found -> found.state() == UnityObjects.State.REMOVED)
                                .isPresent());
        if (node.linear.lengths().length() > FARTHEST) {
            throw new ImportException(item.place(), "the scale is beyond any use");
        }
        known.put(item.id(), node);
        return node;
    }
}

package dev.emberline.tools.ui.inspector;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.Message;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.Transform;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.Swatches;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The control for each kind of parameter. */
record Controls(PanelContext context, Setting<?> setting) implements Kind.Visitor<BoundNode> {
    private static final List<Map<String, String>> TARGETS =
            Stream.of(InputValue.Type.values()).map(Modules::targets).toList();

    static <T> BoundNode of(PanelContext context, Setting<T> setting) {
        return setting.param().kind().accept(new Controls(context, setting), setting);
    }

    BoundNode number(String suffix, Slot<Double> slot) {
        return Fields.number(
                setting.id() + suffix,
                (setting.title() + " " + suffix.replace("-", "")).strip(),
                slot,
                Nudge.of(setting.param()));
    }

    static BoundNode row(BoundNode... parts) {
        return BoundNode.in(Nodes.growing(Nodes.row()), List.of(parts));
    }

    @Override
    public BoundNode decimal(Slot<Double> slot) {
        boolean isHue = List.of(Effect.RECOLOR.hue, Group.RECOLOR.hue).contains(setting.param());
        return isHue ? GroupControls.hue(setting, slot, number("", slot)) : number("", slot);
    }

    @Override
    public BoundNode whole(Slot<Integer> slot) {
        return number("", slot.part(Integer::doubleValue, (old, value) -> value.intValue()));
    }

    @Override
    public BoundNode flag(Slot<Boolean> slot) {
        return Fields.flag(setting.id(), setting.title(), slot);
    }

    @Override
    public BoundNode text(Kind.Text.Role role, Slot<String> slot) {

        return switch (role) {
            case MODEL ->
                row(
                        dropdown(
                                slot,
                                () -> setting.document().effect().models().stream()
                                        .map(model -> model.get(Model.NAME))
                                        .toList(),
                                name -> name.isEmpty() ? "Choose…" : name),
                        new BoundNode(
                                Nodes.iconButton(
                                        setting.id() + "-file",
                                        "folder-open-outline",
                                        "Choose an OBJ, glTF or FBX file, or drop one on the window",
                                        () -> context.chooseModel(setting.param())),
                                () -> {}));
            case PLAIN, MODEL_FILE -> Fields.text(setting.id(), setting.title(), slot);
            case TEXTURE -> new TextureControl(context, setting, slot).bind();
            case EMITTER -> dropdown(slot, this::otherEmitters, name -> name.isEmpty() ? "Choose…" : name);
            case PARAMETER ->
                dropdown(
                        slot,
                        () -> List.copyOf(targetsLike(slot.get()).keySet()),
                        path -> targetsLike(path).getOrDefault(path, path));
            case GROUP ->
                dropdown(
                        slot,
                        () -> Stream.concat(
                                        Stream.of(""),
                                        setting.document().effect().groups().stream()
                                                .map(group -> group.get(Group.NAME)))
                                .toList(),
                        name -> name.isEmpty() ? "None" : name);
            case EFFECT_FILE -> GroupControls.file(context, setting);
        };
    }

    /** The parameters that the same type of input can target as can one of them. */
    private static Map<String, String> targetsLike(String path) {
        return TARGETS.stream()
                .filter(targets -> targets.containsKey(path))
                .findFirst()
                .orElse(Map.of());
    }

    @Override
    public BoundNode input(Slot<InputValue> slot) {
        return BoundNode.rebuilt(() -> slot.get().type(), () -> switch (slot.get()
                .type()) {
            case NUMBER -> number("", slot.part(value -> value.get(0), (old, value) -> new InputValue.Amount(value)));
            case COLOR ->
                color(slot.part(
                        value -> Rgba.of(value.get(0), value.get(1), value.get(2), value.get(3)),
                        (old, color) -> new InputValue.Color(color)));
            case POINT ->
                new Controls(context, setting.as(Transform.POSITION))
                        .vector(slot.part(
                                value -> new Vec3(value.get(0), value.get(1), value.get(2)),
                                (old, point) -> new InputValue.Point(point)));
        });
    }

    @Override
    public BoundNode inputs(Slot<Map<String, InputValue>> slot) {
        return GroupControls.inputs(context, setting, slot);
    }

    private <T> BoundNode dropdown(Slot<T> slot, Supplier<List<T>> options, Function<T, String> label) {
        // A link changes the emitter that it names, which must not happen to each that the keys pass over.
        boolean link = List.of(SubEmitter.EMITTER, SubEmitter.EVENT, Follow.EMITTER, Group.GROUP)
                .contains(setting.param());
        return Fields.choice(setting.id(), setting.title(), slot, options, label, !link);
    }

    private List<String> otherEmitters() {
        List<Emitter> emitters = setting.document().played().emitters();
        return IntStream.range(0, emitters.size())
                .filter(i -> i != setting.emitter())
                .mapToObj(i -> emitters.get(i).name())
                .toList();
    }

    @Override
    public BoundNode pair(Slot<Vec2> slot) {
        return row(
                number("-x", slot.part(Vec2::x, (old, x) -> new Vec2(x, old.y()))),
                number("-y", slot.part(Vec2::y, (old, y) -> new Vec2(old.x(), y))));
    }

    @Override
    public BoundNode vector(Slot<Vec3> slot) {
        return row(IntStream.range(0, 3)
                .mapToObj(axis -> {
                    String name = "xyz".substring(axis, axis + 1);
                    BoundNode number = number(
                            "-" + name, slot.part(vector -> vector.get(axis), (old, value) -> old.with(axis, value)));
                    return Fields.captioned(name.toUpperCase(Locale.ROOT), number, "axis-" + name);
                })
                .toArray(BoundNode[]::new));
    }

    @Override
    public BoundNode color(Slot<Rgba> slot) {
        return Swatches.chip(setting.id(), setting.title(), slot, context);
    }

    @Override
    public BoundNode scalar(Kind.Varying kind, Slot<Scalar> slot) {
        return new VaryingControls(context, setting).scalar(kind, slot);
    }

    @Override
    public BoundNode tint(Kind.Tinted kind, Slot<Tint> slot) {
        return new VaryingControls(context, setting).tint(kind, slot);
    }

    @Override
    public BoundNode numbers(Slot<NumberList> slot) {
        Label count = Nodes.label("", "muted");
        return new BoundNode(
                count,
                () -> count.setText(Nodes.format("%,d numbers", slot.get().size())));
    }

    @Override
    public BoundNode mask(Slot<Mask> slot) {
        Button choose = Nodes.growing(Nodes.button(
                setting.id(), "", () -> context.chooseImage().ifPresent(file -> readMask(file, slot))));
        return new BoundNode(
                choose,
                () -> choose.setText(
                        slot.get().height() == 0
                                ? "Choose an image…"
                                : slot.get().width() + " × " + slot.get().height() + " pixels · Change…"));
    }

    private void readMask(Path file, Slot<Mask> slot) {
        try {
            slot.set(Images.mask(Images.read(file)));
        } catch (IOException unreadable) {
            setting.document().showNotice(Message.of(file) + ": " + unreadable.getMessage());
        }
    }

    @Override
    public <E extends Enum<E>> BoundNode choice(List<E> options, Slot<E> slot) {
        return dropdown(slot, () -> options, Names::label);
    }

    @Override
    public <E extends Enum<E>> BoundNode choices(List<E> options, Slot<Set<E>> slot) {
        FlowPane pane = Nodes.growing(new FlowPane(10, 4));
        pane.setPrefWrapLength(100);
        pane.setPadding(new Insets(5, 0, 5, 0));
        List<BoundNode> boxes = new ArrayList<>();
        for (E option : options) {
            BoundNode box = Fields.flag(
                    setting.id() + "-" + Names.key(option),
                    Names.label(option),
                    slot.part(
                            chosen -> chosen.contains(option),
                            (chosen, on) -> options.stream()
                                    .filter(each -> each == option ? on : chosen.contains(each))
                                    .collect(Collectors.toUnmodifiableSet())));
            ((CheckBox) box.node()).setText(Names.label(option));
            boxes.add(box);
        }
        return BoundNode.in(pane, boxes);
    }

    @Override
    public <M> BoundNode list(Section<M> item, Slot<List<Settings<M>>> slot) {
        return new ListControl<>(context, (Setting<List<Settings<M>>>) slot, item).bind();
    }

    @Override
    public <V> BoundNode optional(Kind.Maybe<V> kind, Slot<Optional<V>> slot) {
        BoundNode present = Fields.flag(
                setting.id() + "-on",
                "Use " + setting.title(),
                slot.part(Optional::isPresent, (old, on) -> on ? Optional.of(kind.initial()) : Optional.empty()));
        BoundNode value = kind.inner().accept(this, kind.inside(slot));
        Nodes.styled(Nodes.rigid(present.node()), "muted");
        BoundNode both = row(present, value);
        Runnable refresh = () -> {
            value.node().setVisible(slot.get().isPresent());
            ((CheckBox) present.node())
                    .setText(slot.get().isPresent() ? "" : setting.param().absence());
            both.refresh().run();
        };
        return new BoundNode(both.node(), refresh, value.scrub());
    }
}

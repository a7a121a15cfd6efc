package dev.emberline;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.emberline.runtime.Body;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectSource;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.Force;
import dev.emberline.runtime.Launch;
import dev.emberline.tools.ui.kit.Nodes;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /**
     * A layer uses only those before it. An API package shares its layer with the packages of the core that it is the face of.
     */
    private static final List<List<String>> LAYERS = List.of(
            List.of("math", "core.math"),
            List.of("value", "core.curve"),
            List.of("core.param"),
            List.of("core.mesh"),
            List.of("pool", "core.pool"),
            List.of("modules", "core.module"),
            List.of("core.model"),
            List.of("core.read"),
            List.of("core.compile"),
            List.of("core.birth"),
            List.of("core.motion"),
            List.of("core.seek"),
            List.of("draw", "core.geometry", "core.art"),
            List.of("core.play"),
            List.of("jvm"),
            List.of("runtime"),
            List.of("gdx"),
            List.of("backend.software", "software"),
            List.of("fx"),
            List.of("images"),
            List.of("tools.file"),
            List.of("tools.play"),
            List.of("web"),
            List.of("tools.export"),
            List.of("tools.importer"),
            List.of("tools.editor"),
            List.of("tools.ui"),
            List.of("tools.cli"));

    /** The types outside {@code runtime} and the back ends that are API. */
    private static final Set<String> API = Set.of(
            "Vec2",
            "Vec3",
            "Bounds",
            "Scalar",
            "Curve",
            "Rgba",
            "Gradient",
            "Tint",
            "Mask",
            "ParticlePool",
            "Attribute",
            "Camera",
            "SceneLight",
            "DrawList",
            "Texture",
            "Bitmap",
            "Mipmaps",
            "TextureSource",
            "ImageFolder");

    /** Games pass these on as keys and values, without calling them. */
    private static final Set<String> OPAQUE = Set.of("Param", "Settings");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(EffectAsset.class.getProtectionDomain().getCodeSource().getLocation());

    private static String[] packages(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(layer -> "dev.emberline." + layer + "..")
                .toArray(String[]::new);
    }

    private static String[] packagesUpTo(String last) {
        return packages(LAYERS.subList(0, LAYERS.indexOf(List.of(last)) + 1));
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(CLASSES);
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
                    .because("data flows one way; pass a value or an interface down instead")
                    .check(CLASSES);
        }
    }

    @Test
    void onlyTheUiUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.emberline.tools.ui..", "dev.emberline.fx")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "org.kordamp..")
                .because("what a gesture means belongs in editor, where it is tested without a window")
                .check(CLASSES);
    }

    @Test
    void onlyTheKitMakesScrollPanes() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Nodes.class)
                .should()
                .callConstructorWhere(target(owner(type(ScrollPane.class))))
                .because("a plain one leaks its cached image; use Kit.scroll")
                .check(CLASSES);
    }

    /** The classes that a game ships on any JVM, Android's included. */
    static JavaClasses classesOfAGame() {
        return CLASSES.that(resideInAnyPackage(packagesUpTo("gdx")));
    }

    @Test
    void theApiAndTheCoreNeedNoFilesThreadsOrLibraries() {
        classes()
                .that()
                .resideInAnyPackage(packagesUpTo("runtime"))
                .and()
                .resideOutsideOfPackage("dev.emberline.jvm")
                .and()
                .doNotBelongToAnyOf(EffectAsset.class, EffectSource.class)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(
                                "dev.emberline..",
                                "java.lang..",
                                "java.math",
                                "java.util",
                                "java.util.concurrent.atomic",
                                "java.util.function",
                                "java.util.stream",
                                "org.jspecify..")
                        .or(belongToAnyOf(IOException.class, ThreadLocalRandom.class, ConcurrentHashMap.class)))
                .because("a browser has none; they come in as a plain tree, a ParallelFor or a TextureSource")
                .check(CLASSES);
    }

    @Test
    void theApiReachesTheJvmOnlyToLoadAFileAndToStartThreads() {
        assertThat(CLASSES.that(resideInAnyPackage("dev.emberline.runtime")).stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access ->
                                access.getTargetOwner().getPackageName().equals("dev.emberline.jvm"))
                        .map(access -> access.getOriginOwner().getSimpleName() + "."
                                + access.getOrigin().getName()))
                .containsOnly("EffectAsset.load", "EffectAsset.parse", "Require.parallel");
    }

    @Test
    void theWebReachesEveryMethodOfAWorldAndAnInstanceThatABrowserCanUse() {
        Set<String> called = CLASSES.that(resideInAnyPackage("dev.emberline.web")).stream()
                .flatMap(type -> type.getMethodCallsFromSelf().stream())
                .map(call -> call.getTargetOwner().getSimpleName() + "." + call.getName())
                .collect(Collectors.toSet());
        assertThat(Stream.of(EffectWorld.class, EffectInstance.class, Launch.class, Body.class, Force.class)
                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                        .filter(method -> Modifier.isPublic(method.getModifiers()))
                        .map(method -> method.getDeclaringClass().getSimpleName() + "." + method.getName())
                        .filter(name -> !called.contains(name)))
                .as("the methods that a page cannot call, or that the TypeScript does by itself")
                .containsOnly(
                        "EffectWorld.setThreads",
                        "EffectWorld.setHotReload",
                        "EffectWorld.setScreenLayer",
                        "EffectWorld.removeListener",
                        "EffectWorld.instanceCount",
                        "EffectWorld.awakeCount",
                        "EffectWorld.particleCount",
                        "EffectInstance.setThreads",
                        "EffectInstance.asset",
                        "EffectInstance.update",
                        "EffectInstance.draw",
                        "EffectInstance.get",
                        "Launch.clearInputs");
    }

    @Test
    void noResultDependsOnAPlatformsMath() {
        List<String> offenders = CLASSES.stream()
                .filter(type ->
                        type.getPackageName().matches("dev.emberline.(math|value|pool|modules|draw|runtime|core\\..*)"))
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(call -> (call.getTargetOwner().getSimpleName() + "." + call.getName())
                                .matches(
                                        "(Strict)?Math.(a?(sin|cos|tan)[h2]?|pow|exp(m1)?|log.*|cbrt|hypot|random|fma|rint|round)"
                                                + "|DoubleStream.(sum|average)")
                        || call.getTarget().getFullName().endsWith("Math.ulp(double)"))
                .map(call -> call.getOrigin().getFullName())
                .toList();
        assertThat(offenders)
                .as("use Trig, Decay, Numbers or reduce(0, Double::sum) instead")
                .isEmpty();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    @Test
    void noSignatureOfTheApiNamesAnInternalType() {
        List<String> leaks = CLASSES.stream()
                .filter(type -> isApi(type.getName()))
                .<Class<?>>map(JavaClass::reflect)
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(type ->
                        Stream.<Executable>concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors())))
                .map(Executable::toGenericString)
                .filter(signature -> Pattern.compile("dev\\.emberline\\.[a-z.]+(\\w+)")
                        .matcher(signature)
                        .results()
                        .anyMatch(type -> !isApi(type.group()) && !OPAQUE.contains(type.group(1))))
                .toList();
        assertThat(leaks).isEmpty();
    }

    private static boolean isApi(String name) {
        String[] parts = name.split("[.$]", -1);
        return API.contains(parts[3]) || parts[2].matches("runtime|gdx|software|fx");
    }
}

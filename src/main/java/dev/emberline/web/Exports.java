package dev.emberline.web;

import org.teavm.jso.JSExportClasses;

/** Where TeaVM starts: it compiles what the exported methods of these classes reach. */
@JSExportClasses({
    WebAsset.class,
    WebWorld.class,
    WebInstance.class,
    WebLaunch.class,
    WebBody.class,
    WebForce.class,
    WebRenderer.class,
    WebStage.class
})
public final class Exports {
    private Exports() {}
}

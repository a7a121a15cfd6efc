import {
  BufferGeometry,
  type Camera,
  Float32BufferAttribute,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  SRGBColorSpace,
  type WebGLRenderer,
} from "three";
import { Renderer } from "./renderer.js";
import { World } from "./world.js";

/** A world of effects in a three.js scene. It is drawn among the transparent objects, with the scene's camera and depth. */
export class Effects extends Object3D {
  readonly world = new World();
  readonly #renderers = new Map<WebGLRenderer, Renderer>();
  readonly #matrix = new Matrix4();
  /** It has no triangles. Three.js calls back only for what it draws. */
  readonly #hook = new Mesh(
    new BufferGeometry().setAttribute("position", new Float32BufferAttribute([], 3)),
    new MeshBasicMaterial({ transparent: true, depthWrite: false }),
  );

  constructor() {
    super();
    this.#hook.frustumCulled = false;
    this.#hook.layers = this.layers;
    this.#hook.onAfterRender = (host, scene, camera) => {
      // A pass that replaces every material is after depth or normals.
      if (!scene.overrideMaterial) this.#draw(host, camera);
    };
    Object.defineProperty(this.#hook, "renderOrder", { get: () => this.renderOrder });
    this.add(this.#hook);
  }

  /** Ends its effects, and frees what it holds on the graphics card. */
  override dispose(): void {
    this.world.dispose();
    this.#renderers.forEach((renderer) => {
      renderer.dispose();
    });
    this.#renderers.clear();
    this.#hook.geometry.dispose();
    this.#hook.material.dispose();
    if ("dispose" in Object3D.prototype) super.dispose();
  }

  #draw(host: WebGLRenderer, camera: Camera): void {
    const renderer = this.#renderers.get(host) ?? new Renderer(host.getContext() as WebGL2RenderingContext);
    const target = host.getRenderTarget();
    this.#renderers.set(host, renderer);
    this.#matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(this.matrixWorld);
    renderer.draw(this.world, {
      matrix: this.#matrix.elements,
      depth: true,
      linear: target ? !("isXRRenderTarget" in target) : host.outputColorSpace !== SRGBColorSpace,
    });
  }
}

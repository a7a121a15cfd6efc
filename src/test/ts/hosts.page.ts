import { load, Renderer, World } from "emberline";
import { Effects as PixiEffects } from "emberline/pixi";
import { Effects as ThreeEffects } from "emberline/three";
import * as PIXI from "pixi.js";
import * as THREE from "three";
import { effect, square } from "./effects.js";

const SIDE = 64;
const FLAT = [0.25, 0, 0, 0, 0, 0.25, 0, 0, 0, 0, -0.01, 0, 0, 0, 0, 1];

/** Red, green and blue, at a place that is measured from the top left. */
function pixel(gl: WebGLRenderingContext | WebGL2RenderingContext, x: number, y: number): number[] {
  const bytes = new Uint8Array(4);
  gl.readPixels(x, SIDE - 1 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return [...bytes.subarray(0, 3)];
}

function context(): WebGL2RenderingContext {
  const gl = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE }).getContext("webgl2");
  if (!gl) throw new Error("no WebGL 2");
  return gl;
}

/** The left and the right of a square, whose right half has a wall of a colour at a depth. A green box is drawn after it. */
export async function inThree(
  more: object,
  wallColor: number,
  wallZ: number,
  options: { antialias?: boolean; target?: boolean } = {},
) {
  const host = new THREE.WebGLRenderer({ antialias: options.antialias ?? false });
  const camera = new THREE.PerspectiveCamera(45, 1, 1, 20);
  const effects = new ThreeEffects();
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(4, 8), new THREE.MeshBasicMaterial({ color: wallColor }));
  const later = new THREE.Mesh(
    new THREE.PlaneGeometry(1, 1),
    new THREE.MeshBasicMaterial({ color: 0x00ff00, transparent: true }),
  );
  const scene = new THREE.Scene().add(effects, wall, later);
  const target = options.target ? new THREE.WebGLRenderTarget(SIDE, SIDE) : null;
  host.setSize(SIDE, SIDE);
  camera.position.z = 5;
  wall.position.set(2, 0, wallZ);
  later.position.set(-1.6, 1.6, 0);
  later.renderOrder = 1;
  effects.position.x = -3;
  effects.world.fire(await load(effect(square("#ff8000", more))), { position: [3, 0, 0] });
  host.setRenderTarget(target);
  for (let frame = 0; frame < 2; frame++) {
    effects.world.update(0.1);
    host.render(scene, camera);
  }
  const gl = host.getContext();
  const found = { left: pixel(gl, 26, 32), right: pixel(gl, 38, 32), later: pixel(gl, 7, 7), error: gl.getError() };
  effects.dispose();
  host.forceContextLoss();
  return found;
}

/** A square of 10 pixels that is 10 pixels above its effect, in a parent that is moved, doubled, turned a quarter and half clear. */
export async function inPixi() {
  const app = new PIXI.Application();
  await app.init({ width: SIDE, height: SIDE, background: 0, autoStart: false, preference: "webgl" });
  const effects = new PixiEffects({ pixelsPerUnit: 5 });
  const parent = new PIXI.Container({ x: 20, y: 32, scale: 2, angle: 90, alpha: 0.5, children: [effects] });
  app.stage.addChild(
    new PIXI.Graphics().rect(0, 0, 8, 8).fill(0x0000ff),
    parent,
    new PIXI.Graphics().rect(44, 0, 20, SIDE).fill(0x00ff00),
  );
  effects.world.fire(await load(effect(square("#ff0000", { transform: { position: [0, 2, 0] } }))));
  for (let frame = 0; frame < 2; frame++) {
    effects.world.update(0.1);
    app.render();
  }
  const { gl } = app.renderer as PIXI.WebGLRenderer;
  return {
    before: pixel(gl, 4, 4),
    inside: pixel(gl, 33, 25),
    outside: pixel(gl, 27, 32),
    after: pixel(gl, 47, 32),
    error: gl.getError(),
  };
}

function stateOf(gl: WebGL2RenderingContext): Map<string, unknown> {
  const state = new Map<string, unknown>();
  const active = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
  const read = (name: GLenum) => {
    const value: unknown = gl.getParameter(name);
    return ArrayBuffer.isView(value) || Array.isArray(value) ? JSON.stringify(value) : value;
  };
  // Every constant is tried, and those that name no state read as null.
  for (const [name, value] of Object.entries(WebGL2RenderingContext)) {
    if (typeof value === "number") state.set(name, read(value));
  }
  for (let unit = 0; unit < 16; unit++) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    state.set(`texture ${unit}`, read(gl.TEXTURE_BINDING_2D)).set(`sampler ${unit}`, read(gl.SAMPLER_BINDING));
  }
  gl.activeTexture(active);
  return state;
}

/** The names of the state that differs after drawing an effect with bloom on a context that is in an unusual state. */
export async function changedState(file: string) {
  const gl = context();
  const [world, renderer] = [new World(), new Renderer(gl)];
  world.spawn(await load(file), { seed: 1 }).seek(0.3);
  renderer.draw(world, { matrix: FLAT });
  for (let unit = 15; unit > 2; unit--) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.bindSampler(unit, gl.createSampler());
  }
  gl.bindVertexArray(gl.createVertexArray());
  for (const target of [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER, gl.PIXEL_UNPACK_BUFFER])
    gl.bindBuffer(target, gl.createBuffer());
  for (const feature of [gl.CULL_FACE, gl.SCISSOR_TEST, gl.POLYGON_OFFSET_FILL]) gl.enable(feature);
  gl.blendFunc(gl.DST_ALPHA, gl.SRC_COLOR);
  gl.depthFunc(gl.GREATER);
  gl.frontFace(gl.CW);
  gl.colorMask(false, true, false, true);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 3);
  const before = stateOf(gl);
  gl.getError();
  renderer.draw(world, { matrix: FLAT, depth: true });
  renderer.bloom({ strength: 1 });
  renderer.coverLight();
  const [error, centre] = [gl.getError(), pixel(gl, 32, 32)];
  return {
    error,
    drew: centre.some(Boolean),
    changed: [...stateOf(gl)].filter(([name, value]) => before.get(name) !== value).map(([name]) => name),
  };
}

/** The centre before the context is lost and after it is restored. It also draws in between. */
export async function acrossALostContext() {
  const gl = context();
  const [world, renderer, loser] = [new World(), new Renderer(gl), gl.getExtension("WEBGL_lose_context")];
  const next = (type: string) =>
    new Promise((resolve) => {
      gl.canvas.addEventListener(type, (event) => {
        event.preventDefault();
        setTimeout(resolve);
      });
    });
  const draw = () => {
    renderer.draw(world, { matrix: FLAT });
    return pixel(gl, 32, 32);
  };
  world.spawn(await load(effect(square("#ff0000", { mesh: { type: "box" } }), square("#00ff0080")))).seek(1);
  const before = draw();
  loser?.loseContext();
  draw();
  await next("webglcontextlost");
  draw();
  loser?.restoreContext();
  await next("webglcontextrestored");
  return { before, after: draw() };
}

/** The centre of a white square whose texture is a file of one faint colour, which premultiplying would spoil. */
export async function withAnImage() {
  const gl = context();
  const world = new World();
  const image = new OffscreenCanvas(4, 4);
  const paint = image.getContext("2d");
  if (paint) paint.fillStyle = "#2080ff";
  paint?.fillRect(0, 0, 4, 4);
  const asked: string[] = [];
  const open = (path: string) => {
    asked.push(path);
    return path.endsWith(".png")
      ? image.convertToBlob()
      : new Blob([JSON.stringify(effect(square("#ffffff", { renderer: { texture: "blue.png" } })))]);
  };
  world.spawn(await load({ ...effect(), groups: [{ name: "inner", effect: "parts/inner.json" }] }, { open })).seek(1);
  new Renderer(gl).draw(world, { matrix: FLAT });
  return { asked, centre: pixel(gl, 32, 32) };
}

/** The calls that set state which a browser does not keep in the page, by the state that they set. */
const SETTERS = {
  factors: ["blendFunc", "blendFuncSeparate"],
  equations: ["blendEquation", "blendEquationSeparate"],
  colorMask: ["colorMask"],
  depthMask: ["depthMask"],
  depthFunc: ["depthFunc"],
  frontFace: ["frontFace"],
} as const;

const watched = new WeakMap<WebGL2RenderingContext, Map<string, () => void>>();

/**
 * The last call that set each such state, kept up to date by wrapping the context's setters. Asking for the state instead waits for
 * the graphics process, which takes several times as long as a frame of 10,000 particles.
 */
export function lastStateCalls(gl: WebGL2RenderingContext): ReadonlyMap<string, () => void> {
  const calls = watched.get(gl) ?? wrapSetters(gl);
  const get = (name: GLenum) => gl.getParameter(name) as number;
  gl.blendFuncSeparate(get(gl.BLEND_SRC_RGB), get(gl.BLEND_DST_RGB), get(gl.BLEND_SRC_ALPHA), get(gl.BLEND_DST_ALPHA));
  gl.blendEquationSeparate(get(gl.BLEND_EQUATION_RGB), get(gl.BLEND_EQUATION_ALPHA));
  gl.colorMask(...(gl.getParameter(gl.COLOR_WRITEMASK) as [boolean, boolean, boolean, boolean]));
  gl.depthMask(gl.getParameter(gl.DEPTH_WRITEMASK) as boolean);
  gl.depthFunc(get(gl.DEPTH_FUNC));
  gl.frontFace(get(gl.FRONT_FACE));
  return calls;
}

function wrapSetters(gl: WebGL2RenderingContext): Map<string, () => void> {
  const calls = new Map<string, () => void>();
  for (const [state, names] of Object.entries(SETTERS)) {
    for (const name of names) {
      const set = gl[name].bind(gl) as (...values: unknown[]) => void;
      gl[name] = (...values: unknown[]) => {
        const call = () => {
          calls.set(state, call);
          set(...values);
        };
        call();
      };
    }
  }
  watched.set(gl, calls);
  return calls;
}

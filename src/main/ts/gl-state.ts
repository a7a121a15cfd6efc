import { lastStateCalls } from "./state-calls.js";

/** Puts a context into the state that drawing starts from, and afterwards back into the one that its owner left it in. */
export class GlState {
  private readonly undo: (() => void)[] = [];
  private savedUnits = 0;

  private readonly calls: ReadonlyMap<string, () => void>;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.calls = lastStateCalls(gl);
  }

  save(): void {
    const { gl, undo } = this;
    const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    const vertices = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
    const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING) as WebGLBuffer | null;
    const unpacked = gl.getParameter(gl.PIXEL_UNPACK_BUFFER_BINDING) as WebGLBuffer | null;
    const unit = this.get(gl.ACTIVE_TEXTURE);
    undo.push(...this.calls.values(), () => {
      gl.useProgram(program);
      gl.bindVertexArray(vertices);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, unpacked);
      gl.activeTexture(unit);
    });
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
    gl.colorMask(true, true, true, true);
    gl.depthFunc(gl.LEQUAL);
    gl.frontFace(gl.CCW);
    for (const feature of [
      gl.BLEND,
      gl.DEPTH_TEST,
      gl.CULL_FACE,
      gl.POLYGON_OFFSET_FILL,
      gl.SAMPLE_ALPHA_TO_COVERAGE,
    ]) {
      const was = gl.isEnabled(feature);
      gl.disable(feature);
      undo.push(() => {
        this.set(feature, was);
      });
    }
    this.unpackWith(gl.UNPACK_ALIGNMENT, 4);
    for (const setting of [
      gl.UNPACK_FLIP_Y_WEBGL,
      gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
      gl.UNPACK_ROW_LENGTH,
      gl.UNPACK_SKIP_ROWS,
      gl.UNPACK_SKIP_PIXELS,
    ]) {
      this.unpackWith(setting, 0);
    }
  }

  /** Makes a texture unit active and binds to it. What it held is saved on its first use. */
  bind(unit: number, texture: WebGLTexture | null): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + unit);
    if ((this.savedUnits & (1 << unit)) === 0) {
      const held = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
      const sampler = gl.getParameter(gl.SAMPLER_BINDING) as WebGLSampler | null;
      this.savedUnits |= 1 << unit;
      gl.bindSampler(unit, null);
      this.undo.push(() => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, held);
        gl.bindSampler(unit, sampler);
      });
    }
    gl.bindTexture(gl.TEXTURE_2D, texture);
  }

  set(feature: GLenum, on: boolean): void {
    if (on) this.gl.enable(feature);
    else this.gl.disable(feature);
  }

  get(name: GLenum): number {
    return Number(this.gl.getParameter(name));
  }

  restore(): void {
    for (let step = this.undo.pop(); step; step = this.undo.pop()) {
      step();
    }
    this.savedUnits = 0;
  }

  private unpackWith(setting: GLenum, value: number): void {
    const was = this.get(setting);
    if (was !== value) {
      this.gl.pixelStorei(setting, value);
      this.undo.push(() => {
        this.gl.pixelStorei(setting, was);
      });
    }
  }
}

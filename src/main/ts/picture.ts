import type { GlState } from "./gl-state.js";
import { ITEM_UNIT } from "./program.js";

/** New textures are made on a unit that no shader reads. */
const SPARE_UNIT = ITEM_UNIT + 1;

export function createTexture(
  gl: WebGL2RenderingContext,
  state: GlState,
  format: GLenum,
  width: number,
  height: number,
): WebGLTexture {
  const texture = gl.createTexture();
  const filter = format === gl.R32F || format === gl.RGBA32F || isDepth(gl, format) ? gl.NEAREST : gl.LINEAR;
  state.bind(SPARE_UNIT, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

function isDepth(gl: WebGL2RenderingContext, format: GLenum): boolean {
  return (
    format === gl.DEPTH24_STENCIL8 ||
    format === gl.DEPTH_COMPONENT24 ||
    format === gl.DEPTH_COMPONENT32F ||
    format === gl.DEPTH_COMPONENT16
  );
}

/** A texture that can be drawn to, or copied to. */
export class Picture {
  private texture: WebGLTexture | null = null;
  private frame: WebGLFramebuffer | null = null;
  private layout = "";

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly state: GlState,
    private readonly unit: number,
  ) {}

  bindTexture(): void {
    this.state.bind(this.unit, this.texture);
  }

  /** Makes it the target of drawing, in a format and at a size. */
  bindFrame(format: GLenum, width: number, height: number): void {
    const { gl } = this;
    const layout = `${format} ${width} ${height}`;
    if (layout === this.layout) {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.frame);
      return;
    }
    const attachment =
      format === gl.DEPTH24_STENCIL8
        ? gl.DEPTH_STENCIL_ATTACHMENT
        : isDepth(gl, format)
          ? gl.DEPTH_ATTACHMENT
          : gl.COLOR_ATTACHMENT0;
    this.dispose();
    this.texture = createTexture(gl, this.state, format, width, height);
    this.frame = gl.createFramebuffer();
    this.layout = layout;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.frame);
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, attachment, gl.TEXTURE_2D, this.texture, 0);
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
    this.gl.deleteFramebuffer(this.frame);
    this.texture = this.frame = null;
    this.layout = "";
  }
}

/** A copy of the colour or the depth that has been drawn in the viewport. */
export class FrameCopy {
  /** For each of the host's targets, with this object standing for the canvas: the format that copies it, or 0 if none does. */
  private readonly formats = new WeakMap<object, GLenum>();
  private readonly picture: Picture;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    state: GlState,
    unit: number,
    private readonly mask: GLbitfield,
  ) {
    this.picture = new Picture(gl, state, unit);
  }

  /** Copies the left, bottom, right and top of a viewport, binds the copy, and tells whether that could be done. */
  take(viewport: Int32Array, left: number, bottom: number, right: number, top: number): boolean {
    const { gl } = this;
    const [x = 0, y = 0, width = 1, height = 1] = viewport;
    const target = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const clips = gl.isEnabled(gl.SCISSOR_TEST);
    const copy = (format: GLenum) => {
      this.picture.bindFrame(format, width, height);
      this.picture.bindTexture();
      if (target === null && this.mask === gl.COLOR_BUFFER_BIT) {
        gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, left, bottom, x + left, y + bottom, right - left, top - bottom);
      } else {
        gl.blitFramebuffer(x + left, y + bottom, x + right, y + top, left, bottom, right, top, this.mask, gl.NEAREST);
      }
    };
    let format = this.formats.get(target ?? this);
    gl.disable(gl.SCISSOR_TEST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target);
    if (format === undefined) {
      // A copy must have its source's very format, which WebGL does not tell.
      gl.getError();
      format =
        this.candidates(target).find((candidate) => {
          copy(candidate);
          return gl.getError() === gl.NO_ERROR;
        }) ?? 0;
      this.formats.set(target ?? this, format);
    } else if (format !== 0) {
      copy(format);
    }
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, target);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    if (clips) gl.enable(gl.SCISSOR_TEST);
    return format !== 0;
  }

  /** The formats that a target may have, the likeliest first. */
  private candidates(target: WebGLFramebuffer | null): GLenum[] {
    const { gl } = this;
    const has = (bits: GLenum) => Number(gl.getParameter(bits));
    if (this.mask === gl.COLOR_BUFFER_BIT) {
      return target === null
        ? [gl.RGB8]
        : has(gl.RED_BITS) > 8
          ? [gl.RGBA16F, gl.RGBA32F, gl.R11F_G11F_B10F]
          : [gl.RGBA8, gl.SRGB8_ALPHA8, gl.RGB8];
    }
    const alone = [gl.DEPTH_COMPONENT24, gl.DEPTH_COMPONENT32F, gl.DEPTH_COMPONENT16];
    return has(gl.DEPTH_BITS) === 0
      ? []
      : target === null || has(gl.STENCIL_BITS) > 0
        ? [gl.DEPTH24_STENCIL8, ...alone]
        : alone;
  }

  dispose(): void {
    this.picture.dispose();
  }
}

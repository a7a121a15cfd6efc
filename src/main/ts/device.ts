import files from "emberline-glsl";
import { GlState } from "./gl-state.js";
import { createTexture, FrameCopy, Picture } from "./picture.js";
import { ATTRIBUTES, BEHIND_UNIT, DEPTH_UNIT, ITEM_UNIT, Program } from "./program.js";

interface Mesh {
  vertices: WebGLVertexArrayObject;
  buffers: WebGLBuffer[];
}

/** The calls that the core draws with, on a WebGL 2 context. Device.java documents each. */
export class Device {
  private readonly state: GlState;
  private readonly behind: FrameCopy;
  private readonly depth: FrameCopy;
  private readonly spares: Picture[];
  private readonly noVertices: WebGLVertexArrayObject;
  private readonly programs: Program[] = [];
  /** For each way to blend after the opaque one: the equations of colour and alpha, and their factors. */
  private readonly blends: [GLenum, GLenum, GLenum, GLenum, GLenum, GLenum][];
  private program: Program | undefined;
  private items: WebGLTexture | null = null;
  private itemRows = 0;
  private area: Int32Array = new Int32Array(4);
  private tint: Float32List = [1, 1, 1, 1];
  private linear = false;
  /** While a spare picture is drawn to: how to go back to the host's target. */
  private leaveSpare: (() => void) | undefined;

  constructor(private readonly gl: WebGL2RenderingContext) {
    const { FUNC_ADD: ADD, ONE, ZERO, ONE_MINUS_SRC_ALPHA: REST } = gl;
    this.state = new GlState(gl);
    this.behind = new FrameCopy(gl, this.state, BEHIND_UNIT, gl.COLOR_BUFFER_BIT);
    this.depth = new FrameCopy(gl, this.state, DEPTH_UNIT, gl.DEPTH_BUFFER_BIT);
    this.spares = [0, 1].map(() => new Picture(gl, this.state, BEHIND_UNIT));
    this.noVertices = gl.createVertexArray();
    this.blends = [
      [ADD, ADD, ONE, REST, ONE, REST],
      [ADD, ADD, gl.DST_COLOR, REST, ONE, REST],
      [gl.FUNC_REVERSE_SUBTRACT, ADD, ONE, ONE, ZERO, ONE],
      [ADD, ADD, ONE, ONE, ONE, ONE],
      [gl.MAX, gl.MAX, ONE, ONE, ONE, ONE],
    ];
  }

  /** Lets the core draw, with every pixel multiplied by a premultiplied tint, and leaves the context as it was. */
  within(tint: Float32List, linear: boolean, drawing: () => void): void {
    this.tint = tint;
    this.linear = linear;
    this.area = this.gl.getParameter(this.gl.VIEWPORT) as Int32Array;
    this.state.save();
    try {
      // Soft fade's sampler must not read a texture of the host's, which may be the very target.
      this.state.bind(DEPTH_UNIT, null);
      drawing();
    } finally {
      this.drawTo(-1, 0, 0);
      this.state.restore();
    }
  }

  largestSide(): number {
    return this.state.get(this.gl.MAX_TEXTURE_SIZE);
  }

  vertexVectors(): number {
    return this.state.get(this.gl.MAX_VERTEX_UNIFORM_VECTORS);
  }

  viewport(index: number): number {
    return this.area[index] ?? 0;
  }

  hasDepth(): boolean {
    const { gl } = this;
    // Unlike DEPTH_BITS, these are answered without waiting for the graphics process.
    return gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) === null
      ? gl.getContextAttributes()?.depth === true
      : gl.getFramebufferAttachmentParameter(
          gl.DRAW_FRAMEBUFFER,
          gl.DEPTH_ATTACHMENT,
          gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
        ) !== gl.NONE;
  }

  source(name: string): string | undefined {
    return files[name];
  }

  createProgram(vertex: string, fragment: string, uniforms: string[]): Program {
    const program = new Program(this.gl, vertex, fragment, uniforms);
    this.programs.push(program);
    return program;
  }

  useProgram(program: Program): void {
    this.program = program;
    program.use(this.tint, this.linear);
  }

  setUniform(index: number, numbers: Float32Array, count: number): void {
    this.program?.set(index, numbers, count);
  }

  createTexture(width: number, height: number): WebGLTexture {
    return createTexture(this.gl, this.state, this.gl.RGBA8, width, height);
  }

  bindTexture(unit: number, texture: WebGLTexture): void {
    this.state.bind(unit, texture);
  }

  setPixels(left: number, top: number, width: number, height: number, pixels: Int32Array): void {
    const { gl } = this;
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      left,
      top,
      width,
      height,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      new Uint8Array(pixels.buffer, pixels.byteOffset),
    );
  }

  createMesh(floats: Float32Array, indices: Int16Array): Mesh {
    const { gl } = this;
    const vertices = gl.createVertexArray();
    gl.bindVertexArray(vertices);
    const buffers = (
      [
        [gl.ARRAY_BUFFER, floats],
        [gl.ELEMENT_ARRAY_BUFFER, indices],
      ] as const
    ).map(([target, content]) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, content, gl.STATIC_DRAW);
      return buffer;
    });
    ATTRIBUTES.forEach((_, index) => {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, 16 * ATTRIBUTES.length, 16 * index);
    });
    return { vertices, buffers };
  }

  free(resource: Mesh | WebGLTexture): void {
    if ("buffers" in resource) {
      resource.buffers.forEach((buffer) => {
        this.gl.deleteBuffer(buffer);
      });
      this.gl.deleteVertexArray(resource.vertices);
    } else {
      this.gl.deleteTexture(resource);
    }
  }

  setItems(numbers: Float32Array, width: number, rows: number): number {
    const { gl } = this;
    if (rows > this.itemRows) {
      if (rows > this.largestSide()) {
        throw new RangeError(
          "there are more particles in view than this graphics card's largest texture holds; set a particle limit",
        );
      }
      gl.deleteTexture(this.items);
      this.itemRows = Math.min(2 * rows, this.largestSide());
      this.items = createTexture(gl, this.state, gl.R32F, width, this.itemRows);
    }
    this.state.bind(ITEM_UNIT, this.items);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RED, gl.FLOAT, numbers);
    return this.itemRows;
  }

  setBlend(way: number): void {
    const blend = this.blends[way - 1];
    this.state.set(this.gl.BLEND, blend !== undefined);
    if (blend) {
      this.gl.blendEquationSeparate(blend[0], blend[1]);
      this.gl.blendFuncSeparate(blend[2], blend[3], blend[4], blend[5]);
    } else if ((this.tint[3] ?? 1) < 1) {
      // A solid mesh fades with its host.
      this.setBlend(1);
    }
  }

  setDepth(tested: boolean, written: boolean): void {
    this.state.set(this.gl.DEPTH_TEST, tested);
    this.gl.depthMask(written);
  }

  clearDepth(): void {
    this.gl.clearBufferfv(this.gl.DEPTH, 0, [1]);
  }

  copyColor(left: number, bottom: number, right: number, top: number): boolean {
    return this.behind.take(this.area, left, bottom, right, top);
  }

  copyDepth(): boolean {
    return this.depth.take(this.area, 0, 0, this.viewport(2), this.viewport(3));
  }

  drawVertices(first: number, count: number): void {
    this.gl.bindVertexArray(this.noVertices);
    this.gl.drawArrays(this.gl.TRIANGLES, first, count);
  }

  drawMesh(mesh: Mesh, indices: number): void {
    this.gl.bindVertexArray(mesh.vertices);
    this.gl.drawElements(this.gl.TRIANGLES, indices, this.gl.UNSIGNED_SHORT, 0);
  }

  drawTo(picture: number, width: number, height: number): void {
    const { gl } = this;
    const spare = this.spares[picture];
    if (!spare) {
      this.leaveSpare?.();
      this.leaveSpare = undefined;
      return;
    }
    if (!this.leaveSpare) {
      const target = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
      const clips = gl.isEnabled(gl.SCISSOR_TEST);
      this.leaveSpare = () => {
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, target);
        gl.viewport(this.viewport(0), this.viewport(1), this.viewport(2), this.viewport(3));
        this.state.set(gl.SCISSOR_TEST, clips);
      };
    }
    spare.bindFrame(gl.RGBA8, width, height);
    gl.viewport(0, 0, width, height);
    gl.disable(gl.SCISSOR_TEST);
  }

  readFrom(picture: number): void {
    this.spares[picture]?.bindTexture();
  }

  dispose(): void {
    [this.behind, this.depth, ...this.spares].forEach((picture) => {
      picture.dispose();
    });
    this.programs.forEach((program) => {
      this.gl.deleteProgram(program.handle);
    });
    this.gl.deleteTexture(this.items);
    this.gl.deleteVertexArray(this.noVertices);
  }
}

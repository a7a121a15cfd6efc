/** The texture units after those of a material's images, as Device.java has them. */
export const BEHIND_UNIT = 7;
export const DEPTH_UNIT = 8;
export const ITEM_UNIT = 9;

const UNITS: Record<string, number> = {
  u_texture: 0,
  u_behind: BEHIND_UNIT,
  u_source: BEHIND_UNIT,
  u_depth: DEPTH_UNIT,
  u_items: ITEM_UNIT,
};

export const ATTRIBUTES = ["a_position", "a_normal", "a_right", "a_down", "a_color"];

const HEAD = "#version 300 es\n#define WEBGL\n";

/**
 * Applies the host's tint to a pixel, and turns it into linear light if the target holds that. Colour that covers is converted
 * before it is premultiplied, and light that is only added is converted as it is.
 */
const FINISH = `
#undef main
uniform vec4 u_tint;
uniform float u_linear;

void main() {
    shade();
    o_color *= u_tint;
#ifndef REFRACTS
    if (u_linear > 0.0) {
        float most = max(max(max(o_color.r, o_color.g), max(o_color.b, o_color.a)), 1e-6);
        vec4 straight = vec4(o_color.rgb / most, most);
        vec4 linear = mix(straight / 12.92, pow((straight + 0.055) / 1.055, vec4(2.4)), step(0.04045, straight));
        o_color.rgb = linear.rgb * mix(linear.a, most, o_color.a / most);
    }
#endif
}`;

/** Two of Emberline's shaders, compiled. */
export class Program {
  readonly handle: WebGLProgram;
  private readonly uniforms: ({ location: WebGLUniformLocation | null; type: GLenum } | undefined)[] = [];
  private readonly tint: WebGLUniformLocation | null;
  private readonly linear: WebGLUniformLocation | null;

  /** It is left in use. Its uniforms are set by their indices in some names. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    vertex: string,
    fragment: string,
    names: string[],
  ) {
    const handle = (this.handle = gl.createProgram());
    const shaders = [
      this.attach(gl.VERTEX_SHADER, HEAD + vertex),
      this.attach(gl.FRAGMENT_SHADER, `${HEAD}#define main shade\n${fragment}${FINISH}`),
    ];
    ATTRIBUTES.forEach((name, index) => {
      gl.bindAttribLocation(handle, index, name);
    });
    gl.linkProgram(handle);
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [gl.getProgramInfoLog(handle), ...shaders.map((shader) => shader && gl.getShaderInfoLog(shader))];
      throw new Error(`the particle shader does not compile: ${logs.join(" ")}`);
    }
    shaders.forEach((shader) => {
      gl.deleteShader(shader);
    });
    gl.useProgram(handle);
    for (let index = 0; index < (gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) as number); index++) {
      const { name, type } = gl.getActiveUniform(handle, index) ?? { name: "", type: 0 };
      const location = gl.getUniformLocation(handle, name);
      const known = names.indexOf(name.replace("[0]", ""));
      if (type === gl.SAMPLER_2D) gl.uniform1i(location, UNITS[name] ?? Number(name.replace("u_image", "")));
      else if (known >= 0) this.uniforms[known] = { location, type };
    }
    this.tint = gl.getUniformLocation(handle, "u_tint");
    this.linear = gl.getUniformLocation(handle, "u_linear");
  }

  use(tint: Float32List, linear: boolean): void {
    this.gl.useProgram(this.handle);
    this.gl.uniform4fv(this.tint, tint);
    this.gl.uniform1f(this.linear, linear ? 1 : 0);
  }

  /** A program leaves out the uniforms that its steps do not need. Only floats and vectors of four are ever arrays. */
  set(index: number, numbers: Float32Array, count: number): void {
    const { gl } = this;
    const { location = null, type } = this.uniforms[index] ?? {};
    if (type === gl.FLOAT_VEC4) gl.uniform4fv(location, numbers, 0, count);
    else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, numbers, 0, 3);
    else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, numbers, 0, 2);
    else if (type === gl.FLOAT) gl.uniform1fv(location, numbers, 0, count > 4 ? count : 1);
    else if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, numbers, 0, 16);
  }

  private attach(type: GLenum, source: string): WebGLShader | null {
    const shader = this.gl.createShader(type);
    if (shader) {
      this.gl.shaderSource(shader, source);
      this.gl.compileShader(shader);
      this.gl.attachShader(this.handle, shader);
    }
    return shader;
  }
}

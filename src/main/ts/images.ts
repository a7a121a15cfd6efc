/** The most pixels along a side of an image, as on the JVM. */
const LONGEST_SIDE = 8192;

let decoder: WebGL2RenderingContext | undefined;

/** A WebGL 2 context on a canvas of its own. */
export function createContext(attributes: WebGLContextAttributes = {}): WebGL2RenderingContext {
  const gl = document.createElement("canvas").getContext("webgl2", attributes);
  if (!gl) {
    throw new Error("Emberline needs WebGL 2, which this browser lacks or has switched off");
  }
  return gl;
}

/** The pixels of an image file, each 0xAABBGGRR. A 2D canvas would premultiply them, and so lose the colour of faint ones. */
export async function decode(file: Blob): Promise<{ width: number; height: number; pixels: Int32Array }> {
  const image = await createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" }).catch(() => {
    throw new Error("is not an image that this browser can read; save it as a PNG");
  });
  const { width, height } = image;
  try {
    const gl = (decoder = decoder && !decoder.isContextLost() ? decoder : createContext());
    const longest = Math.min(LONGEST_SIDE, gl.getParameter(gl.MAX_TEXTURE_SIZE) as number);
    if (Math.max(width, height) > longest) {
      throw new Error(`is ${width} × ${height} pixels, but the limit is ${longest} on a side`);
    }
    const texture = gl.createTexture();
    const frame = gl.createFramebuffer();
    const pixels = new Int32Array(width * height);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    gl.deleteFramebuffer(frame);
    gl.deleteTexture(texture);
    return { width, height, pixels };
  } finally {
    image.close();
  }
}

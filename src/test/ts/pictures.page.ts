import { load, Renderer } from "emberline";
import "emberline/element";
import { type Picture, SIDE } from "./reference.js";

/** A pixel that differs by more 255ths than this, in any channel, from all of the rasteriser's round it, is an outlier. */
const NEAR = 8;

export interface Difference {
  drawn: number;
  mean: number;
  outliers: number;
}

const contexts = [false, true].map((antialias) => {
  const gl = new OffscreenCanvas(SIDE, SIDE).getContext("webgl2", { antialias });
  return gl && { gl, renderer: new Renderer(gl) };
});

function pixelsOf(image: CanvasImageSource): Uint8ClampedArray {
  const flat = new OffscreenCanvas(SIDE, SIDE).getContext("2d");
  flat?.drawImage(image, 0, 0);
  return flat?.getImageData(0, 0, SIDE, SIDE).data ?? new Uint8ClampedArray();
}

/** At an edge, a pixel may take any value between those of its neighbours. */
async function compare(image: CanvasImageSource, file: string, background: number[]): Promise<Difference> {
  const actual = pixelsOf(image);
  const expected = pixelsOf(await createImageBitmap(await (await fetch(file)).blob()));
  const steps = [-SIDE, 0, SIDE].flatMap((row) => [row - 1, row, row + 1]);
  let [drawn, sum, outliers] = [0, 0, 0];
  for (let at = 0; at < actual.length; at += 4) {
    const channels = background.map((behind, channel) => ({
      behind,
      channel,
      is: actual[at + channel] ?? 0,
      wanted: expected[at + channel] ?? 0,
    }));
    if (channels.some(({ behind, is, wanted }) => is !== behind || wanted !== behind)) {
      drawn++;
      sum += Math.max(...channels.map(({ is, wanted }) => Math.abs(is - wanted)));
      outliers += Number(
        channels.some(({ channel, is, wanted }) => {
          const near = steps.map((step) => expected[at + 4 * step + channel] ?? wanted);
          return is < Math.min(...near) - NEAR || is > Math.max(...near) + NEAR;
        }),
      );
    }
  }
  return { drawn, mean: sum / drawn, outliers };
}

/** Draws an effect with a renderer of its own and with the element, which adds bloom, and compares both with the rasteriser. */
export async function differences(file: string, picture: Picture): Promise<{ plain: Difference; element: Difference }> {
  const element = Object.assign(document.createElement("emberline-effect"), { paused: true });
  const context = contexts[Number(picture.smooth)];
  await element.show(load(file));
  if (!element.stage || !context) {
    throw new Error(element.shadowRoot?.textContent ?? "");
  }
  const background = [1, 3, 5].map((at) => parseInt(picture.background.slice(at, at + 2), 16));
  const [red = 0, green = 0, blue = 0] = background.map((channel) => channel / 255);
  const { gl, renderer } = context;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  element.currentTime = picture.time;
  element.stage.draw(canvas);
  gl.clearColor(red, green, blue, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  renderer.draw(element.stage.world, { matrix: picture.matrix });
  return {
    plain: await compare(gl.canvas, `${picture.file}-plain.png`, background),
    element: await compare(canvas, `${picture.file}-bloom.png`, background),
  };
}

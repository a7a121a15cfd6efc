/** A place or a direction. The vectors of three.js and the points of PixiJS fit. A missing Z is 0. */
export type Vector =
  readonly [x: number, y: number, z?: number] | { readonly x: number; readonly y: number; readonly z?: number };

/** Degrees about X, then Y, then Z. One number is about Z, from +X towards +Y. */
export type Rotation = number | readonly [x: number, y: number, z: number];

/** `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. */
export type Color = string;

/** An input's value: a number, a colour, a point in the effect's own coordinates, or a place in the world to aim at. */
export type InputValue = number | Color | Vector | { readonly aim: Vector };

export type Triple = [x: number, y: number, z: number];

/** Turns a world's coordinates into the simulation's, whose Y always points up, and back. */
export class Axes {
  private readonly ySign: number;

  constructor(yDown: boolean) {
    this.ySign = yDown ? -1 : 1;
  }

  vector(vector: Vector): Triple {
    const [x, y, z = 0] = "x" in vector ? [vector.x, vector.y, vector.z] : vector;
    return [x, 0 + this.ySign * y, z];
  }

  /** Also for the axis of a turn. A mirror reverses the turns about the axes that lie in it. */
  rotation(rotation: Rotation): Triple {
    const [x, y, z] = typeof rotation === "number" ? [0, 0, rotation] : rotation;
    return [this.ySign * x, y, this.ySign * z];
  }

  /** The vector that starts at an index of some numbers from the simulation. */
  read(numbers: Float64Array, at: number): Triple {
    return this.vector([numbers[at] ?? 0, numbers[at + 1] ?? 0, numbers[at + 2]]);
  }
}

/** A size, or a point in an effect's own coordinates, is the same whichever way a world's Y points. */
export const Y_UP = new Axes(false);

export function rgba(color: Color): number {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    throw new RangeError(`a colour must be such as "#ff8000" or "#ff800080", but is ${JSON.stringify(color)}`);
  }
  const digits = color.length <= 5 ? color.slice(1).replace(/./g, "$&$&") : color.slice(1);
  return parseInt(digits.padEnd(8, "f"), 16) | 0;
}

/** Red, green, blue and alpha in 0..1, from 0xRRGGBBAA. */
export function channels(packed: number): [number, number, number, number] {
  const at = (shift: number) => ((packed >>> shift) & 0xff) / 255;
  return [at(24), at(16), at(8), at(0)];
}

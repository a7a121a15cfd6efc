/** What WebReference.java writes. */
export interface Case {
  file: string;
  hashes: Hashes[];
  picture: Picture | null;
}

export interface Picture {
  /** Without the ending `-plain.png` or `-bloom.png`. */
  file: string;
  time: number;
  matrix: number[];
  background: string;
  /** Whether the rasteriser smoothed any edges. */
  smooth: boolean;
  bloom: [strength: number, radius: number, threshold: number];
}

export const SIDE = 256;

/** By the call that carries the data. */
export type Hashes = Record<string, number>;

/** An effect of some emitters. */
export function effect(...emitters: object[]): object {
  return {
    format: "emberline-effect",
    version: 1,
    name: "Test",
    emitters: emitters.map((emitter, index) => ({ name: `e${index}`, ...emitter })),
  };
}

/** One still square of a colour, 2 units wide, that lives for 5 seconds. */
export function square(color: string, more: object = {}): object {
  return {
    main: { looping: false, duration: 0.1, startLifetime: 5, startSpeed: 0, startSize: 2, startColor: color },
    emission: { rateOverTime: 0, bursts: [{ count: 1 }] },
    renderer: { texture: "builtin:square" },
    ...more,
  };
}

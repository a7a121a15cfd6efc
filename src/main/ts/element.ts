import { type Asset, load, messageOf } from "./asset.js";
import { Stage } from "./stage.js";

/** A one-shot rests this many seconds before it plays again. */
const REST = 0.4;
/** A longer frame counts as this many seconds, so that a tab which comes back does not jump. */
const LONGEST_FRAME = 0.1;
const DEGREES_A_PIXEL = 0.4;

const STYLE = `
:host { display: block; position: relative; aspect-ratio: 1; overflow: hidden; }
:host([hidden]) { display: none; }
:host([orbit]) { cursor: grab; touch-action: none; }
canvas { position: absolute; width: 100%; height: 100%; }
p { position: absolute; inset: 0; margin: 0; padding: 1em; overflow: auto; white-space: pre-wrap; font: 14px/1.5 sans-serif; color: #fdd; background: #311; }`;

/**
 * `<emberline-effect src="fire.json">` plays an effect, and repeats a one-shot. It takes the attributes `background` (a colour, or
 * `transparent`), `paused`, `once` and `orbit`, and sends the events `load`, `error` and `timeupdate`. It rests while off screen.
 */
export class EffectElement extends HTMLElement {
  static readonly observedAttributes = ["src", "background", "paused"];

  readonly #canvas = document.createElement("canvas");
  readonly #message = document.createElement("p");
  readonly #sight = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1)?.isIntersecting ?? false;
    this.redraw();
  });
  readonly #size = new ResizeObserver(() => {
    this.redraw();
  });
  #stage: Stage | undefined;
  #inView = false;
  #frame = 0;
  #lastTime: number | undefined;
  #rested = 0;
  /** Counts what it has been asked to show, so that a slow load cannot replace a later one. */
  #request = 0;

  constructor() {
    super();
    const style = new CSSStyleSheet();
    const root = this.attachShadow({ mode: "open" });
    style.replaceSync(STYLE);
    root.adoptedStyleSheets = [style];
    this.#message.hidden = true;
    this.#message.role = "alert";
    root.append(this.#canvas, this.#message);
    this.addEventListener("pointerdown", (event) => {
      if (this.hasAttribute("orbit")) this.setPointerCapture(event.pointerId);
    });
    this.addEventListener("pointermove", (event) => {
      if (this.#stage && this.hasPointerCapture(event.pointerId)) {
        this.#stage.flat = false;
        this.#stage.yaw -= event.movementX * DEGREES_A_PIXEL;
        this.#stage.pitch = Math.max(-100, Math.min(65, this.#stage.pitch + event.movementY * DEGREES_A_PIXEL));
        this.redraw();
      }
    });
    this.addEventListener(
      "wheel",
      (event) => {
        if (this.#stage && this.hasAttribute("orbit")) {
          event.preventDefault();
          this.#stage.zoom = Math.max(0.2, Math.min(8, this.#stage.zoom * 2 ** (-event.deltaY / 500)));
          this.redraw();
        }
      },
      { passive: false },
    );
  }

  /** Its world, instance and view, once it has loaded. */
  get stage(): Stage | undefined {
    return this.#stage;
  }

  get paused(): boolean {
    return this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.toggleAttribute("paused", paused);
  }

  /** The seconds since it began. Setting it scrubs. */
  get currentTime(): number {
    return this.#stage?.instance.time ?? 0;
  }

  set currentTime(seconds: number) {
    this.#stage?.instance.seek(seconds).play();
    this.redraw();
  }

  /** Shows an effect that the page loads itself, in place of `src`. A failure is shown and sent as an event. */
  async show(effect: Asset | Promise<Asset> | undefined): Promise<void> {
    const request = ++this.#request;
    try {
      const asset = await effect;
      if (request === this.#request) {
        this.#stage?.world.dispose();
        this.#stage = asset && new Stage(asset);
        this.#stage?.instance.play();
        this.#message.hidden = true;
        this.#canvas.width = 1;
        this.#draw();
        this.redraw();
        if (asset) this.dispatchEvent(new Event("load"));
      }
    } catch (failure) {
      if (request === this.#request) this.#fail(failure);
    }
  }

  /** Draws again on the next frame, as is needed after changing a paused one's stage. */
  redraw(): void {
    if (this.#frame === 0 && this.#inView) {
      this.#frame = requestAnimationFrame((time) => {
        this.#tick(time);
      });
    }
  }

  connectedCallback(): void {
    this.#sight.observe(this);
    this.#size.observe(this);
  }

  disconnectedCallback(): void {
    this.#sight.disconnect();
    this.#size.disconnect();
    this.#inView = false;
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (name === "src") void this.show(value === null ? undefined : load(value));
    else this.redraw();
  }

  #tick(time: number): void {
    const stage = this.#stage;
    const plays = this.#inView && !this.paused;
    const seconds = plays ? Math.min(LONGEST_FRAME, (time - (this.#lastTime ?? time)) / 1000) : 0;
    this.#frame = 0;
    this.#lastTime = plays ? time : undefined;
    if (!stage) {
      return;
    }
    try {
      stage.world.update(seconds);
      this.#rested = stage.instance.finished ? this.#rested + seconds : 0;
      const over = this.#rested > REST;
      if (over && !this.hasAttribute("once")) stage.instance.clear().play();
      this.#draw();
      this.dispatchEvent(new Event("timeupdate"));
      if (plays && !(over && this.hasAttribute("once"))) this.redraw();
    } catch (failure) {
      this.#fail(failure);
    }
  }

  #draw(): void {
    const [width, height] = [
      Math.max(1, Math.round(this.clientWidth * devicePixelRatio)),
      Math.max(1, Math.round(this.clientHeight * devicePixelRatio)),
    ];
    const background = this.getAttribute("background") ?? undefined;
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    this.#stage?.draw(this.#canvas, background === "transparent" ? "#0000" : background);
  }

  #fail(failure: unknown): void {
    this.#stage = undefined;
    Object.assign(this.#message, { textContent: messageOf(failure), hidden: false });
    this.dispatchEvent(new ErrorEvent("error", { message: messageOf(failure), error: failure }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "emberline-effect": EffectElement;
  }
}

if (!customElements.get("emberline-effect")) {
  customElements.define("emberline-effect", EffectElement);
}

export type { Stage };

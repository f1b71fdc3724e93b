// embed.js: defines the two elements, and fetches the rest when one of them nears the screen.
import { assets, loadAsset } from "../kit/assets.ts";
import type { Mount } from "./mount.tsx";

assets().folder ??= new URL("assets/", (document.currentScript as HTMLScriptElement).src).href;

const WAITING = "min-height: 420px";
const FAILED = "linlab did not load. / linlab 未能加载。";

async function runtime(isActivity: boolean): Promise<Mount> {
  // The formulas are legible in a fallback font, so a failure here is no reason to stop.
  loadAsset("fonts.js").catch(() => {});
  await loadAsset("kit.js");
  await Promise.all(["elements.js", ...(isActivity ? ["player.js"] : [])].map(loadAsset));
  return assets().modules.elements as Mount;
}

class Embedded extends HTMLElement {
  private readonly container = document.createElement("div");
  private mount?: Mount;
  private readonly observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: "200px" },
  );
  /** Counts the times that the host has set the state, even to what it was. */
  private revision = 0;

  constructor() {
    super();
    this.container.style.cssText = WAITING;
    this.attachShadow({ mode: "open" }).append(this.container);
  }

  connectedCallback(): void {
    this.observer.observe(this.container);
  }

  disconnectedCallback(): void {
    this.observer.disconnect();
    this.mount?.hide(this.container);
    this.mount = undefined;
  }

  attributeChangedCallback(name: string): void {
    if (name === "state") this.revision += 1;
    this.mount?.show(this, this.container, this.revision);
  }

  private async start(): Promise<void> {
    this.observer.disconnect();
    const mount = await runtime(this.localName === "linlab-activity").catch(() => undefined);
    this.container.style.cssText = "";
    if (!mount) this.container.textContent = FAILED;
    if (!mount || !this.isConnected) return;
    this.mount = mount;
    mount.show(this, this.container, this.revision);
  }
}

class LessonElement extends Embedded {
  static observedAttributes = ["name", "lang", "state", "theme", "parts"];
  private latest?: object;

  constructor() {
    super();
    this.addEventListener("linlab:change", (event) => {
      this.latest = (event as CustomEvent).detail.state;
    });
  }

  override connectedCallback(): void {
    // A state given before this script ran hides the accessor below.
    const early = Object.getOwnPropertyDescriptor(this, "state");
    if (early && Reflect.deleteProperty(this, "state")) this.state = early.value;
    super.connectedCallback();
  }

  /** The fields that differ from the lesson's defaults. */
  get state(): object {
    return this.latest ?? JSON.parse(this.getAttribute("state") ?? "{}");
  }

  set state(state: object | string) {
    this.setAttribute("state", typeof state === "string" ? state : JSON.stringify(state));
  }
}

class ActivityElement extends Embedded {
  static observedAttributes = ["activity", "lang", "theme"];
}

if (!customElements.get("linlab-lesson")) {
  customElements.define("linlab-lesson", LessonElement);
  customElements.define("linlab-activity", ActivityElement);
}

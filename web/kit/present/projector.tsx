import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  /** A clicker's key: 1 for forward and -1 for back. */
  onAdvance: (direction: number, stage: HTMLElement) => void;
  children: (isOn: boolean, toggle: () => void) => ComponentChildren;
}

const CLICKER: Record<string, number> = { PageDown: 1, PageUp: -1 };
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

function fitToScreen(screen: HTMLElement, stage: HTMLElement): void {
  const ratios = [screen.clientWidth / stage.offsetWidth, screen.clientHeight / stage.offsetHeight];
  screen.style.setProperty("--scale", String(0.96 * Math.min(...ratios)));
}

/** Shows its content enlarged on the full screen, or on the whole window where that is refused. */
export function Projector({ onAdvance, children }: Props): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  const [isOn, setOn] = useState(false);

  useLayoutEffect(() => {
    const element = screen.current;
    if (!isOn || !element) return;
    const stage = element.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() => fitToScreen(element, stage));
    for (const watched of [element, stage]) observer.observe(watched);
    element.onfullscreenchange = () => setOn(document.fullscreenElement !== null);
    element.requestFullscreen?.().catch(() => {});
    element.focus();
    return () => {
      observer.disconnect();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);

  function onKey(event: KeyboardEvent): void {
    if (event.key === "Escape") setOn(false);
    const usesArrows = (event.composedPath()[0] as Element).closest(
      "input, textarea, [role=slider]",
    );
    const direction = CLICKER[event.key] ?? (usesArrows ? undefined : ARROWS[event.key]);
    if (!direction || !screen.current) return;
    event.preventDefault();
    event.stopPropagation();
    screen.current.focus();
    onAdvance(direction, screen.current);
  }

  // On the window, because a button that vanishes takes the focus with it.
  useLayoutEffect(() => {
    if (isOn) addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });

  const whenOn = { class: "projector", tabIndex: -1 };
  return (
    <div ref={screen} {...(isOn && whenOn)}>
      <div>{children(isOn, () => setOn(!isOn))}</div>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../marks/index.ts";
import { useExperiment } from "../context.ts";
import { WITHHELD } from "../quantities.ts";
import { Slider } from "./slider.tsx";

interface Props {
  last: number;
  label: string;
  value: number;
  shown?: string;
  onChange: (step: number) => void;
}

const ICONS = {
  back: "M4,3h2v10H4zM13,3v10L6.5,8z",
  play: "M4.5,2.5v11L13.5,8z",
  pause: "M4,3h3v10H4zM9,3h3v10H9z",
  forward: "M10,3h2v10h-2zM3,3v10L9.5,8z",
};

/** A whole run plays in about this long, unless that is slower than a step and a half a second. */
const SECONDS = 8;

/** Play, step, back and a scrubber. */
export function Transport({ label, value, last, shown, onChange }: Props): JSX.Element {
  const { t, gestures, concealment } = useExperiment();
  // Playback lasts until the next interruption.
  const [begunAfter, setBegunAfter] = useState<number | null>(null);
  const isPlaying = begunAfter === gestures.interruptions;
  const setPlaying = (plays: boolean): void => setBegunAfter(plays ? gestures.interruptions : null);
  const hasMoved = useRef(false);
  const step = Math.min(value, last);
  const latest = useRef({ step, onChange });
  latest.current = { step, onChange };

  useEffect(() => {
    if (!isPlaying) return;
    const perSecond = Math.max(last / SECONDS, 1.5);
    const stride = Math.ceil(perSecond / 30);
    const advance = (): void => {
      if (begunAfter !== gestures.interruptions) return;
      const next = Math.min(latest.current.step + stride, last);
      const move = (): void => latest.current.onChange(next);
      if (hasMoved.current) gestures.extend(move);
      else move();
      hasMoved.current = true;
      if (next === last) setPlaying(false);
    };
    const timer = setInterval(advance, (1000 * stride) / perSecond);
    return () => clearInterval(timer);
  }, [isPlaying, begunAfter, last]);

  function seek(to: number): void {
    setPlaying(false);
    onChange(clamp(to, [0, last]));
  }

  function playOrPause(): void {
    hasMoved.current = !isPlaying && step === last;
    if (hasMoved.current) onChange(0);
    setPlaying(!isPlaying);
  }

  // How long a run lasts is one of its results.
  const end = concealment === "nothing" ? last : WITHHELD;
  const position = `${step < last ? step : end} / ${end}`;
  const button = (icon: keyof typeof ICONS, onClick: () => void): JSX.Element => (
    <button type="button" aria-label={t(icon)} title={t(icon)} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
  return (
    <div class="transport">
      {button("back", () => seek(step - 1))}
      {button(isPlaying ? "pause" : "play", playOrPause)}
      {button("forward", () => seek(step + 1))}
      <Slider
        label={label}
        value={step}
        shown={shown ?? position}
        spec={{ kind: "slider", range: [0, last], step: 1 }}
        onChange={seek}
      />
    </div>
  );
}

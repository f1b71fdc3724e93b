import type { Quantity } from "../quantities.ts";

export interface SliderMark {
  at: number;
  label: string;
}

export interface ControlOptions {
  /** Values that theory singles out. Each is a button under the track. */
  marks?: SliderMark[];
  /** What to show in place of the bare value. */
  shown?: Quantity;
  /** The last position of a steps field. */
  last?: number;
  /** Further fields to set along with this one, such as a step to rewind. */
  also?: Record<string, unknown>;
}

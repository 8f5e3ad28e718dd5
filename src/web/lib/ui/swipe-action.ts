import type { Tone } from './tone.ts';

export interface SwipeAction {
  label: string;
  tone: Tone;
  run: () => unknown;
}

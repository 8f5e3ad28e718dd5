export interface ChartLine {
  colour: string;
  is_dashed?: boolean;
  points: (readonly [x: number, y: number])[];
}

export interface Axis {
  ticks: number[];
  /** Says how far along the axis a value lies, from 0 to 1. */
  share(value: number): number;
  write(value: number): string;
}

const MAX_TICKS = 5;

function stepsFrom(first: number, last: number, step: number): number[] {
  return Array.from({ length: Math.floor((last - first) / step + 1e-9) + 1 }, (_, index) => first + index * step);
}

/** Makes an axis that includes zero, and has its ticks at round multiples of `unit`. */
export function linearAxis(values: readonly number[], write: Axis['write'], unit = 1): Axis {
  const [least, most] = [Math.min(0, ...values), Math.max(unit, ...values)];
  const rough = Math.max(1, (most - least) / unit / MAX_TICKS);
  const scale = 10 ** Math.floor(Math.log10(rough));
  const step = unit * scale * ([1, 2, 5].find((digit) => digit * scale >= rough) ?? 10);
  return {
    ticks: stepsFrom(Math.ceil(least / step) * step, most, step),
    share: (value) => (value - least) / (most - least),
    write,
  };
}

/** Makes a logarithmic axis, on which steady growth shows as a straight line. */
export function logAxis(values: readonly number[], write: Axis['write']): Axis {
  const least = Math.floor(Math.log10(Math.min(...values)));
  const most = Math.max(least + 1, Math.log10(Math.max(...values)));
  return {
    ticks: stepsFrom(least, most, Math.ceil((most - least) / MAX_TICKS)).map((power) => 10 ** power),
    share: (value) => (Math.log10(value) - least) / (most - least),
    write,
  };
}

export const TYPEFACE = "'Inter Variable', system-ui, sans-serif";

/** These are Catppuccin Mocha's colours. A picture is dark whatever the theme of the device that drew it. */
export const INK = {
  ground: '#11111b',
  card: '#1e1e2e',
  line: '#313244',
  text: '#eff1f5',
  muted: '#a6adc8',
  green: '#a6e3a1',
  peach: '#fab387',
};

export const METALS = ['#f5c84c', '#c9cfdf', '#e09a62'];

const LEADING = 1.12;
const SHRINKS_TO = 2 / 3;
/** Text at its least size is narrowed this far before any of it is cut off. */
const NARROWS_TO = 0.8;
/** A line may break after a space or a hyphen, and after any Chinese or Japanese character. */
const WORDS = /[\u3040-\u30ff\u4e00-\u9fff]\s*|[^\s\u3040-\u30ff\u4e00-\u9fff-]+[\s-]*|-/g;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextStyle {
  size: number;
  /** Text that is too wide shrinks as far as this size, and is then cut short. By default it shrinks by a third. */
  least_size?: number;
  weight?: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
}

export interface Paragraph {
  lines: string[];
  style: TextStyle;
  width: number;
  height: number;
}

/** Splits text between characters, so that a letter keeps its accents. */
function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** Draws shapes, and text that always fits the width that it is given. */
export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly accent: string,
  ) {}

  widthOf(text: string, { size, weight = 500 }: TextStyle): number {
    this.context.font = `${weight} ${size}px ${TYPEFACE}`;
    return this.context.measureText(text).width;
  }

  /** Gives the largest size of a style at which all of these texts fit, so that a row or a column shares one. */
  fitted(texts: string[], width: number, style: TextStyle): TextStyle {
    const { size, least_size = size * SHRINKS_TO } = style;
    const widest = Math.max(...texts.map((text) => this.widthOf(text, style)));
    const fitting = Math.max(least_size, Math.min(size, Math.floor((size * width) / widest) - 1));
    return widest <= width ? style : { ...style, size: fitting, least_size: fitting };
  }

  /** Draws one line with its middle at `y`, and gives its width. */
  line(text: string, x: number, y: number, width: number, style: TextStyle): number {
    const fitted = this.fitted([text], width, style);
    const characters = charactersOf(text);
    let shown = text;
    while (this.widthOf(shown, fitted) * NARROWS_TO > width && characters.pop())
      shown = `${characters.join('').trimEnd()}…`;
    Object.assign(this.context, { fillStyle: style.colour ?? INK.text, textAlign: style.align ?? 'left' });
    // Browsers disagree on where the middle of a font is, so the baseline is set from the height of Inter's capitals.
    this.context.fillText(shown, x, y + fitted.size * 0.364, width);
    return Math.min(width, this.widthOf(shown, fitted));
  }

  /** Breaks text into lines, at the largest size at which they fit a space. Failing that, the last line takes the rest. */
  paragraph(text: string, width: number, height: number, style: TextStyle): Paragraph {
    const { least_size = style.size * SHRINKS_TO } = style;
    for (let { size } = style; ; size -= 2) {
      const sized = { ...style, size, least_size: size };
      const lines = this.#wrapped(text, width, sized);
      const most = Math.max(1, Math.floor(height / (size * LEADING)));
      const fits = lines.length <= most && lines.every((line) => this.widthOf(line, sized) <= width);
      if (!fits && size - 2 >= least_size) continue;
      const shown = lines.length > most ? [...lines.slice(0, most - 1), lines.slice(most - 1).join(' ')] : lines;
      return { lines: shown, style: sized, width, height: shown.length * size * LEADING };
    }
  }

  lines({ lines, style, width }: Paragraph, x: number, top: number): void {
    for (const [index, line] of lines.entries())
      this.line(line, x, top + (index + 0.5) * style.size * LEADING, width, style);
  }

  /** The oldest iPhones have no `roundRect`. */
  box({ x, y, width, height }: Box, radius: number, fill: string | CanvasGradient, alpha = 1): void {
    const { context } = this;
    const [right, bottom] = [x + width, y + height];
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    this.#fill(fill, alpha);
  }

  /** Draws a ring, whole or as this many even marks, like those on the edge of a chip. */
  ring(x: number, y: number, radius: number, thickness: number, colour: string, alpha: number, marks = 0): void {
    const { context } = this;
    const step = (2 * Math.PI * radius) / marks;
    context.save();
    Object.assign(context, { strokeStyle: colour, lineWidth: thickness, globalAlpha: alpha });
    if (marks > 0) {
      context.setLineDash([step * 0.4, step * 0.6]);
      context.lineDashOffset = step * 0.2;
    }
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.stroke();
    context.restore();
  }

  chip(x: number, y: number, radius: number, colour: string, text: string): void {
    this.#disc(x, y, radius * 1.12, INK.ground);
    this.#disc(x, y, radius, colour);
    this.ring(x, y, radius * 0.89, radius * 0.22, 'white', 0.9, 8);
    this.ring(x, y, radius * 0.68, radius / 30, INK.ground, 0.35);
    this.line(text, x, y, radius * 1.1, { size: radius * 0.56, weight: 800, colour: INK.ground, align: 'center' });
  }

  #disc(x: number, y: number, radius: number, fill: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#fill(fill, 1);
  }

  #wrapped(text: string, width: number, style: TextStyle): string[] {
    const lines: string[] = [];
    for (const word of text.match(WORDS) ?? []) {
      const longer = `${lines.at(-1) ?? ''}${word}`;
      if (lines.length > 0 && this.widthOf(longer.trim(), style) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line) => line.trim());
  }

  #fill(fillStyle: string | CanvasGradient, globalAlpha: number): void {
    Object.assign(this.context, { fillStyle, globalAlpha });
    this.context.fill();
    this.context.globalAlpha = 1;
  }
}

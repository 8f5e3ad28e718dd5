import type { ChatLine, ChatMessage } from './messages.ts';
import { headingOf, type Reply } from './phrases.ts';

/** An item is a line, or one number of a line such as "1. Anna 2. Bob", with its place in the text. */
export interface Item extends ChatLine {
  message: ChatMessage;
  /** This is the text after its number or bullet. */
  content: string;
  heading: Reply | null;
  /** Each run of rising numbers is one list. An item with no number is in none. */
  run: number | null;
  /** It has a number, a bullet or a heading. */
  is_listed: boolean;
}

const NUMBER = /^[*_]*[#(]?(\d{1,3})(?:\s?[.):,–-](?!\d)|\s(?=\D)|$)[*_]*\s*/u;
const BULLET = /^(?:[-–—•·▪◦●>]|\*(?=\s|$))\s*/u;
const BEFORE_NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s?[^\d\s])/u;

/** A section is a heading and the items under it. Nothing marks its end, so that is told from the numbers and gaps. */
class Section {
  #last: { line: number; number: number | null } | null = null;
  /** Some apps put an empty line after every line, so a gap counts only if it is wider than this. */
  #usual_gap = Infinity;

  constructor(
    readonly heading: Reply,
    private readonly line: number,
    private readonly number_above: number,
  ) {}

  endsBefore(line: number, number: number | null): boolean {
    const last = this.#last;
    if (!last) return false;
    if (number === null) return line - last.line > this.#usual_gap;
    if (last.number === null || number <= last.number) return true;
    return number !== last.number + 1 && number === this.number_above + 1;
  }

  add(line: number, number: number | null): void {
    const gap = line - (this.#last?.line ?? this.line);
    if (gap > 0) this.#usual_gap = Math.min(this.#usual_gap, gap);
    this.#last = { line, number };
  }
}

/** Parts "Waiting list: Eva, Finn" into its heading and its names. A heading may also have its line to itself. */
function splitHeading(line: ChatLine, { sender, lines }: ChatMessage): { heading: Reply | null; rest: string } {
  const { text } = line;
  const [, label = text, rest = ''] = /^([^:]*\p{L}[^:]*):(?!\d|\/\/)[*_]*(.*)$/u.exec(text) ?? [];
  // A message that begins or ends with a bare "in" gives its sender's answer.
  const is_answer = sender !== null && label === text && (line === lines[0] || line === lines.at(-1));
  const heading = NUMBER.test(text) || is_answer ? null : headingOf(label);
  return { heading, rest: heading ? rest.trim() : text };
}

/** Follows the numbers from one message to the next, since people add themselves by sending only "7. Dan". */
class Outline {
  readonly items: Item[] = [];
  #section: Section | null = null;
  #run = 0;
  #last_number = Infinity;

  addMessage(message: ChatMessage): void {
    this.#section = null;
    for (const line of message.lines) {
      const { heading, rest } = splitHeading(line, message);
      if (heading) this.#section = new Section(heading, line.line, this.#last_number);
      if (rest === '') continue;
      for (const text of NUMBER.test(rest) ? rest.split(BEFORE_NEXT_NUMBER) : [rest])
        this.#addItem({ line: line.line, text }, message);
      // A heading with its names beside it says nothing of the lines below.
      if (heading) this.#section = null;
    }
  }

  #addItem({ line, text }: ChatLine, message: ChatMessage): void {
    const [marker = '', digits] = NUMBER.exec(text) ?? BULLET.exec(text) ?? [];
    const number = digits === undefined ? null : Number(digits);
    if (this.#section?.endsBefore(line, number)) this.#section = null;
    this.#section?.add(line, number);
    if (number !== null && number <= this.#last_number) this.#run += 1;
    this.#last_number = number ?? this.#last_number;
    const heading = this.#section?.heading ?? null;
    const [content, run] = [text.slice(marker.length), number === null ? null : this.#run];
    this.items.push({ line, text, message, content, heading, run, is_listed: marker !== '' || heading !== null });
  }
}

export function itemsIn(messages: readonly ChatMessage[]): Item[] {
  const outline = new Outline();
  for (const message of messages) outline.addMessage(message);
  return outline.items;
}

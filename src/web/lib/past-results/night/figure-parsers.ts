import { HUNDREDTHS, optional, type FieldParser } from '#lib/ui/forms/field-parsers.ts';
import { Refusal } from '#rules/core/refusal.ts';

/** Wraps a parser so that an empty field means that the figure is not known. */
export function nullIfEmpty(parser: FieldParser<number>): FieldParser<number | null> {
  const inner = optional(parser);
  return { ...inner, read: (typed) => inner.read(typed) ?? null, write: (value) => inner.write(value ?? undefined) };
}

/** A night's points may be zero, or a penalty. */
export const SIGNED_POINTS: FieldParser<number> = {
  ...HUNDREDTHS,
  read(typed) {
    const text = typed.trim();
    const size = /^0+$/.test(text) ? 0 : HUNDREDTHS.read(text.replace(/^-/, ''));
    return size instanceof Refusal || !text.startsWith('-') ? size : -size;
  },
};

import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { Level } from '#rules/structure/level.ts';
import { roundNumber } from '#rules/structure/structure.ts';
import { isSame } from '#rules/core/equality.ts';
import type { FieldClash } from './rebase.ts';

export interface ValueWording {
  format: Format;
  /** Returns what people call a value that is an id or a code. */
  nameOf?: (value: string) => string | undefined;
}

interface ClashDescription {
  label: string;
  mine: string[];
  theirs: string[];
}

const MAX_LINES = 6;
const MONEY_FIELDS =
  /^(price|amounts?|bounty|guarantee|added_money|kept_by_house|min_pool|rounding_unit|counted|float)$/;
/** These fields hold what someone typed, which is shown as it is. Other text is a code such as `first_and_initial`. */
const TYPED_FIELDS =
  /^((first_|last_)?name|nickname|country|email|phone|notes|message|(points_)?formula|host|category|time_zone|accent|colour)$/;
/** These fields only group others, and people have no name for them. */
const GROUPING_FIELDS = ['content', 'rules', 'house_rules', 'block_ids'];

/** A field that the catalogue does not list is called by its name in the API, with spaces for underscores. */
function labelOf(field: string): string {
  return t('conflict.field_name', { field, words: field.replace(/_id$/, '').replaceAll('_', ' ') });
}

/** English only puts spaces for a code's underscores. Another language's catalogue can select its own words by `code`. */
function describeCode(code: string): string {
  return t('conflict.coded_value', { code, words: code.replaceAll('_', ' ') });
}

function asLine(text: string): string {
  return t('conflict.line', { text });
}

function describeFields(fields: object, wording: ValueWording): string[] {
  return Object.entries(fields).map(([name, value]) =>
    t('conflict.field_and_value', { field: labelOf(name), value: describeValue(value, name, wording) }),
  );
}

function describeValue(value: unknown, name: string, wording: ValueWording): string {
  const { format, nameOf } = wording;
  if (typeof value === 'boolean') return value ? t('conflict.yes') : t('conflict.no');
  if (typeof value === 'number') {
    if (name.endsWith('basis_points')) return t('conflict.percentage', { percent: format.number(value / 100) });
    return MONEY_FIELDS.test(name) ? format.money(value) : format.number(value);
  }
  if (typeof value === 'string' && value !== '')
    return TYPED_FIELDS.test(name) ? value : (nameOf?.(value) ?? describeCode(value));
  if (Array.isArray(value))
    return value.map((item) => describeValue(item, name, wording)).join(', ') || t('conflict.no_value');
  return value ? describeFields(value, wording).join(', ') : t('conflict.no_value');
}

function describeLevel(levels: Level[], level: Level, { format }: ValueWording): string {
  const number = roundNumber(levels, levels.indexOf(level));
  const [title, ...terms] =
    level.level_type === 'round'
      ? [t('conflict.level', { number }), format.blinds(level), format.terms(level)]
      : [t('conflict.break_after_level', { number })];
  const parts = [...terms, format.length(level.duration_seconds), format.chipUp(level), level.notes];
  return t('conflict.level_and_terms', { level: title, terms: parts.filter(Boolean).join(' · ') });
}

/** Returns the rows from the first that differs from the other list to the last that does. */
function middleOf(rows: unknown[], other: unknown[]): unknown[] {
  const first = rows.findIndex((row, index) => !isSame(row, other[index]));
  const shift = other.length - rows.length;
  const last = rows.findLastIndex((row, index) => index + shift < first || !isSame(row, other[index + shift]));
  return first < 0 ? [] : rows.slice(first, last + 1);
}

/** Returns the rows that the other list lacks or, where it has the same ones in another order, those that moved. */
function rowsThatDiffer(rows: unknown[], other: unknown[]): unknown[] {
  const [own, others] = [middleOf(rows, other), middleOf(other, rows)];
  const lacking = own.filter((row) => !others.some((one) => isSame(one, row)));
  return lacking.length === 0 && own.length >= others.length ? own : lacking;
}

/** Describes one side of a clash. Of a list or a group of fields, it gives only what the other side lacks. */
function describeSide(value: unknown, other: unknown, name: string, wording: ValueWording): string[] {
  if (typeof value !== 'object' || typeof other !== 'object' || !value || !other)
    return [describeValue(value, name, wording)];
  if (!Array.isArray(value) || !Array.isArray(other)) {
    const names = [...new Set([...Object.keys(value), ...Object.keys(other)])] as (keyof object)[];
    const differing = names.filter((field) => !isSame(value[field], other[field]));
    return describeFields(Object.fromEntries(differing.map((field) => [field, value[field]])), wording);
  }
  if (typeof value[0] !== 'object') return [describeValue(value, name, wording)];
  const lines = rowsThatDiffer(value, other).map((row) =>
    name === 'levels' ? describeLevel(value as Level[], row as Level, wording) : describeValue(row, name, wording),
  );
  return [
    ...lines.slice(0, MAX_LINES),
    ...(lines.length > MAX_LINES ? [t('conflict.and_more', { count: lines.length - MAX_LINES })] : []),
    ...(value.length === other.length ? [] : [t('conflict.rows_in_all', { count: value.length })]),
  ];
}

export function describeClash({ path, mine, theirs }: FieldClash, wording: ValueWording): ClashDescription {
  const name = path.at(-1) ?? '';
  const named = path.filter((part) => part === name || !GROUPING_FIELDS.includes(part));
  const cased = (lines: string[]): string[] => (TYPED_FIELDS.test(name) ? lines : lines.map(asLine));
  return {
    label: asLine([...new Set(named)].map(labelOf).join(', ')),
    mine: cased(describeSide(mine, theirs, name, wording)),
    theirs: cased(describeSide(theirs, mine, name, wording)),
  };
}

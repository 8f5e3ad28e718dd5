import { foldText } from '../../core/name-matching.ts';
import { withoutFootnoteMark } from './written-numbers.ts';

export interface WrittenPlace {
  place: number;
  /** The cell is written as only a place would be, such as "1st" or "T3". */
  is_marked: boolean;
  /** A cell such as "3 of 24" gives the size of the field too. */
  field_size: number | null;
}

const IN_WORDS = [
  /^(first( place)?|winner|won|win|champion|sieger|winnaar|vinnare|vainqueur|ganador|🥇|🏆)$/u,
  /^(second( place)?|runner[- ]?up|🥈)$/u,
  /^(third( place)?|🥉)$/u,
  /^fourth( place)?$/,
  /^fifth( place)?$/,
];
const BEFORE = String.raw`(?:t|tied?|joint|=|#|no\.?|nr\.?|place|platz)[- ]?`;
const ENDING = String.raw`st|nd|rd|th|ere?|e|eme|de|ste|te|[oa°]|:[ae]|\.[oa]?`;
const AFTER = String.raw`=|t|\(?tied?\)?|\(t\)|place|platz`;
const PLACE = new RegExp(
  String.raw`^(?:${BEFORE})?(\d{1,5})(?:[.,]0+)?(?: ?(?:${ENDING}))?(?: ?(?:${AFTER}))?(?: ?[-/] ?\d+(?:${ENDING})?| (?:of|von|van|av|sur) (\d+))?$`,
);

/** Reads a place however it is written. A tie such as "3-4" is for the better of its places. */
export function placeIn(cell: string): WrittenPlace | null {
  if (cell.length > 30) return null;
  const text = withoutFootnoteMark(foldText(cell)).replace(/\p{Pd}/gu, '-');
  const in_words = IN_WORDS.findIndex((pattern) => pattern.test(text)) + 1;
  if (in_words > 0) return { place: in_words, is_marked: true, field_size: null };
  const [, place, field_size] = PLACE.exec(text) ?? [];
  if (place === undefined) return null;
  return {
    place: Number(place),
    is_marked: !/^\d+([.,]0+)?$/.test(text),
    field_size: field_size ? Number(field_size) : null,
  };
}

/** A dash stands for nothing: no prize, or no result at all. */
export function isDash(cell: string): boolean {
  return /^\p{Sc}?\s*[\p{Pd}−./]+\s*\p{Sc}?$/u.test(cell);
}

export function saysAbsent(cell: string): boolean {
  return /^(dn[pas]|did ?n[o']?t play|abs(ent)?\.?|away|no[- ]?show|n\/?p|ns|abwesend|afwezig)$/i.test(cell);
}

export function saysNoGame(cell: string): boolean {
  return /^(cancell?ed|postponed|called off|no (game|play)|not played|holiday|tb[acd]|ausgefallen|abgesagt)$/i.test(
    cell,
  );
}

/** One club puts a cross for those who came, and another for those who did not. */
export function isCross(cell: string): boolean {
  return /^[x×✗✘❌]$/iu.test(cell);
}

export function saysNotApplicable(cell: string): boolean {
  return /^(#?n\/?a|n\.a\.|null|none)$/i.test(cell);
}

/** Says whether a cell means that the player was there, and gives no figure. */
export function saysPlayed(cell: string): boolean {
  return /^(\?+|unknown|dnf|dq|dsq|played|out|unplaced|[✓✔✅]\uFE0F?)$/iu.test(cell);
}

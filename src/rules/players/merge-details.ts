import { NO_DETAILS, spareDetailLine, type PlayerDetails } from './details.ts';

type Detail = Exclude<keyof typeof NO_DETAILS, 'notes' | 'declines_rankings'>;

const DETAILS = Object.keys(NO_DETAILS).filter((key) => key !== 'notes' && key !== 'declines_rankings') as Detail[];

/** The kept record takes any of these that it lacks, so a wish to be left out stands if either record has it. */
const TAKEN_IF_LACKING = [...DETAILS, 'declines_rankings'] as const;

const GUEST_WORDS = 'Guest';

/**
 * Gives the name of a player who has yet to be named. Undoing a merge writes it again, and a migration or a replica must
 * come to the same record, so it is the same in every language.
 */
export function guestName(number: number): string {
  return `${GUEST_WORDS} ${number}`;
}

function spareLine(merged: PlayerDetails, detail: Detail): string {
  return spareDetailLine(detail, merged[detail] ?? '');
}

export interface MergedDetails {
  details: PlayerDetails;
  /** The kept record lacked these details, and took them from the other. */
  taken: string[];
  /** Both records had these details, with different values. The other record's values are added to the notes. */
  spare: { detail: string; kept: string; other: string }[];
}

/**
 * Gives what one record holds once another is merged into it. No detail of either is lost, apart from the other's name.
 */
export function mergeDetails(kept: PlayerDetails, merged: PlayerDetails): MergedDetails {
  const taken = TAKEN_IF_LACKING.filter((detail) => !kept[detail] && merged[detail]);
  const differing = DETAILS.filter((detail) => kept[detail] && merged[detail] && kept[detail] !== merged[detail]);
  const has_new_notes = Boolean(merged.notes) && merged.notes !== kept.notes;
  const lines = [kept.notes, has_new_notes && merged.notes, ...differing.map((detail) => spareLine(merged, detail))];
  return {
    details: {
      ...kept,
      ...Object.fromEntries(taken.map((detail) => [detail, merged[detail]])),
      notes: lines.filter(Boolean).join('\n') || null,
    },
    taken: has_new_notes ? [...taken, 'notes'] : taken,
    spare: differing.map((detail) => ({ detail, kept: kept[detail] ?? '', other: merged[detail] ?? '' })),
  };
}

/** Takes out the last run of whole lines that reads as `part`. */
function withoutLines(text: string, part: string): string {
  const padded = `\n${text}\n`;
  const at = padded.lastIndexOf(`\n${part}\n`);
  return at < 0 ? text : (padded.slice(0, at) + padded.slice(at + part.length + 1)).slice(1, -1);
}

/** Takes back what `mergeDetails` gave the kept record. Whatever has been typed over since then stays. */
export function unmergeDetails(kept: PlayerDetails, merged: PlayerDetails, taken: readonly string[]): PlayerDetails {
  const returned = TAKEN_IF_LACKING.filter((detail) => taken.includes(detail) && kept[detail] === merged[detail]);
  const added = [
    ...DETAILS.filter((detail) => merged[detail]).map((detail) => spareLine(merged, detail)),
    ...(taken.includes('notes') && merged.notes ? [merged.notes] : []),
  ];
  return {
    ...kept,
    ...Object.fromEntries(returned.map((detail) => [detail, NO_DETAILS[detail]])),
    notes: added.reduce(withoutLines, kept.notes ?? '') || null,
  };
}

import { z } from 'zod';
import type { LeagueTournament } from '../leagues/standings.ts';
import type { LeagueResult } from '../leagues/tally.ts';

/** After a night or two nearly everyone holds a record, so there are none until this many have been played. */
const MIN_NIGHTS = 3;
/** Doing something once is no record. */
const MIN_RECORD = 2;
const HOLDERS_NAMED = 3;

const PLAYER_RECORDS = [
  'wins',
  'cashes',
  'nights',
  'knockouts',
  'knockouts_in_a_night',
  'run_of_wins',
  'run_of_cashes',
] as const;

export interface FinishedNight extends LeagueTournament {
  date_ms: number;
  /** The size is 0 if it is not known. */
  field_size: number;
}

/** The records are shown to the public as they are, so no amount of money may be added here. */
export const ClubRecord = z.object({
  kind: z.enum([...PLAYER_RECORDS, 'field']),
  value: z.int(),
  names: z
    .array(z.string().nullable())
    .describe("The first few who reached it, with null for an erased player. For the biggest field, the night's name"),
  player_ids: z.array(z.string()).optional().describe('Of the players in `names`. Only the staff get them'),
  holder_count: z.int(),
  date_ms: z.int().describe('When it was first reached'),
});
export type ClubRecord = z.infer<typeof ClubRecord>;

type Career = Record<(typeof PLAYER_RECORDS)[number], number>;

/** Follows the highest value so far, and who has reached it, in the order in which they did. */
class HighMark {
  #value = MIN_RECORD;
  #date_ms = 0;
  readonly #holder_ids = new Set<string>();

  constructor(private readonly kind: ClubRecord['kind']) {}

  offer(value: number, holder_id: string, date_ms: number): void {
    if (value < this.#value) return;
    if (value > this.#value) this.#holder_ids.clear();
    if (this.#holder_ids.size === 0) [this.#value, this.#date_ms] = [value, date_ms];
    this.#holder_ids.add(holder_id);
  }

  /** Gives the record, or nothing if nobody holds it. */
  records(nameOf: (holder_id: string) => string | null): ClubRecord[] {
    const holder_count = this.#holder_ids.size;
    if (holder_count === 0) return [];
    const { kind } = this;
    const ids = [...this.#holder_ids].slice(0, HOLDERS_NAMED);
    const player_ids = kind === 'field' ? undefined : ids;
    return [{ kind, value: this.#value, names: ids.map(nameOf), player_ids, holder_count, date_ms: this.#date_ms }];
  }
}

function newCareer(): Career {
  return { wins: 0, cashes: 0, nights: 0, knockouts: 0, knockouts_in_a_night: 0, run_of_wins: 0, run_of_cashes: 0 };
}

/** A run goes by the nights that the player played. One whose place or prize is not known ends it. */
function addResult(career: Career, result: LeagueResult): void {
  const [place, prize, knockouts] = [result.place, result.prize ?? 0, result.knockouts ?? 0];
  career.nights += 1;
  career.wins += Number(place === 1);
  career.cashes += Number(prize > 0);
  career.knockouts += knockouts;
  career.knockouts_in_a_night = knockouts;
  career.run_of_wins = place === 1 ? career.run_of_wins + 1 : 0;
  career.run_of_cashes = prize > 0 ? career.run_of_cashes + 1 : 0;
}

/** Finds the club's records in its nights, which must be oldest first. */
export function clubRecords(
  nights: readonly FinishedNight[],
  nameOf: (player_id: string) => string | null,
): ClubRecord[] {
  if (nights.length < MIN_NIGHTS) return [];
  const marks = PLAYER_RECORDS.map((kind) => ({ kind, mark: new HighMark(kind) }));
  const biggest_field = new HighMark('field');
  const careers = new Map<string, Career>();
  for (const { tournament_id, date_ms, field_size, results } of nights) {
    biggest_field.offer(field_size, tournament_id, date_ms);
    for (const result of results) {
      let career = careers.get(result.player_id);
      if (!career) careers.set(result.player_id, (career = newCareer()));
      addResult(career, result);
      for (const { kind, mark } of marks) mark.offer(career[kind], result.player_id, date_ms);
    }
  }
  return [
    ...marks.flatMap(({ mark }) => mark.records(nameOf)),
    ...biggest_field.records((id) => nights.find(({ tournament_id }) => tournament_id === id)?.name ?? null),
  ];
}

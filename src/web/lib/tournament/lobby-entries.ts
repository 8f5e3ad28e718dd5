import type { ReplyTo } from '#lib/api/send.ts';
import { dayTitle } from '#lib/public/event-text.ts';
import { t } from '#lib/text/public.ts';

export type ListedTournament = ReplyTo<'GET /tournaments'>['items'][number];

type Row = Pick<ListedTournament, 'id' | 'name' | 'status' | 'timing' | 'date_ms' | 'event'>;

/** An entry of the home list is a tournament that stands alone, or the days of one event. */
export interface LobbyEntry<Day extends Row = ListedTournament> {
  id: string;
  event: Row['event'];
  timing: Row['timing'];
  days: Day[];
}

/** An event is on from its first flight until its final day is over, even on a day when nothing is played. */
function timingOf(days: readonly Row[]): Row['timing'] {
  const has = (timing: Row['timing']): boolean => days.some((day) => day.timing === timing);
  if (has('now')) return 'now';
  if (has('scheduled')) return days.some(({ status }) => status === 'bagged') ? 'now' : 'scheduled';
  return days.length === 1 && has('not_played') ? 'not_played' : 'over';
}

function compareDays(a: Row, b: Row): number {
  const final_last = Number(a.event?.part === 'final') - Number(b.event?.part === 'final');
  return final_last || a.name.localeCompare(b.name, undefined, { numeric: true });
}

export function rowTitle({ name, event }: Pick<Row, 'name' | 'event'>): string {
  return dayTitle({ name, event_part: event?.part ?? null });
}

/** Names a day under its event's heading. A flight's name keeps the event's only if that had to be cut short in it. */
export function titleInEvent({ name, event }: Pick<Row, 'name' | 'event'>): string {
  if (event?.part === 'final') return t('event.final_day');
  const prefix = `${event?.name} `;
  return name.startsWith(prefix) ? t('event.flight', { name: name.slice(prefix.length) }) : name;
}

/** Gathers each event's days where the first of them is listed. */
export function lobbyEntries<Day extends Row>(rows: readonly Day[]): LobbyEntry<Day>[] {
  return Array.from(
    Map.groupBy(rows, ({ id, event }) => event?.id ?? id),
    ([id, days]) => ({ id, event: days[0]?.event ?? null, timing: timingOf(days), days: days.toSorted(compareDays) }),
  );
}

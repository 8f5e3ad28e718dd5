import { GROUPINGS } from './figure-item.ts';
import { itemsOf } from './figures.ts';
import type { ReportRows } from './report-rows.ts';
import { EVENT_FIGURES, type Takings } from './takings-schema.ts';

type ReportedEvent = Takings['events'][number];

interface DayTotals {
  event: Omit<ReportedEvent, 'days'>;
  position: number;
  day: ReportedEvent['days'][number];
}

/** Adds up the days of events over a report's batches. */
export class EventDayTotals {
  readonly #days = new Map<string, DayTotals>();

  add(rows: ReportRows): void {
    for (const figure of EVENT_FIGURES) {
      for (const item of itemsOf(figure, rows)) {
        const totals = this.#totalsOf(GROUPINGS.tournament(item), rows);
        if (totals) totals.day[figure] += item.amount;
      }
    }
  }

  /** Lists each event with those of its days that have money in the report, the flights first. */
  byEvent(): ReportedEvent[] {
    const events = new Map<string, ReportedEvent>();
    const in_order = [...this.#days.values()].sort(
      (a, b) => Number(a.day.is_final) - Number(b.day.is_final) || a.position - b.position,
    );
    for (const { event, day } of in_order)
      events.set(event.id, { ...event, days: [...(events.get(event.id)?.days ?? []), day] });
    return [...events.values()];
  }

  #totalsOf(id: string, { names }: ReportRows): DayTotals | undefined {
    const event = names.event(id);
    if (!event || this.#days.has(id)) return this.#days.get(id);
    const nameOf = (tournament_id: string): string => names.tournament(tournament_id)?.name ?? '';
    const day = {
      id,
      name: nameOf(id),
      is_final: event.final_id === id,
      sales: 0,
      overlays: 0,
      rake_to_house: 0,
      won_in_events: 0,
    };
    const totals = { event: { id: event.id, name: nameOf(event.final_id) }, position: event.position, day };
    this.#days.set(id, totals);
    return totals;
  }
}

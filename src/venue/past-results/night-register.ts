import { startOfBusinessDay } from '../../rules/calendar/business-day.ts';
import type { Day } from '../../rules/calendar/days.ts';
import { message } from '../../rules/core/message.ts';
import { dayInWords } from '../../rules/past-results/cells/date-parts.ts';
import type { ImportedIds } from '../../store/records/imported-ids.ts';
import type { Settings } from '../settings/settings.ts';

export interface NightRegisterDeps {
  imported_ids: ImportedIds;
  settings: Settings;
}

/** An imported night is found again by its day and its number on that day, so the key holds no name. */
function keyOf(day: Day, number: number): string {
  return ['results', day, number].join(':');
}

/** Keeps which nights from spreadsheets belong to each day. One whose date was corrected is under both days. */
export class NightRegister {
  constructor(private readonly deps: NightRegisterDeps) {}

  /** Notes a night under its day. It must run within a transaction. */
  add(day: Day, tournament_id: string): void {
    const ids = this.idsOn(day);
    if (!ids.includes(tournament_id))
      this.deps.imported_ids.save('tournament', keyOf(day, ids.length + 1), tournament_id);
  }

  /** A night has this name if its spreadsheet gives none. */
  defaultName(day: Day): string {
    const { settings } = this.deps;
    return settings.translate(message('past_results.default_name', { day: dayInWords(day, settings.current.locale) }));
  }

  /** Gives noon, which is in the day's own business day whenever that begins. A day's nights keep the sheet's order. */
  timeFor(day: Day): number {
    const noon_ms = startOfBusinessDay(day, { ...this.deps.settings.business_day, ends_at_hour: 12 });
    return noon_ms + this.idsOn(day).length;
  }

  idsOn(day: Day): string[] {
    const ids: string[] = [];
    for (let id; (id = this.deps.imported_ids.find('tournament', keyOf(day, ids.length + 1)));) ids.push(id);
    return ids;
  }
}

import type { Refusal } from '../../rules/core/refusal.ts';
import type { WriteOrigin } from '../core/requests.ts';
import { createTournament, type NewTournament } from '../tournaments/create-tournament.ts';
import { CalendarUpkeep, type CalendarUpkeepDeps } from './calendar-upkeep.ts';
import { lastNightIn, type LastNight } from './last-night.ts';
import { SeriesEditor, type SeriesEditorDeps } from './series-editor.ts';
import { SeriesNights, type SeriesNightsDeps } from './series-nights.ts';
import { SeriesViews } from './series-views.ts';

type PlanningDeps = SeriesNightsDeps & Omit<SeriesEditorDeps & CalendarUpkeepDeps, 'nights'>;

/** Planning is the setting up of nights, one at a time or as a series. Like `Venue`, this class only wires its modules together. */
export class Planning {
  readonly createTournament: (origin: WriteOrigin, input: NewTournament) => string | Refusal;
  readonly lastNight: () => LastNight | null;
  readonly series: SeriesEditor;
  readonly series_views: SeriesViews;
  readonly upkeep: CalendarUpkeep;

  constructor(deps: PlanningDeps) {
    const nights = new SeriesNights(deps);
    this.createTournament = (origin, input) => createTournament(deps, origin, input);
    this.lastNight = () => lastNightIn(deps);
    this.series = new SeriesEditor({ ...deps, nights });
    this.series_views = new SeriesViews({ ...deps, nights });
    this.upkeep = new CalendarUpkeep({ ...deps, nights });
  }
}

import { addDays } from '../../src/rules/calendar/days.ts';
import { REPEAT_KINDS } from '../../src/rules/calendar/repeat.ts';
import { pick } from '../../src/rules/core/random.ts';
import { SeriesPlan } from '../../src/rules/library/series.ts';
import { NewSeries } from '../../src/venue/planning/series-editor.ts';
import { DATES_MADE_AHEAD } from '../../src/venue/planning/series-nights.ts';
import { assertEqual } from '../kit/audit.ts';
import { aNewTournament } from './random-record-changes.ts';

const MOST_SERIES = 2;

function seriesIdsIn({ store }) {
  return store.file.db.query('SELECT id FROM series ORDER BY rowid').values().flat();
}

/** Returns a random change's name, and a function of the venue and the origin that asks for it. It may well be refused. */
export function randomSeriesChange({ box, season_id }, random) {
  const dayAhead = () => addDays(box.venue.calendar.today().day, random(15));
  const time = () => pick(['19:30', '01:30', '12:00'], random);
  const { name, template_id, config } = aNewTournament(1000 + random(9), season_id, random);
  const repeat = { every: pick(REPEAT_KINDS, random), first_day: dayAhead(), last_day: null, time: time() };
  const ids = seriesIdsIn(box);
  if (ids.length === 0 || (ids.length < MOST_SERIES && random(4) === 0)) {
    const input = NewSeries.parse({ name, template_id, config, repeat });
    return ['begin a series', ({ planning }, origin) => planning.series.add(origin, input)];
  }
  const id = pick(ids, random);
  const series = box.venue.planning.series_views.view(box.store.series.find(id));
  const plan = SeriesPlan.parse({
    name,
    repeat: random(2) ? repeat : { ...series.repeat, time: time() },
    config: { ...series.config, ...config },
    currency: series.currency,
  });
  const day = pick([...series.dates.slice(0, 6).map((date) => date.day), dayAhead()], random);
  const change = { is_skipped: random(3) === 0, moved_to: random(2) ? { day: dayAhead(), time: time() } : null };
  const changes = {
    'edit a series': ({ planning }, origin) => planning.series.change(origin, id, plan),
    'change a date': ({ planning }, origin) => planning.series.changeDate(origin, id, day, change),
    'end a series': ({ planning }, origin) => planning.series.end(origin, id),
    'resume a series': ({ planning }, origin) => planning.series.resume(origin, id),
  };
  const chosen = series.is_ended && random(4) ? 'resume a series' : pick(Object.keys(changes), random);
  return [chosen, changes[chosen]];
}

/** The dates with `played_ids` may hold money or sign-ups, and so may outlast their series. */
export function checkSeries({ venue, store }, played_ids) {
  const doubled =
    'SELECT series_day FROM listings WHERE series_id NOT NULL GROUP BY series_id, series_day HAVING count(*) > 1';
  assertEqual(store.file.db.query(doubled).all(), [], 'a date of a series has one tournament');
  const { day: today, end_ms } = venue.calendar.today();
  for (const series of store.series.running()) {
    const dates = venue.planning.series_views.view(series).dates.filter(({ day }) => day > today);
    const unmade = dates
      .filter(({ is_skipped }) => !is_skipped)
      .slice(0, DATES_MADE_AHEAD - 1)
      .filter(({ tournament_id }) => tournament_id === null);
    assertEqual(unmade, [], "a series' next dates are tournaments");
    assertEqual(
      dates.filter((date) => date.is_left_over && date.starts_at_ms >= end_ms && !played_ids.has(date.tournament_id)),
      [],
      'an empty date goes when its series gives it up',
    );
  }
}

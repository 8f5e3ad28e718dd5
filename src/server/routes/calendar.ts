import { z } from 'zod';
import { Repeat } from '../../rules/calendar/repeat.ts';
import { StartDay } from '../../rules/calendar/schedule.ts';
import { message } from '../../rules/core/message.ts';
import { refuse, Refusal } from '../../rules/core/refusal.ts';
import { recordBasis } from '../../rules/core/stale-writes.ts';
import { SeriesPlan } from '../../rules/library/series.ts';
import { LastNight } from '../../venue/planning/last-night.ts';
import { DateChange, NewSeries } from '../../venue/planning/series-editor.ts';
import { SeriesView } from '../../venue/planning/series-views.ts';
import { listOf, route, unlessRefused, WriteReply, writeReplyOf } from '../routing/route.ts';

function dayIn(text: string): string | Refusal {
  return StartDay.safeParse(text).data ?? refuse('no_such_date', {}, 'unknown');
}

export const calendarRoutes = {
  'GET /last-night': route({
    summary: 'The last night that was played, with the config for playing it again',
    role: 'viewer',
    reply: z.object({ night: LastNight.nullable() }),
    handle: ({ venue }) => ({ night: venue.planning.lastNight() }),
  }),

  'GET /series': route({
    summary: 'The series that have a date to come',
    role: 'viewer',
    reply: listOf(z.object({ id: z.string(), name: z.string(), repeat: Repeat, season_id: z.string().nullable() })),
    handle: ({ venue: { planning } }) => ({
      items: planning.series_views.running().map((series) => {
        const { name, repeat, config } = planning.series_views.planOf(series);
        return { id: series.id, name, repeat, season_id: config.season_id };
      }),
    }),
  }),

  'POST /series': route({
    summary: 'Begin a series, with its own copy of a template. Its next dates become tournaments at once',
    role: 'floor',
    body: NewSeries,
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.planning.series.add(origin, body), origin),
  }),

  'GET /series/{id}': route({
    summary: 'A series, with its coming dates',
    role: 'viewer',
    reply: SeriesView,
    handle: ({ venue: { planning }, param }) =>
      unlessRefused(planning.series.find(param('id')), (series) => planning.series_views.view(series)),
  }),

  'PUT /series/{id}': route({
    summary: 'Change a series and its coming dates. One with sign-ups or entries is never removed',
    role: 'floor',
    body: SeriesPlan,
    basis: ({ venue: { planning }, param }) =>
      unlessRefused(planning.series.find(param('id')), (series) =>
        recordBasis(series.name, planning.series_views.planOf(series)),
      ),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.planning.series.change(origin, param('id'), body), origin),
  }),

  'DELETE /series/{id}': route({
    summary: "End a series. Tonight's date stays, and so does any with sign-ups or entries",
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.planning.series.end(origin, param('id')), origin),
  }),

  'POST /series/{id}/restore': route({
    summary: 'Take up a series that was ended. Its dates come back with the links that they had',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.planning.series.resume(origin, param('id')), origin),
  }),

  'PUT /series/{id}/dates/{day}': route({
    summary: 'Move or skip one date of a series. With neither, it is put back',
    role: 'floor',
    body: DateChange,
    basis: ({ venue: { planning }, param }) =>
      unlessRefused(planning.series.find(param('id')), (series) =>
        unlessRefused(dayIn(param('day')), (day) =>
          recordBasis(message('record_name.series_date'), planning.series_views.changeOf(series, day)),
        ),
      ),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      unlessRefused(dayIn(param('day')), (day) =>
        writeReplyOf(venue.planning.series.changeDate(origin, param('id'), day, body), origin),
      ),
  }),
};

import { z } from 'zod';
import { calendarFile } from '../../../formats/icalendar/calendar-file.ts';
import type { Refusal } from '../../../rules/core/refusal.ts';
import { Game } from '../../../rules/views/club-page/game.ts';
import { NightPlaces, ResultsPage } from '../../../venue/club-page/club-results.ts';
import { CalledOffGame, Schedule } from '../../../venue/club-page/club-schedule.ts';
import { SeasonLeaders } from '../../../venue/club-page/club-standings.ts';
import type { Club } from '../../../venue/club.ts';
import { withPublicTournament } from '../../routing/public-tournament.ts';
import { Download, listOf, PageQuery, route, unlessRefused, type RouteCall } from '../../routing/route.ts';

function withClub<Reply>(call: RouteCall<'anyone', unknown, unknown>, reply: (club: Club) => Reply): Reply | Refusal {
  const { club } = call.venue;
  return club.link.requireKey(call.param('key')) ?? reply(club);
}

function asDownload(text: string, name: string): File {
  return new File([text], name, { type: 'text/calendar;charset=utf-8' });
}

export const clubPageRoutes = {
  'GET /club/{key}': route({
    summary: "The club's games: today's, those to come, and those lately called off",
    role: 'anyone',
    reply: Schedule,
    handle: (call) => withClub(call, ({ schedule }) => schedule.current),
  }),

  'GET /club/{key}/results': route({
    summary: "A page of the club's finished nights, newest first",
    role: 'anyone',
    query: PageQuery.pick({ offset: true }),
    reply: ResultsPage,
    handle: (call) => withClub(call, ({ results }) => results.page(call.query.offset, call.disclosure().names)),
  }),

  'GET /club/{key}/results/{id}': route({
    summary: 'The places of one finished night',
    role: 'anyone',
    reply: NightPlaces,
    handle: (call) => withClub(call, ({ results }) => results.places(call.param('id'), call.disclosure().names)),
  }),

  'GET /club/{key}/standings': route({
    summary: "The leaders of each league's current season",
    role: 'anyone',
    reply: listOf(SeasonLeaders),
    handle: (call) => withClub(call, ({ standings }) => ({ items: standings.leaders(call.disclosure()) })),
  }),

  'GET /club/{key}/calendar.ics': route({
    summary: "The club's games, as an iCalendar feed",
    role: 'anyone',
    reply: Download,
    handle: (call) =>
      withClub(call, ({ feed, replies }) => {
        const text = replies.get(['feed'], () => calendarFile(feed.events(), call.venue.settings.current.name));
        return asDownload(text, 'calendar.ics');
      }),
  }),

  'GET /public/{public_key}/game': route({
    summary: 'The price, the stack and the places left, as a player sees them before entering',
    role: 'anyone',
    reply: Game,
    handle(call) {
      const { replies, games } = call.venue.club;
      return withPublicTournament(call, (found) => replies.get(['game', found.id], () => games.of(found)));
    },
  }),

  'GET /public/{public_key}/calendar.ics': route({
    summary: 'One game, as an iCalendar file',
    role: 'anyone',
    reply: Download,
    handle: (call) =>
      withPublicTournament(call, (found) =>
        unlessRefused(
          call.venue.club.feed.eventOfGame(found, call.public_url && `${call.public_url}/p/${found.public_key}`),
          (event) => asDownload(calendarFile([event]), 'game.ics'),
        ),
      ),
  }),

  'GET /me/{key}/games': route({
    summary:
      "The games that a player's own link offers: those that take sign-ups, and those to come on the club's page",
    role: 'anyone',
    reply: listOf(Game).extend({ called_off: z.array(CalledOffGame).describe('Those that had sign-ups') }),
    handle: ({ venue, param }) =>
      unlessRefused(venue.audience.personal_links.ownerOf(param('key')), () => ({
        items: venue.club.schedule.on_personal_links,
        called_off: venue.club.schedule.current.called_off.filter(({ had_sign_ups }) => had_sign_ups),
      })),
  }),
};

import { z } from 'zod';
import { message } from '../../../rules/core/message.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { ClubPageSettings } from '../../../venue/club-page/club-link.ts';
import { route, WriteReply, writeReplyOf } from '../../routing/route.ts';

const KeyReply = z.object({ key: z.string().describe('The page is at /club/{key}') });

export const clubPageSettingsRoutes = {
  'GET /club-page': route({
    summary: "The key of the club's page, and what the page may show",
    role: 'viewer',
    reply: ClubPageSettings.extend({ key: z.string().nullable().describe('Null while there is no page') }),
    handle: ({ venue: { club } }) => ({ ...club.link.settings, key: club.link.key }),
  }),

  'PUT /club-page': route({
    summary: "Choose whether the club's page and shared results show prizes",
    role: 'admin',
    body: ClubPageSettings,
    basis: ({ venue }) => recordBasis(message('record_name.club_page'), venue.club.link.settings),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.club.link.change(origin, body), origin),
  }),

  'POST /club-page/link': route({
    summary: "Put the club's page up, and get its key, which is made the first time",
    role: 'floor',
    reply: KeyReply,
    handle: ({ venue, origin }) => venue.club.link.issue(origin),
  }),

  'DELETE /club-page/link': route({
    summary: "Take the club's page and its calendar feed down. They come back at the same link",
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin }) => writeReplyOf(venue.club.link.takeDown(origin), origin),
  }),

  'POST /club-page/replace-link': route({
    summary: "Replace the key of the club's page. The old link and its calendar feed stop working",
    role: 'admin',
    reply: KeyReply,
    handle: ({ venue, origin }) => venue.club.link.replace(origin),
  }),
};

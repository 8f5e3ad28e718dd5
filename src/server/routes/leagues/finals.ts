import { z } from 'zod';
import { Refusal } from '../../../rules/core/refusal.ts';
import { FINAL_ANSWERS } from '../../../rules/finals/final.ts';
import { NewFinal } from '../../../rules/finals/new-final.ts';
import { SeasonFinal } from '../../../venue/leagues/finals.ts';
import { OwnInvitation } from '../../../venue/leagues/own-invitations.ts';
import { listOf, route, unlessRefused, WriteReply } from '../../routing/route.ts';

export const finalRoutes = {
  'GET /seasons/{id}/final': route({
    summary: "A season's final, if it has one, and whether the standings have changed since its invitations",
    role: 'viewer',
    reply: SeasonFinal,
    handle: ({ venue: { club }, param }) =>
      unlessRefused(club.leagues.season(param('id')), (season) => club.finals.view(season)),
  }),

  'POST /seasons/{id}/final': route({
    summary: "Set up a season's final, which invites the top of its standings. The reply has the tournament's id",
    role: 'floor',
    body: NewFinal,
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      unlessRefused(venue.club.finals.create(origin, param('id'), body), (id) => ({ id, action_id: origin.action_id })),
  }),

  'GET /me/{key}/invitations': route({
    summary: "A player's own invitations to finals that have yet to start",
    role: 'anyone',
    reply: listOf(OwnInvitation),
    handle: ({ venue, param }) =>
      unlessRefused(venue.audience.personal_links.ownerOf(param('key')), ({ id }) => ({
        items: venue.club.own_invitations.of(id),
      })),
  }),

  'PUT /me/{key}/invitations/{public_key}': route({
    summary: 'Accept or decline an invitation to a final, by a personal link',
    role: 'anyone',
    body: z.strictObject({ answer: z.enum(FINAL_ANSWERS) }),
    reply: OwnInvitation,
    handle({ venue, param, body }) {
      const owner = venue.audience.personal_links.ownerOf(param('key'));
      if (owner instanceof Refusal) return owner;
      return unlessRefused(venue.tournaments.findByPublicKey(param('public_key')), (final) =>
        venue.club.own_invitations.answer(final, owner.id, body.answer),
      );
    },
  }),
};

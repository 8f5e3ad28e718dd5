import { z } from 'zod';
import { PLAYER_SIGN_UP_COMMANDS } from '../../../rules/commands/sign-ups/by-players.ts';
import { requireSignUpsTaken } from '../../../rules/commands/sign-ups/sign-up-guards.ts';
import { Refusal } from '../../../rules/core/refusal.ts';
import type { Tournament } from '../../../rules/tournament/tournament.ts';
import { OwnSignUp } from '../../../rules/views/sign-ups/summary.ts';
import type { PlayerSignUps } from '../../../venue/sign-ups/player-sign-ups.ts';
import { connectionOf } from '../../http/connection.ts';
import { ownName } from '../../routing/own-name.ts';
import { withPublicTournament } from '../../routing/public-tournament.ts';
import { route, unlessRefused, type RouteCall } from '../../routing/route.ts';

type Call = RouteCall<'anyone', unknown, unknown>;

const TypedSignUp = OwnSignUp.extend({ name: z.string().describe('As it was typed, but shortened on the guest port') });
type TypedSignUp = z.infer<typeof TypedSignUp>;

function withTyped(call: Call, reply: (found: Tournament) => TypedSignUp | Refusal): TypedSignUp | Refusal {
  return unlessRefused(withPublicTournament(call, reply), (own) => ({
    ...own,
    name: ownName(call, { name: own.name, nickname: null }),
  }));
}

function withOwner<Reply>(call: Call, reply: (found: Tournament, player_id: string) => Reply): Reply | Refusal {
  const owner = call.venue.audience.personal_links.ownerOf(call.param('key'));
  return owner instanceof Refusal ? owner : withPublicTournament(call, (found) => reply(found, owner.id));
}

export const playerSignUpRoutes = {
  'POST /public/{public_key}/sign-ups': route({
    summary: 'Sign up by name. Past the cap, that is a place on the waiting list',
    role: 'anyone',
    body: PLAYER_SIGN_UP_COMMANDS['sign-up/by-name'].input,
    reply: OwnSignUp.extend({
      secret: z.string().describe('It reads and withdraws this sign-up, and nobody else has it'),
    }),
    handle: (call) =>
      withPublicTournament(call, (found) => {
        const { venue, http, origin, body, sign_up_rates } = call;
        const { player_sign_ups } = venue.club;
        const signUp = (): ReturnType<PlayerSignUps['byName']> =>
          player_sign_ups.byName(origin, found, body.name, call.disclosure().names);
        // A repeat adds no name, and its phone may still lack the secret.
        const is_repeat = venue.storage.revision.hasAction(player_sign_ups.actionIdOf(origin, found));
        return is_repeat ? signUp() : sign_up_rates.within(connectionOf(http), found.id, signUp);
      }),
  }),

  'GET /public/{public_key}/sign-ups/{secret}': route({
    summary: 'How a sign-up by name stands',
    role: 'anyone',
    reply: TypedSignUp,
    handle: (call) =>
      withTyped(call, (found) =>
        call.venue.club.player_sign_ups.ofSecret(found, call.param('secret'), call.disclosure().names),
      ),
  }),

  'DELETE /public/{public_key}/sign-ups/{secret}': route({
    summary: 'Withdraw a sign-up by name',
    role: 'anyone',
    reply: TypedSignUp,
    handle: (call) =>
      withTyped(call, (found) =>
        call.venue.club.player_sign_ups.withdrawBySecret(
          call.origin,
          found,
          call.param('secret'),
          call.disclosure().names,
        ),
      ),
  }),

  'GET /me/{key}/sign-ups/{public_key}': route({
    summary: "How a player's own sign-up stands",
    role: 'anyone',
    reply: OwnSignUp,
    handle: (call) =>
      withOwner(call, (found, id) => requireSignUpsTaken(found) ?? call.venue.club.player_sign_ups.ofPlayer(found, id)),
  }),

  'POST /me/{key}/sign-ups/{public_key}': route({
    summary: 'Sign up by a personal link. A player who has signed up already keeps their place',
    role: 'anyone',
    reply: OwnSignUp,
    handle: (call) => withOwner(call, (found, id) => call.venue.club.player_sign_ups.byLink(call.origin, found, id)),
  }),

  'DELETE /me/{key}/sign-ups/{public_key}': route({
    summary: 'Withdraw by a personal link',
    role: 'anyone',
    reply: OwnSignUp,
    handle: (call) =>
      withOwner(call, (found, id) => call.venue.club.player_sign_ups.withdrawByLink(call.origin, found, id)),
  }),
};

import { z } from 'zod';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { Id } from '../../rules/core/units.ts';
import { isCheckInHidden } from '../../rules/sign-ups/hidden-check-in.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { PushSubject } from '../../store/push/push-records.ts';
import type { Players } from '../players/players.ts';
import type { PersonalLinks } from '../public/personal-links.ts';
import type { Branding } from '../settings/branding.ts';
import type { PlayerSignUps } from '../sign-ups/player-sign-ups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

const Key = z.string().max(200);

export const PushAbout = z
  .union([
    z.strictObject({ personal_key: Key }).describe("All that concerns a personal link's owner"),
    z.strictObject({ public_key: Key, secret: Key }).describe('A sign-up that was made by name'),
    z.strictObject({ public_key: Key, player_id: Id }).describe("A player's seat in one tournament"),
  ])
  .meta({ id: 'PushAbout' });
export type PushAbout = z.infer<typeof PushAbout>;

export interface PushSubjectsDeps {
  listings: Listings;
  tournaments: Tournaments;
  players: Players;
  branding: Branding;
  personal_links: PersonalLinks;
  player_sign_ups: PlayerSignUps;
}

/** Works out whom a phone may hear of, from the link or the secret that it holds. */
export class PushSubjects {
  constructor(private readonly deps: PushSubjectsDeps) {}

  find(about: PushAbout): PushSubject | Refusal {
    const { tournaments, players, personal_links, player_sign_ups } = this.deps;
    if ('personal_key' in about) {
      const owner = personal_links.ownerOf(about.personal_key);
      if (owner instanceof Refusal) return owner;
      return { tournament_id: null, player_id: owner.id, sign_up_id: null, link_key: about.personal_key };
    }
    const tournament = tournaments.findByPublicKey(about.public_key);
    if (tournament instanceof Refusal) return tournament;
    const game = { tournament_id: tournament.id, link_key: about.public_key };
    if ('secret' in about) {
      const sign_up_id = player_sign_ups.idOfSecret(tournament, about.secret);
      return sign_up_id instanceof Refusal ? sign_up_id : { ...game, player_id: null, sign_up_id };
    }
    const player_id = players.idsOf(about.player_id).find((id) => tournament.field.player_ids.has(id));
    if (!player_id || players.find(player_id)?.state === 'erased') return refuse('not_entered.public', {}, 'unknown');
    return { ...game, player_id, sign_up_id: null };
  }

  isListed({ tournament_id, sign_up_id }: PushSubject): boolean {
    const tournament = this.deps.tournaments.find(tournament_id ?? '');
    return !(tournament instanceof Refusal) && tournament.sign_ups.states.has(sign_up_id ?? '');
  }

  /** Says whether two subjects are the same person, in a tournament that both cover. */
  overlap(one: PushSubject, other: PushSubject): boolean {
    if (one.tournament_id && other.tournament_id && one.tournament_id !== other.tournament_id) return false;
    if (one.sign_up_id && other.sign_up_id) return one.sign_up_id === other.sign_up_id;
    const player_id = this.#playerOf(one);
    return player_id !== undefined && player_id === this.#playerOf(other);
  }

  /** A sign-up counts as a player's only once its own phone may be told that they were bought in for it. */
  #playerOf({ tournament_id, player_id, sign_up_id }: PushSubject): string | undefined {
    const { listings, tournaments, players, branding } = this.deps;
    if (player_id) return players.find(player_id)?.id;
    // A game that is over has no more news, and the guest port may refuse to replay it.
    if (!listings.idsWith(['registering', 'running', 'bagged']).includes(tournament_id ?? '')) return undefined;
    const tournament = tournaments.find(tournament_id ?? '');
    if (tournament instanceof Refusal) return undefined;
    const state = tournament.sign_ups.states.get(sign_up_id ?? '');
    const lookups = { idsOf: (id: string) => players.idsOf(id) };
    if (!state || state.answer === 'no' || isCheckInHidden(state, lookups, branding.nameStyleFor('guest')))
      return undefined;
    return players.find(state.entered_as ?? '')?.id;
  }
}

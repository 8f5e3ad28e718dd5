import { createHmac, timingSafeEqual } from 'node:crypto';
import { PLAYER_SIGN_UP_COMMANDS } from '../../rules/commands/sign-ups/by-players.ts';
import { firstChangeIn } from '../../rules/commands/sign-ups/state-changes.ts';
import { NO_SUCH_SIGN_UP, requireSignUpsTaken } from '../../rules/commands/sign-ups/sign-up-guards.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { NameStyle } from '../../rules/players/public-name.ts';
import { rowToldTo } from '../../rules/sign-ups/hidden-check-in.ts';
import { lineOf, rowOfPlayer, type LineRow } from '../../rules/sign-ups/line.ts';
import type { Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { ownSignUp, type OwnSignUp } from '../../rules/views/sign-ups/summary.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface PlayerSignUpsDeps {
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  /** Gives a secret key that all of the venue's boxes share. */
  secretKey: () => Uint8Array;
}

/** Takes the sign-ups that players make for themselves, with no sign-in. Each is told only of their own. */
export class PlayerSignUps {
  constructor(private readonly deps: PlayerSignUpsDeps) {}

  byName(
    origin: WriteOrigin,
    tournament: Tournament,
    name: string,
    names: NameStyle,
  ): (OwnSignUp & { secret: string }) | Refusal {
    const action = this.#perform(origin, tournament, 'sign-up/by-name', { name });
    if (action instanceof Refusal) return action;
    const { id } = firstChangeIn(action);
    return { ...this.#ofTyped(tournament, id, names), secret: this.#secretOf(tournament, id) };
  }

  /**
   * The action's id is a keyed hash of the one that the phone sent. Otherwise whoever reads the feed could repeat the
   * request and be given its secret, and a stranger could use up an id that a staff device is about to send.
   */
  actionIdOf({ action_id }: WriteOrigin, tournament: Tournament): string {
    return this.#hash('action', tournament, action_id);
  }

  idOfSecret(tournament: Tournament, secret: string): string | Refusal {
    const [id = ''] = secret.split('.');
    const [given, right] = [Buffer.from(secret), Buffer.from(this.#secretOf(tournament, id))];
    const is_right = given.length === right.length && timingSafeEqual(given, right);
    // A restored backup may lack a sign-up whose secret a phone still holds.
    return is_right && tournament.sign_ups.all.has(id) ? id : NO_SUCH_SIGN_UP;
  }

  ofSecret(tournament: Tournament, secret: string, names: NameStyle): (OwnSignUp & { name: string }) | Refusal {
    const id = requireSignUpsTaken(tournament) ?? this.idOfSecret(tournament, secret);
    if (id instanceof Refusal) return id;
    return { ...this.#ofTyped(tournament, id, names), name: tournament.sign_ups.all.get(id)?.name ?? '' };
  }

  /** A secret withdraws its own sign-up alone, even if the staff have matched that to a player who has another. */
  withdrawBySecret(
    origin: WriteOrigin,
    tournament: Tournament,
    secret: string,
    names: NameStyle,
  ): (OwnSignUp & { name: string }) | Refusal {
    const id = requireSignUpsTaken(tournament) ?? this.idOfSecret(tournament, secret);
    if (id instanceof Refusal) return id;
    return this.#withdraw(origin, tournament, [id]) ?? this.ofSecret(tournament, secret, names);
  }

  ofPlayer(tournament: Tournament, player_id: string): OwnSignUp {
    return ownSignUp(this.#rowOf(tournament, player_id));
  }

  byLink(origin: WriteOrigin, tournament: Tournament, player_id: string): OwnSignUp | Refusal {
    const { all, states } = tournament.sign_ups;
    // Somebody else may have typed this player's name, and could withdraw it, so that one is not enough.
    const is_signed_up = this.#rowOf(tournament, player_id)?.ids.some(
      (id) => states.get(id)?.answer === 'yes' && all.get(id)?.source !== 'typed',
    );
    const outcome = is_signed_up ? null : this.#perform(origin, tournament, 'sign-up/by-link', { player_id });
    return outcome instanceof Refusal ? outcome : this.ofPlayer(tournament, player_id);
  }

  withdrawByLink(origin: WriteOrigin, tournament: Tournament, player_id: string): OwnSignUp | Refusal {
    const row = this.#rowOf(tournament, player_id);
    if (row?.is_checked_in) return refuse('checked_in_already.own');
    return (
      requireSignUpsTaken(tournament) ??
      this.#withdraw(origin, tournament, row?.ids ?? []) ??
      this.ofPlayer(tournament, player_id)
    );
  }

  #withdraw(origin: WriteOrigin, tournament: Tournament, sign_up_ids: string[]): Refusal | null {
    const { states } = tournament.sign_ups;
    if (sign_up_ids.every((id) => (states.get(id)?.answer ?? 'no') === 'no')) return null;
    const outcome = this.#perform(origin, tournament, 'sign-up/withdraw-own', { sign_up_ids });
    return outcome instanceof Refusal ? outcome : null;
  }

  /** A name that has been withdrawn is told nothing more, such as that the player whom it was taken for has come. */
  #ofTyped(tournament: Tournament, id: string, names: NameStyle): OwnSignUp {
    if (tournament.sign_ups.states.get(id)?.answer === 'no')
      return { status: 'out', waiting_place: null, checked_in_as: null };
    return ownSignUp(rowToldTo(tournament, id, this.deps.lookupsFor(tournament), names));
  }

  #rowOf(tournament: Tournament, player_id: string): LineRow | undefined {
    const lookups = this.deps.lookupsFor(tournament);
    return rowOfPlayer(lineOf(tournament, lookups), player_id, lookups);
  }

  #perform(
    sent: WriteOrigin,
    tournament: Tournament,
    name: keyof typeof PLAYER_SIGN_UP_COMMANDS,
    input: object,
  ): Action | Refusal {
    const origin = { action_id: this.actionIdOf(sent, tournament), operator_id: null };
    return this.deps.tournaments.perform(tournament, { name, command: PLAYER_SIGN_UP_COMMANDS[name], input }, origin);
  }

  /** A secret is worked out each time, so it is stored nowhere. */
  #secretOf(tournament: Tournament, id: string): string {
    return `${id}.${this.#hash('secret', tournament, id)}`;
  }

  #hash(purpose: 'action' | 'secret', { id }: Tournament, value: string): string {
    const text = JSON.stringify([`sign-up/${purpose}`, id, value]);
    return createHmac('sha256', this.deps.secretKey()).update(text).digest('hex').slice(0, 32);
  }
}

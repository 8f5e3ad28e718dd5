import type { Device } from '#lib/device.svelte.ts';
import { readStored, writeStored } from '../../../tv/device-storage.ts';

/** This is a sign-up that was made on this phone by typing a name. */
export interface KeptSignUp {
  /** This is the request's idempotency key. It is kept before the request is sent, so a lost reply can be asked for again. */
  action_id: string;
  name: string;
  /** The secret shows the sign-up's status and withdraws it. It is null until the box has answered. */
  secret: string | null;
  /** The box refused it. That may have been a repeat of a request that it took, so a new try must use the same id. */
  is_refused?: boolean;
  /** The name is that of the phone's owner, and not a friend's. */
  is_own: boolean;
  /** The phone has taken itself to be this player's, and won't do so again after "Not me". */
  claimed_id?: string;
}

/** Keeps this phone's sign-ups for one tournament. They go by its id, so that they outlast a change of its link. */
export class KeptSignUps {
  readonly #key: string;
  #all: KeptSignUp[];

  constructor(tournament_id: string) {
    this.#key = `felt.sign_ups.${tournament_id}`;
    this.#all = $state.raw(this.#stored());
  }

  get all(): readonly KeptSignUp[] {
    return this.#all;
  }

  /** Another tab may have signed someone up, so each change starts from what is stored. */
  reload(): void {
    this.#all = this.#stored();
  }

  add(sign_up: KeptSignUp): void {
    this.#save([...this.#stored(), sign_up]);
  }

  change(action_id: string, changes: Partial<KeptSignUp>): void {
    this.#save(this.#stored().map((one) => (one.action_id === action_id ? { ...one, ...changes } : one)));
  }

  remove(action_id: string): void {
    this.#save(this.#stored().filter((one) => one.action_id !== action_id));
  }

  /** Once the owner's own sign-up has been checked in, the phone knows which player they are. */
  claim(action_id: string, player_id: string, device: Device): void {
    const sign_up = this.#all.find((one) => one.action_id === action_id);
    if (!sign_up?.is_own || sign_up.claimed_id === player_id || device.personal_key.value) return;
    device.player_id.value = player_id;
    this.change(action_id, { claimed_id: player_id });
  }

  #save(all: KeptSignUp[]): void {
    this.#all = all;
    writeStored(this.#key, JSON.stringify(all));
  }

  #stored(): KeptSignUp[] {
    return JSON.parse(readStored(this.#key) ?? '[]') as KeptSignUp[];
  }
}

import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Time } from '../../venue/core/system-services.ts';
import { visitorKeyOf } from '../network/visitor-key.ts';
import { Allowances } from './allowances.ts';
import { SIGN_UPS_A_TOURNAMENT, SIGN_UPS_AN_ADDRESS } from './limits.ts';

/** Limits how fast names are added to a tournament's list. Each listener has its own, so neither can use up the other's. */
export class SignUpRates {
  readonly #by_address: Allowances;
  readonly #by_tournament: Allowances;

  constructor(time: Time) {
    const instantMs = (): number => time.now().instant_ms;
    this.#by_address = new Allowances(SIGN_UPS_AN_ADDRESS, instantMs);
    this.#by_tournament = new Allowances(SIGN_UPS_A_TOURNAMENT, instantMs);
  }

  /** Runs `signUp` if the rates allow it. One that is refused uses up nothing, so junk can't close a list to others. */
  within(address: string, public_key: string, signUp: () => unknown): unknown {
    const sender = `${visitorKeyOf(address)} ${public_key}`;
    const own_wait_ms = this.#by_address.waitMs(sender);
    if (own_wait_ms > 0) return refuse('too_often.sign_ups_from_here', {}, 'too_often', own_wait_ms);
    const wait_ms = this.#by_tournament.waitMs(public_key);
    if (wait_ms > 0) return refuse('too_often.sign_ups', {}, 'too_often', wait_ms);
    const outcome = signUp();
    if (outcome instanceof Refusal) return outcome;
    this.#by_address.spend(sender);
    this.#by_tournament.spend(public_key);
    return outcome;
  }
}

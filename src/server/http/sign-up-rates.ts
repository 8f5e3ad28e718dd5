import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Time } from '../../venue/core/system-services.ts';
import { TokenBuckets, type Rate } from '../../venue/core/token-buckets.ts';
import type { ListenerKind } from '../../venue/settings/branding.ts';
import { LOOPBACK } from '../network/subnets.ts';
import { visitorKeyOf } from '../network/visitor-key.ts';
import type { Connection } from './connection.ts';
import {
  SIGN_UPS_A_TOURNAMENT,
  SIGN_UPS_AN_ADDRESS,
  SIGN_UPS_AN_ADDRESS_A_TOURNAMENT,
  SIGN_UPS_IN_ALL,
} from './limits.ts';

interface Limit {
  buckets: TokenBuckets;
  /** Gives what a sign-up is counted under, or null if the limit does not hold for it. */
  keyOf: (sender: string, tournament_id: string) => string | null;
  code: 'too_often.sign_ups_from_here' | 'too_often.sign_ups';
}

/** Limits how fast names are typed into lists. Each listener has its own, so neither can use up the other's. */
export class SignUpRates {
  readonly #limits: Limit[];

  constructor(time: Time, listener: ListenerKind) {
    const limit = (rate: Rate, code: Limit['code'], keyOf: Limit['keyOf']): Limit => ({
      buckets: new TokenBuckets(rate, () => time.now().instant_ms),
      keyOf,
      code,
    });
    const by_address = [
      limit(
        SIGN_UPS_AN_ADDRESS_A_TOURNAMENT,
        'too_often.sign_ups_from_here',
        (sender, id) => `${visitorKeyOf(sender)} ${id}`,
      ),
      // Loopback is a program on the box, or a proxy that has not been named, and either speaks for many people.
      limit(SIGN_UPS_AN_ADDRESS, 'too_often.sign_ups_from_here', (sender) =>
        LOOPBACK.has(sender) ? null : visitorKeyOf(sender),
      ),
    ];
    this.#limits = [
      // In the room, one address may be a kiosk at the door, or a program that feeds a whole list.
      ...(listener === 'guest' ? by_address : []),
      limit(SIGN_UPS_A_TOURNAMENT, 'too_often.sign_ups', (_sender, id) => id),
      limit(SIGN_UPS_IN_ALL, 'too_often.sign_ups', () => ''),
    ];
  }

  /** Runs `signUp` if the rates allow it. One that is refused uses up nothing, so junk can't close a list to others. */
  within<Outcome>(
    { sender }: Pick<Connection, 'sender'>,
    tournament_id: string,
    signUp: () => Outcome,
  ): Outcome | Refusal {
    const held_to = this.#limits.flatMap(({ keyOf, ...limit }) => {
      const key = keyOf(sender, tournament_id);
      return key === null ? [] : { ...limit, key };
    });
    for (const { buckets, key, code } of held_to) {
      const wait_ms = buckets.waitMs(key);
      if (wait_ms > 0) return refuse(code, {}, 'too_often', wait_ms);
    }
    const outcome = signUp();
    if (!(outcome instanceof Refusal)) for (const { buckets, key } of held_to) buckets.spend(key);
    return outcome;
  }
}

import type { Message, MessageCode, Params, ParamsArgument } from './message.ts';

/** The grounds say why a request was turned down, in terms that the server maps to a status. */
export type Grounds =
  | 'invalid'
  | 'signed_out'
  | 'forbidden'
  | 'unknown'
  | 'rules'
  | 'too_large'
  | 'too_often'
  | 'no_room';

/**
 * A refusal is a returned value, with a stable code for programs and a message that a TD can act on. Only bugs throw.
 */
export class Refusal {
  constructor(
    readonly code: string,
    readonly message: Message,
    readonly grounds: Grounds = 'rules',
    readonly retry_after_ms?: number,
  ) {}
}

/** Refuses a write whose sender has not seen a change. `current` has the present value of each thing that they named. */
export class StaleWrite extends Refusal {
  constructor(
    reason: Message,
    readonly current: Record<string, unknown>,
  ) {
    super('stale_write', reason);
  }
}

type ReasonIn<Code> = Code extends `refusal.${infer Reason}` ? Reason : never;

/** A reason is a refusal's code. Where one code has several messages, a dot and the name of the case follow it. */
export type Reason = ReasonIn<MessageCode>;

/** Makes the refusal whose message is `refusal.<reason>` in the catalogue. */
export function refuse<Why extends Reason>(
  reason: Why,
  ...rest: [...ParamsArgument<`refusal.${Why}`>, grounds?: Grounds, retry_after_ms?: number]
): Refusal {
  const [params = {}, grounds, retry_after_ms] = rest as unknown as [Params?, Grounds?, number?];
  const [code = reason] = reason.split('.');
  return new Refusal(code, { code: `refusal.${reason}`, params }, grounds, retry_after_ms);
}

export function notFound(
  thing:
    | 'tournament'
    | 'event'
    | 'player'
    | 'table'
    | 'action'
    | 'template'
    | 'operator'
    | 'payment'
    | 'bust'
    | 'receipt'
    | 'report'
    | 'blueprint'
    | 'league'
    | 'season'
    | 'series'
    | 'adjustment'
    | 'screen'
    | 'penalty'
    | 'block'
    | 'ticket'
    | 'till'
    | 'shift'
    | 'membership_kind'
    | 'entered_terms',
): Refusal {
  return refuse(`${thing}_not_found`, {}, 'unknown');
}

export function nameTaken(
  thing:
    | 'layout'
    | 'operator'
    | 'league'
    | 'season'
    | 'template'
    | 'buy_in'
    | 'chip_set'
    | 'structure'
    | 'payouts'
    | 'points'
    | 'till'
    | 'membership_kind',
  name: string,
): Refusal {
  return refuse(`name_taken.${thing}`, { name });
}

/** Refuses a field for a fault that its schema can't see. */
export function invalid(field: string, reason: Message): Refusal {
  return refuse('invalid_input.field', { field, reason }, 'invalid');
}

/** Gives all of the values, or the first refusal among them. */
export function allAccepted<Value>(outcomes: (Value | Refusal)[]): Value[] | Refusal {
  return outcomes.find((outcome) => outcome instanceof Refusal) ?? (outcomes as Value[]);
}

/** This error carries a refusal out of work that can't go on, such as a transaction or a command line. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message.code);
  }
}

/** Gives the value, or throws the refusal as a `RefusalError`. */
export function accepted<Value>(outcome: Value | Refusal): Value {
  if (outcome instanceof Refusal) throw new RefusalError(outcome);
  return outcome;
}

/** Runs work that may give up with `accepted`, and gives that refusal as a value. */
export function unlessGivenUp<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof RefusalError) return error.refusal;
    throw error;
  }
}

/** Why a request was turned down, in terms that the server maps to a status. */
export type Grounds = 'invalid' | 'signed_out' | 'forbidden' | 'unknown' | 'rules' | 'too_large' | 'too_often';

/** A "no" is a value with a stable code and a sentence that a TD can act on. Only bugs throw. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly detail: string,
    readonly grounds: Grounds = 'rules',
    readonly retry_after_ms?: number,
  ) {}
}

export function notFound(thing: 'tournament' | 'player' | 'table' | 'action' | 'template' | 'operator'): Refusal {
  return new Refusal(`${thing}_not_found`, `There is no such ${thing}.`, 'unknown');
}

import type { RequestDigest } from '../../store/journal/request-digests.ts';
import type { WriteOrigin, WriteRequest, Requests } from '../core/requests.ts';
import type { SystemServices } from '../core/system-services.ts';

/** Gives the actions of one transaction their ids, so that exactly one of them is journalled under the request's own. */
export class ActionOrigins {
  #is_request_journalled = false;

  constructor(
    private readonly request: WriteRequest | null,
    private readonly requests: Requests,
    private readonly newId: SystemServices['newId'],
  ) {}

  /** Says whether there is a request that no row of the journal stands for yet. */
  get is_request_waiting(): boolean {
    return this.request !== null && !this.#is_request_journalled;
  }

  next(): WriteOrigin {
    const { request } = this;
    if (request && !this.#is_request_journalled) return request;
    return { action_id: this.newId(), operator_id: request?.operator_id ?? null };
  }

  /** The row that has the request's action id also has its digest, by which a repeat is recognised. */
  digestFor(action_id: string): RequestDigest | null {
    if (action_id !== this.request?.action_id) return null;
    this.#is_request_journalled = true;
    return this.requests.digestOf(this.request);
  }
}

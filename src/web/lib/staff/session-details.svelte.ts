import type { ReplyTo } from '#lib/api/send.ts';
import { Format } from '#lib/format.ts';
import { present } from '#rules/core/assert.ts';
import { mayAct, type Role } from '#rules/core/roles.ts';

export type Details = ReplyTo<'GET /auth/session'>;

/** Holds what the box last said of the operator and the venue, and works out from it what the operator may do. */
export class SessionDetails {
  protected details: Details | null = $state.raw(null);
  /** Troubles are the things that need putting right on the box. */
  troubles: ReplyTo<'GET /troubles'>['items'] = $state.raw([]);
  readonly is_box_replaced: boolean = $derived(this.troubles.some(({ code }) => code === 'replaced'));
  readonly format: Format = $derived(new Format(this.venue, this.venue.currency));

  get is_known(): boolean {
    return this.details !== null;
  }

  get operator(): Details['operator'] {
    return present(this.details, 'a session').operator;
  }

  get venue(): Details['venue'] {
    return present(this.details, 'a session').venue;
  }

  get membership_kinds(): Details['membership_kinds'] {
    return present(this.details, 'a session').membership_kinds;
  }

  /** Says whether any kind of membership is on sale. */
  get uses_membership(): boolean {
    return this.membership_kinds.some(({ is_archived }) => !is_archived);
  }

  get receipts(): Details['receipts'] {
    return present(this.details, 'a session').receipts;
  }

  get uses_accounts(): boolean {
    return this.details?.uses_accounts ?? false;
  }

  get credit_limit(): Details['credit_limit'] {
    return this.details?.credit_limit ?? null;
  }

  get has_tills(): boolean {
    return this.details?.has_tills ?? false;
  }

  get venue_is_set_up(): boolean {
    return present(this.details, 'a session').venue_is_set_up;
  }

  /**
   * Says whether the operator has at least that role. A replaced box refuses every change, so there everyone counts as
   * a viewer.
   */
  may(least: Role): boolean {
    return mayAct(this.is_box_replaced ? 'viewer' : this.operator.role, least);
  }

  /** This guards what only an admin may read. Unlike `may`, it holds on a replaced box too. */
  get is_admin(): boolean {
    return this.operator.role === 'admin';
  }
}

import { createHmac } from 'node:crypto';
import type { AuthorityRecord, KeyedCertificate } from '../../store/records/authority.ts';
import type { BoxRecord } from '../../store/records/box.ts';
import type { RunInTransaction } from '../core/transaction.ts';

export type { KeyedCertificate };

interface AuthorityDeps {
  authority_record: AuthorityRecord;
  box: BoxRecord;
  transaction: RunInTransaction;
}

/** The venue has one certificate authority for all its boxes, so that a phone installs it only once. */
export class Authority {
  constructor(private readonly deps: AuthorityDeps) {}

  /** It is read each time, since a replica gets the main box's while it runs. */
  get current(): KeyedCertificate | null {
    return this.deps.authority_record.read();
  }

  /** Only the main box may choose the authority, since a replica's records must stay an exact copy. */
  get may_be_chosen_here(): boolean {
    return this.deps.box.state.role === 'main';
  }

  /**
   * An authority is replaced when a backup has been stolen, and that backup also holds the secret that signs sessions. So
   * from then on the key depends on the new authority too, and follows it through restores and to replicas.
   */
  sessionKeyFrom(secret: Uint8Array): Uint8Array {
    const authority = this.deps.authority_record.read();
    return authority?.generation ? createHmac('sha256', secret).update(authority.key).digest() : secret;
  }

  /** Makes this the venue's authority, in place of any that it had. */
  choose({ cert, key }: KeyedCertificate): void {
    const { authority_record, transaction } = this.deps;
    transaction(() =>
      authority_record.save({ cert, key, generation: (authority_record.read()?.generation ?? -1) + 1 }),
    );
  }
}

import { createHmac } from 'node:crypto';
import { present } from '../../rules/core/assert.ts';
import type { LateTap } from '../../rules/core/late-taps.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { holdsTypedText } from '../../rules/journal/free-text.ts';
import type { JournalWriter } from '../../store/journal/journal-writer.ts';
import type { Journal, RecordEvent } from '../../store/journal/journal.ts';
import type { RequestDigest } from '../../store/journal/request-digests.ts';
import type { Time } from './system-services.ts';
import type { RunInTransaction } from './transaction.ts';

/** A write's origin says who asks for it, and which id their client gave it. */
export interface WriteOrigin {
  action_id: string;
  operator_id: string | null;
  late?: LateTap;
  /** The write waited on its device for this long, so its money changed hands that long ago. */
  waited_ms?: number;
  /** Refuses if what the sender last saw has changed. The write path calls it, so no other write can come between. */
  requireFresh?: () => Refusal | null;
}

export interface WriteRequest extends WriteOrigin {
  command: string;
  input: unknown;
}

interface RequestsDeps {
  journal: Journal;
  journal_writer: JournalWriter;
  transaction: RunInTransaction;
  time: Time;
  /** This secret is the key of each request's digest. */
  digest_key: Uint8Array;
}

/** Makes writes safe to repeat: the journal remembers which request each action id was used for. */
export class Requests {
  constructor(private readonly deps: RequestsDeps) {}

  /**
   * Hashes a request with a secret key, so that a copy of the journal alone can't confirm a guess at a name.
   * A PIN is left out, because a fast hash would give it away.
   */
  digestOf({ operator_id, command, input }: WriteRequest): RequestDigest {
    const digest = createHmac('sha256', this.deps.digest_key)
      .update(
        JSON.stringify([operator_id, command, input], (key, value: unknown) =>
          key === 'pin' ? Boolean(value) : value,
        ),
      )
      .digest('base64url');
    return { digest, has_free_text: holdsTypedText(input) };
  }

  /**
   * Finds where this same request was carried out before, or returns null if the request is new.
   * Refuses a new request that is stale, and a request whose action id was used for another. A repeat is never stale.
   */
  findRepeat(request: WriteRequest): { tournament_id: string | null } | null | Refusal {
    const earlier = this.deps.journal.requestOf(request.action_id);
    if (!earlier) return request.requireFresh?.() ?? null;
    if (earlier.request_digest === this.digestOf(request).digest) return earlier;
    if (earlier.request_digest === null) return refuse('action_id_reused.request_unknown');
    return refuse('action_id_reused.different_request');
  }

  /** Changes a venue record and journals that, in one transaction. `change` must refuse before it writes. */
  changeRecord(request: WriteRequest, change: () => RecordEvent | Refusal): RecordEvent | Refusal {
    const { action_id, operator_id, command } = request;
    const { journal, journal_writer, transaction, time } = this.deps;
    return transaction(() => {
      const repeat = this.findRepeat(request);
      if (repeat instanceof Refusal) return repeat;
      if (repeat) return present(journal.findRecordEvent(action_id), 'the repeated action');
      const event = change();
      if (event instanceof Refusal) return event;
      const { at_ms } = time.now();
      journal_writer.appendRecordAction(
        { action_id, at_ms, operator_id, command, events: [event] },
        this.digestOf(request),
      );
      return event;
    });
  }
}

import { randomBytes } from 'node:crypto';
import type { VenueRecords } from '../../store/records/venue.ts';
import { PushMessages, type PushMessagesDeps } from './push-messages.ts';
import { PushSubjects, type PushSubjectsDeps } from './push-subjects.ts';
import { PushSubscriptions, type PushSubscriptionsDeps } from './push-subscriptions.ts';

interface PushDeps extends PushMessagesDeps, PushSubjectsDeps, Omit<PushSubscriptionsDeps, 'subjects'> {
  venue_records: VenueRecords;
}

/** Joins the venue's part of Web Push: who has asked, and what they are told. The server does the sending. */
export class Push {
  readonly subjects: PushSubjects;
  readonly subscriptions: PushSubscriptions;
  readonly messages: PushMessages;

  constructor(private readonly deps: PushDeps) {
    this.subjects = new PushSubjects(deps);
    this.subscriptions = new PushSubscriptions({ ...deps, subjects: this.subjects });
    this.messages = new PushMessages(deps);
  }

  /** Gives the venue's private VAPID key, and makes it the first time. */
  secret(): Uint8Array {
    return this.deps.venue_records.secret('push_key', randomBytes(32));
  }
}

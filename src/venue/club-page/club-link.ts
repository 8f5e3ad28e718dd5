import { z } from 'zod';
import { present } from '../../rules/core/assert.ts';
import { unguessableKey, type Random } from '../../rules/core/random.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { VenueRecords } from '../../store/records/venue.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { Requests, WriteOrigin } from '../core/requests.ts';

export const ClubPageSettings = z
  .strictObject({
    shows_prizes: z
      .boolean()
      .default(false)
      .describe("Whether the club's page, shared results and finished games on the guest port say what players won"),
  })
  .meta({ id: 'ClubPageSettings' });
export type ClubPageSettings = z.infer<typeof ClubPageSettings>;

const StoredLink = z.object({ key: z.string() }).optional();

interface ClubLinkDeps {
  venue_records: VenueRecords;
  requests: Requests;
  broadcaster: Broadcaster;
  random: Random;
}

/** Keeps the key of the club's page, and what the club lets that page show. There is no page until there is a key. */
export class ClubLink {
  constructor(private readonly deps: ClubLinkDeps) {}

  get key(): string | null {
    return StoredLink.parse(this.deps.venue_records.readSettings('club_link'))?.key ?? null;
  }

  get settings(): ClubPageSettings {
    return ClubPageSettings.parse(this.deps.venue_records.readSettings('club_page') ?? {});
  }

  requireKey(key: string): Refusal | null {
    return key === this.key ? null : refuse('club_not_found', {}, 'unknown');
  }

  /** Gives the key, and makes it the first time that it is asked for. */
  issue(origin: WriteOrigin): { key: string } | Refusal {
    const { key } = this;
    return key === null ? this.replace(origin) : { key };
  }

  replace(origin: WriteOrigin): { key: string } | Refusal {
    const { venue_records, requests, random } = this.deps;
    const outcome = requests.changeRecord({ ...origin, command: 'club-page/link', input: null }, () => {
      venue_records.saveSettings('club_link', { key: unguessableKey(random) });
      return { type: 'venue.changed', id: 'club_link', fields: ['key'] };
    });
    return outcome instanceof Refusal ? outcome : { key: present(this.key, "the club's key") };
  }

  change(origin: WriteOrigin, settings: ClubPageSettings): RecordEvent | Refusal {
    const { venue_records, requests, broadcaster } = this.deps;
    const outcome = requests.changeRecord({ ...origin, command: 'club-page/change', input: settings }, () => {
      venue_records.saveSettings('club_page', settings);
      return { type: 'venue.changed', id: 'club_page', fields: Object.keys(settings) };
    });
    broadcaster.recordsChanged();
    return outcome;
  }
}

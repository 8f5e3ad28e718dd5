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

const StoredLink = z.object({ key: z.string(), is_down: z.boolean().optional() });
type StoredLink = z.infer<typeof StoredLink>;

const NO_SUCH_PAGE = refuse('club_not_found', {}, 'unknown');

interface ClubLinkDeps {
  venue_records: VenueRecords;
  requests: Requests;
  broadcaster: Broadcaster;
  random: Random;
}

/** Keeps the key of the club's page, and what the club lets that page show. */
export class ClubLink {
  constructor(private readonly deps: ClubLinkDeps) {}

  /** This is null until the staff create the page, and while they have it taken down. */
  get key(): string | null {
    const link = this.#link;
    return link && !link.is_down ? link.key : null;
  }

  get settings(): ClubPageSettings {
    return ClubPageSettings.parse(this.deps.venue_records.readSettings('club_page') ?? {});
  }

  requireKey(key: string): Refusal | null {
    return key === this.key ? null : NO_SUCH_PAGE;
  }

  /** Puts the page up, and gives its key. The key is made the first time, and is the same after the page has been down. */
  issue(origin: WriteOrigin): { key: string } | Refusal {
    const link = this.#link;
    if (!link) return this.replace(origin);
    const outcome = link.is_down ? this.#save(origin, { key: link.key }, 'up') : null;
    return outcome instanceof Refusal ? outcome : { key: link.key };
  }

  replace(origin: WriteOrigin): { key: string } | Refusal {
    const outcome = this.#save(origin, { key: unguessableKey(this.deps.random) }, null);
    return outcome instanceof Refusal ? outcome : { key: present(this.key, "the club's key") };
  }

  takeDown(origin: WriteOrigin): RecordEvent | Refusal {
    const link = this.#link;
    return link ? this.#save(origin, { key: link.key, is_down: true }, 'down') : NO_SUCH_PAGE;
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

  get #link(): StoredLink | undefined {
    return StoredLink.optional().parse(this.deps.venue_records.readSettings('club_link'));
  }

  #save(origin: WriteOrigin, link: StoredLink, input: 'up' | 'down' | null): RecordEvent | Refusal {
    const { venue_records, requests } = this.deps;
    return requests.changeRecord({ ...origin, command: 'club-page/link', input }, () => {
      venue_records.saveSettings('club_link', link);
      return { type: 'venue.changed', id: 'club_link', fields: [input ? 'is_down' : 'key'] };
    });
  }
}

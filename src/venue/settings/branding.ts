import { createHash } from 'node:crypto';
import { z } from 'zod';
import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import { Colour } from '../../rules/core/units.ts';
import { guestNameStyle, NAME_STYLES, type NameStyle } from '../../rules/players/public-name.ts';
import type { PublicVenue } from '../../rules/views/tournament/public-view.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { Logo, VenueRecords } from '../../store/records/venue.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';
import type { Settings } from './settings.ts';

export const BrandingSettings = z
  .strictObject({
    accent: Colour.nullable().default(null),
    names: z.enum(NAME_STYLES).default('full').describe('How players are named on TVs and public pages'),
    guest_names: z
      .enum(NAME_STYLES)
      .nullable()
      .default(null)
      .describe('The same on the guest port. With null it follows `names`, but gives no surname'),
  })
  .meta({ id: 'Look' });
export type BrandingSettings = z.infer<typeof BrandingSettings>;

/** Those who have not signed in are in the room, or anywhere at all if they come by the guest port. */
export type ListenerKind = 'room' | 'guest';

/** A picture's type is known by its first bytes. SVG is not accepted, since it can carry script. */
const PICTURE_SIGNATURES = { 'image/png': /^\x89PNG/, 'image/jpeg': /^\xff\xd8\xff/, 'image/webp': /^RIFF....WEBP/s };

interface BrandingDeps {
  venue_records: VenueRecords;
  requests: Requests;
  settings: Settings;
  broadcaster: Broadcaster;
}

/** Keeps the venue's logo, its accent colour and its style of players' names. The API calls these the look. */
export class Branding {
  constructor(private readonly deps: BrandingDeps) {}

  get current(): BrandingSettings {
    return BrandingSettings.parse(this.deps.venue_records.readSettings('look') ?? {});
  }

  nameStyleFor(listener: ListenerKind): NameStyle {
    const { names, guest_names } = this.current;
    return listener === 'room' ? names : (guest_names ?? guestNameStyle(names));
  }

  get logo(): Logo | null {
    return this.deps.venue_records.logo();
  }

  get venue(): PublicVenue {
    const { name, locale, time_zone } = this.deps.settings.current;
    return { name, locale, time_zone, accent: this.current.accent, logo_id: this.deps.venue_records.logoId() };
  }

  change(origin: WriteOrigin, branding: BrandingSettings): RecordEvent | Refusal {
    return this.#change(origin, 'look', branding, () => this.deps.venue_records.saveSettings('look', branding));
  }

  /** Replaces the logo, or removes it if `bytes` is null. */
  changeLogo(origin: WriteOrigin, bytes: Uint8Array | null): RecordEvent | Refusal {
    const { venue_records } = this.deps;
    if (!bytes) return this.#change(origin, 'logo', {}, () => venue_records.saveLogo(null));
    const start = String.fromCharCode(...bytes.subarray(0, 12));
    const [type] = Object.entries(PICTURE_SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
    if (!type) return refuse('not_a_picture', {}, 'invalid');
    const id = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
    return this.#change(origin, 'logo', { id }, () => venue_records.saveLogo({ id, type, bytes }));
  }

  #change(origin: WriteOrigin, id: string, input: object, save: () => void): RecordEvent | Refusal {
    const outcome = this.deps.requests.changeRecord({ ...origin, command: `venue/change-${id}`, input }, () => {
      save();
      return { type: 'venue.changed', id, fields: Object.keys(input) };
    });
    this.deps.broadcaster.recordsChanged();
    return outcome;
  }
}

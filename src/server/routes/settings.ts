import { z } from 'zod';
import { BusinessDaySettings, businessDayOf } from '../../rules/calendar/business-day.ts';
import { Day } from '../../rules/calendar/days.ts';
import { MAX_LOGO_BYTES } from '../../rules/core/limits.ts';
import { message } from '../../rules/core/message.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { recordBasis } from '../../rules/core/stale-writes.ts';
import { BrandingSettings } from '../../venue/settings/branding.ts';
import { VenueSettings } from '../../venue/settings/settings.ts';
import { Download, route, WriteReply, writeReplyOf } from '../routing/route.ts';

export const settingsRoutes = {
  'GET /venue': route({
    summary: "The venue's settings",
    role: 'viewer',
    reply: VenueSettings,
    handle: ({ venue }) => venue.settings.current,
  }),

  'PUT /venue': route({
    summary: "Replace the venue's settings. Existing tournaments keep their currency and rounding",
    role: 'admin',
    body: VenueSettings,
    basis: ({ venue }) => recordBasis(message('record_name.venue'), venue.settings.current),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.settings.change(origin, body), origin),
  }),

  'GET /venue/business-day': route({
    summary: "The hour at which the venue's day ends, and which business day it is now",
    role: 'viewer',
    reply: BusinessDaySettings.extend({ today: Day }),
    handle({ venue }) {
      const rule = venue.settings.business_day;
      return { ends_at_hour: rule.ends_at_hour, today: businessDayOf(venue.system.time.now().at_ms, rule) };
    },
  }),

  'PUT /venue/business-day': route({
    summary: "Choose the hour at which the venue's day ends. Reports divide past days at that hour too",
    role: 'admin',
    body: BusinessDaySettings,
    basis: ({ venue }) =>
      recordBasis(message('record_name.business_day'), { ends_at_hour: venue.settings.business_day.ends_at_hour }),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.settings.changeBusinessDay(origin, body), origin),
  }),

  'GET /venue/look': route({
    summary: 'How the venue and its players appear on TVs and public pages',
    role: 'viewer',
    reply: BrandingSettings.extend({ logo_id: z.string().nullable() }),
    handle: ({ venue: { audience } }) => ({ ...audience.branding.current, logo_id: audience.branding.venue.logo_id }),
  }),

  'PUT /venue/look': route({
    summary: 'Choose the accent colour, and how names appear',
    role: 'admin',
    body: BrandingSettings,
    basis: ({ venue }) => recordBasis(message('record_name.branding'), venue.audience.branding.current),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.audience.branding.change(origin, body), origin),
  }),

  'GET /venue/logo': route({
    summary: "The venue's logo. With its `logo_id` as the query, a browser may keep it",
    role: 'anyone',
    reply: Download,
    handle({ venue, http }) {
      const { logo } = venue.audience.branding;
      if (!logo) return refuse('logo_not_found', {}, 'unknown');
      if (logo.id in http.req.query()) http.header('cache-control', 'public, max-age=31536000, immutable');
      return new File([Buffer.from(logo.bytes)], logo.type.replace('image/', 'logo.'), { type: logo.type });
    },
  }),

  'PUT /venue/logo': route({
    summary: 'Replace the logo with a PNG, JPEG or WebP picture',
    role: 'admin',
    upload_bytes: MAX_LOGO_BYTES,
    reply: WriteReply,
    handle: ({ venue, origin, bytes }) => writeReplyOf(venue.audience.branding.changeLogo(origin, bytes), origin),
  }),

  'DELETE /venue/logo': route({
    summary: 'Remove the logo',
    role: 'admin',
    reply: WriteReply,
    handle: ({ venue, origin }) => writeReplyOf(venue.audience.branding.changeLogo(origin, null), origin),
  }),
};

// Runs a club that has asked for its link. It is in Dublin, and amounts are in cents.
import { aClub } from '../../kit/club.ts';
import { DAY, MINUTE } from '../../kit/fake-time.ts';

export const HOUR = 60 * MINUTE;

export async function aClubWithPage() {
  const club = await aClub(['Ann Lind', 'Bob Moss', 'Cy Noor']);
  const { box, admin } = club;
  const [ann, bob, cy] = Object.values(club.ids);
  const { key } = await admin.post('/club-page/link');
  const stranger = box.client();
  return Object.assign(club, {
    ...{ ann, bob, cy, key, stranger },
    read: (path = '') => stranger.get(`/club/${key}${path}`),
    inDays: (days) => box.time.now().at_ms + days * DAY,

    async schedule(name, starts_at_ms, config = {}) {
      const { id } = await admin.post('/tournaments', { name, template_id: 'standard', starts_at_ms, config });
      const path = `/tournaments/${id}`;
      return { id, path, public_key: (await admin.get(path)).public_key };
    },

    /** Plays a night that Ann wins, with Bob second and Cy third. */
    async play(name, config = {}) {
      const night = await club.aNight({ name, config, entries: [[ann], [bob], [cy]] });
      return Object.assign(night, { last_bust: await night.finish(cy, bob) });
    },
  });
}

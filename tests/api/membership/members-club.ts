import { PIN } from '../../kit/box.ts';
import { aClub } from '../../kit/club.ts';

export const FULL = { name: 'Full', price: 2000, period: { months: 12 } };

/** Starts a club that sells one kind of membership. It is 19:00 on 6 March 2026 there. */
export async function aMembersClub() {
  const club = await aClub();
  const { admin, box } = club;
  const { id: kind_id } = await admin.post('/membership-kinds', FULL);
  return Object.assign(club, {
    kind_id,
    membershipOf: (id) => admin.get(`/players/${id}/membership`),
    statusOf: async (id) => (await admin.get(`/players/${id}`)).membership.status,
    sellDues: (id, body = {}) => admin.post(`/players/${id}/membership/dues`, body),
    enter: (player_ids, last_day) => admin.post('/memberships', { player_ids, kind_id, last_day }),
    set: (id, what, is_on = true) => admin.sendOrThrow(is_on ? 'PUT' : 'DELETE', `/players/${id}/${what}`),
    async skipTo(date) {
      box.time.stall(Date.parse(date) - box.time.now().at_ms);
      admin.token = (await box.client().post('/auth/login', { name: 'Ada', pin: PIN })).token;
    },
  });
}

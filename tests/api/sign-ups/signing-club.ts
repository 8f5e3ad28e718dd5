import { aClub } from '../../kit/club.ts';

/** Starts a club with a night that takes sign-ups, and a phone on which nobody is signed in. */
export async function aSigningClub(cap, names = ['Anna Berg', 'Anna Holm', 'Carl Voss', 'Eva Lind']) {
  const club = await aClub(names);
  const night = await club.aNight({ config: { sign_up: { cap } } });
  const { public_key } = await night.view();
  const [phone, path] = [club.box.client(), `/public/${public_key}/sign-ups`];
  const list = () => club.admin.get(`${night.path}/sign-ups`);
  return Object.assign(club, {
    tonight: night,
    phone,
    path,
    list,
    type: (name) => phone.post(path, { name }),
    linkOf: async (id) => `/me/${(await club.admin.post(`/players/${id}/link`)).key}/sign-ups/${public_key}`,
    lines: async () => (await list()).items.map(({ name, status }) => `${name}: ${status}`),
  });
}

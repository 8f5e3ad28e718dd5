// Sets up a club whose players all have one surname, with a real value for each parameter of the guest port's routes.
import { aClub } from '../../kit/club.ts';

export const SURNAME = 'Zabrowski';
export const PUBLIC_URL = 'https://poker.example.org';

const PICTURE = new Uint8Array([0x89, ...Buffer.from('PNG')]);

/** Declare it with `await using`. It has a finished night of a season, and tonight's game, which takes sign-ups. */
export async function aClubWithGuestPort(options = {}) {
  const club = await aClub([`Ann ${SURNAME}`, `Bob ${SURNAME}`, `${SURNAME}, Cy`]);
  const { box, admin } = club;
  const guest = await box.restartWithGuestPort({ public_url: PUBLIC_URL, ...options });
  const [ann, bob, cy] = Object.values(club.ids);
  await admin.sendOrThrow('PUT', '/venue/logo', PICTURE);
  const { id: season_id } = await admin.post('/leagues', { name: 'League', season: { name: 'Spring' } });
  const entries = [[ann, 'later'], [bob], [cy]];
  const scoring = { season_id, points_formula: 'n - r + 1' };
  const past = await club.aNight({ config: scoring, entries });
  await past.do('clock/start');
  for (const player_id of [cy, bob]) await past.do('bust', { players: [{ player_id, hitman_ids: [ann] }] });
  const buy_in = { price: 5000, chips: 1000, bounty: 1000 };
  const config = { ...scoring, buy_in, bounty: { mode: 'progressive' }, sign_up: { cap: 18 } };
  const tonight = await club.aNight({ config, entries });
  await tonight.do('plan-start', { at_ms: box.time.now().at_ms });
  const { public_key } = await tonight.view();
  const { secret } = await box.client().post(`/public/${public_key}/sign-ups`, { name: `Di ${SURNAME}` });

  /** Each parameter is listed under the part of the path that comes before it. */
  const params = {
    public: public_key,
    players: ann,
    me: (await admin.post(`/players/${ann}/link`)).key,
    receipts: 1,
    tournaments: past.id,
    results: past.id,
    standings: (await admin.get(`/seasons/${season_id}`)).public_key,
    club: (await admin.post('/club-page/link')).key,
  };
  const pathOf = (template) =>
    template
      .replace('{public_key}', public_key)
      .replace('{secret}', secret)
      .replace(/([\w-]+)\/\{\w+\}/g, (_, before) => `${before}/${params[before] ?? 'any'}`);
  return Object.assign(club, { guest, past, tonight, pathOf, ann, bob, cy });
}

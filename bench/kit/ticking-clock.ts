import type { Client } from './client.ts';
import { latenessOf, type Screens } from './screens.ts';

/** Starts a clock whose levels last ten seconds, so that it always ticks ten times a second. Returns its socket's path. */
export async function startClock(admin: Client): Promise<string> {
  const level = { level_type: 'round', game_type: 'nlhe', small_blind: 1, big_blind: 2, duration_seconds: 10 };
  const config = { levels: Array.from({ length: 60 }, () => level) };
  const { id } = await admin.post<{ id: string }>('/tournaments', { name: 'Bench', template_id: 'standard', config });
  for (const { id: player_id } of (await admin.get<{ items: { id: string }[] }>('/players?limit=2')).items)
    await admin.post(`/tournaments/${id}/buy-in`, { player_id });
  await admin.post(`/tournaments/${id}/clock/start`);
  return `/tournaments/${id}/live`;
}

/**
 * Says how late the latest tick was that a screen of that clock received during some work. The work starts a moment
 * before a tick is due, so that it delays that one by all that it can.
 */
export async function latestTickDuring(screen: Screens, work: () => Promise<unknown>): Promise<number> {
  const first_late_ms = latenessOf(await screen.allReceive('clock.tick'), 100) ?? 0;
  const late_ms: number[] = [];
  let last_ms = performance.now() - first_late_ms;
  screen.onMessage = (text) => {
    const late = latenessOf(text, 100);
    if (late === undefined) return;
    // A tick that is a whole step late looks like the next one on time, so the gap since the last one counts too.
    late_ms.push(Math.max(late, performance.now() - last_ms - 100));
    last_ms = performance.now();
  };
  await Bun.sleep(95 - first_late_ms);
  await work();
  await Bun.sleep(200);
  if (late_ms.length === 0) throw new Error('The clock did not tick');
  return Math.max(...late_ms);
}

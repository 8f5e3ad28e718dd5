import { z } from 'zod';
import type { Post } from '../venue/post.ts';
import type { Services } from './route.ts';

export const Trouble = z.object({ code: z.string(), title: z.string(), detail: z.string() }).meta({ id: 'Trouble' });
export type Trouble = z.infer<typeof Trouble>;

/** A moment's lost link mends itself, and is nothing to distract a TD with. */
const WORTH_TELLING_MS = 10_000;

function troubleWithCopies({ role, link, main_address }: Post): Trouble[] {
  if (role === 'replaced') {
    const detail = `It takes no more changes. NATS holds a history that is not this box's${main_address ? `, from the box at ${main_address}` : ''}. Carry on there, and enter again whatever is listed as not copied.`;
    return [{ code: 'replaced', title: 'This box has been replaced', detail }];
  }
  const { state, behind_ms = 0, cause } = link?.state ?? {};
  if (state === 'live' || behind_ms < WORTH_TELLING_MS) return [];
  const title = role === 'main' ? 'Nothing is reaching the standby' : 'This replica is cut off';
  if (state === 'cut_off')
    return [{ code: 'nats_cut_off', title, detail: `Felt keeps trying. The last try: ${cause}` }];
  return [{ code: 'nats_behind', title: 'Copying is behind', detail: 'It catches up by itself.' }];
}

/** What the staff should put right. */
export function troublesOf({ venue, backups }: Pick<Services, 'venue' | 'backups'>): Trouble[] {
  const low = {
    code: 'disk_low',
    title: "The box's disk is nearly full",
    detail: 'Make room on it. When it is full, Felt can record nothing.',
  };
  return [
    ...troubleWithCopies(venue.post),
    ...(venue.disk.is_low ? [low] : []),
    ...backups.faults.map((detail) => ({ code: 'backup_failed', title: 'The last backup failed', detail })),
  ];
}

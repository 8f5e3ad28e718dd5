import { z } from 'zod';
import type { Post } from '../venue/post.ts';
import type { Services } from './route.ts';

export const Trouble = z.object({ code: z.string(), title: z.string(), detail: z.string() }).meta({ id: 'Trouble' });
export type Trouble = z.infer<typeof Trouble>;

/** A moment's lost link mends itself, and is nothing to distract a TD with. */
const WORTH_TELLING_MS = 10_000;

function troubleWithCopies({ role, link, main_address }: Post): Trouble[] {
  if (role === 'replaced') {
    const where = main_address ? `, at ${main_address}` : '';
    const detail = `It takes no more changes, and what it shows is out of date. Carry on at the main box${where}.`;
    return [{ code: 'replaced', title: 'This box has been replaced', detail }];
  }
  const { state, behind_ms = 0, cause } = link?.state ?? {};
  if (state === 'live' || behind_ms < WORTH_TELLING_MS) return [];
  if (state === 'cut_off') {
    const [title, meaning] =
      role === 'main'
        ? [
            'Nothing is reaching the standby',
            'Play on: this box records everything, and sends it when NATS is back. Until then the standby and its screens are out of date.',
          ]
        : ['This replica is cut off', 'It catches up when the link is back.'];
    return [{ code: 'nats_cut_off', title, detail: cause ? `${meaning} The last try: ${cause}` : meaning }];
  }
  return [{ code: 'nats_behind', title: 'Copying is behind', detail: 'It catches up by itself.' }];
}

/** What the staff should put right. */
export function troublesOf({ venue, backups }: Pick<Services, 'venue' | 'backups'>): Trouble[] {
  const low = {
    code: 'disk_low',
    title: "The box's disk is nearly full",
    detail: 'Make room on it. When it is full, Felt can record nothing.',
  };
  const title = backups.is_own_failing ? 'The last backup failed' : 'Backups are not reaching the second folder';
  return [
    ...troubleWithCopies(venue.post),
    ...(venue.disk.is_low ? [low] : []),
    ...backups.faults.map((detail) => ({ code: 'backup_failed', title, detail })),
  ];
}

import { z } from 'zod';
import type { Services } from './route.ts';

export const Trouble = z.object({ code: z.string(), title: z.string(), detail: z.string() }).meta({ id: 'Trouble' });
export type Trouble = z.infer<typeof Trouble>;

/** What the staff should put right. */
export function troublesOf({ venue, backups }: Pick<Services, 'venue' | 'backups'>): Trouble[] {
  const low = {
    code: 'disk_low',
    title: "The box's disk is nearly full",
    detail: 'Make room on it. When it is full, Felt can record nothing.',
  };
  return [
    ...(venue.disk.is_low ? [low] : []),
    ...backups.faults.map((detail) => ({ code: 'backup_failed', title: 'The last backup failed', detail })),
  ];
}

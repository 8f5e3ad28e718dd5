import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';
import type { ReplyTo } from '#lib/api/send.ts';

/** A player as the venue knows them, apart from any tournament. */
export type Member = ReplyTo<'GET /players'>['items'][number];

export function pageOfMember({ id }: { id: string }): ResolvedPathname {
  return resolve('/(staff)/(venue)/players/[id]', { id });
}

/** What tells one namesake from another. */
export function particularsOf({ nickname, email, phone }: Pick<Member, 'nickname' | 'email' | 'phone'>): string {
  return [nickname && `“${nickname}”`, email, phone].filter(Boolean).join(' · ');
}

import { createContext } from 'svelte';
import { goto } from '$app/navigation';
import type { ResolvedPathname } from '$app/types';

export type LinkTarget = { href: ResolvedPathname } | { onclick: () => void };

/** Says where a tap on these players' names leads. Gives null if it leads nowhere. */
export type TargetOfPlayers = (player_ids: readonly string[]) => LinkTarget | null;

/** A tournament's screens and the venue's pages each provide this. Players' own pages don't, so there a name is text. */
export const [usePlayerLinks, providePlayerLinks, hasPlayerLinks] = createContext<TargetOfPlayers>();

/** Gives a function that does what a tap on a name does, for a control that has other jobs at other times. */
export function useShowPlayer(): (player_id: string) => void {
  const targetOf = usePlayerLinks();
  return (player_id) => {
    const target = targetOf([player_id]);
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- Its type says that it is resolved, and modules are linted without types.
    if (target && 'href' in target) void goto(target.href);
    else target?.onclick();
  };
}

// A browser keeps separate storage for the room's address, for the public one, and on an iPhone for the home screen. So
// who a player is goes from one to the next in the address's fragment, which is never sent to a server.
import type { PushAbout } from './subscription.ts';

/** Gives the path of the subject's own page, with the fragment that says who the player is. */
export function handOverPath(about: PushAbout): string {
  if ('personal_key' in about) return `/me#${about.personal_key}`;
  if ('secret' in about) return `/game/${about.public_key}#secret=${about.secret}`;
  return `/p/${about.public_key}#player_id=${about.player_id}`;
}

export function showInAddress(path: string): void {
  history.replaceState(history.state, '', path);
}

/** Reads what was handed over, and takes it out of the address, which the player may go on to share. */
export function takeHandedOver(name: 'secret' | 'player_id'): string | null {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  if (value) showInAddress(location.pathname);
  return value;
}

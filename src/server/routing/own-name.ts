import type { PlayerDetails } from '../../rules/players/details.ts';
import { publicName } from '../../rules/players/public-name.ts';
import type { RouteServices } from './route.ts';

/** In the room a player's own page has their full name. The guest port shortens it, since a link can be passed on. */
export function ownName(services: RouteServices, player: Pick<PlayerDetails, 'name' | 'nickname'>): string {
  return publicName(player, services.listener === 'room' ? 'full' : services.disclosure().names);
}

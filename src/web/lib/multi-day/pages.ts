import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';

export function pageOfEvent({ id }: { id: string }): ResolvedPathname {
  return resolve('/(staff)/(venue)/events/[id]', { id });
}

export function pageOfPrintedDraw({ final_id }: { final_id: string }): ResolvedPathname {
  return resolve('/(staff)/paper/[id]/[printout]', { id: final_id, printout: 'seats' });
}

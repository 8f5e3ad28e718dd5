import { t } from '#lib/text/table.ts';
import type { TableControls } from '#lib/table-page/state/table-controls.svelte.ts';

/** Says what a tap on a seat does now. */
export function promptOf({ task, draft, feed }: TableControls): string {
  if (draft.is_adding) return t('table.ask.another');
  if (draft.current) return t('table.ask.hitman', { name: draft.current.name });
  if (task) return t(`table.ask.${task}`);
  return t('table.players_left', { left: feed.view.players_left });
}

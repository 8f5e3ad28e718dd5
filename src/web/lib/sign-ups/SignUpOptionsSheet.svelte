<script lang="ts">
  import BrushCleaning from '@lucide/svelte/icons/brush-cleaning';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Users from '@lucide/svelte/icons/users';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ClearSheet from './ClearSheet.svelte';
  import PlacesSheet from './PlacesSheet.svelte';
  import { useSignUps } from './sign-up-list.svelte.ts';

  const tournament = useTournament();
  const list = useSignUps();
  const sheets = useSheets();
  const { cap, is_open, is_closed } = $derived(
    tournament.view.sign_ups ?? { cap: null, is_open: false, is_closed: false },
  );
</script>

<Sheet title={t('sign_ups.options')}>
  <div class="lines">
    <MenuLine
      icon={Users}
      title={t('sign_ups.settings.summary', { cap: cap ?? 0 })}
      onclick={() => sheets.open(PlacesSheet, {})}
    />
    {#if is_open || is_closed}
      <MenuLine
        icon={is_closed ? LockOpen : Lock}
        title={t('sign_ups.close', { is_closed })}
        onclick={() => sheets.closeAfter(tournament.sendWithUndo('sign-up/close', { is_closed: !is_closed }))}
      />
    {/if}
    {#if tournament.may_override && list.items.some(({ is_clearable }) => is_clearable)}
      <MenuLine icon={BrushCleaning} title={t('sign_ups.clear.title')} onclick={() => sheets.open(ClearSheet, {})} />
    {/if}
  </div>
</Sheet>

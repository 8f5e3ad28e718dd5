<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import LayoutSheet from '#lib/seating/layouts/LayoutSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import { sum } from '#rules/core/sums.ts';

  const BLANK = { name: '', tables: [{ name: t('layouts.first_table_name'), seats: 9 }] };

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const layouts = fetched(() => session.watch('GET /blueprints'));

  function remove({ id, name }: { id: string; name: string }): Promise<boolean> {
    return runWithUndo(
      toasts,
      { text: t('layouts.removed', { name }), run: () => session.write('DELETE /blueprints/{id}', { id }) },
      { text: t('layouts.restored', { name }), run: () => session.write('POST /blueprints/{id}/restore', { id }) },
    );
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('layouts.title')} back={resolve('/(staff)/(venue)')}>
    {#if session.may('floor')}
      <Button
        kind="solid"
        icon={Plus}
        onclick={() => sheets.open(LayoutSheet, { layout: BLANK, onsaved: layouts.reload })}
      >
        {t('layouts.add')}
      </Button>
    {/if}
  </PageTitle>
  {#if !layouts.value}
    <Skeleton heights={[120]} />
  {:else if layouts.value.items.length === 0}
    <EmptyState
      icon={Armchair}
      title={t('layouts.no_layouts_yet')}
      detail={session.may('floor') ? t('layouts.explanation') : t('layouts.floor_saves')}
    />
  {:else}
    <ul class="card lines">
      {#each layouts.value.items as layout (layout.id)}
        <li>
          <button
            type="button"
            class="grow"
            disabled={!session.may('floor')}
            onclick={() => sheets.open(LayoutSheet, { layout, onsaved: layouts.reload })}
          >
            <strong class="clip">{layout.name}</strong>
            <span class="small muted">
              {t('layouts.summary', {
                tables: layout.tables.length,
                seats: sum(layout.tables.map(({ seats }) => seats)),
              })}
            </span>
          </button>
          {#if session.may('floor')}<Button
              kind="bare"
              icon={Trash}
              label={t('layouts.remove', { name: layout.name })}
              onclick={() => remove(layout)}
            />{/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  button {
    display: grid;
    align-content: center;
    min-height: var(--target);
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { describeIdentity, type PlayerProfile } from '#lib/players/player-profile.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import { MAX_BATCH, MAX_NAME_LENGTH } from '#rules/core/limits.ts';
  import { PAID_UNTIL_RANGE } from '#rules/membership/membership.ts';

  /** With no `player`, the sheet lists everyone to tick. */
  let { player }: { player?: { id: string; name: string } } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const only = untrack(() => player);
  const kinds = session.membership_kinds.filter(({ is_archived }) => !is_archived);
  let kind_id = $state(kinds[0]?.id ?? '');
  let last_day = $state('');
  let query = $state('');
  let player_ids: string[] = $state.raw(only ? [only.id] : []);

  const found = fetched(async () =>
    only ? null : session.read('GET /players', { query: { q: query.slice(0, MAX_NAME_LENGTH), limit: MAX_BATCH } }),
  );
  const shown = $derived(found.value?.items.filter(({ state }) => state === 'named') ?? []);
  const ticked = $derived(new Set(player_ids));
  const is_all_ticked = $derived(shown.length > 0 && shown.every(({ id }) => ticked.has(id)));

  function tick(players: PlayerProfile[], is_ticked: boolean): void {
    const ids = new Set(players.map(({ id }) => id));
    player_ids = [...player_ids.filter((id) => !ids.has(id)), ...(is_ticked ? ids : [])];
  }

  function detailOf(one: PlayerProfile): string {
    const paid_until = one.membership.last_day;
    if (paid_until !== null) return t('membership.paid_until_day', { day: session.format.day(paid_until) });
    return one.namesake ? describeIdentity(one) : '';
  }

  function save(): Promise<void> {
    const body = { player_ids, kind_id, last_day };
    const count = player_ids.length;
    let entered: { id: string } | null = null;
    const enter = async (): Promise<unknown> =>
      entered
        ? session.write('POST /memberships/{id}/restore', { id: entered.id })
        : (entered = await session.write('POST /memberships', { body }));
    const remove = (): Promise<unknown> => session.write('DELETE /memberships/{id}', { id: entered?.id });
    return sheets.closeAfter(
      runWithUndo(
        toasts,
        { text: t('membership.entered', { count, day: session.format.day(last_day) }), run: enter },
        { text: t('membership.entry_removed', { count }), run: remove },
      ),
    );
  }
</script>

<Sheet title={only?.name ?? t('membership.enter_members')} tall={!only} is_edited={player_ids.length > 1}>
  <Form action={t('membership.enter', { count: player_ids.length })} disabled={player_ids.length === 0} onsubmit={save}>
    <p class="small muted">{t('membership.enter_hint')}</p>
    <div class="columns" style:--column="150px">
      <SelectField
        label={t('membership.kind')}
        options={kinds.map(({ id, name }) => [id, name] as const)}
        bind:value={kind_id}
      />
      <TextField
        label={t('membership.paid_until')}
        type="date"
        min={PAID_UNTIL_RANGE.from}
        max={PAID_UNTIL_RANGE.to}
        bind:value={last_day}
      />
    </div>
    {#if !only}
      <div class="row">
        <div class="grow"><SearchBox label={t('ui.search_by_name')} bind:value={query} /></div>
        <Button disabled={shown.length === 0} onclick={() => tick(shown, !is_all_ticked)}>
          {is_all_ticked ? t('ui.none') : t('ui.all')}
        </Button>
      </div>
      <ChoiceGroup label={shown.length > 0 || !found.value ? t('players.title') : t('players.nobody_matches')}>
        {#each shown as one (one.id)}
          <Choice
            ticks
            title={one.name}
            detail={detailOf(one)}
            chosen={ticked.has(one.id)}
            onclick={() => tick([one], !ticked.has(one.id))}
          />
        {/each}
      </ChoiceGroup>
    {/if}
  </Form>
</Sheet>

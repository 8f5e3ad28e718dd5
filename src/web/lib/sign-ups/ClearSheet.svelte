<script lang="ts">
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import { useSignUps } from './sign-up-list.svelte.ts';

  /** Names that come closer together than this are taken to be one flood. */
  const FLOOD_GAP_MS = 10 * 60_000;
  const MAX_NAMED = 8;

  const session = useSession();
  const toasts = useToasts();
  const tournament = useTournament();
  const list = useSignUps();
  const sheets = useSheets();
  const { date, time } = $derived(tournament.format);
  const everywhere = fetched(() => session.read('GET /typed-names'));
  const game_count = $derived(new Set(everywhere.value?.items.map(({ tournament_id }) => tournament_id)).size);

  let is_for_all = $state(false);
  let closes = $state(false);
  const here = $derived(list.items.filter(({ is_clearable }) => is_clearable).sort((a, b) => a.at_ms - b.at_ms));
  const typed: { name: string; at_ms: number }[] = $derived((is_for_all && everywhere.value?.items) || here);
  const starts = $derived(typed.filter(({ at_ms }, index) => at_ms !== typed[index - 1]?.at_ms));

  let since_ms = $state(untrack(startOfLastFlood));
  const going = $derived(typed.filter(({ at_ms }) => at_ms >= since_ms).map(({ name }) => name));
  const kept_count = $derived(list.items.length - here.filter(({ at_ms }) => at_ms >= since_ms).length);

  function startOfLastFlood(): number {
    return typed.findLast(({ at_ms }, index) => at_ms - (typed[index - 1]?.at_ms ?? 0) > FLOOD_GAP_MS)?.at_ms ?? 0;
  }

  function chooseAll(is_ticked: boolean): void {
    is_for_all = is_ticked;
    since_ms = startOfLastFlood();
  }

  /** Undo and Redo are the same request, each about the one before it. */
  function clearAll(): Promise<boolean> {
    const body = { since_ms, closes };
    const cleared = everywhere.value?.items.filter(({ at_ms }) => at_ms >= since_ms) ?? [];
    const games = new Set(cleared.map(({ tournament_id }) => tournament_id)).size;
    let last: { action_id: string } | null = null;
    async function run(): Promise<unknown> {
      const done = await (last
        ? session.write('POST /typed-names/undo', { body: last })
        : session.write('POST /typed-names/clear', { body }));
      last = done ?? last;
      return done;
    }
    const text = t('sign_ups.clear.cleared', { count: cleared.length, games });
    return runWithUndo(toasts, { text, run }, { text: t('sign_ups.clear.put_back'), run });
  }
</script>

<Sheet title={t('sign_ups.clear.title')}>
  <Form
    action={t('sign_ups.clear.action', { count: going.length })}
    editors="admin"
    disabled={going.length === 0}
    onsubmit={() => sheets.closeAfter(is_for_all ? clearAll() : tournament.sendWithUndo('sign-up/clear', { since_ms }))}
  >
    {#if game_count > 1}
      <TickLine
        title={t('sign_ups.clear.all_games', { count: game_count })}
        bind:is_ticked={() => is_for_all, chooseAll}
      />
      {#if is_for_all}<TickLine title={t('sign_ups.clear.closes')} bind:is_ticked={closes} />{/if}
    {/if}
    <SelectField
      label={t('sign_ups.clear.from')}
      hint={t('sign_ups.clear.kept', { count: kept_count })}
      options={starts.map(({ name, at_ms }) => [at_ms, `${name} · ${date(at_ms)} ${time(at_ms)}`] as const)}
      bind:value={since_ms}
    />
    <p class="small wrap">
      {t('sign_ups.clear.going', {
        names: going.slice(0, MAX_NAMED).join(', '),
        more: Math.max(0, going.length - MAX_NAMED),
      })}
    </p>
  </Form>
</Sheet>

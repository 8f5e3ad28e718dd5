<script lang="ts">
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { commandTitle } from '#lib/outbox/write-titles.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { StaffView } from '#rules/views/tournament/staff-view.ts';
  import { seasonOptionsOf } from '../season-options.ts';

  let { view, onchange }: { view: StaffView; onchange: () => unknown } = $props();

  type Settings = { name: string; season_id: string | null };

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const leagues = fetched(() => session.watch('GET /leagues'));

  const before: Settings = untrack(() => ({ name: view.name, season_id: view.config.season_id }));
  const edited = $state({ ...before });

  function step(text: string, seen: Settings, to: Settings): UndoableStep {
    const request = { method: 'POST', path: `/tournaments/${view.id}/configure`, body: { ...to, seen } };
    const run = async (): Promise<unknown> => {
      const answer = await session.enqueue({ title: commandTitle('configure'), detail: to.name, request });
      onchange();
      return answer instanceof Refusal ? session.showRefusal(answer) : answer;
    };
    return { text, run };
  }

  function save(): Promise<boolean> {
    const after = { ...edited, name: edited.name.trim() };
    return runWithUndo(
      toasts,
      step(t('past_night.saved'), before, after),
      step(t('past_night.put_back'), after, before),
    );
  }
</script>

<Sheet title={t('past_night.name_and_season')}>
  <Form action={t('ui.save')} onsubmit={() => sheets.closeAfter(save())}>
    <TextField label={t('results_import.column.tournament')} bind:value={edited.name} />
    {#if leagues.value}
      <SelectField
        label={t('leagues.season')}
        options={[[null, t('ui.none')], ...seasonOptionsOf(leagues.value)]}
        bind:value={edited.season_id}
      />
    {/if}
  </Form>
</Sheet>

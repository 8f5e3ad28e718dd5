<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { goto } from '$app/navigation';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import ExpectedFinish from '#lib/structure/ExpectedFinish.svelte';
  import { StructureDraft } from '#lib/structure/structure-draft.svelte.ts';
  import StructureEditor from '#lib/structure/StructureEditor.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import FullPageForm from '#lib/ui/forms/FullPageForm.svelte';
  import { isSame } from '#rules/core/equality.ts';

  const tournament = useTournament();
  const back = pageOf(tournament.feed, '/more/structure');

  let original = $state.raw(tournament.view.config.levels);
  let is_saving = $state(false);
  const draft = $derived(new StructureDraft(original));
  const is_edited = $derived(!isSame(draft.levels, original));
  const is_overtaken = $derived(!is_saving && !isSame(tournament.view.config.levels, original));
  const has_started = $derived(tournament.view.status !== 'registering');
  /**
   * This is where the running level stood when this edit began. Another device may since have added or removed a level
   * before it.
   */
  const began_at = $derived.by(() => {
    const { current_level, level } = tournament.clock;
    if (!is_overtaken) return current_level;
    const alike = original.flatMap((one, index) => (isSame(one, level) ? [index] : []));
    return alike.sort((a, b) => Math.abs(a - current_level) - Math.abs(b - current_level))[0] ?? current_level;
  });
  // If the clock runs into a level that was taken out here, the one that now stands in its place is meant.
  const running = $derived.by(() => {
    const index = has_started ? draft.indexOf(began_at) : -1;
    return index >= 0 ? index : Math.max(0, Math.min(began_at, draft.rows.length - 1));
  });

  $effect.pre(() => {
    if (is_overtaken && !is_edited) original = tournament.view.config.levels;
    else if (has_started && !is_saving) draft.bringForward(began_at);
  });

  async function save(): Promise<boolean> {
    const rest = { current_level: running, was_level: tournament.clock.current_level };
    const edit = { seen: { levels: original }, edited: { levels: draft.levels }, rest };
    is_saving = true;
    is_saving = !is_edited || (await tournament.save('structure', edit)) !== null;
    return is_saving;
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('tournament.edit_structure_title')} {back} />
  <FullPageForm
    {is_edited}
    readonly={!tournament.may_run}
    editors={tournament.is_in_play ? 'floor' : 'nobody'}
    onsave={save}
    onsaved={() => goto(back)}
  >
    {#if is_overtaken}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title={t('tournament.structure_changed_elsewhere')}
        detail={t('tournament.save_keeps_both')}
      />
    {/if}
    <ExpectedFinish levels={draft.levels} {running} />
    <StructureEditor
      {draft}
      denominations={tournament.view.config.chip_set.map(({ value }) => value)}
      format={tournament.format}
      running={has_started ? running : undefined}
    />
  </FullPageForm>
</div>

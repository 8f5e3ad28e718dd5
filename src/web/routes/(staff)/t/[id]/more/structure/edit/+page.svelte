<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { goto } from '$app/navigation';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { pageOf } from '#lib/desk/pages.ts';
  import ExpectedFinish from '#lib/structure/ExpectedFinish.svelte';
  import { StructureDraft } from '#lib/structure/structure-draft.svelte.ts';
  import StructureEditor from '#lib/structure/StructureEditor.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SavePage from '#lib/ui/SavePage.svelte';
  import { isSame } from '#rules/same.ts';

  const desk = useDesk();
  const back = pageOf(desk.live, '/more/structure');

  let original = $state.raw(desk.view.config.levels);
  let is_saving = $state(false);
  const draft = $derived(new StructureDraft(original));
  const is_edited = $derived(!isSame(draft.levels, original));
  const is_overtaken = $derived(!is_saving && !isSame(desk.view.config.levels, original));
  const has_started = $derived(desk.view.status !== 'registering');
  // If the clock runs into a level that was taken out here, the one that now stands in its place is meant.
  const running = $derived.by(() => {
    const { current_level } = desk.clock;
    const index = has_started ? draft.indexOf(current_level) : -1;
    return index >= 0 ? index : Math.max(0, Math.min(current_level, draft.rows.length - 1));
  });

  $effect.pre(() => {
    if (has_started && !is_saving && !is_overtaken) draft.bringForward(desk.clock.current_level);
  });

  async function save(): Promise<boolean> {
    is_saving = true;
    const input = { levels: draft.levels, current_level: running, was_level: desk.clock.current_level };
    is_saving = !is_edited || (await desk.orderWithUndo('structure', input)) !== null;
    return is_saving;
  }
</script>

<div class="narrow stack">
  <PageTitle title="Edit the structure" {back} />
  <SavePage {is_edited} readonly={!desk.may_run} disabled={is_overtaken} onsave={save} onsaved={() => goto(back)}>
    {#if is_overtaken}
      <Notice tone="warning" icon={TriangleAlert} title="The structure was changed on another device">
        <Button kind="solid" onclick={() => (original = desk.view.config.levels)}>Start from that</Button>
      </Notice>
    {/if}
    <ExpectedFinish levels={draft.levels} {running} />
    <StructureEditor
      {draft}
      denominations={desk.view.config.chip_set.map(({ value }) => value)}
      format={desk.format}
      running={has_started ? running : undefined}
    />
  </SavePage>
</div>

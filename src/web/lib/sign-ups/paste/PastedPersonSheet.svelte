<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { ANSWERS, type Answer } from '#rules/sign-ups/sign-ups.ts';
  import type { PasteChoice } from '#rules/views/sign-ups/paste-preview.ts';
  import PlayerFinder from '../PlayerFinder.svelte';
  import type { PasteDraft, PreviewPerson } from './paste-draft.svelte.ts';

  interface Props {
    draft: PasteDraft;
    person: PreviewPerson;
    index: number;
    onback: () => void;
  }

  let { draft, person, index, onback }: Props = $props();

  function choose(choice: Omit<PasteChoice, 'index'>): void {
    draft.choose({ index, is_skipped: false, ...choice });
    onback();
  }
</script>

<Sheet title={t('sign_ups.who_is', { name: person.name })} tall is_edited {onback}>
  {#if person.doubt}<p class="small wrap toned" data-tone="warning">
      {t('sign_ups.paste.check', { text: person.doubt })}
    </p>{/if}
  <SegmentedControl
    label={t('sign_ups.paste.answer_label')}
    options={ANSWERS.map((answer) => [answer, t('sign_ups.paste.answer', { answer })] as const)}
    bind:value={() => person.answer, (answer: Answer) => choose({ answer })}
  />
  <PlayerFinder
    suggested={person.candidate_ids.flatMap((id) => draft.player(id) ?? [])}
    chosen_id={person.player_id}
    onpick={({ id }) => choose({ player_id: id })}
  />
  {#snippet footer()}
    <Button wide onclick={() => choose({ player_id: null })}>{t('sign_ups.match_at_door')}</Button>
    <Button wide onclick={() => choose({ is_skipped: true })}>{t('sign_ups.paste.skip')}</Button>
  {/snippet}
</Sheet>

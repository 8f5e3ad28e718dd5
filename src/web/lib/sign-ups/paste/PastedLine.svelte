<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { STATUS_TONES } from '../sign-up-text.ts';
  import type { PasteDraft, PreviewPerson } from './paste-draft.svelte.ts';

  let { draft, person, onclick }: { draft: PasteDraft; person: PreviewPerson; onclick: () => void } = $props();

  const { name, guests, guests_before, player_id, candidate_ids, from, to } = $derived(person);
  const is_unsure = $derived(player_id === null && candidate_ids.length > 0);
  const match = $derived.by(() => {
    if (is_unsure)
      return t('sign_ups.may_be', {
        count: candidate_ids.length,
        name: draft.player(candidate_ids[0] ?? null)?.name ?? '',
      });
    return draft.player(player_id)?.name ?? t('sign_ups.new_player');
  });
</script>

<button type="button" {onclick}>
  <span class="grow">
    <strong class={['wrap', { muted: to === null }]}>
      {guests > 0 ? t('name.guest_of', { host: name, number: guests }) : name}
    </strong>
    <span class={['small wrap', is_unsure ? 'toned' : 'muted']} data-tone="warning">{match}</span>
    {#if from && guests !== guests_before}
      <span class="small toned" data-tone="warning">{t('sign_ups.paste.guests_were', { count: guests_before })}</span>
    {/if}
  </span>
  {#if to === null}
    <span class="small muted">{t('sign_ups.paste.skipped')}</span>
  {:else if to === from}
    <span class="small muted">{t('sign_ups.paste.still', { status: to })}</span>
  {:else}
    <span class="badge" data-tone={STATUS_TONES[to]}>
      {from && `${t('sign_ups.status', { status: from })} → `}{t('sign_ups.status', { status: to })}
    </span>
  {/if}
</button>

<style>
  .grow > * {
    display: block;
  }
  strong {
    font-weight: 600;
  }
</style>

<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { t } from '#lib/text/staff.ts';
  import { isSameName } from '#rules/core/name-matching.ts';
  import { describeStranger, STATUS_TONES } from '../sign-up-text.ts';
  import { isUnsure, type PasteDraft, type PreviewPerson } from './paste-draft.svelte.ts';

  let { draft, person, onclick }: { draft: PasteDraft; person: PreviewPerson; onclick: () => void } = $props();

  const { name, guests, guests_before, player_id, candidate_ids, doubt, from, to } = $derived(person);
  const match = $derived.by(() => {
    const player = draft.player(player_id);
    if (player) return isSameName(player.name, name) ? '' : player.name;
    const likeliest = draft.player(candidate_ids[0] ?? null);
    return likeliest
      ? t('sign_ups.may_be', { count: candidate_ids.length, name: likeliest.name })
      : describeStranger(name);
  });
</script>

<button type="button" {onclick}>
  <span class="grow">
    <strong class={['wrap', { muted: to === null }]}>
      {guests > 0 ? t('name.guest_of', { host: name, number: guests }) : name}
    </strong>
    {#if match}<span class={['small wrap', isUnsure(person) ? 'toned' : 'muted']} data-tone="warning">
        {match}
      </span>{/if}
    {#if doubt}<span class="small wrap toned" data-tone="warning">
        {t('sign_ups.paste.check', { text: doubt })}
      </span>{/if}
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
  <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
</button>

<style>
  .grow > * {
    display: block;
  }
  strong {
    font-weight: 600;
  }
</style>

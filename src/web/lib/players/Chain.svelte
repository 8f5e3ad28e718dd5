<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import type { KnockoutView } from '#rules/tournament/views/knockout-views.ts';
  import { capitalised, listed } from '#rules/wording.ts';
  import HitmenSheet from './HitmenSheet.svelte';

  let { player_id, knockouts }: { player_id: string; knockouts: KnockoutView[] } = $props();

  const desk = useDesk();
  const sheets = useSheets();
  const { money } = $derived(desk.format);

  function nameOf(one: { player_id: string }): string {
    return desk.floor.player(one.player_id)?.name ?? '';
  }

  function tell(knockout: KnockoutView): [what: string, money: string | false] {
    const { exit, head, hitmen } = knockout;
    const award = hitmen.find((hitman) => hitman.player_id === player_id);
    if (award) {
      const gain = `${money(award.cash)} in cash${award.onto_head > 0 ? `, ${money(award.onto_head)} onto the head` : ''}`;
      return [`Knocked out ${nameOf(knockout)}${hitmen.length > 1 ? ', shared' : ''}`, head > 0 && gain];
    }
    return [
      hitmen.length > 0 ? `Busted by ${listed(hitmen.map(nameOf))}` : capitalised(exit),
      head > 0 && `lost a head of ${money(head)}`,
    ];
  }
</script>

<ol class="lines" aria-label="Knockouts">
  {#each knockouts as knockout (knockout.action_id + knockout.player_id)}
    {const [what, gain] = $derived(tell(knockout))}
    <li>
      <div class="grow">
        <p class="wrap">{what}</p>
        <p class="small muted">Level {knockout.round_number}{gain ? ` · ${gain}` : ''}</p>
      </div>
      {#if desk.may_act && knockout.exit === 'bust'}
        <Button
          kind="bare"
          icon={Pencil}
          label="Change who knocked out {nameOf(knockout)}"
          onclick={() => sheets.open(HitmenSheet, { knockout })}
        />
      {/if}
    </li>
  {:else}
    <li class="muted">None yet.</li>
  {/each}
</ol>

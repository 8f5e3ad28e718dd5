<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { MAX_HAND_TEXT_LENGTH } from '#rules/core/limits.ts';
  import { describeHand, HAND_RANKS, isBeatenBy, nextCardsFor, type Hand } from '#rules/side-pots/high-hands.ts';

  interface Props {
    /** This is the hand as far as it has been chosen. */
    hand: Hand;
    to_beat: Hand | null;
    onpick: (hand: Hand) => unknown;
  }

  let { hand = $bindable(), to_beat, onpick }: Props = $props();

  let text = $state('');

  function mayWin(candidate: Hand): boolean {
    return to_beat === null || !isBeatenBy(candidate, to_beat);
  }

  /** The tap that completes a hand also records it. */
  function choose(chosen: Hand): unknown {
    if (chosen.rank && nextCardsFor(chosen.rank, chosen.cards).length === 0) return onpick(chosen);
    hand = chosen;
  }
</script>

{#if hand.rank === null}
  <ChoiceGroup label={t('side_pots.which_hand')}>
    {#each HAND_RANKS.map((rank) => ({ ...hand, rank })).filter(mayWin) as ranked (ranked.rank)}
      <Choice title={t('side_pot.hand', { hand: describeHand(ranked) })} onclick={() => choose(ranked)} />
    {/each}
  </ChoiceGroup>
  <Collapsible title={t('side_pots.type_the_hand')}>
    <Form action={t('side_pots.record')} onsubmit={() => onpick({ ...hand, text })}>
      <TextField label={t('side_pots.hand_in_words')} maxlength={MAX_HAND_TEXT_LENGTH} bind:value={text} />
    </Form>
  </Collapsible>
{:else}
  {const so_far = $derived(describeHand(hand))}
  <ChoiceGroup label={t('side_pots.which_cards', { rank: hand.rank, chosen: hand.cards.length })} across={1}>
    <div class="cards">
      {#each nextCardsFor(hand.rank, hand.cards) as value (value)}
        {const longer = $derived({ ...hand, cards: [...hand.cards, value] })}
        <Button kind="soft" disabled={!mayWin(longer)} onclick={() => choose(longer)}>{value}</Button>
      {/each}
    </div>
  </ChoiceGroup>
  <Button wide onclick={() => onpick(hand)}>{t('side_pots.record_only', { hand: so_far })}</Button>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.5rem, 1fr));
    gap: var(--space-2);
  }
</style>

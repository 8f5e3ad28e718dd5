<script lang="ts" generics="Bracket extends { basis_points: number[] }">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { MAX_BRACKETS } from '#rules/core/limits.ts';
  import type { BracketScale } from './bracket-scales.ts';
  import SharesField from './SharesField.svelte';

  interface Props {
    brackets: Bracket[];
    scale: BracketScale<Bracket>;
    onremove?: () => void;
  }

  let { brackets = $bindable(), scale, onremove }: Props = $props();

  let added: Bracket | undefined = $state.raw();

  function describeRange(bracket: Bracket): string {
    const start = scale.startOf(bracket);
    const next = Math.min(...brackets.map(scale.startOf).filter((other) => other > start));
    return next === Infinity
      ? t('prizes.bracket.or_more', { least: scale.write(start) })
      : scale.describeRange(start, next);
  }

  function clashOf(bracket: Bracket): string {
    const start = scale.startOf(bracket);
    const is_taken = brackets.some((other) => other !== bracket && scale.startOf(other) === start);
    return is_taken ? t('prizes.bracket.same_start', { least: scale.write(start) }) : '';
  }

  function remove(index: number): void {
    onremove?.();
    brackets.splice(index, 1);
  }

  function add(): void {
    const largest = brackets.reduce((a, b) => (scale.startOf(b) > scale.startOf(a) ? b : a));
    const bracket = { ...largest, basis_points: [...largest.basis_points] };
    scale.setStart(bracket, scale.startAfter(scale.startOf(largest)));
    brackets.push(bracket);
    added = brackets.at(-1);
  }
</script>

<div role="group" aria-label={scale.title}>
  {#each brackets as bracket, index (bracket)}
    <Collapsible
      title={describeRange(bracket)}
      status={bracket.basis_points.map((share) => share / 100).join(' / ')}
      open={bracket === added}
    >
      <div class="row from">
        <div class="grow">
          <ParsedField
            label={scale.start_label}
            parser={scale.parser}
            fault={clashOf(bracket)}
            bind:value={() => scale.startOf(bracket), (start: number) => scale.setStart(bracket, start)}
          />
        </div>
        <Button
          icon={Trash}
          label={t('prizes.bracket.remove')}
          disabled={brackets.length === 1}
          onclick={() => remove(index)}
        />
      </div>
      <SharesField bind:shares={bracket.basis_points} />
    </Collapsible>
  {/each}
</div>
<Button icon={Plus} disabled={brackets.length >= MAX_BRACKETS} onclick={add}>{t('prizes.bracket.add')}</Button>

<style>
  .from {
    align-items: end;
  }
</style>

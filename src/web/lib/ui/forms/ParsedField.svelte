<script lang="ts" generics="Value">
  import { untrack } from 'svelte';
  import { textOf } from '#lib/text/staff.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import Field from './Field.svelte';
  import type { FieldParser } from './field-parsers.ts';

  interface Props {
    label: string;
    hint?: string;
    placeholder?: string;
    /** The field takes the focus when its sheet opens. */
    first?: boolean;
    /** A fault stops the form from submitting, even though the text can be parsed. */
    fault?: string;
    /** The fault waits for a submit, since the field starts out empty, or since its parent shows it for several fields. */
    hides_fault?: boolean;
    parser: FieldParser<Value>;
    /** The value is the last text that could be parsed. While the text can't be, the form won't submit. */
    value: Value;
  }

  let { label, hint, placeholder, first, fault = '', hides_fault, parser, value = $bindable() }: Props = $props();

  let text = $state(untrack(() => parser.write(value)));
  let is_typing = $state(false);
  const parsed = $derived(parser.read(text));
  const error = $derived(parsed instanceof Refusal ? textOf(parsed.message) : '');

  // A value set from outside, such as by picking another template, replaces the text.
  $effect(() => {
    const written = parser.write(value);
    untrack(() => is_typing || (text = written));
  });

  function type(typed: string): void {
    is_typing = true;
    text = typed;
    if (!(parsed instanceof Refusal)) value = parsed;
  }
</script>

<Field {label} {hint} error={is_typing ? '' : error || (hides_fault ? '' : fault)}>
  {#snippet children(control)}
    <input
      {...control}
      {placeholder}
      data-first-focus={first}
      inputmode={parser.keyboard}
      autocomplete="off"
      bind:value={() => text, type}
      onfocus={({ currentTarget }) => currentTarget.select()}
      onblur={() => (is_typing = false)}
      oninvalid={() => (is_typing = false)}
      {@attach (input: HTMLInputElement) => input.setCustomValidity(error || fault)}
    />
  {/snippet}
</Field>

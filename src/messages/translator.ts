import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { present } from '../rules/core/assert.ts';
import type { Amount, Message, Param, Series } from '../rules/core/message.ts';
import { moneyFormatter } from '../rules/money/currency.ts';

/**
 * A catalogue has the wording of each message in one language, by its code, in ICU MessageFormat. In the web app the
 * build has parsed each wording already, so only FormatJS may read one.
 */
export type Catalogue = Readonly<Partial<Record<string, string>>>;

/** Tagged text is a stretch of a message that a page shows in its own way, such as `<b>…</b>`. */
interface TaggedText {
  tag: string;
  text: string;
}

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/**
 * Turns messages into the text of one language. Words, plurals and lists follow `language`. Figures follow `locale`,
 * which is the venue's, so that an amount looks the same to everyone in the room.
 */
export class Translator {
  // Parsing a message and making an Intl formatter each take longer than a whole action, so they are kept.
  readonly #formats = new Map<string, IntlMessageFormat>();
  readonly #numbers = new Map<string, Intl.NumberFormat>();
  readonly #plurals = new Map<string, Intl.PluralRules>();
  readonly #lists = new Map<string, Intl.ListFormat>();
  readonly #money = new Map<string, (amount: number) => string>();

  readonly #formatters: Formatters = {
    getNumberFormat: (_, options) =>
      cached(
        this.#numbers,
        JSON.stringify(options ?? {}),
        () => new Intl.NumberFormat(this.locale, options as Intl.NumberFormatOptions),
      ),
    // A time in a message is a time of day, in milliseconds after midnight, so no zone may shift it.
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(this.locale, { ...options, timeZone: 'UTC' }),
    getPluralRules: (_, options) =>
      cached(this.#plurals, options?.type ?? '', () => new Intl.PluralRules(this.language, options)),
  };

  constructor(
    private readonly catalogue: Catalogue,
    readonly language: string,
    readonly locale = language,
  ) {}

  readonly text = (message: Message): string => this.#format(message).format<unknown>(this.#values(message)) as string;

  /** Gives a message's text in order, with the stretches that are in one of `tags` set apart. */
  parts(message: Message, tags: readonly string[]): (string | TaggedText)[] {
    const values = this.#values(message);
    for (const tag of tags) values[tag] = (chunks: string[]): TaggedText => ({ tag, text: chunks.join('') });
    return this.#format(message)
      .formatToParts<TaggedText>(values as never)
      .map(({ value }) => value);
  }

  #format({ code }: Message): IntlMessageFormat {
    return cached(this.#formats, code, () => {
      const wording = present(this.catalogue[code], `the message ${code}`);
      return new IntlMessageFormat(wording, this.language, undefined, { formatters: this.#formatters });
    });
  }

  #values({ params }: Message): Record<string, unknown> {
    const values: Record<string, unknown> = { capital: this.#capitalise };
    for (const [name, param] of Object.entries(params))
      values[name] = typeof param === 'object' ? this.#write(param) : param;
    return values;
  }

  /** Serves the tag `<capital>`, for a parameter such as "level 3" that starts a sentence. */
  readonly #capitalise = (chunks: string[]): string => {
    const text = chunks.join('');
    return text.charAt(0).toLocaleUpperCase(this.language) + text.slice(1);
  };

  #write(param: Param): string {
    if (typeof param !== 'object') return String(param);
    if ('code' in param) return this.text(param);
    if ('currency' in param) return this.#writeMoney(param);
    return 'joined' in param ? this.#join(param.items, param.joined) : this.#join(param, 'and');
  }

  #writeMoney({ amount, currency }: Amount): string {
    return cached(this.#money, currency, () => moneyFormatter(currency, this.locale))(amount);
  }

  #join(items: readonly Param[], joined: Series['joined'] | 'and'): string {
    const texts = items.map((item) => this.#write(item));
    // Most lists have one item, and Intl takes a noticeable part of an action's time even for those.
    if (joined === 'as_sentences' || texts.length < 2) return texts.join(' ');
    if (joined === 'with_semicolons') return texts.join('; ');
    if (joined === 'with_slashes') return texts.join(' / ');
    if (joined === 'with_dots') return texts.join(' · ');
    const options = { and: {}, or: { type: 'disjunction' }, with_commas: { type: 'unit', style: 'short' } } as const;
    return cached(this.#lists, joined, () => new Intl.ListFormat(this.language, options[joined])).format(texts);
  }
}

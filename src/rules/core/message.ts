/**
 * This maps each message's code to its parameters. `scripts/message-types.ts` fills it in from the English catalogues.
 */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface ParamsByCode {}

export type MessageCode = keyof ParamsByCode;

/** A message is something to tell a person, in no language. `src/messages/` turns it into text. */
export interface Message {
  readonly code: MessageCode;
  readonly params: Params;
}

export interface Amount {
  /** The amount is a whole number of the currency's minor unit. */
  readonly amount: number;
  readonly currency: string;
}

/** A series is a list that the reader's language joins. A plain array is joined with "and". */
export interface Series {
  readonly items: readonly Param[];
  readonly joined: 'or' | 'with_commas' | 'with_semicolons' | 'with_slashes' | 'with_dots' | 'as_sentences';
}

/** A string is always someone's own text, such as a name, and is shown as it is. */
export type Param = string | number | boolean | Amount | Message | Series | readonly Param[];
export type Params = Readonly<Record<string, Param>>;

/** The parameters can be left out where the message has none. */
export type ParamsArgument<Code extends MessageCode> =
  Record<string, never> extends ParamsByCode[Code] ? [params?: ParamsByCode[Code]] : [params: ParamsByCode[Code]];

/** Puts a message into the reader's language. A view is handed one when it has to fill a field with text. */
export type Translate = (message: Message) => string;

export function message<Code extends MessageCode>(code: Code, ...params: ParamsArgument<Code>): Message;
export function message(code: MessageCode, params: Params = {}): Message {
  return { code, params };
}

/** Tells a message from another kind of outcome, where a function gives either its result or the reason for having none. */
export function isMessage(value: object | null): value is Message {
  return value !== null && 'code' in value && 'params' in value;
}

export function series(items: readonly Param[], joined: Series['joined']): Series {
  return { items, joined };
}

/** Makes one message of several whole sentences. Those that are null or false are left out. */
export function sentences(...all: (Message | null | undefined | false)[]): Message {
  const said = all.filter((one) => !!one);
  return said.length === 1 && said[0] ? said[0] : message('sentences', { all: series(said, 'as_sentences') });
}

/** Lists the whole sentences of a message, which has several only if `sentences` made it. */
export function sentencesIn(whole: Message): Message[] {
  if (whole.code !== 'sentences') return [whole];
  return ((whole.params.all as Series).items as Message[]).flatMap(sentencesIn);
}

/** Makes a message of one value with no words around it, such as an amount or a list. */
export function bareValue(value: Param): Message {
  return message('bare_value', { value });
}

/** Wraps text that is in words already, such as the server's answer on a phone, or the system's reason for a failure. */
export function verbatim(text: string): Message {
  return message('verbatim', { text });
}

/** Names a place as the room says it, such as "3rd". */
export function ordinal(place: number): Message {
  return message('ordinal', { place });
}

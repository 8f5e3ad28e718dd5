import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { present } from '../../rules/core/assert.ts';
import { message, sentencesIn, type Message, type Translate } from '../../rules/core/message.ts';
import { StaleWrite, type Grounds, type Refusal } from '../../rules/core/refusal.ts';

const STATUS: Record<Grounds, number> = {
  invalid: 400,
  signed_out: 401,
  forbidden: 403,
  unknown: 404,
  rules: 409,
  too_large: 413,
  too_often: 429,
  no_room: 507,
};

const Wording = z.object({
  detail: z.string().describe('For people'),
  message_code: z.string().describe('Which message `detail` is. One `code` can have several'),
  params: z.record(z.string(), z.unknown()).describe('The values in `detail`, by name'),
});
type Wording = z.infer<typeof Wording>;

const Fault = z.object({
  field: z.string().nullable().describe('Its path, such as `config.levels[2].seconds`. Null if no one field is meant'),
  ...Wording.shape,
  detail: z.string().describe('A whole sentence, without the path'),
});
type Fault = z.infer<typeof Fault>;

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs'),
    ...Wording.shape,
    faults: z
      .array(Fault)
      .optional()
      .describe('With invalid_input, and wherever else a field is at fault: each sentence of `detail`, in order'),
    current: z.record(z.string(), z.unknown()).optional().describe('With stale_write: what `seen` named, as it is now'),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;

function wordingOf(reason: Message, translate: Translate): Wording {
  return { detail: translate(reason), message_code: reason.code, params: reason.params };
}

function namesAField({ code }: Message): boolean {
  return code === 'refusal.invalid_input.field';
}

function faultIn(sentence: Message, translate: Translate): Fault {
  const { field, reason } = namesAField(sentence)
    ? (sentence.params as { field: string; reason: Message })
    : { field: null, reason: sentence };
  // A schema's reason is wrapped only to give it a full stop, and a program wants the reason's own code.
  const { code, params } = reason.code === 'invalid.as_sentence' ? (reason.params.reason as Message) : reason;
  return { field, detail: translate(reason), message_code: code, params };
}

/** Answers with a problem document, as RFC 9457 defines it. */
function problemResponse(
  status: number,
  fields: Omit<Problem, 'type' | 'title' | 'status'>,
  headers: Record<string, string> = {},
): Response {
  const body: Problem = {
    type: 'about:blank',
    title: present(STATUS_CODES[status], 'the name of the status'),
    status,
    ...fields,
  };
  return Response.json(body, { status, headers: { 'content-type': 'application/problem+json', ...headers } });
}

export function problemFor(refusal: Refusal, translate: Translate): Response {
  const { code, message: reason, grounds, retry_after_ms } = refusal;
  const headers: Record<string, string> = {};
  if (retry_after_ms !== undefined) headers['retry-after'] = String(Math.ceil(retry_after_ms / 1000));
  if (grounds === 'signed_out') headers['www-authenticate'] = 'Bearer';
  const all = sentencesIn(reason);
  const faults =
    code === 'invalid_input' || all.some(namesAField) ? all.map((one) => faultIn(one, translate)) : undefined;
  const current = refusal instanceof StaleWrite ? refusal.current : undefined;
  return problemResponse(STATUS[grounds], { code, ...wordingOf(reason, translate), faults, current }, headers);
}

/** Answers a request that failed through a bug, or for another cause that the client can't mend. */
export function serverFault(translate: Translate): Response {
  return problemResponse(500, { code: 'fault', ...wordingOf(message('refusal.fault'), translate) });
}

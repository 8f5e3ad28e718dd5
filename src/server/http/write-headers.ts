import { z } from 'zod';
import { MAX_WAIT_MS } from '../../rules/core/limits.ts';
import { because } from '../../rules/core/schema-messages.ts';
import { Id } from '../../rules/core/units.ts';

export const WriteHeaders = z.object({
  'Idempotency-Key': z
    .string()
    .regex(/^[!-~]{1,200}$/, because('invalid.idempotency_key'))
    .optional()
    .describe('Becomes the action id. A repeat changes nothing and gets the same outcome'),
  'Operator-Id': Id.optional().describe('Whose action it is. If someone else is signed in, the reply is 401'),
  'Waited-Ms': z
    .string()
    .regex(/^\d{1,15}$/, because('invalid.waited_ms'))
    .transform(Number)
    .refine((waited_ms) => waited_ms <= MAX_WAIT_MS, because('invalid.waited_ms'))
    .optional()
    .describe('How long the write waited on its device. Its money goes through the till that was in use then'),
});

import { isSecureOrigin } from '../server/push/push-services.ts';
import { CommandError } from './flags.ts';

/** Reads the push services that the operator names beside the known ones. */
export function readPushOrigins(flag: string | undefined, public_url: string | null | undefined): string[] {
  if (flag === undefined) return [];
  if (!public_url || !isSecureOrigin(public_url))
    throw new CommandError('--push-origin needs a --public-url that starts with https://.');
  return flag.split(',').map((text) => {
    const url = URL.parse(text.trim());
    if (url && url.href === `${url.origin}/` && isSecureOrigin(url.origin)) return url.origin;
    throw new CommandError('--push-origin takes HTTPS addresses with no path, such as https://push.example.org.');
  });
}

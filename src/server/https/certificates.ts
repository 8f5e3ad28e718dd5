import { createPrivateKey, X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import pLimit from 'p-limit';
import { present } from '../../rules/core/assert.ts';
import { DAY_MS } from '../../rules/core/durations.ts';
import type { KeyedCertificate } from '../../venue/box/authority.ts';
import { attempt } from '../../venue/core/system-services.ts';
import type { Venue } from '../../venue/venue.ts';
import { AddedHosts } from './added-hosts.ts';
import type { HttpsFile } from './https-file.ts';
import type { BoxNames } from './local-names.ts';

/** iOS refuses a certificate that lasts over 825 days. */
const LIFETIME_MS = 820 * DAY_MS;
/** A certificate starts this far back, for phones whose date is behind the box's. */
const BACKDATED_MS = 30 * DAY_MS;
/** A new certificate brings the warning back, so it is made at a start if it can be, and not during play. */
const RENEW_AT_START_MS = 90 * DAY_MS;
const RENEW_WHILE_RUNNING_MS = 7 * DAY_MS;
/** A new certificate keeps the old one's addresses, up to this many names, for a box that moves between rooms. */
const MAX_NAMES = 40;
/** Anyone can claim a date, so only this many certificates in a run are made on a stranger's word. */
const MAX_CLAIMED_DATES = 3;

function covers(certificate: X509Certificate, name: string): boolean {
  return (isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name)) !== undefined;
}

function ipv4AddressesIn({ subjectAltName = '' }: X509Certificate): string[] {
  return [...subjectAltName.matchAll(/IP Address:([\d.]+)(?:,|$)/g)].map(([, address = '']) => address);
}

function isValidAt({ validFromDate, validToDate }: X509Certificate, at_ms: number, margin_ms: number): boolean {
  return validFromDate.getTime() <= at_ms && at_ms + margin_ms < validToDate.getTime();
}

/** Gives null if the two don't make a certificate and its key, as in a file that was damaged. */
function parse({ cert, key }: KeyedCertificate): X509Certificate | null {
  try {
    const certificate = new X509Certificate(cert);
    return certificate.checkPrivateKey(createPrivateKey(key)) ? certificate : null;
  } catch {
    return null;
  }
}

/**
 * Makes the box's certificate, and decides when it needs a new one. A browser ties a warning that was tapped through to
 * the certificate, so that is as seldom as can be.
 */
export class Certificates {
  readonly added_hosts: AddedHosts;
  #current: { pem: KeyedCertificate; parsed: X509Certificate } | null = null;
  /** This is the authority, in PEM, that is known to have signed the present certificate. */
  #signed_by: string | null = null;
  #claimed_dates = 0;
  readonly #one_at_a_time = pLimit(1);

  private constructor(
    private readonly venue: Venue,
    private readonly file: HttpsFile,
    private readonly names: () => BoxNames,
  ) {
    const isCovered = (name: string): boolean => covers(present(this.#current, 'a certificate').parsed, name);
    this.added_hosts = new AddedHosts(file, isCovered, venue.system);
  }

  static async open(venue: Venue, file: HttpsFile, names: () => BoxNames): Promise<Certificates> {
    const certificates = new Certificates(venue, file, names);
    const pem = file.kept.certificate;
    const parsed = pem && parse(pem);
    if (pem && parsed) certificates.#current = { pem, parsed };
    await certificates.#renewIfDue(RENEW_AT_START_MS);
    return certificates;
  }

  get current(): KeyedCertificate {
    return present(this.#current, 'a certificate').pem;
  }

  /** These are SHA-256 fingerprints, as browsers show them. A replica has no authority until the main box's arrives. */
  get fingerprints(): { certificate: string; authority: string | null } {
    const authority = this.venue.storage.authority.current;
    return {
      certificate: present(this.#current, 'a certificate').parsed.fingerprint256,
      authority: authority && new X509Certificate(authority.cert).fingerprint256,
    };
  }

  /**
   * `device_at_ms` is the date on a device that is about to connect. It counts only on a box that has forgotten its
   * own, which can't learn it from the staff until they have got past the certificate.
   */
  renewIfDue(device_at_ms?: number): Promise<void> {
    return this.#one_at_a_time(() => this.#renewIfDue(RENEW_WHILE_RUNNING_MS, device_at_ms));
  }

  async #renewIfDue(margin_ms: number, device_at_ms?: number): Promise<void> {
    const { date, system } = this.venue;
    const old = this.#current?.parsed;
    const claimed_ms = this.#claimed_dates < MAX_CLAIMED_DATES ? device_at_ms : undefined;
    const now_ms = date.is_in_doubt ? claimed_ms : system.time.now().at_ms;
    const [own, added] = [this.names(), this.added_hosts.names];
    const needed = [...own.needed, ...added.needed];
    const is_in_date = !old || now_ms === undefined || isValidAt(old, now_ms, margin_ms);
    if (old && is_in_date && needed.every((name) => covers(old, name)) && this.#isOwn(old)) return;

    if (date.is_in_doubt && !is_in_date) this.#claimed_dates += 1;
    const from_ms =
      now_ms === undefined
        ? Math.max(date.best_guess_ms - BACKDATED_MS, old?.validFromDate.getTime() ?? 0)
        : now_ms - BACKDATED_MS;
    const names = [...new Set([...needed, ...added.optional, ...own.optional, ...(old ? ipv4AddressesIn(old) : [])])];
    await this.#issue(names.slice(0, Math.max(MAX_NAMES, needed.length)), from_ms);
    if (old) system.log('info', 'Made a new certificate', { fingerprint: this.fingerprints.certificate });
  }

  /** Says whether the venue's authority signed the certificate, or there is as yet no better one to be had. */
  #isOwn(certificate: X509Certificate): boolean {
    const { current, may_be_chosen_here } = this.venue.storage.authority;
    // A main box that could not save its authority tries again at its next start.
    if (!current) return !may_be_chosen_here || this.#signed_by !== null;
    if (this.#signed_by !== current.cert && certificate.verify(new X509Certificate(current.cert).publicKey))
      this.#signed_by = current.cert;
    return this.#signed_by === current.cert;
  }

  /** A full disk must not keep the staff out, so a certificate that can't be saved is still served. */
  async #issue(names: string[], from_ms: number): Promise<void> {
    const { system } = this.venue;
    const { authority } = this.venue.storage;
    const { issueAuthority, issueCertificate } = await import('./issue.ts');
    const saved = authority.current;
    // A replica that has no authority yet signs with one that it never saves or hands out.
    const signer = saved ?? (await issueAuthority());
    if (!saved && authority.may_be_chosen_here)
      attempt(system, 'Could not save the certificate authority', () => authority.choose(signer));
    const pem = await issueCertificate(signer, names, { from_ms, to_ms: from_ms + LIFETIME_MS });
    this.#current = { pem, parsed: new X509Certificate(pem.cert) };
    this.#signed_by = signer.cert;
    attempt(system, 'Could not save the certificate', () => this.file.keep({ certificate: pem }));
  }
}

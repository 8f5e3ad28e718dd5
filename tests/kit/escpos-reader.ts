// Reads ESC/POS as a printer would, and throws on any command that a receipt has no need of.

const [ESC, FS, GS] = [0x1b, 0x1c, 0x1d];
const UPPER_HALVES = {
  0: 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─',
  16: new TextDecoder('windows-1252').decode(Uint8Array.from({ length: 128 }, (_, index) => 128 + index)),
  17: new TextDecoder('ibm866').decode(Uint8Array.from({ length: 128 }, (_, index) => 128 + index)),
  19: `${'\ufffd'.repeat(0xc4 - 128)}─${'\ufffd'.repeat(0xd5 - 0xc5)}€`,
};

/** Returns the lines of one job. Text is a string, and a picture is `{dots}`, with its rows drawn in `#` and spaces. */
export function printedLinesOf(job) {
  const lines = [];
  let [at, page, text, is_cut] = [0, 0, '', false];
  const take = (...bytes) => bytes.every((byte, index) => job[at + index] === byte) && (at += bytes.length);
  if (!take(ESC, 0x40)) throw new Error('A job starts by resetting the printer');
  while (at < job.length) {
    if (take(0x0a)) {
      if (text) lines.push(text);
      text = '';
    } else if (take(0x0d) || take(FS, 0x2e)) continue;
    else if (take(ESC, 0x74)) page = job[at++];
    else if (take(ESC, 0x4d) || take(ESC, 0x45) || take(ESC, 0x61) || take(GS, 0x21)) at += 1;
    else if (take(GS, 0x56, 0)) is_cut = true;
    else if (take(GS, 0x76, 0x30, 0)) {
      const [width, height] = [job[at] + 256 * job[at + 1], job[at + 2] + 256 * job[at + 3]];
      const bits = (byte) => byte.toString(2).padStart(8, '0').replaceAll('0', ' ').replaceAll('1', '#');
      const row = (_, y) => [...job.subarray(at + 4 + y * width, at + 4 + (y + 1) * width)].map(bits).join('');
      lines.push({ dots: Array.from({ length: height }, row) });
      at += 4 + width * height;
    } else if (job[at] < 0x20 || job[at] === 0x7f) throw new Error(`Byte ${at} is the command ${job[at]}`);
    else {
      const byte = job[at++];
      text += byte < 0x80 ? String.fromCharCode(byte) : (UPPER_HALVES[page]?.[byte - 0x80] ?? '\ufffd');
    }
  }
  if (!is_cut) throw new Error('A job ends by cutting the paper');
  return lines;
}

/** Returns each line's words, with "(picture)" for a picture. */
export function printedTextOf(job) {
  return printedLinesOf(job).map((line) => (line.dots ? '(picture)' : line.trim().replace(/ +/g, ' ')));
}

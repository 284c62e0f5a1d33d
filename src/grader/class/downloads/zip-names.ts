// The names of the files in a zip archive.
import { isUtf8 } from 'node:buffer';

/** The characters from 128 up in code page 437, the format's original encoding. */
const CODE_PAGE_437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
const ASCII_SIZE = 128;
/** It starts at the root or at a drive, or it has `..` as one of its parts. */
const LEADS_OUTSIDE = /^\/|^[a-z]:|(?:^|\/)\.\.(?:\/|$)/i;

/** macOS writes UTF-8 without setting the flag for it, and some Windows tools write backslashes. */
export function decodeName(bytes: Buffer): string {
  const name = isUtf8(bytes) ? bytes.toString() : Array.from(bytes, fromCodePage437).join('');
  return name.replaceAll('\\', '/').normalize();
}

function fromCodePage437(byte: number): string {
  return byte < ASCII_SIZE ? String.fromCharCode(byte) : CODE_PAGE_437[byte - ASCII_SIZE];
}

/** Whether a file of that name would be written outside the folder that is being filled. */
export function leadsOutside(name: string): boolean {
  return LEADS_OUTSIDE.test(name);
}

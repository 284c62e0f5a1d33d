// Making names for files from text that students chose.

/** Control characters, and those that Windows does not allow in a name. */
const FORBIDDEN = /[\p{Cc}<>:"/\\|?*]/gu;
/** Windows takes these for devices, whatever their ending. */
const DEVICE = /^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i;

/** A name that is one ordinary, visible file on any system. */
export function safeName(name: string): string {
  return name
    .replace(FORBIDDEN, '_')
    .replace(/^\.|^$/, '_')
    .replace(DEVICE, '_');
}

/** `wanted`, or else the first of "wanted (2)", "wanted (3)" and so on that is not taken. */
export function firstFreeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted} (${count})`;
  return name;
}

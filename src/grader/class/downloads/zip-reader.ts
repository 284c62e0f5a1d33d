// Reads a zip archive from its central directory, which has the sizes even if the archive was
// written as a stream. Nothing in it is trusted. The numbers after `readUInt` are the offsets of
// fields, as PKWARE's specification of the format gives them.
import { isUtf8 } from 'node:buffer';
import { inflateRawSync } from 'node:zlib';
import { checkSize, UnreadableError } from '../../run/errors.js';
import {
  crc32,
  DIRECTORY_ENTRY_SIGNATURE,
  END_RECORD_SIGNATURE,
  LOCAL_HEADER_SIGNATURE,
  NO_COMPRESSION,
} from './zip-writer.js';

/** Limit: files and folders that one zip archive lists, be it a class's or a student's. */
const MAX_ARCHIVE_ENTRIES = 200_000;
/** Limit: bytes in that list. */
const MAX_ARCHIVE_LIST_BYTES = 50_000_000;

/** An archive in a file or in memory. Only the parts that are needed are read. */
export interface Bytes {
  readonly size: number;
  slice(start: number, length: number): Buffer;
}

export interface ZipFile {
  /** As the archive gives it, so it may lead anywhere. */
  readonly name: string;
  /** What `read` gives is never longer than this. */
  readonly size: number;
  read(): Buffer;
}

interface DirectoryEntry {
  readonly name: string;
  readonly isFile: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

const END_RECORD_SIZE = 22;
const MAX_COMMENT_SIZE = 0xffff;
const DIRECTORY_ENTRY_SIZE = 46;
const LOCAL_HEADER_SIZE = 30;
const ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
const ZIP64_LOCATOR_SIZE = 20;
const ZIP64_END_RECORD_SIZE = 56;
const ZIP64_FIELD = 0x0001;
/** A 32-bit field with this value has its real one in the zip64 field. */
const SEE_ZIP64 = 0xffffffff;
const UNICODE_NAME_FIELD = 0x7075;
/** That field has a version and a checksum before the name. */
const UNICODE_NAME_START = 5;
const ENCRYPTED_FLAG = 1;
const DEFLATE = 8;
/** Deflate can make a file a little longer, but not by more than its own size and this. */
const MAX_DEFLATE_OVERHEAD = 1024;
const FILE_TYPE_MASK = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** Lists an archive's files, without its folders and links. It inflates nothing. */
export function readZip(bytes: Bytes): ZipFile[] {
  const directory = unlessCutShort(() => findDirectory(bytes));
  checkSize(directory.count, MAX_ARCHIVE_ENTRIES, 'files and folders');
  checkSize(directory.size, MAX_ARCHIVE_LIST_BYTES, 'bytes in its list of files');
  const entries = unlessCutShort(() =>
    readDirectory(part(bytes, directory.offset, directory.size)),
  );
  // Each file must end before the next begins, or many could share the same compressed bytes.
  entries.sort((a, b) => a.offset - b.offset);
  return entries.flatMap((entry, i) => {
    const end = entries.at(i + 1)?.offset ?? directory.offset;
    const read = (): Buffer => readFile(bytes, entry, end);
    return entry.isFile ? [{ name: entry.name, size: entry.size, read }] : [];
  });
}

function damaged(cause: string): UnreadableError {
  return new UnreadableError(`it is damaged: ${cause}`);
}

/** A buffer throws `RangeError` for a field that lies past its end. */
function unlessCutShort<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? damaged('its list of files is cut short') : error;
  }
}

function part(bytes: Bytes, start: number, length: number): Buffer {
  if (start + length > bytes.size) throw damaged('a part of it is missing');
  return bytes.slice(start, length);
}

function uint64(buffer: Buffer, at: number): number {
  return Number(buffer.readBigUInt64LE(at));
}

function findDirectory(bytes: Bytes): { count: number; size: number; offset: number } {
  const length = Math.min(bytes.size, ZIP64_LOCATOR_SIZE + END_RECORD_SIZE + MAX_COMMENT_SIZE);
  const tail = bytes.slice(bytes.size - length, length);
  let end = length - END_RECORD_SIZE;
  while (end >= 0 && tail.readUInt32LE(end) !== END_RECORD_SIGNATURE) end--;
  if (end < 0) throw new UnreadableError('it is not a zip archive, or its end is missing');

  const locator = end - ZIP64_LOCATOR_SIZE;
  if (locator >= 0 && tail.readUInt32LE(locator) === ZIP64_LOCATOR_SIGNATURE) {
    const record = part(bytes, uint64(tail, locator + 8), ZIP64_END_RECORD_SIZE);
    return { count: uint64(record, 32), size: uint64(record, 40), offset: uint64(record, 48) };
  }
  return {
    count: tail.readUInt16LE(end + 10),
    size: tail.readUInt32LE(end + 12),
    offset: tail.readUInt32LE(end + 16),
  };
}

/** It goes by the directory's size, as some tools let the count overflow. */
function readDirectory(directory: Buffer): DirectoryEntry[] {
  const entries: DirectoryEntry[] = [];
  let at = 0;
  while (at < directory.length) {
    if (directory.readUInt32LE(at) !== DIRECTORY_ENTRY_SIGNATURE) {
      throw damaged('its list of files cannot be read');
    }
    const nameStart = at + DIRECTORY_ENTRY_SIZE;
    const extraStart = nameStart + directory.readUInt16LE(at + 28);
    const commentStart = extraStart + directory.readUInt16LE(at + 30);
    const name = directory.subarray(nameStart, extraStart);
    const extra = directory.subarray(extraStart, commentStart);
    entries.push(readEntry(directory.subarray(at, nameStart), name, extra));
    checkSize(entries.length, MAX_ARCHIVE_ENTRIES, 'files and folders');
    at = commentStart + directory.readUInt16LE(at + 32);
  }
  return entries;
}

function readEntry(header: Buffer, nameBytes: Buffer, extra: Buffer): DirectoryEntry {
  const unicodeName = extraField(extra, UNICODE_NAME_FIELD).subarray(UNICODE_NAME_START);
  const name = decodeName(unicodeName.length > 0 ? unicodeName : nameBytes);
  const isLink = (header.readUInt16LE(40) & FILE_TYPE_MASK) === SYMBOLIC_LINK;
  const [size, packedSize, offset] = widen(
    [header.readUInt32LE(24), header.readUInt32LE(20), header.readUInt32LE(42)],
    extraField(extra, ZIP64_FIELD),
  );
  return {
    name,
    isFile: !isLink && !name.endsWith('/'),
    isEncrypted: (header.readUInt16LE(8) & ENCRYPTED_FLAG) !== 0,
    method: header.readUInt16LE(10),
    crc: header.readUInt32LE(16),
    size,
    packedSize,
    offset,
  };
}

/** The zip64 field holds, in order, just those values that 32 bits could not. */
function widen(values: readonly number[], zip64: Buffer): number[] {
  let at = 0;
  return values.map((value) => {
    if (value !== SEE_ZIP64) return value;
    const wide = uint64(zip64, at);
    at += BigUint64Array.BYTES_PER_ELEMENT;
    return wide;
  });
}

/** Each extra field is an id, a length and its data. The data of a missing one is empty. */
function extraField(extra: Buffer, id: number): Buffer {
  let at = 0;
  while (at + 4 <= extra.length) {
    const end = at + 4 + extra.readUInt16LE(at + 2);
    if (extra.readUInt16LE(at) === id) return extra.subarray(at + 4, end);
    at = end;
  }
  return extra.subarray(0, 0);
}

function readFile(bytes: Bytes, entry: DirectoryEntry, end: number): Buffer {
  const { name, method, size, packedSize, offset } = entry;
  if (entry.isEncrypted) throw new UnreadableError('it needs a password');
  if (method !== NO_COMPRESSION && method !== DEFLATE) {
    throw new UnreadableError(`it uses compression method ${method}, and not the usual Deflate`);
  }
  const header = part(bytes, offset, LOCAL_HEADER_SIZE);
  if (header.readUInt32LE(0) !== LOCAL_HEADER_SIGNATURE) throw damaged(`${name} is missing`);
  const start = offset + LOCAL_HEADER_SIZE + header.readUInt16LE(26) + header.readUInt16LE(28);
  if (start + packedSize > end) throw damaged(`${name} overlaps what follows it`);

  const isPlausible = packedSize <= 2 * size + MAX_DEFLATE_OVERHEAD;
  const data = isPlausible ? decompress(part(bytes, start, packedSize), entry) : undefined;
  if (data?.length !== size || crc32(data) !== entry.crc) {
    throw damaged(`${name} does not match its stated size and checksum`);
  }
  return data;
}

/** It gives up as soon as the output is longer than the stated size. */
function decompress(packed: Buffer, { method, size }: DirectoryEntry): Buffer | undefined {
  if (method === NO_COMPRESSION || packed.length === 0) return packed;
  try {
    return inflateRawSync(packed, { maxOutputLength: size + 1 });
  } catch {
    return undefined;
  }
}

// The names of the files in a zip archive.

/** The characters from 128 up in code page 437, the format's original encoding. */
const CODE_PAGE_437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
const ASCII_SIZE = 128;
/** It starts at the root or at a drive, or it has `..` as one of its parts. */
const LEADS_OUTSIDE = /^\/|^[a-z]:|(?:^|\/)\.\.(?:\/|$)/i;

/** macOS writes UTF-8 without setting the flag for it, and some Windows tools write backslashes. */
function decodeName(bytes: Buffer): string {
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

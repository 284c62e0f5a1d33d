// Zip archives, read with yauzl and written with yazl. Nothing in one that is read is trusted.
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import CRC32 from 'crc-32';
import * as yauzl from 'yauzl';
import * as yazl from 'yazl';
import { groupBy, lazy } from '../../../internal/lists.js';
import { checkSize, messageOf, UnreadableError } from '../../run/errors.js';
import { byName, contentOf, type Entry } from './entries.js';

/** Limit: files and folders that one zip archive lists, be it a class's or a student's. */
const MAX_ARCHIVE_ENTRIES = 200_000;
/** Limit: bytes in that list. */
const MAX_ARCHIVE_LIST_BYTES = 50_000_000;

/** Only the end records and a comment follow the list. */
const MAX_BYTES_AFTER_LIST = 66_000;
const UTF8_NAME_FLAG = 0x800;
const STORED_AND_DEFLATED = [0, 8];
/** The upper half of an entry's attributes is its Unix mode. */
const FILE_TYPE_MASK = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface Archive {
  readonly root: Entry;
  /** The names that lead outside the archive. `root` does not hold those files. */
  readonly unsafeNames: readonly string[];
  readonly close: () => void;
}

/** Lists an archive, and inflates nothing. @throws `UnreadableError` */
export async function openZip(file: Entry): Promise<Archive> {
  // One unsafe name must not stop a class's archive from being listed, so names are decoded here.
  const options = { autoClose: false, decodeStrings: false };
  const opening =
    file.path === undefined
      ? yauzl.fromBufferPromise(await contentOf(file), options)
      : yauzl.openPromise(file.path, options);
  const zip = await opening.catch(refuse('it is not a zip archive, or its end is damaged'));
  try {
    const files = await listFiles(zip).catch(refuse('its list of files is damaged'));
    const isSafe = ({ name }: Entry): boolean => yauzl.validateFileName(name) === null;
    const safe = files.filter(isSafe).map((each) => renamed(each, posix.normalize(each.name)));
    return {
      root: folderOf(file.name, safe),
      unsafeNames: files.filter((each) => !isSafe(each)).map(({ name }) => name),
      close: () => {
        zip.close();
      },
    };
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** An error from a system call is the machine's, and any other is the archive's. */
function refuse(cause: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof UnreadableError || 'syscall' in (error as Error)) throw error;
    throw new UnreadableError(`${cause} (${messageOf(error).replace(/\.(?: .*)?$/, '')})`);
  };
}

async function listFiles(zip: yauzl.ZipFile): Promise<Entry[]> {
  const listStart = Number(zip.readEntryCursor);
  checkSize(zip.entryCount, MAX_ARCHIVE_ENTRIES, 'files and folders');
  checkSize(zip.fileSize - listStart, MAX_ARCHIVE_LIST_BYTES, 'bytes in its list of files');
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  // Some tools let a count of over 65,535 overflow, and the files past it would go unseen.
  if (zip.fileSize - Number(zip.readEntryCursor) > MAX_BYTES_AFTER_LIST) {
    throw new UnreadableError('it has more files than it states, so unzip it with another program');
  }
  entries.sort((a, b) => a.relativeOffsetOfLocalHeader - b.relativeOffsetOfLocalHeader);
  return entries.map((entry, i) => {
    const name = nameOf(entry);
    const end = entries.at(i + 1)?.relativeOffsetOfLocalHeader ?? listStart;
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE_MASK) === SYMBOLIC_LINK;
    return {
      name,
      kind: isLink ? 'other' : 'file',
      size: entry.uncompressedSize,
      children: NO_CHILDREN,
      read: () => inflate(zip, entry, end).catch(refuse(`${name} is damaged`)),
    };
  });
}

const NO_CHILDREN = (): Entry[] => [];

/** macOS writes names in UTF-8, with their accents apart, and does not set the flag for it. */
function nameOf({ fileNameRaw, extraFields }: yauzl.Entry): string {
  const flag = isUtf8(fileNameRaw) ? UTF8_NAME_FLAG : 0;
  const refusesBackslashes = false;
  return yauzl.getFileNameLowLevel(flag, fileNameRaw, extraFields, refusesBackslashes).normalize();
}

/** yauzl stops as soon as there are more bytes than the entry states. */
async function inflate(zip: yauzl.ZipFile, entry: yauzl.Entry, end: number): Promise<Buffer> {
  const method = entry.compressionMethod;
  if (entry.isEncrypted()) throw new UnreadableError('it needs a password');
  if (!STORED_AND_DEFLATED.includes(method)) {
    throw new UnreadableError(`it uses compression method ${method}, and not the usual Deflate`);
  }
  // Each file must end before the next begins, or many could share the same compressed bytes.
  if (entry.relativeOffsetOfLocalHeader + entry.compressedSize > end) {
    throw new Error('it overlaps another file');
  }
  const data = await buffer(await zip.openReadStreamPromise(entry));
  if (CRC32.buf(data) >>> 0 !== entry.crc32) throw new Error('its checksum is wrong');
  return data;
}

function renamed(file: Entry, name: string): Entry {
  return { ...file, name };
}

/** The names of `files` are relative to the folder. One that ends in a slash only says that a folder is there. */
function folderOf(name: string, files: readonly Entry[]): Entry {
  const children = lazy(() => {
    const loose = files.filter((file) => file.name !== '' && !file.name.includes('/'));
    const nested = files.filter((file) => file.name.includes('/'));
    const folders = [...groupBy(nested, (file) => file.name.split('/', 1)[0])].map(
      ([folder, inside]) => {
        const inner = inside.map((file) => renamed(file, file.name.slice(folder.length + 1)));
        return folderOf(folder, inner);
      },
    );
    return [...loose, ...folders].sort(byName);
  });
  return { name, kind: 'folder', size: 0, children, read: () => Promise.resolve(Buffer.alloc(0)) };
}

const EXECUTABLE_MODE = 0o100755;
const ORDINARY_MODE = 0o100644;

/** Makes an archive in which scripts are executable. The same files always give the same bytes. */
export function writeZip(files: ReadonlyMap<string, Buffer>): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  const earliestDate = { mtime: new Date(1980, 0, 1), forceDosTimestamp: true };
  for (const [path, data] of files) {
    const mode = data.toString('latin1', 0, 2) === '#!' ? EXECUTABLE_MODE : ORDINARY_MODE;
    zip.addBuffer(data, path, { ...earliestDate, mode });
  }
  zip.end();
  return buffer(zip.outputStream);
}

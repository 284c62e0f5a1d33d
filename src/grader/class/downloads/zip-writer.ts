// Writes a zip archive without compression. An archive is each file behind a local header, then a
// central directory that lists the files, then an end record that says where the directory is.
import { listOf } from '../../../internal/lists.js';

export const LOCAL_HEADER_SIGNATURE = 0x04034b50;
export const DIRECTORY_ENTRY_SIGNATURE = 0x02014b50;
export const END_RECORD_SIGNATURE = 0x06054b50;

/** Version 1.0 of the format is enough to read the archive. */
const VERSION_NEEDED = 10;
/** Unix (3) and version 3.0 (0x1e). Readers apply file modes only if an archive was made on Unix. */
const MADE_ON_UNIX = 0x031e;
const UTF8_NAMES_FLAG = 0x800;
export const NO_COMPRESSION = 0;
/** The earliest time and date that the format can hold. */
const MIDNIGHT = 0;
const JANUARY_1_1980 = 0x21;

const EXECUTABLE_MODE = 0o100755;
const ORDINARY_MODE = 0o100644;
/** CRC-32's polynomial, with its bits reversed. */
const CRC_POLYNOMIAL = 0xedb88320;

/** Makes an archive in which scripts are executable. The same files always give the same bytes. */
export function zip(files: ReadonlyMap<string, Buffer>): Buffer {
  const entries: Buffer[] = [];
  const directoryEntries: Buffer[] = [];
  let offset = 0;
  for (const [path, data] of files) {
    const name = Buffer.from(path);
    const fields = commonFields(name, data);
    const entry = Buffer.concat([uint32(LOCAL_HEADER_SIGNATURE), fields, name, data]);
    entries.push(entry);
    directoryEntries.push(directoryEntry(name, fields, modeOf(data), offset));
    offset += entry.length;
  }
  const directory = Buffer.concat(directoryEntries);
  return Buffer.concat([...entries, directory, endRecord(files.size, directory.length, offset)]);
}

/** The fields that a file's local header and its directory entry both have. */
function commonFields(name: Buffer, data: Buffer): Buffer {
  return Buffer.concat([
    uint16(VERSION_NEEDED),
    uint16(UTF8_NAMES_FLAG),
    uint16(NO_COMPRESSION),
    uint16(MIDNIGHT),
    uint16(JANUARY_1_1980),
    uint32(crc32(data)),
    uint32(data.length), // compressed size
    uint32(data.length), // original size
    uint16(name.length),
    uint16(0), // length of the extra field
  ]);
}

function directoryEntry(name: Buffer, fields: Buffer, mode: number, offset: number): Buffer {
  return Buffer.concat([
    uint32(DIRECTORY_ENTRY_SIGNATURE),
    uint16(MADE_ON_UNIX),
    fields,
    uint16(0), // length of the comment
    uint16(0), // number of the disk that holds the file
    uint16(0), // internal attributes
    uint16(0), // MS-DOS attributes
    uint16(mode),
    uint32(offset),
    name,
  ]);
}

function endRecord(fileCount: number, directorySize: number, directoryOffset: number): Buffer {
  return Buffer.concat([
    uint32(END_RECORD_SIGNATURE),
    uint16(0), // number of this disk
    uint16(0), // number of the disk that holds the directory
    uint16(fileCount), // on this disk
    uint16(fileCount), // in all
    uint32(directorySize),
    uint32(directoryOffset),
    uint16(0), // length of the comment
  ]);
}

function modeOf(data: Buffer): number {
  const isScript = data.subarray(0, 2).toString() === '#!';
  return isScript ? EXECUTABLE_MODE : ORDINARY_MODE;
}

/** What each value of a byte does to the checksum, computed one bit at a time. */
const CRC_TABLE = Int32Array.from(
  listOf(256, (byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) {
      const isLowBitSet = (crc & 1) === 1;
      crc >>>= 1;
      if (isLowBitSet) crc ^= CRC_POLYNOMIAL;
    }
    return crc;
  }),
);

/** The CRC-32 checksum. */
export function crc32(bytes: Buffer): number {
  let crc = ~0;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  // `>>> 0` reads the 32 bits as an unsigned number.
  return ~crc >>> 0;
}

function uint16(value: number): Buffer {
  const bytes = Buffer.alloc(2);
  bytes.writeUInt16LE(value);
  return bytes;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

// Makes zip archives, honest or not, with no code from src.
import { deflateRawSync, gzipSync } from 'node:zlib';

/** A gzip file ends with the CRC-32 of its content, and then the content's size. */
const crcOf = (data) => gzipSync(data).subarray(-8).readUInt32LE(0);

/** Each field is its size in bytes and its value. */
function record(...fields) {
  const bytes = fields.map(([size, value]) => {
    const buffer = Buffer.alloc(size);
    buffer.writeUIntLE(value, 0, size);
    return buffer;
  });
  return Buffer.concat(bytes);
}

/**
 * `files` maps each name to its content, or to `{ data }` with the header's fields that are to be
 * wrong or unusual: `size`, `crc`, `offset`, `flags`, `method`, `mode` and `nameBytes`. To use a name
 * twice, give a list of pairs.
 */
export function zipOf(files) {
  const bodies = [];
  const directory = [];
  let position = 0;
  for (const [path, value] of Array.isArray(files) ? files : Object.entries(files)) {
    const file = value.data === undefined ? { data: value } : value;
    const data = Buffer.from(file.data);
    const { flags = 0, method = 8, mode = 0o100644, offset = position } = file;
    const { size = data.length, crc = crcOf(data), nameBytes: name = Buffer.from(path) } = file;
    const packed = method === 8 ? deflateRawSync(data) : data;
    const sizes = record([4, crc], [4, packed.length], [4, size], [2, name.length], [2, 0]);
    const common = Buffer.concat([record([2, 20], [2, flags], [2, method], [4, 0]), sizes]);
    const place = record([6, 0], [2, 0], [2, mode], [4, offset]);
    bodies.push(Buffer.concat([record([4, 0x04034b50]), common, name, packed]));
    directory.push(Buffer.concat([record([4, 0x02014b50], [2, 0x031e]), common, place, name]));
    position += bodies.at(-1).length;
  }
  const list = Buffer.concat(directory);
  const count = [2, directory.length % 0x10000];
  const end = record(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, list.length],
    [4, position],
    [2, 0],
  );
  return Buffer.concat([...bodies, list, end]);
}

export const fileOf = (name, content) => {
  const bytes = Buffer.from(content);
  return { name, kind: 'file', size: bytes.length, children: () => [], read: async () => bytes };
};

/** A folder in memory. `paths` are those of its files, each of which holds its own path. */
export function folderOf(name, paths, prefix = '') {
  const names = [...new Set(paths.map((path) => path.split('/')[0]))].sort();
  const children = names.map((child) => {
    const inside = paths.filter((path) => path.startsWith(`${child}/`));
    const rest = inside.map((path) => path.slice(child.length + 1));
    return rest.length > 0
      ? folderOf(child, rest, `${prefix}${child}/`)
      : fileOf(child, prefix + child);
  });
  return { name, kind: 'folder', size: 0, children: () => children };
}

export const EXPECTED = {
  endings: ['.py', '.java', '.js'],
  isForAdapter: (name) => /\.(py|java|js)$/.test(name),
  excluded: [],
};

/** Each cell is its source, or a whole cell. */
export const notebookOf = (...cells) =>
  JSON.stringify({
    nbformat: 4,
    metadata: {},
    cells: cells.map((cell) =>
      typeof cell === 'string' ? { cell_type: 'code', source: cell.split(/(?<=\n)/) } : cell,
    ),
  });

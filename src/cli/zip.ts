function crc32(bytes: Buffer): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Little-endian fields, each given as `[bytes, value]`. */
function record(...fields: (readonly [2 | 4, number])[]): Buffer {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const field = Buffer.alloc(size);
      field.writeUIntLE(value, 0, size);
      return field;
    }),
  );
}

/** An uncompressed zip archive. Its dates are all 1980, so the same files give the same bytes. Scripts are executable. */
export function zip(files: ReadonlyMap<string, Buffer>): Buffer {
  const entries: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, data] of files) {
    const name = Buffer.from(path);
    const mode = data.subarray(0, 2).toString() === '#!' ? 0o100755 : 0o100644;
    // Version needed, UTF-8 names, no compression, time, date, checksum, sizes, name and extra lengths.
    const shared = record(
      [2, 10],
      [2, 0x800],
      [2, 0],
      [2, 0],
      [2, 0x21],
      [4, crc32(data)],
      [4, data.length],
      [4, data.length],
      [2, name.length],
      [2, 0],
    );
    const entry = Buffer.concat([record([4, 0x04034b50]), shared, name, data]);
    // Made on Unix; then comment length, disk, internal attributes, file mode, and where the entry is.
    directory.push(
      record([4, 0x02014b50], [2, 0x031e]),
      shared,
      record([2, 0], [2, 0], [2, 0], [4, mode * 0x10000], [4, offset]),
      name,
    );
    entries.push(entry);
    offset += entry.length;
  }
  const listing = Buffer.concat(directory);
  const end = record(
    [4, 0x06054b50],
    [4, 0],
    [2, files.size],
    [2, files.size],
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...entries, listing, end]);
}

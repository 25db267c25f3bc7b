// Numbers, and the types of ksy/primitives.ksy. The counterpart of schema/codecs.py.

const MAX_TEXT_BYTES = 0xffffff;
const MAX_ITERATIONS = 100000;
const WINDOWS_1252 = new TextDecoder("windows-1252");

// By `struct` format character. `take` moves the reader on, and gives where it was.
const SCALARS = {
  B: (reader) => reader.view.getUint8(reader.take(1)),
  H: (reader, little = true) => reader.view.getUint16(reader.take(2), little),
  I: (reader, little = true) => reader.view.getUint32(reader.take(4), little),
  Q: (reader, little = true) => reader.view.getBigUint64(reader.take(8), little),
  b: (reader) => reader.view.getInt8(reader.take(1)),
  h: (reader, little = true) => reader.view.getInt16(reader.take(2), little),
  i: (reader, little = true) => reader.view.getInt32(reader.take(4), little),
  q: (reader, little = true) => reader.view.getBigInt64(reader.take(8), little),
  f: (reader, little = true) => reader.view.getFloat32(reader.take(4), little),
  d: (reader, little = true) => reader.view.getFloat64(reader.take(8), little),
};

// `characters` is what each byte stands for, in an encoding that has one byte for each.
function decoded(raw, encoding, characters) {
  let text = "";
  if (characters) {
    for (const byte of raw) text += characters[byte];
    if (text.includes("\ufffd")) throw STOP;
  } else if (encoding.startsWith("utf-16")) {
    // By hand, since TextDecoder would replace half a surrogate pair.
    const low = encoding.endsWith("le") ? 0 : 1;
    if (raw.length % 2) throw STOP;
    for (let at = 0; at < raw.length; at += 2)
      text += String.fromCharCode(raw[at + low] | (raw[at + 1 - low] << 8));
  } else {
    try {
      text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(raw);
    } catch {
      throw STOP;
    }
  }
  return text;
}

function atMost(number, most) {
  if (number > most) throw STOP;
  return number;
}

function readPacked(reader, highMask) {
  const first = SCALARS.H(reader);
  return first < 0x8000 ? first : ((first & highMask) << 16) | SCALARS.H(reader);
}

const CODECS = {
  nothing: () => null,

  align(reader) {
    reader.take((reader.base - reader.pos) & 3);
    return null;
  },

  pstring(reader) {
    let length = SCALARS.H(reader);
    if (length === 0xffff) length = atMost(SCALARS.I(reader), MAX_TEXT_BYTES);
    const raw = reader.run(length);
    CODECS.align(reader);
    return WINDOWS_1252.decode(raw.at(-1) === 0 ? raw.subarray(0, -1) : raw);
  },

  compressed_count(reader) {
    const first = SCALARS.B(reader);
    if (first < 0x80) return first;
    const second = SCALARS.B(reader);
    if (first < 0xc0) return ((first & 0x7f) << 8) | second;
    return ((first & 0x3f) << 24) | (second << 16) | SCALARS.H(reader);
  },

  wstring: (reader) => decoded(reader.run(2 * CODECS.compressed_count(reader)), "utf-16-le"),

  packed_dword: (reader) => readPacked(reader, 0x7fff),

  packed_id: (reader, firstId) => firstId + readPacked(reader, 0x3fff),

  iteration_set(reader) {
    const total = atMost(SCALARS.I(reader), MAX_ITERATIONS);
    const runs = [];
    for (let covered = 0; covered < total; covered += runs.at(-1).length ?? 1) {
      const word = SCALARS.i(reader);
      runs.push(word >= 0 ? { first: word } : { first: SCALARS.i(reader), length: -word });
    }
    return { total, runs };
  },
};

const isShortPackedId = (data, start) => data[start + 1] >= 0x40 && data[start + 1] < 0x80;

// Usage: node read_messages.js FOLDER < [[direction, hex], ...]
// Reads each message with the parsers that `acdissect generate` wrote to FOLDER, and prints what they found.
const fs = require("fs");
const path = require("path");
const KaitaiStream = require("kaitai-struct/KaitaiStream");

const load = (name) => require(path.resolve(process.argv[2], name))[name];
const parsers = { c2s: load("ClientMessage"), s2c: load("ServerMessage") };
const { Pstring, Wstring, PackedDword, PackedId } = load("Primitives");

function plain(key, value) {
  if (key.startsWith("_")) return undefined;
  if (value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  if ([Pstring, Wstring, PackedDword, PackedId].some((type) => value instanceof type)) return value.value;
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

const results = JSON.parse(fs.readFileSync(0, "utf8")).map(([direction, hex]) => {
  const stream = new KaitaiStream(Uint8Array.from(Buffer.from(hex, "hex")).buffer);
  const message = new parsers[direction](stream);
  return { left: stream.size - stream.pos, message };
});
process.stdout.write(JSON.stringify(results, plain));

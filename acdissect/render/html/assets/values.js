// Values as text, in the forms that `acdissect show` uses.

const HEX_ROLES = new Set(["object_id", "cell_id", "data_id"]);
const BYTE_DIGITS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const CAPITAL_DIGITS = BYTE_DIGITS.map((digits) => digits.toUpperCase());
// Controls, line separators, direction overrides and lone surrogates.
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;
const SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

const hexOf = (bytes) => Array.from(bytes, (byte) => BYTE_DIGITS[byte]).join("");
const hexNumber = (number, digits = 1) => `0x${number.toString(16).toUpperCase().padStart(digits, "0")}`;
const digitsAt = (id, shift) => CAPITAL_DIGITS[(id >>> shift) & 0xff];
const idText = (id) => `0x${digitsAt(id, 24)}${digitsAt(id, 16)}${digitsAt(id, 8)}${digitsAt(id, 0)}`;
const countText = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
const plural = (count, noun) => `${countText(count)} ${noun}${count === 1 ? "" : "s"}`;
const shortName = (name) => name.split("::").at(-1);
const problemText = ({ status, path, offset, reason }) => `${status}: ${path} at offset ${offset}: ${reason}`;

function printable(text) {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    const escape = code < 0x100 ? `\\x${BYTE_DIGITS[code]}` : `\\u${code.toString(16).padStart(4, "0")}`;
    return SHORT_ESCAPES[character] ?? escape;
  });
}

function quoted(text, limit) {
  return `"${printable(text.slice(0, limit).replace(/[\\"]/g, "\\$&"))}"${text.length > limit ? "..." : ""}`;
}

// Never mistaken for an integer.
function doubleText(number) {
  const text = Object.is(number, -0) ? "-0" : String(number);
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

// The fewest digits that give the same float back, at four bytes if it fits them.
function floatText(number) {
  const candidates = Number.isInteger(number)
    ? []
    : [6, 7, 8, 9].map((digits) => Number(number.toPrecision(digits)));
  const short = candidates.find((one) => Math.fround(one) === number) ?? number;
  const isPlain = !short || (Math.abs(short) >= 1e-4 && Math.abs(short) < 1e16);
  return isPlain ? doubleText(short) : short.toExponential().replace(/e-(\d)$/, "e-0$1");
}

// Like printf's %f: toFixed alone would round ties up, and drop the sign of zero.
function fixed(number, places) {
  const size = Math.abs(number);
  const longer = size.toFixed(places + 1);
  const tiesDown = (size * 2 ** (places + 1)) % 2 === 1 && longer.at(-2) % 2 === 0;
  return (
    (number < 0 || Object.is(number, -0) ? "-" : "") + (tiesDown ? longer.slice(0, -1) : size.toFixed(places))
  );
}

// Of a span that has no children.
function valueText(span, limit = Infinity) {
  const { field, value } = span;
  if (span.isMasked && span.kind !== "str") return "********";
  if (field.flags) return field.flags.flagsText(span.number) || "none";
  if (field.enum) return String(value);
  if (span.kind === "bytes") return value.length > limit ? `${value.slice(0, limit)}...` : value;
  if (span.kind === "float") return floatText(value);
  if (typeof value === "string") return quoted(value, limit);
  if (value.runs) {
    const run = ({ first, length }) => (length ? `${first}-${first + length - 1}` : first);
    return `${value.total} (${value.runs.map(run).join(", ")})`;
  }
  if (field.id === "opcode" || field.id === "sub_opcode") return hexNumber(value, 4);
  if (value && HEX_ROLES.has(span.role)) return idText(value);
  const name = numberName(span);
  return name ? `${value} (${name})` : String(value);
}

// Of a spell, or of a property's value.
function numberName({ field, role, value, valueNames }) {
  if (!valueNames) return role === "spell_id" && field.spells.get(value);
  const [names, areFlags] = valueNames;
  return areFlags ? names.flagsText(value >>> 0) : names.names.get(value);
}

const floatsOf = (span) => span.children.filter((one) => one.kind === "float").map((one) => one.value);

// A vector or rotation in full, or a position as its cell and origin. Null for anything else.
function geometryText(span) {
  const role = span.type?.role;
  if (role !== "position") return role ? `[${floatsOf(span).map(floatText).join(" ")}]` : null;
  const origin = span.child("origin");
  if (!origin) return null;
  return `${idText(span.child("cell_id").value)} [${floatsOf(origin)
    .map((part) => fixed(part, 1))
    .join(" ")}]`;
}

// The command that takes an ACE administrator to a position. Null for any other span.
function teleloc(span) {
  const origin = span.type?.role === "position" && span.child("origin");
  if (!origin || origin.children.length < 3) return null;
  const rotation = span.child("rotation");
  const turn = rotation ? [..."wxyz"].map((part) => rotation.child(part)?.value ?? 0) : [1, 0, 0, 0];
  const list = (parts) => parts.map((part) => fixed(part, 6)).join(" ");
  return `@teleloc ${idText(span.child("cell_id").value)} [${list(floatsOf(origin))}] ${list(turn)}`;
}

function firstTeleloc(span) {
  let found = teleloc(span);
  for (const child of span.children ?? []) found ??= firstTeleloc(child);
  return found;
}

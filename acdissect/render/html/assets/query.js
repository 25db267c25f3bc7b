// The search box's language: its terms, and what of them will not do as the user may think.

const TERM = /(-?)(?:([A-Za-z_][\w.[\]]*)\s*(!=|<=|>=|==|[=<>:])\s*)?(?:"([^"]*)"?|(\S+))/y;
const MORE_HEX = /(?:\s+(?:0x)?[0-9a-f]+,?(?=\s|$))*/iy;
const WORD_DOUBTS = [
  [
    /^(and|or|not|&&?|\|\|?|!)$/,
    'there is no "and", "or" or "not". Every term must hold, and "-" turns one round',
  ],
  [/^[a-z_][\w.[\]]*(!=|<=|>=|[=<>])$|^(hex|type):$/, "a value must follow"],
  [/^(!=|[=<>])/, "a field's name must come first"],
  [/\*|\w\|\w|^\/.+\/$/, "there are no patterns, and a word is found within longer ones"],
  [/^\(|\)$/, "brackets do not group terms"],
  [/^-?\d+\.\d+$/, "a float is found only by its field, as in x>57.9"],
];

// A term has the `text` that was typed and a `value`. It may have a `name` and a `sign`.
function parseQuery(query) {
  const terms = [];
  for (let at = 0; at < query.length; at++) {
    TERM.lastIndex = at;
    const match = TERM.exec(query);
    if (!match) continue;
    const [, minus, name, sign, phrase, word] = match;
    let [value, end] = [phrase ?? word, TERM.lastIndex];
    if (name?.toLowerCase() === "hex" && word) {
      MORE_HEX.lastIndex = end;
      value += MORE_HEX.exec(query)[0];
      end = MORE_HEX.lastIndex;
    }
    terms.push({
      text: query.slice(at + minus.length, end),
      isNegated: Boolean(minus),
      isPhrase: phrase !== undefined,
      name: name?.toLowerCase(),
      sign: sign === "==" ? "=" : sign,
      value: value.toLowerCase(),
    });
    at = end - 1;
  }
  return terms;
}

const wordDoubt = ({ value, isPhrase }) => !isPhrase && WORD_DOUBTS.find(([form]) => form.test(value))?.[1];

// Takes 1,000 and 0x3E8, and 1:30 for seconds. NaN for anything else.
function numberOf(text) {
  if (/^\d+(:\d\d)+(\.\d+)?$/.test(text)) return text.split(":").reduce((sum, part) => sum * 60 + +part, 0);
  const plain = /^-?\d{1,3}([,_]\d{3})+(\.\d+)?$/.test(text) ? text.replace(/[,_]/g, "") : text;
  return plain.trim() ? Number(plain) : NaN;
}

// Gives a test of anything that has a `number` and a `value`, as a span does.
function comparison(sign, text) {
  const wanted = numberOf(text);
  const equals = ({ number, value, kind }) =>
    (number !== null && (number == wanted || (kind === "float" && number === Math.fround(wanted)))) ||
    [value].flat().some((one) => String(one).toLowerCase() === text);
  if (sign === "=" || sign === "!=") return (span) => span.value !== null && equals(span) === (sign === "=");
  return ({ number }) => number !== null && OPERATORS[sign](number, wanted);
}

// "; did you mean X?", if one of `names` is near.
function suggestion(typed, names) {
  const pairs = (text) => Array.from(` ${text}`, (letter, at) => letter + (text[at] ?? " "));
  const own = new Set(pairs(typed));
  const likeness = (name) =>
    (2 * pairs(name).filter((pair) => own.has(pair)).length) / (own.size + name.length + 1);
  const best = [...names].reduce((one, other) => (likeness(other) > likeness(one) ? other : one), "");
  return likeness(best) >= 0.55 ? `; did you mean ${best}?` : "";
}

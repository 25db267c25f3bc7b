// The schema's expression trees, as functions of a scope and a reader.

// Thrown where a message cannot be read on. The reason comes with the page's data.
const STOP = Symbol("stop");

// Integers are numbers, and BigInts only where a number would lose digits.
const narrowed = (big) => (Number.isSafeInteger(Number(big)) ? Number(big) : big);
const wide = (operate) => (a, b) => narrowed(operate(BigInt(a), BigInt(b)));
const wideAnd = wide((a, b) => a & b);
const bitAnd = (a, b) =>
  typeof a === "number" && b >= 0 && b <= 0xffffffff ? (a & Number(b)) >>> 0 : wideAnd(a, b);

function modulo(a, b) {
  if (!b) throw STOP;
  return ((a % b) + b) % b;
}

const OPERATORS = {
  negate: (a) => -a,
  not: (a) => !a,
  "~": (a) => narrowed(~BigInt(a)),
  "+": wide((a, b) => a + b),
  "-": wide((a, b) => a - b),
  "*": wide((a, b) => a * b),
  "/": wide((a, b) => (a - modulo(a, b)) / b),
  "%": wide(modulo),
  "&": bitAnd,
  "|": wide((a, b) => a | b),
  "^": wide((a, b) => a ^ b),
  "<<": wide((a, b) => a << b),
  ">>": wide((a, b) => a >> b),
  in: (a, choices) => choices.some((choice) => choice == a),
  // Loose, because true and 1 are the same value to a schema.
  "==": (a, b) => a == b,
  "!=": (a, b) => a != b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const STREAM = {
  pos: (scope, reader) => reader.pos - reader.base,
  size: (scope, reader) => reader.limit - reader.base,
  eof: (scope, reader) => reader.pos >= reader.limit,
};

// `slotOf` gives the place of a name in a scope.
function compile(tree, slotOf) {
  const [kind, operand] = tree;
  if (kind === "number") return () => operand;
  if (kind === "stream") return STREAM[operand];
  if (kind === "name") {
    const slot = slotOf(operand);
    return (scope) => {
      const value = scope[slot];
      if (value === undefined) throw STOP;
      return value;
    };
  }
  const [a, b, c] = tree.slice(1).map((part) => compile(part, slotOf));
  if (kind === "?") return (scope, reader) => (a(scope, reader) ? b : c)(scope, reader);
  if (kind === "and") return (scope, reader) => a(scope, reader) && b(scope, reader);
  if (kind === "or") return (scope, reader) => a(scope, reader) || b(scope, reader);
  const operate = OPERATORS[kind];
  if (kind === "!=" && operand[0] === "&" && tree[2].join() === "number,0") {
    // A test of flags is most of what a schema computes.
    const [flags, mask] = operand.slice(1).map((part) => compile(part, slotOf));
    return (scope, reader) => bitAnd(flags(scope, reader), mask(scope, reader)) !== 0;
  }
  return (scope, reader) => operate(a(scope, reader), b?.(scope, reader));
}

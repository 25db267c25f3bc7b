// Columns of numbers, as columns.py packs them.

function unstepped(column) {
  if (Array.isArray(column)) return column;
  const { steps, scale } = column;
  const values = steps.slice();
  for (let at = 0, total = 0; at < steps.length; at++) values[at] = (total += steps[at]) / scale;
  return values;
}

const unsteppedAll = (columns) =>
  Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, unstepped(column)]));

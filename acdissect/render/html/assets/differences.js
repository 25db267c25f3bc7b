// The differences of a comparison, and which of them the buttons and the search let through.

// Only new ones count.
const STATUSES = ["new", "known", "chance", "ignored"];

const statusText = ({ status, chance }) => (chance ? `chance: ${chance}` : status);
// A difference that counts goes by its kind, and any other by its status.
const toneOf = ({ status, kind }) => (status === "new" ? kind : status);

class Differences {
  constructor({ groups, causes, differences }) {
    Object.assign(this, { all: differences, byRow: new Map(), passing: null });
    const rank = (group) => STATUSES.indexOf(group.status);
    this.groups = [...groups].sort((a, b) => rank(a) - rank(b));
    for (const group of groups) group.members = [];
    for (const one of differences) {
      const group = groups[one.group];
      const label = group.status === "new" ? "" : statusText(group);
      Object.assign(one, { group, cause: causes[one.cause], tone: toneOf(group), rule: group.chance });
      one.words = `${label}\n${group.kind}\n${one.text}`.toLowerCase();
      group.members.push(one);
      append(this.byRow, one.row, one);
    }
  }

  inRow(row) {
    return this.byRow.get(row) ?? [];
  }

  // A filter button for each tone.
  toggles() {
    const counts = new Map();
    for (const group of this.groups)
      counts.set(toneOf(group), (counts.get(toneOf(group)) ?? 0) + group.members.length);
    return [...counts].map(([tone, count]) => {
      const toggle = Object.assign(element(`button.filter.${tone}`, `${countText(count)} ${tone}`), {
        id: tone,
      });
      setPressed(toggle, true);
      return toggle;
    });
  }

  // Takes the state of the buttons. `isInMessages` tells whether a term is in either message of a row.
  narrow(terms, isInMessages) {
    const tones = new Set(
      TOGGLES.all()
        .filter(isPressed)
        .map((toggle) => toggle.id),
    );
    const says = (term, one) => term.matchers[0].testRemark?.(one);
    // Gives the row's differences that pass; null if the row does not.
    this.passing = (row) => {
      const all = this.inRow(row);
      let left = all.filter((one) => tones.has(one.tone));
      if (!(all.length ? left.length : tones.has("same"))) return null;
      for (const term of terms) {
        if (term.isNegated) {
          if (all.some((one) => says(term, one)) || isInMessages(term, row)) return null;
          continue;
        }
        const saying = left.filter((one) => says(term, one));
        if (saying.length) left = saying;
        else if (!isInMessages(term, row)) return null;
      }
      return left;
    };
  }
}

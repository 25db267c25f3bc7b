// The differences beside the list, folded into the groups of the text report.

class GroupList {
  // `framesOf` gives the text for a row's two frames. `onPick` takes a difference.
  constructor(box, groups, framesOf, onPick) {
    Object.assign(this, { groups, framesOf, listed: new Map(), unfolded: new Set(), picked: null });
    this.list = new VirtualList(box, (one) => this.row(one), onPick, NOTICE_HEIGHT);
    box.addEventListener("keydown", ({ key }) => {
      if (this.picked && (key === "ArrowRight" || key === "ArrowLeft"))
        this.fold(this.picked.group, key === "ArrowLeft");
    });
  }

  // A group stands as the first of its differences that are among `differences`.
  show(differences) {
    this.listed = new Map();
    for (const one of differences) append(this.listed, one.group, one);
    this.lay();
  }

  lay() {
    const shownOf = (group) =>
      this.listed.get(group)?.slice(0, this.unfolded.has(group) ? Infinity : 1) ?? [];
    this.list.show(this.groups.flatMap(shownOf));
    this.point(this.picked);
  }

  point(picked) {
    this.picked = picked;
    const shown = picked && (this.unfolded.has(picked.group) ? picked : this.listed.get(picked.group)?.[0]);
    this.list.mark(this.list.items.indexOf(shown), true);
  }

  fold(group, isFolded) {
    if (isFolded) this.unfolded.delete(group);
    else this.unfolded.add(group);
    this.lay();
  }

  row(one) {
    const { group, tone } = one;
    const members = this.listed.get(group);
    const isOpen = this.unfolded.has(group);
    const repeats =
      one === members[0] &&
      members.length > 1 &&
      button(
        ".quiet.repeats",
        `${isOpen ? "\u25be" : "\u25b8"} ${countText(members.length)} times`,
        "Unfold or fold",
        () => this.fold(group, isOpen),
      );
    const lacksKind = group.kind === "missing" || group.kind === "extra" || group.kind === "skipped";
    const node = listedNotice({
      tone,
      title: group.name,
      frame: this.framesOf(one.row),
      lead: [repeats, group.status !== "new" && element(`.badge.${tone}`, statusText(group))],
      text: `${group.direction} ${lacksKind ? `${group.kind}: ` : ""}${one.text}`,
    });
    node.classList.toggle("repeat", one !== members[0]);
    return node;
  }
}
